"""The Markdown extensions of another MkDocs site that can be kept, and their snippets."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from markdown import Markdown

from playaid.commands.new_from_book.mkdocs_settings import by_name, is_plain, texts
from playaid.commands.new_from_book.original import Original, is_file_in, is_hidden, text_of

_KEPT = re.compile(
    r"abbr|codehilite|extra|footnotes|nl2br|sane_lists|smarty|toc"
    r"|pymdownx\.(?:betterem|caret|critic|escapeall|fancylists|highlight|inlinehilite|keys"
    r"|magiclink|mark|progressbar|quotes|saneheaders|smartsymbols|tasklist|tilde"
    r"|blocks\.(?:admonition|caption|definition|details|html|tab))"
)
"""Each comes with Playaid, and opens no file and no address."""
_READ_ANYWAY = re.compile(
    r"admonition|attr_list|def_list|fenced_code|md_in_html|meta|tables|(?:github-)?callouts"
    r"|mdx_(?:truly_sane|breakless)_lists|pymdownx\.(?:details|emoji|extra|superfences|tabbed)"
)
_SNIPPETS = "pymdownx.snippets"
_SNIPPET = re.compile(
    r"""-8<-+ +["']([^"'\n]+)["']|^[ \t]*-+8<-+\n((?:.+\n)+?)[ \t]*-+8<-+$""", re.M
)
_Leave = Callable[[str, str], None]
_BROUGHT = "snippets"
"""The folder beside docs/ for those that were not in `docs_dir`."""


def extensions(book: Original, root: Path, listed: Any, leave: _Leave) -> Any:
    """As `markdown_extensions`. `leave` hears of each that is not kept, and why."""
    kept: list[Any] = []
    for written, options in by_name(listed).items():
        name = written.removeprefix("markdown.extensions.").partition("(")[0]
        if name == _SNIPPETS:
            kept.append({name: _snippets(book, root, options, leave)})
        elif _KEPT.fullmatch(name):
            plain = {
                key: it for key, it in options.items() if is_plain(it) and _takes(name, key, it)
            }
            kept.append({name: plain} if plain else name)
        elif not _READ_ANYWAY.fullmatch(name):
            leave(
                written, f"The extension '{name}' is not run, so its marks stay as you wrote them."
            )
    return kept


def _takes(name: str, key: str, value: Any) -> bool:
    """An option may be one of a former release."""
    if key == "pygments_formatter":  # It names code.
        return False
    try:
        Markdown(extensions=[name], extension_configs={name: {key: value}}).convert("# A")
    except Exception:  # Each extension fails in its own way.
        return False
    return True


def _snippets(book: Original, root: Path, options: dict[str, Any], leave: _Leave) -> dict[str, Any]:
    """Its options. What a page includes from beside `docs_dir` is copied too."""
    bases = [root / it for it in texts(options.get("base_path")) or ["."]]
    appended = texts(options.get("auto_append"))
    docs = book.folder.resolve()
    inner = [it.resolve().relative_to(docs) for it in bases if it.resolve().is_relative_to(docs)]
    paths = [Path("docs", it).as_posix() for it in inner] + ["."] * (
        docs == root.resolve() / "docs"
    )
    waiting = [*appended, *(it for path in book.pages for it in _named(book.folder / path))]
    for name in waiting:
        copy = f"../{_BROUGHT}/{name}"
        file = next((it / name for it in bases if is_file_in(root, it / name)), None)
        is_found = any(is_file_in(docs, docs / it / name) for it in inner) or (
            "." in paths and is_file_in(docs, root / name)
        )
        if is_found or copy in book.files:
            continue
        if file is None or is_hidden(name) or ".." in name or name[0] == "/":
            leave(_SNIPPETS, f"The snippet '{name[:80]}' is not in the book, so it is left out.")
        else:
            book.files[copy] = file
            waiting += _named(file)
    return {"base_path": [_BROUGHT, *paths]} | ({"auto_append": appended} if appended else {})


def _named(page: Path) -> list[str]:
    found = _SNIPPET.findall(text_of(page))
    lines = (it.strip() for one, many in found for it in (one or many).split("\n"))
    return [name for it in lines if (name := re.sub(r"^;.*|:(?!//).*", "", it))]
