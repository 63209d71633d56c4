"""axe-core and a 360 px screen, on every kind of page, with the widgets in use."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import accessibility_violations
from tests.support.playing import PHONE, PlayPage, button, open_log

DESKTOP = {"width": 1280, "height": 800}
PAGES = [
    "basra/",
    "basra/scenes/",
    "fu/temple-of-tot/",
    "fu/pregens/",
    "you/checks/",
    "journal/example/",
    "dungeon/keeper/",
    "manual/recipes/",
    "manual/data/",
]


@pytest.fixture(params=[("light", PHONE), ("dark", DESKTOP)], ids=["light phone", "dark desktop"])
def look(page, request):
    scheme, screen = request.param
    page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    page.set_viewport_size(screen)

    def check():
        page.wait_for_function("document.getAnimations().every(a => a.playState !== 'running')")
        assert accessibility_violations(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= screen["width"]

    return check


def test_pages_to_read(page, serve, built_site, look):
    root = serve({"/": built_site}).url
    for path in [*PAGES, "404.html"]:
        page.goto(root + path)
        look()


def test_rollers_tables_and_the_lab(page, site_url, look):
    page.goto(site_url)
    button(page, "Roll").click()
    page.get_by_text("Options and real dice").click()
    open_log(page, 1)
    look()
    page.goto(f"{site_url}fu/descriptors/")
    page.locator("playaid-table").get_by_role("button", name="Roll").first.click()
    expect(page.locator(".pa-landed")).to_have_count(1)
    look()
    page.goto(f"{site_url}you/")
    page.locator("playaid-dice button").first.click()
    expect(page.locator(".pa-toast .pa-die")).to_be_visible()
    look()
    page.goto(f"{site_url}lab/")
    button(page, "Roll").first.click()
    expect(page.locator(".pa-plot polyline")).to_have_count(2)
    look()


def test_the_play_page(page, site_url, look):
    fu = PlayPage(page, f"{site_url}fu/play/")
    look()
    fu.seat("Jimmy Sweet")
    for trait in ("Quick", "Young", "Young: helps", "Roll"):
        fu.tap(trait)
    look()
    fu.tap("Table")
    fu.move("Start a scene")
    fu.tap("Roll")
    look()
    fu.tap("Share status")
    expect(fu.dialog.get_by_label("Link")).to_be_visible()
    look()
    page.keyboard.press("Escape")
    for tab in ("Settings", "Saves"):
        fu.tap(tab)
        look()
