"""Under `serve`, a PDF is typeset when it is asked for, so that no rebuild waits for one."""

import re
from collections.abc import Callable, Iterable
from threading import Lock
from typing import TYPE_CHECKING
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from playaid_engine.errors import Refusal

if TYPE_CHECKING:
    from playaid.print.printer import Printer

_PDF = re.compile(r"(?<=/)print/[^/]+/[^/]+\.pdf$")


def with_pdfs(app: WSGIApplication, latest: "Callable[[], Printer | None]") -> WSGIApplication:
    """`latest` gives the printer of the most recent build."""
    one_at_a_time = Lock()

    def typeset(path: str) -> bytes | None:
        with one_at_a_time:
            job = printer.jobs.get(path) if (printer := latest()) else None
            return job.pdf() if job else None

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        asked = _PDF.search(environ["PATH_INFO"].encode("latin-1").decode(errors="replace"))
        try:
            pdf = typeset(asked[0]) if asked else None
        except Refusal as refusal:
            start_response("500 Not Typeset", [("Content-Type", "text/plain; charset=utf-8")])
            return [str(refusal).encode()]
        if pdf is None:
            return app(environ, start_response)
        start_response("200 OK", [("Content-Type", "application/pdf")])
        return [pdf]

    return serve
