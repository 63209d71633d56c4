import codecs

import pytest

from playaid.data.text import decode, read_text
from playaid.problems import Unreadable
from playaid_engine import limits

TEXT = "name: “Café” – Zoë\nrows: [a]\n"


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_text_is_the_same_however_it_was_saved(encoding, end):
    assert decode(TEXT.replace("\n", end).encode(encoding)) == TEXT


def test_a_big_endian_mark_is_read():
    assert decode(codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be")) == TEXT


@pytest.mark.parametrize(
    ("raw", "told"),
    [(b"a" * (limits.DATA_FILE_BYTES + 1), "5,000,000 bytes"), (b"PK\x03\x04", "Save it as CSV")],
    ids=["large", "workbook"],
)
def test_files_that_cannot_be_data_are_refused(tmp_path, raw, told):
    (tmp_path / "t.csv").write_bytes(raw)
    with pytest.raises(Unreadable, match=told):
        read_text(tmp_path / "t.csv")
