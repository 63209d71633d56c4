"""What the widgets on a page of rules remember, find and name."""

import pytest
from playwright.sync_api import expect

from tests.support import chance
from tests.support.sites import build_site, write_site

GAME = """\
name: Marsh
sheet:
  name: {type: text}
kinds:
  foe:
    name: Foe
    fields:
      life: {type: number}
      bite: {type: dice}
decks:
  weather: {cards: [CARDS]}
tables:
  sky:
    deck: weather
    rows: {ROWS}
"""
FOES = "name,life,bite,text\nConger,3,d3,Waits in a flue. **Hates light.**\n" + "".join(
    f"Rat {letter},1,d4,Gnaws.\n" for letter in "ABCDEFGHI"
)
GEAR = "| Item | Slots | Worth |\n|---|---|---|\n" + "".join(
    f"| {'Spyglass' if row == 50 else 'Rope'} | 1 | {row} |\n" for row in range(60)
)
BLOCKS = """\
# Beasts

## Wolf

6 HP, bite (d8)

## Others

```statblock
name: Toad
actions:
  - {name: Tongue, desc: It does 2d6 damage.}
```
"""
REFUSE = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"


def built(folder, cards):
    rows = ", ".join(f"{card}: It is {card}." for card in cards)
    files = {
        "site_data/marsh/game.yml": GAME.replace("CARDS", ", ".join(cards)).replace("ROWS", rows),
        "site_data/marsh/catalogues/foe.csv": FOES,
        "docs/index.md": '# Sky\n\n{{ table("sky") }}\n',
        "docs/foes.md": '# Foes\n\n{{ catalogue("foe") }}\n',
        "docs/bestiary.md": '# Bestiary\n\n{{ entries("foe") }}\n',
        "docs/beasts.md": BLOCKS,
        "docs/gear.md": f"# Gear\n\n{GEAR}",
        "docs/lab.md": "# Lab\n\n{{ lab() }}\n",
    }
    return build_site(write_site(folder, files))


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return built(tmp_path_factory.mktemp("marsh"), ["Rain", "Fog", "Sun", "Hail"])


@pytest.fixture
def server(serve, site):
    return serve(site)


def has_left(page, count):
    words = f"{count} card" if count else "No cards are left"
    expect(page.locator(".pa-stock")).to_contain_text(words)


def draw(page, left):
    page.get_by_role("button", name="Draw a card").click()
    has_left(page, left)
    return page.locator("playaid-table").get_by_role("img").get_attribute("aria-label")


def test_cards_stay_drawn_after_a_reload_and_in_another_tab(page, server):
    other = page.context.new_page()
    for tab in (page, other):
        tab.goto(server.url)
        has_left(tab, 4)
    seen = {draw(page, 3)}
    has_left(other, 3)
    seen.add(draw(other, 2))
    page.reload()
    has_left(page, 2)
    assert seen | {draw(page, 1), draw(page, 0)} == {"Rain", "Fog", "Sun", "Hail"}
    other.get_by_role("button", name="Shuffle").click()
    has_left(page, 4)


def test_the_same_cards_stay_drawn_from_a_deck_that_has_changed(page, server, tmp_path):
    page.goto(server.url)
    drawn = {draw(page, left) for left in (3, 2, 1)}
    cards = ["Snow", "Hail", "Sun", "Fog"]
    server.mounts["/my-game/"] = built(tmp_path, cards)
    page.reload()
    rest = set(cards) - drawn
    has_left(page, len(rest))
    assert {draw(page, left) for left in reversed(range(len(rest)))} == rest


def test_a_card_that_another_tab_took_meanwhile_is_not_drawn_twice(page, server):
    page.goto(server.url)
    taken = page.evaluate("""async () => {
        const { PageDeck } = await import("playaid/rolling/decks.js");
        const [here, there] = [0, 1].map(() => new PageDeck("marsh", "omens", ["Crow", "Owl"]));
        const card = (face) => ({ cards: [{ deck: "omens", face }] });
        return [there.take(card(1)), here.take(card(1)), here.take(card(2)), there.left];
    }""")
    assert taken == [True, False, True, 0]


def test_a_draw_that_cannot_be_stored_holds_on_the_page_and_says_so(page, server):
    page.add_init_script(REFUSE)
    page.goto(server.url)
    assert len({draw(page, left) for left in (3, 2, 1, 0)}) == 4
    expect(page.locator(".pa-stock")).to_contain_text("a reload puts the cards back")


def test_a_filter_finds_what_an_entry_says_on_another_page_and_shows_it(page, server):
    page.goto(f"{server.url}foes/")
    box, rows = page.locator("playaid-filter input"), page.locator("tbody tr:visible")
    box.fill("light")
    expect(rows).to_have_count(1)
    expect(rows.locator("th")).to_have_text("CongerHates light.")
    box.fill("conger")
    expect(rows.locator("th")).to_have_text("Conger")
    for words, count in [("rat gnaws", 9), ("rat light", 0), ("conger3", 0), ("", 10)]:
        box.fill(words)
        expect(rows).to_have_count(count)


@pytest.mark.parametrize(
    ("path", "dice", "name"),
    [
        ("bestiary", "d3", "Conger: Bite"),
        ("beasts", "d8", "Wolf"),
        ("beasts", "2d6", "Toad: Tongue"),
    ],
)
def test_a_stat_blocks_dice_are_logged_with_their_name(page, server, path, dice, name):
    page.goto(f"{server.url}{path}/")
    page.get_by_role("button", name=dice, exact=True).click()
    expect(page.locator(".pa-toast .pa-title")).to_have_text(name)
    page.get_by_role("banner").get_by_role("button", name="Dice").click()
    expect(page.locator(".pa-log .pa-title")).to_have_text(name)
    expect(page.locator(".pa-log .pa-detail")).to_have_text(dice)


def test_a_short_series_keeps_its_rows_beside_a_long_one(page, server):
    page.goto(f"{server.url}lab/#d=100d100&d=d12")
    expect(page.locator("playaid-lab thead th")).to_have_count(3, timeout=30_000)
    rows = [row.split() for row in page.locator("playaid-lab tbody tr").all_inner_texts()]
    assert rows[1:13] == [[str(face), "–", "8.33%"] for face in range(1, 13)]
    assert 300 < len(rows) <= 413


def test_a_row_that_search_leads_to_names_its_columns(page, server):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(server.url)
    chance.search(page, "spyglass").click()
    cells = page.locator("tr.pa-found td")
    expect(cells).to_have_text(["Spyglass", "1", "50"])
    names = cells.evaluate_all("all => all.map((it) => getComputedStyle(it, '::before').content)")
    assert names == ['"Item"', '"Slots"', '"Worth"']


def test_a_name_stays_in_one_piece_around_a_word_that_was_found(page, server):
    page.goto(f"{server.url}bestiary/?found=RAT#entry-foe-rat-b")
    name = page.locator(".pa-found .pa-name")
    expect(name.locator("mark")).to_have_text("Rat")
    gap = """name => {
        const [word, rest] = [name.querySelector("mark"), new Range()];
        rest.selectNode(word.nextSibling);
        return rest.getBoundingClientRect().left - word.getBoundingClientRect().right;
    }"""
    assert abs(name.evaluate(gap)) < 1
