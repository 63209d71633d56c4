"""Terms and the quick reference at a live table, on phones."""

from playwright.sync_api import expect

from tests.support.handouts import show
from tests.support.looking import in_sight, looks_right
from tests.support.moat import MOAT
from tests.support.playing import button


def test_a_guest_and_the_gm_read_rules_and_the_eye_displaces_no_button(device, brokers, small_site):
    relays = f"      relays: [{', '.join(it.url for it in brokers)}]\n  - search"
    url = small_site(MOAT | {"mkdocs.yml": MOAT["mkdocs.yml"].replace("  - search", relays)})
    gm = device().visit(f"{url}moat/play/")
    guest = device().join(gm.invite(), "Ida")
    gm.tap("Add: Beast")
    gm.form.get_by_role("button", name="Pike").click()
    gm.submit()
    gm.panel("Pike").get_by_role("link", name="Soaked").click()
    expect(gm.dialog).to_contain_text("You are wet through.")
    gm.dialog.get_by_role("link", name="Go to the page").click()
    show(gm.page, "Soaked")

    expect(guest.dialog).to_contain_text("You are wet through.")
    guest.dialog.get_by_role("link", name="the omens").click()
    expect(guest.page.get_by_role("dialog")).to_contain_text("Crows.")
    button(guest.page, "Back").click()
    button(guest.page.get_by_role("dialog", name="Soaked"), "Close").click()
    guest.tap("Own dice")
    expect(guest.root.locator(".pa-in-header")).to_be_visible()
    names = ("Sheet", "Saves", "Quick reference", "Search")
    in_sight(guest.page.locator(".pa-eye button"), *(button(guest.page, it) for it in names))
    looks_right(guest.page)
    guest.tap("Parry")
    guest.form.get_by_role("link", name="Guard").click()
    expect(guest.dialog).to_contain_text("It takes the first blows.")
