"""Describes the whole table for the play page, which draws it without knowing any rules."""

from collections.abc import Iterator
from typing import Any, TypedDict

from playaid_engine import fields
from playaid_engine.characters import leftovers
from playaid_engine.formula import formula, holds
from playaid_engine.play.common import traits
from playaid_engine.play.context import Character, Play
from playaid_engine.play.forms import control, form, offers, summary
from playaid_engine.play.history import History
from playaid_engine.play.moves import Action, Entry
from playaid_engine.play.rules import Panel
from playaid_engine.play.session import Session

Json = dict[str, Any]
_LOG_SHOWN = 30


class Focus(TypedDict, total=False):
    """What the page has open."""

    character: str
    """Whose sheet shows. The first roll of that character always has its form open."""
    drafts: dict[str, Json]
    """The inputs of each open form, by `move target`."""
    log: int
    every_form: bool


def view(session: Session, focus: Focus) -> Json:
    play, history = session.look(), History(session.log)
    cast = [_character(play, history, character) for character in play.characters]
    wanted = [hero for hero in play.characters if hero.id == focus.get("character")]
    chosen = next(iter(wanted or play.party or play.characters), None)
    panels = list(table_panels(play))
    told = history.told()
    log = [_entry(play, history, entry) for entry in told[::-1][: focus.get("log", _LOG_SHOWN)]]
    general = list(offers(play, "table"))
    drafts = dict(focus.get("drafts", {}))
    for holder in cast:
        if chosen and holder["id"] == chosen.id:
            for offer in [o for o in holder["offers"] if o["rolls"] and not o["rare"]][:1]:
                offer["main"] = True
                drafts.setdefault(_name(offer), {})
    every = [offer for holder in (*cast, *panels, *log) for offer in holder["offers"]]
    for offer in (*every, *general, *(o for holder in cast for o in holder["after"])):
        if offer["inline"] or _name(offer) in drafts or focus.get("every_form"):
            draft = drafts.get(_name(offer), {})
            action = Action(move=offer["move"], target=offer["target"], inputs=draft)
            offer["form"] = form(session, action)
    return {
        "cast": cast,
        "sheet": chosen and _sheet(play, chosen),
        "panels": panels,
        "offers": general,
        "log": log,
        "earlier": len(told) - len(log),
        "undo": _undo_label(session),
        "pregens": [[id, values.get("name", id)] for id, values in play.game.characters.items()],
        "random": any(field.random or field.suggest for field in play.sheet.values()),
        "settings": [
            fields.described(key, field, play.settings[key])
            for key, field in play.game.settings.items()
            if holds(field.when, play.settings)
        ],
    }


def table_panels(play: Play) -> Iterator[Json]:
    for kind, show in play.rules.panels.items():
        if kind == "character":
            continue
        for thing in play.things(kind) if kind in play.rules.kinds else [None]:
            panel = show(play, thing) if thing else show(play)
            if panel:
                id, secret = (thing["id"], thing.get("secret", False)) if thing else ("", False)
                legal = list(offers(play, kind, thing, id))
                yield {**vars(panel), "kind": kind, "id": id, "secret": secret, "offers": legal}


def character_panel(play: Play, character: Character) -> Panel:
    """What the sheet says at a glance, with whatever the rules add or replace."""
    show = play.rules.panels.get("character")
    extra = (show and show(play, character)) or Panel()
    plain = [
        fields.shown(field, character[key])
        for key, field in play.sheet.items()
        if key != "name" and not field.group and field.type in ("text", "choice")
    ]
    numbers = {
        fields.label(key, field): character[key]
        for key, field in play.sheet.items()
        if field.type == "number"
    }
    ticked = [key for key, field in play.sheet.items() if field.type == "tags"]
    lasting = [w for key, w in traits(play, character).items() if key.split(":")[0] not in ticked]
    return Panel(
        title=character.name,
        subtitle=extra.subtitle or next(iter(plain), ""),
        lines=extra.lines,
        facts=numbers | extra.facts,
        meters=extra.meters,
        tags=lasting + extra.tags,
        note=extra.note,
    )


def _name(offer: Json) -> str:
    return f"{offer['move']} {offer['target']}"


def _character(play: Play, history: History, character: Character) -> Json:
    last = history.last_roll(character.id)
    return {
        **vars(character_panel(play, character)),
        "kind": "character",
        "id": character.id,
        "secret": character.secret,
        "pregen": character.thing.get("pregen", ""),
        "tracked": [
            fields.described(key, field, character[key])
            for key, field in play.sheet.items()
            if field.type in ("counter", "tags")
        ],
        "offers": list(offers(play, "character", character, character.id)),
        "roll": last and {"id": last["id"], "cards": history.cards(last)},
        "after": list(offers(play, "roll", character, character.id)) if last else [],
    }


def _sheet(play: Play, character: Character) -> Json:
    return {
        "id": character.id,
        "unnamed": not character.thing["values"].get("name"),
        "fields": [control(play, key, field, character[key]) for key, field in play.sheet.items()],
        "advice": [
            {"text": message, "about": _first_field(play, rule.when)}
            for rule, message in character.broken_rules()
        ],
        "leftovers": [[k, *told] for k, told in leftovers(play, character.thing["values"]).items()],
    }


def _first_field(play: Play, when: str) -> str:
    """Advice stands by the first field that its rule reads."""
    return next((key for key in play.sheet if key in formula(when).names), "name")


def _entry(play: Play, history: History, entry: Entry) -> Json:
    struck = entry["id"] in history.struck
    return {
        "id": entry["id"],
        "cards": history.cards(entry),
        "struck": struck,
        "offers": [] if struck else list(offers(play, "entry", entry, entry["id"])),
    }


def _undo_label(session: Session) -> str:
    if not session.log:
        return ""
    last = session.log[-1]
    move = session.rules.moves.get(last["move"])
    return summary(last["cards"][:1]) or (
        move.label if move and isinstance(move.label, str) else "…"
    )
