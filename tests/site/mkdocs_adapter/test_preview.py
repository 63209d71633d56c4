"""A preview settles on what a fresh one would serve, and on the way serves nothing kept back."""

import logging
import re
import sys
from collections import deque
from contextlib import chdir
from itertools import count
from pathlib import Path
from random import Random
from threading import Thread

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.livereload import LiveReloadServer

from playaid import memo
from tests.support import chance
from tests.support.sites import write_site

URL, SEARCH = "http://127.0.0.1/", "/assets/playaid/search.json"
PLAIN = """\
site_name: Small
theme: material
hooks: [hook.py]
markdown_extensions: [{pymdownx.snippets: {base_path: [!relative $docs_dir]}}]
plugins:
  - tags
  - playaid:
      print: false
"""
VAULT = PLAIN + "      dialect: obsidian\n"
FROM_THE_BOOK = """\
kinds:
  creature:
    fields: {hp: {type: number}}
    source: {sections: a.md#Part, read: "{hp} HP"}
terms:
  Wind: {page: b.md#part}
"""
HOOK = """\
import sys
def on_page_markdown(markdown, **_): sys.modules["interrupt"]("rendering")
def on_post_page(output, **_): sys.modules["interrupt"]("drawing")
def on_post_build(**_): sys.modules["interrupt"]("ending")
"""
"""Another plugin, by which a test acts in the middle of a build."""


class Served:
    """A real preview but for its socket and its watcher. It builds only when it is told to."""

    def __init__(self, root, folder):
        self.root, self.interruptions, self.pages_built = root, {}, 0
        folder.mkdir()

        def builder():
            config = load_config(str(root / "mkdocs.yml"), site_dir=str(folder), site_url=URL)
            if not hasattr(self, "server"):
                config.plugins.on_startup(command="serve", dirty=False)
            build(config, serve_url=URL)
            return config

        sys.modules["interrupt"] = self._interrupt
        MkDocsConfig.plugins.plugin_cache.clear()
        config = builder()
        self.server = LiveReloadServer(builder, "127.0.0.1", 0, str(folder))
        self.server.server_close()
        config.plugins.on_serve(self.server, config=config, builder=builder)
        self.preview = config.plugins["playaid"].preview
        self.plugins = dict(MkDocsConfig.plugins.plugin_cache)

    def _interrupt(self, stage):
        self.pages_built += stage == "rendering"
        self.interruptions.pop(stage, lambda: None)()

    def save(self, files):
        """None deletes a file."""
        for name, text in files.items():
            (path := self.root / name).parent.mkdir(parents=True, exist_ok=True)
            path.unlink() if text is None else path.write_text(text)
        paths = [str(self.root / name) for name in files]
        (watcher := Thread(target=self.preview.notice, args=[paths])).start()
        watcher.join()

    def fetch(self, address):
        """None if it would have to wait."""
        if not self.preview.can_answer(address):
            return None
        reply = self.server.get_app()({"PATH_INFO": address}, lambda *_: None)
        content = b"".join(reply).decode(errors="replace")
        getattr(reply, "close", lambda: None)()
        return content.partition("<script>\nvar livereload")[0]

    def everything(self):
        root = Path(self.server.root)
        paths = (it.relative_to(root) for it in root.rglob("*") if it.is_file())
        addresses = [f"/{it.as_posix()}" for it in paths if it.suffix not in (".wasm", ".zip")]
        return {address: self.fetch(address) for address in (*addresses, SEARCH)}

    @property
    def reloads(self):
        return self.server._visible_epoch


@pytest.fixture
def serving(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "interrupt", None)
    monkeypatch.setattr(sys, "setswitchinterval", lambda _: None)
    root, numbers = tmp_path / "book", count()

    def start(files=None):
        if files is not None:
            write_site(root, {"mkdocs.yml": PLAIN, "hook.py": HOOK} | files)
        return Served(root, tmp_path / str(next(numbers)))

    with chdir(tmp_path):
        yield start


