"""Many notes of one kind are told as one, and `check --notes` lists them all."""

import json

import pytest

from playaid.problems import Problem, folded
from tests.support.sites import playaid


def notes(*messages):
    return [Problem("docs/a.md", line, message) for line, message in enumerate(messages, 1)]


@pytest.mark.parametrize(
    "message",
    [
        lambda n: f"'{'x' * n}.md' has no 'the wolf's {'y' * n}', so it's at the top.",
        lambda n: f"Playaid cannot roll `dice: {'z' * n}`.",
        lambda n: f"No row covers {', '.join(['3', '5-7', '12'][: n % 3 + 1])} and {n}.",
    ],
)
def test_notes_that_differ_only_in_particulars_are_one_line(message):
    (only,) = folded(reversed(notes(*map(message, range(1, 41)))))
    assert (only.line, only.message.partition(" And 39 more like it")[0]) == (1, message(1))


def test_a_few_of_a_kind_are_each_told_in_full_among_many_of_another():
    few = [f"'{name}' is not published." for name in "abcde"]
    told = folded(notes(*(f"There is no picture '{n}'." for n in "abcdef"), *few))
    assert [it.message for it in told[:-1]] == few
    assert told[-1].message.startswith("There is no picture 'a'. And 5 more like it")


def test_words_between_two_quotations_tell_kinds_apart():
    both = notes(*(f"'{n}' {verb} '{n}'." for verb in ("lacks", "hides") for n in "abc"))
    assert folded(both) == both


def test_check_folds_notes_and_lists_them_when_asked_but_never_folds_problems(tmp_path):
    (tmp_path / "docs").mkdir()
    (tmp_path / "mkdocs.yml").write_text("site_name: A\nplugins: [{playaid: {dialect: github}}]\n")
    links = "".join(f"[It](#place-{letter})\n\n" for letter in "abcdefgh")
    (tmp_path / "docs/index.md").write_text(links)
    (tmp_path / "docs/b.md").write_text("".join(f"{{{{ table('t{n}') }}}}\n\n" for n in range(7)))

    plain = playaid("check", cwd=tmp_path).stderr
    assert plain.count("Note:") == 1
    assert "And 7 more like it" in plain
    assert playaid("check", "--notes", cwd=tmp_path).stdout.count("Note:") == 8
    listed = json.loads(playaid("check", "--notes", "--json", cwd=tmp_path).stdout)
    assert [it["line"] for it in listed["notes"]] == [*range(1, 16, 2)]
    assert len(listed["problems"]) > 5
    assert all(f"docs/b.md:{it['line']}: " in plain for it in listed["problems"])
