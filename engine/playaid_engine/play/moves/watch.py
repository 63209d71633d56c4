"""What a `Play` asks of whatever makes the moves that make themselves."""

from typing import Protocol


class Watch(Protocol):
    def react(self) -> bool:
        """Makes those that are due, and says whether there were any."""

    def look_afresh(self) -> None:
        """What is true now has set nothing off."""

    def follow(self, old: str, new: str) -> None:
        """The thing with that id has another."""


class NoWatch:
    def react(self) -> bool:
        return False

    def look_afresh(self) -> None:
        pass

    def follow(self, old: str, new: str) -> None:
        pass
