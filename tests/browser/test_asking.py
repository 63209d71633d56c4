"""A player on a 360 px phone asks a question from their sheet: online, offline and from the zip."""

import re
import zipfile

import pytest
from playwright.sync_api import expect

from tests.support import chance
from tests.support.moat import MOAT
from tests.support.playing import button
from tests.support.sites import playaid, write_site

BOOK = MOAT | {
    "docs/moat/care.md": "# Care\n\n"
    + "Nothing much happens here.\n\n" * 30
    + "| Remedy | Does |\n|-|-|\n| Pickle | Tastes sharp |\n| Poultice | Cures one injury |\n"
}


@pytest.fixture
def context(new_context):
    return new_context(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)


@pytest.fixture
def server(serve, site_to_keep):
    return serve(site_to_keep(BOOK))


def asks(page, url):
    page.goto(url)
    result = chance.search(page, "How do I heal my wounds?")
    expect(result.locator("strong")).to_have_text("Poultice")
    expect(result.locator("mark")).to_have_text(["Cures", "injury"])
    result.tap()
    expect(page.locator("tr.pa-found mark")).to_have_text(["Cures", "injury"])
    expect(page.locator("tr.pa-found")).to_be_in_viewport(ratio=1)


def test_a_question_leads_to_the_very_row(page, server):
    asks(page, f"{server.url}moat/play/")


def test_the_offline_copy_answers_and_marks_what_it_lacks(page, faults, server):
    page.goto(server.url)
    button(page, "Choose what to keep").click()
    page.get_by_role("dialog").get_by_role("button", name="Moat").click()
    page.get_by_role("button", name="Keep this").click()
    expect(page.locator("playaid-offline")).to_contain_text("Moat now works offline")
    server.stop()
    page.context.set_offline(True)
    asks(page, f"{server.url}moat/play/")
    expect(chance.search(page, "poultice").locator(".pa-not-kept")).to_have_count(0)
    page.get_by_role("searchbox", name="Search").fill("crows")
    expect(page.locator(".pa-result", has_text="Crows").locator(".pa-not-kept")).to_be_visible()
    faults[:] = [it for it in faults if not re.search(r"/fate/|release\.json", it)]


def test_the_unzipped_folder_answers(page, tmp_path):
    folder = write_site(tmp_path / "source", BOOK)
    assert playaid("build", "--offline", cwd=folder).returncode == 0
    with zipfile.ZipFile(folder / "small-offline.zip") as archive:
        archive.extractall(tmp_path / "book")
    asks(page, (tmp_path / "book/moat/rules.html").as_uri())
