"""Keys that name cards: `A`, `2-10`, `Q♥`, `Hearts`, `Red`, `J-K of Spades`."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import and_

from playaid.languages import card_words
from playaid.memo import remembered
from playaid.roll_tables.keys import DASHES, is_date, unreadable
from playaid.roll_tables.ranges import Fault, KeyedRow, gap, overlap
from playaid_engine.game.model import Deck, Row, Table
from playaid_engine.roll_tables.cards import MAJOR, STOCK_DECKS, Card, cards_of, plain, spellings
from playaid_engine.words import speaking

BOTH = " × "
"""Joins a grid's two keys, for the cards that are in both."""

Cards = frozenset[Card]

_SEPARATOR = re.compile(r",? (?:or|and|&) |[,;/]")
_RANGE = re.compile(r"(.+?)(?:--?|\.\.\.?|…| to | through )(.+)")
_WORD = re.compile(r"[♥♦♣♠♡♢♧♤]|[^\s♥♦♣♠♡♢♧♤]+")
_COURT = ("J", "Page", "Knight", "Q", "K")
_ENGLISH = card_words()
_FOREIGN = re.compile(rf"\b(?:{'|'.join(_ENGLISH)})\b")
_SUIT_FIRST = re.compile(r"\b(hearts|diamonds|clubs|spades)-")
_LONGEST = 200
_NAMED_IN_A_MESSAGE = 4


class CardKeys:
    """Reads keys for one deck."""

    def __init__(self, deck: Deck) -> None:
        with speaking(None):
            self.cards = cards_of(deck)
            self._named = dict(_groups(self.cards))
        self._starts = tuple(word.removesuffix("s") for word in self._named)

    def read(self, key: str) -> Cards:
        """The cards that a key answers, or none if it is not a key."""
        return self._read(key) or self._read(in_english(key))

    def read_all(self, keys: Sequence[str]) -> list[Cards]:
        """`As` is the ace of spades, but any ace among French keys."""
        read = list(map(self._read, keys))
        if all(read):
            return read
        translated = [self._read(in_english(key)) for key in keys]
        pairs = list(zip(read, translated, strict=True))
        is_foreign = any(new and not old for old, new in pairs)
        return [new or old for old, new in pairs] if is_foreign else read

    def _read(self, key: str) -> Cards:
        # Every plain table on every page comes here, and most keys fail at their first letters.
        if len(key) > _LONGEST or not plain(key).startswith(self._starts):
            return frozenset()
        parts = key.translate(DASHES).lower().split(BOTH)
        return reduce(and_, map(self._any_of, parts)) or self._name(" ".join(parts))

    def written(self, cards: Cards) -> str:
        """A few cards, as keys: whole ranks or suits where that says it all."""
        ordered = [card for card in self.cards if card in cards]
        names = list(dict.fromkeys(card.id.partition("#")[0] for card in ordered))
        for groups in ([card.rank for card in ordered], [card.suit for card in ordered]):
            if all(groups) and self.read(",".join(set(groups))) == cards:
                names = min(names, list(dict.fromkeys(groups)), key=len)
        more = len(names) - _NAMED_IN_A_MESSAGE
        return ", ".join(names[:_NAMED_IN_A_MESSAGE]) + (f" and {more} more" if more > 0 else "")

    def _any_of(self, key: str) -> Cards:
        if whole := self._part(key):
            return whole
        parts = [self._part(part) for part in _SEPARATOR.split(key)]
        return frozenset().union(*parts) if all(parts) else frozenset()

    def _part(self, text: str) -> Cards:
        if cards := self._run(text):
            return cards
        words = _WORD.findall(text)
        for cut in range(1, len(words)):
            if cards := self._run(" ".join(words[:cut])) & self._run(" ".join(words[cut:])):
                return cards
        return frozenset()

    def _run(self, text: str) -> Cards:
        if ends := _RANGE.fullmatch(text.strip()):
            low, high = self._name(ends[1]), self._name(ends[2])
            if low and high:
                return self._between(low, high)
        return self._name(text)

    def _name(self, text: str) -> Cards:
        if re.search(r"\d[-,. ]+\d|^\s*-", text):  # Spellings drop such marks.
            return frozenset()
        word = plain(text)
        forms = [word, word.removesuffix("s"), f"{word}s"] if len(word) > 2 else [word]
        return next(filter(None, map(self._named.get, forms)), frozenset())

    def _between(self, low: Cards, high: Cards) -> Cards:
        """From one rank to another, in the suits that both ends share. An ace may end it."""
        if any(len({card.value for card in end}) > 1 for end in (low, high)):
            return frozenset()
        first, last = next(iter(low)), next(iter(high))
        suits = {card.suit for card in low} & {card.suit for card in high} - {""}
        ace_high = last.rank == "A" != first.rank
        return frozenset(
            card
            for card in self.cards
            if card.suit in suits
            if first.value <= card.value <= last.value
            or (ace_high and (card.value >= first.value or card.rank == "A"))
        )


