"""The model of a game. These classes are the data format, its JSON Schema and its reference."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from playaid_engine.game.model.book import Book as Book
from playaid_engine.game.model.book import Cards as Cards
from playaid_engine.game.model.checks import Check as Check
from playaid_engine.game.model.checks import Flag as Flag
from playaid_engine.game.model.checks import Outcome as Outcome
from playaid_engine.game.model.checks import Pool as Pool
from playaid_engine.game.model.checks import Suffix as Suffix
from playaid_engine.game.model.checks import Wording as Wording
from playaid_engine.game.model.fields import Data as Data
from playaid_engine.game.model.fields import Field as Field
from playaid_engine.game.model.fields import FieldType as FieldType
from playaid_engine.game.model.moves import Addition as Addition
from playaid_engine.game.model.moves import Consequence as Consequence
from playaid_engine.game.model.moves import Effect as Effect
from playaid_engine.game.model.moves import Move as Move
from playaid_engine.game.model.moves import Option as Option
from playaid_engine.game.model.moves import Turns as Turns
from playaid_engine.game.model.scripts import CastMember as CastMember
from playaid_engine.game.model.scripts import Script as Script
from playaid_engine.game.model.scripts import ScriptStep as ScriptStep

FORMAT = 2


@dataclass(frozen=True, kw_only=True)
class BookSource(Data):
    """Where the book already has a kind's entries. Give one of the first four keys."""

    table: str = ""
    """A page and a heading, as in `magic.md#Spells`. Each row of the tables there is an entry."""
    pages: str = ""
    """A path from docs/ with `*` in it. Each published page that fits is an entry."""
    sections: str = ""
    """A page and a heading. Each heading one level down is an entry."""
    file: str = ""
    """A JSON or YAML file, by its path from the game's folder. Each item is an entry."""
    each: str = ""
    """A JMESPath to the items of that file, unless they are at its top."""
    keys: dict[str, str] = field(default_factory=dict)
    """For a field or one of an entry's own keys, what the book calls it."""
    read: list[str] | str = ""
    """Patterns that find values in an entry's words, such as `"{hp} HP"`."""


@dataclass(frozen=True, kw_only=True)
class Kind(Data):
    """A sort of thing, such as a creature or an item, and the catalogue of them."""

    name: str = ""
    """What one is called. Without it, the key with a capital letter."""
    fields: dict[str, Field] = field(default_factory=dict)
    """What each has, beside its `name`, `text`, `icon` and `picture`."""
    characters: bool = False
    """Its entries fill in the sheet instead, and join the table as the GM's secret characters."""
    on_table: bool | None = None
    """The GM can put copies on the table. Without it, so unless some field is `of` this kind."""
    bound: str = ""
    """A formula. One for which it holds cannot be moved to another list or owner by hand."""
    count: str = "1"
    """How many of them: dice, which may hold formulas in braces, such as `"{appearing}"`."""
    was: list[str] | str = ""
    """The key that it had before, or several, so that saves follow."""
    source: BookSource | list[BookSource] | None = None
    """Where the book already has its entries. There may be several such places."""
    entries: dict[str, dict[str, Any]] | None = field(default_factory=dict)
    """By id. Each has those keys, and may bring `sheet`, `fields`, `moves` and `adds`. One whose
    id a source has too adds to that entry."""


Rows = list[str | list[str | list[str]]]


@dataclass(frozen=True, kw_only=True)
class Layout(Data):
    """How the sheet is arranged, on the screen and on paper."""

    first: Rows = field(default_factory=list)
    """The rows under the name: on the screen, what shows above the roll. A row is a field's key,
    a group's heading, or a list of columns. A column is one of those, or a list of them."""
    then: Rows = field(default_factory=list)
    """The rows after those. Whatever is not named follows, in the order of the sheet."""


@dataclass(frozen=True, kw_only=True)
class CreationRule(Data):
    """A rule for making a character. It binds until their first roll, or a move that readies."""

    when: str
    """A formula over the sheet and the settings that holds when the rule is broken."""
    message: str
    """What the builder says. A formula in braces is replaced by its value."""
    refuse: bool = False
    """Refuse the change, where a warning is not enough."""


