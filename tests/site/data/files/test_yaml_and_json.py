import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playaid.data.files.yaml_and_json import read
from playaid.problems import Unreadable
from playaid_engine import limits


def value(text, file="f.yml"):
    problems = []
    node = read(text, file, problems)
    assert problems == []
    return node.plain()


def told(text):
    problems = []
    try:
        read(text, "f.yml", problems)
    except Unreadable as error:
        problems.append(error)
    return f"{problems[-1].line}: {problems[-1].message}"


def test_scalars_are_text_or_nothing():
    text = "a: [Yes, No, 010, 1:30, 2026-01-02, 'null']\nb:\nc: ~\n010: {d: }"
    assert value(text) == {
        "a": ["Yes", "No", "010", "1:30", "2026-01-02", "null"],
        "b": None,
        "c": None,
        "010": {"d": None},
    }


def test_aliases_and_merges_are_followed():
    text = "a: &a {x: 1, y: 2}\nb: *a\nc: {<<: *a, y: 3}\n---\n"
    assert value(text) == {
        "a": {"x": "1", "y": "2"},
        "b": {"x": "1", "y": "2"},
        "c": {"x": "1", "y": "3"},
    }


def test_pasted_spaces_and_json_comments_are_read():
    assert value("a:\n\xa0\xa0b:\xa0c\xa0d") == {"a": {"b": "c\xa0d"}}
    assert value('// Note\n{"a": "http://b"}', "f.json") == {"a": "http://b"}


def test_entries_know_the_line_of_their_key():
    node = read("# Note\na:\n  b:\n    - x\n    - y\n", "f.yml", [])
    paths = [("a",), ("a", "b"), ("a", "b", 1), ("a", "missing", 0)]
    assert [node.nearest(path).line for path in paths] == [2, 3, 5, 2]


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("a: 1\nb: 2\na: 3", "3: 'a' is already on line 1"),
        ("a:\n\tb: 1", "2: This cannot be read: it is indented with a tab"),
        ("a: 1\nb: {6: Yes, and}", "2: A comma cuts off 'and'"),
        ("a: é\né: #8a3b12", "2: YAML reads '#8a3b12' as a comment"),
        ("- Room #3", "1: YAML reads '#3' as a comment. Put the value in quotes: \"Room #3\""),
        ("a: {harm}", "1: YAML reads braces as a mapping"),
        ("a: 1\nb: [[x]] and y", "2: This cannot be read: text that begins with [[a-call]]"),
        ("a: Trap: pit", "1: This cannot be read: put text that holds a colon in quotes"),
        ('a: "open\nb: 2\n', "1: This cannot be read: a quote that opens here"),
        ("a: [x, y\nb: 2\n", "1: This cannot be read: a bracket here"),
        ("a: 1\nb:2\nc: 3", "2: This cannot be read: a key needs a colon"),
        ('a: "C:\\games"', "1: This cannot be read: in double quotes, a backslash"),
        ("a: *Bold", "1: No &Bold stands above"),
        ("a: &a [*a]", "1: No &a stands above"),
        ("a: !Danger ahead", "1: Text that begins with '!'"),
        ("a: !!Danger ahead", "1: Text that begins with '!'"),
        ("a: 1\n---\nb: 2", "3: A file holds one document"),
        ("a: 1\nb: \x07", "2: Remove the control character U+0007"),
        ("a: {{ name }}", "1: Text is expected here"),
    ],
)
def test_slips_are_named_with_their_line(text, start):
    assert told(text).startswith(start)


