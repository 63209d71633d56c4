"""A site as a zip that works once unpacked, with no server."""

import re
import zipfile
from pathlib import Path

from playaid.hosting.contents import SEARCH_INDEX, readers_files


def script_search_index(site_dir: Path) -> None:
    """From `file://`, Material looks for its index in a script."""
    index = site_dir / SEARCH_INDEX
    if index.is_file():
        index.with_suffix(".js").write_bytes(b"var __index = " + index.read_bytes())


def zip_site(site_dir: Path, site_name: str, destination: Path) -> Path:
    stem = "-".join(re.findall(r"\w+", site_name.lower())) or "site"
    path = destination / f"{stem}-offline.zip"
    with zipfile.ZipFile(path, "w") as archive:
        for name, file in readers_files(site_dir).items():
            # The 404 page needs a server, and the index has its script.
            if name not in ("404.html", SEARCH_INDEX):
                entry = zipfile.ZipInfo(name)  # Undated, so that the bytes repeat.
                entry.external_attr = 0o100644 << 16
                archive.writestr(entry, file.read_bytes(), zipfile.ZIP_DEFLATED)
    return path
