"""What entries from the book add to a build. Run: python -m benchmarks.sources

Each time is the least processor time of a few interleaved builds without PDFs, in a process each.

- Pages: 1,000 short pages of one creature each, in 20 folders, with a play page. They are built
  with a source that reads six figures from each, and with none. Once as MkDocs, once as a vault.
- Growth: one page of sections, and one of rows, with a source and without. What the source adds
  to 4,000 entries is set against what it adds to 500, so linear growth gives a ratio near 8.
"""

import argparse
import random
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.catalogue import build_seconds
from tests.support.sites import CONFIG, write_site

PAGES, FOLDERS, FEW, MANY = 1_000, 20, 500, 4_000
GAME = """\
name: Fen
sheet: {name: {}}
kinds:
  creature:
    fields:
      hp: {type: track}
      armour: {type: number}
      str: {type: track}
      dex: {type: track}
      wil: {type: track}
      bite: {type: dice}
"""
READ = '["{hp} HP", "{armour} Armour", "{str} STR", "{dex} DEX", "{wil} WIL", "bite ({bite})"]'
PROSE = """\
{} HP, {} Armour, {} STR, {} DEX, {} WIL, bite (d6)

- It keeps to the *reeds* by day, and comes out when the [ferry](../index.md) has stopped.
- **Critical damage**: it drags its prey under, and does not let go for d4 rounds.
"""


def figures(number: int) -> list[int]:
    return random.Random(number).choices(range(1, 19), k=5)


def pages(count: int) -> tuple[dict[str, str], str]:
    files = {
        f"docs/fen-{n % FOLDERS}/beast-{n}.md": f"# Beast {n}\n\n{PROSE.format(*figures(n))}"
        for n in range(count)
    }
    return files, f'{{pages: "fen-*/*.md", read: {READ}}}'


def sections(count: int) -> tuple[dict[str, str], str]:
    each = (f"## Beast {n}\n\n{PROSE.format(*figures(n))}\n" for n in range(count))
    return {
        "docs/fen/all.md": f"# All\n\n{''.join(each)}"
    }, f"{{sections: fen/all.md, read: {READ}}}"


def rows(count: int) -> tuple[dict[str, str], str]:
    each = (f"|Beast {n}|{'|'.join(map(str, figures(n)))}|d6|\n" for n in range(count))
    head = f"|Name|HP|Armour|STR|DEX|WIL|Bite|\n{'|-' * 7}|\n"
    return {"docs/all.md": f"# All\n\n{head}{''.join(each)}"}, "{table: all.md}"


def both(
    root: Path, book: tuple[dict[str, str], str], builds: int, dialect: str = ""
) -> list[float]:
    """The times without the source, and with it."""
    files, source = book
    files["docs/play.md"] = "# Play\n\n{{ play() }}\n"
    files["mkdocs.yml"] = CONFIG + (f"      dialect: {dialect}\n" if dialect else "")
    folders = [
        write_site(root / str(len(more)), files | {"site_data/fen/game.yml": GAME + more})
        for more in ("", f"    source: {source}\n")
    ]
    rounds = [[build_seconds(folder) for folder in folders] for _ in range(builds)]
    return [min(times) for times in zip(*rounds, strict=True)]


def main(builds: int) -> None:
    for dialect in ("", "obsidian"):
        with TemporaryDirectory() as root:
            bare, read = both(Path(root), pages(PAGES), builds, dialect)
        print(
            f"{PAGES:,} pages {dialect}: {bare:.2f} s, {read:.2f} s as entries: {read / bare:.3f}"
        )
    for book in (sections, rows):
        added = []
        for count in (FEW, MANY):
            with TemporaryDirectory() as root:
                bare, read = both(Path(root), book(count), builds)
            added.append(read - bare)
        few, many = added
        print(
            f"{book.__name__}: {FEW} add {few:.2f} s, {MANY:,} add {many:.2f} s: {many / few:.1f}"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--builds", type=int, default=5)
    main(**vars(parser.parse_args()))
