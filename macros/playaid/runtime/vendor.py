"""Other people's browser packages: pinned in `packages.json`, fetched once, kept in the cache.

To add a package or change its version:
    python -m playaid.runtime.vendor NAME@VERSION FILE...
"""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from playaid.runtime.cache import cache_folder, store
from playaid_engine.errors import Refusal

PINS = Path(__file__).with_name("packages.json")
CDN = "https://cdn.jsdelivr.net/npm"


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    files: dict[str, str]
    """The SHA-256 of each file that is used, by its path in the package."""

    def __str__(self) -> str:
        return f"{self.name}@{self.version}"

    def folder(self) -> Path:
        """Where the files are, all of them intact."""
        self.read()
        return self._folder

    def read(self) -> dict[str, bytes]:
        """Any file that is missing or damaged is fetched first."""
        paths = {name: self._folder / name for name in self.files}
        found = {name: path.read_bytes() if path.is_file() else b"" for name, path in paths.items()}
        missing = [name for name, content in found.items() if _sha256(content) != self.files[name]]
        for name, content in (_fetch(str(self), missing) if missing else {}).items():
            if _sha256(content) != self.files[name]:
                raise Refusal(
                    f"The download of {name} from {self} is not the file that Playaid expects. "
                    "Check your proxy or npm mirror, then build again."
                )
            store(paths[name], content)
            found[name] = content
        return found

    @property
    def _folder(self) -> Path:
        return cache_folder() / "packages" / str(self)


def package(name: str) -> Package:
    return Package(name, **json.loads(PINS.read_bytes())[name])


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _fetch(release: str, names: Collection[str]) -> dict[str, bytes]:
    """npm comes first because it knows the user's mirror and proxy."""
    print(f"Fetching {release}. Later builds will not need to.", file=sys.stderr)
    if npm := shutil.which("npm"):
        with suppress(OSError, subprocess.SubprocessError, tarfile.TarError):
            return _from_npm(npm, release, names)
    try:
        return {name: _from_cdn(release, name) for name in names}
    except OSError as error:
        raise Refusal(
            f"Could not fetch {release} ({error}). The first build needs the network: "
            "connect, then build again."
        ) from error


def _from_npm(npm: str, release: str, names: Collection[str]) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        command = [npm, "pack", "--ignore-scripts", "--fetch-retries=0", release]
        subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=600)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            members = {name: archive.extractfile(f"package/{name}") for name in names}
            return {name: member.read() for name, member in members.items() if member}


def _from_cdn(release: str, name: str) -> bytes:
    import requests  # Slow to import. Unlike urllib, it brings its own certificates.

    reply = requests.get(f"{os.environ.get('PLAYAID_CDN', CDN)}/{release}/{name}", timeout=60)
    reply.raise_for_status()
    return reply.content


def _pin(release: str, *names: str) -> None:
    name, _, version = release.rpartition("@")
    hashes = {file: _sha256(content) for file, content in _fetch(release, names).items()}
    pins = json.loads(PINS.read_bytes()) | {name: {"version": version, "files": hashes}}
    PINS.write_bytes(json.dumps(pins, indent=2, sort_keys=True).encode() + b"\n")


if __name__ == "__main__":
    _pin(*sys.argv[1:])