def in_english(key: str) -> str:
    """`Herz-Dame` is `hearts queen`, and `Valet à Roi` is `jack to king`."""
    key = _FOREIGN.sub(lambda word: _ENGLISH[word[0]], key.lower())
    return _SUIT_FIRST.sub(r"\1 ", key)


def _groups(cards: Sequence[Card]) -> Iterator[tuple[str, Cards]]:
    """Each spelling with its cards. Whatever comes later wins, so a rank goes before all else."""
    tiers: list[defaultdict[str, set[Card]]] = [defaultdict(set) for _tier in range(3)]
    for card in cards:
        kinds = [card.colour, *["facecard", "courtcard"] * (card.rank in _COURT)]
        kinds += ["majorarcana", "trump"] * (card.suit == MAJOR)
        parts = [*spellings(card.suit), *spellings(card.rank)]
        for tier, words in zip(tiers, (kinds, card.spellings(), parts), strict=True):
            for word in filter(None, words):
                tier[word].add(card)
    return ((word, frozenset(group)) for tier in tiers for word, group in tier.items())


_STOCK = {key: CardKeys(deck) for key, deck in STOCK_DECKS.items()}


class Deckbox:
    """The decks that a table may draw from: a game's own first, then the usual ones."""

    def __init__(self, decks: Mapping[str, Deck] | None = None) -> None:
        self.own = {key: CardKeys(deck) for key, deck in (decks or {}).items()}
        self.all = self.own | {key: it for key, it in _STOCK.items() if key not in self.own}

    def reads(self, key: str) -> bool:
        return any(deck.read(key) for deck in self.all.values())

    def fit(self, entries: Sequence[KeyedRow], deck: str = "") -> "CardFit":
        """The entries on that deck, or on the one that suits them best."""
        if deck:
            return _fit(deck, self.all[deck], entries)
        fits = [_fit(key, keys, entries) for key, keys in self.all.items()]
        own = [fit for fit in fits if fit.deck in self.own and 2 * fit.unread < len(entries)]
        return min(own or fits, key=lambda fit: (fit.unread, -fit.share, len(fit.faults)))


def deckbox(decks: Mapping[str, Deck]) -> Deckbox:
    """Every page of a game asks for the same one."""
    return remembered(lambda: Deckbox(decks), decks) if decks else Deckbox()


@dataclass
class CardFit:
    deck: str
    entries: Sequence[KeyedRow]
    keys: list[str]
    cards: dict[str, int]
    faults: list[Fault]
    unread: int = 0
    share: float = 0
    """How much of the deck has a row."""

    def table(self, name: str, columns: list[str]) -> Table:
        rows = [Row(min=n, max=n, cells=entry.cells) for n, entry in enumerate(self.entries, 1)]
        deck, cards, keys = self.deck, self.cards, self.keys
        return Table(
            name=name, die="", columns=columns, rows=rows, deck=deck, cards=cards, keys=keys
        )


def _fit(key: str, deck: CardKeys, entries: Sequence[KeyedRow]) -> CardFit:
    fit = CardFit(key, entries, [], {}, [])
    unread: list[Fault] = []
    read = deck.read_all([entry.key for entry in entries])
    for index, (entry, cards) in enumerate(zip(entries, read, strict=True)):
        fit.keys.append(_label(entry.key, cards))
        if not cards:
            unread.append(Fault(entry.line, _unreadable(entry.key, key, deck)))
        elif twice := frozenset(card for card in cards if card.id in fit.cards):
            holder = fit.cards[min(twice).id]
            shared = deck.written(frozenset(c for c in twice if fit.cards[c.id] == holder))
            fit.faults.append(overlap(entry.line, shared, fit.keys[holder], fit.keys[-1]))
        for card in sorted(cards):
            fit.cards.setdefault(card.id, index)
    if missing := frozenset(card for card in deck.cards if card.id not in fit.cards):
        fit.faults.append(gap(entries[-1].line, f"the deck '{key}' holds {deck.written(missing)}"))
    # A key that was not understood leaves a gap, which is not worth a second message.
    fit.faults = list(dict.fromkeys(unread)) or fit.faults
    fit.unread, fit.share = len(unread), len(fit.cards) / len(deck.cards)
    return fit


def _label(key: str, cards: Iterable[Card]) -> str:
    ids = [card.id for card in cards]
    return ids[0] if BOTH in key and len(ids) == 1 else key.replace(BOTH, " ")


def _unreadable(key: str, name: str, deck: CardKeys) -> str:
    key = next((part for part in key.split(BOTH) if not deck.read(part)), key)
    if is_date(key):
        return unreadable(key)
    card = deck.cards[-1 if not deck.cards[0].rank else 1 % len(deck.cards)]
    examples = ", ".join(dict.fromkeys(filter(None, (card.rank, card.suit, card.id))))
    return (
        f"The key '{key[:40]}' names no card of the deck '{name}'. "
        f"Write it like {examples}, or add the card under 'decks' in game.yml."
    )
