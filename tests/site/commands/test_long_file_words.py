"""Whatever a long file holds, each of its words is in one chapter, and no secret comes loose."""

import random
import re
from itertools import count

import pytest

from playaid.commands.new_from_book.finding import book_at
from playaid.page_reading.pages import PageReader

EVERYWHERE = [
    *(f"{'#' * level} WORD" for level in (1, 1, 1, 2, 2, 3)),
    "WORD\n====",
    "WORD\n----",
    "WORD\n---- <!-- hush -->",
    "<!-- hush -->## WORD\n<!-- hush -->",
    "# ???",
    "# Twin",
    "WORD WORD",
    "- WORD\n- WORD",
    "> # WORD\n> WORD",
    "| WORD | WORD |\n|---|---|\n| WORD | WORD |",
    "```\n# WORD\n```",
    "<div>\n\n# WORD\n\n</div>",
    "[Optional]: WORD WORD WORD",
    "[Optional] WORD",
    "<!--\n# hush\nhush\n-->",
    "# WORD <!-- hush\n# hush\nhush --> WORD",
    "<!-- hush\nhush --># WORD",
    "%% hush\n\n# hush\n\nhush %%",
    "{% comment %}\n# hush\n{% endcomment %}",
    "[//]: # (hush)",
    "[far]: #twin <!-- hush\n# hush\n-->",
    "[WORD][far]",
    "WORD[^1]\n\n[^1]: note <!-- hush\n\n# hush\n-->\n",
    "[^2]: note\n<div>\nWORD\n\nWORD\n</div>",
    "[^2]: note\n<!-- hush\n# hush -->\nnote\n",
    "[^2]: note\n::: tip\nWORD\n\nWORD\n:::",
    "WORD[^2]",
    "---",
]
FORMS = {
    "plain": ["::: note\n# WORD\n:::", "\\newpage", "\\newpage <!-- hush\n# hush -->"],
    "brew": ["\\page", "\\page", "{{note\n# WORD\n}}", "{{pageNumber,auto}}", "![WORD](a.png)"],
    "google": [
        "# **WORD** {#a}",
        "WORD \\+ WORD",
        "[WORD\t3](#a)",
        "# ",
        "<!-- hush \\-\\-> hush -->",
    ],
}


@pytest.mark.parametrize("form", FORMS)
def test_each_word_is_in_one_chapter_in_order(tmp_path, form):
    parted = 0
    for seed in range(60):
        luck, numbers = random.Random(seed), count()
        pieces = luck.choices(EVERYWHERE + FORMS[form] * 2, k=40)
        if seed % 2:  # The chapters are then of the second level.
            pieces = ["# WORD", *(it for it in pieces if not re.match("# |WORD\n=", it))]
            pieces += ["row " * 1500]
        front = luck.choice(["", "", "---\ntitle: A # hush\n---\n", "<!-- hush\n# hush -->\n"])
        text = front + "".join(it + luck.choice(["\n\n", "\n\n", "\n"]) for it in pieces)
        text = re.sub("WORD", lambda _, numbers=numbers: f"w{next(numbers)}", text)
        (tmp_path / "Book.md").write_text(text, "utf-8")
        book = book_at(tmp_path / "Book.md")
        reader = PageReader(tmp_path, tmp_path, book.dialect)
        for path in book.pages:
            reader.supply(path, book.files[path])
        shown = "\n".join(reader.page(path).text for path in book.pages)
        assert re.findall(r"\bw\d+\b(?![\w-]*\.md)", shown) == re.findall(r"w\d+", text), seed
        assert "hush" not in shown, seed
        parted += len(book.pages) > 2
    assert parted > 30


@pytest.fixture
def parted(tmp_path):
    def pages(text):
        (tmp_path / "Book.md").write_text(text, "utf-8")
        book = book_at(tmp_path / "Book.md")
        return {path: book.files[path].decode() for path in book.pages}

    return pages


def test_a_chapter_keeps_its_own_footnote_of_a_shared_label(parted):
    pages = parted("# A\n\nA[^1]\n\n[^1]: Oar.\n\n# B\n\nB[^1]\n\n[^1]: Eel.\n\n# C\n")
    assert pages["a.md"].split() == ["#", "A", "A[^1]", "[^1]:", "Oar."]
    assert pages["b.md"].split() == ["#", "B", "B[^1]", "[^1]:", "Eel."]


def test_a_numbered_index_takes_no_name_of_a_home_page(parted):
    assert [*parted("# 1. A\n\nA.\n\n# 2. B\n\n# 3. Index\n")][-1] == "3-index_1.md"


def test_a_title_with_an_appendix_is_still_a_title(parted):
    chapters = "".join(f"## {it}\n\n{'Row on. ' * 200}\n\n" for it in "ABCDE")
    pages = parted(f"# Ferry\n\nA game.\n\n{chapters}# Licence\n\nFree.\n")
    assert [*pages] == ["index.md", "a.md", "b.md", "c.md", "d.md", "e.md", "licence.md"]


def test_wiki_links_keep_their_words_and_blocks(parted):
    pages = parted("# A\n\n[[#B]] [[Book#B|b]] [[#^eel|c]]\n\n# B\n\n# C\n\nBite. ^eel\n")
    assert pages["a.md"] == "# A\n\n[[b#B|B]] [[b#B|b]] [[c#^eel|c]]\n"
