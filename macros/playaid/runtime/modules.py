"""The JavaScript modules of a site, by the bare names under which they import each other."""

import posixpath
import re
from collections.abc import Mapping
from pathlib import Path

from playaid.runtime.vendor import package

WEB = Path(__file__).parent.parent / "web"
_ONE_FILE = {"mqtt": "dist/mqtt.esm.js", "uqr": "dist/index.mjs"}
LIBRARIES = ("lit-html", *_ONE_FILE)
MATERIAL = "navigation/material.js"
# These run outside the page's module graph, where the import map does not apply.
_STANDALONE = {"worker/worker.js", "worker/pyodide-internals.js", "offline/service-worker.js"}
_STANDALONE |= {MATERIAL, "loading/from-folder.js"}

_STATIC_IMPORT = re.compile(
    r"""(?:^|;)(?:import|export)\s*(?:[\w\s{},*$]+?from\s*)?"(.+?)\"""", re.M
)
_OWN_IMPORT = re.compile(r'^import .* from "playaid/(.+)";$', re.M)
_RELATIVE_IMPORT = re.compile(r'(?<=from")\.[^"]+')
_COMMENT = re.compile(r"/\*\*? .*?\*/|/\*\*\n.*?\*/|^ *//[^\n]*", re.M | re.S)
_INDENT = re.compile(r"\n\s+")
_SOURCE_MAP = re.compile(r"^//# sourceMappingURL=.*", re.M)


def web_text(name: str) -> str:
    return (WEB / name).read_text(encoding="utf-8")


def standalone(name: str) -> str:
    """A worker has no import map, so what it imports is written into it."""
    return _OWN_IMPORT.sub(lambda match: web_text(match[1]), web_text(name))


def own_modules() -> dict[str, str]:
    names = sorted(path.relative_to(WEB).as_posix() for path in WEB.rglob("*.js"))
    return {f"playaid/{it}": shortened(web_text(it)) for it in names if it not in _STANDALONE}


def shortened(source: str) -> str:
    """Our own script or style sheet without its comments and indents, which slow a first visit."""
    return _INDENT.sub("\n", _COMMENT.sub("", source)).lstrip()


def library_modules() -> dict[str, str]:
    whole = {name: script_text(package(name).read()[path]) for name, path in _ONE_FILE.items()}
    return whole | {
        _lit_name(path): _with_bare_imports(path, script_text(content))
        for path, content in package("lit-html").read().items()
        if path.endswith(".js")
    }


def script_text(content: bytes) -> str:
    """A vendored script, less the pointer to a source map that is not published."""
    return _SOURCE_MAP.sub("", content.decode())


def needed_at_once(modules: Mapping[str, str], entry: str) -> list[str]:
    """A module and all that it imports statically, for the page to fetch side by side."""
    needed = [entry]
    for name in needed:
        imports = dict.fromkeys(_STATIC_IMPORT.findall(modules[name]))
        needed += [other for other in imports if other in modules and other not in needed]
    return needed


def _lit_name(path: str) -> str:
    return "lit-html" if path == "lit-html.js" else f"lit-html/{path}"


def _with_bare_imports(path: str, source: str) -> str:
    """Relative imports would miss the hashed file names, and fail in a `data:` URL."""
    folder = posixpath.dirname(path)
    return _RELATIVE_IMPORT.sub(
        lambda match: _lit_name(posixpath.normpath(posixpath.join(folder, match[0]))), source
    )
