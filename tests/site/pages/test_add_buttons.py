"""The link that adds an entry to a table or a sheet, and the way from a thing to its passage."""

import json

import pytest
from selectolax.lexbor import LexborHTMLParser

from playaid.pages.add_buttons import add_button
from playaid.pages.entry_passages import publish_passages
from playaid.site import Page
from tests.site.pages.conftest import FILES as MOTHS

FILES = {
    "game.yml": MOTHS["game.yml"].rstrip()
    + """
          kit: {type: list, of: charm}
          pets: {type: list, of: pet}
          lore: {type: list, of: legend, in_play: false}
        kinds:
          charm: {entries: {bead: {name: 'A "<b>" bead', page: "index.md#beads"}}}
          pet: {on_table: true, entries: {mite: {}}}
          legend: {entries: {moon: {}}}
          foe: {entries: {bat: {}}}
    """
}


def buttons(render, macro):
    page = render(f"{{{{ {macro} }}}}", FILES)
    assert page.problems == []
    return LexborHTMLParser(page.html).css(".pa-add")


@pytest.mark.parametrize(
    ("macro", "name"),
    [
        ('entry("foe/bat")', "Add to the table: Bat"),
        ('entries("pet")', "Add to your game: Mite"),
        ('catalogue("charm")', 'Add to your sheet: A "<b>" bead'),
    ],
)
def test_its_name_says_what_goes_where(render, macro, name):
    assert [it.attributes["aria-label"] for it in buttons(render, macro)] == [name]


def test_it_leads_to_the_play_page_and_names_the_page_to_come_back_to(render):
    (button,) = buttons(render, 'entry("foe/bat")')
    assert button.attributes["href"] == "../play/#add=foe/bat&from=rules/"


def test_there_is_none_for_a_kind_with_no_place_in_play(render):
    assert buttons(render, 'entry("legend/moon")') == []


def test_there_is_none_without_a_play_page(render):
    site = render("", FILES).site
    site.play_pages.clear()
    assert add_button(Page(site), site.games["moths"], "foe", "bat") == ""


def test_the_play_page_is_told_each_entrys_page(render):
    site = render("", FILES).site
    site.addresses["index.md"] = "start/"
    published = site.data[publish_passages(site, site.games["moths"])]
    assert json.loads(published) == {"charm/bead": "/start/#beads"}
