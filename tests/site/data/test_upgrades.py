"""Games in an older format play as they did."""

import shutil
from dataclasses import asdict

import pytest

from playaid.data.loader import load_site
from tests.support.game_files import load
from tests.support.sites import REPOSITORY
from tests.support.table import Table

RELEASED = REPOSITORY / "tests/samples/format-1/sites/you"
ADVENTURE = """\
name: A
scenes: {s: {name: S, obstacles: [dog, wall]}}
obstacles:
  dog: {name: Dog, traits: [body 8, Biting]}
  wall: {name: Wall, traits: [Body 11]}
"""


def test_the_released_mission_seats_its_bailiffs_for_their_scene():
    game = load_site(RELEASED).games["you"]
    table = Table(asdict(game), *game.characters)
    table.create("Third")
    party = [hero["title"] for hero in table.view["cast"]]
    table.act("start_scene", scene="mission/car-park")
    assert [hero["title"] for hero in table.view["cast"]] == [*party, "Bailiff 1", "Bailiff 2"]
    values = [table.value("Bailiff 2", key) for key in ("body", "mind", "skills", "equipment")]
    assert values == [7, 3, ["Blocking doorways"], ["A very large rubber stamp"]]
    assert table.panel("Bailiff 1")["secret"]
    assert table.panel("Bailiff 1")["note"].startswith("It attacks with Body.")
    table.act("end_scene")
    assert [hero["title"] for hero in table.view["cast"]] == party


@pytest.mark.parametrize(
    ("line", "seated"),
    [("format: 1", [True, False]), ("", [True, False]), ("format: 2", [False] * 2)],
)
def test_only_a_rating_that_fits_makes_a_character_and_only_in_format_1(tmp_path, line, seated):
    shutil.copytree(RELEASED / "site_data/you", tmp_path / "site_data/you")
    text = (RELEASED / "site_data/you/game.yml").read_text("utf-8").replace("format: 1", line)
    game = load(tmp_path, {"game.yml": text, "adventures/a.yml": ADVENTURE}, "you").games["you"]
    assert [bool(it.entry) for it in game.adventures["a"].obstacles.values()] == seated
