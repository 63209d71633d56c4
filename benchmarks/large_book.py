"""A generated book in a few large folders, whose words are as varied as a real one's.

The pages have the shape of those in `benchmarks.build`. Two words in five are English's little
ones. The others come from 20,000 made-up words by Zipf's law, and some take an English ending.
"""

import json
from functools import cache
from itertools import accumulate
from pathlib import Path
from random import Random

FOLDERS = ("creatures", "places", "spells", "treasures")
LITTLE = ["the", "a", "of", "and", "to", "in", "is", "with", "you", "it", "that", "for", "when"]
ENDINGS = ["", "", "", "", "", "", "s", "s", "ed", "ing"]
DICE = {"d6": (1, 6), "d8": (1, 8), "d10": (1, 10), "d12": (1, 12), "d20": (1, 20), "2d6": (2, 12)}
VOCABULARY = 20_000
_WEIGHTS = list(accumulate(1 / rank for rank in range(10, VOCABULARY + 10)))


@cache
def vocabulary() -> list[str]:
    """The commonest first."""
    chance, words = Random(0), dict[str, None]()
    syllables = [start + vowel for start in "bcdfghjklmnprstvwz" for vowel in "aeiou"]
    while len(words) < VOCABULARY:
        start = "".join(chance.choices(syllables, k=chance.choice([1, 2, 2, 3])))
        words[start + chance.choice("bklmnprt")] = None
    return list(words)


def title(number: int) -> str:
    return " ".join(Random(f"title {number}").sample(vocabulary()[200:], 2)).capitalize()


def path(number: int) -> str:
    return f"{FOLDERS[number % len(FOLDERS)]}/{title(number).lower().replace(' ', '-')}.md"


def sentence(chance: Random, length: int = 14) -> str:
    words = (
        chance.choice(LITTLE) if chance.random() < 0.4 else word + chance.choice(ENDINGS)
        for word in chance.choices(vocabulary(), cum_weights=_WEIGHTS, k=length)
    )
    return " ".join(words).capitalize() + "."


def paragraph(chance: Random) -> str:
    stressed = f"**{sentence(chance, 3)}**"
    return " ".join([sentence(chance), stressed, *(sentence(chance) for _ in range(3))])


def page(number: int) -> str:
    """The same in a book of any size, for it links only to a page before it."""
    chance = Random(number)
    die, (least, most) = chance.choice(list(DICE.items()))
    rows = [f"| {total} | {sentence(chance, 8)} |" for total in range(least, most + 1)]
    dice = f"{chance.randint(1, 3)}d{chance.choice([4, 6, 8])}+{chance.randint(1, 3)}"
    blocks = [
        f"# {title(number)}",
        *(paragraph(chance) for _ in range(2)),
        f"## {sentence(chance, 3)[:-1]}",
        *(paragraph(chance) for _ in range(3)),
        f"The way from [{title(number // 2)}](../{path(number // 2)}) takes {dice} days.",
        f"## {sentence(chance, 2)[:-1]}",
        "\n".join(f"- {sentence(chance, 8)}" for _ in range(5)),
        *(paragraph(chance) for _ in range(2)),
        "## Encounters",
        "\n".join([f"| {die} | What happens |", "|---|---|", *rows]),
        paragraph(chance),
    ]
    return "\n\n".join(blocks) + "\n"


def write_book(root: Path, pages: int) -> None:
    """With a `mkdocs.yml` for Playaid, without PDFs."""
    for number in range(pages):
        file = root / "docs" / path(number)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(page(number))
    (root / "docs/index.md").write_text("# Rulebook\n")
    config = {"site_name": "Rulebook", "plugins": [{"playaid": {"print": False}}]}
    (root / "mkdocs.yml").write_text(json.dumps(config))
