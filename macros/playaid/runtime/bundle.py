"""Gathers all that goes under `assets/playaid/`, and what each page's head must say of it.

Code is named by its content, so that no cache can pair a page with the code of another release.
"""

import base64
import hashlib
import posixpath
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from playaid.memo import remembered
from playaid.runtime.cache import digest
from playaid.runtime.games import game_files
from playaid.runtime.joined_modules import joined
from playaid.runtime.licences import licences
from playaid.runtime.modules import (
    LIBRARIES,
    MATERIAL,
    library_modules,
    needed_at_once,
    own_modules,
    shortened,
    web_text,
)
from playaid.runtime.python import python_files
from playaid.runtime.relays import live_facts
from playaid.runtime.strings import Strings
from playaid.runtime.styles import FAMILIES, style_files
from playaid.search.files import INDEX
from playaid.site import ASSETS, Site, as_json
from playaid_engine.words import Translation, message_key

_JOINED = (
    "playaid/build.js",
    "playaid/play/head-start.js",
    "playaid/main.js",
    "playaid/ui/receive.js",
    "playaid/ui/share.js",
    "playaid/navigation/header-buttons.js",
    "playaid/navigation/later.js",
    "playaid/offline/control.js",
    "playaid/play/page.js",
    "playaid/play/seldom.js",
    "playaid/search/results.js",
)
"""Each is one file with all that it imports, less what those before it have."""
_GUEST = ("playaid/live/guest.js", "playaid/live/player-side.js")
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
    for_guests: list[str] = field(default_factory=list)
    """The paths of the further modules that an invitation to a live table needs."""
    scripts: list[str] = field(default_factory=list)
    """Classic scripts, which the head loads in this order."""
    material: str = ""
    """The classic script that must run just before Material's."""
    installable: bool = False

    @cached_property
    def stylesheet(self) -> str:
        return f"playaid.css?v={digest(self.files.get('playaid.css', b''))}"

    def add_hashed(self, path: str, content: bytes) -> str:
        stem, suffix = posixpath.splitext(path)
        hashed = f"{stem}.{digest(content)[:10]}{suffix}"
        self.files[hashed] = content
        return hashed

    def add_data(self, site: Site, data: dict[str, str]) -> None:
        self.files |= {_own(site, path): text.encode() for path, text in data.items()}

    def write(self, site_dir: Path) -> None:
        assets = site_dir / ASSETS
        for folder in set(map(posixpath.dirname, self.files)):
            (assets / folder).mkdir(parents=True, exist_ok=True)
        for name, content in self.files.items():
            (assets / name).write_bytes(content)


def served_bundle(
    site: Site, strings: dict[str, Strings], pages: list[str], *, preview: bool, searchable: bool
) -> Bundle:
    """For a web server. `pages` are addresses from the site's root."""
    bundle = _common(site)
    bundle.files["pages.json"] = as_json(pages).encode()
    bundle.files["licences.txt"] = licences(*LIBRARIES, *FAMILIES).encode()
    games, words = _games(site), _words(site, strings)
    bundle.add_data(site, site.data | games)
    runtime = {
        name: {"url": bundle.add_hashed(f"runtime/{name}", content), "size": len(content)}
        for name, content in python_files(site.rules.values()).items()
    }
    modules = _modules(
        **words,
        searchable=searchable,
        live=live_facts(site.relays),
        runtime=runtime,
        examples=list(_examples(site)),
        integrity={path: _integrity(text) for path, text in (games | _examples(site)).items()},
        delivery="preview" if preview else "web",
    )
    code = remembered(lambda: _code_bundle(modules), modules)
    bundle.files |= code.files
    bundle.imports, bundle.preloads, bundle.for_guests = (
        code.imports,
        code.preloads,
        code.for_guests,
    )
    bundle.release = digest(*bundle.imports.values())
    bundle.installable = not preview
    return bundle


