"""Each page teaches or is looked up, and the guides can be followed."""

import re

import pytest

from tests.support.sites import REPOSITORY, build_site, playaid
from tests.support.starter import MANUAL, edit, fences, new_site

NAV = (REPOSITORY / "mkdocs.yml").read_text("utf-8")
GUIDES, REFERENCES = (
    re.findall(r"manual/(\S+)", re.search(f"(?s)- {start}:(.*)- {end}:", NAV)[1])
    for start, end in [("Learn", "Look up"), ("Look up", "For contributors")]
)
GUIDES.append("starters.md")  # It heads a tab of its own.


@pytest.mark.parametrize("page", sorted({*GUIDES, *REFERENCES}))
def test_a_page_opens_with_its_kind_and_a_link_to_the_other_kind(page):
    opening = re.search(r"(?ms)^# .*?\n\n(.*?)\n\n", (MANUAL / page).read_text("utf-8"))[1]
    kind, others = ("guide", REFERENCES) if page in GUIDES else ("reference", GUIDES)
    assert opening.startswith(f"This {kind} ")
    assert set(re.findall(r"\]\(([\w-]+\.md)", opening)) & set(others)


def test_the_guides_build_on_one_another(tmp_path):
    site = new_site(tmp_path / "my-game")
    for page in ("writing.md", "first-table.md", "print.md"):
        for name, text in fences(page):
            if name:
                with (site / name).open("a", encoding="utf-8") as file:
                    file.write(f"\n{text}" if file.tell() else text)
    above, added = re.findall("^.(.*)", fences("writing.md", "diff")[0][1], re.M)
    edit(site / "site_data/my-game/game.yml", f"\n{above}", f"\n{above}\n{added}\n")
    built = build_site(site)
    assert '#stamps-and-troubles">trouble<' in (built / "reference/index.html").read_text("utf-8")
    assert "Setback" in (built / "a-z/index.html").read_text("utf-8")
    weather = (built / "weather/index.html").read_text("utf-8")
    assert "1d4+1</playaid-dice>" in weather
    assert "42% of the time" in weather  # 2d6 is under 7 in 15 throws of the 36.
    assert (weather.count("<playaid-roller"), weather.count("<playaid-table")) == (1, 2)
    assert "behind the storms" not in weather
    assert {"rulebook-6x9in.pdf", "deck-sky-a4.pdf"} <= {it.name for it in built.glob("print/*/*")}
    edit(site / "docs/weather.md", "4-5", "5")
    assert "There is a gap" in playaid("check", cwd=site).stderr
