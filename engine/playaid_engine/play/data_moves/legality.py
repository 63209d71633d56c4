"""Says whether a sheet can make a move in data, and what it knows of the move before."""

from collections.abc import Mapping
from typing import Any

from playaid_engine.game.formula import holds
from playaid_engine.game.formula_values import Names, Scope, layered
from playaid_engine.play.data_moves.memories import last_of, recalled_names
from playaid_engine.play.data_moves.names import READS, Source, Step
from playaid_engine.play.data_moves.plans import Plan
from playaid_engine.play.data_moves.rolls import names_of_check
from playaid_engine.play.data_moves.taking_back import take_back
from playaid_engine.play.moves.context import Play
from playaid_engine.play.state.changes import copy_state
from playaid_engine.play.state.holders import Holder
from playaid_engine.play.state.sheet_names import of_an_owner
from playaid_engine.roll_tables.rolling import FACTS


def is_legal(play: Play, plan: Plan, subject: Holder) -> bool:
    if plan.is_free:
        return subject.is_in_play and subject.satisfies(plan.move.when)
    last = last_of(subject) if plan.follows else {}
    if plan.follows and not _follows(plan, subject, last):
        return False
    if not (subject.is_in_play and subject.has(plan.move.needs) and _is_at_home(plan, subject)):
        return False
    if plan.amends and last.get("changes") and (plan.move.when or _may_be_new(subject, last)):
        play = Play(play.game, play.rules, copy_state(play.snapshot()), seat=play.seat)
        take_back(play, last)
        if (as_it_was := play.find(subject.id)) is None:
            return False
        subject = as_it_was
    earlier = recalled_names(play, subject, plan.plans[last["move"]], last) if last else None
    return not plan.move.when or holds(plan.move.when, names_on_offer(subject, earlier))


def earlier_names(play: Play, plan: Plan, subject: Holder) -> Scope | None:
    if not plan.follows or not (last := last_of(subject)):
        return None
    return recalled_names(play, subject, plan.plans[last["move"]], last)


def names_on_offer(subject: Holder, earlier: Names | None) -> Scope:
    if earlier is None:
        return subject.names()
    sources = {Source.EARLIER: earlier, Source.SHEET: subject.names()}
    return layered(*(sources[it] for it in READS[Step.OFFER]))


def own_names(plan: Plan) -> set[str]:
    """All that a move can leave for those after it."""
    of_a_table = ["rows"] * (plan.roll.way == "table")
    rolled = {"dice": ["total"], "": [], "again": []}.get(plan.roll.way, [*FACTS, *of_a_table])
    if plan.check:
        rolled = names_of_check(plan.check) + ["rolls"] * bool(plan.roll.each)
    return {*plan.inputs, *plan.move.values, *rolled}


def _may_be_new(thing: Holder, last: Mapping[str, Any]) -> bool:
    """What a move has made cannot amend it, since that would take the thing away."""
    steps = thing.id.split("/")[1:]
    return any(it["at"][-1] in steps and "old" not in it for it in last["changes"])


def _follows(plan: Plan, subject: Holder, last: Mapping[str, Any]) -> bool:
    """A second throw follows the latest amendment alone, so that it is not offered twice."""
    made = [last.get("move"), *last.get("amended_by", ())]
    is_second_throw = plan.amends and not plan.move.amends
    if not any(key in plan.follows for key in (made[-1:] if is_second_throw else made)):
        return False
    return last["move"] in plan.plans.moves and not _is_stale(plan, subject, last)


def _is_stale(plan: Plan, subject: Holder, last: Mapping[str, Any]) -> bool:
    """Errata have since changed something that the earlier move left for this one."""
    first, again = plan.plans[last["move"]], last.get("again") or {}
    left = last.get("names", {}).keys() | last.get("things", {}).keys()
    reads = plan.reads if plan.amends else plan.reads - own_names(plan)
    followed = [plan.plans[key] for key in last.get("amended_by", ()) if key in plan.follows]
    wanted = own_names(first).union(*map(own_names, followed))
    is_whole = (
        reads & wanted <= left
        and last.get("things", {}).keys() <= first.move.asks.keys()
        and set(last.get("fields", {}).values()) <= {"", *subject.root.fields}
    )
    if plan.amends and first.check:
        is_whole &= again.get("inputs", {}).keys() == first.check.inputs.keys()
        is_whole &= len(again.get("hands", ())) == len(first.check.dice)
    if plan.amends:
        is_whole &= first.inputs.keys() <= set(last.get("answers", left))
    return not is_whole


def _is_at_home(plan: Plan, subject: Holder) -> bool:
    """A thing's move that reads or changes an owner's field waits for such an owner."""
    game, kind = subject.game, subject.kind
    if not game.owners.get(kind):
        return True
    if kind not in plan.borrowed:
        earlier = (own_names(plan.plans[key]) for key in plan.follows)
        free = plan.reads.difference(own_names(plan), ["name"], game.sheets[kind], *earlier)
        plan.borrowed[kind] = [name for name in free if of_an_owner(game, kind, name)]
    return all(subject.provider(name) is not None for name in plan.borrowed[kind])
