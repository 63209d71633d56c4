"""Takes the title from a callout that a vault shows without one, since Markdown gives each one."""

from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.treeprocessors import Treeprocessor

UNTITLED = "pa-untitled"
_AFTER_CALLOUTS = 8


class UntitledBoxes(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        md.treeprocessors.register(_Titles(md), "playaid-untitled-boxes", _AFTER_CALLOUTS)


class _Titles(Treeprocessor):
    def run(self, root: Element) -> None:
        for box in [*root.iter("div")]:
            if UNTITLED in box.get("class", "").split():
                box.remove(box[0])
