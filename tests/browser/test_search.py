"""Looking a rule up, as a player on a 360 px phone does."""

import zipfile

import pytest
from playwright.sync_api import expect

from tests.support import chance
from tests.support.browser import accessibility_violations
from tests.support.searching import find
from tests.support.sites import CONFIG, build_site, playaid, write_site
from tests.support.table import game

PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 800}
DESCRIPTORS = ("body", "mind", "edge", "flaw")
FILLER = "Nothing much happens here, and it takes some time.\n\n" * 40

BOOK = chance.FILES | {
    "mkdocs.yml": CONFIG + "  - search\n",
    "docs/beasts.md": f"""# Beasts

{FILLER}
| d2 | Beast | Habit |
|---|---|---|
| 1 | Señor Wolf | Howls |
| 2 | Straßenkatze | Sulks |

??? note "Rumours"
    The yeti is a myth.

=== "Day"
    Larks.

=== "Night"
    Badgers.

Ёжик спит. 竜は洞窟に住んでいる。

{FILLER}
""",
    "docs/play.md": "# Play\n\nMind [the weather](rules/weather%20é.md#fog).\n\n{{ play() }}\n",
    "docs/rules/weather é.md": """\
        # Weather

        See [fog](#fog), or [play](../play.md).

        ## Fog

        It hides 2d6 [beasts](../beasts.md).

        ### Thick fog

        You are lost.

        ## Rain

        You are wet.
        """,
    "docs/card.md": '---\nprint: reference\n---\n# At a glance\n\n{{ chart("luck") }}\n',
    "docs/oaths.md": "---\ntags: [geas, 1066]\n---\n# Oaths\n\nKeep them.",
    "docs/gm.md": "---\nsearch: {exclude: true}\n---\n# Plot\n\nThe butler did it.",
}


def expect_landed(page, words):
    """They are marked, stay on the screen, and nothing covers them."""
    place = page.locator(".pa-found")
    expect(place).to_contain_text(words)
    expect(page.get_by_role("dialog")).to_have_count(0)
    word = place.locator("mark").first
    expect(word).to_be_in_viewport(ratio=1)
    page.wait_for_timeout(400)  # The theme scrolls, and notes the place, a little later.
    assert word.evaluate(
        """(word) => {
            const { x, y, height } = word.getBoundingClientRect();
            return document.elementFromPoint(x + 2, y + height / 2) === word;
        }"""
    )


def names_in(id):
    """Descriptors and outcomes, which have rows, and then conditions, which may be in a list."""
    rules = game(id)
    suggested = [field.suggest for key, field in rules.sheet.items() if key in DESCRIPTORS]
    rows = [row.cells[0] for key in suggested if key for row in rules.tables[key].rows]
    outcomes = [outcome.name for check in rules.checks.values() for outcome in check.outcomes]
    conditions = [*getattr(rules.sheet.get("conditions"), "options", [])]
    for adventure in rules.adventures.values():
        for obstacle in adventure.obstacles.values():
            kind, _, entry = obstacle.entry.partition("/")
            rows.append(obstacle.name or rules.kinds[kind].entries[entry]["name"])
            conditions += obstacle.conditions
    return rows + outcomes, conditions


def test_every_descriptor_outcome_obstacle_and_condition_is_in_the_first_three(page, site_url):
    page.goto(site_url)
    sought, missed = [], []
    for id in ("fu", "basra", "you"):
        names, conditions = names_in(id)
        sought += names + conditions
        results = find(page, [name.lower() for name in names + conditions], id, 3)
        for name, found in zip(names + conditions, results, strict=True):
            rules = [it for it in found[:3] if it["game"] == id and it["role"] != "play"]
            if not any(
                it["name"] == name or (name in conditions and name in it["preview"]) for it in rules
            ):
                missed.append((id, name, [it["anchor"] for it in found]))
    assert {"Acrobatics", "Nasty Bite", "Blasé", "Yes, but", "Dazed", "Tie"} <= set(sought)
    assert not missed, str(missed)


def test_the_readers_game_comes_first_then_rules_and_each_result_names_its_game(page, site_url):
    page.goto(f"{site_url}you/play/")
    expect(chance.search(page, "quick reference").locator("small")).to_have_text("YOU")
    books = page.locator(".pa-result:has(> strong:text-is('Quick reference'), mark) small b")
    assert {"FU", "Tales of Basra"} < set(books.all_inner_texts())
    page.get_by_role("button", name="Tales of Basra").click()
    assert set(books.all_inner_texts()) == {"Tales of Basra"}

    [annoyed, dice, reroll] = find(page, ["Annoyed", "dice", "reroll"], most=10_000)
    assert reroll[0]["game"] == "fu"
    assert (annoyed[0]["name"], annoyed[0]["role"]) == ("Annoyed", "rules")
    roles = [it["role"] for it in dice if it["role"] != "reference"]
    assert roles == sorted(roles, key=["rules", "play", "other"].index)
    assert roles[-1] == "other"


