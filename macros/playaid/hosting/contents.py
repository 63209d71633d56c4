"""Which of a built site's files a reader can need."""

import fnmatch
import re
from pathlib import Path

# For debuggers, crawlers and hosts. Hosts do not even serve all of them.
_UNREAD = [
    *("*.js.map", "*.css.map", "sitemap.xml*", "link-cards/*"),
    *(".*", "*/.*", "CNAME", "_headers", "_redirects"),
]


def readers_files(site_dir: Path) -> dict[str, Path]:
    """By their paths from the site's root, in order."""
    is_unread = re.compile("|".join(map(fnmatch.translate, _UNREAD))).match
    files = {path.relative_to(site_dir).as_posix(): path for path in site_dir.rglob("*")}
    return {
        name: path for name, path in sorted(files.items()) if path.is_file() and not is_unread(name)
    }
