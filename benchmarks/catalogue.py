"""What a big catalogue costs a player and an author. Run: python -m benchmarks.catalogue

The same game is built with few entries and with many. Half are items and half creatures, each of
which carries an item, and the book gives every one an index row and a stat block.

- Sheet: from asking for a pre-gen's link to its live sheet, timed in the page, in a fresh profile,
  with the real engine. The median of interleaved visits.
- Build: the least processor time of a few builds without PDFs, each in a process of its own, less
  that of the smallest game. Linear growth gives a ratio near 10 for ten times the entries.
"""

import argparse
import resource
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.link import Host, compress_beforehand
from benchmarks.start import first_visit
from tests.support.browser import launch
from tests.support.sites import run, write_site

FEW, MANY, MOST = 10, 1_000, 10_000
GAME = """\
name: Delve
sheet:
  name: {}
  might: {type: track}
  pack: {type: list, of: item, room: 10}
  armour: {formula: "min(3, sum(pack.armour))"}
kinds:
  item: {fields: {armour: {type: number}, damage: {type: dice}}}
  creature: {fields: {might: {type: track}, attack: {type: dice}, gear: {type: list, of: item}}}
checks:
  save:
    inputs: {score: {type: number, min: 0, max: 20}}
    dice: {die: {sides: 20}}
    outcomes: [{name: Saved, when: sum(die) <= score}, {name: Failed}]
moves:
  dare: {roll: {check: save, score: might}}
  strike: {on: item, roll: "{damage}"}
  buy: {asks: {bought: {type: choice, of: item}}, effects: [{add: pack, entry: bought}]}
characters:
  ada: {name: Ada, might: 10, pack: [item-0, item-1, item-2]}
"""
TEXT = "It is **old**, and worth d6 coins to anyone who knows where it has been."


def write_game(folder: Path, entries: int) -> Path:
    numbers = range(entries // 2)
    items = "".join(f'Item {n},{n % 2},d{4 + n % 5 * 2},"{TEXT}"\n' for n in numbers)
    foes = "".join(f'Foe {n},{1 + n % 18},{1 + n % 3}d6,Item {n},"{TEXT}"\n' for n in numbers)
    files = {
        "site_data/delve/game.yml": GAME,
        "site_data/delve/catalogues/item.csv": f"name,armour,damage,text\n{items}",
        "site_data/delve/catalogues/creature.csv": f"name,might,attack,gear,text\n{foes}",
        "docs/play.md": "{{ play() }}",
    }
    for kind in ("item", "creature"):
        files[f"docs/{kind}.md"] = f'{{{{ catalogue("{kind}") }}}}\n\n{{{{ entries("{kind}") }}}}'
    return write_site(folder, files)


def build_seconds(folder: Path) -> float:
    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = spent()
    built = run("playaid", "build", cwd=folder)
    assert built.returncode == 0, built.stderr
    return spent() - before


def sheet_times(sites: list[Path], visits: int) -> list[float]:
    for site in sites:
        compress_beforehand(site)
    with sync_playwright() as playwright:
        browser = launch(playwright)

        def visit(site: Path) -> float:
            with Host(site) as host:
                return first_visit(browser, f"{host.url}play/#pregen=ada")

        rounds = [[visit(site) for site in sites] for _ in range(visits)]
    return [median(times) for times in zip(*rounds, strict=True)]


def main(builds: int, visits: int) -> None:
    with TemporaryDirectory() as root:
        folders = [write_game(Path(root, str(size)), size) for size in (FEW, MANY, MOST)]
        build_seconds(folders[0])  # Fills the cache.
        rounds = [[build_seconds(folder) for folder in folders] for _ in range(builds)]
        base, many, most = map(min, zip(*rounds, strict=True))
        print(
            f"Build, s: {base:.2f} with {FEW}, {many:.2f} with {MANY:,}, {most:.2f} with {MOST:,}"
        )
        print(f"  ten times the entries add {(most - base) / (many - base):.1f} times as much")
        few, many = sheet_times([folder / "site" for folder in folders[:2]], visits)
        print(f"Sheet, ms: {few:,.0f} with {FEW}, {many:,.0f} with {MANY:,}: {many / few:.3f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--builds", type=int, default=3)
    parser.add_argument("--visits", type=int, default=15)
    main(**vars(parser.parse_args()))
