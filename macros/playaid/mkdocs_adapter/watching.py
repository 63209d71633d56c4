"""Tells a preview which files have changed."""

import os
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread

from watchdog import events
from watchdog.observers import Observer

_QUIET_SECONDS = 0.01
"""Enough for an editor to finish a save."""
_LEAST_SECONDS_BETWEEN_SWEEPS, _SHARE_OF_A_CORE = 0.15, 0.02
_WRITES = [
    events.FileCreatedEvent,
    events.FileModifiedEvent,
    events.FileMovedEvent,
    events.FileDeletedEvent,
]

Stamp = tuple[int, int]
"""When a file was written, and its size."""


class Watcher(events.FileSystemEventHandler):
    """The system names a file as it is saved. Sweeps find the rest, as on a network drive."""

    def __init__(self, roots: Collection[str], tell: Callable[[set[str]], None]) -> None:
        """`roots` are files and folders, which may not exist yet. More may be added later."""
        self._roots, self._tell = roots, tell
        self._suspects = SimpleQueue[str]()
        self._observer, self._observed = Observer(), set[Path]()

    def start(self, since: int) -> None:
        """What was written after that time, in nanoseconds, counts as changed."""
        self._known = {path: stamp for path, stamp in self._stamps().items() if stamp[0] < since}
        self._observer.start()
        for job in (self._sweep, self._confirm):
            Thread(target=job, daemon=True).start()

    def on_any_event(self, event: events.FileSystemEvent) -> None:
        for path in (Path(os.fsdecode(it)) for it in (event.src_path, event.dest_path)):
            if any(map(path.is_relative_to, [*self._roots])) and ".git" not in path.parts:
                self._suspects.put(str(path))

    def _sweep(self) -> None:
        while True:
            for root in filter(Path.exists, {*map(Path, [*self._roots])} - self._observed):
                self._observed.add(root)
                folder, deep = str(root if root.is_dir() else root.parent), root.is_dir()
                with suppress(OSError):  # The system may allow no more watches.
                    self._observer.schedule(self, folder, recursive=deep, event_filter=_WRITES)
            start = time.thread_time()
            for path, _ in self._stamps().items() ^ self._known.copy().items():
                self._suspects.put(path)
            pause = (time.thread_time() - start) / _SHARE_OF_A_CORE
            time.sleep(max(pause, _LEAST_SECONDS_BETWEEN_SWEEPS))

    def _confirm(self) -> None:
        while True:
            suspects, changed = {self._suspects.get()}, set()
            with suppress(Empty):
                while True:
                    suspects.add(self._suspects.get(timeout=_QUIET_SECONDS))
            for path in suspects:
                if (now := dict(_files(Path(path))).get(path)) != self._known.pop(path, None):
                    changed.add(path)
                self._known |= {path: now} if now else {}
            if changed:
                self._tell(changed)

    def _stamps(self) -> dict[str, Stamp]:
        return {path: stamp for root in [*self._roots] for path, stamp in _files(Path(root))}


def _files(path: Path | os.DirEntry[str]) -> Iterator[tuple[str, Stamp]]:
    with suppress(OSError):
        if not path.is_dir():
            yield os.fspath(path), ((found := path.stat()).st_mtime_ns, found.st_size)
        elif path.name != ".git":
            for entry in [*os.scandir(path)]:
                yield from _files(entry)
