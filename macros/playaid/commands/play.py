"""`play`: one run of a script with its log, or the figures of many."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout

import click
from rich import progress
from rich.console import Console

from playaid.commands import play_reports, quick
from playaid.commands.play_finding import FoundScript, ScriptProblems, find_script
from playaid.game_review.scripts import read_script
from playaid.playtesting import Progress, run_playtest
from playaid.problems import tell
from playaid_engine.dice.spelling import spelt
from playaid_engine.limits import RUNS
from playaid_engine.play.assembly import assemble
from playaid_engine.play.session import Session
from playaid_engine.scripts.faults import ScriptFault
from playaid_engine.scripts.playtests import playtest
from playaid_engine.scripts.production import USUAL_SEED, Production
from playaid_engine.scripts.stories import story


@click.command()
@click.argument("file")
@click.option("--game", default="", metavar="ID", help="Its game, if the site has several.")
@click.option("--seed", default=USUAL_SEED, metavar="N", help=f"Other dice.  [{USUAL_SEED}]")
@click.option("--times", type=click.IntRange(1, RUNS), metavar="N", help="Playtest it N times.")
@click.option("--run", type=click.IntRange(1, RUNS), metavar="N", help="Print a playtest's run N.")
@quick.json_option
def play(
    file: str, game: str, seed: int, times: int | None, run: int | None, as_json: bool
) -> None:
    """Run a script: a test, an example of play or a playtest. FILE may also be its key."""
    try:
        with redirect_stdout(sys.stderr):  # What a rules.py prints must not end up among the JSON.
            found = find_script(file, game)
        with spelt(found.spelling):
            _play(found, seed, None if run else times, run or 1, as_json)
    except ScriptProblems as problems:
        click.echo(problems, err=True)
        sys.exit(1)


def _play(found: FoundScript, seed: int, times: int | None, run: int, as_json: bool) -> None:
    game, source, script, lines, _spelling = found
    if script.is_for_the_table:
        mend = "To bring others, write a script with a 'cast' that is 'like' this one."
        tell(lines.problem((), f"It has no cast, so it starts from an empty table. {mend}"))
    with redirect_stdout(sys.stderr):
        if slips := [lines.problem(*it) for it in read_script(game, source, script)]:
            raise ScriptProblems(slips)
        try:
            production = Production(script, Session(game, assemble(game, source)))
        except ScriptFault as fault:
            raise ScriptProblems([lines.problem(fault.place, fault.message)]) from None
    if times is None:
        _tell(found, production, seed, run, as_json)
        return
    try:
        with redirect_stdout(sys.stderr), _progress(times) as advance:
            tally = run_playtest(game, source, script, seed, times, advance)
    except ScriptFault as fault:
        options = f"--seed {seed} " * (seed != USUAL_SEED) + f"--run {fault.run}"
        told = f"{fault.message}\nThat was run {fault.run}. To read it, add {options}"
        raise ScriptProblems([lines.problem(fault.place, told)]) from None
    if as_json:
        quick.print_json(play_reports.as_json(found, production, tally, seed))
    else:
        play_reports.print_playtest(found, production, tally, seed)


def _tell(found: FoundScript, production: Production, seed: int, run: int, as_json: bool) -> None:
    try:
        with redirect_stdout(sys.stderr):
            told = story(production, seed, run)
        log = list(play_reports.log_lines(told))
        if not as_json:
            click.echo("\n".join([*log, *play_reports.result_lines(told)]).strip("\n"))
        for doubt in told.doubts:
            tell(found.lines.problem(*doubt))
        if told.fault:
            raise told.fault
    except ScriptFault as fault:
        raise ScriptProblems([found.lines.problem(fault.place, fault.message)]) from None
    if as_json:
        with redirect_stdout(sys.stderr):
            data = play_reports.as_json(found, production, playtest(production, seed, [run]), seed)
        for name, value in told.results.items():
            data["results"][name]["value"] = value
        quick.print_json(data | {"run": run, "log": list(filter(None, log))})


@contextmanager
def _progress(times: int) -> Iterator[Progress]:
    console = Console(stderr=True)
    columns = progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn()
    with progress.Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as shown:
        task = shown.add_task("", total=times)
        yield lambda runs: shown.update(task, completed=runs)
