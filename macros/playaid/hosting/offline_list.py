"""The list from which a browser makes its offline copy. See `web/offline/copy.js`."""

import hashlib
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from urllib.parse import unquote

from playaid.site import ASSETS
from playaid_engine.game.model import Game

# What the template marks as naming the release's code. It changes in every page at once.
_RELEASE_PART = re.compile(rb"(<!--release-->(?:[^<]*+<)+?!--/release-->)")
# Each begins with plain letters, which are much quicker to find.
_EMBEDDED = [re.compile(rf"""{start}([^"')?#]+)""") for start in ('src="', r"""url\(['"]?""")]
_DATA = re.compile(r"data/(?<!\wdata/)\w+\.json")
_SHARED = ""


def listing(files: Mapping[str, bytes], page_games: Mapping[str, Game]) -> dict[str, object]:
    parts: dict[bytes, int] = {}
    pages, bare = {}, dict(files)
    for name in (name for name in files if name.endswith(".html")):
        pieces = _RELEASE_PART.split(files[name])
        bare[name] = b"".join(pieces[::2])
        if own := [parts.setdefault(it, len(parts)) for it in pieces[1::2]]:
            pages[name] = _hash(bare[name]), own
    return {
        # A copy made by any earlier version must be able to update itself from this entry alone.
        "files": {name: (_hash(content), len(content)) for name, content in files.items()},
        "pages": pages,
        "parts": [part.decode() for part in parts],
        "games": {game.id: game.name for game in page_games.values()},
        "owners": _owners(bare, {name: game.id for name, game in page_games.items()}),
    }


def _owners(files: Mapping[str, bytes], page_games: Mapping[str, str]) -> dict[str, list[str]]:
    """The games that need each file, unless the whole site does."""
    if not (games := set(page_games.values())):
        return {}
    owners: dict[str, set[str]] = defaultdict(set)
    for name, content in files.items():
        if name.endswith(".html"):
            # An installed app opens on the home page.
            game = _SHARED if name == "index.html" else page_games.get(name, _SHARED)
            for needed in (name, *_needs(name, content)):
                owners[needed].add(game)
        elif (folder := name.removeprefix("print/").partition("/")[0]) in games:
            owners[name].add(folder)
    return {
        name: sorted(owners[name]) for name in files if owners[name] and _SHARED not in owners[name]
    }


def _needs(page: str, content: bytes) -> Iterator[str]:
    html = content.decode(errors="replace")
    for address in (each for pattern in _EMBEDDED for each in pattern.findall(html)):
        yield posixpath.normpath(posixpath.join(posixpath.dirname(page), unquote(address)))
    yield from (f"{ASSETS}/{path}" for path in _DATA.findall(html))


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:20]
