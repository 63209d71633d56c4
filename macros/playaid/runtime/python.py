"""Python for the browser: Pyodide, as much of its library as the site uses, and the engine.

Most of a stock Pyodide's start goes on compiling its library, so both are shipped as bytecode.
"""

import ast
import codecs
import gzip
import io
import subprocess
import sys
import zipfile
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

import playaid_engine
from playaid.runtime.bare_source import bare
from playaid.runtime.cache import cached, digest, intact
from playaid.runtime.compilers import Compilation, Compiler, compilers
from playaid.runtime.modules import script_text, standalone
from playaid.runtime.pyodide_internals import HIDDEN_IMPORTS
from playaid.runtime.python314 import imports, imports_of, module_paths, pack, reachable, unpack
from playaid.runtime.vendor import package

_ENTRANCES = ("playaid_engine.api", "playaid_engine.systems")
_METHOD = ["python.py", "bare_source.py", "pyodide_internals.py", "python314.py", "compilers.py"]
_METHOD += ["under-node.mjs"]
_STOCK = "Without Python 3.14 or Node.js, the site gets Python's whole library and starts slower."


def python_files(rules: Collection[str]) -> dict[str, bytes]:
    """All that the worker loads, given the source of each game's rules.py."""
    pyodide = package("pyodide").read()
    library, engine = _library_and_engine(pyodide["python_stdlib.zip"], rules)
    return {
        "worker.js": standalone("worker/worker.js").encode(),
        "pyodide.js": script_text(pyodide["pyodide.mjs"]).encode(),
        "pyodide.asm.js": pyodide["pyodide.asm.mjs"],
        "pyodide.asm.wasm": pyodide["pyodide.asm.wasm"],
        "stdlib.bin": library,
        "engine.bin": engine,
    }


def _library_and_engine(stock: bytes, rules: Collection[str]) -> tuple[bytes, bytes]:
    archive = engine_archive()
    used = _modules_used(stock, [*unpack(archive).values(), *rules])
    for compiler in compilers():
        try:
            return _compiled(compiler, stock, used, archive)
        except subprocess.CalledProcessError as error:  # Such as a Node too old for Pyodide.
            last_words = error.stderr.decode(errors="replace").strip()[-200:]
            print(f"{compiler.name} could not compile it: {last_words}", file=sys.stderr)
    print(_STOCK, file=sys.stderr)
    return _gzipped(_entry(), pack(unpack(stock))), _gzipped(_entry(archive), archive)


def engine_archive() -> bytes:
    """The engine without what only the build runs: all that a page or a system imports."""
    engine = engine_sources()

    def select() -> bytes:
        roots = [module for module in module_paths(engine) if module.startswith(_ENTRANCES)]
        used = reachable(engine, roots, lambda path: imports_of(path, engine, lazy=True))
        return pack({path: bare(source) for path, source in used.items()})

    return cached(_entry("engine", *engine, *engine.values()), select)


def _modules_used(stock: bytes, sources: list[bytes | str]) -> list[str]:
    def find() -> bytes:
        # Names such as `typing.Any` are left out, or each new one would compile the library afresh.
        known = module_paths(zipfile.ZipFile(io.BytesIO(stock)).namelist()).keys() | HIDDEN_IMPORTS
        return " ".join(sorted(known & names_imported(sources))).encode()

    return cached(_entry("imports", *sources), find).decode().split()


def _compiled(
    compiler: Compiler, stock: bytes, used: list[str], engine: bytes
) -> tuple[bytes, bytes]:
    library, ours = _entry(compiler.name, *used), _entry(compiler.name, engine)
    jobs = {library: Compilation(stock, used), ours: Compilation(engine)}
    found = {name: content for name in jobs if (content := intact(name))}
    if missing := {name: job for name, job in jobs.items() if name not in found}:
        print("Compiling Python for the browser. Later builds will not need to.", file=sys.stderr)
        found |= {name: _gzipped(name, it) for name, it in compiler.compile(missing).items()}
    return found[library], found[ours]


def _entry(*inputs: bytes | str) -> str:
    """A name in the cache, which changes also with Pyodide and with the code that fills it."""
    method = (Path(__file__).with_name(name).read_bytes() for name in _METHOD)
    return f"python/{digest(str(package('pyodide')), *method, *inputs)}"


def _gzipped(name: str, archive: bytes) -> bytes:
    """Hosts do not compress zips, so the worker inflates these itself."""
    return cached(name, lambda: gzip.compress(archive, mtime=0))


def engine_sources() -> dict[str, bytes]:
    root = Path(playaid_engine.__file__).parent
    return {
        path.relative_to(root.parent).as_posix(): path.read_bytes()
        for path in sorted(root.rglob("*.py"))
    }


def names_imported(sources: Iterable[bytes | str]) -> set[str]:
    """What some sources import, at the top or in a function."""
    names: set[str] = set()
    for source in sources:
        with suppress(SyntaxError, ValueError):  # The loader reports a rules.py that is not Python.
            tree = ast.parse(source)
            names.update(imports(tree, lazy=True), _codecs(tree))
    return names


def _codecs(tree: ast.AST) -> Iterator[str]:
    """`text.encode("cp1252")` is an import too."""
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Attribute(attr="encode" | "decode"), [ast.Constant(str(name)), *_]):
                with suppress(LookupError):
                    yield codecs.getincrementalencoder(name).__module__
