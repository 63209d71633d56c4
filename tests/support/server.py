"""A static web server on loopback, as plain as GitHub Pages."""

import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

from tests.support.native_engine import Engines, stand_in


class Server(ThreadingHTTPServer):
    """Serves each folder in `mounts` under its path. Tests may change the attributes as they go."""

    request_queue_size = 64

    def __init__(self, mounts):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.mounts = dict(mounts)
        self.requests = []
        self.max_age = 0
        self.engines = Engines()
        self.intercept = lambda path: None
        """May wait, or return an error status to answer with."""
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + next(iter(self.mounts))
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()

    def __exit__(self, *_):
        self.stop()

    def handle_error(self, request, client_address):
        """Browsers hang up on downloads that they no longer want."""


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        path = unquote(urlsplit(self.path).path)
        self.server.requests.append(path)
        # Two builds within one second would look the same by their dates.
        del self.headers["If-Modified-Since"]
        if status := self.server.intercept(path):
            self.send_error(status)
        elif content := stand_in(self.path, self.headers.get("Cookie", "")):
            self.reply(200, self.guess_type(path), content)
        else:
            super().do_GET()

    def do_POST(self):
        request = self.rfile.read(int(self.headers["Content-Length"]))
        self.reply(200, "application/json", self.server.engines.answer(self.path, request))

    def translate_path(self, path):
        path = unquote(urlsplit(path).path)
        for prefix, folder in self.server.mounts.items():
            if path.startswith(prefix):
                return str(Path(folder, path.removeprefix(prefix)))
        return ""

    def send_error(self, code, message=None, explain=None):
        pages = [Path(self.translate_path(f"{prefix}404.html")) for prefix in self.server.mounts]
        body = pages[0].read_bytes() if code == 404 and pages[0].is_file() else b""
        self.reply(code, "text/html", body)

    def reply(self, code, media_type, body):
        self.send_response(code)
        self.send_header("Content-Type", media_type)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def end_headers(self):
        self.send_header("Cache-Control", f"max-age={self.server.max_age}")
        if self.command == "POST":
            self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()

    def log_message(self, *_):
        pass
