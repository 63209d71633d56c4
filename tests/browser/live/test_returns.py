"""Whoever comes back to a live table sees it at once, as it was."""

from playwright.sync_api import expect

from tests.support.early import PLACES, EarlyPage
from tests.support.playing import button


def test_nothing_moves_for_a_gm_or_a_player_when_the_gms_engine_is_up(gm, device):
    player = device().join(gm.link, "Harvey Reed")
    player.roll()
    expect(gm.log).to_have_count(2)
    url = gm.page.url
    gm.page.close()

    host = EarlyPage(gm.context.new_page(), url)
    expect(host.panel("Harvey Reed")).to_be_visible()
    player.reload()
    expect(button(player.root, "For the GM's eyes")).to_be_visible()
    before = [it.page.evaluate(PLACES) for it in (host, player)]
    host.take_over()
    expect(button(host.root, "Live: 1 here")).to_be_visible()
    player.settle()
    assert [it.page.evaluate(PLACES) for it in (host, player)] == before
