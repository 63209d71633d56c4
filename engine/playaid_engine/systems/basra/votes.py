"""The three votes. Each player has one voice, and a majority is over half of all players."""

from collections import Counter

from playaid_engine import Field, Play, Refusal, Rules
from playaid_engine.play.common import named
from playaid_engine.play.forms import summary
from playaid_engine.play.history import FRESH_STARTS
from playaid_engine.play.moves import Entry
from playaid_engine.systems.basra import ledger, scenes, voyage

rules = Rules()


def _players(play: Play) -> dict[str, str]:
    waiting = {f"fallen:{n}": f"{name}'s player" for n, name in enumerate(voyage.awaited(play))}
    return named(play.party) | waiting


def _ayes(play: Play) -> Field:
    players = _players(play)
    return Field(type="choices", label="Who agrees?", options=players, default=list(players))


def _carried(play: Play, ayes: list[str]) -> bool:
    return 2 * len(ayes) > len(_players(play))


def _tally(play: Play, ayes: list[str], **_: object) -> str:
    verdict = "a majority" if _carried(play, ayes) else "no majority"
    return f"{len(ayes)} of {len(_players(play))} agree: {verdict}."


@rules.move(
    "Vote to give up",
    on="scene",
    rare=True,
    when=lambda play: ledger.stage(play) == ledger.PLAYING,
    otherwise="No scene is being played.",
    asks=lambda play: {"ayes": _ayes(play)},
    forecast=_tally,
)
def give_up(play: Play, ayes: list[str]) -> None:
    play.say("A vote to give up", _tally(play, ayes))
    if _carried(play, ayes):
        ledger.lose(play, "The party gives up.")


@rules.move(
    "Veto",
    on="entry",
    when=lambda play, entry: _players(play) and entry["move"] not in FRESH_STARTS,
    otherwise="A veto takes a party, and cannot strike the start of a table.",
    asks=lambda play, entry: {
        "quote": Field(type="note", label="What is objected to", default=_quoted(entry)),
        "ayes": _ayes(play),
    },
    forecast=lambda play, entry, **inputs: _tally(play, **inputs),
)
def veto(play: Play, entry: Entry, quote: str, ayes: list[str]) -> None:
    if not _carried(play, ayes):
        play.say("A veto fails", _tally(play, ayes))
        return
    play.strike(entry)
    secret = any(card.get("secret") for card in entry["cards"])
    text = f"{_tally(play, ayes)} It never happened."
    play.tell({"quote": quote, "outcome": "VETO", "tone": "bad", "text": text}, secret=secret)


def _quoted(entry: Entry) -> str:
    first = entry["cards"][0] if entry["cards"] else {}
    return first.get("text", "") if entry["move"] == "write_note" else summary(entry["cards"])


def _ballot(play: Play) -> dict[str, Field]:
    heroes = named(play.party)
    asked = {
        voter: Field(
            type="choice",
            label=f"{name} votes for",
            options={"": "Nobody", **{id: other for id, other in heroes.items() if id != voter}},
        )
        for voter, name in _players(play).items()
    }
    preferred = {"": "Nobody yet", **heroes}
    return asked | {"gm": Field(type="choice", label="In a tie, the GM prefers", options=preferred)}


def _best(play: Play, gm: str, votes: dict[str, str]) -> list[str]:
    """The leaders, narrowed by the GM's preference if it is among them."""
    counts = Counter(votes.values())
    most = max(counts[hero.id] for hero in play.party)
    leaders = [hero.id for hero in play.party if counts[hero.id] == most]
    return [gm] if gm in leaders else leaders


def _standing(play: Play, /, gm: str, **votes: str) -> str:
    leaders = [play.character(id).name for id in _best(play, gm, votes)]
    return f"Best: {leaders[0]}." if len(leaders) == 1 else f"A tie: {', '.join(leaders)}."


@rules.move(
    "Vote for the best player",
    on="scene",
    when=lambda play: ledger.stage(play) == ledger.WON and play.party,
    otherwise="The scene is not won.",
    asks=_ballot,
    forecast=_standing,
)
def vote(play: Play, /, gm: str, **votes: str) -> None:
    best, *tied = _best(play, gm, votes)
    if tied:
        raise Refusal(f"{_standing(play, gm, **votes)} The GM must prefer one of them.")
    hero = play.character(best)
    hero["experience"] += 1
    play.say(f"{hero.name} is voted best", "That earns 1 Experience.")
    scenes.close(play)
