"""Nothing is lost: links, files, tabs, full storage, damage and a killed worker."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.playing import PlayPage, button, stored

AWKWARD = ("<b>bold</b> <img src=x onerror=alert(1)> [b]x[/b] 🎲 é\n" * 40)[:2000].strip()


@pytest.fixture
def url(site_url):
    return f"{site_url}fu/play/"


@pytest.fixture
def fu(page, url):
    table = PlayPage(page, url)
    table.seat("Harvey Reed")
    return table


@pytest.fixture
def elsewhere(browser):
    """A page in somebody else's browser."""
    with browser.new_context() as context:
        yield context.new_page()


def downloaded(page, tap):
    with page.expect_download() as download:
        tap.click()
    return download.value.path()


def open_file(table, path):
    table.tap("Saves")
    table.root.get_by_label("A character, table or backup file").set_input_files(path)


def test_a_players_link_adds_their_character_and_later_offers_to_update_it(fu, elsewhere):
    fu.type("Notes", AWKWARD)
    fu.tap("Share sheet")
    gm = PlayPage(elsewhere, fu.shared()[1])
    expect(gm.dialog).to_contain_text("<b>bold</b> <img src=x")
    assert stored(elsewhere) == {}
    button(gm.dialog, "Add to the party").click()
    expect(gm.root.get_by_label("Notes")).to_have_value(AWKWARD)

    fu.type("Edge", "Wrestler")
    fu.tap("Share sheet")
    elsewhere.goto(fu.shared()[1])
    expect(gm.dialog).to_contain_text("An update replaces this: Edge: Boxer")
    button(gm.dialog, "Update Harvey Reed").click()
    expect(gm.root.get_by_label("Edge", exact=True)).to_have_value("Wrestler")
    expect(gm.root.locator(".pa-cast > .pa-chip")).to_have_count(1)
    expect(elsewhere.locator("main img")).to_have_count(0)


def test_a_status_post_brings_the_game_back_even_when_a_forum_wraps_it(fu, url, elsewhere):
    fu.tap("Table")
    fu.move("Start a scene")
    fu.tap("Share status")
    post, link = fu.shared("BBCode")
    assert link in post
    gm = PlayPage(elsewhere, link[:-40])
    expect(gm.dialog).to_contain_text("cut short")
    button(gm.dialog, "Close").click()
    gm.tap("Saves")
    gm.type("Or paste a link, or a whole post", post.replace(link, f"{link[:99]}\n> {link[99:]}"))
    gm.tap("See what it holds")
    button(gm.dialog, "Restore this table").click()
    expect(gm.panel("Escape the Bulak Market")).to_be_visible()
    expect(gm.panel("Harvey Reed")).to_be_visible()


def test_a_character_travels_as_a_file(fu, url, elsewhere):
    fu.type("Notes", AWKWARD)
    fu.tap("Share sheet")
    path = downloaded(fu.page, button(fu.dialog, "Download file"))
    path.write_bytes(path.read_text().replace("\n", "\r\n").encode("utf-16"))
    gm = PlayPage(elsewhere, url)
    open_file(gm, path)
    button(gm.dialog, "Add to the party").click()
    expect(gm.root.get_by_label("Notes")).to_have_value(AWKWARD)


def test_a_backup_restores_every_game_and_sets_aside_what_it_replaces(fu, site_url, url, elsewhere):
    fu.submit("4", fu.root.get_by_role("form"))
    you = PlayPage(fu.page, f"{site_url}you/play/#pregen=priya")
    expect(you.panel("Priya")).to_be_visible()
    you.tap("Saves")
    path = downloaded(you.page, button(you.root, "Back up everything"))

    other = PlayPage(elsewhere, url)
    other.seat("Jimmy Sweet")
    open_file(other, path)
    expect(other.dialog).to_contain_text("YOU: Priya")
    button(other.dialog, "Restore the backup").click()
    expect(button(other.root, "Bring it back")).to_be_visible()
    assert json.loads(path.read_text())["data"].items() <= stored(elsewhere).items()
    other.tap("Sheet")
    expect(other.panel("Harvey Reed").locator(".pa-outcome")).to_have_text("Yes")
    other.tap("Saves")
    other.tap("Bring it back")
    button(other.dialog, "Restore the backup").click()
    other.tap("Sheet")
    expect(other.panel("Jimmy Sweet")).to_be_visible()


