"""The browser's Back with something open over the page, and links whose page cannot be fetched."""

import zipfile

import pytest
from playwright.sync_api import expect

from tests.support import chance
from tests.support.browser import accessibility_violations
from tests.support.moat import MOAT
from tests.support.playing import PlayPage
from tests.support.sites import playaid, write_site

PHONE = {"width": 360, "height": 640}
PROSE = "\n\n".join(["The road goes on, over the hills and past the mill. " * 5] * 20)
LINKS = "[To the far end](far.md#end), [far](far.md), [down](#middle), [further](#last)"
FILES = {
    "site_data/luck/game.yml": chance.GAME,
    "docs/index.md": "# Home\n\n[To the road](road.md)\n",
    "docs/road.md": f"# Road\n\n{PROSE}\n\n{LINKS}\n\n## Middle\n\n{PROSE}\n\n## Last\n\n{PROSE}",
    "docs/far.md": f"# Far\n\n{PROSE}\n\n## End\n\nA lighthouse.\n\n{PROSE}\n",
    "site_data/fate/game.yml": chance.GAME.replace("name: Luck\nchecks", "name: Fate\nchecks"),
    "docs/fate/index.md": "# Fate\n",
    "docs/luck/Tale é.md": "# Tale\n",
    "docs/lab.md": "# Lab\n\n{{ lab() }}\n",
}
OPEN_OVER = """async (heading) => {
    const { Dialog } = await import("playaid/ui/dialog.js");
    Dialog.over(heading);
}"""


@pytest.fixture(scope="module")
def site(site_to_keep):
    return site_to_keep(FILES)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    source = write_site(tmp_path_factory.mktemp("book"), FILES)
    assert playaid("build", "--offline", cwd=source).returncode == 0
    with zipfile.ZipFile(source / "small-offline.zip") as archive:
        archive.extractall(source / "unzipped")
    return source / "unzipped"


@pytest.fixture
def server(serve, site):
    return serve(site)


@pytest.fixture
def page(page):
    page.set_viewport_size(PHONE)
    page.add_init_script(chance.SAVE_DATA)  # Or every page would be read ahead.
    return page


@pytest.fixture(params=["host", "folder"])
def home(request):
    if request.param == "host":
        return request.getfixturevalue("server").url
    return (request.getfixturevalue("folder") / "index.html").as_uri()


@pytest.fixture
def failing(faults):
    yield
    faults[:] = [it for it in faults if "Failed to load" not in it and it[:3] not in ("503", "404")]


def is_on(page, heading):
    expect(page.locator("main h1")).to_contain_text(heading)


def is_at(page, y):
    """To within half a line, since each load of a page shifts it by a pixel or two."""
    page.wait_for_function("y => Math.abs(scrollY - y) < 12", arg=y)


def settle(page):
    page.wait_for_load_state("networkidle")
    page.evaluate("import('playaid/navigation/later.js').then(() => {})")
    page.wait_for_timeout(200)  # Material notes the place on the page after a pause.


def go(page, steps):
    page.evaluate("steps => setTimeout(() => history.go(steps), 20)", steps)
    page.wait_for_timeout(200)


def read_the_road(page, home):
    """Gives how far down the reader is."""
    page.goto(home, wait_until="networkidle")
    chance.follow(page, "To the road", "Road")
    page.get_by_role("link", name="further").evaluate("it => it.scrollIntoView({block: 'center'})")
    settle(page)
    return page.evaluate("scrollY")


def open_search(page):
    page.keyboard.press("/")
    expect(page.get_by_role("searchbox", name="Search")).to_be_visible()
    settle(page)


def test_back_closes_search_and_then_leaves_the_chapter(page, home):
    place = read_the_road(page, home)
    address, article = page.url, page.query_selector("article")
    open_search(page)
    go(page, -1)
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert (page.url, page.evaluate("scrollY")) == (address, place)
    assert article.evaluate("it => it.isConnected")
    go(page, -1)
    is_on(page, "Home")


@pytest.mark.parametrize("reload", [False, True])
def test_windows_closed_in_other_ways_cost_no_press_of_back(page, home, reload):
    read_the_road(page, home)
    for _ in range(3):
        open_search(page)
        page.keyboard.press("Escape")
    page.evaluate("scrollTo(0, 300)")
    settle(page)
    if reload:
        page.reload()
        is_at(page, 300)
        settle(page)
    go(page, -1)
    is_on(page, "Home")
    go(page, 1)
    is_on(page, "Road")
    is_at(page, 300)


def test_one_back_returns_from_a_result_to_the_same_words(page, home):
    place = read_the_road(page, home)
    open_search(page)
    page.get_by_role("searchbox", name="Search").fill("lighthouse")
    page.locator(".pa-result").first.click()
    is_on(page, "Far")
    for steps, heading in [(-1, "Road"), (-1, "Home"), (1, "Road"), (1, "Far")]:
        settle(page)
        go(page, steps)
        is_on(page, heading)
        if heading == "Road":
            is_at(page, place)


def test_back_closes_stacked_windows_one_at_a_time_and_then_the_menu(page, home):
    read_the_road(page, home)
    page.locator("header label[for=__drawer]").click()
    for heading in "ABC":
        page.evaluate(OPEN_OVER, heading)
    settle(page)
    for left in ("AB", "A", ""):
        go(page, -1)
        expect(page.locator("dialog h2")).to_have_text(list(left))
        expect(page.locator("#__drawer")).to_be_checked()
    go(page, -1)
    expect(page.locator("#__drawer")).not_to_be_checked()
    is_on(page, "Road")
    go(page, -1)
    is_on(page, "Home")


