"""Notes in, Playaid's own Markdown out."""

import re
from tempfile import TemporaryDirectory

import pytest

from playaid.data.game_tables.from_dice_codes import add_called_tables
from playaid.data.loader import load_site
from playaid.dialects.markdown_folder import Shelf
from playaid.dialects.recognition import dialect_of, open_book
from playaid.site import Site
from playaid_engine.game.model import Game, Row, Table
from tests.support.books import reader_of
from tests.support.sites import write_site

NAMES = Table(name="Names", die="d1", columns=[], rows=[Row(min=1, max=1, cells=["Ada"])])


class Translated:
    def __init__(self, text, others=None, dialect="obsidian"):
        files = {"a.md": text} | (others or {})
        self.site = Site(games={"g": Game(id="g", name="G", tables={"names": NAMES})})
        with TemporaryDirectory() as folder:
            reader = reader_of(folder, files, dialect)
            self.book = open_book(dialect, Shelf(self.site, reader, [*files], ["roller"]))
        if dialect == "obsidian":
            add_called_tables(self.book, self.site)
        self.lines = self.book.lines("a.md")
        whole = "\n".join(line for _, line in self.lines)
        self.text = re.sub(r"(?s)\A---\n.*?\n---\n", "", whole).strip()
        warnings = reader.warnings() + self.book.notes["a.md"].warnings
        self.notes = [(it.line, it.message) for it in warnings]


@pytest.mark.parametrize(
    "text",
    [
        "Seen %%hush%%",
        "````ad-note\nSeen\n```ad-tip\n%% hush %%\n```\n````",
        "- Seen\n  ```ad-tip\n  %% hush %%\n  ```",
        "```columns\nSeen %% hush %%\n```",
        "Seen\n%% hush\n\n```\nhush\n```\n%%",
        "Seen %% hush, and no end\n\nhush",
        "Seen, with a stray ` mark\n- %% hush ` %%",
        "Seen\n\n    %% hush, indented %%",
        "- ```\n  Seen\n  ```\n- %% hush %%\n\n```\ncode\n```",
        "> ```\n> Seen\n\n%% hush %%\n\n```\ncode\n```",
        "Seen `over\ntwo lines` %% hush %% and `more`",
        "Seen geht`s <!-- hush --> gibt`s",
        "Seen\n\n<!-- hush, and no end\n\nhush",
        "Seen\n\n[//]: # (hush (over)\ntwo lines, hush)",
        "---\ntitle: Seen %% hush, and no end\n---\n",
        "Seen\n```\n%% hush, after a fence with no end %%",
        "## Seen %%hush%%\n[[#Seen|it %%hush%%]] ![[b]] ![[b#Part]]",
        "---\ntitle: Seen %%hush%%\n---\n<div>%% hush %%</div>",
    ],
)
def test_a_comment_is_gone_wherever_it_stands(text):
    made = Translated(text, {"b.md": "%%\n## Part\nhush\n%%\n## Part\nOpen %% hush\n## Next\n%%"})
    assert "Seen" in repr(made.lines)
    assert "hush" not in repr(made.lines)


@pytest.mark.parametrize(
    "front",
    [
        "---\npublish: false\n---",
        '---\nPublish: "False"\n---',
        "---\ndraft: true # for now\nmade: {{date}}\n---",
        "\n---  \ntags: [a\npublish: no\n---  ",
        "---\npublish:\xa0false\n---",
        "---\n{publish: false}\n---",
        "---\npublish:\n  - false\n---",
        "---\npublish: false\n",
        "---\npublish: false %% not yet\n---",
        "<!-- Mine -->\n%% To do %%\n---\npublish: false\n---",
        "---\nexcalidraw-plugin: parsed\n---",
    ],
)
def test_an_unpublished_note_stays_so_however_that_is_written(front):
    made = Translated(
        "![[b]] ![[b#^x]] `dice: [[b#^x]]` ![](b.md)", {"b.md": f"{front}\n- hush ^x"}
    )
    assert "hush" not in made.text + repr(made.site.games)
    assert "b.md" not in made.book.notes


