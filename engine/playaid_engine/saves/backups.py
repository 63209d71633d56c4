"""Restores a backup's tables beside those that are here. One replaces only an earlier self."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from playaid_engine.play import records
from playaid_engine.play.formats import as_file
from playaid_engine.play.session import Session
from playaid_engine.saves import reading
from playaid_engine.saves.opening import opened
from playaid_engine.words import _, ngettext

Stored = dict[str, str]


@dataclass
class Restoring:
    lines: list[str] = field(default_factory=list)
    """What becomes of each table."""
    writes: dict[str, records.Writes] = field(default_factory=dict)
    """By the key of their table."""


def by_table(whole: Mapping[str, str]) -> dict[str, Stored]:
    tables: dict[str, Stored] = {}
    for key, text in whole.items():
        table, _slash, rest = key.partition("/")
        if rest and not rest.startswith("revision"):
            tables.setdefault(table, {})[rest] = text
    return tables


def restoring(
    blank: Session, backup: Mapping[str, str], device: Mapping[str, str], seed: str, *, beside: bool
) -> Restoring:
    """Both hold one game's records by their whole keys. `beside` replaces nothing at all."""
    stored, plan = by_table(device), Restoring()
    here = {key: opened(blank, it, seed).session for key, it in stored.items()}
    taken = {key for key, table in here.items() if table != blank}
    for number, (key, its) in enumerate(sorted(by_table(backup).items())):
        table = opened(blank, its, seed).session
        if table == blank:
            plan.writes[blank.game.id] = plan.writes.get(blank.game.id, {}) | its
            continue
        selves = [it for it in here if not beside and _is_same(table, here[it])]
        own = key if key in selves else next(iter(selves), None)
        if own is None:
            own = f"{blank.game.id}~{seed[-7:]}{number}" if key in taken else key
            fate, writes = _("It is added."), dict[str, str | None](its)
        elif here.pop(own) == table:
            fate, writes = _("It is here already."), _only_aside(its)
        else:
            fate = _("It takes the place of the same table here, which is set aside.")
            writes = _put_away(own, stored[own], seed) | its
        taken.add(own)
        plan.writes[own] = plan.writes.get(own, {}) | writes
        count = len(table.history.told())
        log = ngettext("{count} entry in its log.", "{count} entries in its log.", count)
        plan.lines.append(f"{reading.title(table)}. {log} {fate}")
    return plan


def _is_same(one: Session, other: Session) -> bool:
    """A table has no id until it is shared, and is known by its first move."""
    if one.about.seat != other.about.seat:
        return False
    if one.about.id and other.about.id:
        return one.about.id == other.about.id
    return one == other or bool(one.log and other.log and one.log[0]["id"] == other.log[0]["id"])


def _only_aside(stored: Stored) -> records.Writes:
    return {key: text for key, text in stored.items() if key.startswith(records.ASIDE)}


def _put_away(table: str, stored: Stored, seed: str) -> records.Writes:
    """With all that it has set aside, so that the sentences in that stay accounted for."""
    file = as_file("backup", "", {f"{table}/{key}": text for key, text in stored.items()})
    gone = [key for key in stored if not key.startswith(records.ASIDE)]
    return dict.fromkeys(gone) | {f"{records.ASIDE}replaced/{seed}": file}
