"""Shows one note of a small book as its dialect and Markdown make it, without a site around it."""

from tempfile import TemporaryDirectory

from markdown import Markdown
from selectolax.lexbor import LexborHTMLParser

from playaid.dialects.markdown_folder import Shelf
from playaid.dialects.recognition import open_book
from playaid.site import Site
from tests.support.books import reader_of

_ALWAYS = ["admonition", "attr_list", "md_in_html", "tables", "pymdownx.superfences"]


class Shown:
    def __init__(self, text, others=None, dialect="obsidian", own_fences=()):
        files = {"Here.md": text} | (others or {})
        with TemporaryDirectory() as folder:
            reader = reader_of(folder, files, dialect)
            book = open_book(dialect, Shelf(Site(), reader, [*files], ["roller"], own_fences))
            extensions = book.extensions()
        self.book = book
        self.note, self.lines = book.notes["Here.md"], [it for _, it in book.lines("Here.md")]
        body = self.lines[self.lines.index("---", 1) + 1 :] if self.lines[0] else self.lines
        self.markdown = "\n".join(body)
        markdown = Markdown(extensions=[*_ALWAYS, *extensions], extension_configs=extensions)
        self.html = LexborHTMLParser(markdown.convert(self.markdown).replace("<br", " <br"))
        [self.words] = self.texts("body")
        self.links = {it.text(): it.attributes["href"] for it in self.html.css("a[href]")}
        self.notes = [(it.line, it.message) for it in reader.warnings() + self.note.warnings]

    def texts(self, selector):
        return [" ".join(it.text().split()) for it in self.html.css(selector)]
