"""What `play` prints: one run's log, and a playtest's figures as text or as JSON."""

from collections.abc import Iterator
from typing import Any

from rich.bar import Bar
from rich.console import Console
from rich.table import Table
from rich.text import Text

from playaid.commands.play_finding import FoundScript
from playaid.problems import Problem
from playaid_engine.checks.odds import percent
from playaid_engine.forum_posts.composing import telling_lines
from playaid_engine.forum_posts.styles import STYLES
from playaid_engine.rich_text import flatten
from playaid_engine.scripts.figures import Figure, MoveCount, figures, method, move_counts
from playaid_engine.scripts.moves import name_in_scripts
from playaid_engine.scripts.production import Production
from playaid_engine.scripts.stories import Story
from playaid_engine.scripts.tallies import Tally
from playaid_engine.telling import Telling

_BAR_WIDTH = 30


def log_lines(story: Story) -> Iterator[str]:
    """Narration stands at the margin, and the log is set in."""
    yield from _told(story.entrances)
    for beat in story.beats:
        yield from ("", flatten(beat.narration)) if beat.narration else ("",)
        yield from _told(beat.tellings)


def result_lines(story: Story) -> Iterator[str]:
    yield ""
    for name, value in story.results.items():
        yield f"{name}: {('yes' if value else 'no') if isinstance(value, bool) else value}"


def as_json(found: FoundScript, production: Production, tally: Tally, seed: int) -> dict[str, Any]:
    return {
        "results": {it["name"]: _numbers(it) for it in figures(tally)},
        "moves": move_counts(production, tally),
        "skipped": [
            {"file": it.file, "line": it.line, "why": it.message} for it in _skipped(found, tally)
        ],
        "runs": tally.runs,
        "seed": seed,
        "method": method(production),
    }


def print_playtest(found: FoundScript, production: Production, tally: Tally, seed: int) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    if tally.results:
        console.print(_results(figures(tally)), "")
    counts = move_counts(production, tally)
    if made := {key: it for key, it in counts.items() if it["times"]}:
        console.print(_moves(made, tally.runs), "")
    names = dict.fromkeys(name_in_scripts(key) for key in counts)
    if never := [it for it in names if it not in map(name_in_scripts, made)]:
        console.print(f"Never came up: {', '.join(never)}.\n")
    for it in _skipped(found, tally):
        console.print(f"{it.file}:{it.line}: Always skipped: {it.message}\n", soft_wrap=True)
    runs = f"{tally.runs:,} run{'s' * (tally.runs > 1)}"
    console.print(f"{runs}, seed {seed}. A true figure lies within its margin 19 times in 20.")
    console.print(method(production))


def _told(tellings: list[Telling]) -> Iterator[str]:
    for telling in tellings:
        lines = "\n".join(telling_lines(STYLES["plain"], telling)).splitlines()
        yield from (f"{'    ' if at else '  '}{line}" for at, line in enumerate(lines) if line)


def _numbers(figure: Figure) -> dict[str, Any]:
    bars = [{key: it for key, it in bar.items() if key != "text"} for bar in figure["bars"]]
    return {key: it for key, it in figure.items() if key in ("kind", "mean", "margin")} | {
        "bars": bars
    }


def _skipped(found: FoundScript, tally: Tally) -> list[Problem]:
    return sorted(found.lines.problem(place, why) for place, why in tally.skipped.items() if why)


def _results(each: list[Figure]) -> Table:
    table = _table("Result", "", "Margin", "")
    for figure in each:
        name, bars, margin = Text(figure["name"], "bold"), figure["bars"], figure["margin_text"]
        if figure["kind"] == "chance":
            table.add_row(name, figure["text"], margin, _bar(bars[0]["share"]))
            continue
        table.add_row(name, f"mean {figure['text']}" * (figure["kind"] == "mean"), margin)
        for bar in bars:
            table.add_row(Text(f"  {bar['label']}"), bar["text"], "", _bar(bar["share"]))
    return table


def _bar(share: float) -> Bar:
    return Bar(1, 0, share, width=_BAR_WIDTH)


def _moves(counts: dict[str, MoveCount], runs: int) -> Table:
    table = _table("Move", "Times", "In a run", "Share")
    for key, count in counts.items():
        table.add_row(Text(key, "bold"), f"{count['times']:,}", f"{count['times'] / runs:,.2f}")
        for outcome, times in count["outcomes"].items():
            cells = f"{times:,}", f"{times / runs:,.2f}", percent(times, count["times"])
            table.add_row(Text(f"  {outcome}"), *(cells if times else ["never"]))
    return table


def _table(*headings: str) -> Table:
    table = Table(*headings, box=None, pad_edge=False)
    for column in table.columns[1:]:
        column.justify = "right"
    return table