def test_two_tabs_keep_each_others_work(fu, context, url):
    deaf = context.new_page()
    deaf.add_init_script("BroadcastChannel.prototype.addEventListener = () => {}")
    second = PlayPage(deaf, url)
    fu.type("Edge", "Wrestler")
    fu.tap("FU points: one more")
    second.type("Flaw", "Glass Jaw")
    second.tap("FU points: one more")
    for tab in (fu, second):
        expect(tab.root.get_by_label("Edge", exact=True)).to_have_value("Wrestler")
        expect(tab.root.get_by_label("Flaw", exact=True)).to_have_value("Glass Jaw")
        expect(tab.count("FU points")).to_have_value("4")


FULL = """window.full = true;
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...given) {
        if (window.full) throw new DOMException("", "QuotaExceededError");
        return put.apply(this, given);
    }"""
BLOCKED = """for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
        Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError") }});
    }"""


@pytest.mark.parametrize("trouble", [FULL, BLOCKED], ids=["full", "blocked"])
def test_a_failed_save_is_announced_and_can_be_exported(page, faults, url, trouble):
    page.add_init_script(trouble)
    fu = PlayPage(page, url)
    fu.seat("Harvey Reed")
    warning = page.get_by_role("alert").filter(has_text="Not saved")
    fu.type("Edge", "Wrestler")
    assert "Wrestler" in downloaded(page, button(warning, "Back up everything")).read_text()
    if trouble == BLOCKED:
        faults.clear()  # Material reads its palette from localStorage unguarded.
    else:
        page.evaluate("window.full = false")
        fu.tap("FU points: one more")
        expect(warning).to_have_count(0)
        fu.reload()
        expect(fu.root.get_by_label("Edge", exact=True)).to_have_value("Wrestler")


def test_the_browser_is_asked_to_keep_the_saves(page, url):
    page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    PlayPage(page, url).seat("Harvey Reed")
    page.wait_for_function("window.asked")


def harveys_key(page):
    return next(k for k, v in stored(page).items() if "/character/" in k and "Harvey" in v)


def test_a_damaged_record_costs_only_itself_and_can_be_downloaded(fu):
    fu.seat("Jimmy Sweet")
    key = harveys_key(fu.page)
    torn = stored(fu.page)[key][:150]
    stored(fu.page, f"write({json.dumps({key: torn})})")
    fu.reload()
    expect(fu.panel("Jimmy Sweet")).to_be_visible()
    expect(fu.root).to_contain_text("A damaged record was set aside")
    fu.tap("Saves")
    assert downloaded(fu.page, button(fu.root, "Download file")).read_text() == torn


def test_a_save_from_a_newer_version_is_refused_and_left_intact(fu):
    key = harveys_key(fu.page)
    newer = json.dumps(json.loads(stored(fu.page)[key]) | {"format": 99})
    stored(fu.page, f"write({json.dumps({key: newer})})")
    before = stored(fu.page)
    fu.page.reload()
    expect(fu.root.get_by_role("alert")).to_contain_text("newer version")
    assert stored(fu.page) == before


def test_a_killed_worker_loses_no_move(fu):
    worker = next(worker for worker in fu.page.workers if "/runtime/" in worker.url)
    worker.evaluate("void (self.onmessage = () => close())")
    fu.tap("FU points: one more")
    fu.reload()
    expect(fu.count("FU points")).to_have_value("3")
    expect(fu.log).to_have_count(2)
