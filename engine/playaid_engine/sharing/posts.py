"""Writes a roll, a sheet, the table's status or the whole log as a forum post."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from playaid_engine import fields
from playaid_engine.cards import Card, ShownDie
from playaid_engine.play.context import Character, Play
from playaid_engine.play.history import History
from playaid_engine.play.rules import settled
from playaid_engine.play.view import character_panel, table_panels
from playaid_engine.sharing.markup import INVISIBLE, Style


def card_lines(style: Style, card: Card) -> Iterator[str]:
    text, outcome = style.text, _one_line(card.get("outcome", ""))
    if "quote" in card:
        yield style.quote.format(text(_one_line(card["quote"])))
        yield style.alarm.format(text(outcome))
        outcome = ""
    if "title" in card:
        detail = f" ({text(_one_line(card['detail']))})" if card.get("detail") else ""
        yield _bold(style, card["title"]) + detail
    dice = " ".join(_die(style, die) for die in card.get("dice", []))
    dice += " (entered by hand)" * bool(dice and card.get("typed"))
    if dice or outcome:
        yield " → ".join(
            filter(None, (dice and f"Dice: {dice}", outcome and _bold(style, outcome)))
        )
    yield from map(text, filter(None, [*card.get("flags", []), card.get("text")]))


def log_lines(style: Style, history: History) -> Iterator[str]:
    for entry in history.told():
        cards = [card for card in history.cards(entry) if not card.get("secret")]
        for card in cards:
            if entry["id"] in history.struck:
                told = filter(None, (card.get("title"), card.get("outcome")))
                yield style.struck.format(style.text(_one_line(": ".join(told))))
            else:
                yield from card_lines(style, card)
        yield from [""] * bool(cards)


def sheet_lines(style: Style, play: Play, character: Character) -> Iterator[str]:
    yield f"{_bold(style, character.name)} ({style.text(play.game.name)})"
    panel = character_panel(play, character)
    for key, field in play.sheet.items():
        name = fields.label(key, field)
        value = str(panel.facts.get(name, fields.shown(field, character[key])))
        if key != "name" and value:
            heading = name if name.endswith("?") else f"{name}:"
            yield f"{_bold(style, heading)} {style.text(value)}"


def status_lines(style: Style, play: Play) -> Iterator[str]:
    """`play` must hold the public state only."""
    for panel in table_panels(play):
        ticked = [
            tag
            for offer in panel["offers"]
            if offer["inline"]
            for tag in _ticked(play, panel, offer["move"])
        ]
        if ticked or any(panel[part] for part in ("id", "subtitle", "lines", "facts", "meters")):
            yield from _panel(style, panel | {"tags": panel["tags"] + ticked})
    for hero in play.party:
        panel = vars(character_panel(play, hero))
        tracked = {
            fields.label(key, field): fields.shown(field, hero[key])
            for key, field in play.sheet.items()
            if field.type in ("counter", "tags") and hero[key] != []
        }
        yield from _panel(style, panel | {"facts": panel["facts"] | tracked})


def split(lines: Iterable[str], longest: int) -> list[str]:
    """As few posts as hold the lines, broken between lines wherever one fits."""
    posts: list[list[str]] = [[]]
    used = 0
    for whole in "\n".join(lines).split("\n"):
        for line in _pieces(whole, longest):
            if used + _length(line) > longest:
                posts.append([])
                used = 0
            posts[-1].append(line)
            used += _length(line) + 1
    return [text for post in posts if (text := "\n".join(post).strip("\n")).strip()]


def _length(text: str) -> int:
    """As the strictest forum counts, to which an emoji is two characters."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _pieces(line: str, longest: int) -> Iterator[str]:
    """Breaks after a space if it can, and never parts an escape from what it escapes."""
    while _length(line) > longest:
        end = longest
        while (excess := _length(line[:end]) - longest) > 0:
            end -= (excess + 1) // 2
        end = line.rfind(" ", end // 2, end) + 1 or end
        end -= (end - len(line[:end].rstrip("\\"))) % 2
        yield line[:end]
        line = INVISIBLE + line[end:]  # Or the rest might start with the mark of a heading.
    yield line


def _ticked(play: Play, panel: Mapping[str, Any], move: str) -> Sequence[str]:
    thing = [play.thing(panel["kind"], panel["id"])] if panel["id"] else []
    asked = settled(play.rules.moves[move].asks, play, *thing)
    return [
        tag
        for key, f in asked.items()
        if f.type in ("tags", "list")
        for tag in fields.default(key, f)
    ]


def _panel(style: Style, panel: Mapping[str, Any]) -> Iterator[str]:
    subtitle = f" – {style.text(_one_line(panel['subtitle']))}" if panel["subtitle"] else ""
    yield _bold(style, panel["title"]) + subtitle
    numbers = [f"{name}: {value}" for name, value in panel["facts"].items()]
    numbers += [f"{name}: {value} of {most}" for name, (value, most) in panel["meters"].items()]
    lines = [*panel["lines"], " · ".join(numbers), ", ".join(panel["tags"])]
    yield from map(style.text, filter(None, lines))
    yield ""


def _die(style: Style, die: ShownDie) -> str:
    face = f"{die['pool']} {die['face']}" if "pool" in die else str(die["face"])
    return f"({style.text(face)})" if die.get("dropped") else style.text(face)


def _bold(style: Style, text: str) -> str:
    return style.bold.format(style.text(_one_line(text))) if text.strip() else ""


def _one_line(text: str) -> str:
    return " ".join(text.split())
