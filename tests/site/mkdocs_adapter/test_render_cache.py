"""A preview that remembers must show just what one that starts afresh would."""

import logging
import sys
from collections import deque
from contextlib import chdir
from types import SimpleNamespace
from uuid import uuid4

import pytest
from markdown import Markdown
from markdown.extensions.abbr import AbbrExtension
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig

from playaid import memo
from tests.support import chance
from tests.support.sites import write_site

CONFIG = """\
site_name: Small
theme: {name: material, custom_dir: own}
plugins: [playaid]
markdown_extensions: [{pymdownx.snippets: {base_path: [!relative $config_dir, !relative '']}}]
"""
RULES = """\
from playaid_engine import Rules

rules = Rules()

@rules.report
def tally(game):
    return [["Heading"], ["WORD"]]
"""
FILES = {
    "mkdocs.yml": CONFIG,
    "own/main.html": '{% extends "base.html" %}{% block announce %}Old banner{% endblock %}',
    "part.txt": "Old part",
    "site_data/g/game.yml": chance.GAME.replace("Lucky", "Old outcome"),
    "site_data/g/tables.yml": "winds: [Old wind, Calm]",
    "site_data/g/rules.py": RULES.replace("WORD", "Old tally"),
    "docs/index.md": """
        # Home

        Roll 2d6. {{ roller("luck") }} [There](other.md#there), [lost](lost.md) {{ slip }}

        {{ table("winds") }}

        {{ report("tally") }}
    """,
    "docs/other.md": "# Other\n\n## There\n",
    "docs/including.md": '--8<-- "part.txt"',
}


@pytest.fixture
def rebuild(tmp_path, caplog):
    """One build of a preview: its files, its complaints, and what it keeps for print."""

    def run(files):
        write_site(tmp_path, files)
        caplog.clear()
        MkDocsConfig.plugins.plugin_cache.clear()
        with chdir(tmp_path), caplog.at_level(logging.WARNING, "mkdocs"):
            config = load_config("mkdocs.yml")
            config.plugins.on_startup(command="serve", dirty=False)
            build(config, serve_url="http://localhost/")
        site = tmp_path / "site"
        built = {str(path): path.read_bytes() for path in site.rglob("*") if path.is_file()}
        blocks = {
            uri: page.blocks for uri, page in config.plugins["playaid"].build.edition.pages.items()
        }
        return built, sorted(caplog.messages), blocks

    return run


def is_shown(words, built, *more):
    return any(words.encode() in content for content in built.values()) or words in str(more)


@pytest.mark.parametrize(
    ("change", "shows"),
    [
        ({"docs/other.md": "# Other\n\n## New heading"}, "does not contain an anchor"),
        ({"docs/lost.md": "New page"}, 'href="lost/">lost'),
        (
            {"part.txt": "New part", "own/main.html": FILES["own/main.html"].replace("Old", "New")},
            "New part",
        ),
        (
            {"site_data/g/game.yml": FILES["site_data/g/game.yml"].replace("Old", "New")},
            "New outcome",
        ),
        ({"site_data/g/tables.yml": "winds: [New wind, Calm]"}, "New wind"),
        ({"site_data/g/rules.py": RULES.replace("WORD", "New tally")}, "New tally"),
        ({"site_data/strings.yml": "roller.roll: New word"}, "New word"),
        (
            {"mkdocs.yml": CONFIG.replace("[{pym", "[{toc: {permalink: New mark}}, {pym")},
            "New mark",
        ),
    ],
    ids=["anchor", "page", "includes", "check", "table", "rules", "strings", "settings"],
)
def test_a_change_shows_wherever_it_would_in_a_fresh_build(rebuild, monkeypatch, change, shows):
    assert not is_shown(shows, *rebuild(FILES))
    remembering = rebuild(FILES | change)
    monkeypatch.setattr(memo, "_builds", deque([{}]))
    assert remembering == rebuild(FILES | change)
    assert is_shown(shows, *remembering)


@pytest.mark.parametrize(("extension", "converted"), [("abbr", 1), ("stranger", 2)])
def test_only_the_saved_page_is_rendered_unless_an_extension_is_unknown(
    rebuild, monkeypatch, extension, converted
):
    stranger = SimpleNamespace(makeExtension=AbbrExtension)
    monkeypatch.setitem(sys.modules, "stranger", stranger)
    files = {"mkdocs.yml": f"site_name: S\nplugins: [playaid]\nmarkdown_extensions: [{extension}]"}
    rebuild(files | {"docs/other.md": "Before"})
    texts, convert = [], Markdown.convert
    monkeypatch.setattr(
        Markdown, "convert", lambda md, text: texts.append(text) or convert(md, text)
    )
    rebuild(files | {"docs/other.md": str(uuid4())})
    assert len(texts) == converted
