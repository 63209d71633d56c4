"""What the GM is shown of a trial, as far as it has come."""

from typing import TypedDict

from playaid_engine.scripts.figures import Figure, figures, method
from playaid_engine.scripts.playtests import TableTrial
from playaid_engine.words import _

_FEWEST_RUNS = 10
"""Fewer would show little but 0% and 100%."""
_ENOUGH_RUNS = 100
"""With so many behind them, figures are worth keeping when a later run fails."""


class TrialReport(TypedDict):
    names: list[str]
    """Of the results, which have no figures until a few runs have ended."""
    figures: list[Figure]
    runs: int
    over: bool
    obstacle: str
    """Why it has stopped short."""
    method: str


def trial_report(trial: TableTrial) -> TrialReport | None:
    """Nothing, until it is clear whether there is anything to try."""
    if trial.is_idle and not trial.is_over:
        return None
    has_failed_early = trial.fault is not None and trial.tally.runs < _ENOUGH_RUNS
    runs = 0 if trial.is_idle or has_failed_early else trial.tally.runs
    hidden = [_("Whatever is hidden on the table takes part too.")] * trial.has_hidden
    return TrialReport(
        names=list(trial.production.script.results),
        figures=figures(trial.tally) if runs >= _FEWEST_RUNS else [],
        runs=runs,
        over=trial.is_over,
        obstacle=_obstacle(trial),
        method=" ".join([method(trial.production), *hidden]),
    )


def _obstacle(trial: TableTrial) -> str:
    """A fault's own words are for the script's author."""
    if trial.fault is None:
        idle = _("There is nothing to try: as the table stands, this is over before it begins.")
        return idle if trial.is_idle else ""
    if trial.fault.is_endless:
        return _("It stopped at a stalemate: played this way, it may never end.")
    return _("It stopped at something that the rules do not allow, as the table stands.")
