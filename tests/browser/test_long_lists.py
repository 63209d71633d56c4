"""A reader browses a folder that is too long for the menu."""

import pytest
from playwright.sync_api import expect

from tests.support.looking import looks_right

SPELLS = {f"docs/spells/s{number:03}.md": f"# Spell {number}\n" for number in range(120)}


@pytest.mark.parametrize("scripts", [True, False])
def test_on_a_phone(small_site, new_context, scripts):
    phone = new_context(viewport={"width": 360, "height": 640}, java_script_enabled=scripts)
    page = phone.new_page()
    page.goto(small_site(SPELLS) + "spells/s080/")
    page.locator(".md-header label[for=__drawer]").click()
    page.get_by_role("link", name="32 more").click()
    expect(page.locator("article").get_by_role("link", name="Spell 88")).to_be_in_viewport()
    page.locator("article").get_by_role("link", name="Spell 119").click()
    expect(page.locator("h1")).to_contain_text("Spell 119")


def test_by_keyboard_and_without_a_new_load(small_site, page):
    with page.expect_response("**/pages.json"):
        page.goto(small_site(SPELLS) + "spells/s080/")
    page.wait_for_load_state("networkidle")
    page.evaluate("window.stayed = true")
    page.get_by_role("link", name="73 more").press("Enter")
    expect(page.locator("h1")).to_have_text("Contents")
    looks_right(page)
    page.locator("article").get_by_role("link", name="Spell 11", exact=True).press("Enter")
    expect(page.locator("h1")).to_contain_text("Spell 11")
    assert page.evaluate("window.stayed")