@pytest.mark.parametrize("dialect", ["", "obsidian"])
def test_a_games_data_takes_no_secret_from_the_pages(tmp_path, dialect):
    table = "d2 | Sky\n-|-\n1 | Fog %% hush %%\n%% hush %%\n2 | Sun\n"
    files = {
        "site_data/g/game.yml": "name: G\nkinds: {foe: {fields: {deed: {}}}}",
        "site_data/g/tables.yml": "sky: {page: sky.md}",
        "docs/sky.md": table,
        "docs/eel.md": "---\nkind: foe\nname: Eel\ndeed: Bites %% hush %%\n---\n",
        "docs/mayor.md": "---\nkind: foe\nname: hush\npublish: false\n---\n",
    }
    site = load_site(write_site(tmp_path, files), reader_of(tmp_path, {}, dialect))
    assert [row.cells for row in site.games["g"].tables["sky"].rows] == [["Fog"], ["Sun"]]
    assert "Bites" in repr(site.games)
    assert "hush" not in repr(site.games)
    write_site(tmp_path, {"docs/sky.md": f"---\ndraft: true\n---\n{table}"})
    assert (
        "is not published"
        in load_site(tmp_path, reader_of(tmp_path, {}, dialect)).problems[0].message
    )


def test_a_loop_of_embeds_is_a_problem_that_names_its_notes():
    made = Translated("Top\n\n![[b]]", {"b.md": "## In\n![[c]]", "c.md": "C\n![[b]]"})
    (problem,) = made.site.problems
    assert (problem.file, problem.line) == ("docs/c.md", 2)
    assert "b.md → c.md → b.md" in problem.message
    assert Translated("## One\n![[#One]]").site.problems
    assert not Translated("## One\nText\n## Two\n![[#One]] ![[#One]]").site.problems


@pytest.mark.parametrize(("copies", "limit"), [(1, "20 deep"), (9, "50,000 lines")])
def test_embeds_without_a_loop_have_limits(copies, limit):
    chain = {f"{n}.md": "x\n" * 99 + f"![[{n + 1}]]\n" * copies for n in range(30 // copies + 2)}
    (problem,) = Translated("![[0]]", chain).site.problems
    assert limit in problem.message


def test_each_line_knows_where_it_was_written():
    made = Translated("---\na: b\n---\n%% x\ny %%\nOne\n![[b#In]]\nTwo", {"b.md": "Out\n## In\nB"})
    origins = {line: origin for origin, line in made.lines}
    assert [origins[it] for it in ("One", "B", "Two")] == [
        ("docs/a.md", 6),
        ("docs/b.md", 3),
        ("docs/a.md", 8),
    ]


@pytest.mark.parametrize(
    ("written", "made"),
    [
        ("[[WOLF]]", "[WOLF](/far/Wolf.md)"),
        ("[[far/Wolf.md|it]]", "[it](/far/Wolf.md)"),
        ("[[Caf\u00e9]]", "[Caf\u00e9](/Cafe%CC%81.md)"),
        ("[[Wolf]](the grey one)", "[Wolf](/far/Wolf.md)(the grey one)"),
        ("a | b\n-|-\n[[Wolf\\|it]] | x", "a | b\n-|-\n[it](/far/Wolf.md) | x"),
        ("a | b\n-|-\n[[names]] | [[2 names]]", "a | b\n-|-\n[[names]] | [[2 names]]"),
        ("1. [[names]]", "1. [[names]]"),
        ("See [[names]]", "See [names](/names.md)"),
        ("![[rules.pdf]]", "[rules.pdf](/rules.pdf)"),
        ("![A map|40x20](map.png)", '![A map](/art/map.png){: width="40" }'),
        ('{{ roller("x") }} {{date}}', '{{ roller("x") }}'),
        ("`dice+: 2d6 + 1|form`", "2d6 + 1"),
        ("`dice: 3d6!`", "3d6!>=6"),
        ("| dice: 1d2 | Sky |\n|-|-|", "| 1d2 | Sky |\n|-|-|"),
        ("- [/] Half", "- [x] Half"),
        ("![A film](https://youtu.be/x)", "[A film](https://youtu.be/x)"),
        ("[Plan](obsidian://open?file=Plan)", "Plan"),
        ("<div>[[Wolf]]</div>", '<div markdown="block">[Wolf](/far/Wolf.md)</div>'),
        ("**Speed**:: 30 (size:: [[Wolf]])", "**Speed**: 30 [Wolf](/far/Wolf.md)"),
    ],
)
def test_obsidian(written, made):
    others = ("far/Wolf.md", "far/away/Wolf.md", "Cafe\u0301.md", "names.md", "rules.pdf")
    assert Translated(written, dict.fromkeys([*others, "art/map.png"], "")).text == made


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("1d6 + STR", "cannot roll"),
        ("[[b]]", "names no table"),
        ("[[b#^text]]", "neither a table nor a list"),
        ("[[b#^gap]]", "3"),
        ("[[b^pair]]|Colour", "no column 'Colour'"),
        ("3[[b^pair]]", "2"),
        ("[[b#^loop]]", "never end"),
    ],
)
def test_a_dice_code_that_cannot_roll_is_noted_and_has_no_button(code, reason):
    blocks = [
        "Words ^text",
        "d6 | X\n-|-\n1-2 | A\n4-6 | B\n^gap",
        "- A\n- B\n\n^pair",
        "- `dice: [[#^loop]]`\n\n^loop",
    ]
    made = Translated(f"\n`dice: {code}`", {"b.md": "\n\n".join(blocks)})
    ((line, message),) = made.notes
    assert line == 2
    assert reason in message.rpartition("does not roll.")[2]
    assert made.text.startswith(("[b](/b.md", '<span class="no-dice">'))


