"""A reader of a translated site meets no word of ours in English, from a widget or the worker."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.playing import button
from tests.support.pseudo import assert_translated, pseudo, site_files

# Folded and hidden parts count too.
WORDS = """() => [...document.querySelectorAll(":is(header, main, dialog, playaid-offline) *")]
    .filter((element) => !element.matches("script, style"))
    .flatMap((element) => [
        ...[...element.childNodes].filter((n) => n.nodeType === Node.TEXT_NODE).map((n) => n.data),
        ...["aria-label", "title", "placeholder"].map((name) => element.getAttribute(name) ?? ""),
    ])"""


@pytest.fixture
def context(new_context):
    """Times and dates follow the reader's browser."""
    return new_context(locale="ru")


@pytest.mark.pyodide
def test_reading_rolling_and_playing(page, small_site):
    files = site_files()
    files["mkdocs.yml"] = files["mkdocs.yml"].replace("[playaid]", "[{playaid: {print: false}}]")
    url, seen = small_site(files), set()

    def tap(name, then):
        button(page, pseudo(name)).first.click()
        expect(page.get_by_text(pseudo(then)).first).to_be_attached()
        seen.update(page.evaluate(WORDS))

    page.goto(url)
    tap("Roll", then="Log (1)")
    for tool, inside in (("Dice and log", "Roll"), ("Search", "Ask in your own words")):
        button(page, pseudo(tool)).click()
        expect(page.get_by_role("dialog")).to_contain_text(pseudo(inside))
        seen.update(page.evaluate(WORDS))
        page.keyboard.press("Escape")
    plurals = """async () => {
        const { t } = await import("playaid/words/strings.js");
        return [1, 2, 5, 1021].map((count) => t("backup.rolls", { count }).split("*").length - 1);
    }"""
    assert page.evaluate(plurals) == [0, 1, 2, 0]

    page.get_by_role("article").get_by_role("link", name=pseudo("the lab")).click()
    page.get_by_label(pseudo("Line 1"), exact=True).fill("2d6 +")
    tap("At least", then="Expected dice or a number")

    page.locator(".md-nav").get_by_role("link", name=pseudo("Play"), exact=True).last.click()
    tap("Ann", then="Share sheet")
    tap("Saves", then="Back up everything")
    tap("Table", then="Share status")
    tap("Share status", then="Copy post")
    button(page, pseudo("Plain text")).click()
    post = page.get_by_label(pseudo("Post"), exact=True)
    expect(post).to_have_value(re.compile(f"^{pseudo('Ann')}", re.M))
    assert_translated([*seen, post.input_value()])
