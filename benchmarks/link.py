"""A static host behind a slow link: it gzips, and all its replies share one line."""

import gzip
import mimetypes
import threading
import time
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

PACKET = 1460
PACKED_ALREADY = {
    ".bin",
    ".png",
    ".woff2",
    ".zip",
    ".pf_meta",
    ".pf_index",
    ".pf_fragment",
    ".pagefind",
}


class Host(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder: Path, bits_a_second: float = 0, round_trip: float = 0) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.speed, self.round_trip = folder, bits_a_second, round_trip
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.sent: dict[str, int] = {}
        """The bytes of each body, by its path."""
        self._line = threading.Lock()
        self._free_at = 0.0
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def handle_error(self, *_: object) -> None:
        """Browsers hang up on downloads that they no longer want."""

    def carry(self, size: int, since: float) -> float:
        """Wait until the line has carried `size` bytes that were ready at `since`."""
        with self._line:
            done = self._free_at = max(self._free_at, since) + size * 8 / self.speed
        time.sleep(max(done - time.monotonic(), 0))
        return done


@cache
def body(path: Path) -> bytes:
    content = path.read_bytes()
    return content if path.suffix in PACKED_ALREADY else gzip.compress(content, 6)


def compress_beforehand(folder: Path) -> None:
    """So that no visit waits for it."""
    for path in filter(Path.is_file, folder.rglob("*")):
        body(path)


class _Handler(BaseHTTPRequestHandler):
    server: Host
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def setup(self) -> None:
        super().setup()
        time.sleep(self.server.round_trip)  # The connection's handshake.

    def do_GET(self) -> None:
        time.sleep(self.server.round_trip)
        name = urlsplit(self.path).path
        path = self.server.folder / f"{name}{'index.html' * name.endswith('/')}".lstrip("/")
        if not path.is_file():
            return self.send_error(404)
        content = body(path)
        self.server.sent[name] = len(content)
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "")
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "max-age=600")
        if path.suffix not in PACKED_ALREADY:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        return self._send(content)

    def _send(self, content: bytes) -> None:
        if not self.server.speed:
            self.wfile.write(content)
            return
        ready = time.monotonic()
        for start in range(0, len(content), PACKET):
            packet = content[start : start + PACKET]
            ready = self.server.carry(len(packet), ready)
            self.wfile.write(packet)

    def log_message(self, *_: object) -> None:
        pass
