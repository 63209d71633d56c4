"""What `plugins: [playaid]` does to a build, and what the commands around it say."""

import json
import re
import sys

import pytest

from tests.support import chance
from tests.support.searching import indexed_text
from tests.support.sites import CONFIG, build_site, playaid, preview, run, wait_for_text, write_site

C_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def built_text(site, path="index.html"):
    return (site / path).read_text(encoding="utf-8")


def problems(folder):
    result = playaid("check", "--json", cwd=folder)
    found = json.loads(result.stdout)["problems"]
    assert result.returncode == (1 if found else 0)
    return {(problem["file"], problem["line"]): problem["message"] for problem in found}


def test_three_lines_of_configuration_give_search_and_the_whole_look(tmp_path):
    config = "site_name: Small\ntheme: material\nplugins: [playaid]\n"
    write_site(tmp_path, {"mkdocs.yml": config, "docs/index.md": "# Home\n\n??? note\n    Pelican"})
    assert run("mkdocs", "build", "--strict", cwd=tmp_path).returncode == 0
    site = tmp_path / "site"
    home = built_text(site)
    assert "Pelican" in indexed_text(site / "assets/playaid")
    for wanted in ("playaid.css", "navigation.instant", '"slate"', "<details", "die.svg"):
        assert wanted in home
    assert not re.search(r'<(link|script)[^>]+(href|src)="https?:', home)
    assert "Mozilla Public License Version 2.0" in built_text(site, "assets/playaid/licences.txt")


def test_a_sites_own_settings_and_templates_win(tmp_path):
    files = {
        "mkdocs.yml": """
            site_name: Small
            theme: {name: material, custom_dir: own, palette: {primary: teal}}
            markdown_extensions: [{toc: {permalink: false}}]
            validation: {anchors: ignore}
            plugins: [search, playaid]
        """,
        "own/main.html": '{% extends "base.html" %}{% block announce %}Hear ye{% endblock %}',
        "docs/index.md": "# Home\n\n[Nowhere](#nowhere)",
    }
    home = built_text(build_site(write_site(tmp_path, files)))
    assert "Hear ye" in home
    assert 'data-md-color-primary="teal"' in home
    assert "headerlink" not in home
    assert "importmap" in home


def test_macros_are_off_where_a_glob_or_the_page_says_so(tmp_path):
    files = {
        "mkdocs.yml": f"{CONFIG}      macros_except: [old/*]\n",
        "docs/old/deep/off.md": "{{ site.baseurl }}",
        "docs/old/on.md": "---\nmacros: true\n---\n{{ site.baseurl }}",
        "docs/off.md": "---\nmacros: false\n---\n{{ site.baseurl }}",
        "docs/on.md": "{{ site.baseurl }}",
    }
    assert set(problems(write_site(tmp_path, files))) == {("docs/old/on.md", 4), ("docs/on.md", 1)}


def test_check_reports_every_kind_of_problem_at_once(tmp_path):
    files = chance.FILES | {
        "mkdocs.yml": f"{CONFIG}nav:\n  - index.md\n  - lost.md\n",
        "docs/a.md": "# A\n\nNot missing.md yet.\n\n[x](missing.md)\n\n[y](index.md#nowhere)\n",
        "docs/b.md": "---\ntitle: B\ngame: lcuk\ndice: never\n---\n",
        "site_data/strings.yml": "offline.keep: Keep\noffline.kep: x\noffline.size: '{megabyte}'\n",
    }
    found = problems(write_site(tmp_path, files))
    expected = {
        ("mkdocs.yml", 8): "lost.md",
        ("docs/a.md", 5): "missing.md",
        ("docs/a.md", 7): "#nowhere",
        ("docs/b.md", 3): "Did you mean 'luck'?",
        ("docs/b.md", 4): "`dice: false`",
        ("site_data/strings.yml", 2): "Did you mean 'offline.ke",
        ("site_data/strings.yml", 3): "Did you mean 'megabytes'?",
    }
    assert found.keys() == expected.keys()
    for place, words in expected.items():
        assert words in found[place]


def test_check_fetches_nothing(tmp_path):
    cache = tmp_path / "cache"
    result = playaid(
        "check", cwd=write_site(tmp_path, chance.FILES), env={"PLAYAID_CACHE": str(cache)}
    )
    assert (result.returncode, result.stdout) == (0, "No problems.\n")
    assert not cache.exists()


