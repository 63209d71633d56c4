"""Authors' files as text, however an editor or a spreadsheet saved them."""

import codecs
from pathlib import Path

from playaid.problems import Unreadable
from playaid_engine import limits

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(raw: bytes) -> str:
    """The text of `raw`, with LF line ends and no byte-order mark. It never fails."""
    text = raw.decode(_encoding(raw), errors="replace").lstrip("\ufeff")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path) -> str:
    """The text of a data file, which must be within the limit on size."""
    try:
        with path.open("rb") as file:
            raw = file.read(limits.DATA_FILE_BYTES + 1)
    except OSError as error:
        raise Unreadable(1, f"This file cannot be opened: {error.strerror}.") from None
    if len(raw) > limits.DATA_FILE_BYTES:
        raise Unreadable(1, f"A file may have {limits.DATA_FILE_BYTES:,} bytes. Split this one.")
    if raw.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise Unreadable(1, "This is a workbook or an archive, not text. Save it as CSV.")
    return decode(raw)


def _encoding(raw: bytes) -> str:
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return encoding
    # In UTF-16 every digit, space and line end has a zero byte, always on the same side.
    even, odd = raw[0:2000:2].count(0), raw[1:2000:2].count(0)
    if max(even, odd) > len(raw[:2000]) // 20:
        return "utf-16-be" if even > odd else "utf-16-le"
    try:
        raw.decode()
    except UnicodeDecodeError:
        return "utf-8" if raw.startswith(codecs.BOM_UTF8) else "cp1252"
    return "utf-8"
