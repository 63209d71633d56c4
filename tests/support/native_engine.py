"""A stand-in for Pyodide, with which a page's own worker is answered by the engine in this process.

Starting Python is most of the cost of a page. A test's `Server` sends these files in place of
Pyodide's to any browser that has the cookie.
"""

import gzip
import re
import threading
from collections import defaultdict
from unittest.mock import patch

from playaid.runtime.python import python_files
from playaid_engine.api import Api

COOKIE = {"name": "engine", "value": "native", "domain": "127.0.0.1", "path": "/"}

_LOADER = b"""
const address = `/engine/${crypto.randomUUID()}`;

function handle(text) {
  const request = new XMLHttpRequest();
  request.open("POST", address, false);
  request.send(text);
  return request.responseText;
}

export const loadPyodide = async () => ({ runPython: () => handle });
"""

_STAND_INS = {
    "pyodide.js": _LOADER,
    "pyodide.asm.js": b"export default null;",
    "pyodide.asm.wasm": b"\0asm\1\0\0\0",
    **dict.fromkeys(("stdlib.bin", "engine.bin"), gzip.compress(b"", mtime=0)),
}


def stand_in(path, cookies):
    """What to send in place of a file, if anything. An offline copy asks with a query, and so
    gets the real files, whose hashes it checks."""
    hashed = re.search(r"/runtime/([\w.]+)\.\w+(\.\w+)$", path)
    if hashed and "{name}={value}".format(**COOKIE) in cookies:
        return _STAND_INS.get(hashed[1] + hashed[2])
    return None


def built_in(origin):
    """Meanwhile, a build publishes the stand-ins themselves, and they ask the server at `origin`.

    So an offline copy has them too, and is answered after the site's own server has stopped.
    """
    files = _STAND_INS | {"pyodide.js": _LOADER.replace(b"/engine/", f"{origin}/engine/".encode())}
    return patch("playaid.runtime.bundle.python_files", lambda rules: python_files(rules) | files)


class Engines:
    """A new engine for each worker, as in a browser."""

    def __init__(self):
        self._by_address = defaultdict(Api)
        self._one_at_a_time = threading.Lock()

    def answer(self, address, request):
        with self._one_at_a_time:
            return self._by_address[address].handle(request.decode()).encode()
