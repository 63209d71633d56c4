"""The index as files, so small that a query fetches little. `web/search/shapes.d.ts` has each."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from playaid.search.dictionary import Dictionary, Entry, group_of
from playaid.search.passages import Passage
from playaid.site import Page, as_json

INDEX = "search.json"
"""Not named by its content, or every page would change whenever one does. The other files are."""

_PASSAGES_IN_A_FILE = 80
_NUMBERS_IN_A_FILE = 6_000
_ENTRY_AS_NUMBERS = 6
_TIMES_IN_A_FOLDER = 16
"""There a file costs nothing to fetch, but itch.io takes only so many."""
_WORDS_TO_GUESS = 20_000


@dataclass
class Contents:
    """The passages, which the index knows by their numbers."""

    texts: list[tuple[str, ...]] = field(default_factory=list)
    outline: list[str] = field(default_factory=list)
    stretches: list[dict[str, object]] = field(default_factory=list)

    def __len__(self) -> int:
        return len(self.texts)

    def begin_page(self, book: str, game: str, role: str, boost: float) -> None:
        facts = {"book": book, "game": game, "role": role, "boost": boost}
        if not self.stretches or self.stretches[-1] | facts != self.stretches[-1]:
            self.stretches.append({"start": len(self), **facts})

    def add(self, page: Page, passage: Passage, preview: str) -> None:
        is_first = not self.texts or self.texts[-1][0] != page.url
        self.texts.append(
            (page.url, page.title, passage.anchor, passage.section, passage.name, preview)
        )
        kind = "named" if passage.kind == "text" and passage.name else passage.kind
        depth, purpose = 0 if is_first else passage.depth, passage.aside or "usual"
        self.outline.append(f"{depth}{kind[0]}{purpose[0]}")

    def mark_defining(self, number: int) -> None:
        self.outline[number] = self.outline[number].replace("u", "d")


@dataclass
class _Part:
    entries: list[Entry] = field(default_factory=list)
    relatives: dict[str, list[tuple[str, str]]] = field(default_factory=dict)
    size: int = 0


def index_files(
    contents: Contents, dictionaries: Iterable[Dictionary], *, in_folder: bool
) -> dict[str, str]:
    scale, dictionaries = _TIMES_IN_A_FOLDER if in_folder else 1, list(dictionaries)
    grammars = {it.language: it.grammar() for it in dictionaries}
    parts = dict(_gathered(_groups(dictionaries), _NUMBERS_IN_A_FILE * scale))
    count = _PASSAGES_IN_A_FILE * scale
    files = {
        **{
            f"words-{n}": as_json([it.entries, it.relatives]) for n, it in enumerate(parts.values())
        },
        **{
            f"texts-{start // count}": as_json(contents.texts[start : start + count])
            for start in range(0, len(contents), count)
        },
        "guesses": as_json(_commonest(dictionaries)),
    }
    folder = f"search/{hashlib.sha256(''.join(files.values()).encode()).hexdigest()[:10]}"
    index = {
        "folder": folder,
        "groups": list(parts),
        "textsInAFile": count,
        "outline": "".join(contents.outline),
        "stretches": contents.stretches,
        "grammars": grammars,
    }
    return {INDEX: as_json(index)} | {f"{folder}/{name}.json": it for name, it in files.items()}


def _groups(dictionaries: list[Dictionary]) -> dict[str, _Part]:
    """By the letters that begin their words."""
    groups: dict[str, _Part] = defaultdict(_Part)
    for dictionary in dictionaries:
        entries, relatives = dictionary.entries()
        for entry in entries:
            for letters in dictionary.filed_under(entry):
                group = groups[letters]
                group.entries.append(entry)
                group.size += len(entry.steps) + _ENTRY_AS_NUMBERS
        for stem, others in relatives.items():
            groups[group_of(stem)].relatives.setdefault(stem, []).extend(others)
    return groups


def _gathered(groups: dict[str, _Part], most: int) -> Iterator[tuple[str, _Part]]:
    """Whole groups in the order of the alphabet, with the letters of each file's first."""
    first, part = "", _Part()
    for letters, group in sorted(groups.items()):
        if part.size and part.size + group.size > most:
            yield first, part
            first, part = letters, _Part()
        part.entries += group.entries
        part.relatives |= group.relatives
        part.size += group.size
    yield first, part


def _commonest(dictionaries: list[Dictionary]) -> list[str]:
    counts = Counter({word: n for it in dictionaries for word, n in it.words() if len(word) > 3})
    return [word for word, _ in counts.most_common(_WORDS_TO_GUESS)]