@pytest.mark.parametrize(
    ("typed", "quoted"),
    [
        ("Lamp #9 is out, and nobody came.", '"Lamp #9 is out, and nobody came."'),
        ("Lamp #9 and #10  # Both.", '"Lamp #9 and #10"'),
        ('Lamp #9\'s "out"', "'Lamp #9''s \"out\"'"),
        ("[Lamp #9, Rope,\n  ]", '"Lamp #9"'),
        (f"{'a' * 60} #9 {'z' * 60}", f'"{"a" * 30} … {"z" * 30}"'),
        ("{harm + 1}", '"{harm + 1}"'),
    ],
)
def test_the_quotes_that_are_advised_hold_the_whole_text(typed, quoted):
    assert told(f"a: {typed}").endswith(f"in quotes: {quoted}")


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("a:\n  - Ansa\n   - Berrit\n  - Col", [3]),
        ("- Ansa\n- Berrit\n\n  Col", [4]),
        ("- A rope that is\n  frayed\n- It is dark.\n  Something moves.", []),
        ("- 'Ansa\n  - Berrit'\n- a: Ansa\n    - Berrit", []),
        ("[Ansa, Old\n Berrit]", []),
    ],
)
def test_an_item_that_is_joined_to_the_one_above_is_noted(text, lines):
    notes = []
    read(text, "f.yml", [], notes)
    assert [note.line for note in notes] == lines


def test_nesting_is_limited_and_counts_through_aliases():
    def nested(depth, core="x"):
        return "[" * depth + core + "]" * depth

    assert str(value(nested(limits.NESTING))).count("[") == limits.NESTING
    assert "nested 30 deep" in told(nested(100_000))
    assert "nested 30 deep" in told(f"a: &a {nested(20)}\nb: {nested(20, '*a')}")


@pytest.mark.parametrize(("seed", "levels"), [("x", 9), ("x" * 100_000, 2)], ids=["many", "long"])
def test_aliases_may_not_multiply_without_bound(seed, levels):
    lines = [f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]" for n in range(levels)]
    assert "aliases expanded" in told("\n".join([f"a0: &a0 {seed}", *lines]))


TEXTS = st.text(st.characters(exclude_categories=["Cs"]), max_size=8)
VALUES = st.recursive(
    TEXTS, lambda inner: st.lists(inner) | st.dictionaries(TEXTS, inner), max_leaves=8
)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(VALUES, st.sampled_from([None, 2, "\t"]))
def test_json_is_read_as_the_json_module_reads_it(data, indent):
    assert value(json.dumps(data, indent=indent), "f.json") == data


@pytest.mark.parametrize("place", ["- ", "text: ", "- name: "])
@pytest.mark.parametrize(
    "typed",
    [
        "Door #B is locked",
        "Key # 4 opens it",
        "Door # B is locked",
        "Press the # twice",
        "Tally # of foes",
        "Dial #",
        "A #?! goblin",
        "# 4 opens it",
        "&c and so on",
        "&c",
    ],
)
def test_words_that_yaml_leaves_out_are_noted_with_their_quotes(place, typed):
    notes = []
    read(f"t:\n  {place}{typed}\n", "f.yml", [], notes)
    assert [(it.line, it.message.rpartition("quotes: ")[2]) for it in notes] == [(2, f'"{typed}"')]


def test_a_text_that_is_wrapped_before_a_number_sign_is_noted():
    notes = []
    read("- The key to door\n  #4 is lost\n#5 is next\n- Rope\n#6 too", "f.yml", [], notes)
    assert [it.message.rpartition("quotes: ")[2] for it in notes] == [
        '"The key to door #4 is lost"'
    ]


@pytest.mark.parametrize(
    ("text", "read_as"),
    [
        ("- Thread  # the commonest", ["Thread"]),
        ("- Thread # the commonest", ["Thread"]),
        ("- Thread # A common find", ["Thread"]),
        ("- Thread  #commonest", ["Thread"]),
        ("- Thread  # 4 in 6", ["Thread"]),
        ("- 4 #common", ["4"]),
        ("- C# minor", ["C# minor"]),
        ("- 'Door #B' #locked", ["Door #B"]),
        ("- &c and so on\n- *c", ["and so on", "and so on"]),
        ("- !!str 4", ["4"]),
    ],
)
def test_real_comments_and_anchors_pass_without_a_word(text, read_as):
    told = []
    assert (read(text, "f.yml", told, told).plain(), told) == (read_as, [])
