"""The pages for contributors name only what is there."""

import re

import pytest

from tests.support.sites import REPOSITORY
from tests.support.starter import MANUAL

SOURCES = [
    f"{path.as_posix()}{'/' * path.is_dir()}"
    for folder in ("engine", "macros", "tests", "benchmarks")
    for path in [REPOSITORY / folder, *(REPOSITORY / folder).rglob("*")]
]


@pytest.mark.parametrize("page", ["architecture.md", "performance.md"])
def test_every_file_and_folder_named_exists(page):
    text = (MANUAL / page).read_text("utf-8")
    named = set(re.findall(r"`(?:… )?([\w/-]+(?:/|\.(?:py|js|json|typ)))`", text))
    assert named
    assert {name for name in named if not any(it.endswith(f"/{name}") for it in SOURCES)} == set()
