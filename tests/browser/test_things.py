"""Vows, assets and what follows a roll, for a lone player on a phone."""

import pytest
from playwright.sync_api import expect

from tests.support.looking import in_sight, looks_right
from tests.support.oaths import OATHS
from tests.support.playing import PHONE, PlayPage, button
from tests.support.server import Server
from tests.support.sites import build_site, write_site


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with Server({"/": build_site(write_site(tmp_path_factory.mktemp("oaths"), OATHS))}) as server:
        yield f"{server.url}oaths/play/"


@pytest.fixture
def play(page, url):
    page.set_viewport_size(PHONE)
    play = PlayPage(page, url)
    play.seat("Kara")
    return play


def thing(play, name):
    return play.root.get_by_role("listitem", name=name, exact=True)


def swear(play, name):
    play.tap("Swear a vow")
    play.type("Called", name, play.form)
    play.tap("Heavy", play.form)
    play.submit()


def filled(vow):
    boxes = vow.locator(".pa-ticked > i")
    return boxes.evaluate_all("all => all.map((it) => +it.style.getPropertyValue('--filled'))")


def test_a_vow_from_swearing_to_fulfilment(page, play):
    swear(play, "Find her")
    thing(play, "Find her").get_by_role("button", name="Find her").click()
    name = thing(play, "Find her").get_by_label("Name", exact=True)
    name.focus()
    page.keyboard.press("End")
    for key in ["Backspace"] * len("Find her") + [*"Avenge Ulla"]:
        page.keyboard.press(key)
        play.settle()
    vow = thing(play, "Avenge Ulla")
    expect(vow.get_by_label("Name", exact=True)).to_be_focused()
    expect(play.root.get_by_role("alert")).to_have_count(0)
    play.tap("Mark progress", vow)
    assert filled(vow) == [1, 0.5, *[0] * 8]
    play.tap("Progress 6 of 40", vow)
    play.tap("Progress: one more", vow)
    assert filled(vow)[:3] == [1, 0.75, 0]
    looks_right(page)

    hawk, scout = thing(play, "Hawk"), play.root.get_by_role("form", name="Scout")
    expect(scout.get_by_label("Hawk +1")).to_have_count(0)
    play.tap("When you scout with the hawk aloft, add 1 to your roll.", hawk)
    play.tap("Tame", hawk)
    play.tap("3 of 3", hawk)
    expect(hawk).not_to_contain_text("Abilities: When")
    looks_right(page)
    scout.get_by_label("Hawk +1").check()
    play.settle()
    play.submit("1 2", play.root.locator(".pa-sheet > .pa-form"))
    last = play.root.locator(".pa-last")
    expect(last).to_contain_text("Hawk +1")
    expect(last.locator(".pa-outcome")).to_have_text("Miss")
    looks_right(page)

    play.tap("Renown: one more")
    burn = play.root.get_by_role("button", name="Burn momentum")
    in_sight(burn)
    burn.click()
    expect(play.form).to_contain_text("The result will be: Weak hit")
    expect(play.form.get_by_text("dice")).to_have_count(0)
    looks_right(page)
    play.submit()
    expect(play.count("Momentum")).to_have_value("2")

    options = play.root.get_by_role("group", name="Scout: choose one")
    looks_right(page)
    play.tap("Mark progress", vow)
    play.root.get_by_label("Private note").click()
    play.settle()
    in_sight(button(options, "Make camp"))
    looks_right(page)
    play.tap("Make camp")
    expect(options).to_have_count(0)
    expect(play.count("Momentum")).to_have_value("3")

    play.tap("Fulfil", vow)
    expect(vow).to_have_count(0)
    expect(play.count("Renown")).to_have_value("2")


def test_a_name_that_is_left_empty_comes_back(page, play):
    name = play.unfold(thing(play, "Hawk").get_by_label("Name", exact=True))
    name.fill("")
    name.blur()
    expect(name).to_have_value("Hawk")
    expect(play.root.get_by_role("alert")).to_have_count(0)


def test_a_follow_up_waits_until_it_is_passed_over(page, site_url):
    page.set_viewport_size(PHONE)
    play = PlayPage(page, f"{site_url}journal/play/")
    play.seat("Ines Varga")
    walk = play.root.get_by_role("form", name="Walk another day")
    play.type("Real cards", "2D", walk)
    play.submit(form=walk)
    march = play.root.get_by_role("button", name="March through the night")
    play.root.get_by_role("textbox", name="The toll").click()
    expect(play.root.locator(".pa-last")).to_have_count(0)
    in_sight(march)
    looks_right(page)
    play.tap("Not now")
    expect(march).to_have_count(0)
    play.root.locator(".pa-thrown > .pa-face").click()
    play.settle()
    in_sight(march)


def test_a_full_track_overflows_and_a_page_is_written_freely(page, play):
    stress = play.root.get_by_role("group", name="Stress")
    expect(button(stress, "Stress: one more")).to_be_hidden()
    play.tap("3 of 3", stress)
    play.tap("Stress: one more", stress)
    expect(play.log.first).to_contain_text("Something gives.")
    expect(stress.get_by_role("button", pressed=True)).to_have_count(0)

    play.tap("New page")
    play.type("Heading", "A quiet night", play.form)
    play.submit()
    expect(play.root.get_by_role("textbox", name="A quiet night")).to_be_visible()


def test_two_are_picked_of_many(page, play):
    play.tap("Buy")
    wares = play.form.get_by_role("group", name="Goods").get_by_role("button")
    expect(wares).to_have_count(32)
    wares.first.click()
    looks_right(page)
    button(play.form, "Buy").click()
    expect(play.root.get_by_role("alert")).to_contain_text("choose at least 2")
    play.form.get_by_label("Goods: filter").fill("bundle 3")
    expect(wares).to_have_count(5)
    wares.last.click()
    play.settle()
    looks_right(page)
    play.submit()
    pack = play.root.get_by_role("group", name="Pack")
    expect(pack.get_by_role("listitem")).to_have_count(2)
    play.tap("Add", pack)
    looks_right(page)


def test_boxes_with_bounds_say_so_and_take_no_more(page, play):
    play.root.evaluate("""async (root) => {
        const { render } = await import("lit-html");
        const { control } = await import("playaid/ui/controls.js");
        const options = ["Ash", "Elm", "Oak"].map((it) => [it, it]);
        const field = { type: "choices", label: "Trees", min: 1, max: 2, options, value: [] };
        const holder = root.parentElement.insertBefore(document.createElement("div"), root);
        const draw = () => render(control(field, draw), holder);
        draw();
    }""")
    trees = page.get_by_role("group", name="Trees")
    expect(trees).to_contain_text("Choose 1 to 2")
    for name in ("Ash", "Elm"):
        button(trees, name).click()
    expect(button(trees, "Oak")).to_be_disabled()
    button(trees, "Ash").click()
    expect(button(trees, "Oak")).to_be_enabled()


def test_a_formula_that_fails_says_why(page, play):
    play.count("Renown").fill("9999")
    page.keyboard.press("Tab")
    expect(play.root.locator(".pa-fault")).to_contain_text("may go up to")
    play.tap("Split")
    expect(play.form).to_contain_text("may go up to")
    looks_right(page)


def test_a_lone_player_hears_of_no_party(page, url):
    play = PlayPage(page, url)
    play.tap("Table")
    expect(play.root.get_by_role("heading", name="Who will you be?")).to_be_visible()
    play.seat("Kara")
    play.tap("Table")
    for words in ("party", "Invite players", "Who will you be?"):
        expect(play.root).not_to_contain_text(words)
