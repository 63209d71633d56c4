"""The page on what stays private, followed to the letter."""

import re

from tests.support.sites import playaid, write_site
from tests.support.starter import MANUAL, fences


def test_each_comment_shown_is_one_and_the_option_publishes_what_it_says(tmp_path):
    comments = re.findall(
        r"^\| `(.*?The mayor.*?)`", (MANUAL / "private.md").read_text("utf-8"), re.M
    )
    files = dict.fromkeys(["docs/handouts/a.txt", "docs/sound/a.mp3", "docs/a.txt"], "")
    files |= dict(fences("private.md", "yaml")) | {"docs/index.md": "\n\n".join(comments)}
    listed = playaid("check", "--kept-back", cwd=write_site(tmp_path, files)).stdout
    expected = ["docs/a.txt:1", *(f"docs/index.md:{line}" for line in (1, 3, 5, 7, 9, 11))]
    assert re.findall(r"^(\S+): ", listed, re.M) == expected
