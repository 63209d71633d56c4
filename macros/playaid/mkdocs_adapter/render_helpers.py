"""Has other cores render a long book's pages, from the last, while MkDocs works from the first.

The build never waits for a helper. It renders any page that is not ready, so one that fails or
cannot start costs only time. Helpers start afresh on every system, and run no plugin.
"""

import gc
import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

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

WORTH_A_HELPER = 400_000
"""Characters of Markdown. On fewer, a helper would take longer to start than it saves."""
_MOST_HELPERS = 4
_BATCH = 10
_OURS = PlayaidExtension, Shortcuts
_LEAVE_RENDERING_ALONE = ("playaid.", "material.")


class Helpers:
    """Those of one edition. Nothing is asked of them unless `start` is called."""

    def __init__(self) -> None:
        self._ending = ExitStack()
        self._batch_of: dict[str, int] = {}
        self._ready: dict[str, tuple[str, Rendered]] = {}

    def start(self, pages: Mapping[str, Page], config: MkDocsConfig, files: Files) -> None:
        shared = [(path, page) for path, page in pages.items() if _stands_alone(page)]
        worth = sum(len(page.source) for _, page in shared) // WORTH_A_HELPER
        count = min(worth, cores() - 1, _MOST_HELPERS)
        plugins = (type(plugin).__module__ for plugin in config.plugins.values())
        is_known = all(name.startswith(_LEAVE_RENDERING_ALONE) for name in plugins)
        is_known &= all(isinstance(it, (str, *_OURS)) for it in config.markdown_extensions)
        if not (count and is_known and render_cache.reads_only_pages(config)) or wanted.get():
            return
        batches = [dict(shared[at : at + _BATCH]) for at in range(0, len(shared), _BATCH)]
        # A setting may not bear copying, and some systems allow no further process.
        with suppress(pickle.PicklingError, AttributeError, TypeError, OSError):
            job = pickle.dumps((Renderer(config, files), batches))
            scratch = TemporaryDirectory(prefix="playaid-", ignore_cleanup_errors=True)
            self._folder = Path(self._ending.enter_context(scratch))
            (self._folder / "job").write_bytes(job)
            self._config, self._settings = config, repr(config.mdx_configs)
            self._batch_of = {path: n for n, batch in enumerate(batches) for path in batch}
            for _ in range(count):
                helper = self._ending.enter_context(_started(self._folder))
                self._ending.callback(helper.kill)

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


def _stands_alone(page: Page) -> bool:
    """What is included, what comments hide and what macros run must be known to the build."""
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


def work(folder: Path) -> None:
    """What a helper does. It ends early if the build has gone, and its folder with it."""
    renderer, batches = pickle.loads((folder / "job").read_bytes())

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
    work(Path(sys.argv[1]))
