"""What PDFs cost, here and in the released tree. Run: python -m benchmarks.printing big|long|site

`big` is one game with 100 pre-gens, 300 obstacles, 50 checks and a table of 2,000 rows. Its PDFs'
time is that of a build with them, less one without. Booklets, which the released tree lacks, are
made in a run of their own. That tree needs over 20 GB for this game.
`long` is the whole build of a book of 1,000 Markdown pages, and `site` of each tree's own site.
Every build starts with no PDF in its cache, and a figure is one run's processor time.
"""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import yaml

from benchmarks.released import REPOSITORY, environment, unpack_released
from playaid.runtime.cache import cache_folder
from tests.support.sites import write_site

PREGENS, OBSTACLES, CHECKS, ROWS = 100, 300, 50, 2_000
PAGES = 1_000
WORDS = ["salt", "iron", "lantern", "crooked", "patient", "harbour", "moth", "velvet", "thunder"]


class Cost(NamedTuple):
    seconds: float
    gigabytes: float


def write_big_game(folder: Path, *, printed: bool = True, **options: Any) -> Path:
    chance = Random(0)

    def words(count: int) -> str:
        return " ".join(chance.choices(WORDS, k=count)).capitalize()

    def check() -> dict[str, Any]:
        outcomes = [{"name": f"Level {n}", "when": f"kept == {n}"} for n in range(6, 1, -1)]
        told = [each | {"text": words(6)} for each in [*outcomes, {"name": "Miss"}]]
        return {"dice": {"pool": {"count": 2}}, "keep": "highest(pool)", "outcomes": told}

    def pregen() -> dict[str, Any]:
        numbers = {key: chance.randint(1, 6) for key in ("brawn", "wits", "luck")}
        gear = [words(2) for _each in range(3)]
        return {"name": words(2), "concept": words(3), "gear": gear, "story": words(40), **numbers}

    def obstacle() -> dict[str, Any]:
        traits = [words(2) for _each in range(3)]
        return {
            "name": words(2),
            "traits": traits,
            "conditions": ["Hurt", "Out"],
            "text": words(15),
        }

    sheet = {"name": {}, "concept": {}, "brawn": {"type": "number"}, "wits": {"type": "number"}}
    sheet |= {"luck": {"type": "counter"}, "gear": {"type": "list"}, "story": {"type": "note"}}
    obstacles = {f"o{n}": obstacle() for n in range(OBSTACLES)}
    scenes = {"start": {"name": "Start", "obstacles": ["o0"]}}
    game = {
        "name": "Big",
        "sheet": sheet,
        "checks": {f"c{n}": check() for n in range(CHECKS)},
        "characters": {f"p{n}": pregen() for n in range(PREGENS)},
        "adventures": {"all": {"name": "All", "scenes": scenes, "obstacles": obstacles}},
        **options,
    }
    pages = {
        "checks": [f'## Check {n}\n\n{{{{ roller("c{n}") }}}}' for n in range(CHECKS)],
        "pregens": [f'{{{{ pregen("p{n}") }}}}' for n in range(PREGENS)],
        "obstacles": [f'{{{{ obstacle("all", "o{n}") }}}}' for n in range(OBSTACLES)],
        "finds": ['{{ table("finds") }}'],
        "play": ["{{ play() }}"],
    }
    rows = "".join(f"{n},{words(2)},{words(7)}\n" for n in range(1, ROWS + 1))
    plugin = {"playaid": {"print": printed}}
    config = {"site_name": "Big", "site_url": "https://example.org/", "plugins": [plugin]}
    files = {f"docs/{name}.md": "\n\n".join([f"# {name}", *it]) for name, it in pages.items()}
    files["mkdocs.yml"] = yaml.safe_dump(config | {"theme": "material"})
    files["site_data/big/game.yml"] = yaml.safe_dump(game, sort_keys=False)
    files["site_data/big/tables/finds.csv"] = f"d{ROWS},Find,Look\n{rows}"
    return write_site(folder, files)


def new_cache(folder: Path) -> Path:
    """It has only what is fetched: whatever else one tree found there, the other might not."""
    shutil.copytree(cache_folder() / "packages", folder / "packages")
    return folder


def build(tree: Path, site: Path, cache: Path) -> Cost:
    with TemporaryDirectory() as scratch:
        command = [sys.executable, "-m", "playaid", "build", "-d", f"{scratch}/site"]
        settings = environment(tree) | {"PLAYAID_CACHE": str(cache)}
        _pid, status, usage = os.wait4(subprocess.Popen(command, cwd=site, env=settings).pid, 0)
    if status:
        sys.exit(f"{site} was not built.")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e9)


def big_game(tree: Path, scratch: Path) -> Cost:
    cache = new_cache(scratch / "cache")
    plain = write_big_game(scratch / "plain", printed=False)
    build(tree, plain, cache)  # Whatever is made only once is then in neither figure.
    without = build(tree, plain, cache)
    options = {"book": {"booklet": False}} if tree == REPOSITORY else {}
    whole = build(tree, write_big_game(scratch / "printed", **options), cache)
    if options:
        booklets = build(tree, write_big_game(scratch / "folded"), cache)
        show("Booklets", booklets._replace(seconds=booklets.seconds - without.seconds))
    return whole._replace(seconds=whole.seconds - without.seconds)


def long_book(tree: Path, scratch: Path) -> Cost:
    chance = Random(0)
    table = "| d6 | Find |\n|-|-|\n" + "".join(f"| {n} | {WORDS[n]} |\n" for n in range(1, 7))
    files = {"site_data/long/game.yml": "name: Long"}
    files["mkdocs.yml"] = "site_name: Long\ntheme: material\nplugins: [playaid]"
    for n in range(PAGES):
        text = (" ".join(chance.choices(WORDS, k=70)) for _each in range(5))
        files[f"docs/{n // 40:02}/{n:04}.md"] = "\n\n".join([f"# Page {n}", *text, table])
    return build(tree, write_site(scratch / "long", files), new_cache(scratch / "cache"))


def own_site(tree: Path, scratch: Path) -> Cost:
    return build(tree, tree, new_cache(scratch / "cache"))


def show(name: str, cost: Cost) -> None:
    print(f"{name:12}{cost.seconds:8.1f} s{cost.gigabytes:8.2f} GB", flush=True)


if __name__ == "__main__":
    measure = {"big": big_game, "long": long_book, "site": own_site}[sys.argv[1]]
    # At once, both meet the same load on the machine. The other two need too much memory for that.
    with TemporaryDirectory() as folder, ThreadPoolExecutor(1 + (measure is own_site)) as pool:
        trees = REPOSITORY, unpack_released(Path(folder, "tree"))
        ours, theirs = pool.map(measure, trees, (Path(folder, "now"), Path(folder, "released")))
    show("This tree", ours)
    show("Released", theirs)
    print(f"Ratio of times {ours.seconds / theirs.seconds:.2f}")
