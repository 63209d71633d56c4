"""Makes a built site an installable web app that can be kept offline. See `web/offline-copy.js`."""

import hashlib
import json
from pathlib import Path

from playaid.hosting.contents import readers_files
from playaid.runtime.cache import digest
from playaid.runtime.modules import web_text
from playaid.site import ASSETS


def write_app(site_dir: Path, release: str, name: str, description: str | None) -> None:
    """Call this last: it lists every file of the site."""
    manifest = site_dir / "app.webmanifest"
    if not manifest.exists():  # A site may bring its own.
        _write_json(manifest, _manifest(name, description))
    own = {"service-worker.js", f"{ASSETS}/files.json", f"{ASSETS}/release.json"}
    files = {
        name: (hashlib.sha256(path.read_bytes()).hexdigest()[:20], path.stat().st_size)
        for name, path in readers_files(site_dir).items()
        if name not in own
    }
    version = digest(json.dumps(files))
    (site_dir / "service-worker.js").write_bytes(web_text("service-worker.js").encode())
    _write_json(
        site_dir / ASSETS / "files.json", {"release": release, "version": version, "files": files}
    )
    total = sum(size for _, size in files.values())
    write_release(site_dir, release, copy={"version": version, "size": total})


def write_release(site_dir: Path, release: str, copy: dict[str, object] | None) -> None:
    """The few bytes by which an open page learns that it is out of date."""
    _write_json(site_dir / ASSETS / "release.json", {"release": release, "copy": copy})


def _manifest(name: str, description: str | None) -> dict[str, object]:
    return {
        "name": name,
        "description": description or name,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#fdf8ee",
        "icons": [
            {"src": f"{ASSETS}/icon-{side}.png", "sizes": f"{side}x{side}", "purpose": purpose}
            for side in (192, 512)
            for purpose in ("any", "maskable")
        ],
    }


def _write_json(path: Path, value: object) -> None:
    path.write_bytes(json.dumps(value, separators=(",", ":")).encode())
