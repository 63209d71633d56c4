"""What a game is made of. These classes are the data format, its JSON Schema and its reference."""

from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal

from playaid_engine.cards import Tone

FORMAT = 1

FieldType = Literal[
    "text", "note", "number", "counter", "switch", "choice", "choices", "list", "tags", "marks"
]


class Data:
    # Read by the site builder's validator. The engine itself never imports pydantic.
    __pydantic_config__: ClassVar[Any] = {"extra": "forbid", "use_attribute_docstrings": True}


@dataclass(frozen=True, kw_only=True)
class Field(Data):
    """One value: a part of a character, an input of a check or a move, or a table setting."""

    type: FieldType = "text"
    """`text` is a line and `note` a paragraph. A `counter` is a number that changes in play.
    `choices` takes several options, `tags` are boxes to tick with room for one's own, and a
    `list` holds lines. In a move, `marks` let each option help (1) or hinder (-1)."""
    label: str = ""
    """What players see. Without it, the key with a capital letter."""
    help: str = ""
    """A hint shown beside it."""
    default: Any = None
    """Its first value."""
    min: int | None = None
    """The lowest number. A counter stops at 0 unless this says otherwise."""
    max: int | None = None
    """The highest number."""
    options: list[str] | dict[str, str] = field(default_factory=list)
    """What there is to choose from: a list, or a mapping from stored key to label."""
    group: str = ""
    """The heading that it stands under. A check's inputs with a group are folded away."""
    trait: bool = False
    """On a sheet: what is written here may help or hinder a roll."""
    suggest: str = ""
    """On a sheet: the table whose entries are offered, and drawn for a random character."""
    random: str = ""
    """On a sheet: what a random character gets. Dice for a number; otherwise text, which may
    call tables. Each part between semicolons is one line of a list."""
    when: str = ""
    """A formula over the settings or, in a move, the other inputs. It shows while that holds."""
    sheet: str = ""
    """On a check's input: the sheet's field, or group of number fields, that supplies it."""


@dataclass(frozen=True, kw_only=True)
class Pool(Data):
    """Like dice, thrown together. Formulas know the pool by its key."""

    count: str = "1"
    """A formula over the inputs."""
    sides: str = "6"
    """A formula over the inputs, or `F` for Fudge dice."""
    faces: list[int] = field(default_factory=list)
    """The faces of an unusual die, in place of `sides`."""
    order: str = ""
    """A formula for the list of faces from worst to best, where higher is not better."""
    label: str = ""
    """Tells its dice from another pool's."""


@dataclass(frozen=True, kw_only=True)
class Outcome(Data):
    """One result of a check."""

    name: str
    """Its name."""
    when: str = ""
    """A formula. The first outcome that holds is the result; one without `when` always holds."""
    text: str = ""
    """What it means."""
    roll: str = ""
    """What the chart shows beside it. Without it, the totals or kept dice that give it."""
    tone: Tone = "mixed"
    """How it is coloured."""
    values: dict[str, int] = field(default_factory=dict)
    """Numbers that moves read, such as points scored."""


@dataclass(frozen=True, kw_only=True)
class Flag(Data):
    """A remark beside the outcome, such as a near miss."""

    name: str
    """The remark."""
    when: str
    """A formula."""


@dataclass(frozen=True, kw_only=True)
class Wording(Data):
    """Other words for a check's outcomes."""

    when: str
    """A formula over the inputs."""
    names: list[str]
    """One for each outcome, in order."""


@dataclass(frozen=True, kw_only=True)
class Suffix(Data):
    """Words added to the outcome's name, once or several times."""

    text: str
    """The words, with any comma or space before them."""
    times: str
    """A formula."""


@dataclass(frozen=True, kw_only=True)
class Check(Data):
    """A kind of roll."""

    name: str = ""
    """What players call it. Without it, the key with a capital letter."""
    inputs: dict[str, Field] = field(default_factory=dict)
    """What is settled before the roll: numbers, switches and choices."""
    dice: dict[str, Pool]
    """The pools, in the order in which their faces are typed."""
    values: dict[str, str] = field(default_factory=dict)
    """Named formulas that the others may use."""
    keep: str = ""
    """A formula for the die or dice of the first pool that count. Others know it as `kept`."""
    choose: str = ""
    """A formula. While it holds, the player may keep any one die in place of that."""
    total: str = ""
    """A formula for a number to show with the outcome. Others know it as `total`."""
    outcomes: list[Outcome]
    """The results, in the order of the chart."""
    flags: list[Flag] = field(default_factory=list)
    """Remarks that may come with any outcome."""
    wordings: list[Wording] = field(default_factory=list)
    """The first that holds renames the outcomes for players."""
    suffix: Suffix | None = None
    """Lengthens the outcome's name."""


@dataclass(frozen=True, kw_only=True)
class CreationRule(Data):
    """A rule for making a character. It binds until that character's first roll."""

    when: str
    """A formula over the sheet and the settings that holds when the rule is broken."""
    message: str
    """What the builder says. A formula in braces is replaced by its value."""
    refuse: bool = False
    """Refuse the change, where a warning is not enough."""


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


@dataclass(frozen=True, kw_only=True)
class Obstacle(Data):
    """A foe, trap or place, written on a card."""

    name: str
    """Its name."""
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
    """Keys of the adventure's obstacles."""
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

    format: int = FORMAT
    """The version of the data format."""
    id: str = ""
    """Names the game in saves, links and macros. Without it, the folder's name."""
    name: str
    """Its name."""
    tagline: str = ""
    """A line for the cover."""
    credit: str = ""
    """Authors and licence, shown on each of its pages and PDFs."""
    accent: str = "#8a3b12"
    """Its colour, as `"#rrggbb"`. Pages lighten or darken it as far as legibility needs."""
    system: str = ""
    """Takes the moves of a built-in system: `fu`, `basra` or `you`."""
    checks: dict[str, Check] = field(default_factory=dict)
    """Its rolls. The first is the one charted on sheets."""
    sheet: dict[str, Field] = field(default_factory=dict)
    """The fields of a character. The one with the key `name` names it."""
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
