"""Reads, follows and compiles modules. For the browser's library, only its own Python can do that.

Pyodide runs this file under Node, so it needs nothing but the standard library.
"""

import ast
import importlib.util
import io
import marshal
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping

Files = Mapping[str, bytes]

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


def imports_of(path: str, files: Files, *, lazy: bool) -> Iterator[str]:
    package = path.rpartition("/")[0].replace("/", ".")
    return imports(ast.parse(files[path]), package, lazy=lazy)


def reachable(
    files: Files, roots: Iterable[str], follow: Callable[[str], Iterable[str]]
) -> dict[str, bytes]:
    """The files that importing `roots` may load. `follow` says what the file at a path imports."""
    paths = module_paths(files)
    waiting, reached = list(roots), {}
    while waiting:
        for module in lineage(waiting.pop()):
            if (path := paths.get(module)) and path not in reached:
                reached[path] = files[path]
                waiting += follow(path)
    return reached


def module_paths(paths: Iterable[str]) -> dict[str, str]:
    return {
        path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): path
        for path in paths
        if path.endswith(".py")
    }


def lineage(module: str) -> list[str]:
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
