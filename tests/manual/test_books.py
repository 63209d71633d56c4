"""Our three books keep notes on their editing out of the rules, and lose none."""

import re

import pytest

from tests.support.sites import REPOSITORY


@pytest.mark.parametrize("credits", ["fu/licence.md", "basra/credits.md", "you/credits.md"])
def test_each_ruling_in_the_credits_is_marked_beside_its_rule(credits):
    notes = REPOSITORY / "docs" / credits
    rules = "".join(page.read_text("utf-8") for page in notes.parent.glob("*.md") if page != notes)
    marked = set(re.findall(rf"\[†\]\({notes.name}#([\w-]+)", rules))
    assert marked == set(re.findall(r"^\{#([\w-]+)\}", notes.read_text("utf-8"), re.M)) != set()
    assert "!!! ruling" not in rules