class Author:
    """Edits at random. Each line has a word of its own, so we know which are kept back."""

    def __init__(self, seed, in_vault):
        self.chance, self.in_vault, self.numbers = Random(seed), in_vault, count()
        self.pages = {name: self.new_page() for name in ("a", "b", "c", "part/d")}
        self.config, self.excluded, self.outcome = VAULT if in_vault else PLAIN, "", "Lucky"
        self.written = {}

    def word(self):
        return f"word{next(self.numbers)}x"

    def new_page(self):
        return {"front": {}, "lines": [f"# {self.word()}", f"## Part\n\n{self.word()}"]}

    def line(self):
        other = self.chance.choice([*self.pages, "lost"])
        kinds = ["{}", "## {}", "Roll 2d6 {}", "| d2 | Wind |\n|-|-|\n| 1 | {} |\n| 2 | Calm |"]
        kinds += ["### {}\n\n3 HP, and the Wind.", "{}\n\n{{{{ index() }}}}"]
        kinds += ["<!-- {} -->", "{} {{{{ roller('luck') }}}}", "{} {{{{ slip }}}}"]
        if self.in_vault:
            query = "```dataview\nTABLE title FROM -#none\n```"
            kinds += [f"{{}} [[{other}#Part]]", f"{{}}\n\n![[{other}#Part]]", f"{{}}\n\n{query}"]
        else:
            kinds += [f"[{{}}]({other}.md#part)", f'{{}}\n\n--8<-- "{other}.md"']
        return self.chance.choice(kinds).format(self.word())

    def edit(self):
        choose = self.chance.choice
        page = self.pages[name := choose([*self.pages])]
        lines, front = page["lines"], page["front"]
        at = self.chance.randrange(len(lines))
        match self.chance.randrange(16):
            case 0 | 1 if "<!--" not in lines[at]:
                lines[at] = f"<!-- {lines[at]} -->"
            case 2:
                lines[0] = f"# {self.word()}"
            case 3:
                front.update([choose([("title", word := self.word()), ("tags", f"[{word}]")])])
            case 4:
                front["publish"] = "false" if front.get("publish") != "false" else ""
            case 5:
                self.pages[f"new{next(self.numbers)}"] = self.new_page()
            case 6:
                self.pages[f"part/moved{next(self.numbers)}"] = self.pages.pop(name)
            case 7 if len(self.pages) > 2:
                del self.pages[name]
            case 8:
                self.outcome = self.word()
            case 9:
                self.excluded = "" if self.excluded or not self.in_vault else name
                self.config = self.config.replace("site_name: ", "site_name: A ")
            case 10 if at:
                del lines[at]
            case _:
                lines.append(self.line())

    def changes(self):
        files = {
            "mkdocs.yml": self.config + f"exclude_docs: /{self.excluded}.md\n",
            "site_data/g/game.yml": chance.GAME.replace("Lucky", self.outcome) + FROM_THE_BOOK,
        }
        for name, page in self.pages.items():
            front = "".join(f"{key}: {it}\n" for key, it in page["front"].items())
            text = "\n\n".join(page["lines"])
            files[f"docs/{name}.md"] = f"---\n{front}---\n{text}\n" if front else f"{text}\n"
        changed = {name: it for name, it in files.items() if self.written.get(name) != it}
        changed |= dict.fromkeys(self.written.keys() - files.keys())
        self.written = files
        return changed

    def secrets(self):
        for name, page in self.pages.items():
            is_kept = name == self.excluded or page["front"].get("publish") == "false"
            kept = [it for it in page["lines"] if is_kept or it.startswith("<!--")]
            yield from re.findall(r"word\d+x", " ".join(kept))


def told(caplog, capsys, act):
    """What an act gave, and the problems and notes that it told."""
    caplog.clear()
    capsys.readouterr()
    with caplog.at_level(logging.WARNING, "mkdocs"):
        result = act()
    return result, sorted(caplog.messages), capsys.readouterr().err


@pytest.mark.parametrize("seed", range(4))
def test_any_edits_settle_as_a_fresh_preview_and_show_no_secret_on_the_way(
    serving, seed, caplog, capsys, monkeypatch
):
    author = Author(seed, in_vault=seed % 2)
    served = serving(author.changes())

    leaks = []

    def look():
        shown = served.everything().items()
        leaks.extend(
            (at, word) for word in author.secrets() for at, it in shown if word in (it or "")
        )

    def edit():
        author.edit()
        served.save(author.changes())
        look()

    for _ in range(4):
        sys.modules["interrupt"] = served._interrupt
        for stage in author.chance.choices(["rendering", "drawing", "ending"], k=2):
            edit()
            served.interruptions = {stage: lambda: (look(), edit())}
            served.preview.rebuild()
            look()
        assert leaks == []
        before, reloads = served.everything(), served.reloads
        _, *problems = told(caplog, capsys, served.preview.rebuild)
        settled = served.everything()
        if any(it and it != settled.get(address, it) for address, it in before.items()):
            assert served.reloads > reloads
        with monkeypatch.context() as afresh:
            afresh.setattr(memo, "_builds", deque([{}]))
            fresh, *fresh_problems = told(caplog, capsys, serving)
            assert settled == fresh.everything()
        assert problems == fresh_problems
        MkDocsConfig.plugins.plugin_cache.update(served.plugins)


