"""Gathers all that goes under `assets/playaid/`, and what each page's head must say of it.

Code is named by its content, so that no cache can pair a page with the code of another release.
"""

import base64
import dataclasses
import hashlib
import json
import posixpath
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from playaid.runtime.cache import digest
from playaid.runtime.modules import lit_modules, needed_at_once, own_modules, script_text, web_text
from playaid.runtime.notices import notices
from playaid.runtime.python import python_files
from playaid.runtime.styles import FAMILIES, style_files
from playaid.runtime.vendor import package
from playaid.site import ASSETS, Site

_MEDIA_TYPES = {".js": "text/javascript", ".wasm": "application/wasm"}


@dataclass
class Bundle:
    files: dict[str, bytes] = field(default_factory=dict)
    """By their paths under `ASSETS`."""
    release: str = ""
    """Changes whenever the code, the words or a game does."""
    imports: dict[str, str] = field(default_factory=dict)
    """The path of each module, by its bare name."""
    preloads: dict[str, list[str]] = field(default_factory=dict)
    """For each module that a page starts, the paths of all that it needs."""
    scripts: list[str] = field(default_factory=list)
    """Classic scripts, which the head loads in this order."""
    navigation: str = ""
    """The classic script that must run just before Material's."""
    installable: bool = False

    @property
    def stylesheet(self) -> str:
        return f"playaid.css?v={digest(self.files.get('playaid.css', b''))}"

    def add_hashed(self, path: str, content: bytes) -> str:
        stem, suffix = posixpath.splitext(path)
        hashed = f"{stem}.{digest(content)[:10]}{suffix}"
        self.files[hashed] = content
        return hashed

    def write(self, site_dir: Path) -> None:
        for name, content in self.files.items():
            path = site_dir / ASSETS / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)


def served_bundle(
    site: Site, strings: Mapping[str, str], pages: list[str], *, preview: bool
) -> Bundle:
    """For a web server. `pages` are addresses from the site's root."""
    bundle = _common()
    bundle.files["pages.json"] = _json(pages).encode()
    bundle.files["licences.txt"] = notices("lit-html", *FAMILIES).encode()
    games = _games(site)
    bundle.files |= {path: text.encode() for path, text in (site.data | games).items()}
    runtime = {
        name: {"url": bundle.add_hashed(f"runtime/{name}", content), "size": len(content)}
        for name, content in python_files(site.rules.values()).items()
    }
    modules = _modules(
        strings=strings,
        runtime=runtime,
        integrity={path: _integrity(text) for path, text in games.items()},
        delivery="preview" if preview else "web",
    )
    for name, source in modules.items():
        path = f"js/{name.removeprefix('playaid/').removesuffix('.js')}.js"
        bundle.imports[name] = bundle.add_hashed(path, source.encode())
    for entry in ("playaid/main.js", "playaid/engine.js"):
        bundle.preloads[entry] = [bundle.imports[name] for name in needed_at_once(modules, entry)]
    bundle.release = digest(*bundle.imports.values())
    bundle.installable = not preview
    return bundle


def folder_bundle(site: Site, strings: Mapping[str, str]) -> Bundle:
    """For `file://`, where a page may load classic scripts and `data:` URLs but nothing else."""
    bundle = _common()
    bundle.scripts = ["modules.js", "iframe-worker.js"]
    runtime = {
        name: {"url": _data_url(name, content), "size": len(content)}
        for name, content in python_files(site.rules.values()).items()
    }
    for path, text in (site.data | _games(site) | {"runtime.json": _json(runtime)}).items():
        bundle.files[f"{path}.js"] = f"document.currentScript.json = {_json(text)};".encode()
    modules = _modules(strings=strings, runtime=None, integrity={}, delivery="folder")
    imports = {name: _data_url("module.js", source.encode()) for name, source in modules.items()}
    bundle.files |= {
        "modules.js": f"const IMPORTS = {_json(imports)};\n{web_text('folder.js')}".encode(),
        "iframe-worker.js": script_text(package("iframe-worker").read()["shim/index.js"]).encode(),
        "licences.txt": notices("lit-html", *FAMILIES, "iframe-worker").encode(),
    }
    return bundle


def _common() -> Bundle:
    bundle = Bundle(style_files())
    bundle.navigation = bundle.add_hashed("js/navigation.js", web_text("navigation.js").encode())
    return bundle


def _modules(**facts: object) -> dict[str, str]:
    """All modules, among them the one that `web/build.d.ts` describes."""
    build = "".join(f"export const {name} = {_json(value)};\n" for name, value in facts.items())
    return own_modules() | lit_modules() | {"playaid/build.js": build}


def _games(site: Site) -> dict[str, str]:
    return {
        f"games/{key}.json": _json(
            {"game": dataclasses.asdict(game), "rules": site.rules.get(key, "")}
        )
        for key, game in site.games.items()
    }


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _integrity(text: str) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}"


def _data_url(name: str, content: bytes) -> str:
    media_type = _MEDIA_TYPES.get(posixpath.splitext(name)[1], "application/octet-stream")
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"
