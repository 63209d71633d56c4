"""The theme draws the same pages with our shortcuts as without them."""

import pytest
from jinja2.runtime import Macro

from playaid.mkdocs_adapter import build
from tests.support.sites import CONFIG, build_site, write_site

NAMES = ["a", "b", "c", "a/index2", "a/x", "a/x/y", "a/z", "d/index", "d/e", "d/f", "d/g/index"]
PAGES = {f"docs/{name}.md": f"---\nstatus: new\n---\n# Page {name}" for name in NAMES}
OWN_ENTRY = """\
    {% macro render(entry, path, level) %}{{ entry.title }} from {{ page.title }}{% endmacro %}
"""


def pages_of(folder, files):
    site = build_site(write_site(folder, files))
    return {it.relative_to(site): it.read_text("utf-8") for it in site.rglob("*.html")}


@pytest.mark.parametrize(
    ("theme", "more"),
    [
        ("", ""),
        ("features: [navigation.expand, navigation.indexes]", ""),
        ("features: [navigation.expand]", "use_directory_urls: false"),
        ("features: [navigation.expand]", "nav: [a.md, b.md, {Again: [a.md, d/e.md, c.md]}]"),
        ("features: [navigation.tabs, navigation.sections]", ""),
        ("features: [navigation.sections]", "nav: [b.md, {Once: [a.md, c.md]}, {Again: [a.md]}]"),
        ("custom_dir: own", ""),
    ],
)
def test_each_page_is_the_same(tmp_path, monkeypatch, theme, more):
    config = CONFIG.replace("theme: material", f"theme: {{name: material, {theme}}}") + more
    files = PAGES | {"mkdocs.yml": config, "own/partials/nav-item.html": OWN_ENTRY}
    quick = pages_of(tmp_path / "quick", files)
    monkeypatch.setattr(build, "take_shortcuts", lambda *_: None)
    assert quick == pages_of(tmp_path / "plain", files)


def test_an_entry_is_drawn_once_for_its_neighbours(tmp_path, monkeypatch):
    real, titles = Macro._invoke, []

    def counted(macro, arguments, autoescape):
        titles.extend([arguments[0].title] if macro.name == "render" else [])
        return real(macro, arguments, autoescape)

    monkeypatch.setattr(Macro, "_invoke", counted)
    pages_of(tmp_path, {f"docs/spells/{number}.md": f"# Spell {number}" for number in range(30)})
    assert titles.count("Spell 7") == 2  # Once more on its own page.
