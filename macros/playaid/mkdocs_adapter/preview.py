"""A preview: a saved page is redrawn at once, and a whole build follows in a folder of its own.

Only a whole build that began after the last change is ever left on show, so a preview settles on
what a fresh one would serve.
"""

import re
import shutil
import tempfile
import time
import traceback
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from wsgiref.types import StartResponse, WSGIEnvironment

from click import ClickException
from mkdocs.plugins import get_plugin_logger

from playaid.mkdocs_adapter.build import Build
from playaid.mkdocs_adapter.mkdocs_internals import Server
from playaid.mkdocs_adapter.page_languages import has_editions, is_further_edition
from playaid.print.preview import with_pdfs
from playaid.runtime.cache import digest

log = get_plugin_logger("playaid")
_MOST_REDRAWN = 5
_HEAD_START_SECONDS = 0.05
"""For the browser to fetch a redrawn page."""
_LITTER = re.compile(r"(?:^|/)[.#](?!\./|.*/publish\.json)|(?:~|\.tmp|\.pyc)$")
"""What editors write beside the book. It is built after, but holds nothing up."""
_WORTH_A_WAIT = re.compile(r"(?:/|\.html|\.json|\.pdf|/print/.+\.webp)$")
"""What a request waits for, if the site on show lacks it. A picture would hold up its page."""


class Outdated(BaseException):
    """Ends a build whose files have changed. MkDocs would tell an `Exception` as a fault."""


class Preview:
    def __init__(self, server: Server, first: Build) -> None:
        self._server, self._lock, self._shown = server, server.lock, first
        self._home = self.draft = first.folder
        """The folder for the build under way."""
        self._app = with_pdfs(server.app, lambda: self._shown.printers)
        self._contents: dict[str, str] = {}
        """A digest of each file that has changed."""
        self._due = False
        self._outdated = False
        """The build under way began before the last change."""
        self._behind = False
        """The build on show began before the last change."""
        self._in_doubt = False
        """The build on show may hold what is now kept back. The next one's files will tell."""
        self._withdrawn = False
        """The build on show does hold what is now kept back."""
        self._must_reload = False

    def notice(self, changed: Iterable[str]) -> None:
        """Called on the watcher's thread, whatever the build under way is doing."""
        with self._lock:
            self._due = True
            self._lock.notify_all()
            try:
                self._take_up(filter(self._differs, changed))
            except Exception:  # The next build meets the same fault, and tells it.
                self._outdated = self._behind = self._withdrawn = self._must_reload = True

    def _take_up(self, files: Iterable[str]) -> None:
        reader = self._shown.privacy.reader
        paths = [it for it in map(reader.path_of, map(Path, files)) if not _LITTER.search(it)]
        if not paths:
            return
        self._outdated = self._behind = True
        fronts_stand = [*map(reader.reread, paths)]
        self._withdrawn |= any(map(reader.has_withdrawn, paths))
        redraws = len(paths) <= _MOST_REDRAWN and not self._withdrawn
        redrawn = [*filter(self._shown.redraw, paths)] if redraws else []
        if redrawn != paths or not all(fronts_stand):
            self._in_doubt = self._must_reload = True
        if redrawn:
            self._server.reload_browsers()

    def _differs(self, file: str) -> bool:
        """Whether its content is new. A plugin may write the same file again in each build."""
        before, self._contents[file] = self._contents.get(file), ""
        with suppress(OSError):
            self._contents[file] = digest(Path(file).read_bytes())
        return self._contents[file] != before

    def run(self) -> None:
        while True:
            with self._lock:  # Without a timeout, Windows would not hear Ctrl-C.
                is_due = self._lock.wait_for(lambda: self._due, 0.25)
            if is_due:
                time.sleep(0 if self._must_reload else _HEAD_START_SECONDS)
                self.rebuild()

    def rebuild(self) -> None:
        with self._lock:
            self._due = self._outdated = False
        self.draft = Path(tempfile.mkdtemp(dir=self._home, prefix="."))
        try:
            self._server.build()
        except Outdated:
            time.sleep(_HEAD_START_SECONDS)
        except Exception as error:
            log.error(error if isinstance(error, ClickException) else traceback.format_exc())
            log.error("The preview waits until that is mended.")
            self._in_doubt = self._must_reload = True
        if self.draft != self._home:
            shutil.rmtree(self.draft, ignore_errors=True)

    def check(self, build: Build) -> None:
        """Ends an outdated build, except within the plugin's event that builds further editions."""
        if self._outdated and build is not self._shown and not is_further_edition(build.config):
            raise Outdated

    def take_files(self, build: Build) -> None:
        """The build under way knows by now which files it keeps back."""
        with self._lock:
            if not self._outdated and not has_editions(build.config):
                self._withdrawn |= not self._shown.edition.published <= build.edition.published
                self._in_doubt = False
                self._lock.notify_all()

    def show(self, build: Build) -> None:
        """The build under way is finished."""
        is_alike = not self._must_reload and _has_all(self._shown.folder, build.folder)
        with self._lock:
            if self._outdated:
                return
            self.draft, self._shown = self._shown.folder, build
            self._server.serve_from(build.folder)
            if not is_alike:
                self._server.reload_browsers()
            self._behind = self._in_doubt = self._withdrawn = self._must_reload = False
            self._lock.notify_all()

    def can_answer(self, address: str) -> bool:
        if self._in_doubt or self._withdrawn:
            return False
        return self._server.has(address) or not (self._behind and _WORTH_A_WAIT.search(address))

    def __call__(self, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        address = environ["PATH_INFO"].encode("latin-1").decode(errors="replace")
        if not re.fullmatch(r"/livereload/\d+/\d+", address):
            with self._lock:
                self._lock.wait_for(lambda: self.can_answer(address))
                if self._server.has(address):
                    return self._app(environ, start)
                shown = self._shown
            if text := shown.search_file(address.removeprefix(self._server.mount_path)):
                start("200 OK", [("Content-Type", "application/json")])
                return [text.encode()]
        return self._app(environ, start)


def _has_all(folder: Path, other: Path) -> bool:
    files = (file for file in other.rglob("*") if file.is_file())
    with suppress(OSError):
        return all(it.read_bytes() == (folder / it.relative_to(other)).read_bytes() for it in files)
    return False
