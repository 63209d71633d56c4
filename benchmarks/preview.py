"""From a save to its showing in a preview. Run: python -m benchmarks.preview

Each command serves the book of large_book.py in two sizes, and they all take turns. The same pages
are saved in both. As a browser does, we wait to be told to reload the page, and then fetch it.
A time runs from the write until the reply has the new words, and each figure is a median.

A turn has a first save, which finds the server at rest, and further ones 0.3 to 1.5 s apart, which
find it still at work on a large book. Then the page gets a new title, and we wait for that in the
navigation of its neighbour. So no server is busy in another's turn.
"""

import json
import re
import socket
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from urllib.request import urlopen

from benchmarks import large_book
from benchmarks.build import PEERS_SETTINGS

TURNS, FURTHER_SAVES, SIZES = 9, 3, (20, 1_000)
PEER = "Material --dirty"
"""It redoes only the saved page, so a new title never reaches the others."""
COMMANDS = {
    "playaid serve": ["playaid", "serve"],
    "mkdocs serve": ["mkdocs", "serve", "--livereload"],
    PEER: ["mkdocs", "serve", "--livereload", "--dirty", "-f", "material.yml"],
}
PATIENCE = 600


class Preview:
    def __init__(self, folder: Path, url: str) -> None:
        self.folder, self.url = folder, url

    def fetch(self, path: str) -> str:
        with urlopen(self.url + path.replace(".md", "/"), timeout=PATIENCE) as reply:
            return str(reply.read().decode())

    def save(self, saved: str, text: str, watched: str, words: str) -> float:
        """The time until the page at `watched` shows those words."""
        html = self.fetch(watched)
        start = time.perf_counter()
        (self.folder / "docs" / saved).write_text(text)
        while words not in html:
            if time.perf_counter() - start > PATIENCE:
                raise TimeoutError(f"{self.url}{watched} never showed {words!r}")
            epoch = re.findall(r"livereload\((\d+), \d+\)", html)[-1]
            if int(self.fetch(f"livereload/{epoch}/0")) > int(epoch):
                html = self.fetch(watched)
        return time.perf_counter() - start


@contextmanager
def serving(folder: Path, pages: int, arguments: list[str]) -> Iterator[Preview]:
    large_book.write_book(folder, pages)
    (folder / "material.yml").write_text(json.dumps(PEERS_SETTINGS))
    with socket.create_server(("127.0.0.1", 0)) as unused:
        address = f"127.0.0.1:{unused.getsockname()[1]}"
    command = [sys.executable, "-m", *arguments, "-a", address]
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL) as server:
        try:
            preview = Preview(folder, f"http://{address}/")
            while not _answers(preview):
                assert server.poll() is None, f"{arguments} did not start"
                time.sleep(0.2)
            yield preview
        finally:
            server.terminate()


def _answers(preview: Preview) -> bool:
    with suppress(OSError):
        return bool(preview.fetch(""))
    return False


def turn(preview: Preview, number: int, retitles: bool) -> Iterator[tuple[str, float]]:
    chance, path, text = Random(number), large_book.path(number), large_book.page(number)
    time.sleep(1)
    for save in range(1 + FURTHER_SAVES):
        text += f"\n{(words := f'This is save {save}.')}\n"
        yield "further save" if save else "first save", preview.save(path, text, path, words)
        time.sleep(chance.uniform(0.3, 1.5))
    if retitles:
        folder = sorted((preview.folder / "docs" / path).parent.iterdir())
        place = [it.name for it in folder].index(Path(path).name)
        beside = Path(path).with_name(folder[place - 1 if place else 1].name).as_posix()
        title = f"Title {number} anew"
        text = text.replace(large_book.title(number), title, 1)
        yield "title elsewhere", preview.save(path, text, beside, title)


def main(scratch: Path, names: list[str]) -> None:
    times: dict[tuple[str, str], dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    with ExitStack() as stack:
        previews = {
            (name, size): stack.enter_context(
                serving(scratch / f"{name} {size}", size, COMMANDS[name])
            )
            for name in names
            for size in SIZES
        }
        for number in range(TURNS):
            for (name, size), preview in previews.items():
                for kind, seconds in turn(preview, number, retitles=name != PEER):
                    times[name, kind][size].append(seconds)
    print(f"{'':34}", *(f"{f'{size:,} pages (slowest)':>24}" for size in SIZES), "  ratio")
    for (name, kind), taken in times.items():
        small, large = (median(taken[size]) for size in SIZES)
        cells = (f"{median(it):13.3f} s ({max(it):6.3f})" for it in taken.values())
        print(f"{name:18}{kind:16}", *cells, f"{large / small:7.2f}")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder), sys.argv[1:] or [*COMMANDS])
