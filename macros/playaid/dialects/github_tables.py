"""Tables as GitHub and Obsidian read them, where Python-Markdown's differ."""

import re
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.blockprocessors import BlockProcessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import STX, AtomicString

_HEAD = re.compile(r".*\n(?=.*\|)(?=.*-)[-|: ]+$", re.M)
_AFTER = re.compile(
    rf"\n {{0,3}}(?:(?:[-+*]|[0-9]+[.)]) [^|\n]*$|>[^|\n]*$|{STX}|[-*_]{{3,}} *$)", re.M
)
_WIKI_LINK = re.compile(r"\[\[[^\[\]\n]+\]\]")
_BARE_PIPE = re.compile(r"(?<!\\)\|")


def register(md: Markdown) -> None:
    md.parser.blockprocessors.register(_Rows(md.parser), "playaid-rows", 75.5)
    md.treeprocessors.register(_PipesInCode(md), "playaid-pipes", 18)


class _Rows(BlockProcessor):
    """Ends a table where another block begins, and keeps a wiki link in one cell."""

    def test(self, parent: Element, block: str) -> bool:
        return bool(_HEAD.match(block))

    def run(self, parent: Element, blocks: list[str]) -> bool:
        block = blocks[0]
        after = _AFTER.search(block, block.index("\n") + 1)
        rows, *rest = (block[: after.start()], block[after.start() + 1 :]) if after else (block,)
        blocks[:1] = _WIKI_LINK.sub(lambda link: _BARE_PIPE.sub(r"\\|", link[0]), rows), *rest
        return False  # The table itself is still to be read.


class _PipesInCode(Treeprocessor):
    def run(self, root: Element) -> None:
        for table in root.iter("table"):
            for code in table.iter("code"):
                code.text = AtomicString((code.text or "").replace("\\|", "|"))