@pytest.mark.parametrize("command", [("mkdocs", "build", "-q"), ("playaid", "build")])
def test_a_problem_fails_even_a_quiet_build(tmp_path, command):
    result = run(*command, cwd=write_site(tmp_path, {"docs/a.md": "---\ndice: é\n---\n"}))
    assert result.returncode == 1
    assert "docs/a.md:2: Write" in result.stderr


@pytest.mark.parametrize("command", [("mkdocs", "build", "-q", "--strict"), ("playaid", "build")])
def test_a_broken_link_fails_the_build(tmp_path, command):
    result = run(*command, cwd=write_site(tmp_path, {"docs/a.md": "[x](#nowhere)"}))
    assert result.returncode == 1
    assert "#nowhere" in result.stderr


def test_a_build_does_not_empty_a_folder_of_other_things(tmp_path):
    result = playaid("build", "-d", "site_data", cwd=write_site(tmp_path, chance.FILES))
    assert "would empty site_data" in result.stderr
    assert (tmp_path / "site_data/luck/game.yml").exists()


@pytest.mark.parametrize("command", ["check", "build", "serve"])
@pytest.mark.parametrize(
    ("config", "words"),
    [
        (None, "no mkdocs.yml here"),
        ("site_name: [", "mkdocs.yml:1: This cannot be read"),
        ("site_name: A\ntheme: readthedocs\nplugins: [playaid]", "theme: material"),
        (CONFIG.replace("false", "perhaps"), "'print'"),
    ],
    ids=["missing", "not YAML", "other theme", "bad option"],
)
def test_a_bad_configuration_gets_a_message(tmp_path, command, config, words):
    if config:
        write_site(tmp_path, {"mkdocs.yml": config})
    result = playaid(command, cwd=tmp_path)
    assert result.returncode == 1
    assert words in result.stderr
    assert "Traceback" not in result.stderr


def test_text_is_intact_under_a_locale_that_is_not_utf8(tmp_path):
    text = "“Café” – Zoë"
    write_site(tmp_path, {"docs/index.md": f"# Home\r\n\r\n{text}".encode("cp1252")})
    assert text in built_text(build_site(tmp_path, env=C_LOCALE))
    write_site(tmp_path, {"site_data/strings.yml": "“é”: x"})
    assert "“é”" in playaid("check", cwd=tmp_path, env=C_LOCALE).stderr


def test_a_preview_outlasts_a_problem_and_follows_the_data(tmp_path):
    write_site(tmp_path, chance.FILES | {"site_data/luck/game.yml": "name: ["})
    with preview(tmp_path) as url:
        wait_for_text(url, "Home")
        write_site(tmp_path, {"site_data/luck/game.yml": chance.GAME.replace("Lucky", "Blessed")})
        wait_for_text(f"{url}assets/playaid/games/luck.json", "Blessed")


def test_a_preview_follows_data_that_came_after_it_began(tmp_path):
    with preview(write_site(tmp_path, {})) as url:
        write_site(tmp_path, {"site_data/g/game.yml": "name: First"})
        write_site(tmp_path, {"docs/index.md": "{{ game.name }}"})
        wait_for_text(url, ">First</p>")
        (tmp_path / "site_data/g/game.yml").write_text("name: Second")
        wait_for_text(url, ">Second</p>")


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere, file names ignore the locale")
def test_a_file_name_that_the_locale_cannot_spell_gets_a_message(tmp_path):
    result = playaid("check", cwd=write_site(tmp_path, {"docs/épée.md": ""}), env=C_LOCALE)
    assert "Traceback" not in result.stderr
    assert result.returncode == 1
    assert "'épée/'. Set PYTHONUTF8=1" in result.stderr
    assert playaid("check", cwd=tmp_path, env=C_LOCALE | {"PYTHONUTF8": "1"}).returncode == 0


def test_the_address_can_come_from_the_host(tmp_path):
    site = build_site(write_site(tmp_path, {}), env={"PLAYAID_SITE_URL": "https://example.com/g"})
    assert 'href="/g/assets/playaid/' in built_text(site, "404.html")
    assert "<loc>https://example.com/g/</loc>" in built_text(site, "sitemap.xml")


def test_strings_are_read_as_leniently_as_other_data(tmp_path):
    write_site(tmp_path, {"site_data/Strings.YAML": "Roller.Roll:\xa0Würfeln\noffline.keep:\n"})
    [words] = build_site(tmp_path).glob("assets/playaid/js/build.*.js")
    assert '"roller.roll":"Würfeln"' in words.read_text(encoding="utf-8")
    assert '"offline.keep":"Keep offline"' in words.read_text(encoding="utf-8")
