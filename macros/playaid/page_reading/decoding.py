"""Authors' files as text, however an editor or a spreadsheet saved them."""

import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from playaid.problems import Problem, Unreadable
from playaid_engine import limits

_CONTROLS = bytes([*range(9), *range(14, 32)])
"""A workbook, UTF-16 and some Japanese encodings have them, and may pass for UTF-8."""
_NOT_TEXT = "This file is not text, or has control characters. Is it a workbook? Save it as CSV."
_BEYOND_ASCII = re.compile(r"[^\x00-\x7f]")
_LOST = re.compile("\N{REPLACEMENT CHARACTER}")


@lru_cache(maxsize=2_000)  # A preview reads every file again after each save.
def _encoding(raw: bytes) -> str | None:
    with suppress(UnicodeDecodeError):
        if raw.decode() and len(raw.translate(None, _CONTROLS)) == len(raw):
            return "utf-8"
    import chardet  # Slow to import, and seldom needed.

    # Among rarer ones, some always seem to fit a short text better than the right one does.
    in_use = chardet.EncodingEra.MODERN_WEB
    found = chardet.detect(raw, max_bytes=len(raw) + 1, prefer_superset=True, encoding_era=in_use)
    return found["encoding"]


def decode(raw: bytes, file: str, notes: list[Problem]) -> str:
    """The text of `raw`, with LF line ends. Any encoding but Unicode is a guess, and is noted."""
    encoding = _encoding(raw)
    if encoding is None:
        raise Unreadable(1, _NOT_TEXT)
    text = raw.decode(encoding, errors="replace").lstrip("\ufeff")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    doubtful = _LOST if encoding.lower().startswith("utf") else _BEYOND_ASCII
    if found := doubtful.search(text):
        before, after = text[: found.start()], text[found.start() :]
        word = re.split(r"\W", before[-20:])[-1] + re.split(r"[\s,;|]", after[:20])[0]
        message = (
            f"This file is not valid Unicode, and was read as {encoding}. If '{word}' is not what "
            "you wrote, save it with the encoding UTF-8."
        )
        notes.append(Problem(file, before.count("\n") + 1, message))
    return text


def read_text(path: Path, file: str, notes: list[Problem]) -> str:
    """The text of a data file, which must be within the limit on size."""
    try:
        with path.open("rb") as opened:
            raw = opened.read(limits.DATA_FILE_BYTES + 1)
    except OSError as error:
        raise Unreadable(1, f"This file cannot be opened: {error.strerror}.") from None
    if len(raw) > limits.DATA_FILE_BYTES:
        raise Unreadable(1, f"A file may have {limits.DATA_FILE_BYTES:,} bytes. Split this one.")
    return decode(raw, file, notes)
