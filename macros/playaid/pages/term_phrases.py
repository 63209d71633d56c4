"""A game's terms as its play page looks for them, in `web/play/terms.js`."""

import re
from collections.abc import Iterator
from dataclasses import asdict

from playaid.pages.term_mentions import finder_of
from playaid.site import Site
from playaid_engine.game.model import Game

_CONTEXT = 12
"""The letters on each side of a mention by which the page knows it for the author's."""


def publish_terms(site: Site, game: Game) -> str:
    """The path of a file of the mentions in the game's data, or nothing if it has no terms."""
    if not (terms := site.terms.get(game.id)):
        return ""
    finder = finder_of(site, game)
    forms, phrases = {}, set()
    for written in sorted({*_texts(asdict(game)), *site.rules.get(game.id, "").splitlines()}):
        text = re.sub(r"\{[^{}]*\}", "0", written).replace("_", "*")
        for start, end, term in finder.mentions(text):
            forms[text[start:end]] = term.address
            phrase = text[max(0, start - _CONTEXT) : end + _CONTEXT]
            phrases.add(re.sub("[0-9]+", "0", phrase.lower()))
    labels = {word.lower(): term.address for term in terms for word in (term.name, *term.also)}
    return site.publish({"forms": forms, "phrases": "\t".join(sorted(phrases)), "labels": labels})


def _texts(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict):
        yield from _texts([*data, *data.values()])
    elif isinstance(data, list | tuple):
        for each in data:
            yield from _texts(each)
