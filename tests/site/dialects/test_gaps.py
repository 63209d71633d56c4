"""What cannot be drawn takes with it the heading, the box or the page that held only it."""

from textwrap import indent

import pytest

from playaid.dialects.gaps import is_emptied
from tests.support.vaults import Shown

MAP = "```mermaid\ngraph\n```\n"
BOXED = indent(MAP, "> ")


@pytest.mark.parametrize("dialect", ["obsidian", "github", "jekyll"])
@pytest.mark.parametrize(
    ("text", "left"),
    [
        (f"## Map\n\n{MAP}\n## Folk\n\nMany.", "Folk Many."),
        (f"## Maps\n### North\n{MAP}\n---\n### South\n{MAP}", ""),
        (f"## Maps\n### North\n{MAP}### South\nWet.", "Maps South Wet."),
        (f"Map\n---\n{MAP}", ""),
        (f"## Map\n\n{MAP}\nSee above.", "Map See above."),
        (f"## To come\n\n## Map\n\n{MAP}", "To come"),
        (f"## Map\n\n> [!NOTE] North\n{BOXED}", ""),
        (f"> [!NOTE] North\n{BOXED}> Wet.", "North Wet."),
        (f"> [!NOTE] North\n{BOXED}> ```\n> code\n> ```", "North code"),
        (f"> [!NOTE] Both\n> Dry.\n> > [!TIP] Map\n{indent(BOXED, '> ')}", "Both Dry."),
        (f"<details>\n<summary>Map</summary>\n\n{MAP}\n</details>\n\nAfter.", "After."),
        (f'!!! note "Map"\n\n{indent(MAP, "    ")}\nAfter.', "After."),
    ],
)
def test_only_what_it_emptied_goes(dialect, text, left):
    shown = Shown(f"# Here\n\nFirst.\n\n{text}", dialect=dialect)
    assert shown.words == f"Here First. {left}".strip()
    assert "mermaid" in shown.notes[0][1]


@pytest.mark.parametrize(
    "text",
    [
        "## **`$= dv.current().x`**",
        "## `=this.nothing`",
        "- `INPUT[toggle:done]`",
        "## Secrets\n\n![[Nowhere]]",
        "## Folk\n\n```dataview\nLIST FROM #nobody\n```",
    ],
)
def test_in_a_vault(text):
    shown = Shown(f"First.\n\n{text}")
    assert shown.texts("body > *") == ["First."]
    assert len(shown.notes) == 1


@pytest.mark.parametrize(
    ("text", "is_gone"),
    [(MAP, True), (f"# Here\n{MAP}", True), (f"# Here\n{MAP}Wet.", False), ("# Here", False)],
)
def test_a_page(text, is_gone):
    shown = Shown(text)
    assert is_emptied(shown.note, shown.lines) == is_gone
