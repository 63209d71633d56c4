"""Fetching pinned packages, with a local server in place of the CDN."""

import hashlib
import shutil

import pytest

from playaid.runtime.vendor import Package
from playaid_engine.errors import Refusal
from tests.support.sites import write_site

SCRIPT = b"export default 1;"
WIDGET = Package("@scope/widget", "1.2.3", {"lib/a.js": hashlib.sha256(SCRIPT).hexdigest()})
PUBLISHED = "@scope/widget@1.2.3/lib/a.js"


@pytest.fixture
def cdn(serve, tmp_path, monkeypatch):
    server = serve({"/npm/": write_site(tmp_path / "cdn", {PUBLISHED: SCRIPT})})
    monkeypatch.setenv("PLAYAID_CDN", f"{server.origin}/npm")
    monkeypatch.setenv("PLAYAID_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(shutil, "which", lambda name: None)
    return server


def test_a_package_is_fetched_once(cdn):
    assert WIDGET.read() == WIDGET.read() == {"lib/a.js": SCRIPT}
    assert cdn.requests == [f"/npm/{PUBLISHED}"]


def test_a_damaged_file_in_the_cache_is_fetched_again(cdn):
    (WIDGET.folder() / "lib/a.js").write_bytes(SCRIPT[:5])
    assert WIDGET.read() == {"lib/a.js": SCRIPT}


def test_a_file_with_another_hash_is_refused_and_not_kept(cdn, tmp_path):
    write_site(tmp_path / "cdn", {PUBLISHED: b"something else"})
    with pytest.raises(Refusal, match="not the file that Playaid expects"):
        WIDGET.read()
    assert list(tmp_path.glob("cache/*")) == []


def test_without_the_network_the_message_says_what_to_do(cdn):
    cdn.intercept = lambda path: 503
    with pytest.raises(Refusal, match="first build needs the network"):
        WIDGET.read()


def test_the_cdn_stands_in_for_a_broken_npm(cdn, monkeypatch, tmp_path):
    monkeypatch.setattr(shutil, "which", lambda name: str(tmp_path / "no-npm"))
    assert WIDGET.read() == {"lib/a.js": SCRIPT}
