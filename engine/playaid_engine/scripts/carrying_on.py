"""Turns an example of play into a table of its own, at which its reader carries on."""

from typing import Literal, TypedDict

from playaid_engine.errors import Refusal
from playaid_engine.game.model import Script
from playaid_engine.play.session import Session
from playaid_engine.scripts.production import Production
from playaid_engine.scripts.stories import named, story
from playaid_engine.words import _


class ExamplePlace(TypedDict):
    tab: Literal["sheet", "table"]
    character: str


def example_table(script: Script, blank: Session, name: str, prefix: str) -> Session:
    """As the book leaves it, but for its ids, which begin with the `prefix`."""
    told = story(Production(script, blank, prefix))
    if told.fault:
        raise Refusal(_("That example does not fit this game as it is now. Nothing was changed."))
    return named(told.session, name)


def landing(session: Session) -> ExamplePlace:
    """The sheet of whoever moved last. The table shows first if there is anyone else to see."""
    play = session.look()
    party = [hero.id for hero in play.party]
    movers = (entry["target"].partition("/")[0] for entry in reversed(session.log))
    character = next((id for id in (*movers, *party) if id in party), "")
    is_alone = sum(map(len, play.state["things"].values())) == 1
    return ExamplePlace(
        tab="sheet" if character and (is_alone or play.game.solo) else "table", character=character
    )
