"""A table's modifier, its choice of dice and its roll for each column, on a page and in a macro."""

import pytest
from playwright.sync_api import expect

TABLES = """\
    # Tables

    ## Night

    2d6 minus your Wounds:

    | | Night |
    |-|-|
    | 4 or less | Fever |
    | 5+ | Sleep |

    ## Names

    Roll 2d4:

    | 1d4 | Prefix | Suffix |
    |-|-|-|
    | 1-3 | Ash | ford |
    | 4 | Yew | ton |

    ## Sky

    | d4/d6 | Sky |
    |-|-|
    | 1-4 | Sun |
    | 5-6 | Gale |
    """
IDS = ("Night", "Names", "Sky")
FILES = {
    "docs/index.md": TABLES,
    "docs/macros.md": "".join(f"{{{{ table('{it.lower()}') }}}}\n\n" for it in IDS),
    "site_data/g/game.yml": "name: G",
    "site_data/g/tables.yml": "".join(f"{it.lower()}: {{page: index.md#{it}}}\n" for it in IDS),
}


def landed(table, faces, button):
    table.locator("details").evaluate("fold => fold.open = true")
    table.locator("form input").fill(faces)
    table.get_by_role("button", name=button, exact=True).click()
    return expect(table.locator(".pa-landed"))


@pytest.mark.parametrize("address", ["", "macros/"])
def test_each_button_rolls_as_the_words_say(page, small_site, address):
    page.goto(small_site(FILES) + address)
    night, names, sky = (page.locator("playaid-table").nth(place) for place in range(3))
    night.get_by_role("spinbutton", name="Wounds").fill("2")
    landed(night, "3 3", "Roll 2d6−Wounds").to_contain_text(["Fever"])
    landed(names, "1 4", "Roll d4").to_have_text(["Ash", "ton"])
    landed(sky, "6", "Roll d6").to_contain_text(["Gale"])
    landed(sky, "4", "Roll d4").to_contain_text(["Sun"])
