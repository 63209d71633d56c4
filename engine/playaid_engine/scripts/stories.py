"""Tells one run of a script: its moves are made again at a table that keeps a log."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from playaid_engine.dice.source import GivenDice
from playaid_engine.play.session import Session
from playaid_engine.scripts.faults import ScriptFault
from playaid_engine.scripts.production import USUAL_SEED, Production
from playaid_engine.scripts.running import Value
from playaid_engine.scripts.stage import MadeMove
from playaid_engine.telling import Telling, Text


@dataclass(frozen=True)
class Beat:
    """Some narration, and the moves that come before any more."""

    narration: Text = ""
    tellings: list[Telling] = field(default_factory=list)


@dataclass(frozen=True)
class Story:
    session: Session
    """The table at its end."""
    entrances: list[Telling]
    """What the log says as the cast arrives."""
    beats: list[Beat]
    results: dict[str, Value]
    fault: ScriptFault | None
    """What cut it short."""


def story(production: Production, seed: int | str = USUAL_SEED, number: int = 1) -> Story:
    run, fault = production.run(seed, number), None
    arrivals = len(run.stage.record)
    try:
        for _move in run.moves():
            pass
    except ScriptFault as found:
        fault = ScriptFault(found.place, found.message, number)
    session, entrances, beats = production.session, list[Telling](), [Beat()]
    for place, made in enumerate(run.stage.record):
        if not isinstance(made, MadeMove):
            beats.append(Beat(made))
            continue
        before = session
        session = session.act(made.action, GivenDice(made.faces, typed=False), made.stamp)
        (entrances if place < arrivals else beats[-1].tellings).extend(_told(before, session, made))
    beats = [it for it in beats if it.narration or it.tellings]
    return Story(session, entrances, beats, run.results, fault)


def named(session: Session, name: str) -> Session:
    return replace(session, about=replace(session.about, name=name))


def _told(before: Session, after: Session, made: MadeMove) -> list[Telling]:
    """A move in Python need not say what it has changed on sheets, so that is added."""
    tellings = list(after.log[-1]["tellings"]) if len(after.log) > len(before.log) else []
    if tellings and after.rules.moves[made.action["move"]].is_scripted:
        flags = [*tellings[-1].get("flags", ()), *_changes(before, after, made.action["target"])]
        tellings[-1] = tellings[-1] | (Telling(flags=flags) if flags else Telling())
    return tellings


def _changes(before: Session, after: Session, maker: str) -> Iterator[str]:
    then, now = before.look(), after.look()
    for sheet in (now.holder("table"), *now.all_holders()):
        was = then.find(sheet.id)
        for key, typed in sheet.visible().items() if was else ():
            if was and key in was.fields and typed.glance in ("fact", "tracked"):
                for words in typed.difference(was[key], sheet[key]):
                    yield words if sheet.id == maker or not sheet.name else f"{sheet.name}: {words}"
