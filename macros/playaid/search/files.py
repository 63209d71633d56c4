"""The index as files, so small that a query fetches little. `web/search/shapes.d.ts` has each."""

import hashlib
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from playaid.search.dictionary import Dictionary, Entry, group_of
from playaid.search.passages import Passage
from playaid.site import as_json

INDEX = "search.json"
"""Not named by its content, or every page would change whenever one does. The other files are."""

_PASSAGES_IN_A_FILE = 80
_NUMBERS_IN_A_FILE = 6_000
_ENTRY_AS_NUMBERS = 6
_TIMES_IN_A_FOLDER = 16
"""There a file costs nothing to fetch, but itch.io takes only so many."""
_WORDS_TO_GUESS = 20_000


class Stretch(NamedTuple):
    """What a run of pages has in common."""

    book: str
    game: str
    role: str
    boost: float


@dataclass
class Contents:
    """The passages, which the index knows by their numbers."""

    texts: list[tuple[str, ...]] = field(default_factory=list)
    outline: list[str] = field(default_factory=list)
    stretches: list[dict[str, object]] = field(default_factory=list)

    def __len__(self) -> int:
        return len(self.texts)

    def begin_page(self, stretch: Stretch) -> None:
        facts = stretch._asdict()
        if not self.stretches or self.stretches[-1] | facts != self.stretches[-1]:
            self.stretches.append({"start": len(self), **facts})

    def add(self, url: str, title: str, passage: Passage, preview: str) -> None:
        is_first = not self.texts or self.texts[-1][0] != url
        self.texts.append((url, title, passage.anchor, passage.section, passage.name, preview))
        kind = "named" if passage.kind == "text" and passage.name else passage.kind
        depth, purpose = 0 if is_first else passage.depth, passage.aside or "usual"
        self.outline.append(f"{depth}{kind[0]}{purpose[0]}")

    def mark_defining(self, number: int) -> None:
        self.outline[number] = self.outline[number].replace("u", "d")


@dataclass
class _Part:
    first_group: str = ""
    entries: list[Entry] = field(default_factory=list)
    relatives: dict[str, list[tuple[str, str]]] = field(default_factory=dict)
    size: int = 0


def index_files(
    contents: Contents, dictionaries: list[Dictionary], *, in_folder: bool
) -> dict[str, str]:
    scale = _TIMES_IN_A_FOLDER if in_folder else 1
    grammars = {it.language: it.grammar() for it in dictionaries}
    parts = _gathered(_groups(dictionaries), _NUMBERS_IN_A_FILE * scale)
    count = _PASSAGES_IN_A_FILE * scale
    files = {f"words-{n}": as_json([it.entries, it.relatives]) for n, it in enumerate(parts)}
    for start in range(0, len(contents), count):
        files[f"texts-{start // count}"] = as_json(contents.texts[start : start + count])
    files["guesses"] = as_json(_commonest(dictionaries))
    folder = f"search/{hashlib.sha256(''.join(files.values()).encode()).hexdigest()[:10]}"
    index = {
        "folder": folder,
        "groups": [it.first_group for it in parts],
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


def _gathered(groups: dict[str, _Part], most: int) -> list[_Part]:
    """Whole groups in the order of the alphabet, a file's worth in each part."""
    parts = [part := _Part()]
    for letters, group in sorted(groups.items()):
        if part.size and part.size + group.size > most:
            parts.append(part := _Part(letters))
        part.entries += group.entries
        part.relatives |= group.relatives
        part.size += group.size
    return parts


def _commonest(dictionaries: list[Dictionary]) -> list[str]:
    counts = Counter({word: n for it in dictionaries for word, n in it.words() if len(word) > 3})
    return [word for word, _ in counts.most_common(_WORDS_TO_GUESS)]
