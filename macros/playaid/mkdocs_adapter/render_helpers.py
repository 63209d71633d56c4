"""Has other cores render a long book's pages, from the last, and then make its search index.

The build does whatever a helper has not, so one that fails or cannot start costs only time.
Helpers start afresh on every system, and run no plugin.
"""

import gc
import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page as MkDocsPage

from playaid.markdown_shortcuts import Shortcuts
from playaid.markdown_steps import PlayaidExtension
from playaid.mkdocs_adapter import render_cache
from playaid.mkdocs_adapter.mkdocs_internals import Renderer, Rendering, replace_render
from playaid.mkdocs_adapter.render_cache import Rendered
from playaid.playtesting import cores
from playaid.roll_tables.listing import wanted
from playaid.site import Page

Result = TypeVar("Result")

WORTH_A_HELPER = 400_000
"""Characters of Markdown. On fewer, a helper would take longer to start than it saves."""
_MOST_HELPERS = 4
_BATCH = 10
_OURS = PlayaidExtension, Shortcuts
_LEAVE_RENDERING_ALONE = ("playaid.", "material.")


class Helpers:
    """The processes that help one edition. There are none unless `start` is called."""

    def __init__(self) -> None:
        self._ending, self._count = ExitStack(), 0
        self._batch_of: dict[str, int] = {}
        self._ready: dict[str, tuple[str, Rendered]] = {}

    def start(self, pages: Mapping[str, Page], config: MkDocsConfig, files: Files) -> None:
        shared = [(path, page) for path, page in pages.items() if _stands_alone(page)]
        worth = sum(len(page.source) for _, page in shared) // WORTH_A_HELPER
        self._count = min(worth, cores() - 1, _MOST_HELPERS)
        plugins = (type(plugin).__module__ for plugin in config.plugins.values())
        is_known = all(name.startswith(_LEAVE_RENDERING_ALONE) for name in plugins)
        is_known &= all(isinstance(it, (str, *_OURS)) for it in config.markdown_extensions)
        if not (self._count and is_known and render_cache.reads_only_pages(config)) or wanted.get():
            return
        batches = [dict(shared[at : at + _BATCH]) for at in range(0, len(shared), _BATCH)]
        if self._hand_over(partial(_render, Renderer(config, files), batches), self._count):
            self._config, self._settings = config, repr(config.mdx_configs)
            self._batch_of = {path: n for n, batch in enumerate(batches) for path in batch}

    def begin(self, make: Callable[[], Result]) -> Callable[[], Result]:
        """A way to get what `make` gives. In a long book, a helper makes it in the meantime."""
        if not (self._count and (started := self._hand_over(partial(_make, make), 1))):
            return make

        def result() -> Result:
            with self._ending:
                file = self._folder / "made"
                return make() if started[0].wait() else pickle.loads(file.read_bytes())

        return result

    def _hand_over(self, job: Callable[[Path], None], count: int) -> list[subprocess.Popen[bytes]]:
        """Starts helpers on a job, unless it cannot be pickled or the system allows none."""
        started = []
        with suppress(pickle.PicklingError, AttributeError, TypeError, OSError):
            scratch = TemporaryDirectory(prefix="playaid-", ignore_cleanup_errors=True)
            self._folder = Path(self._ending.enter_context(scratch))
            (self._folder / "job").write_bytes(pickle.dumps(job))
            for _ in range(count):
                started.append(self._ending.enter_context(_started(self._folder)))
                self._ending.callback(started[-1].kill)
        return started

    def take_page(self, page: Page, host: MkDocsPage) -> None:
        """`host` is MkDocs's object for the same page, and is about to be rendered."""
        if (batch := self._batch_of.get(path := host.file.src_uri)) is None:
            return
        if path not in self._ready and not _claim(self._folder, batch):
            with suppress(OSError):
                self._ready = pickle.loads((self._folder / f"{batch}.done").read_bytes())
        if not (ready := self._ready.get(path)):
            return

        def render(record: Callable[[], Rendering], files: Files) -> None:
            markdown, rendered = ready
            if (host.markdown, repr(self._config.mdx_configs)) != (markdown, self._settings):
                rendered = Rendered.of(page, record)  # By a plugin, or for a game's language.
            rendered.give_to(page, host, files)

        replace_render(host, render)

    def stop(self) -> None:
        self._ending.close()
        self._batch_of = {}


def _stands_alone(page: Page) -> bool:
    """Whether a page has no include, comment or macro, of which the build itself must know."""
    marks = (render_cache.INCLUDE_MARK, "<!--", *["{{"] * page.macros)
    return not any(mark in page.source for mark in marks)


def _started(folder: Path) -> subprocess.Popen[bytes]:
    command = [sys.executable, "-P", "-m", __name__, str(folder)]
    env = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    return subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def _claim(folder: Path, batch: int) -> bool:
    with suppress(OSError):
        (folder / str(batch)).touch(exist_ok=False)
        return True
    return False


def _make(make: Callable[[], object], folder: Path) -> None:
    (folder / "made").write_bytes(pickle.dumps(make()))


def _render(renderer: Renderer, batches: list[dict[str, Page]], folder: Path) -> None:
    """Renders the batches that nobody has claimed. None can be, once the folder has gone."""

    def rendered(path: str, page: Page) -> tuple[str, Rendered]:
        extensions = PlayaidExtension(lambda: page), Shortcuts()
        markdown, record = renderer.prepared(path, page.source, extensions)
        return markdown, Rendered.of(page, record)

    for number, batch in reversed([*enumerate(batches)]):
        if _claim(folder, number):
            made = {path: rendered(path, page) for path, page in batch.items()}
            (part := folder / f"{number}.part").write_bytes(pickle.dumps(made))
            part.replace(part.with_suffix(".done"))


if __name__ == "__main__":
    gc.set_threshold(20_000)
    pickle.loads(Path(sys.argv[1], "job").read_bytes())(Path(sys.argv[1]))
    os._exit(0)  # The build may be waiting, and there is nothing to tidy.