def _code_bundle(modules: dict[str, str]) -> Bundle:
    bundle = Bundle()
    for entry in (*_JOINED, *modules):
        wanted = needed_at_once(modules, entry) if entry in _JOINED else [entry]
        if new := {name: modules[name] for name in wanted if name not in bundle.imports}:
            path = f"js/{entry.removeprefix('playaid/').removesuffix('.js')}.js"
            source = joined(new) if len(new) > 1 else modules[entry]
            bundle.imports |= dict.fromkeys(new, bundle.add_hashed(path, source.encode()))

    def files(*entries: str) -> list[str]:
        names = (name for entry in entries for name in needed_at_once(modules, entry))
        return list(dict.fromkeys(bundle.imports[name] for name in names))

    bundle.preloads = {entry: files(entry) for entry in _JOINED}
    for_all = bundle.preloads["playaid/play/page.js"]
    bundle.for_guests = [it for it in files(*_GUEST) if it not in for_all]
    return bundle


def folder_bundle(site: Site, strings: dict[str, Strings]) -> Bundle:
    """For `file://`, where a page may load classic scripts and `data:` URLs but nothing else."""
    bundle = _common(site)
    bundle.scripts = [_own(site, "modules.js")]
    words = _words(site, strings)
    runtime = {
        name: {"url": _data_url(name, content), "size": len(content)}
        for name, content in python_files(site.rules.values()).items()
    }
    for path, text in (site.data | _games(site) | {"runtime.json": as_json(runtime)}).items():
        bundle.files[_own(site, f"{path}.js")] = (
            f"document.currentScript.json = {as_json(text)};".encode()
        )
    modules = _modules(
        **words,
        searchable=INDEX in site.data,
        live=live_facts([]),
        runtime=None,
        examples=list(_examples(site)),
        integrity={},
        delivery="folder",
    )
    imports = {name: _data_url("module.js", source.encode()) for name, source in modules.items()}
    start = web_text("loading/from-folder.js")
    bundle.files |= {
        bundle.scripts[0]: f"const IMPORTS = {as_json(imports)};\n{start}".encode(),
        "licences.txt": licences(*LIBRARIES, *FAMILIES).encode(),
    }
    bundle.release = digest(*bundle.files.values())
    return bundle


def _common(site: Site) -> Bundle:
    pictures = {picture.path: picture.content for picture in site.pictures.values()}
    bundle = Bundle(style_files() | pictures)
    bundle.material = bundle.add_hashed("js/material.js", shortened(web_text(MATERIAL)).encode())
    return bundle


def _own(site: Site, path: str) -> str:
    """Editions share their code, but not their data."""
    return posixpath.join(site.edition, path)


def _modules(**facts: object) -> dict[str, str]:
    """All modules, among them the one that `web/build.d.ts` describes."""
    build = "".join(f"export const {name} = {as_json(value)};\n" for name, value in facts.items())
    return own_modules() | library_modules() | {"playaid/build.js": build}


def _words(site: Site, strings: dict[str, Strings]) -> dict[str, object]:
    words = {
        language: _in_language(site, strings[language], translation)
        for language, translation in site.translations.items()
    }
    return {"words": words, "edition": _own(site, "")}


def _in_language(
    site: Site, strings: Strings, translation: Translation | None
) -> dict[str, object]:
    """The widgets' words come with the code. The engine's are published, to be sent to it."""
    if translation is None:
        return {"strings": strings, "plurals": None, "translation": None}
    widgets = tuple(message_key("", key) for key in strings)
    others = {key: it for key, it in translation["messages"].items() if not key.startswith(widgets)}
    published = site.publish({**translation, "messages": others})
    return {"strings": strings, "plurals": translation["plurals"], "translation": published}


def _games(site: Site) -> dict[str, str]:
    return {
        path: as_json(content)
        for key, game in site.games.items()
        for path, content in game_files(game, site.rules.get(key, "")).items()
    }


def _examples(site: Site) -> dict[str, str]:
    """The examples of play that pages have published."""
    return {path: site.data[path] for path in sorted(site.data) if "/examples/" in path}


def _integrity(text: str) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}"


def _data_url(name: str, content: bytes) -> str:
    media_type = _MEDIA_TYPES.get(posixpath.splitext(name)[1], "application/octet-stream")
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"
