"""The work that only the browser's own version of Python can do: read and compile its library.

Pyodide runs this file under Node, so it imports nothing of Playaid's.
"""

import ast
import importlib.util
import io
import marshal
import zipfile
from collections.abc import Iterable, Iterator, Mapping

Files = Mapping[str, bytes]

# The library imports these only for its own command lines and self-tests, on other systems, or in
# place of C modules that Pyodide has.
_UNREACHABLE = {
    "_pydatetime",
    "_pydecimal",
    "_pyrepl",
    "argparse",
    "asyncio.windows_events",
    "doctest",
    "json.tool",
    "pdb",
    "pydoc",
    "unittest",
}
# Built into the interpreter. They are followed for what they import, but not shipped.
_FROZEN = {
    "_collections_abc",
    "_sitebuiltins",
    "abc",
    "codecs",
    "genericpath",
    "importlib._bootstrap",
    "importlib._bootstrap_external",
    "importlib.machinery",
    "importlib.util",
    "io",
    "ntpath",
    "os",
    "posixpath",
    "site",
    "stat",
}
# Imports made from C, which no source shows.
HIDDEN_IMPORTS = {"datetime": ["_strptime"], "time": ["_strptime"], "decimal": ["numbers"]}
_UNCHECKED_HASH = b"\x01\0\0\0"


def unpack(archive: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(archive)) as files:
        return {name: files.read(name) for name in files.namelist()}


def pack(files: Files) -> bytes:
    """An undated zip, left uncompressed since it packs tighter as a whole."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as packed:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # The same on Windows as elsewhere.
            packed.writestr(entry, files[name])
    return archive.getvalue()


def imports(tree: ast.AST, package: str = "", *, lazy: bool) -> Iterator[str]:
    """What may be modules among the names imported. `lazy` looks inside functions too."""
    for node in ast.iter_child_nodes(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            if package or not node.level:
                base = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
                yield from [base, *(f"{base}.{alias.name}" for alias in node.names)]
        elif not isinstance(node, ast.expr) and _runs(node, lazy):
            yield from imports(node, package, lazy=lazy)


def _runs(node: ast.AST, lazy: bool) -> bool:
    if isinstance(node, ast.If):
        return ast.unparse(node.test) != "__name__ == '__main__'"
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        return lazy and not node.name.startswith("_test")
    return True


def trim(library: Files, started: list[str], used: list[str]) -> dict[str, bytes]:
    """The files needed to import `started`, and to import `used` and call anything in them."""
    paths = module_paths(library)

    def imported_by(module: str, *, lazy: bool) -> list[str]:
        path = paths.get(module)
        package = (path or "").rpartition("/")[0].replace("/", ".")
        found = imports(ast.parse(library[path]), package, lazy=lazy) if path else []
        return [name for name in found if not _UNREACHABLE.intersection(_lineage(name))]

    waiting = list(started)
    for name in used:
        waiting += [name, *HIDDEN_IMPORTS.get(name, [])]
        for module in [name, *(part for part in paths if part.startswith(f"{name}._"))]:
            waiting += imported_by(module, lazy=True)
    kept: set[str] = set()
    while waiting:
        for module in _lineage(waiting.pop()):
            if module in paths and module not in kept:
                kept.add(module)
                waiting += imported_by(module, lazy=False)
    return {paths[module]: library[paths[module]] for module in kept - _FROZEN}


def lean(library: Files, started: list[str], used: list[str]) -> dict[str, bytes]:
    """Pyodide's library, trimmed, and with stand-ins."""
    return trim({**library, **_stand_ins(library, used)}, [*started, "_colours"], used)


def _stand_ins(library: Files, used: list[str]) -> Files:
    """Just what Pyodide's start asks of some slow modules that the engine never uses."""
    files = {
        "pyodide/_package_loader.py": b"SITE_PACKAGES = DSO_DIR = object()\n"
        b"def init_loaded_packages(): pass",
        # A traceback does need its colours, but only once it is printed.
        "_colorize.py": b"def __getattr__(name): return getattr(__import__('_colours'), name)",
        "_colours.py": library["_colorize.py"],
    }
    if not any("asyncio" in _lineage(name) for name in used):
        files["asyncio/__init__.py"] = b""
        files["pyodide/webloop.py"] = b"def _initialize_event_loop(): pass"
    return files


def module_paths(paths: Iterable[str]) -> dict[str, str]:
    return {
        path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): path
        for path in paths
        if path.endswith(".py")
    }


def _lineage(module: str) -> list[str]:
    """Importing `a.b` imports `a` first."""
    parts = module.split(".")
    return [".".join(parts[:end]) for end in range(1, len(parts) + 1)]


def to_bytecode(sources: Files, optimize: int) -> dict[str, bytes]:
    header = importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH + bytes(8)
    return {
        f"{path}c": header
        + marshal.dumps(compile(sources[path], path, "exec", dont_inherit=True, optimize=optimize))
        for path in sorted(sources)
    }
