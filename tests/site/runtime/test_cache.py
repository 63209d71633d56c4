import tempfile
from pathlib import Path

import pytest

from playaid.runtime.cache import cached, store
from playaid_engine.errors import Refusal


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PLAYAID_CACHE", str(tmp_path))
    return tmp_path


@pytest.mark.parametrize("content", [b"", b"a whole book"])
def test_an_entry_is_made_once(folder, content):
    assert cached("pdfs/a", lambda: content) == cached("pdfs/a", pytest.fail) == content


@pytest.mark.parametrize(
    "damage", [lambda b: b"", lambda b: b[:-1], lambda b: b[:5], lambda b: b"A" + b[1:]]
)
def test_a_damaged_entry_is_made_again(folder, damage):
    cached("pdfs/a", lambda: b"a whole book")
    entry = folder / "pdfs/a"
    entry.write_bytes(damage(entry.read_bytes()))
    assert cached("pdfs/a", lambda: b"made again") == b"made again"


def test_a_read_only_cache_is_still_read_and_the_cause_is_named(folder, monkeypatch, capsys):
    def refuse(**_):
        raise PermissionError(13, "Permission denied")

    cached("old", lambda: b"old")
    locked = folder / "locked"
    locked.mkdir()
    (folder / "old").rename(locked / "old")
    monkeypatch.setenv("PLAYAID_CACHE", str(locked))
    monkeypatch.setattr(tempfile, "TemporaryFile", refuse)  # Permissions do not bind root.
    assert (cached("old", pytest.fail), cached("new", lambda: b"new")) == (b"old", b"new")
    assert [path.name for path in locked.iterdir()] == ["old"]
    assert capsys.readouterr().err.count(f"{locked}: Permission denied") == 1


def test_a_failed_write_names_its_cause_and_leaves_no_part(folder, monkeypatch):
    def fill_up(path, content):
        path.touch()
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    with pytest.raises(Refusal, match=r"No space left on device.*PLAYAID_CACHE"):
        store(folder / "a", b"a")
    assert list(folder.iterdir()) == []
