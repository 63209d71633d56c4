"""The one stylesheet, and the book face that it names."""

import json
from pathlib import PurePosixPath

from playaid.runtime.modules import WEB
from playaid.runtime.vendor import package

_FACE = """@font-face {{
  font-family: "Alegreya";
  font-style: {style};
  font-weight: {weight};
  font-display: swap;
  src: url("{url}") format("woff2");
  unicode-range: {characters};
}}
"""


def style_files() -> dict[str, bytes]:
    alegreya = package("@fontsource/alegreya").read()
    subsets = json.loads(alegreya["unicode.json"])
    fonts = {
        f"fonts/{PurePosixPath(path).name}": content
        for path, content in alegreya.items()
        if path.endswith(".woff2")
    }
    rules = [_face(url, subsets) for url in fonts]
    rules += [path.read_text(encoding="utf-8") for path in sorted(WEB.glob("css/*.css"))]
    return {"playaid.css": "\n".join(rules).encode(), **fonts}


def _face(url: str, subsets: dict[str, str]) -> str:
    subset, weight, style = PurePosixPath(url).stem.removeprefix("alegreya-").rsplit("-", 2)
    return _FACE.format(style=style, weight=weight, url=url, characters=subsets[subset])
