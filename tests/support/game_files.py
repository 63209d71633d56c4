"""Writes a game's files into a folder, and loads them."""

from playaid.data.loader import load_site


def load(root, files, game="g"):
    for name, text in ({"game.yml": "name: G\n"} | files).items():
        path = root / "site_data" / game / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if text is not None:
            path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return load_site(root)


def told(site):
    return [str(problem).removeprefix("site_data/g/") for problem in site.problems]


def rows_of(table):
    return [(row.min, row.max, *row.cells) for row in table.rows]