@pytest.mark.parametrize(
    ("written", "made", "noted"),
    [
        ("{% assign n = 2 %}\n{% if n > 1 %}Many{% else %}One{% endif %} {{ n }}", "Many 2", []),
        ("A\n{% for p in site.tags %}\n{{ p.url }}\n{% endfor %}\nB", "A\nB", [2]),
        ("{% for p in site.pages %}{{ p.url }} {% endfor %}", "/a.html /b.html", []),
        (
            "---\nhp: 10\ngm: false\n---\n{% if page.gm %}hush{% elsif page.hp > 9 %}A{% endif %}",
            "A",
            [],
        ),
        (
            "A {% # hush %}\n\n| a | b |\n|--+--|\n|===\n| 1 | 2 |",
            "A \n\n| a | b |\n|--|--|\n| 1 | 2 |",
            [],
        ),
        ("A{% comment %} {% comment %}{% endcomment %} hush {% endcomment %}", "A", []),
        ("A{% comment for the GM %}hush{% endcomment %}", "A", []),
        ("```\nA{% comment %}hush{% endcomment %}\n```", "```\nA\n```", []),
        ("A\n{% comment %}\n\nhush", "A", [2]),
        (
            "`{% comment %}` {% raw %}{% comment %}{% endraw %} A",
            "`{% comment %}` {% comment %} A",
            [],
        ),
        ("{% if jekyll.environment != 'production' %}hush{% else %}A{% endif %}", "A", []),
        ("{% if true %}A{% assign n = 2 %}{% endif %} {{ n }}", "A 2", []),
        ("A {% if x %} B {{ page.nothing }}\nC", "A  B \nC", [1, 1]),
        ("A {% endif %} {% for n in (1..999999999) %}{% endfor %}", "A", [1, 1]),
        ("{% raw %}{{ x }}{% endraw %} {{ roller('x') }}", "\\{{ x }} {{ roller('x') }}", []),
        ("{% highlight yaml %}\na: b\n{% endhighlight %}", "```yaml\na: b\n```", []),
        ("[b]({{site.baseurl}}/{% link b.md %})", "[b](/b.md)", []),
        ("[b][it]\n\n[it]: {{ 'b.html' | absolute_url }}", "[b][it]\n\n[it]: /b.md", []),
        ("[out](https://example.org/b) {::comment}hush{:/}", "[out](https://example.org/b)", []),
    ],
)
def test_jekyll(written, made, noted):
    config = "url: https://example.org\nbaseurl: /book"
    page = Translated(written, {"b.md": "", "_config.yml": config}, "jekyll")
    assert (page.text, [line for line, _ in page.notes]) == (made, noted)


