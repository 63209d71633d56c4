"""Sites from `playaid new`, and the examples in the manual that are tried on them."""

import re

from click.testing import CliRunner

from playaid.cli import main
from tests.support.sites import REPOSITORY

MANUAL = REPOSITORY / "docs/manual"


def invoke(*arguments):
    """The command line in this process, where anything but a clean exit is raised."""
    return CliRunner().invoke(main, [str(word) for word in arguments], catch_exceptions=False)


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
