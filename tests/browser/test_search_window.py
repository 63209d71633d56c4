"""Search and previews on a 360 px phone, whose link is slow or fails."""

import re
from contextlib import contextmanager
from threading import Event

import pytest
from playwright.sync_api import expect

from tests.support import chance
from tests.support.browser import accessibility_violations
from tests.support.moat import MOAT
from tests.support.playing import PlayPage, button
from tests.support.sites import build_site, write_site

OTHER_GAMES = ("Amber Roads", "Bitter Tides", "Copper Kings", "Distant Drums")
BOOK = MOAT | {
    "docs/moat/reeds.md": "# Reeds\n\n"
    + "".join(f"A heron stands here {n}.\n\n" for n in range(25)),
    "docs/moat/care.md": f"""# Care

| Item | Does |
|-|-|
| Bandages | {"Takes a quiet minute or two. " * 20} |

<p style="display: flex; justify-content: space-between">Take a breather</p>

See [the lab](../lab.md) if you would know the odds of any roll.
""",
    "docs/lab.md": "# Lab\n\n{{ lab() }}\n",
    **{f"site_data/{name[0].lower()}/game.yml": f"name: {name}\n" for name in OTHER_GAMES},
    **{f"docs/{name[0].lower()}/index.md": f"# {name}\n\nAn otter.\n" for name in OTHER_GAMES},
}


@pytest.fixture
def context(new_context):
    return new_context(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build_site(write_site(tmp_path_factory.mktemp("book"), BOOK))


@pytest.fixture
def server(serve, site):
    return serve(site)


@pytest.fixture
def page(page, server):
    page.goto(f"{server.url}moat/travel/", wait_until="networkidle")
    return page


@contextmanager
def holding(server, part):
    """Files with that in their path do not come until the block ends."""
    released = Event()
    server.intercept = lambda path: part in path and not released.wait(30)
    yield
    released.set()


def box(page):
    return page.get_by_role("searchbox", name="Search")


def status(page):
    return page.get_by_role("dialog").get_by_role("status")


def stays_on(page, heading):
    page.wait_for_timeout(1000)
    expect(page.locator("main h1")).to_contain_text(heading)


@pytest.mark.parametrize("late", ["/search/results.", "/words-"])
def test_enter_waits_for_the_answer_and_opens_it_once(page, server, late):
    with holding(server, late):
        chance.search(page, "heron")
        box(page).press("Enter")
        expect(status(page)).to_have_text("Opening the index…")
    expect(page.locator(".pa-found")).to_contain_text("A heron stands here")
    page.go_back()
    expect(page.locator("main h1")).to_contain_text("Travel")


def test_closing_the_window_takes_enter_back(page, server):
    with holding(server, "/texts-"), page.expect_request("**/texts-*"):
        chance.search(page, "heron")
        expect(page.locator("div.pa-results")).to_be_visible()
        box(page).press("Enter")
        button(page, "Close").tap()
    stays_on(page, "Travel")


def test_a_file_that_fails_is_told_plainly_and_tried_again(page, faults, server):
    server.intercept = lambda path: 503 if "/words-" in path else None
    result = chance.search(page, "heron")
    expect(page.get_by_role("alert")).to_contain_text("Check your connection")
    server.intercept = lambda path: None
    button(page, "Try again").tap()
    expect(result).to_contain_text("A heron")
    expect(page.get_by_role("alert")).to_have_count(0)
    faults[:] = [it for it in faults if "/words-" not in it]


def test_the_keys_keep_their_place_after_a_guess_and_show_more(page):
    chance.search(page, "hreon")
    page.locator(".pa-guess").press("Enter")
    expect(status(page)).to_have_text("25 places found")
    expect(page.locator("dialog :focus")).to_have_count(1)
    assert accessibility_violations(page) == []
    button(page, "Show more").press("Enter")
    expect(page.locator(".pa-result")).to_have_count(25)
    page.keyboard.press("Tab")
    expect(page.locator(".pa-result").nth(20)).to_be_focused()


def test_the_books_take_one_row_and_each_can_be_chosen(page):
    chance.search(page, "otter")
    chips = page.get_by_role("group", name="Show only").get_by_role("button")
    expect(chips).to_have_text(list(OTHER_GAMES))
    assert len({it.bounding_box()["y"] for it in chips.all()}) == 1
    chips.last.tap()
    expect(page.locator(".pa-result small b")).to_have_text([OTHER_GAMES[-1]])
    box(page).press("Enter")
    expect(page.locator("main h1")).to_contain_text(OTHER_GAMES[-1])


def test_odd_queries_are_only_words(page):
    chance.search(page, "heron")
    for query in ("constructor", "__proto__", "<xmp>", "?", "x" * 5000, f"{'x' * 300} hreon"):
        box(page).fill(query)
        expect(status(page)).to_contain_text("Did you mean" if " " in query else "Nothing found.")
        assert page.locator(".pa-results").evaluate("it => it.scrollWidth <= it.clientWidth")


def test_marking_a_word_neither_breaks_it_nor_moves_it(page):
    chance.search(page, "bandages").tap()
    assert page.locator(".pa-found mark").evaluate("it => it.getClientRects().length") == 1
    chance.search(page, "breather")
    page.locator(".pa-result", has_text="Take a breather").tap()
    assert page.locator("p.pa-found mark").bounding_box()["x"] < 100


def test_two_taps_on_a_term_open_one_window(page, server):
    with holding(server, "/previews."):
        for _ in range(2):
            page.locator("a.pa-term").first.tap()
    expect(page.get_by_role("dialog")).to_contain_text("It takes the first blows.")
    expect(page.locator("dialog")).to_have_count(1)


def test_a_preview_that_was_closed_turns_no_page(page, server):
    page.goto(f"{server.url}moat/care/")
    expect(button(page, "Search")).to_be_visible()
    with holding(server, "/lab/"):
        page.get_by_role("link", name="the lab").tap()
        button(page, "Close").tap()
    stays_on(page, "Care")


def test_terms_outlast_a_link_that_drops_before_and_after_they_come(page, faults, server, site):
    [terms] = re.findall('data-terms="(.+?)"', (site / "moat/play/index.html").read_text("utf-8"))
    server.intercept = lambda path: 503 if path.endswith(terms) else None
    with page.expect_response(lambda it: it.status == 503):
        play = PlayPage(page, f"{server.url}moat/play/#pregen=ida")
    server.intercept = lambda path: None
    play.tap("Parry")
    term = play.form.get_by_role("link", name="Guard").first
    expect(term).to_be_visible()
    page.context.set_offline(True)
    term.tap()
    expect(page.get_by_role("alert")).to_contain_text("You are offline")
    page.context.set_offline(False)
    button(page, "Try again").tap()
    expect(play.dialog).to_contain_text("It takes the first blows.")
    expect(play.form).to_be_visible()
    faults[:] = [it for it in faults if terms not in it and "DISCONNECTED" not in it]
