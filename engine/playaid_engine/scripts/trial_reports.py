"""What the GM is shown of a trial, as far as it has come."""

from typing import TypedDict

from playaid_engine.scripts.figures import Figure, figures, method
from playaid_engine.scripts.playtests import TableTrial
from playaid_engine.words import _

_ENOUGH_RUNS = 100
"""With so many behind them, figures are worth keeping when a later run fails."""


class TrialReport(TypedDict):
    names: list[str]
    """Of the results, which have no figures until a run has ended."""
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
    is_telling = not (trial.is_idle or has_failed_early)
    hidden = [_("Whatever is hidden on the table takes part too.")] * trial.has_hidden
    return TrialReport(
        names=list(trial.production.script.results),
        figures=figures(trial.tally) if is_telling else [],
        runs=trial.tally.runs * is_telling,
        over=trial.is_over,
        obstacle=_obstacle(trial),
        method=" ".join([method(trial.production), *hidden]),
    )


def _obstacle(trial: TableTrial) -> str:
    """A fault's own words are for the script's author."""
    if trial.fault is None:
        idle = _("There is nothing to try: as the table stands, this is over before it begins.")
        return idle if trial.is_idle else ""
    if trial.fault.place[-1:] == ("until",):
        return _("It stopped at a stalemate: played this way, it may never end.")
    return _("It stopped at something that the rules do not allow, as the table stands.")
