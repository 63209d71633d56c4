"""A fight on a small phone: what is in view, how many taps it takes, and how much is covered."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.support.looking import in_sight, looks_right
from tests.support.playing import button
from tests.support.server import Server
from tests.support.sites import CONFIG, REPOSITORY, build_site, write_site

SMALL = {"width": 360, "height": 640}
THUMB = 34
_FOLLOW_UP = """
press_on:
  after: [strike, hurt]
  effects: [{lose: nerve}]
"""
# The rows of the window that lie under anything that stays put while the page scrolls.
_COVERED = """() => {
    const rows = new Set();
    for (const element of document.querySelectorAll("body *")) {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const stays = ["fixed", "sticky"].includes(getComputedStyle(element).position);
        const isSeen = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
        if (!(stays && isSeen && right > Math.max(left, 0) && left < innerWidth)) continue;
        const end = Math.min(Math.round(bottom), innerHeight);
        for (let y = Math.max(Math.round(top), 0); y < end; y++) rows.add(y);
    }
    return rows.size / innerHeight;
}"""


@pytest.fixture(scope="module")
def url(brokers, tmp_path_factory):
    """The Undertide, with a follow-up to a strike and to a wound."""
    folder = tmp_path_factory.mktemp("fight")
    for part in ("docs", "site_data"):
        shutil.copytree(REPOSITORY / part / "dungeon", folder / part / "dungeon")
    keeper = (folder / "docs/dungeon/keeper.md").read_text("utf-8")
    files = {
        "mkdocs.yml": f"{CONFIG}      relays: [{', '.join(it.url for it in brokers)}]\n",
        "docs/dungeon/keeper.md": "\n\n".join(re.findall("^#.*", keeper, re.M)),  # No playtests.
        "site_data/dungeon/moves.yml": (folder / "site_data/dungeon/moves.yml").read_text("utf-8")
        + _FOLLOW_UP,
    }
    with Server({"/": build_site(write_site(folder, files))}) as server:
        yield f"{server.url}dungeon/play/"


def bring(gm, creature, count):
    gm.tap("Table")
    gm.tap("Add: Creature")
    gm.form.locator(".pa-blocks > button").filter(has_text=creature).first.click()
    gm.type("How many?", str(count), gm.form)
    gm.submit()


class Fighter:
    """A player who taps only what is in sight, and never scrolls."""

    def __init__(self, device):
        self.device, self.page, self.root = device, device.page, device.root
        self.page.set_viewport_size(SMALL)
        self.page.evaluate("scrollTo(0, 0)")
        self.main = self.root.locator("playaid-dock[name=throw] .pa-roll")
        self.result = self.root.locator(".pa-thrown")
        self.foes = self.root.get_by_role("group", name="Foes").locator(".pa-foe")

    def foe(self, name):
        return self.foes.filter(has_text=name)

    def tap(self, target):
        expect(target).to_be_enabled()
        self.page.wait_for_function(
            "document.getAnimations().every(a => a.playState !== 'running')"
        )
        in_sight(target)
        box = target.bounding_box()
        assert min(box["width"], box["height"]) >= THUMB
        self.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self.device.settle()
        assert self.page.evaluate("scrollY") == 0

    def throw(self, face):
        self.tap(button(self.root.get_by_role("group", name="Faces"), face))

    def take_damage(self, number):
        self.tap(button(self.root.locator(".pa-sheet"), "Take damage"))
        expect(self.device.form.get_by_role("spinbutton")).to_be_focused()
        self.page.keyboard.type(number)
        self.tap(button(self.device.form, "Take damage"))
        expect(self.device.form).to_have_count(0)

    def sees_it_all(self):
        vitals = self.root.locator(".pa-first .pa-tile")
        expect(vitals).to_have_count(5)
        in_sight(*vitals.all(), *self.foes.all(), self.main)
        assert self.page.evaluate(_COVERED) <= 0.4


def fights(player):
    """Against the three Old Dredgers, whose 40 Guard outlasts any dice."""
    expect(player.main).to_have_text("Strike Old Dredger 1 Harpoon, 1d10")
    player.sees_it_all()
    in_sight(player.root.locator(".pa-turns b"))
    player.tap(player.foe("Old Dredger 2"))
    player.tap(button(player.root.get_by_role("group", name="Weapon"), "Gutting knife"))
    player.tap(player.main)
    struck = player.device.log.filter(has_text="Gutting knife")
    expect(struck).to_have_count(1)
    expect(player.main).to_have_text("Strike Old Dredger 2 Gutting knife, 1d6")
    in_sight(player.result, button(player.result, "Press on"))
    player.sees_it_all()

    player.tap(player.main)
    expect(struck.filter(has_text="Old Dredger 2")).to_have_count(2)
    player.tap(player.foe("Old Dredger 3"))
    player.tap(player.main)
    expect(struck.filter(has_text="Old Dredger 3")).to_have_count(1)
    player.device.reload()
    expect(player.main).to_have_text("Strike Old Dredger 3 Gutting knife, 1d6")

    player.tap(button(player.root, "Own dice"))
    player.throw("6")
    expect(struck).to_have_count(4)
    player.sees_it_all()
    player.take_damage("5")  # Armour takes 1, and Guard 1.
    expect(player.root.locator(".pa-first .pa-tile").first).to_contain_text("11 of 14")
    expect(player.main).to_have_text("Stay standing 1d20")
    in_sight(button(player.result, "Press on"), button(player.root, "20"))
    player.sees_it_all()


def test_a_gm_alone(device, url):
    gm = device().visit(f"{url}#pregen=hessa")
    bring(gm, "Old Dredger", 3)
    bring(gm, "Gutter crab", 5)
    gm.tap("Start taking turns")
    gm.tap("Sheet")
    hessa = Fighter(gm)
    fights(hessa)
    looks_right(gm.page)
    hessa.throw("11")
    expect(hessa.result).to_contain_text("You keep your feet.")
    expect(hessa.main).to_have_text("Strike Old Dredger 3 Gutting knife, 1d6")

    hessa.tap(button(gm.root, "Next turn"))
    hessa.tap(button(gm.root.locator(".pa-turns"), "Attack"))
    expect(gm.form).to_contain_text("Gutter crab 1")
    gm.tap("Cancel")
    hessa.take_damage("40")
    expect(gm.root.locator(".pa-out")).to_contain_text("Hessa Limpet can make no more moves.")
    looks_right(gm.page)
    hessa.tap(button(gm.root.locator(".pa-out"), "Wick Tolliver"))
    expect(hessa.main).to_have_text("Strike Old Dredger 1 Gutting knife, 1d6")


def test_a_live_table(device, url):
    gm = device().visit(url)
    link = gm.invite()
    hessa, wick = (Fighter(device().join(link, it)) for it in ("Hessa Limpet", "Wick Tolliver"))
    bring(gm, "Old Dredger", 3)
    gm.tap("Start taking turns")
    fights(hessa)
    wick.tap(wick.main)
    expect(hessa.device.status).to_contain_text("Wick Tolliver")
    in_sight(hessa.device.status)
    hessa.sees_it_all()
    looks_right(hessa.page)

    hessa.take_damage("40")
    hessa.tap(button(hessa.root.locator(".pa-out"), "Dorrit Quay"))
    expect(hessa.main).to_have_text("Strike Old Dredger 1 Boathook, 1d8")


def test_a_tap_on_its_way_misses_the_next_foe(device, url):
    gm = device().visit(url)
    hessa = Fighter(device().join(gm.invite(), "Hessa Limpet"))
    bring(gm, "Old Dredger", 2)
    expect(hessa.main).to_contain_text("Strike Old Dredger 1")
    hessa.tap(hessa.main)
    strikes = gm.log.filter(has_text="Harpoon")
    expect(strikes).to_have_count(1)
    hessa.main.evaluate("""(main) => new MutationObserver((_, watching) => {
        if (!main.textContent.includes("Dredger 2")) return;
        watching.disconnect();
        setTimeout(() => main.click(), 100);
    }).observe(main, { subtree: true, characterData: true, childList: true })""")
    gm.tap("Remove", gm.panel("Old Dredger 1"))
    expect(hessa.main).to_contain_text("Strike Old Dredger 2")
    hessa.tap(button(hessa.result, "Press on"))
    expect(hessa.main).to_be_enabled()
    expect(strikes).to_have_count(1)
    hessa.tap(hessa.main)
    expect(strikes).to_have_count(2)


def test_a_player_by_post(device, url):
    gm = device().visit(f"{url}#pregen=hessa")
    bring(gm, "Old Dredger", 3)
    gm.tap("Start taking turns")
    gm.tap("Share status")
    player = device()
    page = player.open(gm.shared()[1])
    button(page.locator("dialog"), "Play Hessa Limpet").click()
    fights(Fighter(player.drive(page)))


def test_a_keyboard_aims_as_soon_as_the_sheet_opens(device, url):
    gm = device().visit(f"{url}#pregen=hessa")
    bring(gm, "Old Dredger", 2)
    gm.tap("Sheet")
    hessa = Fighter(gm)
    hessa.foe("Old Dredger 2").press("Space")
    expect(hessa.main).to_contain_text("Strike Old Dredger 2")
    expect(hessa.foe("Old Dredger 2")).to_be_focused()
    hessa.main.press("Enter")
    expect(gm.log.first).to_contain_text("Old Dredger 2")


def test_a_creatures_own_move_is_on_its_line(device, url):
    gm = device().visit(f"{url}#pregen=hessa")
    gm.page.set_viewport_size(SMALL)
    bring(gm, "Salter", 1)
    bring(gm, "Gutter crab", 2)
    near = gm.panel("Salter").locator(".pa-near button")
    expect(near).to_have_text([re.compile(it) for it in ("Lay on hands", "Attack", "Save", "Take")])
    assert gm.panel("Gutter crab 1").bounding_box()["height"] < 60
