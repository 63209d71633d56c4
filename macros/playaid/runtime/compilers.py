"""The two ways to get bytecode for Pyodide, which must come from its own version of Python."""

import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from playaid.runtime.python314 import lean, pack, unpack
from playaid.runtime.vendor import package

_WITHOUT_DOCSTRINGS = 2
# Given a date, Python stamps bytecode with a hash in place of the time. Zips begin in 1980.
_ANY_DATE = "1000000000"


class PyodideBuild:
    name = "pyodide-build"

    def library(self, archive: bytes, started: list[str], used: list[str]) -> bytes:
        return self.compile(pack(lean(unpack(archive), started, used)), _WITHOUT_DOCSTRINGS)

    def compile(self, archive: bytes, optimize: int = 0) -> bytes:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "modules.zip")
            path.write_bytes(archive)
            subprocess.run(
                [sys.executable, "-m", "pyodide_cli", "py-compile", "--silent", path],
                env=os.environ
                | {
                    "SOURCE_DATE_EPOCH": _ANY_DATE,
                    "PYTHONHASHSEED": "0",
                    "PYTHONOPTIMIZE": str(optimize),
                },
                check=True,
                capture_output=True,
            )
            return pack(unpack(path.read_bytes()))


@dataclass
class UnderNode:
    node: str
    name = "node"

    def library(self, archive: bytes, started: list[str], used: list[str]) -> bytes:
        trimmed = f"lean(files, {started!r}, {used!r})"
        return self._evaluate(f"to_bytecode({trimmed}, {_WITHOUT_DOCSTRINGS})", archive)

    def compile(self, archive: bytes) -> bytes:
        return self._evaluate("to_bytecode(files, 0)", archive)

    def _evaluate(self, expression: str, archive: bytes) -> bytes:
        script = Path(__file__).with_name("under-node.mjs")
        command = [self.node, str(script), str(package("pyodide").folder()), expression]
        return subprocess.run(command, input=archive, check=True, capture_output=True).stdout


Compiler = PyodideBuild | UnderNode


def compilers() -> list[Compiler]:
    """Those on this machine, best first. $PLAYAID_BYTECODE names the only one to use."""
    found: list[Compiler] = []
    if sys.version_info[:2] == (3, 14) and find_spec("pyodide_build"):
        found.append(PyodideBuild())
    found += [UnderNode(node) for node in (shutil.which("node"), _playwrights_node()) if node]
    wanted = os.environ.get("PLAYAID_BYTECODE")
    return [compiler for compiler in found if not wanted or compiler.name == wanted]


def _playwrights_node() -> str | None:
    spec = find_spec("playwright")
    if spec is None or spec.origin is None:
        return None
    return shutil.which("node", path=Path(spec.origin).with_name("driver"))
