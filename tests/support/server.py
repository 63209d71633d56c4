"""A static web server on loopback, as plain as GitHub Pages."""

import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit


class Server(ThreadingHTTPServer):
    """Serves each folder in `mounts` under its path. Tests may change the attributes as they go."""

    request_queue_size = 64

    def __init__(self, mounts):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.mounts = dict(mounts)
        self.requests = []
        self.max_age = 0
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
        else:
            super().do_GET()

    def translate_path(self, path):
        path = unquote(urlsplit(path).path)
        for prefix, folder in self.server.mounts.items():
            if path.startswith(prefix):
                return str(Path(folder, path.removeprefix(prefix)))
        return ""

    def send_error(self, code, message=None, explain=None):
        pages = [Path(self.translate_path(f"{prefix}404.html")) for prefix in self.server.mounts]
        body = pages[0].read_bytes() if code == 404 and pages[0].is_file() else b""
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def end_headers(self):
        self.send_header("Cache-Control", f"max-age={self.server.max_age}")
        super().end_headers()

    def log_message(self, *_):
        pass
