"""A GM tries the fight that is on the table, and a reader carries on from an example of play."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import duel
from tests.support.browser import accessibility_violations
from tests.support.playing import PHONE, PlayPage, button, stored
from tests.support.server import Server
from tests.support.sites import build_site, write_site


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    site = build_site(write_site(tmp_path_factory.mktemp("duel"), duel.FILES))
    with Server({"/my-game/": site}) as server:
        yield server.url


def add_a_rat(play):
    play.tap("Add: Creature")
    button(play.form, "Rat").click()
    play.submit()


def shows_about(trial, chance):
    expect(trial).to_contain_text(re.compile(r"\d{3} runs"))
    figure, margin = map(int, re.findall(r"\d+", trial.locator("dd").first.inner_text()))
    return abs(figure - 100 * chance) <= 2 * margin


def test_the_gm_tries_a_fight_while_play_goes_on(page, url, new_context):
    page.set_viewport_size(PHONE)
    play = PlayPage(page, f"{url}play/#pregen=ann")
    play.tap("Table")
    play.tap("Try this fight")
    trial = play.panel("Try this fight")
    expect(trial.get_by_role("status")).to_contain_text("There is nothing to try")
    expect(trial).not_to_contain_text("%")

    add_a_rat(play)
    before = stored(page)
    assert shows_about(trial, duel.AGAINST_ONE)
    expect(trial).to_contain_text("Nobody runs. Real players choose better.")
    assert stored(page) == before
    assert accessibility_violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

    play.tap("Undo")
    expect(trial).to_contain_text("There is nothing to try")
    play.tap("Redo")
    expect(trial).to_contain_text("so far")
    add_a_rat(play)
    expect(trial.locator("[role=img]")).to_have_attribute("aria-label", re.compile(", 2: "))
    assert shows_about(trial, duel.AGAINST_TWO)

    play.tap("Try this fight")
    asked = []
    page.context.on("request", lambda request: asked.append(request.post_data or ""))
    play.tap("Share status")
    _post, link = play.shared()
    ops = [op for it in asked for op in re.findall(r'"op":"(share|trial)"', it)]
    assert "trial" not in ops[ops.index("share") :]

    player = PlayPage(new_context().new_page(), link)
    player.dialog.locator(".pa-primary").click()
    expect(player.dialog).to_have_count(0)
    player.tap("Table")
    expect(player.panel("Ann")).to_be_visible()
    expect(button(player.root, "Try this fight")).to_have_count(0)


def test_a_reader_carries_on_from_an_example_and_keeps_their_own_table(page, url):
    def tables():
        return [it.strip() for it in play.root.locator(".pa-switch-table option").all_inner_texts()]

    def own():
        return {key: text for key, text in stored(page).items() if key.startswith("duel/")}

    def follow():
        page.goto(f"{url}play/#example=cellar")
        expect(page).to_have_url(f"{url}play/")
        play.ready()

    page.set_viewport_size(PHONE)
    play = PlayPage(page, f"{url}play/#pregen=ann")
    expect(play.panel("Ann")).to_be_visible()
    before = own()
    page.goto(url)
    page.locator("a[href*='#example=']").click()
    rats = play.root.get_by_role("button", name="Bite")
    expect(rats).to_have_count(1)
    expect(play.root).to_contain_text("Yours is as you left it.")
    assert accessibility_violations(page) == []

    play.reload()
    follow()
    assert tables() == ["First table", "Rats in the cellar"]
    play.tap("Undo")
    expect(rats).to_have_count(2)
    follow()
    expect(rats).to_have_count(1)
    assert tables()[0] == "First table"
    assert sorted(tables()[1:]) == ["Rats in the cellar", "Rats in the cellar (2)"]

    play.tap("Back to your table")
    expect(play.panel("Ann")).to_be_visible()
    expect(play.panel("Bo")).to_have_count(0)
    page.goto(f"{url}play/#example=attic")
    expect(play.root.get_by_role("alert")).to_contain_text("no such example")
    assert before and own() == before
    play.root.get_by_label("Open table").select_option(label="Rats in the cellar")
    expect(rats).to_have_count(2)