@dataclass(frozen=True, kw_only=True)
class Deck(Data):
    """Cards that are drawn without repeats until they are shuffled. `{}` is the usual 52."""

    name: str = ""
    """Its name. Without it, the key with a capital letter."""
    type: Literal["standard", "tarot"] | None = None
    """The 52 cards, or the tarot's 78. Without it, `standard`, unless only `cards` are given."""
    ranks: list[str] = field(default_factory=list)
    """Its own ranks, from the lowest. Each suit has one card of each."""
    suits: list[str] = field(default_factory=list)
    """Its own suits."""
    cards: list[str] = field(default_factory=list)
    """Cards that have only a name. Write a name twice for two copies."""
    jokers: int = 0
    """How many jokers are added."""
    by_hand: bool = True
    """The table has buttons to draw from it and to shuffle it. Without them, only moves do."""


@dataclass(frozen=True, kw_only=True)
class Row(Data):
    """One row of a table, which answers the totals from `min` to `max`."""

    min: int
    max: int
    cells: list[str]


@dataclass(frozen=True, kw_only=True)
class Table(Data):
    """A roll table. A plain list is one with a face for each row; a generator, with one row."""

    name: str
    die: str
    columns: list[str]
    """Headings of the cells, not counting the die's column."""
    rows: list[Row]
    listed: bool = False
    """It was written as a list, without numbers."""
    weighted: bool = False
    """Its ranges come from weights. A face beyond the last of them is rolled again."""
    modifier: str = ""
    """What the reader adds to the die, as it was written: `+Terrain`, or only `+`."""
    by_column: bool = False
    """Each column has a roll of its own."""
    dice: list[str] = field(default_factory=list)
    """Those from which the reader chooses, if there are several. `die` is one of them."""
    deck: str = ""
    """The deck that it draws from, in place of rolling `die`."""
    cards: dict[str, int] = field(default_factory=dict)
    """For each card of that deck, the index of its row."""
    keys: list[str] = field(default_factory=list)
    """For each row, the words that name its cards."""


@dataclass(frozen=True, kw_only=True)
class Obstacle(Data):
    """A foe, trap or place, written on a card."""

    name: str = ""
    """Its name. Only one with an `entry` can do without."""
    entry: str = ""
    """An entry, as `kind/id`, of which copies go on the table."""
    count: str = ""
    """With `entry`: dice for how many. Without this or `per`, as many as its kind says."""
    traits: list[str] = field(default_factory=list)
    """What it is like."""
    gear: list[str] = field(default_factory=list)
    """What it carries."""
    conditions: list[str] = field(default_factory=list)
    """Boxes to tick in play."""
    per: int = 0
    """One card for every so many characters, rounded up. Without it, a single card."""
    text: str = ""
    """Notes for whoever runs it."""


@dataclass(frozen=True, kw_only=True)
class Scene(Data):
    """One scene of an adventure."""

    name: str
    """Its name."""
    text: str = ""
    """The place and the situation, as the players may know them."""
    question: str = ""
    """What the scene decides."""
    traits: list[str] = field(default_factory=list)
    """What is true of the place."""
    obstacles: list[str] = field(default_factory=list)
    """Keys of the adventure's obstacles, or entries as `kind/id`."""
    note: str = ""
    """For whoever runs it, such as what can go wrong. The table shows it to the GM alone."""
    values: dict[str, str] = field(default_factory=dict)
    """Whatever else the game's moves read from a scene."""


@dataclass(frozen=True, kw_only=True)
class Adventure(Data):
    """Scenes, and the obstacles met in them."""

    name: str
    """Its name."""
    scenes: dict[str, Scene]
    """The scenes, in their usual order."""
    obstacles: dict[str, Obstacle] = field(default_factory=dict)
    """The obstacles."""


