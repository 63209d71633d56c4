import pytest
from selectolax.lexbor import LexborHTMLParser

from tests.support.books import write_book
from tests.support.sites import playaid


class Brought:
    """A book, the site that `new --book` made around it, and what that builds."""

    def __init__(self, folder, files, inside=""):
        self.original, self.root = write_book(folder / "book", files), folder / "eelwater"
        self.made = playaid("new", self.root, "--book", self.original / inside, cwd=folder)
        self.built = playaid("build", cwd=self.root)
        assert (self.made.returncode, self.built.returncode) == (0, 0), self.built.stderr
        self.site = self.root / "site"

    def page(self, address=""):
        return LexborHTMLParser((self.site / address / "index.html").read_text("utf-8"))

    def article(self, address=""):
        article = self.page(address).css_first("article")
        for sign in article.css(".headerlink, .pa-lacks, script, style, noscript"):
            sign.decompose()
        return article

    def text(self, address=""):
        return " ".join(self.article(address).text().split())

    def links(self, address=""):
        return {it.text(): it.attributes["href"] for it in self.article(address).css("a[href]")}

    def prose(self):
        """All that readers see, but for code."""
        for file in self.site.rglob("index.html"):
            if "<article" in file.read_text("utf-8"):
                article = self.article(file.parent)
                for code in article.css("code"):
                    code.decompose()
                yield article.text()

    def files_with(self, word):
        files = filter(lambda it: it.is_file(), self.site.rglob("*"))
        return [it for it in files if word in it.name or word.encode() in it.read_bytes()]


@pytest.fixture(scope="module")
def bring(tmp_path_factory):
    return lambda files: Brought(tmp_path_factory.mktemp("book"), files)