def test_a_default_of_false_is_false_to_liquid():
    files = {"_config.yml": "defaults: [{values: {spoilers: false}}]"}
    assert Translated("A{% if page.spoilers %}hush{% endif %}", files, "jekyll").text == "A"


def test_a_collection_in_collections_dir_has_the_addresses_that_jekyll_gives():
    files = {
        "_config.yml": "collections_dir: parts\ncollections: {rules: {output: true}}",
        "parts/_rules/war/b.md": "",
    }
    made = Translated("[b]({% link _rules/war/b.md %}) {{ site.rules[0].url }}", files, "jekyll")
    assert made.text == "[b](/parts/_rules/war/b.md) /rules/war/b/"


def test_jekylls_posts_and_data():
    files = {
        "_posts/2024-03-01-launch.md": "---\ncategory: News\n---\n",
        "_posts/2999-01-01-hush.md": "",
        "_posts/2024-01-01-hush.md": "---\ndate: 2999-01-01 09:00\n---\n",
        "_data/gear.csv": "name,cost\nRope,2\n",
    }
    written = "{{ site.posts | map: 'url' | join }} {{ site.data.gear[0].name }}"
    assert Translated(written, files, "jekyll").text == "/news/2024/03/01/launch.html Rope"


@pytest.mark.parametrize(
    ("text", "title", "headings"),
    [
        ("# The wolf\n## Lair", "The wolf", ["#", "##"]),
        ("# Looks\n## Fur\n# Habits", "A", ["##", "###", "##"]),
        ("# Description", "A", ["##"]),
    ],
)
def test_a_notes_title_is_its_name_where_a_first_heading_is_a_mere_section(text, title, headings):
    made = Translated(text, {"b.md": "# Description"})
    assert (made.book.title("a.md"), re.findall("(?m)^#+", made.text)) == (title, headings)


def test_a_numbered_note_may_be_the_home_page():
    book = Translated("", {"00 - Start Here.md": ""}).book
    assert book.permalinks == {"00 - Start Here.md": "index.html"}
    assert book.title("00 - Start Here.md") == "00 - Start Here"


def test_pages_that_are_each_others_parent_are_both_listed():
    pages = {"b.md": "---\ntitle: B\nparent: A\n---\n"}
    book = Translated("---\ntitle: A\nparent: B\n---\n", pages, "jekyll").book
    assert book.navigation() == [{"B": [{"B": "b.md"}, {"A": "a.md"}]}]


def test_what_another_tool_draws_is_noted():
    made = Translated("```mermaid\ngraph\n```\n```python\n1\n```\n```initiative\n2\n```\n$$x^2$$")
    assert [line for line, _ in made.notes] == [1, 7, 10]
    assert "graph" not in made.text + Translated("```mermaid\ngraph\n```", None, "github").text


@pytest.mark.parametrize(
    ("text", "dialect"),
    [
        ("See [[Wolf]].", "obsidian"),
        ("Text %% secret %%", "obsidian"),
        ("---\ndg-publish: true\n---\nText", "obsidian"),
        ("Text {% comment %}secret{% endcomment %}", "jekyll"),
        ("[Rules]({{ site.baseurl }}/rules)", "jekyll"),
        ("> [!NOTE]\n> Write `[[x]]` or `{% x %}`.", "github"),
    ],
)
def test_without_its_tools_settings_a_book_is_known_by_its_text(tmp_path, text, dialect):
    assert dialect_of(reader_of(tmp_path, {"a.md": text, "b.md": "Plain"})) == dialect


@pytest.mark.parametrize("call", ["[[[[names]]]]", "[[names.[[names]]]]", "[[[[names]].Given]]"])
def test_a_call_within_a_call_is_no_wiki_link(call):
    made = Translated(f"d4 | Who\n-|-\n1-4 | {call}")
    assert (made.text.endswith(f"| {call}"), made.notes) == (True, [])