@dataclass(frozen=True, kw_only=True)
class Game(Data):
    """A game: `game.yml` and the files beside it."""

    format: int = 1
    """The version of the data format."""
    id: str = ""
    """Names the game in saves, links and macros. Without it, the folder's name."""
    name: str
    """Its name."""
    tagline: str = ""
    """A line for the cover."""
    emblem: str = ""
    """Its sign, for the header and the cover: a name from game-icons.net, or a picture file."""
    cover: str = ""
    """The picture on its cover, given in the same way. A path starts at the game's folder."""
    credit: str = ""
    """Authors and licence, shown on each of its pages and PDFs."""
    accent: str = "#8a3b12"
    """Its colour, as `"#rrggbb"`. Pages lighten or darken it as far as legibility needs."""
    language: str = ""
    """The language of its pages, play and PDFs, such as `de`. Without it, the site's."""
    spellings: dict[str, str] = field(default_factory=dict)
    """Dice as its book writes them, each with what it means: `dX+dY: "{dX,dY}kh1"`."""
    book: Book = field(default_factory=Book)
    """Its page size, columns, bleed and fonts in print."""
    cards: dict[str, Cards] = field(default_factory=dict)
    """The catalogues and decks that print as cards, by the key of their kind or deck."""
    system: str = ""
    """Takes the moves of a built-in system: `fu`, `basra` or `you`."""
    checks: dict[str, Check] = field(default_factory=dict)
    """Its rolls. The first is the one charted on sheets."""
    sheet: dict[str, Field] = field(default_factory=dict)
    """The fields of a character. The one with the key `name` names it."""
    layout: Layout = field(default_factory=Layout)
    """The rows and columns in which they stand."""
    table: dict[str, Field] = field(default_factory=dict)
    """The fields of the whole table, such as an alarm that rises."""
    kinds: dict[str, Kind] = field(default_factory=dict)
    """Its catalogues."""
    moves: dict[str, Move] = field(default_factory=dict)
    """What can be done. A check that no move rolls gets one of its own."""
    adds: list[Addition] = field(default_factory=list)
    """What changes the rolls of moves that do not mention it."""
    turns: Turns | None = None
    """The order in which characters and things act in a fight."""
    solo: bool = False
    """It is for one player, so its table has no party to gather or to keep."""
    steps: list[str] = field(default_factory=list)
    """The moves that make a character, in order."""
    creation: list[CreationRule] = field(default_factory=list)
    """Rules for making a character."""
    settings: dict[str, Field] = field(default_factory=dict)
    """Options that a table chooses."""
    characters: dict[str, dict[str, Any]] = field(default_factory=dict)
    """Pre-generated characters, each a mapping from the sheet's keys to values."""
    adventures: dict[str, Adventure] = field(default_factory=dict)
    """Adventures that the play table can run."""
    tables: dict[str, Table] = field(default_factory=dict)
    """Roll tables, lists and generators."""
    decks: dict[str, Deck] = field(default_factory=dict)
    """Decks of cards."""
    scripts: dict[str, Script] = field(default_factory=dict)
    """Its tests, examples of play and playtests."""

    @cached_property
    def sheets(self) -> dict[str, dict[str, Field]]:
        """The fields of `character`, of `table` and of each kind."""
        kinds = {key: self.sheet if it.characters else it.fields for key, it in self.kinds.items()}
        return kinds | {"character": self.sheet, "table": self.table}

    @cached_property
    def containers(self) -> set[str]:
        """Those among `sheets` that hold things."""
        return {who for who, each in self.sheets.items() if any(it.of for it in each.values())}

    @cached_property
    def owners(self) -> dict[str, list[str]]:
        """For each kind, those among `sheets` that can hold one, however deep inside."""
        held = {who: {it.of for it in each.values()} for who, each in self.sheets.items()}
        owners = {kind: [who for who in held if kind in held[who]] for kind in self.kinds}
        for found in owners.values():
            for owner in found:
                found += [it for it in owners.get(owner, ()) if it not in found]
        return owners