@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_tap_lands_on_the_very_place_and_back_returns(page, site_url, screen):
    page.set_viewport_size(screen)
    page.goto(f"{site_url}fu/action/")
    page.evaluate("scrollTo(0, 2500)")
    chance.search(page, "taking a hit").click()
    expect_landed(page, "Taking a hit")
    assert "/fu/points/#" in page.url
    page.go_back()
    page.wait_for_function("Math.abs(scrollY - 2500) < 5 && location.pathname.endsWith('action/')")

    result = chance.search(page, "nasty bite")
    expect(result).to_contain_text("Helps: ")
    assert accessibility_violations(page) == []
    result.click()
    expect_landed(page, "Nasty Bite")
    page.get_by_role("searchbox", name="Filter").first.fill("webbed")
    for _ in range(2):
        chance.search(page, "ambidex").click()
        expect_landed(page, "Ambidextrous")
        page.mouse.wheel(0, 3000)
        expect(page.locator(".pa-found")).not_to_be_in_viewport()
    assert accessibility_violations(page) == []


def test_any_spelling_finds_any_place_by_keyboard(page, small_site):
    page.set_viewport_size(PHONE)
    page.goto(small_site(BOOK) + "beasts/")
    expect(page.get_by_role("button", name="Search")).to_be_visible()
    for typed, written in {
        "SENOR": "Señor Wolf",
        "strassenkatze": "Straßenkatze",
        "yeti": "The yeti",
        "bagders": "Badgers",
        "ежик": "Ёжик",
        "洞窟": "洞窟",
    }.items():
        page.keyboard.press("/")
        page.keyboard.type(typed)
        expect(page.locator(".pa-result")).to_contain_text([written])
        page.keyboard.press("ArrowDown")
        page.keyboard.press("Enter")
        expect_landed(page, written)
        expect(page.locator(".pa-found")).to_be_focused()
    chance.search(page, "butler")
    expect(page.get_by_role("dialog")).to_contain_text("Nothing found")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Search")).to_be_focused()


def test_a_link_opens_a_search_and_a_tag_finds_its_page(page, small_site):
    page.goto(f"{small_site(BOOK)}?q=geas")
    page.locator(".pa-result", has_text="geas · 1066").click()
    expect(page.locator("main h1")).to_contain_text("Oaths")
    page.go_back()
    expect(page.locator("main h1")).to_contain_text("Home")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_search_and_previews_work_from_the_unzipped_folder(page, tmp_path):
    folder = write_site(tmp_path / "source", BOOK)
    assert playaid("build", "--offline", cwd=folder).returncode == 0
    with zipfile.ZipFile(folder / "small-offline.zip") as archive:
        archive.extractall(tmp_path / "book")
    page.set_viewport_size(PHONE)
    page.goto((tmp_path / "book/index.html").as_uri())
    for words in ("Howls", "yeti"):
        chance.search(page, words).click()
        expect_landed(page, words)
    page.goto((tmp_path / "book/play.html").as_uri())
    expect(page.get_by_role("button", name="Quick reference")).to_be_visible()
    page.get_by_role("link", name="the weather").click()
    expect(page.get_by_role("dialog")).to_contain_text("You are lost")


def test_a_link_shows_its_passage_in_place(page, small_site):
    url = small_site(BOOK)
    page.goto(f"{url}rules/weather é/")
    expect(page.get_by_role("button", name="Search")).to_be_visible()
    page.locator("article").get_by_role("link", name="fog", exact=True).hover()
    card = page.get_by_role("region", name="Fog")
    expect(card).to_have_text(
        "Fog It hides 2d6 beasts. Thick fog You are lost.", use_inner_text=True
    )
    expect(card).to_be_in_viewport(ratio=1)
    assert accessibility_violations(page) == []
    page.keyboard.press("Escape")
    expect(card).to_have_count(0)

    page.set_viewport_size(PHONE)
    page.locator("article").get_by_role("link", name="play").click()
    window = page.get_by_role("dialog")
    page.get_by_role("button", name="Quick reference").click()
    expect(window.get_by_role("row", name="Jinxed")).to_be_in_viewport()
    assert accessibility_violations(page) == []
    page.keyboard.press("Escape")
    page.get_by_role("link", name="the weather").click()
    window.get_by_role("link", name="beasts").click()
    expect(window.get_by_role("heading", name="Beasts")).to_be_visible()
    assert page.url == f"{url}play/"
    window.get_by_role("link", name="Go to the page").click()
    expect(page.locator("main h1")).to_contain_text("Beasts")
    expect(page.get_by_role("button", name="Quick reference")).to_be_visible()


def test_german_compounds_are_found_by_their_last_part(page, serve, tmp_path):
    files = {
        "mkdocs.yml": CONFIG.replace("material", "{name: material, language: de}"),
        "docs/index.md": "# Tiere\n\n## Schleiereulen\n\n## Keule\n\n## Alte Erdkröte",
    }
    page.goto(serve(build_site(write_site(tmp_path, files))).url)
    results = find(page, ["Eule", "alte kröte", "schleier"])
    names = [[it["name"] for it in found] for found in results]
    assert names == [["Schleiereulen"], ["Alte Erdkröte"], ["Schleiereulen"]]
