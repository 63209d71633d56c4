"""Python for the browser: Pyodide, its standard library and the engine."""

import gzip
import io
import zipfile
from collections.abc import Iterable
from pathlib import Path

import playaid_engine
from playaid.runtime.modules import script_text, web_text
from playaid.runtime.vendor import package


def python_files(rules: Iterable[str]) -> dict[str, bytes]:
    pyodide = package("pyodide").read()
    root = Path(playaid_engine.__file__).parent
    engine = io.BytesIO()
    with zipfile.ZipFile(engine, "w") as archive:
        for path in sorted(root.rglob("*.py")):
            name = path.relative_to(root.parent).as_posix()
            archive.writestr(zipfile.ZipInfo(name), path.read_bytes())
    return {
        "worker.js": web_text("worker.js").encode(),
        "pyodide.js": script_text(pyodide["pyodide.mjs"]).encode(),
        "pyodide.asm.js": pyodide["pyodide.asm.mjs"],
        "pyodide.asm.wasm": pyodide["pyodide.asm.wasm"],
        "stdlib.bin": gzip.compress(pyodide["python_stdlib.zip"], 1, mtime=0),
        "engine.bin": gzip.compress(engine.getvalue(), mtime=0),
    }
