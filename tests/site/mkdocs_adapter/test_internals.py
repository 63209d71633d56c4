"""These fail when MkDocs or Material changes something that the adapter leans on.

The wording of complaints about links and settings is also held by `commands/test_mistakes.py`,
what rendering does to a page by `test_render_cache.py`, and the server by `test_preview.py`.
"""

import json
import re
import tomllib
from importlib.metadata import version

import pytest
from mkdocs.config import load_config
from mkdocs.structure.files import Files

from playaid.mkdocs_adapter import material_internals
from playaid.mkdocs_adapter.mkdocs_internals import pass_over_hidden_folders
from tests.support.sites import CONFIG, REPOSITORY, build_site, playaid, run, write_site


def problems(folder, files):
    reply = playaid("check", "--json", cwd=write_site(folder, files))
    return [tuple(problem.values()) for problem in json.loads(reply.stdout)["problems"]]


def test_material_is_held_to_the_minor_version_under_test():
    major, minor = map(int, version("mkdocs-material").split(".")[:2])
    project = tomllib.loads((REPOSITORY / "pyproject.toml").read_text("utf-8"))["project"]
    assert f"mkdocs-material>={major}.{minor},<{major}.{minor + 1}" in project["dependencies"]


def test_material_still_draws_the_blocks_and_partials_that_we_replace():
    def blocks(file):
        return set(re.findall(r"\{%-? block (\w+)", file.read_text("utf-8")))

    ours = REPOSITORY / "macros/playaid/theme/templates"
    theirs = material_internals.TEMPLATES
    assert "styles" in blocks(ours / "base.html") <= blocks(theirs / "base.html")
    templates = [*ours.rglob("*.html"), *theirs.rglob("*.html")]
    included = "".join(file.read_text("utf-8") for file in templates)
    for file in ours.glob("partials/*.html"):
        assert f'"partials/{file.name}"' in included


def test_mkdocs_takes_the_same_files_from_a_theme_without_its_hidden_folders(tmp_path):
    own = dict.fromkeys(("own/.drafts/a.css", "own/b/.icons/c.svg", "own/b/d.css"), "")
    settings = "site_name: S\ntheme: {name: material, custom_dir: own}"
    config = load_config(str(write_site(tmp_path, own | {"mkdocs.yml": settings}) / "mkdocs.yml"))

    def taken():
        files = Files([])
        files.add_files_from_theme(config.theme.get_env(), config)
        return list(files.src_uris)

    usual = taken()
    pass_over_hidden_folders(config.theme)
    assert "b/d.css" in taken() == usual
    assert not any(".icons" in name for name in config.theme.get_env().list_templates())


@pytest.mark.parametrize("enabled", [True, False])
def test_a_site_that_names_search_itself_gets_only_ours_or_none(tmp_path, enabled):
    config = CONFIG.replace("plugins:\n", f"plugins:\n  - search: {{enabled: {enabled}}}\n")
    site = build_site(write_site(tmp_path, {"mkdocs.yml": config}))
    found = [path.name for path in site.rglob("*") if re.match("search.*json|lunr", path.name)]
    assert found == ["search.json"] * enabled
    assert "md-search" not in (site / "index.html").read_text("utf-8")


def test_two_pages_with_one_address_are_told_at_the_one_left_out(tmp_path):
    told = "This page has the same address as 'index.md'. Rename one."
    assert problems(tmp_path, {"docs/README.md": ""}) == [("docs/README.md", 1, told)]


def test_mkdocs_summing_up_is_no_further_problem(tmp_path):
    [(file, line, _)] = problems(tmp_path, {"docs/a.md": "---\ndice: never\n---\n"})
    assert (file, line) == ("docs/a.md", 2)


def test_a_refusal_comes_through_mkdocs_as_it_was_made(tmp_path):
    write_site(tmp_path, {"site/plot.txt": "mine"})
    assert playaid("build", cwd=tmp_path).stderr.startswith("Error: Building would empty site,")


def test_a_note_shows_in_a_quiet_build_and_fails_no_strict_one(tmp_path):
    write_site(tmp_path, {"docs/a.md": "# Погода\n\nТуман и дождь".encode("cp1251")})
    result = run("mkdocs", "build", "-qs", cwd=tmp_path)
    assert result.returncode == 0
    assert re.search(r"docs/a.md:1: Note: .*1251.*'Погода'", result.stderr)
    assert "Туман и дождь" in (tmp_path / "site/a/index.html").read_text("utf-8")