@pytest.mark.parametrize("config", [PLAIN, VAULT], ids=["plain", "vault"])
def test_a_saved_page_is_served_before_any_build_and_only_that_reloads(serving, config):
    text = "# A\n\nSee [B](b.md).\n\n| d2 | Wind |\n|-|-|\n| 1 | Gale |\n| 2 | Calm |\n"
    served = serving({"mkdocs.yml": config, "docs/a.md": text, "docs/b.md": "# B"})
    reloads, served.pages_built = served.reloads, 0
    served.save({"docs/a.md": text.replace("Gale", "Sleet") + "\n<!-- Later. -->\n"})
    at_once = served.everything()
    assert "Sleet" in at_once["/a/index.html"]
    assert at_once["/b/index.html"]
    assert (at_once[SEARCH], served.pages_built, served.reloads) == (None, 1, reloads + 1)
    served.preview.rebuild()
    assert served.fetch("/a/") == at_once["/a/index.html"]
    assert served.reloads == reloads + 1


def test_a_further_save_is_served_within_a_build_and_ends_it(serving):
    served = serving({f"docs/{name}.md": "Old" for name in "abcdef"})
    served.save({"site_data/g/game.yml": chance.GAME})
    seen, served.pages_built = [], 0
    served.interruptions["rendering"] = lambda: (
        served.save({"docs/f.md": "Newest"}),
        seen.append(served.fetch("/f/")),
    )
    served.preview.rebuild()
    assert "Newest" in seen[0]
    assert served.pages_built == 2


@pytest.mark.parametrize(
    "change",
    [
        {"docs/a.md": "<!-- The butler did it. -->"},
        {"docs/a.md": "---\npublish: false\n---\nThe butler did it."},
        {"docs/b.md": "---\npublish: true\n---\n![[a]]"},
        {"mkdocs.yml": VAULT + "exclude_docs: a.md"},
    ],
    ids=["comment", "private", "only another is marked", "excluded"],
)
def test_what_is_withdrawn_is_never_served_again_from_any_page(serving, change):
    served = serving(
        {"mkdocs.yml": VAULT, "docs/a.md": "The butler did it.", "docs/b.md": "![[a]]"}
    )
    assert "butler" in served.fetch("/b/")
    served.save(change)
    seen = [served.fetch("/b/")]
    served.interruptions["drawing"] = lambda: seen.append(served.fetch("/b/"))
    served.preview.rebuild()
    assert seen == [None, None]
    assert "butler" not in served.fetch("/b/")


def test_a_build_that_a_save_overtakes_at_its_end_is_not_shown(serving):
    served = serving({"docs/a.md": "First"})
    served.save({"docs/a.md": "Second"})
    served.interruptions["ending"] = lambda: served.save({"docs/a.md": "Third"})
    served.preview.rebuild()
    assert "Third" in served.fetch("/a/")


def test_a_new_page_is_waited_for_but_an_editors_files_hold_nothing_up(serving):
    served = serving({"docs/a.md": "Old"})
    served.save({"docs/.a.md.swp": "x", "docs/a.md~": "Old", "docs/.obsidian/workspace.json": ""})
    assert "Old" in served.fetch("/a/")
    served.save({"docs/b.md": "New"})
    seen = []
    served.interruptions["rendering"] = lambda: seen.extend(map(served.fetch, ["/a/", "/b/"]))
    served.preview.rebuild()
    assert "Old" in seen[0]
    assert seen[1] is None
    assert "New" in served.fetch("/b/")


def test_a_file_that_each_build_writes_again_lets_the_build_finish(serving):
    served = serving({})
    for _ in range(2):
        served.interruptions["rendering"] = lambda: served.save({"docs/made.md": "Made"})
        served.preview.rebuild()
    assert "Made" in served.fetch("/made/")


def test_settings_that_cannot_be_read_are_told_and_waited_out(serving, caplog):
    served = serving({"docs/a.md": "Old"})
    served.save({"mkdocs.yml": "site_name: ["})
    served.preview.rebuild()
    assert "parsing the configuration" in caplog.text
    assert served.fetch("/a/") is None
    served.save({"mkdocs.yml": PLAIN.replace("Small", "Mended")})
    served.preview.rebuild()
    assert "Mended" in served.fetch("/a/")
