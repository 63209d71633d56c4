"""The pictures of a book that is one file: those in its text, and those beside it."""

import posixpath
import re
from base64 import b64decode
from contextlib import suppress
from html import unescape
from pathlib import Path
from urllib.parse import unquote

from playaid.commands.new_from_book.original import Original, is_file_in, is_hidden

_EMBEDDED = re.compile(
    r"""(?<=[(<"' ])data:image/(?P<kind>png|jpe?g|gif|webp);base64,(?P<data>[\w+/=]++)"""
)
_ENDINGS = r"\.(?:png|jpe?g|gif|webp|svg|avif)"
_NAMED = re.compile(
    r"""(?:\]\(|^ {0,3}\[[^\[\]\n]++\]:|\ssrc=|!\[\[) *+["'<]?"""
    rf"""(?P<path>[^\n"<>|\[\]]{{1,300}}?{_ENDINGS})(?![\w.])""",
    re.I | re.M,
)
_FOLDER = "pictures"


def with_pictures_as_files(book: Original, text: str) -> str:
    """The book gains each picture that the text holds or names, and no other file."""
    for found in _NAMED.finditer(text):
        path = posixpath.normpath(unquote(unescape(found["path"])).replace("\\", "/"))
        is_beside = not (path.startswith(("/", "../")) or ":" in path or is_hidden(path))
        if is_beside and is_file_in(book.folder, book.folder / path):
            book.files[path] = book.folder / path
    named: dict[str, str] = {}

    def saved(found: re.Match[str]) -> str:
        with suppress(ValueError):
            if found["data"] not in named:
                content = b64decode(f"{found['data']}==")
                path = Path(_FOLDER, f"embedded-{len(named) + 1}.{found['kind']}").as_posix()
                named[found["data"]], book.files[path] = path, content
            return named[found["data"]]
        return found[0]

    return _EMBEDDED.sub(saved, text)
