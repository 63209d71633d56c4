"""The cards that a deck is made of, and the ways in which people write them."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from playaid_engine.game.model import Deck
from playaid_engine.words import _, pgettext, spoken

STOCK_DECKS = {
    "cards": Deck(name=_("Cards")),
    "cards-and-jokers": Deck(name=_("Cards and jokers"), jokers=2),
    "tarot": Deck(name=_("Tarot"), type="tarot"),
}
"""What a table of cards draws from where no game gives it a deck."""
JOKER, MAJOR = "Joker", "Major"

_PIPS = {"Hearts": "♥", "Diamonds": "♦", "Clubs": "♣", "Spades": "♠"}
_COLOURS = {"Hearts": "red", "Diamonds": "red", "Clubs": "black", "Spades": "black"}
_SPOTS = ["A", *map(str, range(2, 11))]
_RANKS = {"standard": [*_SPOTS, "J", "Q", "K"], "tarot": [*_SPOTS, "Page", "Knight", "Q", "K"]}
_SUITS = {"standard": list(_PIPS), "tarot": ["Wands", "Cups", "Swords", "Pentacles"]}
_NAMES = {
    "A": _("Ace"),
    "J": _("Jack"),
    "Page": _("Page"),
    "Knight": _("Knight"),
    "Q": _("Queen"),
    "K": _("King"),
    "Hearts": _("Hearts"),
    "Diamonds": _("Diamonds"),
    "Clubs": _("Clubs"),
    "Spades": _("Spades"),
    "Wands": _("Wands"),
    "Cups": _("Cups"),
    "Swords": _("Swords"),
    "Pentacles": _("Pentacles"),
}
_MAJORS = (
    *(_("The Fool"), _("The Magician"), _("The High Priestess"), _("The Empress")),
    *(_("The Emperor"), _("The Hierophant"), _("The Lovers"), _("The Chariot"), _("Strength")),
    *(_("The Hermit"), _("Wheel of Fortune"), _("Justice"), _("The Hanged Man"), _("Death")),
    *(_("Temperance"), _("The Devil"), _("The Tower"), _("The Star"), _("The Moon")),
    *(_("The Sun"), _("Judgement"), _("The World")),
)
_NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ALSO = {
    **{str(number): [word] for number, word in enumerate(_NUMBERS, 2)},
    "A": ["1"],
    "Pentacles": ["Coins", "Disks"],
    "Judgement": ["Judgment"],
}
_JOKERS = {"red": _("Red Joker"), "black": _("Black Joker")}
_OUTLINES = str.maketrans("♡❤♢♧♤", "♥♥♦♣♠")
_UNSAID = re.compile(r"\b(?:the|of)\b|[\s.,'’()\ufe0e\ufe0f-]")


class Card(NamedTuple):
    id: str
    """What a table's state knows it by, in any language: `Q♥`, or `Rain#2` for a second copy."""
    name: str
    rank: str = ""
    suit: str = ""
    value: int = 0
    """Its rank as a number, with the ace at 1."""

    @property
    def pip(self) -> str:
        return _PIPS.get(self.suit, "")

    @property
    def colour(self) -> str:
        return _COLOURS.get(self.suit, "")

    def spellings(self) -> set[str]:
        whole = {plain(each) for each in (self.name, *_ALSO.get(self.id, ()))}
        if self.rank == JOKER:  # Red and black take turns, but `Red` alone means no joker.
            colour = "red" if int(self.id.partition("#")[2] or 1) % 2 else "black"
            name = _JOKERS[colour]
            return whole | set(map(plain, (name, spoken(name), f"{JOKER} {colour}")))
        if self.suit in ("", MAJOR):
            return whole
        if len(self.rank) <= 2:  # `KS` is one card, but `Kings` is not.
            whole.add(plain(self.rank) + plain(self.suit)[:1])
        suits = spellings(self.suit)
        return whole | {rank + suit for rank in spellings(self.rank) for suit in suits}


def cards_of(deck: Deck) -> list[Card]:
    copies = Counter[str]()
    cards = []
    for card in _printed(deck):
        copies[card.id] += 1
        copy = copies[card.id]
        cards.append(card._replace(id=f"{card.id}#{copy}") if copy > 1 else card)
    return cards


def size_of(deck: Deck) -> int:
    """How many cards it has, without making them."""
    ranks, suits = _ranks_and_suits(deck)
    majors = len(_MAJORS) if deck.type == "tarot" else 0
    return len(ranks) * len(suits) + majors + len(deck.cards) + deck.jokers


def plain(text: str) -> str:
    """`Queen of Hearts` and `queen hearts` are one spelling."""
    return _UNSAID.sub("", text.casefold().translate(_OUTLINES).replace("œ", "oe"))


def spellings(rank_or_suit: str) -> set[str]:
    name = _NAMES.get(rank_or_suit, rank_or_suit)
    others = [spoken(name), _PIPS.get(rank_or_suit, name), *_ALSO.get(rank_or_suit, ())]
    return {plain(each) for each in (rank_or_suit, name, *others)}


def _ranks_and_suits(deck: Deck) -> tuple[list[str], list[str]]:
    if deck.cards and not (deck.type or deck.ranks or deck.suits):
        return [], []
    usual = deck.type or "standard"
    return deck.ranks or _RANKS[usual], deck.suits or _SUITS[usual]


def _printed(deck: Deck) -> Iterator[Card]:
    ranks, suits = _ranks_and_suits(deck)
    usual = _RANKS[deck.type or "standard"]
    for suit in suits:
        for rank in ranks:
            id = rank + _PIPS[suit] if suit in _PIPS else f"{rank} {suit}"
            name = _card_name(_named(rank), _named(suit), is_tarot=suit in _SUITS["tarot"])
            place = (usual if set(ranks) <= set(usual) else ranks).index(rank) + 1
            yield Card(id, name, rank, suit, int(rank) if rank.isdecimal() else place)
    if deck.type == "tarot":
        yield from (Card(str(it), spoken(it), "", MAJOR, n) for n, it in enumerate(_MAJORS))
    yield from (Card(name, name) for name in deck.cards)
    yield from [Card(JOKER, _("Joker"), JOKER)] * deck.jokers


def _card_name(rank: str, suit: str, *, is_tarot: bool) -> str:
    """German has `Herz-Ass`, but `Ass der Kelche`."""
    if is_tarot:
        return pgettext("a card of the tarot", "{rank} of {suit}").format(rank=rank, suit=suit)
    return _("{rank} of {suit}", rank=rank, suit=suit)


def _named(rank_or_suit: str) -> str:
    return spoken(_NAMES.get(rank_or_suit, rank_or_suit))
