"""Reading a rule in place, as a player on a 360 px phone does, and with a mouse or the keys."""

import re
import zipfile

import pytest
from playwright.sync_api import expect

from tests.support.browser import watch
from tests.support.looking import in_sight, looks_right
from tests.support.moat import MOAT
from tests.support.playing import PlayPage, button
from tests.support.sites import playaid, write_site

PHONE = {"width": 360, "height": 640}
_PLACE = "[location.href, scrollY]"


@pytest.fixture(scope="module")
def site(site_to_keep):
    return site_to_keep(MOAT)


@pytest.fixture
def server(serve, site):
    return serve(site)


@pytest.fixture
def context(new_context):
    return new_context(viewport=PHONE, has_touch=True, is_mobile=True)


@pytest.fixture
def desk(new_context):
    context = new_context(viewport={"width": 1280, "height": 800})
    faults = watch(context)
    yield context.new_page()
    assert faults == []


def link(scope, name):
    return scope.get_by_role("link", name=name, exact=True)


def reading(page, heading):
    window = page.get_by_role("dialog")
    expect(window.get_by_role("heading", level=2).first).to_have_text(heading)
    return window


def close(page):
    button(page.get_by_role("dialog"), "Close").click()
    expect(page.locator("dialog")).to_have_count(0)


def reads_from_the_sheet(page, url):
    """From a half-filled form to a term, to two more and back."""
    play = PlayPage(page, f"{url}#pregen=ida")
    play.tap("Parry")
    play.type("How", "With an oar", play.form)
    term = link(play.form, "Guard")
    expect(term).to_have_count(1)
    page.evaluate("scrollTo(0, 40)")
    place = page.evaluate(_PLACE)
    term.tap()
    window = reading(page, "Guard")
    link(window, "Brawn").scroll_into_view_if_needed()
    scrolled = window.evaluate("it => it.scrollTop")
    link(window, "Brawn").tap()
    link(reading(page, "Brawn"), "Soaked").tap()
    expect(reading(page, "Soaked")).to_contain_text("You are wet through.")
    if url.startswith("http"):  # axe-core fetches the style sheets.
        looks_right(page)
    button(window, "Back").tap()
    reading(page, "Brawn")
    page.go_back()
    assert reading(page, "Guard").evaluate("it => it.scrollTop") == scrolled > 0
    expect(button(window, "Back")).to_have_count(0)
    link(window, "Brawn").tap()
    reading(page, "Brawn")
    close(page)
    expect(term).to_be_focused()
    expect(play.form.get_by_label("How")).to_have_value("With an oar")
    assert page.evaluate(_PLACE) == place
    button(page, "Quick reference").tap()
    expect(reading(page, "At a glance")).to_contain_text("Roll low.")
    close(page)


def test_a_term_is_read_from_the_sheet_without_losing_ones_place(page, server):
    reads_from_the_sheet(page, f"{server.url}moat/play/")


def test_terms_are_read_in_the_offline_copy_of_one_game(page, faults, server):
    page.goto(server.url)
    button(page, "Choose what to keep").click()
    page.get_by_role("dialog").get_by_role("button", name="Moat").click()
    page.get_by_role("button", name="Keep this").click()
    expect(page.locator("playaid-offline")).to_contain_text("Moat now works offline")
    server.stop()
    reads_from_the_sheet(page, f"{server.url}moat/play/")

    page.goto(f"{server.url}moat/rules/")
    page.context.set_offline(True)
    link(page, "the omens").tap()
    expect(page.get_by_role("alert")).to_contain_text("that page is not kept on this device")
    faults[:] = [it for it in faults if not re.search(r"/fate/|release\.json", it)]


@pytest.mark.pyodide
def test_terms_are_read_from_the_unzipped_folder(page, tmp_path):
    folder = write_site(tmp_path / "source", MOAT)
    assert playaid("build", "--offline", cwd=folder).returncode == 0
    with zipfile.ZipFile(folder / "small-offline.zip") as archive:
        archive.extractall(tmp_path / "book")
    reads_from_the_sheet(page, (tmp_path / "book/moat/play.html").as_uri())


