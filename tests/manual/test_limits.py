"""The manual states every limit, and states it rightly."""

import re

from playaid_engine import limits
from tests.support.sites import REPOSITORY


def test_the_table_of_limits_is_the_engines():
    page = (REPOSITORY / "docs/manual/limits.md").read_text(encoding="utf-8")
    stated = [int(n.replace(",", "")) for n in re.findall(r"\| ([\d,]+) \|$", page, re.M)]
    assert sorted(stated) == sorted(v for name, v in vars(limits).items() if name.isupper())
