"""The user's cache. Entries are named by what went into them, so none is ever out of date."""

import hashlib
import os
from collections.abc import Callable
from pathlib import Path

from platformdirs import user_cache_path


def cache_folder() -> Path:
    return Path(os.environ.get("PLAYAID_CACHE") or user_cache_path("playaid", appauthor=False))


def digest(*parts: bytes | str) -> str:
    """A short name for some content."""
    whole = hashlib.sha256()
    for part in parts:
        whole.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return whole.hexdigest()[:16]


def cached(name: str, make: Callable[[], bytes]) -> bytes:
    path = cache_folder() / name
    if not path.is_file():
        store(path, make())
    return path.read_bytes()


def store(path: Path, content: bytes) -> None:
    """Write whole or not at all, since two builds may share the cache."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.{os.getpid()}.part")
    partial.write_bytes(content)
    partial.replace(path)