def test_a_passage_that_failed_to_come_says_so_and_is_tried_again(page, faults, server):
    page.goto(f"{server.url}moat/rules/")
    expect(button(page, "Search")).to_be_visible()
    server.intercept = lambda path: 503 if "/fate/" in path else None
    link(page, "the omens").tap()
    expect(page.get_by_role("alert")).to_contain_text("cannot be fetched just now")
    server.intercept = lambda path: None
    button(page, "Try again").tap()
    expect(reading(page, "Omens")).to_contain_text("Crows.")
    faults[:] = [it for it in faults if "/fate/" not in it]


def test_a_term_turns_the_page_if_no_preview_can_be_had(page, faults, server):
    server.intercept = lambda path: 503 if "/previews." in path else None
    page.goto(f"{server.url}moat/travel/")
    expect(button(page, "Search")).to_be_visible()
    link(page.locator("article"), "Guard").tap()
    expect(page).to_have_url(f"{server.url}moat/rules/#guard")
    faults[:] = [it for it in faults if "/previews." not in it or it.startswith("script")]


def test_a_text_that_takes_anothers_place_has_its_own_links(page, server):
    play = PlayPage(page, f"{server.url}moat/play/#pregen=ida")
    expect(link(play.root, "Luck")).to_be_visible()
    linked = page.evaluate("""async () => {
        const { render } = await import("lit-html");
        const { spans } = await import("playaid/ui/rich-text.js");
        const box = document.querySelector("article").appendChild(document.createElement("p"));
        box.className = "pa-prose";
        return [["So", "off your Guard"], ["off your Guard", "again"]].map((texts) => {
            render(spans(texts.map((text) => ({ text }))), box);
            return box.querySelectorAll("a").length;
        });
    }""")
    assert linked == [1, 1]


def test_fields_lead_to_their_rules_and_keep_their_taps(page, server):
    play = PlayPage(page, f"{server.url}moat/play/#pregen=ida")
    link(play.root, "Luck").tap()
    reading(page, "Luck")
    close(page)
    link(play.root, "Calling").tap()
    reading(page, "Callings")
    close(page)
    button(play.root, "Wits 9").tap()
    brawn = button(play.root, "Brawn 12")
    brawn.locator(".pa-label").tap()
    expect(brawn).to_have_attribute("aria-pressed", "true")
    play.root.locator(".pa-tile", has_text="Guard").locator(".pa-label").tap()
    expect(play.count("Guard")).to_be_visible()
    looks_right(page)
    link(play.root, "Read about Guard").tap()
    reading(page, "Guard")
    expect(play.root.locator("button .pa-term")).to_have_count(0)


def test_only_the_authors_words_are_linked(page, server):
    play = PlayPage(page, f"{server.url}moat/play/#pregen=ida")
    play.type("Name", "Guard")
    play.tap("Parry")
    play.type("How", "With Luck and sheer Brawn", play.form)
    play.submit()
    said = play.log.first
    expect(said).to_contain_text("Guard stands firm, and loses 1 Guard by it. With Luck and sheer")
    play.tap("Buckler")
    buckler = play.root.get_by_role("listitem", name="Buckler")
    expect(buckler.locator(".pa-term")).to_have_text(["Brawn"])
    expect(said.locator(".pa-term")).to_have_text(["Guard"])
    assert said.locator(".pa-term").evaluate("it => it.previousSibling.data").endswith("loses 1 ")
    play.submit("20", play.root.get_by_role("form", name="Wade"))
    link(play.root.locator(".pa-last"), "Soaked").tap()
    reading(page, "Soaked")


def test_terms_come_after_the_sheet_and_move_nothing(page, server):
    held = []
    page.route("**/play/terms.*.js", lambda route: held.append(route))
    play = PlayPage(page, f"{server.url}moat/play/")
    expect(button(play.root, "Ida")).to_be_visible()
    page.evaluate("new Promise(requestIdleCallback)")
    assert held == []
    play.seat("Ida")
    play.tap("Parry")
    boxes = """all => all.map((it) => it.getBoundingClientRect())
        .map(({ x, y, width, height }) => [x, y, width, height].map(Math.round))"""
    parts = play.root.locator("button, input, .pa-prose")
    page.evaluate("document.fonts.ready")
    looks_right(page)
    before = parts.evaluate_all(boxes)
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    expect(link(play.form, "Guard")).to_be_visible()
    assert parts.evaluate_all(boxes) == before


