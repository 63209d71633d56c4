"""The manual's recipes, in the browser."""

import pytest
from playwright.sync_api import expect

# For each roller in turn, real dice for its first inputs and what its rule makes of them.
THROWS = [
    ("4 5", "Full success"),
    ("20", "Fumble"),
    ("6 6", "Critical"),
    ("4 5 6", "Success"),
    ("1 1 0 -1", "Fair"),
    ("3 4 5", "Weak hit"),
    ("6 4 1 6", "Partial"),
    ("8 2 5", "Great success"),
    ("1 2 3 4 5 1 2 3 4 6 1", "Costly success"),
    ("2 3 4 5", "Failure"),
]


def roll(form, faces):
    dice = form.get_by_label("Real dice", exact=True)
    if not dice.is_visible():
        form.get_by_text("Options and real dice").click()
    dice.fill(faces)
    form.get_by_role("button", name="Roll", exact=True).click()


def test_each_recipe_has_a_live_roller(page, site_url):
    page.goto(f"{site_url}manual/recipes/")
    rollers = page.locator("playaid-roller")
    expect(rollers.locator("form")).to_have_count(len(THROWS))
    for roller, (faces, outcome) in zip(rollers.all(), THROWS, strict=True):
        roll(roller, faces)
        expect(roller.get_by_role("status")).to_contain_text(outcome)
    expect(rollers.locator(".pa-remarks", has_text="Take 2 harm")).to_have_count(1)


@pytest.mark.pyodide
def test_a_games_own_moves_run_in_the_browser(page, site_url):
    page.goto(f"{site_url}manual/pearl-divers/#pregen=marisol")
    dive = page.get_by_role("form", name="Dive deeper")
    for faces, pearls in (("1 2", "1"), ("3 3", "3")):
        expect(dive).to_be_visible()
        roll(dive, faces)
        expect(page.get_by_role("spinbutton", name="Pearls")).to_have_value(pearls)
    page.get_by_role("button", name="Surface").click()
    page.get_by_role("button", name="Table", exact=True).click()
    expect(page.get_by_role("region", name="The boat")).to_contain_text("3 of 12")
