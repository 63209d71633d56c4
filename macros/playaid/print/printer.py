"""Plans all of a site's PDFs, and writes them."""

import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from rich.console import Console
from rich.progress import track

from playaid.pages.colours import accents
from playaid.print import book, catalogue, glyphs, sheets
from playaid.print.fonts import Fonts
from playaid.print.nodes import Chapter, Data
from playaid.print.pictures import Pictures
from playaid.print.press import Job, forget_unused
from playaid.print.prose import Setting
from playaid.problems import Problem
from playaid.site import Site
from playaid_engine.model import Game

_WORKERS = 2
_LONG_BOOK = 3_000_000
"""Characters of JSON. Such books take gigabytes, and are set one at a time."""


@dataclass
class Printer:
    site: Site
    root: Path
    """The folder of mkdocs.yml."""
    pages: Sequence[Chapter]
    """In the order of the navigation."""
    files: Mapping[str, Path]
    """Where each of the site's other files comes from, by its path from the site's root."""
    site_url: str
    language: str
    font_files: Sequence[Path]
    warn: Callable[[str], None]

    @cached_property
    def jobs(self) -> dict[str, Job]:
        """By their path from the site's root."""
        for file, families in self._fonts.added_families.items():
            if not families:
                self.warn(f"{file.name} is not a font that can be printed. Use a TTF or OTF file.")
        games = filter(self.site.prints, self.site.games.values())
        return {job.path: job for game in games for job in self._jobs(game)}

    def write(self, site_dir: Path) -> None:
        _typeset([job for job in self.jobs.values() if not job.kept.is_file()])
        for path, job in self.jobs.items():
            (site_dir / path).parent.mkdir(parents=True, exist_ok=True)
            (site_dir / path).write_bytes(job.pdf())
        forget_unused()

    @cached_property
    def _fonts(self) -> Fonts:
        return Fonts(self.font_files)

    def _jobs(self, game: Game) -> Iterator[Job]:
        pictures = Pictures(self.files, self._fonts)
        setting = Setting(pictures, self.site_url)
        chapters = book.chapters_of(game, self.pages)
        documents = self._documents(game, chapters, setting)
        drawn = frozenset(pictures.used)
        missing = self._missing_glyphs(game, chapters, documents)
        self._report([*setting.warnings, *missing])
        for name, (title, parts) in documents.items():
            document = self._shared(game) | {"title": f"{game.name}: {title}", "parts": parts}
            for paper in catalogue.PAPERS:
                yield Job(catalogue.path(game, name, paper), document, paper, self._fonts, drawn)

    def _documents(
        self, game: Game, chapters: Sequence[Chapter], setting: Setting
    ) -> dict[str, tuple[str, list[Data]]]:
        """The title and the parts of each, by its name."""
        titles, charts = catalogue.documents(game), sheets.charts(game)
        pregens = {
            catalogue.pregen(id): [sheets.sheet(self.site, game, id, self.site_url, charts)]
            for id in game.characters
        }
        parts = {
            catalogue.REFERENCE: [book.reference(game, chapters, setting)],
            **pregens,
            catalogue.BLANK_SHEET: [sheets.sheet(self.site, game, None, self.site_url, charts)],
            catalogue.CARDS: [sheets.cards(game)],
        }
        titles |= {name: sheet["name"] for name, (sheet,) in pregens.items()}
        parts[catalogue.TABLE_PACK] = [part for name, (part,) in parts.items() if name in titles]
        parts[catalogue.RULEBOOK] = [book.book(game, chapters, setting)]
        return {name: (title, parts[name]) for name, title in titles.items()}

    def _shared(self, game: Game) -> Data:
        language = re.match("[a-z]{2,3}(?![a-z])", self.language)
        return {
            "game": game.name,
            "tagline": game.tagline,
            "credit": game.credit,
            "accent": accents(game.accent)["light"],
            "site": self.site_url,
            "language": language[0] if language else "en",
            "fonts": [name for names in self._fonts.added_families.values() for name in names],
        }

    def _missing_glyphs(
        self, game: Game, chapters: Sequence[Chapter], documents: object
    ) -> list[Problem]:
        printed = json.dumps([self._shared(game), documents], ensure_ascii=False)
        return glyphs.warnings(self._fonts.missing(set(printed)), chapters, self.root)

    def _report(self, warnings: Iterable[Problem]) -> None:
        for warning in sorted(set(warnings)):
            self.warn(str(warning))


def _typeset(jobs: Sequence[Job]) -> None:
    """Typst lets go of Python's lock while it works, so threads are enough."""
    if not jobs:
        return
    jobs = sorted(jobs, key=lambda job: -len(job.source))
    print(f"Typesetting {len(jobs)} PDF{'s' * (len(jobs) > 1)}.", file=sys.stderr)
    console = Console(stderr=True)
    pool = ThreadPoolExecutor(1 if len(jobs[0].source) > _LONG_BOOK else _WORKERS)
    try:
        done = zip(jobs, pool.map(Job.pdf, jobs), strict=True)
        shown = console.is_terminal
        for job, _ in track(done, "", len(jobs), console=console, disable=not shown):
            if not shown and catalogue.RULEBOOK in job.path:
                print(f"Typeset {job.path}", file=sys.stderr)
    finally:
        pool.shutdown(cancel_futures=True)
