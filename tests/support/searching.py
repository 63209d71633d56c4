"""Asks a built site's search, in a page of it, without the window."""

_FIND = """async ([queries, game, most]) => {
    const { withIndex } = await import("playaid/search/index.js");
    return withIndex((index) => Promise.all(queries.map(async (query) => {
        const { found } = await index.find(query, game);
        return Promise.all(found.slice(0, most).map((it) => index.result(it)));
    })));
}"""


def find(page, queries, game="", most=1000):
    """For each query, its results in order."""
    return page.evaluate(_FIND, [list(queries), game, most])


def indexed_text(data):
    """All that search knows, from the folder of a site's data."""
    return "".join(file.read_text("utf-8") for file in sorted(data.glob("search/*/*.json")))
