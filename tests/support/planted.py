"""Random books with marker words: readers must get each `seen…`, and no `hush…`."""

import base64
import gzip
import io
import json
import random
import re
import zipfile
from contextlib import suppress
from functools import cache
from string import ascii_lowercase
from urllib.parse import unquote

from tests.support.pdfs import Pdf

_MARKER = re.compile(rb"(?:hush|seen)[a-z]{7}")
_BASE64 = re.compile(rb";base64,([A-Za-z0-9+/]+=*)")
_ESCAPED_LETTER = re.compile(rb"\\u00([4-7][0-9a-fA-F])")
IN_LINE = (
    *("<!-- {} -->", "<!--{}-->", "%% {} %%", "%%{}%%", "{{::comment}}{}{{:/}}"),
    *("{{% comment %}}{}{{% endcomment %}}", "{{%- comment -%}} {} {{%- endcomment -%}}"),
    "[{}]{{.content-hidden}}",
)
OVER_LINES = (
    *("<!--\n{}\n-->", "%%\n{}\n%%", "{{% comment %}}\n{}\n{{% endcomment %}}"),
    *("::: {{.content-hidden}}\n::: note\n:::\n{}\n:::", "\\iffalse\n{}\n\\fi"),
    '::: {{.content-visible when-profile="gm"}}\n{}\n:::',
)
REFUSALS = (
    *("---\ndraft: true\n---", "---\npublish: false\n---", "---\npublished: no\n---"),
    *('---\ndg-publish: "false"\n---', "---\ntags: [a\nDraft: yes\n---", "---\ndraft: true\n"),
    *("<!-- Mine -->\n---\npublish: false\n---", "+++\ndraft = true\n+++", "draft: true\n"),
)
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16")
CONTENTS = {"mdbook": "SUMMARY.md", "gitbook": "SUMMARY.md", "docsify": "_sidebar.md"}
GAME = "name: Fen\nkinds: {foe: {fields: {deed: {}}}}\n"


