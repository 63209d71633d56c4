"""A bestiary, from its index to the table."""

from playwright.sync_api import expect

from tests.support.playing import PlayPage

GAME = """\
name: Delve
sheet: {name: {}, pack: {type: list, of: item}}
kinds:
  item: {entries: {rope: {}}}
  foe: {fields: {life: {type: track}, bite: {type: dice}}}
characters: {ada: {name: Ada, pack: [rope]}}
"""
FOES = "name,life,bite\nOgre,10,d12\nAnt,9,\nBat,2,2d4\n" + "".join(
    f"Imp {number},{100 + number},3d10\n" for number in range(5)
)
FILES = {
    "site_data/delve/game.yml": GAME,
    "site_data/delve/catalogues/foe.csv": FOES,
    "docs/index.md": '# Index\n\n{{ catalogue("foe") }}',
    "docs/small.md": '# Small\n\n{{ entries("foe", where="life < 10") }}',
    "docs/ogre.md": '# Big\n\n{{ entry("foe/ogre") }}',
    "docs/worm.md": "---\nkind: foe\nlife: 20\nbite: d20\nicon: worm.svg\n---\n# Worm\n\nLong.",
    "docs/worm.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>',
    "docs/play.md": "{{ play() }}",
}


def test_an_index_sorts_filters_and_leads_to_stat_blocks_but_a_sheet_needs_none(page, small_site):
    url = small_site(FILES)
    page.goto(url)
    names, imps = page.locator("tbody th:visible"), [f"Imp {number}" for number in range(5)]
    page.get_by_role("button", name="Life").click()
    expect(names).to_have_text(["Bat", "Ant", "Ogre", "Worm", *imps])
    page.get_by_role("button", name="Bite").click()
    expect(names).to_have_text(["Bat", "Ogre", "Worm", *imps, "Ant"])
    page.get_by_role("button", name="Bite").click()
    expect(names).to_have_text([*imps, "Worm", "Ogre", "Bat", "Ant"])

    plain = page.locator("tbody a:not(.pa-add)")
    links = plain.evaluate_all("links => links.map((link) => link.href)")
    places = ["worm/", "ogre/#entry-foe-ogre", "small/#entry-foe-bat", "small/#entry-foe-ant"]
    assert links == [url + place for place in places]
    page.get_by_role("searchbox", name="Filter").fill("worm")
    expect(names).to_have_text(["Worm"])
    names.get_by_role("link", name="Worm", exact=True).click()
    page.locator(".pa-entry").get_by_role("button", name="d20").click()
    expect(page.locator(".pa-toast .pa-outcome")).to_be_visible()

    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    with page.expect_request(lambda request: "/games/delve.json" in request.url):
        play = PlayPage(page, f"{url}play/#pregen=ada")
    expect(play.root.get_by_text("Rope").first).to_be_visible()
    play.settle()
    assert [address for address in fetched if "/games/delve/" in address] == []
