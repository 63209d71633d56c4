"""Ten days of the journal starter on a phone, and the journal on paper and in a file."""

import re
from html import unescape

import pytest
from markdown import markdown
from playwright.sync_api import expect

from tests.support.browser import accessibility_violations
from tests.support.pdfs import Pdf
from tests.support.playing import PHONE, PlayPage, button

# Real cards, with which neither track fills. The tenth is left to the deck.
DAYS = {
    "AH": "Shelter",
    "2D": "The toll",
    "3C": "The railway",
    "4S": "Empty pockets",
    "5H": "The old act",
    "6D": "A half holiday",
    "7C": "The barge",
    "QS": "The bog",
    "KH": "The harness",
    "": "",
}


def test_ten_cards_are_drawn_answered_exported_and_printed(page, site_url):
    page.set_viewport_size(PHONE)
    play = PlayPage(page, f"{site_url}journal/play/")
    play.seat("Ines Varga")
    journal = play.root.get_by_role("group", name="Journal", exact=True)
    walk = play.root.get_by_role("form", name="Walk another day")
    story = []
    for day, (card, prompt) in enumerate(DAYS.items(), 1):
        play.type("Real cards", card, walk)
        play.submit(form=walk)
        story += [prompt, f"Day {day}: <b>mud</b> & more mud."]
        journal.get_by_role("textbox", name=prompt).first.fill(story[-1])
        play.settle()
    assert accessibility_violations(page) == []
    play.reload()
    expect(play.root).to_contain_text(re.compile(r"Cards left\s+42 of 52"))
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

    in_order = re.compile(".*".join(map(re.escape, ["The tents are sold", *story])), re.S)
    with page.expect_download() as saved:
        button(journal, "Export the journal").click()
    assert in_order.search(unescape(markdown(saved.value.path().read_text("utf-8"))))
    page.evaluate("window.print = () => (window.printed = true); 0")
    button(journal, "Print the journal").click()
    assert page.evaluate("window.printed")
    assert in_order.search(Pdf(page.pdf()).text)


@pytest.mark.pyodide
def test_undo_after_a_reload_takes_one_letter_and_redo_brings_back_all(page, site_url):
    play = PlayPage(page, f"{site_url}journal/play/#pregen=ines")
    leaf = play.root.get_by_role("textbox", name="The tents are sold")
    leaf.press_sequentially("She would not get up.")
    expect(play.root.locator(".pa-early")).to_have_count(0, timeout=60_000)
    play.settle()
    play.reload()
    leaf.press("Control+End")
    leaf.press("x")
    expect(play.root.locator(".pa-early")).to_have_count(0, timeout=60_000)
    for step, text in (
        ("Undo", "She would not get up."),
        ("Undo", ""),
        ("Redo", "She would not get up."),
        ("Redo", "She would not get up.x"),
    ):
        play.tap(step)
        expect(leaf).to_have_value(text)
    expect(button(play.root, "Redo")).to_have_count(0)


def test_a_long_journal_shows_earlier_pages_when_asked_and_prints_them_all(page, site_url):
    play = PlayPage(page, f"{site_url}journal/play/#pregen=ines")
    play.root.get_by_role("textbox", name="The tents are sold").fill("The very first words.")
    expect(play.root.locator(".pa-early")).to_have_count(0)
    play.root.evaluate("""async (page) => {
        const target = page.view.sheet.id;
        for (let day = 0; day < 25; day++) {
            await page.act({ move: "walk", target });
            for (const key of ["road", "winter"]) {
                const { value } = page.view.sheet.fields.find((it) => it.key === key);
                if (value) await page.act({ move: "count", target, inputs: { key, by: -value } });
            }
        }
    }""")
    journal = play.root.get_by_role("group", name="Journal", exact=True)
    expect(journal.locator("textarea")).to_have_count(20)
    page.evaluate("window.print = () => (window.printed = true); 0")
    button(journal, "Print the journal").click()
    page.wait_for_function("window.printed")
    assert "The very first words." in Pdf(page.pdf()).text
    expect(journal.locator("textarea")).to_have_count(20)
    play.unfold(journal.locator("details button")).click()
    expect(journal.locator("textarea").last).to_have_value("The very first words.")
