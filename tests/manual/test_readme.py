"""What the README shows is so."""

import json
import re

from tests.support.sites import REPOSITORY, playaid, write_site

README = (REPOSITORY / "README.md").read_text(encoding="utf-8")


def test_its_check_gives_the_odds_of_two_dice_plus_one(tmp_path):
    (checks,) = re.findall(r"```yaml\n(.*?)```", README, re.S)
    write_site(tmp_path, {"site_data/my-game/game.yml": f"name: Mine\n{checks}"})
    answer = playaid("odds", "move", "stat=1", "--json", cwd=tmp_path)
    # Of 36 throws, 10 show nine or more, and 10 show five or less.
    odds = {"Strong hit": "5/18", "Weak hit": "4/9", "Miss": "5/18"}
    assert json.loads(answer.stdout) == {"odds": odds}


def test_its_links_lead_to_files():
    links = re.findall(r"\]\(([^)]+)\)", README)
    assert links
    assert [link for link in links if not (REPOSITORY / link).is_file()] == []
