"""What we know of Material's Python and templates. `pyproject.toml` pins its minor version."""

from pathlib import Path

import jinja2
import material
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files

TEMPLATES = Path(material.__file__).with_name("templates")
_SEARCH_SCRIPTS = ("assets/javascripts/lunr/", "assets/javascripts/workers/search")


def with_originals(folders: list[str]) -> jinja2.BaseLoader:
    """Lets a template of ours extend the one that it replaces, as `material/base.html`."""
    originals = jinja2.PrefixLoader({"material": jinja2.FileSystemLoader(TEMPLATES)})
    return jinja2.ChoiceLoader([jinja2.FileSystemLoader(folders), originals])


def speaks(language: str) -> bool:
    return (TEMPLATES / "partials" / "languages" / f"{language}.html").is_file()


def retire_search(config: MkDocsConfig, files: Files) -> bool:
    """Ours takes its place. False if the site has switched search off."""
    listed = [name for name in config.plugins if name.rpartition("/")[2] == "search"]
    retired = [config.plugins.pop(name) for name in listed]
    for hooks in config.plugins.events.values():
        hooks[:] = [hook for hook in hooks if getattr(hook, "__self__", None) not in retired]
    for file in [file for file in files if file.src_uri.startswith(_SEARCH_SCRIPTS)]:
        files.remove(file)
    # The offline plugin adds this for that search. It would also replace the engine's worker.
    if polyfills := config.extra.get("polyfills"):
        config.extra["polyfills"] = [url for url in polyfills if "iframe-worker" not in url]
    return all(plugin.config.get("enabled", True) for plugin in retired)
