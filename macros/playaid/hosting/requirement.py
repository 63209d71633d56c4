"""How a site's workflow gets the Playaid that made the site.

The bare name will not do: on a package index it may belong to someone else.
"""

import base64
import hashlib
import json
import zipfile
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path
from urllib.parse import urlsplit

import playaid
import playaid_engine

_TAG = "py3-none-any"
_WHEEL = f"Wheel-Version: 1.0\nGenerator: playaid\nRoot-Is-Purelib: true\nTag: {_TAG}\n"
_NOT_FOR_BUILDING = {"__pycache__", "games"}


def requirement(site: Path) -> str:
    """What to give `pip install`. Without a public address, this puts a wheel in the site."""
    installed = distribution("playaid")
    if address := public_address(installed.read_text("direct_url.json")):
        return f"playaid @ {address}"
    wheel = f".github/playaid-{installed.version}-{_TAG}.whl"
    _pack(installed, site / wheel)
    return f"./{wheel}"


def public_address(direct_url: str | None) -> str:
    """Where pip says that it got Playaid, if a machine without passwords can follow it there."""
    origin = json.loads(direct_url or "{}")
    url = urlsplit(origin.get("url", ""))
    if url.scheme != "https" or url.username or url.query or "." not in url.netloc:
        return ""
    address = url.geturl()
    if source := origin.get("vcs_info"):
        address = f"{source['vcs']}+{address}@{source['commit_id']}"
    return f"{address}#subdirectory={part}" if (part := origin.get("subdirectory")) else address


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
