"""A playtest's figures as plain data for the book, with the small print that goes under them."""

from collections.abc import Sequence
from dataclasses import dataclass

from playaid.blocks import Data
from playaid_engine.errors import Refusal
from playaid_engine.scripts.figures import Figure, caveat
from playaid_engine.words import _, ngettext, numeral


@dataclass(frozen=True)
class Playtested:
    """What came of one script."""

    title: str
    choosing: str
    runs: int
    figures: dict[str, Figure]


def charted(one: Playtested, times: int) -> Data:
    rows = [row for figure in one.figures.values() for row in _rows(figure)]
    return {"title": one.title, "rows": rows, "notes": _notes([one], times)}


def compared(several: Sequence[Playtested], times: int) -> Data:
    """A row for each, and a last one with the widest margin in each column."""
    names = [it for it in several[0].figures if all(it in each.figures for each in several)]
    if not names:
        raise Refusal("These scripts share no result. Give them `results` of the same names.")
    columns = [[each.figures[name] for each in several] for name in names]
    has_means = any(it["kind"] == "mean" for column in columns for it in column)
    averaged = _("Plain numbers are averages.") if has_means else ""
    widest = [max(column, key=lambda it: it["margin"])["margin_text"] for column in columns]
    return {
        "headings": ["", *names],
        "rows": [[it.title, *(it.figures[name]["text"] for name in names)] for it in several],
        "margins": [_("Margin"), *widest],
        "notes": _notes(several, times, averaged),
    }


def in_a_sentence(figure: Figure, runs: int, times: int) -> str:
    if runs == times:
        return figure["text"]
    told = {"figure": figure["text"], "margin": figure["margin_text"], "runs": runs}
    return _("{figure} ({margin} in this preview of {runs} runs)", **told)


def _rows(figure: Figure) -> list[Data]:
    """A chance has a `bar` and a mean has a `spread`. Words have a heading, and a bar for each."""
    blank = {"text": "", "margin": "", "bar": None, "spread": None, "is_part": False}
    named, bars = blank | {"name": figure["name"]}, figure["bars"]
    told = named | {"text": figure["text"], "margin": figure["margin_text"]}
    if figure["kind"] == "chance":
        return [told | {"bar": round(bars[0]["share"], 3)}]
    if figure["kind"] == "mean":
        tallest = max(it["share"] for it in bars)
        spread = {
            "heights": [round(it["share"] / tallest, 3) for it in bars],
            "ends": list(dict.fromkeys((bars[0]["label"], bars[-1]["label"]))),
            "words": "; ".join(f"{it['label']}: {it['text']}" for it in bars if it["share"]),
        }
        return [told | {"name": _("{result}, on average", result=figure["name"]), "spread": spread}]
    parts = (
        {"name": it["label"], "text": it["text"], "margin": it["margin_text"], "is_part": True}
        | {"bar": round(it["share"], 3)}
        for it in bars
    )
    return [named, *(blank | it for it in parts)]


def _notes(tested: Sequence[Playtested], times: int, averaged: str = "") -> list[str]:
    runs = min(it.runs for it in tested)
    count = numeral(f"{runs:,}")
    if runs < times:
        source = _(
            "This preview made only {runs} runs. A build makes all {times:,}.",
            runs=runs,
            times=times,
        )
    elif len(tested) > 1:
        source = ngettext("From {runs} run of each.", "From {runs} runs of each.", runs, runs=count)
    else:
        source = ngettext("From {runs} run.", "From {runs} runs.", runs, runs=count)
    margin = _("The true figure lies within the margin 19 times in 20.")
    ways: dict[str, list[str]] = {}
    for each in tested:
        ways.setdefault(each.choosing, []).append(each.title)
    first = " ".join(filter(None, [source, averaged, margin]))
    if len(ways) == 1:
        return [first, f"{tested[0].choosing} {caveat()}"]
    return [f"{first} {caveat()}", *(f"{', '.join(its)}: {way}" for way, its in ways.items())]