def test_a_tap_previews_a_cited_link_and_turns_the_page_from_a_list(page, server):
    def turns(name, heading):
        expect(button(page, "Search")).to_be_visible()
        link(page.locator("article"), name).tap()
        expect(page.locator("main h1")).to_contain_text(heading)
        expect(page.locator("dialog")).to_have_count(0)

    page.goto(server.url)
    turns("the rules", "Rules")
    page.goto(f"{server.url}moat/")
    turns("the travels", "Travel")
    link(page, "second chances").scroll_into_view_if_needed()
    place = page.evaluate(_PLACE)
    for name, heading in [("Guard", "Guard"), ("second chances", "Luck")]:
        link(page.locator("article"), name).tap()
        in_sight(link(reading(page, heading), "Go to the page"))
        close(page)
        assert page.evaluate(_PLACE) == place
    turns("All the rules", "Rules")
    page.go_back()
    link(page, "second chances").tap()
    link(reading(page, "Luck"), "Go to the page").tap()
    expect(page).to_have_url(f"{server.url}moat/rules/#luck")
    page.go_back()
    turns("Play", "Play")

    page.goto(f"{server.url}moat/rules/")
    expect(button(page, "Search")).to_be_visible()
    link(page.locator("article"), "Soaked").tap()
    link(reading(page, "Soaked"), "Go to the page").tap()
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator("#soaked")).to_be_in_viewport()


def test_a_mouse_reads_on_from_a_card_and_the_keys_from_a_window(desk, server):
    desk.goto(f"{server.url}moat/travel/")
    expect(button(desk, "Search")).to_be_visible()
    term = link(desk.locator("article"), "Guard")
    term.hover()
    link(desk.get_by_role("region", name="Guard"), "Brawn").hover()
    link(desk.get_by_role("region", name="Brawn"), "Soaked").click()
    button(reading(desk, "Soaked"), "Back").click()
    reading(desk, "Brawn")
    close(desk)
    expect(desk.locator(".pa-floating")).to_have_count(0)

    term.press("Enter")
    link(reading(desk, "Guard"), "Brawn").press("Enter")
    reading(desk, "Brawn")
    desk.keyboard.press("Escape")
    expect(link(reading(desk, "Guard"), "Brawn")).to_be_focused()
    desk.keyboard.press("Escape")
    expect(term).to_be_focused()

    look = "it => getComputedStyle(it).textDecorationLine"
    desk.emulate_media(forced_colors="active")
    assert term.evaluate(look) == "underline"
    desk.emulate_media(media="print")
    assert term.evaluate(look) == "none"
    desk.emulate_media(media="screen")
    link(desk, "second chances").click()
    expect(desk.locator("main h1")).to_contain_text("Rules")


def test_a_mouse_reads_a_fields_rule_over_an_open_form(desk, server):
    play = PlayPage(desk, f"{server.url}moat/play/#pregen=ida")
    play.tap("Parry")
    expect(link(play.form, "Guard")).to_be_visible()
    play.form.get_by_label("How").focus()
    button(play.root, "Brawn 12").locator(".pa-label").hover()
    card = desk.get_by_role("region", name="Brawn")
    expect(card).to_contain_text("It is your strength")
    desk.keyboard.press("Escape")
    expect(card).to_have_count(0)
    expect(play.form).to_be_visible()


def test_the_quick_reference_is_one_tap_from_each_page_of_its_game(page, server):
    for path in ("", "rules/", "play/#pregen=ida"):
        page.goto(f"{server.url}moat/{path}")
        if "play" in path:
            PlayPage(page).tap("Own dice")
            expect(page.locator(".pa-in-header")).to_be_visible()
        in_sight(button(page, "Quick reference"), button(page, "Search"))
        button(page, "Quick reference").tap()
        reading(page, "At a glance")
    page.goto(f"{server.url}moat/rules/")
    link(page, "the omens").tap()
    link(reading(page, "Omens"), "Go to the page").tap()
    expect(page.locator("main h1")).to_contain_text("Fate")
    expect(button(page, "Quick reference")).to_have_count(0)
