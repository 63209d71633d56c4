"""Ten days of the journal starter on a phone, and the journal on paper and in a file."""

import re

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
    assert in_order.search(saved.value.path().read_text("utf-8"))
    page.evaluate("window.print = () => (window.printed = true); 0")
    button(journal, "Print the journal").click()
    assert page.evaluate("window.printed")
    assert in_order.search(Pdf(page.pdf()).text)
