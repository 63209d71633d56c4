"""The link beside an entry in the book that puts it on the reader's table or sheet."""

from urllib.parse import quote

from markupsafe import Markup

from playaid.site import Page
from playaid_engine.game import catalogue
from playaid_engine.game.model import Game
from playaid_engine.words import _

# It holds no text, which sorting, filtering and copying a table would take for part of a name.
_LINK = Markup(
    '<a class="pa-add screen-only" href="{play}#add={entry}&amp;from={back}" '
    'data-label="{label}" aria-label="{name}" data-search-exclude></a>'
)


def add_button(page: Page, game: Game, kind: str, id: str) -> Markup:
    """Empty where the game has no play page, or the kind has no place in play."""
    play_page = page.site.play_pages.get(game.id)
    on_table, keepers = catalogue.goes_on_table(game, kind), catalogue.keepers(game, kind)
    if play_page is None or not (on_table or keepers):
        return Markup()
    name = catalogue.name_of(id, catalogue.entries(game, kind)[id])
    with page.site.speaking(game):
        label = _("Add to your game")
        if "character" not in keepers:
            label = _("Add to the table")
        elif not on_table:
            label = _("Add to your sheet")
        return _LINK.format(
            play=page.link(play_page),
            entry=quote(f"{kind}/{id}"),
            back=quote(page.url),
            label=label,
            name=_("{label}: {name}", label=label, name=name),
        )
