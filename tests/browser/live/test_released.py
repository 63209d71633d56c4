"""Two devices hold what a release stored in format 2. They host and join, so the relay is ours."""

from playwright.sync_api import expect

from tests.released.samples import FORMAT_2, read_json
from tests.support.playing import button, open_log, stored

FILL = """async ({ database, records, localStorage: notes }) => {
    for (const [key, text] of Object.entries(notes)) localStorage.setItem(key, text);
    const opening = indexedDB.open(database.name, database.version);
    opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore(database.store);
        for (const [key, text] of Object.entries(records)) store.put(text, key);
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
}"""


def filled(device, name, server):
    """On a page that has none of the site's scripts."""
    page = device.context.new_page()
    page.route("**/empty", lambda route: route.fulfill(content_type="text/html", body=""))
    page.goto(f"{server.url}empty")
    page.evaluate(FILL, read_json(FORMAT_2 / f"devices/{name}.json"))
    page.close()
    return device


def has_private_note(device, note):
    device.tap("Sheet")
    expect(device.root.get_by_label("Private note", exact=True)).to_have_value(note)


def switch(device, table):
    device.tap("Saves")
    device.root.get_by_label("Open table").select_option(label=table)
    device.ready()


CUT_OFF = """const put = IDBObjectStore.prototype.put;
let puts = 0;
IDBObjectStore.prototype.put = function (...parts) {
  if (++puts > 2) this.transaction.abort();
  return put.apply(this, parts);
};"""


def test_a_migration_that_is_cut_off_halfway_loses_nothing(device, server):
    gm = filled(device(), "gm", server)
    page = gm.open(server.url)
    before = stored(page)
    cut_off = gm.context.new_page()
    cut_off.add_init_script(CUT_OFF)
    cut_off.goto(f"{server.url}fu/play/")
    expect(cut_off.get_by_text("Not saved")).to_be_visible()
    cut_off.close()
    assert stored(page) == before
    gm.visit(f"{server.url}fu/play/")
    has_private_note(gm, "Harvey threw the fight in Lisbon.")
    assert [
        key
        for key, text in stored(page).items()
        if "the fight in Lisbon" in text and "/aside/" not in key
    ] == [f"fu~notes/{gm.root.locator('.pa-sheet').get_attribute('data-id')}"]


def test_a_gm_and_a_live_player_find_all_that_they_had(device, server):
    gm, player = (filled(device(), name, server) for name in ("gm", "player"))

    gm.visit(f"{server.url}dungeon/play/")
    player.visit(f"{server.url}dungeon/play/")
    expect(button(gm.root, "Live: 1 here")).to_be_visible()
    has_private_note(player, "Wick cannot swim.")
    has_private_note(gm, "Hessa has been below before.")
    gm.tap("Wick Tolliver", gm.root.locator(".pa-cast"))
    expect(gm.root.get_by_label("Notes", exact=True)).to_have_value("Typed while the GM was away.")

    gm.visit(f"{server.url}fu/play/")
    player.visit(f"{server.url}fu/play/")
    has_private_note(player, "I took the idol.\nIt is in my hat. 🎩")
    expect(player.root.get_by_label("Name", exact=True)).to_have_value("Tennessee Smith")
    for each in (gm, player):
        each.tap("Table")
        expect(each.log.filter(has_text="Tennessee Smith rolls")).to_have_count(3)
    expect(gm.panel("Sniper in the minaret")).to_be_visible()
    expect(player.root).not_to_contain_text("Sniper")

    has_private_note(gm, "Harvey threw the fight in Lisbon.")
    gm.tap("Saves")
    expect(button(gm.root, "Bring it back")).to_have_count(2)
    switch(gm, "Fridays (you run it)")
    has_private_note(gm, "Jimmy can read the map.")
    switch(player, "Fridays (you play)")
    has_private_note(player, "Jimmy owes the cook a shilling.")
    switch(player, "First table")
    has_private_note(player, "Wren is not her name.")
    open_log(player.open(f"{server.url}fu/action/"), 3)
