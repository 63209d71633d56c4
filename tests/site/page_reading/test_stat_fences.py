"""The reader finds stat blocks that are YAML, on any site, and keeps their comments back."""

import pytest

from playaid.page_reading.comments import Comments
from playaid.page_reading.notes import Note, read_note

DIALECTS = pytest.mark.parametrize("dialect", ["", "obsidian", "github", "jekyll"])


def read(text: str, dialect: str = "") -> tuple[Note, Comments]:
    comments = Comments("docs/rat.md", dialect)
    return read_note("rat.md", text, comments), comments


@DIALECTS
def test_a_fence_has_its_values_as_text_and_their_lines(dialect):
    text = "---\ntitle: Rat\n---\n\n```statblock\nname: Rat\nhp: 04\nactions:\n- name: Bite\n```\n"
    [fence] = read(text, dialect)[0].stat_fences
    assert fence.lines == range(5, 11)
    assert fence.values == {"name": "Rat", "hp": "04", "actions": [{"name": "Bite"}]}
    assert fence.key_lines == {"name": 6, "hp": 7, "actions": 8}


@DIALECTS
@pytest.mark.parametrize("margin", ["", "> ", "    "])
@pytest.mark.parametrize("fences", [("```statblock", "```"), (":::statblock", ":::")])
def test_comments_in_a_fence_are_kept_back(dialect, margin, fences):
    lines = ["name: Rat %% a spy %%", "<!-- the", "spy: yes -->", "hp: 4 # spy", "%% spy %%"]
    text = "".join(f"{margin}{line}\n" for line in [fences[0], *lines, fences[1]])
    note, comments = read(text, dialect)
    [fence] = note.stat_fences
    assert (fence.values, fence.key_lines) == ({"name": "Rat", "hp": "4"}, {"name": 2, "hp": 5})
    assert note.text.count("spy") == 1  # YAML's own, which is never drawn.
    assert note.text.count("\n") == text.count("\n")
    assert sorted(comments.lines) == [2, 3, 6]


def test_a_link_needs_no_quotes():
    text = "```statblock\nimage: ![[rat.png]]\nlair: [[Bog #2, north]] or [a hole](hole.md)\n```"
    assert read(text)[0].stat_fences[0].values == {
        "image": "![[rat.png]]",
        "lair": "[[Bog #2, north]] or [a hole](hole.md)",
    }


def test_a_slip_is_told_by_its_line_and_costs_only_its_key():
    note, comments = read("Rats.\n\n```statblock\nname: Rat\nbite: Hit: 1d4\nhp: 4\n```\n")
    assert note.stat_fences[0].values == {"name": "Rat", "hp": "4"}
    assert note.stat_fences[0].key_lines == {"name": 4, "hp": 6}
    assert [(it.file, it.line) for it in comments.warnings] == [("docs/rat.md", 5)]


def test_a_list_that_holds_itself_is_refused():
    note, comments = read("```statblock\nname: Rat\nkin: &kin [*kin]\n```\n")
    assert note.stat_fences[0].values == {"name": "Rat"}
    assert [it.line for it in comments.warnings] == [3]


@pytest.mark.parametrize(
    "text",
    [
        "````markdown\n```statblock\nname: Rat\n```\n````",
        "```\n:::statblock\nname: Rat\n:::\n```",
        "<!--\n```statblock\nname: Rat\n```\n-->",
        ":::statblock\n**Rat** HP: 4\n:::",
    ],
)
def test_a_listing_a_comment_or_prose_gives_no_values(text):
    assert read(text)[0].stat_fences == []
