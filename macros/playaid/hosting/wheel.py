"""Packs the running Playaid, so that a site's workflow builds with the one that made the site.

On a package index the bare name may belong to someone else, and the address that it was installed
from may need a password that pip has not recorded.
"""

import base64
import hashlib
import zipfile
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

import playaid
import playaid_engine

_TAG = "py3-none-any"
_WHEEL = f"Wheel-Version: 1.0\nGenerator: playaid\nRoot-Is-Purelib: true\nTag: {_TAG}\n"
_NOT_FOR_BUILDING = {"__pycache__", "games"}


def add_wheel(site: Path) -> str:
    """Put a wheel in a site, and give the path for `pip install`."""
    installed = distribution("playaid")
    wheel = f".github/playaid-{installed.version}-{_TAG}.whl"
    _pack(installed, site / wheel)
    return f"./{wheel}"


def _pack(installed: Distribution, wheel: Path) -> None:
    info = f"playaid-{installed.version}.dist-info"
    files = dict(_package_files()) | {f"{info}/WHEEL": _WHEEL.encode()}
    for name in ("METADATA", "entry_points.txt", "licenses/LICENSE"):
        files[f"{info}/{name}"] = (installed.read_text(name) or "").encode()
    record = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in files.items()]
    files[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()
    with zipfile.ZipFile(wheel, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)


def _package_files() -> Iterator[tuple[str, bytes]]:
    for package in (playaid, playaid_engine):
        folder = Path(package.__path__[0])
        for file in sorted(folder.rglob("*")):
            name = file.relative_to(folder.parent)
            if file.is_file() and _NOT_FOR_BUILDING.isdisjoint(name.parts):
                yield name.as_posix(), file.read_bytes()


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
