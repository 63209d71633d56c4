import pytest
from markdown import Markdown

from playaid import theme
from playaid.data.loader import load_site
from playaid.dialects.stat_blocks import Bestiary
from playaid.markdown_steps import PlayaidExtension
from playaid.page_reading.comments import Comments
from playaid.page_reading.notes import read_note
from playaid.page_setup import open_page
from playaid.pages import with_credit
from playaid.site import Page
from tests.support.sites import write_site

FILES = {
    "game.yml": """\
        name: Moths
        credit: By the lamp.
        checks:
          flit:
            inputs:
              wings: {type: number, min: 0, max: 3}
            dice: {pool: {count: 2}}
            total: sum(pool) + wings
            outcomes:
              - {name: Soar, when: total >= 10, text: Up you go.}
              - {name: Bump, when: total >= 7}
              - {name: Singe}
        sheet:
          name: {}
          wings: {type: number}
    """,
    "characters.yml": "dot: {name: Dot, wings: 2}",
    "tables.yml": "lights: [Candle, Moon]\nquest: Reach the [[lights]].",
    "adventures/night.yml": """\
        name: Night
        scenes: {porch: {name: Porch, question: Do you get in?, obstacles: [cat]}}
        obstacles: {cat: {name: Cat, traits: [Bored], conditions: [Asleep]}}
    """,
}


class Rendered:
    def __init__(self, root, text, files):
        data = {f"site_data/moths/{name}": content for name, content in (FILES | files).items()}
        self.site = load_site(write_site(root, data))
        page = Page(self.site, url="rules/")
        note = read_note("rules.md", text, Comments(page.file))
        open_page(page, "rules.md", note, Bestiary(lambda: [note]))
        self.site.play_pages["moths"] = "play/"
        extensions = [*theme.MARKDOWN_EXTENSIONS, PlayaidExtension(lambda: page)]
        self.html = with_credit(Markdown(extensions=extensions).convert(text), page)
        self.problems = [(problem.line, problem.message) for problem in self.site.problems]


@pytest.fixture
def render(tmp_path):
    """Markdown in, HTML out, on a page of a small game whose files a test may replace."""
    return lambda text, files=None: Rendered(tmp_path, text, files or {})
