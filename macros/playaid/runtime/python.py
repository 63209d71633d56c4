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
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

import playaid_engine
from playaid.runtime.cache import cached, digest
from playaid.runtime.compilers import Compiler, compilers
from playaid.runtime.modules import script_text, web_text
from playaid.runtime.python314 import HIDDEN_IMPORTS, imports, module_paths, pack, unpack
from playaid.runtime.vendor import package

# Imported from C or JavaScript: by Pyodide as it starts, and by Python for very big integers.
_STARTED = [
    "_pylong",
    "_pyodide._future_helper",
    "_pyodide.docstring",
    "_pyodide.jsbind",
    "asyncio",
    "encodings.ascii",
    "encodings.cp437",
    "encodings.latin_1",
    "encodings.utf_8",
    "pyodide._package_loader",
    "pyodide.code",
    "pyodide.ffi",
    "traceback",
]
_METHOD = ["python.py", "python314.py", "compilers.py", "under-node.mjs"]
_STOCK = "Without Python 3.14 or Node.js, the site gets Python's whole library and starts slower."


def python_files(rules: Iterable[str]) -> dict[str, bytes]:
    """All that the worker loads, given the source of each game's rules.py."""
    pyodide = package("pyodide").read()
    library, engine = _library_and_engine(pyodide["python_stdlib.zip"], rules)
    return {
        "worker.js": web_text("worker.js").encode(),
        "pyodide.js": script_text(pyodide["pyodide.mjs"]).encode(),
        "pyodide.asm.js": pyodide["pyodide.asm.mjs"],
        "pyodide.asm.wasm": pyodide["pyodide.asm.wasm"],
        "stdlib.bin": library,
        "engine.bin": engine,
    }


def _library_and_engine(stock: bytes, rules: Iterable[str]) -> tuple[bytes, bytes]:
    engine = engine_sources()
    archive = pack(engine)
    used = _modules_used(stock, [*engine.values(), *rules])
    for compiler in compilers():
        try:
            return _compiled(compiler, stock, used, archive)
        except subprocess.CalledProcessError as error:  # Such as a Node too old for Pyodide.
            last_words = error.stderr.decode(errors="replace").strip()[-200:]
            print(f"{compiler.name} could not compile it: {last_words}", file=sys.stderr)
    print(_STOCK, file=sys.stderr)
    return _gzipped(lambda: pack(unpack(stock))), _gzipped(lambda: archive, archive)


def _modules_used(stock: bytes, sources: list[bytes | str]) -> list[str]:
    def find() -> bytes:
        # Names such as `typing.Any` are left out, or each new one would compile the library afresh.
        known = module_paths(zipfile.ZipFile(io.BytesIO(stock)).namelist()).keys() | HIDDEN_IMPORTS
        return " ".join(sorted(known & names_imported(sources))).encode()

    return cached(_entry("imports", *sources), find).decode().split()


def _compiled(
    compiler: Compiler, stock: bytes, used: list[str], engine: bytes
) -> tuple[bytes, bytes]:
    def library() -> bytes:
        print("Compiling Python for the browser. Later builds will not need to.", file=sys.stderr)
        return compiler.library(stock, _STARTED, used)

    return (
        _gzipped(library, compiler.name, *used),
        _gzipped(lambda: compiler.compile(engine), compiler.name, engine),
    )


def _entry(*inputs: bytes | str) -> str:
    """A name in the cache, which changes also with Pyodide and with the code that fills it."""
    method = (Path(__file__).with_name(name).read_bytes() for name in _METHOD)
    return f"python/{digest(str(package('pyodide')), *method, *inputs)}"


def _gzipped(make: Callable[[], bytes], *inputs: bytes | str) -> bytes:
    """Hosts do not compress zips, so the worker inflates these itself."""
    return cached(_entry(*inputs), lambda: gzip.compress(make(), mtime=0))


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
