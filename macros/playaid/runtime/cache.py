"""The user's cache. Entries are named by what went into them, so none is ever out of date."""

import atexit
import hashlib
import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path

from playaid_engine.errors import Refusal

_DIGEST_LENGTH = 16
_MEND = "Set PLAYAID_CACHE to another folder."


def cache_folder() -> Path:
    chosen = os.environ.get("PLAYAID_CACHE") or user_cache_path("playaid", appauthor=False)
    return _writable(Path(chosen).absolute())


def digest(*parts: bytes | str) -> str:
    """A short name for some content."""
    whole = hashlib.sha256()
    for part in parts:
        whole.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return whole.hexdigest()[:_DIGEST_LENGTH]


def cached(name: str, make: Callable[[], bytes]) -> bytes:
    """An entry ends with its own digest. One that is missing or damaged is made again."""
    if (content := intact(name)) is None:
        content = make()
        store(cache_folder() / name, content + digest(content).encode())
    return content


def intact(name: str) -> bytes | None:
    """What `cached` has kept under a name. Its date then tells that it is still in use."""
    path = cache_folder() / name
    entry = _read(path) or b""
    content, seal = entry[:-_DIGEST_LENGTH], entry[-_DIGEST_LENGTH:]
    if seal != digest(content).encode():
        return None
    with suppress(OSError):
        os.utime(path)
    return content


def store(path: Path, content: bytes) -> None:
    """Make a file hold `content`, whole or not at all, since two builds may share the cache."""
    if _read(path) == content:
        return
    partial = path.with_name(f"{path.name}.{os.getpid()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(content)
        partial.replace(path)
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        raise Refusal(
            f"Cannot write to the cache, {path.parent}: {error.strerror}. {_MEND}"
        ) from error


def _read(path: Path) -> bytes | None:
    with suppress(OSError):
        return path.read_bytes()
    return None


@cache
def _writable(folder: Path) -> Path:
    """The folder itself or, if it is read-only, a copy that lasts for this run."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        told = f"Cannot write to the cache, {folder}: {error.strerror}. Nothing new will be kept."
        print(told, _MEND, file=sys.stderr)
        return _passing_copy(folder)
    return folder


def _passing_copy(folder: Path) -> Path:
    copy = Path(tempfile.mkdtemp(prefix="playaid-cache-"))
    atexit.register(shutil.rmtree, copy, ignore_errors=True)
    for file in folder.rglob("*"):
        if content := _read(file):
            store(copy / file.relative_to(folder), content)
    return copy
