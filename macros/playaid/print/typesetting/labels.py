"""The words of Typst's templates, which `say` in look.typ fills in."""

from playaid.alphabets import articles
from playaid_engine.words import _, pgettext


def template_words() -> dict[str, str]:
    die = {"die": "{die}", "face": "{face}"}
    return {
        "rulebook": _("Rulebook"),
        "credits": _("Credits and licence"),
        "playable": _(
            "These rules can be played, with dice and character sheets, at {site}.", site="{site}"
        ),
        "made": _("Made with Playaid."),
        "colophon": _("Set in Alegreya, by Juan Pablo del Peral."),
        "contents": _("Contents"),
        "index": _("Index"),
        "articles": articles(),
        "see": pgettext("in an index", "see"),
        "page": _("(p.\N{NO-BREAK SPACE}{page})", page="{page}"),
        "die": _("{die} showing {face}", **die),
        "dropped-die": _("{die} showing {face}, dropped", **die),
        "long-edge": _("Print at actual size on both sides, turning on the long edge."),
        "short-edge": _("Print at actual size on both sides, turning on the short edge."),
        "gear": _("Gear:"),
        "blank-sheet": _("Blank sheet"),
        "maximum": _("maximum {name}", name="{name}"),
        "moves": _("Moves"),
        "notes": _("Notes"),
        "code": _("QR code for {url}", url="{url}"),
        "scan": _("Scan to play"),
    }
