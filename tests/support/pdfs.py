"""Reads PDFs back, and typesets small sites without building the rest of them."""

from contextlib import chdir
from io import BytesIO

import pypdfium2
import zxingcpp
from mkdocs.commands.build import build
from mkdocs.config import load_config
from pypdf import PdfReader

from tests.support.sites import write_site

GAME = """\
name: Tides
credit: Tides is in the public domain.
checks:
  sail:
    dice: {pool: {count: 2}}
    keep: highest(pool)
    outcomes:
      - {name: Fair wind, when: kept >= 5, text: You arrive.}
      - {name: Becalmed, text: You drift.}
sheet:
  name: {}
  grit: {type: number, group: Stats}
  cargo: {type: list, group: Hold}
  story: {type: note, group: Hold}
"""


class Pdf:
    def __init__(self, content):
        self.reader = PdfReader(BytesIO(content))
        self.drawn = pypdfium2.PdfDocument(content)
        texts = (page.get_textpage().get_text_range() for page in self.drawn)
        # pdfium marks a hyphen at the end of a line with U+FFFE.
        self.pages = [" ".join(text.replace("\ufffe", "-").split()) for text in texts]
        self.text = " ".join(self.pages)

    def codes(self):
        image = self.drawn[0].render(scale=2, grayscale=True).to_pil()
        return [code.text for code in zxingcpp.read_barcodes(image)]

    def page_with(self, text):
        """The index of the last page that has it, which is never the contents."""
        return max(index for index, page in enumerate(self.pages) if text in page)

    def least_margin(self):
        """How near any text comes to the paper's edge, in points."""
        margins = []
        for page in self.drawn:
            (width, height), text = page.get_size(), page.get_textpage()
            for left, bottom, right, top in map(text.get_rect, range(text.count_rects())):
                margins += [left, bottom, width - right, height - top]
        return min(margins)

    def tags(self):
        return list(_tags(self.reader.root_object["/StructTreeRoot"]))


def _tags(element):
    element = element.get_object()
    if isinstance(element, dict):
        yield from [element["/S"]] if "/S" in element else []
        element = [element["/K"]] if "/K" in element else []
    for child in element if isinstance(element, list) else []:
        yield from _tags(child)


class Printed:
    """A site of the game Tides, whose PDFs are typeset one by one as a test asks for them."""

    def __init__(self, folder, files):
        usual = {"mkdocs.yml": "site_name: S\nplugins: [playaid]", "site_data/tides/game.yml": GAME}
        with chdir(write_site(folder, usual | files)):
            config = load_config("mkdocs.yml")
            plugin = config.plugins["playaid"]
            plugin.target = "check"
            build(config)
        self.warnings = []
        printer = plugin._printer(config)
        printer.warn = self.warnings.append
        self.jobs = printer.jobs

    def __getitem__(self, name):
        return Pdf(self.jobs[f"print/tides/{name}-a4.pdf"].pdf())
