"""Which of a built site's files a reader can need."""

import fnmatch
import json
import re
from pathlib import Path

# For debuggers, crawlers and hosts. Hosts do not even serve all of them.
_UNREAD = ["*.js.map", "*.css.map", "sitemap.xml*", ".*", "*/.*", "CNAME", "_headers", "_redirects"]
_OTHER_LANGUAGES = "assets/javascripts/lunr/*"
SEARCH_INDEX = "search/search_index.json"


def readers_files(site_dir: Path) -> dict[str, Path]:
    """By their paths from the site's root, in order."""
    unread = _UNREAD if _searches_other_languages(site_dir) else [*_UNREAD, _OTHER_LANGUAGES]
    is_unread = re.compile("|".join(map(fnmatch.translate, unread))).match
    files = {path.relative_to(site_dir).as_posix(): path for path in site_dir.rglob("*")}
    return {
        name: path for name, path in sorted(files.items()) if path.is_file() and not is_unread(name)
    }


def _searches_other_languages(site_dir: Path) -> bool:
    index = site_dir / SEARCH_INDEX
    return index.is_file() and json.loads(index.read_bytes())["config"]["lang"] != ["en"]
