"""Takes a book for Quarto or bookdown, and the settings of one for Pandoc."""

import posixpath
import re
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any
from urllib.parse import quote

from playaid.commands.new_from_book.original import Original, files_in, settings_in, text_of
from playaid.dialects.outline import Outline
from playaid.page_reading.notes import Note, as_settings, mapping
from playaid.page_reading.pages import PageReader
from playaid.page_reading.text import FENCE, SPAN
from playaid.problems import Problem, line_with

_OWN_ENDING = re.compile(r"\.(?:qmd|[Rr]md)(?=$|[#)])")
_RUN = re.compile(r" ?\{(?:r|python|julia|ojs|bash|sql)\b", re.I)
_CONDITIONAL = re.compile(r"\.content-visible\b|^(?! *:::).*\.content-hidden\b", re.M)
_INCLUDE = re.compile(r'\{\{< *include +"?(?P<file>[^\s"<>]++)"? *>\}\}')
_PART = r"^# \((?:PART|APPENDIX)\W*\) (?P<part>[^{\n]*).*\n"
_MARKS = re.compile(
    rf"{FENCE}|{SPAN}|{_PART}|\{{\{{< *(?P<shortcode>[^<>\n]*+)>\}}\}}"
    r"|(?:(?P<link>\]\(#)|\\@ref\(|(?<!\w)@(?=sec-))(?P<id>[\w-]++)",
    re.M,
)


def take_metadata(book: Original, own: Note) -> None:
    """Pandoc's keys, which fill in what the book has not said otherwise."""
    book.language = book.language or own.word("lang") or own.word("language")
    settings = {
        "site_name": own.word("title"),
        "site_description": own.word("description") or own.word("subtitle"),
        "site_author": ", ".join(own.words("author")),
        "copyright": own.word("rights"),
    }
    book.settings = settings | {key: it for key, it in book.settings.items() if it}


def from_pandoc(file: Path) -> Original:
    """`file` is `_quarto.yml` or `_bookdown.yml`."""
    folder, settings = file.parent, settings_in(file).settings
    book, reader = Original(folder, {}, "github"), PageReader(folder, folder)
    own = as_settings(settings | mapping(settings.get("book") or settings.get("website")))
    written = {}  # What each was called.
    for path, source in files_in(folder).items():
        name = _OWN_ENDING.sub(".md", path)
        if name != path or name not in book.files:  # The other is what was made of it.
            book.files[name], written[name] = source, path
    notes = {name: note for name in book.pages if (note := reader.page(written[name]))}
    take_metadata(book, own)
    take_metadata(book, notes.get("index.md", own))
    paths = [written[name] for name in book.pages]
    chapters = _bookdowns(own, paths) if file.name == "_bookdown.yml" else _quartos(own)
    nav = _nav(book, chapters, listed := set[str](), file.name)
    for name in book.pages:
        if not (name in listed if chapters else _is_rendered(own, written[name])):
            book.exclude(name)
    book.exclude_drafts("_metadata.yml")
    places = {
        heading.id: (name, heading.words)
        for name, note in notes.items()
        if name in listed
        for heading in Outline(note.text, block_ids=False).headings
    }
    for name, note in notes.items():
        text = _with_includes(text_of(folder / note.path) or note.for_readers(), name, notes)
        if hiding := _CONDITIONAL.search(text):
            book.hold(name, text.count("\n", 0, hiding.start()) + 1, "A part of it was hidden")
        book.files[name] = _as_markdown(book, name, text, places).encode()
    book.settings["nav"] = _in_parts(nav, notes)
    return book


def _quartos(own: Note) -> list[Any]:
    return [it for key in ("chapters", "appendices") if (it := own.settings.get(key))]