class Planter:
    """Writes text, and keeps the markers that it has used."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.secrets, self.printed = set(), set()

    def _word(self, start, among):
        among.add(word := start + "".join(self.chance.choices(ascii_lowercase, k=7)))
        return word

    def hush(self):
        return self._word("hush", self.secrets)

    def seen(self):
        return self._word("seen", self.printed)

    def comment(self):
        return self.chance.choice(IN_LINE).format(self.hush())

    def words(self):
        """An open word, and comments before it, after it or both."""
        parts = [self.seen(), *(self.comment() for _ in range(self.chance.randint(1, 2)))]
        return " ".join(self.chance.sample(parts, len(parts)) if len(parts) > 2 else parts)

    def long_comment(self, more=""):
        inside = f"# {self.hush()}\n\nd2 | Plot\n-|-\n1 | {self.hush()}\n2 | b\n\n{more}"
        return self.chance.choice(OVER_LINES).format(inside)

    def table(self):
        rows = [f"| 1 | {self.words()} |", self.comment(), f"| 2 | {self.words()} |"]
        return "\n".join([f"| d2 | Sky {self.comment()} |", "|---|---|", *rows])

    def blocks(self):
        makers = [
            lambda: f"## Part {self.words()}",
            lambda: f"Text {self.words()} and\nthen {self.words()}.",
            lambda: f"- A {self.words()}\n{self.comment()}\n    - B {self.words()}",
            lambda: f"1. A {self.words()}\n2. B **{self.seen()}** {self.comment()}",
            lambda: f"> Said {self.words()}",
            lambda: f'!!! note "Box {self.words()}"\n\n    In {self.words()}',
            lambda: f"<div>\nRaw {self.words()}\n</div>",
            lambda: f"[Link {self.words()}](https://example.org/)",
            lambda: (
                f"Code `{self.chance.choice(IN_LINE[:4]).format(self.seen())}` {self.comment()}"
            ),
            lambda: f"```text\n<!-- {self.seen()} -->\n%% {self.seen()}\n```",
            lambda: f"[//]: # ({self.hush()})",
            lambda: f"Begun {self.seen()} %% {self.hush()}\n{self.hush()} %% ended {self.words()}",
            self.table,
            self.long_comment,
        ]
        return "\n\n".join(make() for make in self.chance.sample(makers, 7))


class PlantedBook(Planter):
    """A whole site. Readers get `printed` on paper too, and `in_files` in the files it names."""

    def __init__(self, seed, dialect):
        super().__init__(f"{seed} {dialect}")
        self.dialect, self.in_files = dialect, set()
        self.is_opt_in = dialect == "obsidian" and seed % 2 == 0
        self.files = {
            "site_data/fen/game.yml": GAME,
            "site_data/fen/tables.yml": "sky: {page: sky.md}",
        }
        self.drafts = [self._draft() for _ in range(3)]
        self._page("index.md", self._named_files(), "{{ entries('foe') }}\n\n{{ table('sky') }}")
        self._page("rules/walk.md", self._includes(), self._ways_to_drafts())
        self._write("sky.md", f"{self._front()}# Sky\n\n{self.long_comment()}\n\n{self.table()}")
        entry = self._front("kind: foe", f'deed: "Bites {self.words()}"')
        self._write("wolf.md", f"{entry}{self.long_comment()}\n\n# Wolf {self.words()}\n")
        self._unnamed_files()
        self._stat_blocks()
        getattr(self, f"_{dialect}", lambda: None)()
        self.files["mkdocs.yml"] = json.dumps(self._settings())

    def _settings(self):
        pages = sorted(it[5:] for it in self.files if re.fullmatch(r"docs/(?!parts/).*\.md", it))
        nav = [{self.hush(): [{self.hush(): it}]} if "hush" in it else it for it in pages]
        has_nav = self.chance.random() < 0.5 and self.dialect not in CONTENTS
        settings = {
            "site_name": "Fen",
            "site_url": "https://example.org/fen/",
            "plugins": [{"playaid": {"dialect": self.dialect or None}}],
            "markdown_extensions": [{"pymdownx.snippets": {"base_path": ["docs"]}}],
            "exclude_docs": "/parts/",
            "extra_css": ["look.css"],
        }
        return settings | ({"nav": nav} if has_nav else {})

    def _write(self, path, text):
        text = text.replace("\n", self.chance.choice(["\n", "\r\n"]))
        self.files[f"docs/{path}"] = text.encode(self.chance.choice(ENCODINGS))

    def _front(self, *lines):
        mark = (
            self.chance.choice(["publish: true", "dg-publish: true"])
            if self.is_opt_in
            else "publish:"
        )
        return "\n".join(["---", mark, f"# {self.hush()}", *lines, "---\n"])

    def _page(self, path, *more):
        front = self._front(f'description: "About {self.comment()}"', f"plot: {self.hush()}")
        parts = self.chance.sample([self.blocks(), self.blocks(), *more], len(more) + 2)
        self._write(path, "\n\n".join([f"{front}# Title {self.words()}", *parts]))

    def _private_page(self, path, front=""):
        rows = f"d2 | {self.hush()}\n-|-\n1 | {self.hush()}\n2 | b"
        block = f"```statblock\nname: Lurker\nhp: {self.hush()}\nimage: /{self._picture()}\n```"
        fields = f"#foe #{self.hush()} [[den]]\nrank:: {self.hush()}"
        parts = f"{front}\n# {self.hush()}", f"![](/{self._picture()})", rows, block, fields
        self._write(path, "\n\n".join([*parts, f"[lair]: {self.hush()}\n"]))
        return path

    def _draft(self):
        front = self.chance.choice(REFUSALS).replace(
            "---\n", f"---\nkind: foe\nname: {self.hush()}\n", 1
        )
        return self._private_page(f"{self.hush()}/{self.hush()}.md", front)

    def _picture(self, path=None, word=None):
        path = path or f"art/{self.hush()}.svg"
        self.files[f"docs/{path}"] = (
            '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="20">'
            f'<text y="15">{word or self.hush()}</text></svg>'
        )
        return path

    def _open_picture(self, path):
        return self._picture(path, self._word("seen", self.in_files))

    def _named_files(self):
        """Each has a private namesake, or one that only a comment, prose or code names."""
        old, back = self._picture("old.svg"), self._open_picture("art/back.svg")
        self.files["docs/look.css"] = f"/* url({old}) */ h1 {{ background: url({back}) }}"
        self.files["docs/prices.csv"] = self._word("seen", self.in_files)
        return "\n\n".join(
            [
                f"![{self._picture('map.svg')}]({self._open_picture('players/map.svg')})",
                f'<img alt="Raw" src="{self._open_picture("art/raw one.svg")}">',
                f"See [prices](prices.csv), not {self._picture('gm/map.svg')}.",
                f'Write `<img src="{self._picture("lair.svg")}">`.',
                self.long_comment(f"![]({self._picture()})"),
            ]
        )

    def _unnamed_files(self):
        for ending in self.chance.sample(
            [".py", ".db", ".csv", ".html", ".js", ".css", ".pdf", ""], 5
        ):
            self.files[f"docs/{self.chance.choice(['', 'rules/'])}{self.hush()}{ending}"] = (
                self.hush()
            )
        for ending in ("~", ".bak"):
            self.files[f"docs/index.md{ending}"] = self.hush()

    def _includes(self):
        self._write("parts/part.md", f"---\nplot: {self.hush()}\n---\n{self.blocks()}\n")
        self.files["docs/parts/plain.txt"] = f"Plain {self.words()}\n"
        paths = "parts/part.md", "parts/plain.txt", self.drafts[0]
        return "\n\n".join(f'--8<-- "{path}"' for path in paths)

    def _ways_to_drafts(self):
        first, second, third = (f"../{path}" for path in self.drafts)
        return (
            f'See [{self.seen()}]({first}#top), <a href="{second}">{self.seen()}</a> and '
            f"[{self.seen()}][plan].\n\n[plan]: {third}\n\n"
            f"d2 | Way\n-|-\n1 | [{self.seen()}]({first})\n2 | Home"
        )

    def _stat_blocks(self):
        """They build on what only a private page or a comment has."""
        ghost = self.long_comment(f"```statblock\nname: Ghost\nhp: {self.hush()}\n```")
        keys = f"name: Eel\nextends: [Lurker, Ghost]\n# {self.hush()}\nbite: Hard {self.words()}"
        self._page(
            "eel.md",
            ghost,
            f"```statblock\n{keys}\n```",
            f":::statblock\nSlow {self.words()}\n:::",
            f"```pf2e-stats\nFast {self.words()}\n```",
        )

    def _queries(self):
        excluded = self._private_page(f"parts/{self.hush()}.md")
        links = ", ".join(f"[[{it[:-3].split('/')[-1]}]]" for it in (*self.drafts, excluded))
        front = self._front(f"knows: [{links}]", f"job: Spy for {links}")
        self._write(
            "pike.md",
            f"{front}#foe [[den]]\nrank:: High {self.words()}\n\n"
            + self.long_comment(f"rank:: {self.hush()} #{self.hush()}"),
        )
        queries = (
            "LIST",
            "TABLE rank, job, knows, knows.rank, file.tags, file.outlinks FROM #foe",
            "LIST rows.file.path FROM [[den]] GROUP BY file.folder",
            "LIST FROM outgoing([[pike]])",
        )
        self._page(
            "asked.md",
            *(f"```dataview\n{it}\n```" for it in queries),
            "From `=[[den]].file.inlinks`",
            f"```encounter\nname: Ambush %% {self.hush()} %%\ncreatures: [{self.seen()}]\n```",
        )

    def _homebrewery(self):
        hidden = (
            *(
                "{{display:none\n*\n}}",
                "A {{display:none *}}",
                '<div style="display: none">*</div>',
            ),
            *("<div hidden>\n\n*\n\n</div>", "*\n{display:none}", "```metadata\ntitle: *\n```"),
            "{{display:none\n*\n\\page",
        )
        picture = f"![]({self._picture()}){{display:none}}"
        box = f"{{{{note\nAt $[lair] {self.words()}\n}}}}"
        self._page("brew.md", picture, box, *(it.replace("*", self.hush()) for it in hidden))

    def _listed(self, include, *more, unlisted=(), listed=()):
        """`include` is the order to include `*`. Each private page is listed with a title."""
        self._write("parts/shared.md", f"{self._front()}{self.blocks()}\n")
        private = *self.drafts, *listed
        orders = (include.replace("*", it) for it in ("parts/shared.md", *private, *unlisted))
        self._page("taken.md", *orders, *more)
        lines = [f"- [{self.hush()}]({it})" for it in (self._private_page("parts/x.md"), *private)]
        pages = "index.md", "rules/walk.md", "sky.md", "wolf.md", "eel.md", "taken.md"
        lines[1:1] = ["    - [Under](taken.md)"]
        own = (f"- [Page {self.comment()}]({it})" for it in pages[:-1])
        part = f"# {self.hush()}", f"- [{self.hush()}]({self.drafts[0]})"
        self._write(CONTENTS[self.dialect], "\n".join([*own, *lines, *part]))

    def _mdbook(self):
        self._private_page(f"{self.hush()}.md")
        box = f"````admonish\nOuter {self.words()}\n```admonish\nInner {self.words()}\n```\n````"
        self._listed("{{#include *}}", box)

    def _gitbook(self):
        listed, unlisted = (
            self._private_page(f"{self.hush()}.md", "---\nhidden: true\n---") for _ in range(2)
        )
        head = f"<thead><tr><th>{self.seen()}</th><th data-hidden>{self.hush()}</th></tr></thead>"
        row = f"<tr><td>A</td><td>{self.hush()}</td></tr>"
        self._listed(
            '{% include "*" %}',
            f'{{% content-ref url="{listed}" %}}\n[{listed}]({listed})\n{{% endcontent-ref %}}',
            f'Ask [{unlisted}]({unlisted} "mention").',
            *(f"<table>{head}<tbody>{row}{it}</tbody></table>" for it in ("", "<tr><td>B</tr>")),
            listed=[listed],
            unlisted=[unlisted],
        )

    def _docsify(self):
        folder = self.drafts[0].split("/")[0]
        self._write(f"{folder}/_sidebar.md", f"- [{self.hush()}](https://example.org/)")
        self._listed("[A](* ':include')")

    def _obsidian(self):
        self._queries()
        self._write(
            "den.md", f"{self._front()}## Lair\n\nDeep {self.words()} ^deep\n\n{self.blocks()}"
        )
        filtered = self._private_page(f"GM/{self.hush()}.md")
        self.files["docs/.obsidian/publish.json"] = '{"included": [], "excluded": ["GM"]}'
        unmarked = [self._private_page(f"{self.hush()}.md")] if self.is_opt_in else []
        embeds = (f"![[{it}]] [[{it}|{self.seen()}]]" for it in (filtered, *unmarked, *self.drafts))
        box = f"```ad-tip\nTip {self.words()}\n```"
        self._page("embeds.md", "![[den]]", "![[den#Lair]]", "See ![[den#^deep]]", box, *embeds)

    def _jekyll(self):
        name, settings = self.chance.choice(
            [("yml", "exclude: [plans]"), ("toml", 'exclude = ["plans"]')]
        )
        self.files[f"docs/_config.{name}"] = settings
        for start in ("plans/", "~", "#", "_drafts/", "_posts/2999-01-01-"):
            self._private_page(f"{start}{self.hush()}.md")
        about = "{{ p.url }} {% if p.description %}{{ p.description }}{% endif %}"
        listing = f"{{% for p in site.pages %}}{about} {self.seen()} {{% endfor %}}"
        self._page("all.md", listing, "{% for p in site.posts %}{{ p.url }}{% endfor %}")


def markers_in(name, content):
    """Those in a file's name and content, however that is packed or escaped."""
    return _in_text(unquote(name).encode()) | _in_content(content)


@cache  # Most of a site's bytes are the same in every build.
def _in_content(content):
    found = _in_text(content)
    if content.startswith(b"PK\3\4"):
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            return found.union(*(markers_in(it, archive.read(it)) for it in archive.namelist()))
    if content.startswith(b"\x1f\x8b"):
        return found | _in_content(gzip.decompress(content))
    if content.startswith(b"%PDF-"):
        pdf = Pdf(content)
        about = repr((pdf.reader.metadata, pdf.reader.outline))
        links = repr(
            [it.get_object() for page in pdf.reader.pages for it in page.get("/Annots", [])]
        )
        return found | _in_text(re.sub(r"[-\s]", "", pdf.text + about + links).encode())
    for packed in _BASE64.findall(content):
        with suppress(ValueError):
            found |= _in_content(base64.b64decode(packed))
    return found


def _in_text(content):
    plain = _ESCAPED_LETTER.sub(lambda it: bytes.fromhex(it[1].decode()), content)
    return {it.decode() for it in _MARKER.findall(plain.replace(b"\0", b"").lower())}
