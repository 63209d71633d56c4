import os
import time
from queue import SimpleQueue

import pytest

from playaid.mkdocs_adapter import watching

PATIENCE = 60


def refuse(*_, **__):
    raise OSError("No more watches.")


@pytest.fixture(params=["the system", "sweeps"])
def changes(request, tmp_path, monkeypatch):
    """Each way of hearing, without the other. It gives a wait for the files of those names."""
    (tmp_path / "docs/.git").mkdir(parents=True)
    for name in ("docs/a.md", "docs/b.md", "mkdocs.yml", "docs/during-the-build.md"):
        (tmp_path / name).write_text("Old")
        os.utime(tmp_path / name, (1, 9 if "during" in name else 1))
    if request.param == "sweeps":
        monkeypatch.setattr(watching.Observer, "schedule", refuse)
    else:
        monkeypatch.setattr(watching, "_LEAST_SECONDS_BETWEEN_SWEEPS", 10 * PATIENCE)
    heard = SimpleQueue()
    roots = [str(tmp_path / name) for name in ("docs", "mkdocs.yml", "site_data")]
    watching.Watcher(roots, heard.put).start(since=5 * 10**9)

    def wait_for(*names):
        wanted, found = {str(tmp_path / name) for name in names}, set()
        while not wanted <= found:
            found |= heard.get(timeout=PATIENCE)
        assert found == wanted

    wait_for("docs/during-the-build.md")
    return wait_for


def test_each_kind_of_change_is_told_and_nothing_else(changes, tmp_path):
    docs = tmp_path / "docs"
    for name in ("docs/.git/index", "notes.txt"):
        (tmp_path / name).write_text("Not watched")
    (docs / "b.md").read_text()
    time.sleep(0.2)
    (docs / "a.md").rename(docs / "c.md")
    changes("docs/a.md", "docs/c.md")
    (docs / "c.md").unlink()
    changes("docs/c.md")
    (tmp_path / "saving").write_text("New")
    (tmp_path / "saving").replace(tmp_path / "mkdocs.yml")
    changes("mkdocs.yml")
    (docs / "b.md").write_text("New")
    changes("docs/b.md")


@pytest.mark.parametrize("changes", ["sweeps"], indirect=True)
def test_a_folder_that_is_made_later_is_watched(changes, tmp_path):
    (tmp_path / "site_data").mkdir()
    (tmp_path / "site_data/game.yml").write_text("name: New")
    changes("site_data/game.yml")