def _bookdowns(own: Note, paths: list[str]) -> list[Any]:
    """Without a list, each `.Rmd` at the top and in `rmd_subdir`, by name."""
    named = own.words("rmd_files") or as_settings(own.settings.get("rmd_files")).words("html")
    below = tuple(f"{it.strip('./')}/" for it in own.words("rmd_subdir"))
    found = (
        path
        for path in sorted(paths)
        if path.lower().endswith(".rmd") and "/_" not in f"/{path}"
        if "/" not in path or own.says("rmd_subdir") or path.startswith(below)
    )
    return sorted(named or found, key=lambda path: path.lower() != "index.rmd")


def _is_rendered(own: Note, path: str) -> bool:
    """In a Quarto site that lists no chapters."""

    def fits(glob: str) -> bool:
        glob = glob.replace("**/", "").removeprefix("./").strip("/")
        return fnmatchcase(path, glob) or path.startswith(f"{glob}/")

    render = as_settings(own.settings.get("project")).words("render")
    unwanted = [*own.words("drafts"), *(it[1:] for it in render if it[0] == "!")]
    is_wanted = any(map(fits, [it for it in render if it[0] != "!"] or ["*"]))
    return is_wanted and not (any(map(fits, unwanted)) or re.search("/_|/README", f"/{path}"))


def _nav(book: Original, chapters: Any, listed: set[str], file: str) -> list[Any]:
    if isinstance(chapters, list):
        return [entry for it in chapters for entry in _nav(book, it, listed, file)]
    if isinstance(chapters, dict):
        part = as_settings(chapters).word("part")
        own = chapters.get("file") or chapters.get("href") or part * part.endswith("md")
        inside = _nav(book, [own, chapters.get("chapters")], listed, file)
        return [{part: inside}] if part and inside and not own else inside
    path = _OWN_ENDING.sub(".md", str(chapters)).removeprefix("./")
    if path in book.files and path.endswith(".md"):
        listed.add(path)
        return [path]
    if chapters:
        told = f"'{path[:80]}' is no Markdown page of the book, so it is not listed."
        book.left_behind.append(Problem(file, line_with(text_of(book.folder / file), path), told))
    return []


def _in_parts(nav: list[Any], notes: dict[str, Note]) -> list[Any]:
    """bookdown opens one with a heading at the top of its first chapter."""
    top = inside = list[Any]()
    for entry in nav:
        note = notes.get(entry) if isinstance(entry, str) else None
        if part := note and re.search(_PART, note.text, re.M):
            top.append({part["part"].strip(): (inside := [])})
        inside.append(entry)
    return top


def _with_includes(text: str, name: str, notes: dict[str, Note]) -> str:
    def included(order: re.Match[str]) -> str:
        path = posixpath.normpath(posixpath.join("/", posixpath.dirname(name), order["file"]))
        note = notes.get(_OWN_ENDING.sub(".md", path[1:]))
        return note.for_readers().strip("\n") if note else order[0]

    return _INCLUDE.sub(included, text)


def _as_markdown(book: Original, name: str, text: str, places: dict[str, tuple[str, str]]) -> str:
    """Code that the tool ran is left behind, since readers may have been meant not to see it."""

    def left(found: re.Match[str], told: str) -> None:
        line = text.count("\n", 0, found.start()) + 1
        book.left_behind.append(Problem(f"docs/{name}", line, told))

    def changed(found: re.Match[str]) -> str:
        order = (found["shortcode"] or "").strip()
        if found["part"] is not None:
            return "\n"
        if _RUN.match(found["info"] or ""):
            left(found, "This code is not run here. Put what it showed in its place.")
            return "\n" * found[0].count("\n")
        if order == "pagebreak":
            return "\\newpage"
        if order:
            left(found, "This shortcode is not run here, so readers see it as you wrote it.")
        if found["id"] not in places:
            return found[0]
        page, words = places[found["id"]]
        target = f"{quote(posixpath.relpath(page, posixpath.dirname(name) or '.'))}#{found['id']}"
        if found["link"]:
            return found[0] if found["id"] in own_ids else f"]({target}"
        return f"[{words}]({target}" + ")" * found[0].startswith("@")

    own_ids = {it.id for it in Outline(text, block_ids=False).headings}
    return _OWN_ENDING.sub(".md", _MARKS.sub(changed, text))
