"""Puts a finished site in its folder, where only what an earlier build wrote is ever deleted."""

import json
import os
import shutil
import signal
import tempfile
import threading
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from filecmp import cmp
from pathlib import Path
from secrets import token_hex

from playaid.hosting.needed_files import files_in
from playaid.problems import Problem, tell
from playaid.site import ASSETS
from playaid_engine.errors import Refusal

_WRITTEN = f"{ASSETS}/.written.json"
_ARRIVING = ".playaid-arriving"
# A site from before `_WRITTEN` lists only what readers need. These are the rest.
_UNLISTED = (
    *(f"{ASSETS}/", "assets/javascripts/", "assets/stylesheets/"),
    *("service-worker.js", "sitemap.xml"),
)


class Destination:
    """A site's folder. A build writes to `draft`, so the old site is whole until the new is."""

    def __init__(self, folder: Path, sources: Iterable[Path]) -> None:
        self.folder = folder
        _guard(folder, sources)
        self._scratch = tempfile.TemporaryDirectory(prefix="playaid-")
        self.draft = Path(self._scratch.name, "site")

    def publish(self) -> None:
        new = files_in(self.draft) | {_WRITTEN}
        arriving, aside = self.folder / _ARRIVING, self.folder / f".playaid-old-{token_hex(4)}"
        try:
            (self.draft / _WRITTEN).write_text(json.dumps(sorted(new)), encoding="utf-8")
            shutil.rmtree(arriving, ignore_errors=True)
            taken = {it for it in new if (self.folder / it).is_file()}  # Also behind a link.
            present = files_in(self.folder) | taken
            old = _written(self.folder, present)
            same = {it for it in taken if cmp(self.folder / it, self.draft / it, shallow=False)}
            self._mind(present - old - same, new)
            self.folder.mkdir(parents=True, exist_ok=True)
            # If a disk is full, this is the step that fails. The rest are renames.
            shutil.move(self.draft, arriving)
            moves = [(self.folder / it, aside / it) for it in sorted((old | taken) - same)]
            is_first = [*self.folder.iterdir()] == [arriving]  # Then whole folders can move.
            coming = {it.name for it in arriving.iterdir()} if is_first else new - same
            moves += [(arriving / it, self.folder / it) for it in sorted(coming)]
            with _uninterrupted():
                _move_all_or_none(moves)
                shutil.rmtree(aside, ignore_errors=True)
        except OSError as error:
            paths = (Path(it) for it in (error.filename, error.filename2) if it)
            theirs = (it for it in paths if not {arriving, aside} & {it, *it.parents})
            after = f"Some old files could not go back, and are in {_named(aside)}."
            if not files_in(aside):
                after = ""
                shutil.rmtree(aside, ignore_errors=True)
            raise cannot_write(next(theirs, self.folder), error, after) from error
        finally:
            shutil.rmtree(arriving, ignore_errors=True)

    def discard(self) -> None:
        self._scratch.cleanup()

    def _mind(self, theirs: set[str], new: set[str]) -> None:
        """Files that someone has added to the site stay, unless the site now has its own."""
        for name in sorted(theirs):
            file, rival = self.folder / name, self.draft / name
            if rival.is_dir() or any(folder.as_posix() in new for folder in Path(name).parents):
                raise Refusal(f"{_named(file)} is in the way of the site's own files. Move it.")
            if name in new:
                tell(
                    Problem(_named(file), 1, "No build wrote this file, and this one replaces it.")
                )
            elif "/." not in f"/{name}":
                mend = "It stays. To have it in every build, put it in docs/ and `also_publish`."
                tell(Problem(_named(file), 1, f"No build wrote this file. {mend}"))


def cannot_write(path: Path, error: OSError, after: str = "") -> Refusal:
    cause = (error.strerror or "The files could not be copied").rstrip(".")
    mend = " If a program has it open, close that." * isinstance(error, PermissionError)
    return Refusal(f"Cannot write {_named(path)}: {cause}. {after or 'Nothing was changed.'}{mend}")


def _guard(folder: Path, sources: Iterable[Path]) -> None:
    place, mend = folder.resolve(), "Name another folder for 'site_dir' or -d"
    for source in map(Path.resolve, sources):
        if source.is_relative_to(place) or place.is_relative_to(source):
            raise Refusal(f"Building would empty {_named(folder)}, which is for sources. {mend}.")
    if file := next(filter(Path.is_file, (folder, *folder.parents)), None):
        raise Refusal(f"{_named(file)} is a file. {mend}.")
    if any(folder.glob("[!.]*")) and not (folder / ASSETS).is_dir():
        told = f"Building would empty {_named(folder)}, which is not a site that Playaid built."
        raise Refusal(f"{told} {mend}, or empty it yourself.")


def _named(path: Path) -> str:
    return (path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path).as_posix()


def _written(folder: Path, present: set[str]) -> set[str]:
    """Those of a folder's files that a build put there."""
    with suppress(OSError, ValueError):
        return present.intersection(json.loads((folder / _WRITTEN).read_bytes()))
    listed = {}
    with suppress(OSError, ValueError):
        listed = json.loads((folder / ASSETS / "files.json").read_bytes())["files"]
    return {name for name in present if name in listed or name.startswith(_UNLISTED)}


def _move_all_or_none(moves: Iterable[tuple[Path, Path]]) -> None:
    """Windows will not move a file that a viewer has open."""
    with ExitStack() as undoing:
        for source, target in moves:
            _move(source, target)
            undoing.callback(_move, target, source)
        undoing.pop_all()


def _move(source: Path, target: Path) -> None:
    """The folders that this leaves empty go."""
    target.parent.mkdir(parents=True, exist_ok=True)
    source.replace(target)
    with suppress(OSError):
        os.removedirs(source.parent)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ctrl-C takes effect afterwards. Only the main thread ever gets it."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    heard: list[int] = []
    before = signal.signal(signal.SIGINT, lambda number, _: heard.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
        if heard:
            signal.raise_signal(signal.SIGINT)
