"""Pieces of every dialect's marks, to be mixed at random or repeated."""

from playaid.dialects.markdown_folder import Shelf
from playaid.dialects.recognition import open_book
from playaid.site import Site
from tests.support.books import reader_of

MARKS = [
    *("\n", "\n", "\n\n", "\n\n", " ", "    ", "\t", "> ", "- ", "1. ", "# ", "## ", "word", "Rat"),
    *("[", "]", "(", ")", "{", "}", "{{", "}}", "|", "`", "*", "_", "\\", "$", "$$", "<", ">", '"'),
    *("```", "```\n", "~~~\n", "---\n", "===\n", "___\n", "|---|---|\n", "| a | b |\n", "| 1 ||\n"),
    *("<div>", "<div>\n", "</div>\n", " <div>\n", "<p>", "<pre>", "<style>", "<table>", "</table>"),
    *(
        "<!--",
        "-->",
        "<!--\na-->",
        "%%",
        "[a](Other.md)",
        "![a](a.png)",
        "[a]: b.md\n",
        "[^a]",
        "^a\n",
        "^[",
    ),
    *(":::", ":::\n", "::: note\n", ":::statblock\n", "::: {.hidden}\n", "::: {#a .b c='d'}\n"),
    *("{-}", "{.a}", "[a]{.b}", "{width=.in}", "1--2", "1^st^", "% ", ": ", "Table: ", "| a\n"),
    *("--- ---\n", "a   b\n", "+--+--+\n", "+==+==+\n", "```{=html}\n", "```{=latex}\n"),
    *("\\newpage\n", "\\textbf{", "\\begin{table}", "\\end{table}", "\\vspace{1em}", "\\iffalse\n"),
    *("```statblock\n", "```pf2e-stats\n", "name: Rat\n", "extends: Rat\n", "stats: [1, 2]\n"),
    *("actions:\n", "  - name: Bite\n", "actions+: [[], {}]\n", "hp: {a: [b]}\n", "image: a.png\n"),
    *("```dataview\n", "LIST ", "TABLE a ", "FROM #a ", "WHERE ", "GROUP BY a ", "FLATTEN a "),
    *("`=this.a`", "`=this.file.link`", "`$= a`", "`=", "a:: 3\n", "[a:: [[Other]]]", "#a "),
    *("[[", "]]", "[[Other]]", "![[Other]]", "![[a.png|3|left]]", "> [!infobox|right]\n", "<%"),
    *("`encounter: 3: Rat`", "```encounter\n", "creatures:\n", "```ad-tip\n", "`dice: 1d6`"),
    *("{{note\n", "{{monster,wide\n", "}}\n", "{{display:none ", "\\page\n", "\\column\n", " :: "),
    *("^|", "$[a]", "[a]: $[a]$[a]\n", ":df_d6:", "{color:red}", "{{artist ", "> ## Rat\n"),
    *("{{#include Other.md}}", "{{#include Here.md:1:2}}", "```admonish\n", "?> ", ":id=a"),
    *("[a](Other.md ':include')", '{% include "Other.md" %}', "{% hint %}\n", "{% endhint %}\n"),
    *("{% tab %}", "{%", "%}", "<table><thead><tr><th data-hidden>a<tbody><tr><td>b</table>\n"),
    *("{: .note }\n", "{:toc}\n", "!!! note\n", "|=|=|\n"),
]


def translated(folder, dialect, text, other="# Other\n\nWords.\n"):
    """The lines of a page with that text, in a book that has one other."""
    summary = "- [Here](Here.md)\n- [Other](Other.md)\n"
    files = {"Here.md": text, "Other.md": other, "SUMMARY.md": summary, "a.png": ""}
    reader = reader_of(folder, files, dialect)
    return open_book(dialect, Shelf(Site(), reader, [*files], ["roller"])).lines("Here.md")
