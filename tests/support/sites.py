"""Small sites, built by the real command line."""

import os
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

REPOSITORY = Path(__file__).parents[2]

CONFIG = """\
site_name: Small
theme: material
plugins:
  - playaid:
      print: false
"""


def write_site(folder, files):
    """Write text (dedented) or bytes by path. mkdocs.yml and a home page come free."""
    for name, content in ({"mkdocs.yml": CONFIG, "docs/index.md": "# Home\n"} | files).items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(dedent(content).encode() if isinstance(content, str) else content)
    return folder


def run(module, *arguments, cwd, env=None):
    return subprocess.run(
        [sys.executable, "-m", module, *map(str, arguments)],
        cwd=cwd,
        env=os.environ | (env or {}),
        capture_output=True,
        encoding="utf-8",
    )


def playaid(*arguments, cwd, env=None):
    return run("playaid", *arguments, cwd=cwd, env=env)


def build_site(folder, destination=None, env=None):
    """Build the site in a folder, and return the folder of the result."""
    destination = destination or folder / "site"
    result = playaid("build", "-d", destination, cwd=folder, env=env)
    assert result.returncode == 0, result.stderr
    return destination
