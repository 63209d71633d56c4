"""How a system, or a game's own `rules.py`, declares its moves and what the table shows."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from playaid_engine.model import Field

_Function = TypeVar("_Function", bound=Callable[..., Any])
Fields = Mapping[str, Field]


@dataclass(frozen=True, kw_only=True)
class Panel:
    """What the table shows of one thing. All of it is plain text."""

    title: str = ""
    subtitle: str = ""
    lines: list[str] = field(default_factory=list)
    facts: dict[str, str | int] = field(default_factory=dict)
    meters: dict[str, tuple[int, int]] = field(default_factory=dict)
    """How much, out of how much."""
    tags: list[str] = field(default_factory=list)
    note: str = ""
    """For whoever runs the table. It is never posted."""


@dataclass(frozen=True, kw_only=True)
class Move:
    """Something that can be done. Its functions take the `Play`, then the thing that it is on."""

    label: str | Callable[..., str]
    act: Callable[..., None]
    """Changes the play, or refuses. It also takes the inputs, by name."""
    on: str = "table"
    """The panel that offers it. `roll` is under a character's last roll, `entry` in the log."""
    when: bool | Callable[..., object] = True
    otherwise: str = "That is not possible at this point."
    """Why it is refused while `when` does not hold, as when a veto plays it again."""
    asks: Fields | Callable[..., Fields] = field(default_factory=dict)
    rolls: bool = False
    """It throws dice, so it shows the odds first and takes typed faces."""
    rare: bool | Callable[..., object] = False
    """It sits behind "More"."""
    spread: str = ""
    """A `choice` input whose options each get a button."""
    inline: bool = False
    """Its inputs stand on the panel, and any change of them makes the move."""
    forecast: Callable[..., str] | None = None
    """Says what to expect. It takes the inputs, like `act`."""


class Rules:
    """A game's procedures. Whatever is declared later replaces what had the same name."""

    def __init__(self, *bases: "Rules") -> None:
        self.moves: dict[str, Move] = {}
        self.panels: dict[str, Callable[..., Panel | None]] = {}
        self.kinds: set[str] = set()
        self.reports: dict[str, Callable[..., list[list[str]]]] = {}
        self.sheet_steps: list[Callable[..., dict[str, Field]]] = []
        self.after_steps: list[Callable[..., None]] = []
        for base in bases:
            self.moves |= base.moves
            self.panels |= base.panels
            self.kinds |= base.kinds
            self.reports |= base.reports
            self.sheet_steps += base.sheet_steps
            self.after_steps += base.after_steps

    def move(self, label: str | Callable[..., str], **how: Any) -> Callable[[_Function], _Function]:
        """Declare a move, named after the function. `how` holds the other fields of `Move`."""

        def declare(act: _Function) -> _Function:
            self.moves[act.__name__] = Move(label=label, act=act, **how)
            return act

        return declare

    def panel(self, kind: str, *, each: bool = False) -> Callable[[_Function], _Function]:
        """Declare a panel: a single one, or one for `each` thing of that kind in play."""

        def declare(show: _Function) -> _Function:
            self.panels[kind] = show
            if each:
                self.kinds.add(kind)
            return show

        return declare

    def sheet(self, adapt: _Function) -> _Function:
        """`adapt(play, fields)` returns the sheet's fields as this table's settings want them."""
        self.sheet_steps.append(adapt)
        return adapt

    def after(self, settle: _Function) -> _Function:
        """`settle(play)` runs after every move."""
        self.after_steps.append(settle)
        return settle

    def report(self, work_out: _Function) -> _Function:
        """`work_out(game, …)` returns a table for the `report` macro, headings first."""
        self.reports[work_out.__name__] = work_out
        return work_out


def settled(option: Any, *arguments: Any) -> Any:
    """A move's option, whether it was given as a value or as a function."""
    return option(*arguments) if callable(option) else option
