"""Makes Markdown of the tables that GitBook writes as HTML, so that they roll and are read."""

import re
from html import escape

from selectolax.lexbor import LexborHTMLParser, LexborNode

from playaid.dialects.drawn_text import table_lines, without_markdown

TABLE = r"^[ \t]*+<table[ >](?:(?!</?table)(?s:.))*+</table>"
_NEEDS_HTML = "ul, ol, pre, blockquote, figure, h1, h2, h3, h4, [colspan], [rowspan]"
_RULES = {"right": "--:", "center": ":-:"}


def plain_table(html: str) -> str:
    """Without its hidden columns. One whose cells hold lists or the like stays HTML."""
    table = LexborHTMLParser(html).css("table")[0]
    heads = table.css("thead th")
    rows = [row.css("td") for row in table.css("tbody tr")]
    is_grid = heads and all(len(row) == len(heads) for row in rows)
    if not (is_grid or "data-hidden" in html):
        return html
    shown = [at for at, head in enumerate(heads) if "data-hidden" not in head.attributes]
    for at, head in enumerate(heads):
        for row in rows if is_grid and "data-card-target" in head.attributes else ():
            if link := row[at].css_first("a[href]"):
                address = escape(link.attributes["href"] or "")
                row[0].inner_html = f'<a href="{address}">{row[0].inner_html}</a>'
    for at in set(range(len(heads))).difference(shown):
        for cell in (cell for row in (heads, *rows) for cell in row[at : at + 1]):
            cell.remove()
    if table.css_first(_NEEDS_HTML) or not (shown and is_grid):
        return table.html or ""
    top, *body = ([_cell(row[at]) for at in shown] for row in (heads, *rows))
    rules = [_RULES.get(heads[at].attributes.get("align") or "", "---") for at in shown]
    return "\n".join(["", *table_lines(top, body, rules), ""])


def _cell(cell: LexborNode) -> str:
    html = " ".join((cell.inner_html or "").split())
    return without_markdown(re.sub("</?p>", "", re.sub("</p> ?<p>", "<br>", html)))
