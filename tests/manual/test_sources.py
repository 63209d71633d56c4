"""The reference of sources: its example, built as it stands."""

import json

from tests.support.sites import build_site, playaid, write_site
from tests.support.starter import fences


def test_the_example_gives_what_the_page_says(tmp_path):
    files = {
        name: text for kind in ("markdown", "yaml") for name, text in fences("sources.md", kind)
    }
    files["docs/bestiary.md"] += '\n{{ move("wade") }}\n'
    site = write_site(tmp_path, files | {"docs/moves.md": '{{ move("wade") }}\n'})
    assert (
        playaid("check", cwd=site).stdout == f"{fences('sources.md', 'text')[0][1]}No problems.\n"
    )
    built = build_site(site)
    catalogues = built / "assets/playaid/games/fen"
    hag = json.loads((catalogues / "creature.json").read_text())["bog-hag"]
    assert (hag["hp"], hag["armour"], hag["icon"]) == ("12", "1", "witch-face")
    assert json.loads((catalogues / "item.json").read_text())["waders"]["price"] == "12"
    for page in ("bestiary", "moves"):
        html = (built / page / "index.html").read_text()
        assert html.count("over your knees.</") == 1
