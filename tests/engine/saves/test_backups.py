from tests.support.live_table import LiveTable
from tests.support.table import game_data
from tests.support.writers import Device

GAME = game_data("fu") | {"id": "g"}


def parties(device):
    opened = (LiveTable(GAME, stored=it) for it in device.tables().values())
    return sorted([hero["title"] for hero in table.view["cast"]] for table in opened)


def test_another_groups_table_is_added_once_however_often_it_is_restored():
    here, there = (Device(LiveTable(GAME, it)) for it in ("jimmy-sweet", "harvey-reed"))
    for _ in range(2):
        here.restore(there.records())
    assert (parties(here), here.table.aside()) == ([["Harvey Reed"], ["Jimmy Sweet"]], [])


def test_a_table_replaces_its_later_self_which_comes_back_beside_it():
    device = Device(LiveTable(GAME, "jimmy-sweet"))
    backup = device.records()
    device.table.send()  # Only now does it get an id.
    device.table.act("add_pregen", pregen="harvey-reed")
    later = device.records()
    device.restore(backup)
    assert parties(device) == [["Jimmy Sweet"]]
    assert [it["title"] for it in device.table.aside()] == ["FU: Jimmy Sweet, Harvey Reed"]
    device.restore(later, beside=True)
    assert parties(device) == [["Jimmy Sweet"], ["Jimmy Sweet", "Harvey Reed"]]


def test_a_players_copy_never_replaces_the_gms_table():
    gm = Device(LiveTable(GAME, "jimmy-sweet"))
    player = Device(LiveTable(GAME).take(gm.table.send(), "Play Jimmy"))
    gm.restore(player.records())
    assert (len(gm.tables()), gm.table.view["seat"]["gm"]) == (2, True)


def test_what_is_set_aside_is_not_set_aside_again_with_its_table():
    device = Device(LiveTable(GAME, "jimmy-sweet"))
    backup = device.records()
    for _ in range(4):
        device.table.act("write_note", note="Again.")
        device.restore(backup)
    sizes = [len(text) for key, text in device.table.stored.items() if key.startswith("aside/")]
    assert (len(sizes), len(set(sizes))) == (4, 1)
