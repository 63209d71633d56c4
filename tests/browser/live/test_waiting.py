"""Moves that are set up while the engine, the GM or the relay is away."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.early import EarlyPage
from tests.support.looking import in_sight, looks_right
from tests.support.playing import PlayPage, button, stored
from tests.support.server import Server
from tests.support.sites import CONFIG, build_site, write_site

GAME = """\
name: Shore
sheet:
  name: {}
  luck: {type: counter, default: 2}
checks:
  blow:
    dice: {pool: {count: 2}}
    total: sum(pool)
    outcomes: [{name: Hit, when: total >= 7, tone: good}, {name: Miss, tone: bad}]
kinds:
  creature:
    fields: {might: {type: track}}
    entries: {crab: {might: 4}}
moves:
  look_about:
    asks: {care: {type: switch, label: With care}}
    roll: {check: blow}
  hurl:
    rare: true
    asks:
      foe: {type: choice, among: creature}
      missile: {type: choice, options: [Stone, Harpoon]}
    roll: {check: blow}
    effects: [{lose: foe.might}]
  scatter: {on: creature, by_itself: scene_end, effects: [{remove: self}]}
characters:
  ann: {name: Ann}
"""
FILES = {
    "docs/shore/play.md": "---\nhide: [navigation, toc]\n---\n\n# Play\n\n{{ play() }}\n",
    "site_data/shore/game.yml": GAME,
}


@pytest.fixture(scope="module")
def url(brokers, tmp_path_factory):
    config = f"{CONFIG}      relays: [{', '.join(broker.url for broker in brokers)}]\n"
    site = write_site(tmp_path_factory.mktemp("shore"), FILES | {"mkdocs.yml": config})
    with Server({"/": build_site(site)}) as server:
        yield f"{server.url}shore/play/"


def add_crabs(gm):
    gm.tap("Table")
    gm.tap("Add: Creature")
    gm.type("How many?", "3", gm.form)
    gm.form.get_by_label("Hidden").uncheck()
    gm.submit()


def forms_are_kept(table):
    table.page.wait_for_function(
        """Object.entries(localStorage)
            .some(([key, text]) => key.endsWith("bare-forms") && text.includes("Crab 3"))"""
    )


@pytest.fixture
def group(device, url):
    gm = device().visit(url)
    add_crabs(gm)
    ann = device().join(gm.invite(), "Ann")
    forms_are_kept(ann)
    return gm, ann


def hurl(table, *choices, dice=None):
    table.tap("Hurl")
    for choice in choices:
        button(table.form, choice).click()
    table.submit(dice)


def made(table, move):
    """The entries of that move in the stored log."""
    records = stored(table.page)
    log = [json.loads(text)["data"] for key, text in sorted(records.items()) if "/log/" in key]
    return [entry for entry in log if entry["move"].startswith(move)]


def hurled(gm):
    gm.tap("Table")
    ids = {gm.panel(f"Crab {n}").get_attribute("data-id"): f"Crab {n}" for n in (2, 3)}
    return [(ids.get(it["inputs"]["foe"]), it["inputs"]["missile"]) for it in made(gm, "hurl")]


def lines(table):
    """All that waits, with the list unfolded."""
    opener = table.root.locator(".pa-how-many-wait[aria-expanded=false]")
    table.root.locator(".pa-how-many-wait").wait_for()
    if opener.count():
        opener.click()
        expect(opener).to_have_count(0)
    return table.root.locator(".pa-waiting li")


def cancel(table, words):
    button(lines(table).filter(has_text=words), "Cancel").click()


def nothing_waits(table):
    expect(table.root.locator(".pa-waiting")).to_have_count(0)
    table.settle()


@pytest.mark.parametrize("away", ["GM", "relay"])
def test_moves_wait_as_chosen_and_are_made_once_unless_cancelled(group, relays, url, away):
    gm, ann = group
    if away == "GM":
        gm.page.close()
    else:
        for relay in relays:
            relay.kill()
    expect(ann.notice).to_contain_text("not connected" if away == "GM" else "cannot be reached")

    hurl(ann, "Crab 2", "Harpoon", dice="3 4")
    expect(ann.form).to_have_count(0)
    hurl(ann, "Crab 3")
    for _ in range(3):
        ann.tap("Luck: one more")
    ann.reload()
    expect(lines(ann).locator("b")).to_have_text(
        ["Hurl: Crab 2, Harpoon, real dice 3 4", "Hurl: Crab 3, Stone", "Luck +3"]
    )
    expect(lines(ann).locator("small")).to_have_text(["Waiting for the GM"] * 3)
    expect(ann.count("Luck")).to_have_value("5")
    looks_right(ann.page)
    cancel(ann, "Crab 3")
    cancel(ann, "Luck")
    expect(lines(ann)).to_have_count(1)
    expect(ann.count("Luck")).to_have_value("2")

    if away == "GM":
        gm.visit(url)
    else:
        relays[0].start()
    nothing_waits(ann)
    assert hurled(gm) == [("Crab 2", "Harpoon")]
    assert made(gm, "hurl")[0]["faces"] == [3, 4]
    assert made(gm, "count") == []


def test_a_move_that_the_gm_may_have_made_is_not_shown_as_cancelled(group):
    gm, ann = group
    with gm.lagging():
        ann.root.get_by_role("button", name="Luck: one more").click()
        cancel(ann, "Luck +1")
        expect(lines(ann)).to_contain_text("Cancelling, unless the GM has made it")
    expect(lines(ann)).to_contain_text("Too late to cancel")
    expect(ann.count("Luck")).to_have_value("3")
    assert len(made(gm, "count")) == 1


def test_a_move_that_was_lost_on_its_way_is_cancelled_for_good(group, url):
    gm, ann = group
    gm.worker.evaluate("self.onmessage = () => {}")
    ann.root.get_by_role("button", name="Luck: one more").click()
    cancel(ann, "Luck +1")
    gm.page.close()
    gm.visit(url)
    expect(lines(ann)).to_contain_text("Cancelled. It was never made.")
    expect(ann.count("Luck")).to_have_value("2")
    assert made(gm, "count") == []


def test_a_move_is_shown_as_waiting_only_after_a_second(page, url):
    page.clock.install()
    table = PlayPage(page, f"{url}#pregen=ann")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    table.worker.evaluate("self.onmessage = () => {}")
    table.root.get_by_role("button", name="Luck: one more").click()
    page.clock.run_for(900)
    expect(table.count("Luck")).to_have_value("3")
    assert table.root.locator(".pa-waiting").count() == 0
    page.clock.run_for(200)
    expect(table.root.locator(".pa-waiting")).to_contain_text("Luck +1 Waiting for the rules")


@pytest.mark.parametrize(("foe", "tapped"), [("Crab 1", False), ("Crab 2", True)])
def test_a_form_says_that_its_foe_has_gone(group, foe, tapped):
    gm, ann = group
    ann.tap("Hurl")
    if tapped:
        ann.tap(foe, ann.form)
    ann.tap("Harpoon", ann.form)
    gm.tap("Remove", gm.panel(foe))
    expect(ann.form).to_contain_text(f"{foe} is no longer there. Choose again.")
    expect(ann.form.locator(".pa-inputs [aria-pressed=true]")).to_have_text(
        [f"{foe} (gone)", "Harpoon"]
    )
    ann.submit()
    assert made(gm, "hurl") == []
    with gm.lagging():
        button(ann.form, "Crab 3").click()
        ann.form.locator(".pa-primary").click()
    expect(gm.panel("Crab 3")).to_contain_text("3 of 4")
    assert [it["inputs"]["missile"] for it in made(gm, "hurl")] == ["Harpoon"]


def test_a_waiting_move_whose_foe_has_gone_is_refused_in_plain_words(group, relays):
    gm, ann = group
    for relay in relays:
        relay.kill()
    expect(ann.notice).to_contain_text("cannot be reached")
    hurl(ann, "Crab 2")
    ann.reload()
    gm.tap("Remove", gm.panel("Crab 2"))
    relays[0].start()
    alert = ann.root.get_by_role("alert")
    expect(alert).to_contain_text("Hurl: Crab 2, Stone A move of yours was not taken.")
    expect(alert).to_contain_text("is no longer there")
    assert made(gm, "hurl") == []


def test_a_move_from_the_last_scene_is_shown_as_held(group, relays):
    gm, ann = group
    for relay in relays:
        relay.kill()
    expect(ann.notice).to_contain_text("cannot be reached")
    ann.submit(form=ann.root.get_by_role("form", name="Look about"))
    gm.tap("Set your own scene")
    gm.type("Name", "The cave", gm.form)
    gm.form.locator(".pa-primary").click()
    expect(gm.panel("The cave")).to_be_visible()
    relays[0].start()
    expect(lines(ann)).to_contain_text("waiting for the GM's word")
    cancel(ann, "Look about")
    nothing_waits(ann)
    assert made(gm, "look_about") == []


def test_moves_by_post_wait_in_the_same_list(device, url):
    gm = device().visit(f"{url}#pregen=ann")
    gm.tap("Table")
    gm.tap("Share status")
    ann = device().visit(url)
    ann.page.goto(url + "#" + gm.shared()[1].partition("#")[2])
    ann.dialog.get_by_role("button", name="Play Ann").click()
    ann.root.get_by_role("button", name="Send").click()
    ann.shared()
    expect(lines(ann).last).to_contain_text("Posted, and waiting for the GM")
    expect(button(lines(ann), "Cancel")).to_have_count(0)

    ann.submit("3 4", ann.root.get_by_role("form", name="Look about"))
    expect(lines(ann).last).to_contain_text("Waiting for you to post it")
    cancel(ann, "for you to post")
    expect(lines(ann)).to_have_count(1)
    assert made(ann, "look_about") == []


def test_a_form_opens_before_the_rules_load_on_a_first_visit(page, url):
    early = EarlyPage(page, f"{url}#pregen=ann")
    hurl(early, "Harpoon")
    expect(lines(early).locator("b")).to_have_text(["Hurl: Harpoon"])
    early.take_over()
    assert [it["inputs"]["missile"] for it in made(early, "hurl")] == ["Harpoon"]


def test_before_the_rules_load(page, url):
    early = EarlyPage(page, f"{url}#pregen=ann")
    early.take_over()
    add_crabs(gm := PlayPage(page))
    forms_are_kept(gm)
    gm.tap("Sheet")
    early.reload()
    page.set_viewport_size({"width": 360, "height": 640})
    main = early.root.get_by_role("form", name="Look about")

    before = main.locator(".pa-roll").bounding_box()
    early.tap("Luck: one more")
    expect(early.count("Luck")).to_have_value("3")
    in_sight(early.root.locator(".pa-waiting"), main.locator(".pa-roll"))
    assert main.locator(".pa-roll").bounding_box() == before
    cancel(early, "Luck +1")
    expect(early.count("Luck")).to_have_value("2")

    early.tap("Own dice", main.locator(".pa-throw"))
    for face in "25":
        button(main.locator(".pa-pad"), face).click()
    early.tap("Own dice", main.locator(".pa-throw"))
    main.get_by_label("With care").check()
    early.submit(form=main)
    expect(main.get_by_label("With care")).not_to_be_checked()
    hurl(early, "Crab 3", "Harpoon")
    hurl(early, "Crab 2")
    early.reload()
    in_sight(early.root.locator(".pa-waiting li"), main.locator(".pa-roll"))
    expect(lines(early).locator("b")).to_have_text(
        [
            "Look about: real dice 2 5",
            "Look about: With care",
            "Hurl: Crab 3, Harpoon",
            "Hurl: Crab 2, Stone",
        ]
    )
    cancel(early, "Crab 2")
    early.take_over()
    nothing_waits(gm)
    first, second = made(gm, "look_about")
    assert (first["faces"], first["inputs"]) == ([2, 5], {"care": False})
    assert second["inputs"] == {"care": True}
    assert hurled(gm) == [("Crab 3", "Harpoon")]
    assert made(gm, "count") == []


def test_a_move_that_the_engine_has_in_hand_is_cancelled_before_it_is_saved(page, url):
    table = PlayPage(page, f"{url}#pregen=ann")
    with table.lagging():
        table.root.get_by_role("button", name="Luck: one more").click()
        cancel(table, "Luck +1")
    expect(table.count("Luck")).to_have_value("2")
    table.tap("Luck: one less")
    assert [it["inputs"]["by"] for it in made(table, "count")] == [-1]


def test_a_move_that_a_release_left_in_its_backlog_is_made_once(page, url):
    table = PlayPage(page, f"{url}#pregen=ann")
    ann = table.root.locator(".pa-sheet").get_attribute("data-id")
    action = {"move": "count", "target": ann, "inputs": {"key": "luck", "by": 1}}
    left = [{"op": "act", "action": action, "seed": "ab" * 16, "focus": {"character": ann}}]
    page.evaluate("(it) => localStorage.setItem('playaid:/:shore/backlog', it)", json.dumps(left))
    for _ in range(2):
        table.reload()
        expect(table.count("Luck")).to_have_value("3")


def test_a_new_scene_is_brought_into_view(page, url):
    page.set_viewport_size({"width": 360, "height": 640})
    gm = PlayPage(page, f"{url}#pregen=ann")
    add_crabs(gm)
    gm.tap("Set your own scene")
    gm.type("Name", "The cave", gm.form)
    page.evaluate("scrollTo(0, 9999)")
    expect(gm.root.locator(".pa-lines").first.locator("> *").first).not_to_be_in_viewport()
    gm.submit()
    expect(gm.panel("The cave")).to_be_in_viewport()
