"""Built sites, servers and a browser. Nothing here starts until a test asks for it."""

import os
from contextlib import ExitStack

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import launch, watch
from tests.support.server import Server
from tests.support.sites import REPOSITORY, build_site, write_site

# Long enough for Python to start in a browser on a busy machine.
expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """The folder of this repository's own site, built once for all of pytest's processes."""
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    with FileLock(shared / "site.lock"):
        if not (shared / "site").exists():
            build_site(REPOSITORY, shared / "unfinished").rename(shared / "site")
    return shared / "site"


@pytest.fixture(scope="session")
def site_url(built_site):
    """Where that site is served: under a sub-path, and not at its configured address."""
    with Server({"/my-game/": built_site}) as server:
        yield server.url


@pytest.fixture
def serve():
    """`serve(folder)` or `serve({path: folder})` gives a `Server` that lasts for the test."""
    with ExitStack() as servers:
        yield lambda what: servers.enter_context(
            Server(what if isinstance(what, dict) else {"/my-game/": what})
        )


@pytest.fixture
def small_site(tmp_path_factory, serve):
    """`small_site({path: text})` builds and serves a site of those files, and gives its URL."""
    return lambda files: serve(build_site(write_site(tmp_path_factory.mktemp("site"), files))).url


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def context(browser):
    """A fresh profile. `context.new_page()` is a second tab."""
    with browser.new_context(permissions=["clipboard-read", "clipboard-write"]) as context:
        yield context


@pytest.fixture
def faults(context):
    """What went wrong in the browser. A test that means to cause faults clears the list."""
    faults = watch(context)
    yield faults
    assert faults == []


@pytest.fixture
def page(context, faults):
    return context.new_page()
