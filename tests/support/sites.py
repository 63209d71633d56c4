"""Small sites, built by the real command line."""

import os
import socket
import subprocess
import sys
import time
from contextlib import chdir, contextmanager, suppress
from pathlib import Path
from textwrap import dedent
from urllib.request import urlopen

from click.testing import CliRunner
from mkdocs.config.defaults import MkDocsConfig

from playaid.cli import main

REPOSITORY = Path(__file__).parents[2]

CONFIG = """\
site_name: Small
theme: material
plugins:
  - playaid:
      print: false
"""
WITH_ADDRESS = {"mkdocs.yml": f"{CONFIG}site_url: https://example.com/my-game/\n"}


def write_site(folder, files):
    """Write text (dedented) or bytes by path. mkdocs.yml and a home page come free."""
    for name, content in ({"mkdocs.yml": CONFIG, "docs/index.md": "# Home\n"} | files).items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(dedent(content).encode() if isinstance(content, str) else content)
    return folder


def run(module, *arguments, cwd, env=None):
    """`python -m module`, in a process of its own."""
    return subprocess.run(
        [sys.executable, "-m", module, *map(str, arguments)],
        cwd=cwd,
        env=os.environ | (env or {}),
        capture_output=True,
        encoding="utf-8",
    )


def playaid(*arguments, cwd, env=None):
    """The command line: in this process, unless it needs an environment of its own."""
    if env:
        return run("playaid", *arguments, cwd=cwd, env=env)
    with chdir(cwd):
        result = invoke(*arguments)
    return subprocess.CompletedProcess(arguments, result.exit_code, result.stdout, result.stderr)


def invoke(*arguments):
    """The command line in this process and folder. What would be a traceback is raised."""
    MkDocsConfig.plugins.plugin_cache.clear()  # Or one site's plugins would build the next.
    words = [str(word) for word in arguments]
    return CliRunner().invoke(main, words, prog_name="playaid", catch_exceptions=False)


def build_site(folder, destination=None, env=None):
    """Build the site in a folder, and return the folder of the result."""
    destination = destination or folder / "site"
    result = playaid("build", "-d", destination, cwd=folder, env=env)
    assert result.returncode == 0, result.stderr
    return destination


@contextmanager
def preview(folder, port=0):
    """Run `playaid serve` in a folder, and give its URL once it answers."""
    if not port:
        with socket.create_server(("127.0.0.1", 0)) as unused:
            port = unused.getsockname()[1]
    url = f"http://127.0.0.1:{port}/"
    command = [sys.executable, "-m", "playaid", "serve", "-a", f"127.0.0.1:{port}"]
    with subprocess.Popen(command, cwd=folder) as server:
        try:
            wait_for_text(url, "</html>")
            yield url
        finally:
            server.terminate()


def wait_for_text(url, text):
    for _ in range(1200):
        with suppress(OSError), urlopen(url) as reply:
            if text in reply.read().decode():
                return
        time.sleep(0.1)
    raise AssertionError(f"{url} never showed {text!r}")
