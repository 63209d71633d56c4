"""The data of a kind of roll."""

from dataclasses import dataclass, field

from playaid_engine.game.model.fields import Data, Field
from playaid_engine.telling import Tone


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
    explode: bool = False
    """A die that shows its highest face is thrown again and again, and adds up as one die."""
    extra: bool = False
    """With `explode`: each further throw joins the pool as a die of its own."""
    reroll: str = ""
    """A formula over the inputs and `face`. Each die for which it holds is thrown again, once."""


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
    outcomes: list[Outcome] = field(default_factory=list)
    """The results, in the order of the chart. Without any, the `total` is the result."""
    flags: list[Flag] = field(default_factory=list)
    """Remarks that may come with any outcome."""
    wordings: list[Wording] = field(default_factory=list)
    """The first that holds renames the outcomes for players."""
    suffix: Suffix | None = None
    """Lengthens the outcome's name."""
