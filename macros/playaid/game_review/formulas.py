"""Checks one formula or one text against what is known there, for every part of the review."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping

from playaid.game_review.formula_types.inference import number_in, type_of
from playaid.game_review.formula_types.known import Known
from playaid_engine import rich_text
from playaid_engine.errors import Refusal
from playaid_engine.play.data_moves.plans import names_read

Place = tuple[str | int, ...]
Findings = Iterator[tuple[Place, str]]


def tried(place: Place, attempt: Callable[[], object]) -> Findings:
    try:
        attempt()
    except Refusal as refusal:
        yield place, str(refusal)
    except RecursionError:
        yield place, "This holds itself, by way of another entry. Break the circle."


def review_formula(place: Place, text: object, known: Known) -> Findings:
    """It may give anything, as a condition may."""
    if text and isinstance(text, str):
        yield from tried(place, lambda: type_of(text, known))


def review_number(place: Place, text: object, known: Known) -> Findings:
    if text and isinstance(text, str):
        yield from tried(place, lambda: number_in(text, known))


def review_text(place: Place, text: str, known: Known) -> Findings:
    for found in rich_text.formulas(text) if "{" in text else ():
        yield from review_formula(place, found.text, known)


def circles(place: Place, reads: Mapping[str, Iterable[str]]) -> Findings:
    """`reads` has the formulas from which each name is worked out."""
    needs = {name: names_read(*texts) for name, texts in reads.items()}
    for name in needs:
        if name in reachable(name, needs):
            yield (*place, name), in_a_circle(name)


def in_a_circle(name: str) -> str:
    return f"'{name}' is worked out from itself. Break the circle."


def reachable(start: str, leads_to: Mapping[str, Collection[str]]) -> list[str]:
    found = list(dict.fromkeys(leads_to[start]))
    for other in found:
        found += [name for name in leads_to.get(other, ()) if name not in found]
    return found
