"""Makes Markdown of the tables that GitBook writes as HTML, so that they roll and are read."""

import re
from html import escape

from selectolax.lexbor import LexborHTMLParser, LexborNode

TABLE = r"^<table[ >](?:(?!</?table)(?s:.))*+</table>"
_NEEDS_HTML = "ul, ol, pre, blockquote, figure, h1, h2, h3, h4, [colspan], [rowspan]"
_RULES = {"right": "--:", "center": ":-:"}
_SIGNS = re.compile(r"[|*`\[\]\\]")


def plain_table(html: str) -> str:
    """Without its hidden columns. One whose cells hold lists or the like stays HTML."""
    table = LexborHTMLParser(html).css("table")[0]
    heads = table.css("thead th")
    rows = [row.css("td") for row in table.css("tbody tr")]
    if not heads or any(len(row) != len(heads) for row in rows):
        return html
    shown = [at for at, head in enumerate(heads) if "data-hidden" not in head.attributes]
    for at, head in enumerate(heads):
        for row in rows if "data-card-target" in head.attributes else ():
            if link := row[at].css_first("a[href]"):
                address = escape(link.attributes["href"] or "")
                row[0].inner_html = f'<a href="{address}">{row[0].inner_html}</a>'
    for at in set(range(len(heads))).difference(shown):
        for row in (heads, *rows):
            row[at].remove()
    if table.css_first(_NEEDS_HTML) or not shown:
        return table.html or ""
    lines = [[_cell(row[at]) for at in shown] for row in (heads, *rows)]
    lines.insert(1, [_RULES.get(heads[at].attributes.get("align") or "", "---") for at in shown])
    return "".join(f"\n| {' | '.join(cells)} |" for cells in lines) + "\n"


def _cell(cell: LexborNode) -> str:
    html = " ".join((cell.inner_html or "").split())
    html = re.sub("</?p>", "", re.sub("</p> ?<p>", "<br>", html))
    return _SIGNS.sub(lambda sign: f"&#{ord(sign[0])};", html)
