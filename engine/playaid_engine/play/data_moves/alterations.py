"""What additions and amendments have done to a move's inputs and values."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(slots=True)
class Alterations:
    fixed: dict[str, Any] = field(default_factory=dict)
    plus: dict[str, int] = field(default_factory=dict)
    """These are added even to what new dice give."""
    changed: set[str] = field(default_factory=set)
    """The names that the latest amendment has altered."""

    def of(self, name: str, value: Any) -> Any:
        value = self.fixed.get(name, value)
        return value + self.plus[name] if name in self.plus else value

    def add(self, amounts: Mapping[str, Any]) -> None:
        """A number is added, and anything else replaces."""
        for name, amount in amounts.items():
            if is_a_number(amount):
                self.plus[name] = self.plus.get(name, 0) + int(amount)
            else:
                self.replace(name, amount)

    def replace(self, name: str, value: Any) -> None:
        self.fixed[name] = value
        self.plus.pop(name, None)


def is_a_number(value: Any) -> bool:
    """A switch is none, and nor is a die."""
    return isinstance(value, int) and not (isinstance(value, bool) or hasattr(value, "text"))
