"""Another commit's files, and a site built with its code."""

import os
import subprocess
import sys
import tarfile
from io import BytesIO
from pathlib import Path

from benchmarks.link import compress_beforehand
from tests.support.sites import REPOSITORY


def tree(commit: str, scratch: Path) -> Path:
    archive = subprocess.check_output(["git", "archive", commit], cwd=REPOSITORY)
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(scratch / "source", filter="data")
    return scratch / "source"


def built_by(source: Path, folder: Path) -> Path:
    code = os.pathsep.join(str(source / part) for part in ("engine", "macros"))
    command = [sys.executable, "-m", "mkdocs", "build", "--quiet"]
    subprocess.run(command, cwd=folder, env=os.environ | {"PYTHONPATH": code}, check=True)
    compress_beforehand(folder / "site")
    return folder / "site"
