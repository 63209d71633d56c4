"""Random characters in one PDF, to hand out at a convention."""

from collections.abc import Iterator
from itertools import count

from playaid.blocks import Data
from playaid.print.documents import sheets
from playaid.print.printer import Printer
from playaid.runtime.cache import digest
from playaid_engine.game.model import Game
from playaid_engine.limits import QR_BYTES
from playaid_engine.play.assembly import assemble
from playaid_engine.play.random_characters import random_character
from playaid_engine.play.session import Session
from playaid_engine.play.state.characters import Character
from playaid_engine.sharing import parcels

_TRIES_FOR_A_NAME = 20


def batch(printer: Printer, game: Game, seed: str, number: int, paper: str) -> bytes:
    site = printer.site
    play_page = site.play_pages.get(game.id)
    address = f"{printer.site_url}{play_page}" if printer.site_url else ""
    if play_page is None:
        address = ""
        printer.warn("The sheets have no QR codes, since no page has {{ play() }} for this game.")
    elif not address:
        printer.warn("The sheets have no QR codes. Give mkdocs.yml the `site_url` of your site.")

    def sheet(who: Character) -> Data:
        link = address and address + parcels.as_fragment(
            parcels.parcel("character", game.id, who.thing)
        )
        if len(link.encode()) > QR_BYTES:
            printer.warn(f"{who.name} has too much on the sheet for a QR code, and so has none.")
            link = ""
        return sheets.sheet(who, charts, link)

    with site.speaking(game):
        charts = sheets.charts(game)
        session = Session(game, assemble(game, site.rules.get(game.id, "")))
        made = [*map(sheet, _characters(session, seed, number))]
        return printer.apart(game, made, paper).pdf()


def _characters(session: Session, seed: str, number: int) -> Iterator[Character]:
    """The first is the one that the seed alone gives. One whose name is taken is made again."""
    seeds = (f"{seed}+{n}" if n else seed for n in count())
    names, tries = set[str](), _TRIES_FOR_A_NAME
    for _each in range(number):
        for _try in range(tries):
            who = random_character(session.look(), own_seed := next(seeds))
            if who.name not in names:
                break
        else:
            tries = 1
        who.thing["id"] = digest(own_seed)[:12]  # Or a table would take them all for one character.
        names.add(who.name)
        yield who
