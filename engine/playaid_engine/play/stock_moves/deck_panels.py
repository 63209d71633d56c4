"""A panel for each of a game's decks, with the moves that draw from it and shuffle it."""

from functools import partial

from playaid_engine import limits
from playaid_engine.game.model import Field, Game
from playaid_engine.play.data_moves.plans import MoveRoll
from playaid_engine.play.moves.context import Play
from playaid_engine.play.moves.declarations import MoveRule, Panel, Rules
from playaid_engine.words import _

_RECENT = 5


def deck_rules(game: Game) -> Rules:
    """A table that a move draws from is left to that move, which has effects to carry out."""
    rules = Rules()
    rolls = (MoveRoll.of(game, move) for move in game.moves.values())
    taken = {roll.what for roll in rolls if roll.way == "table"}
    for deck in game.decks:
        kind = f"deck:{deck}"
        rules.panels[kind] = partial(_panel, deck)
        if not game.decks[deck].by_hand:
            continue
        tables = {
            key: table.name
            for key, table in game.tables.items()
            if table.deck == deck and key not in taken
        }
        drawing = partial(
            MoveRule, on=kind, by="anyone", when=partial(_has_cards, deck), otherwise=_empty()
        )
        shuffle = partial(Play.shuffle, deck=deck)
        for key, name in tables.items():
            label, act = _("Draw for {table}", table=name), partial(_draw, deck, table=key)
            rules.moves[f"draw_for:{key}"] = drawing(label=label, act=act)
        rules.moves |= {
            f"draw:{deck}": drawing(label=_("Draw"), act=partial(_draw, deck)),
            f"shuffle:{deck}": MoveRule(label=_("Shuffle"), on=kind, act=shuffle),
            f"draw_several:{deck}": drawing(
                label=_("Draw several"),
                act=partial(_draw, deck),
                asks=partial(_how_many, deck, tables),
                rare=True,
            ),
            f"name_card:{deck}": drawing(
                label=_("Enter a real card"),
                act=partial(_draw, deck),
                asks=partial(_which_card, deck, tables),
                rare=True,
            ),
        }
    return rules


def _empty() -> str:
    return _("No cards are left. Shuffle to draw again.")


def _has_cards(deck: str, play: Play) -> bool:
    return bool(play.decks[deck].left)


def _panel(deck: str, play: Play) -> Panel:
    pile = play.decks[deck]
    recent = ", ".join(card.name for card in pile.drawn[: -_RECENT - 1 : -1])
    lines = [_("Last drawn: {cards}", cards=recent)] if recent else []
    return Panel(
        title=pile.name,
        lines=lines if pile.left or not play.game.decks[deck].by_hand else [*lines, _empty()],
        meters={_("Cards left"): (len(pile.left), len(pile.cards))},
    )


def _how_many(deck: str, tables: dict[str, str], play: Play) -> dict[str, Field]:
    most = min(len(play.decks[deck].left), limits.DRAWS)
    count = Field(type="number", label=_("Cards"), default=min(2, most), min=1, max=most)
    return {"count": count, **_which_table(tables)}


def _which_card(deck: str, tables: dict[str, str], play: Play) -> dict[str, Field]:
    first = play.decks[deck].cards[0]
    example = _("Such as QH, Q♥ or queen of hearts.")
    card = Field(
        label=_("The card that you drew"),
        help=example if first.pip else _("Such as {card}.", card=first.name),
        required=_("Name the card first."),
    )
    return {"card": card, **_which_table(tables)}


def _which_table(tables: dict[str, str]) -> dict[str, Field]:
    options = tables | {":none": _("No table")}
    return {"table": Field(type="choice", label=_("For"), options=options)} if tables else {}


def _draw(deck: str, play: Play, table: str = "", count: int = 1, card: str = "") -> None:
    if card:
        play.decks[deck].put_on_top(card)
    if table in play.game.tables:
        play.roll_table(table, count)
    else:
        play.draw(deck, count)
    if card:
        play.tellings[-1]["typed"] = True