def test_a_page_turned_from_the_menu_adds_one_entry_to_history(page, server):
    read_the_road(page, server.url)
    length = page.evaluate("history.length")
    page.locator("header label[for=__drawer]").click()
    page.locator(".md-nav--primary").get_by_role("link", name="Far", exact=True).click()
    is_on(page, "Far")
    assert page.evaluate("history.length") == length + 1


def test_an_address_that_was_rewritten_under_a_window_stays_so(page, server):
    page.goto(f"{server.url}lab/#d=d4", wait_until="networkidle")
    open_search(page)
    page.evaluate("material.rewriteAddress('#d=d8')")
    page.evaluate("addEventListener('hashchange', () => (window.told = true))")
    go(page, -1)
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert page.url == f"{server.url}lab/#d=d8"
    assert not page.evaluate("window.told")


def test_back_puts_a_moves_form_away_with_its_words_after_the_rule_over_it(page, small_site):
    url = small_site(MOAT)
    page.goto(url)
    play = PlayPage(page, f"{url}moat/play/#pregen=ida")
    play.tap("Parry")
    play.type("How", "With an oar", play.form)
    play.form.get_by_role("link", name="Guard").first.click()
    expect(play.dialog).to_contain_text("It takes the first blows.")
    go(page, -1)
    expect(play.dialog).to_have_count(0)
    expect(play.form).to_be_visible()
    go(page, -1)
    expect(play.form).to_have_count(0)
    expect(page.locator(".pa-sheet")).to_have_count(1)
    play.tap("Parry")
    expect(play.form.get_by_label("How")).to_have_value("With an oar")
    play.tap("Cancel")
    go(page, -1)
    is_on(page, "Home")


def tap(page, link):
    """With no mouse left resting on the link, which would ask for its preview."""
    page.locator("article").get_by_role("link", name=link, exact=True).dispatch_event("click")


def says_why(page, words):
    dialog = page.get_by_role("dialog", name="That page did not open")
    expect(dialog).to_contain_text(words)
    return dialog


@pytest.mark.usefixtures("failing")
@pytest.mark.parametrize("link", ["To the far end", "far"])
@pytest.mark.parametrize("first", [True, False], ids=["first page", "later page"])
def test_a_link_that_fails_says_why_stays_put_and_works_once_online(page, server, link, first):
    place = read_the_road(page, server.url)
    if first:
        page.reload()
        settle(page)
    page.context.set_offline(True)
    tap(page, link)
    for _ in range(2):
        dialog = says_why(page, "You are offline")
        assert page.url == f"{server.url}road/"
        is_at(page, place)
        dialog.get_by_role("link", name="Try again").click()
    says_why(page, "You are offline")
    assert accessibility_violations(page) == []
    page.context.set_offline(False)
    dialog.get_by_role("link", name="Try again").click()
    is_on(page, "Far")
    expect(page.locator("#end" if link != "far" else "main h1")).to_be_in_viewport()
    go(page, -1)
    is_on(page, "Road")
    is_at(page, place)
    go(page, -1)
    is_on(page, "Home")


@pytest.mark.usefixtures("failing")
def test_jumps_within_the_page_need_no_network(page, server):
    place = read_the_road(page, server.url)
    page.reload()
    settle(page)
    page.context.set_offline(True)
    for link, heading in [("down", "#middle"), ("further", "#last")]:
        tap(page, link)
        page.wait_for_function(
            "id => document.querySelector(id).getBoundingClientRect().top < 99", arg=heading
        )
        go(page, -1)
        is_at(page, place)
    expect(page.get_by_role("dialog")).to_have_count(0)


@pytest.mark.usefixtures("failing")
def test_a_host_that_fails_on_the_way_back_leaves_the_reader_where_they_are(page, server):
    place = read_the_road(page, server.url)
    server.intercept = lambda path: 503 if path == "/my-game/" else None
    go(page, -1)
    says_why(page, "The site did not answer")
    assert (page.url, page.evaluate("scrollY")) == (f"{server.url}road/", place)
    server.intercept = lambda path: None
    go(page, -1)
    go(page, -1)
    is_on(page, "Home")


@pytest.mark.usefixtures("failing")
def test_a_page_that_has_gone_is_not_found(page, server):
    read_the_road(page, server.url)
    server.intercept = lambda path: 404 if path.endswith("/far/") else None
    with page.expect_response(lambda it: it.request.is_navigation_request()) as answer:
        page.get_by_role("link", name="To the far end").click()
    assert answer.value.status == 404


@pytest.mark.usefixtures("failing")
def test_offline_only_the_pages_that_were_kept_can_be_opened(page, server):
    page.goto(server.url, wait_until="networkidle")
    module = page.evaluate_handle("import('playaid/offline/reach.js')")

    def opens(*paths):
        ask = "({ canOpenNow }, urls) => urls.map((url) => canOpenNow(new URL(url)))"
        settle(page)
        return module.evaluate(ask, [f"{server.url}{path}?found=word#end" for path in paths])

    paths = ["", "road/", "luck/Tale é/", "fate/"]
    page.context.set_offline(True)
    assert opens(*paths) == [True, False, False, False]
    page.context.set_offline(False)
    assert opens(*paths) == [True, True, True, True]
    for name in ("Choose what to keep", "Luck", "Keep this"):
        page.get_by_role("button", name=name).click()
    expect(page.locator("playaid-offline")).to_contain_text("Luck now works offline.")
    page.context.set_offline(True)
    assert opens(*paths) == [True, True, True, False]
