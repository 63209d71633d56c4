"""What a user reads of a table, without the offers and the rest of a view, which may change."""

import re

_WHOLE_LOG = 1000
_PARTS = ("title", "subtitle", "lines", "facts", "meters", "tags", "note", "secret")


def read_table(table):
    view = table.look(log=_WHOLE_LOG)
    sheets = {it["id"]: table.sheet(it["id"]) for it in view["cast"] if it["mine"]}
    return {
        "panels": [_panel(it) for it in view["cast"] + view["panels"]],
        "sheets": {id: read_sheet(sheet) for id, sheet in sheets.items()},
        "private notes": {id: private_note(table, id) for id in sheets},
        "log": read_log(view),
    }


def private_note(table, id):
    """What an adventure says of a secret character is the game's, and stays on the table."""
    return table.notes.get(id) or table.session.look().character(id).thing.get("note", "")


def read_sheet(sheet):
    return _fields(sheet["fields"])


def read_log(view):
    return [[entry["struck"], entry["tellings"]] for entry in view["log"]]


def without_hidden_numbers(panels):
    """A release is free to number the hidden copies of a thing in its own way."""
    return [
        panel | {"title": re.sub(r" \d+$", "", panel["title"])} if panel["secret"] else panel
        for panel in panels
    ]


def _panel(panel):
    return {part: panel[part] for part in _PARTS} | {"tracked": _fields(panel.get("tracked", []))}


def _fields(fields):
    return {field["key"]: _value(field) for field in fields}


def _value(field):
    match field["type"]:
        case "things":
            return [_panel(thing) for thing in field["things"]]
        case "journal":
            return [[prompt, writing] for _id, prompt, writing in field["value"]]
        case "track":
            return [field["value"], field["max"]]
    return field["value"]
