"""Sites from `playaid new`, and the examples in the manual that are tried on them."""

import re

from tests.support.sites import REPOSITORY, invoke

MANUAL = REPOSITORY / "docs/manual"


def new_site(folder, *options):
    result = invoke("new", folder, *options)
    assert result.exit_code == 0, result.stderr
    return folder


def edit(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new), "utf-8")


def fences(page, language=r"\w+"):
    """The title and text of each fenced block on a page of the manual."""
    pattern = rf'^```{language}(?: title="(.*?)")?\n((?s:.*?))^```$'
    return re.findall(pattern, (MANUAL / page).read_text("utf-8"), re.M)
