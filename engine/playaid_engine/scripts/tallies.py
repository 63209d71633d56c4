"""Adds up a playtest's runs, in a size that does not grow with their number."""

from collections import Counter
from dataclasses import dataclass, field

from playaid_engine import limits
from playaid_engine.scripts.faults import ScriptFault, ScriptPlace
from playaid_engine.scripts.running import ScriptRun, Value
from playaid_engine.words import _

MOST_BARS = 16


@dataclass
class Spread:
    """The values that one result has had."""

    total: int = 0
    squares: int = 0
    is_a_chance: bool = True
    """Each was true or false."""
    width: int = 1
    """How many numbers share a bar. It doubles whenever there would be too many bars."""
    bars: Counter[int] = field(default_factory=Counter)
    """By each one's lowest number."""
    words: Counter[str] = field(default_factory=Counter)

    @staticmethod
    def of(value: Value) -> "Spread":
        if isinstance(value, str):
            return Spread(is_a_chance=False, words=Counter([value]))
        number = int(value)
        return Spread(number, number**2, isinstance(value, bool), bars=Counter([number]))

    def add(self, other: "Spread") -> None:
        self.total += other.total
        self.squares += other.squares
        self.is_a_chance &= other.is_a_chance
        self.words.update(other.words)
        self.bars.update(other.bars)
        self.width = max(self.width, other.width)
        least, most = min(self.bars, default=0), max(self.bars, default=0)
        while most // self.width - least // self.width >= MOST_BARS:
            self.width *= 2
        for low in [it for it in self.bars if it % self.width]:
            self.bars[low - low % self.width] += self.bars.pop(low)


@dataclass
class Tally:
    """It is the same in whatever order and batches the runs are added."""

    runs: int = 0
    results: dict[str, Spread] = field(default_factory=dict)
    outcomes: Counter[tuple[str, str]] = field(default_factory=Counter)
    skipped: dict[ScriptPlace, str] = field(default_factory=dict)

    @staticmethod
    def of(run: ScriptRun) -> "Tally":
        results = {name: Spread.of(value) for name, value in run.results.items()}
        return Tally(1, results, run.outcomes, run.skipped)

    def has_room_for(self, other: "Tally") -> bool:
        return not self._overflowing(other)

    def add(self, other: "Tally") -> None:
        for name in self._overflowing(other):
            most = limits.RESULT_WORDS
            told = _("A result in words may have {most} values. This has more.", most=most)
            raise ScriptFault(("results", name), told)
        self.runs += other.runs
        self.outcomes.update(other.outcomes)
        for place, why in other.skipped.items():
            self.skipped[place] = min(why, self.skipped.get(place, why))
        for name, spread in other.results.items():
            self.results.setdefault(name, Spread()).add(spread)

    def _overflowing(self, other: "Tally") -> list[str]:
        return [
            name
            for name, spread in other.results.items()
            if spread.words and name in self.results
            if len(spread.words.keys() | self.results[name].words.keys()) > limits.RESULT_WORDS
        ]
