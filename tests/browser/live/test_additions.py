"""A player at a live table taps an entry in the book."""

from playwright.sync_api import expect

from tests.support.marsh import add, notice


def test_an_item_goes_by_way_of_the_gm_and_a_creature_stays_the_gms(device, server):
    gm = device().visit(f"{server.url}dungeon/play/")
    player = device().join(gm.invite(), "Wick Tolliver")
    page = player.page

    page.goto(f"{server.url}dungeon/gear/")
    add(page, "Diving helmet").click()
    expect(notice(page)).to_contain_text("Diving helmet goes to Wick Tolliver: Pack")
    expect(page.get_by_role("listitem", name="Diving helmet", exact=True)).to_be_in_viewport()
    player.reload()

    page.goto(f"{server.url}dungeon/creatures/")
    add(page, "Seal child").first.click()
    expect(notice(page)).to_contain_text("Only the GM may put Seal child on the table.")
    expect(gm.log.filter(has_text="Diving helmet")).to_have_count(1)
    expect(gm.root.get_by_text("Seal child")).to_have_count(0)
