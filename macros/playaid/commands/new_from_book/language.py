"""The language of a book, as Material names it."""

from collections import Counter
from collections.abc import Iterable

import chardet

from playaid.mkdocs_adapter.material_internals import speaks

_SENTENCE_BYTES = 70
_FEWEST_LINES, _MOST_LINES = 5, 300
_MAJORITY = 0.7


def spoken(declared: str) -> str:
    """`pt-BR` for `pt_BR`, `de` for `de-CH`, and nothing for one that Material lacks."""
    code = declared.replace("_", "-")
    return next(filter(speaks, (code, code.partition("-")[0].lower())), "")


def guessed_language(pages: Iterable[bytes]) -> str:
    """Nothing for English, and unless most of the long lines agree."""
    lines = (line.lstrip(b" >*-") for page in pages for line in page.splitlines())
    prose = [it for it in lines if len(it) >= _SENTENCE_BYTES and it[:1] not in b"|<![{#"]
    sample = prose[:: len(prose) // _MOST_LINES + 1]
    votes = Counter(chardet.detect(line[:1000])["language"] or "" for line in sample)
    for language, count in votes.items():
        if language != "en" and count >= max(_FEWEST_LINES, _MAJORITY * len(sample)):
            return spoken(language)
    return ""
