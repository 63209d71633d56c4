"""Takes an MkDocs site: its pages, its order, and those of its settings that run no code."""

import posixpath
import re
from fnmatch import fnmatchcase
from pathlib import Path

from playaid.commands.new_from_book.mkdocs_markdown import extensions
from playaid.commands.new_from_book.mkdocs_order import Order
from playaid.commands.new_from_book.mkdocs_settings import by_name, settings_of, texts
from playaid.commands.new_from_book.original import Original, files_in, inner_folder, text_of
from playaid.dialects.recognition import is_vault
from playaid.page_reading.contents import SUMMARY
from playaid.page_reading.notes import as_settings, mapping
from playaid.page_reading.vault_config import is_marked, publish_file
from playaid.problems import Problem
from playaid_engine.errors import Refusal

_TEXTS = ("site_name", "site_description", "site_author", "copyright", "draft_docs", "not_in_nav")
_FEATURES = re.compile(r"navigation\.(?:tabs|sections|indexes|expand|top|path).*|toc\.\w+")
_DONE_HERE = re.compile(
    r"search|offline|minify|autolinks|callouts|exclude|section-index"
    r"|awesome-pages|awesome-nav|literate-nav"
)
_WIKILINKS = {"roamlinks", "ezlinks", "obsidian-bridge", "wikilinks"}
_NOT_RUN = "It is not run here. If it kept anything from readers, add that to `exclude_docs`."
_LEFT = {
    "hooks": _NOT_RUN,
    "custom_dir": "These templates are not used here.",
    "extra_javascript": "These scripts are not run here. To use them, copy this setting.",
}
_JINJA = re.compile(r"\{%-? *if\b|\{#(?:(?!\{#)[^}])*#\}")


class _MkDocsOriginal:
    """One mkdocs.yml, and the book that is made of it."""

    def __init__(self, file: Path) -> None:
        self._file, self._text = file, text_of(file)
        self._settings = settings = settings_of(file)
        self._plugins = {
            name.removeprefix("material/"): options
            for name, options in by_name(settings.get("plugins")).items()
        }
        self._theme = mapping(settings.get("theme"))
        usual = "docs" if (file.parent / "docs").is_dir() else ""  # A script may move them there.
        folder = inner_folder(file, as_settings(settings).word("docs_dir") or usual)
        self.book = book = Original(folder, files_in(folder, file.parent), "mkdocs")
        own = as_settings(self._plugins.pop("playaid", {})).word("dialect")
        book.dialect = own or ("obsidian" if self._is_vault() else "mkdocs")

    def _is_vault(self) -> bool:
        """Whether it has wiki links, or chooses its notes as a vault does."""
        reader = self.book.reader()
        if publish_file(reader.docs) or _WIKILINKS.intersection(self._plugins):
            return True
        notes = [*reader.pages()]
        return any(map(is_marked, notes)) or (
            is_vault(reader) and any("[[" in note.text for note in notes)
        )

    def take(self) -> None:
        book, settings, theme = self.book, self._settings, as_settings(self._theme)
        book.language = theme.word("language") or theme.word("locale")
        book.settings = {
            key: str(it) for key in _TEXTS if isinstance(it := settings.get(key), str | int)
        }
        features = [*filter(_FEATURES.fullmatch, theme.words("features"))]
        pictures = {key: it for key in ("logo", "favicon") if (it := theme.word(key)) in book.files}
        book.settings["theme"] = pictures | ({"features": features} if features else {})
        self._take_styles()
        if settings.get("use_directory_urls") is False:
            book.settings["use_directory_urls"] = False
        listed = settings.get("markdown_extensions")
        book.settings["markdown_extensions"] = extensions(
            book, self._file.parent, listed, self._leave
        )
        self._keep_private()
        self._take_order()
        for name in self._plugins:
            if not (_DONE_HERE.fullmatch(name) or name in _WIKILINKS):
                self._leave(name, f"The plugin '{name}'. {_NOT_RUN}")
        for key, told in _LEFT.items():
            if settings.get(key) or self._theme.get(key):
                self._leave(key, f"`{key}`. {told}")

    def _take_styles(self) -> None:
        """The pages' own classes need them. They suit only the colour schemes it had."""
        self.book.settings["extra_css"] = own = []
        for path in texts(self._settings.get("extra_css")):
            if (file := posixpath.normpath(path).lstrip("/")) in self.book.files:
                own.append(file)
            else:
                self._leave(path, f"The style sheet '{path[:80]}' is not in the book.")
        if own and not isinstance(palette := self._theme.get("palette"), list):
            is_dark = as_settings(palette).word("scheme") == "slate"
            self.book.settings["theme"]["palette"] = {"scheme": "slate" if is_dark else "default"}

    def _take_order(self) -> None:
        book, literate = self.book, self._plugins.get("literate-nav")
        summary = "" if literate is None else as_settings(literate).word("nav_file") or SUMMARY

        def missing(target: str) -> None:
            self._leave(target, f"'{target[:80]}' is not in the book, so it is not listed.")

        order = Order(book, summary, missing)
        book.settings["nav"] = order.nav(self._settings.get("nav"))
        book.excluded += [summary] * bool(summary)

    def _keep_private(self) -> None:
        """What a plugin kept from readers is excluded, and so is what it may have."""
        book, exclude = self.book, self._plugins.get("exclude", {})
        for key in ("exclude_docs", "draft_docs"):
            if not isinstance(self._settings.get(key) or "", str):
                raise Refusal(f"In {self._file}, write `{key}` as plain text, a pattern to a line.")
        book.excluded += (self._settings.get("exclude_docs") or "").splitlines()
        globs, patterns = texts(exclude.get("glob")), texts(exclude.get("regex"))
        try:
            matching = [re.compile(it).match for it in patterns]
        except re.error as error:
            raise Refusal(f"In {self._file}, a `regex` of exclude is faulty: {error}.") from None
        for path in book.files:
            if any(fnmatchcase(path, it) for it in globs) or any(it(path) for it in matching):
                book.exclude(path)
        book.exclude_drafts(".meta.yml")
        book.hold_ignored()
        locks = self._plugins.get("encryptcontent")
        if locks and (locks.get("global_password") or "_global" in str(locks)):
            raise Refusal(
                "This whole site is behind a password, which a site of Playaid's cannot be. To "
                f"publish it all the same, take encryptcontent out of {self._file}."
            )
        has_jinja = not {"macros", "markdownextradata"}.isdisjoint(self._plugins)
        for note in book.reader().pages() if has_jinja or locks is not None else ():
            if locks is not None and (note.word("password") or note.word("level")):
                book.hold(note.path, 1, "It was behind a password")
            elif has_jinja and (found := _JINJA.search(note.text)):
                line = note.text.count("\n", 0, found.start()) + 1
                book.hold(note.path, line, "Jinja may have hidden a part of it")

    def _leave(self, word: str, told: str) -> None:
        found = re.search(rf"(?<![\w-]){re.escape(word)}(?![\w-])", self._text)
        line = self._text.count("\n", 0, found.start() if found else 0) + 1
        self.book.left_behind.append(Problem(self._file.name, line, told))


def from_mkdocs(file: Path) -> Original:
    original = _MkDocsOriginal(file)
    original.take()
    return original.book
