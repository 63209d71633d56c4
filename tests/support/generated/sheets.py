"""Makes up a game's fields, kinds, checks, tables and decks. Their keys are always the same."""

from tests.support.generated.formulas import ENTRIES, OPTIONS

_SKILL = {"group": "Skills"}
FIELDS = {
    "settings": {"gritty": "switch", "pace": "number"},
    "table": {
        "name": "text",
        "alarm": "track",
        "coin": "counter",
        "rumour": "text",
        "wagon": "all:item",
        "base": "one:crew",
        "chronicle": "journal",
    },
    "character": {
        "name": "text",
        "luck": "counter",
        "brave": "switch",
        "wits": "number",
        "might": "track",
        "level": "formula",
        "stress": "track",
        "edge": "counter",
        "die": "dice",
        "mood": "mood",
        "gifts": "choices",
        "scars": "list",
        "states": "tags",
        "spells": "numbers",
        "diary": "journal",
        "notes": "note",
        "motto": "text",
        "calling": "one:calling",
        "pack": "all:item",
    },
    "item": {
        "slots": "number",
        "lit": "switch",
        "uses": "track",
        "damage": "dice",
        "sort": "sort",
        "inside": "all:item",
        "worth": "formula",
    },
    "creature": {
        "wits": "number",
        "might": "track",
        "bite": "dice",
        "mood": "mood",
        "cry": "text",
        "loot": "all:item",
        "threat": "formula",
    },
    "calling": {"favour": "counter", "spells": "numbers", "gear": "entries:item"},
    "crew": {"heat": "track"},
}
READ_AS = {"counter": "number", "formula": "number", "note": "text", "journal": "journal"}
READ_AS |= dict.fromkeys(("choices", "list", "tags"), "texts")
PLAIN = ("name", "luck", "brave", "coin")
"""They have no formulas, so that a test can tell their values from what is stored."""
TABLES = {
    "lands": {"columns": ["Land", "Days"], "rows": {"1-4": ["Fen", 2], "5-6": ["Moor", "d4"]}},
    "sights": {"columns": ["Fen", "Moor"], "rows": [["Reeds", "Crows"], ["2d6 eels", "[[moods]]"]]},
    "moods": OPTIONS["mood"],
    "finds": ["Axe", "Rope", "Old boot"],
    "sky": {"deck": "omens", "rows": {"Crow": "Rain", "Comet": "War", "Crown": "Gold"}},
}
_OWNERS = {"item": ["character"], "calling": ["character"]}


def types_of(who):
    return {key: READ_AS.get(type, type) for key, type in FIELDS[who].items()}


def names_on(who):
    """What a formula on that sort of sheet reads."""
    names = {"party": "all:character", "creature": "all:creature", "table": "one:table"}
    for each in ("settings", "table", *_OWNERS.get(who, ())):
        names |= types_of(each)
    names |= {"owner": "one:character"} if who == "calling" else {}
    names |= {"Skills": "numbers"} if who in ("character", "creature") else {}
    return names | {"self": f"one:{who}"} | types_of(who)


def fields_of(writer, who):
    """A field's formulas read the fields above it, and now and then any."""
    made, names = {}, types_of("settings")
    for key, type in FIELDS[who].items():
        known = names_on(who) if writer.slip() else dict(names)
        made[key] = _field(writer, key, type, known)
        if key not in PLAIN and type != "formula":
            made[key] |= writer.some(0.08, when=lambda it=known: writer.condition(it, 0))
            made[key] |= writer.some(0.08, by=writer.one("gm", "anyone"), help="A hint.")
            made[key] |= writer.some(0.04, label=key.upper(), was=f"old{key}", trait=True)
        if ":" not in type:
            names[key] = READ_AS.get(type, type)
    return made


def _field(writer, key, type, names):
    some, one = writer.some, writer.one
    form, _colon, kind = type.partition(":")
    if key in PLAIN:
        return {"type": type} | ({"default": 3} if type == "counter" else {})
    if kind:
        return _things(writer, key, form, kind, names)
    if type in OPTIONS:
        recipes = some(0.3, random="[[moods]]") if type == "mood" else {}
        return {"type": "choice", "options": OPTIONS[type]} | recipes
    field = {"type": type} | (_SKILL if key in ("wits", "might") else {})
    match type:
        case "formula":
            return {"formula": writer.number(names)}
        case "number":
            most = one(4, 9, f"2 + abs({writer.number(names, 1)})")
            return field | {"min": one(0, 0, -2)} | some(0.5, max=most, random="d3")
        case "counter":
            return field | some(0.4, max=5, default=1, fleeting=key == "edge")
        case "track" if key == "might":
            return field | some(0.5, random="2d4", default=6)
        case "track":
            field |= {"max": one(3, 8, writer.bounded(names, 1, 9))}
            look, start = one("boxes", "dots", "clock"), one(0, writer.bounded(names, 0, 2))
            return field | some(0.5, start=start, look=look) | some(0.2, per_box=2)
        case "dice":
            return field | one(
                {}, {"default": "d6"}, {"options": ["d4", "d8"]}, {"random": "d4; d6"}
            )
        case "choices" | "tags":
            return field | {"options": one(["Fog", "Rain"], {"Fog": "In fog", "Rain": "Wet"})}
        case "text" | "list":
            return field | one({}, {"suggest": "finds"}, {"random": "[[lands]]"})
    return field


def _things(writer, key, form, kind, names):
    field, it = {"type": "choice" if form == "one" else "list", "of": kind}, {"it": f"entry:{kind}"}
    field |= writer.some(
        0.15, where=writer.condition(names | it, 0), shows=writer.words(it | names)
    )
    if form == "all":
        field |= writer.some(0.4, room=writer.bounded(names, 2, 9), strict=True)
        field |= writer.some(0.15, size=writer.number(types_of("item"), 1))
        field |= writer.some(0.2 * (key != "inside"), random="[[finds]]", default=["rope"])
    return field | ({"in_play": False} if form == "entries" else {})


def kinds(writer):
    some, one = writer.some, writer.one
    made = {kind: {"fields": fields_of(writer, kind)} for kind in ENTRIES}
    entries = {
        "axe": {"slots": 2, "damage": "d8", "text": "It takes {slots}."},
        "rope": some(0.5, slots="d2", sort="Curse", lit=True),
        "bag": some(0.6, inside=["rope"]),
        "rat": {"might": one(2, "2d4"), "bite": "d4"},
        "ogre": {"might": 9, "wits": 2} | some(0.6, loot=["axe", "bag"]),
        "warden": {"gear": ["axe"], "spells": [1, 2, 4]},
        "thief": some(0.5, favour=2, gear=["rope", "bag"]),
        "gang": {},
    }
    for kind, ids in ENTRIES.items():
        made[kind]["entries"] = {id: entries[id] for id in ids}
    made["item"] |= some(0.4, on_table=True, bound=writer.condition(types_of("item")))
    made["item"] |= some(0.2, name="Gear", was="gear")
    count = one("d2", f"{{{writer.bounded(types_of('creature'), 0, 2)}}}")
    made["creature"] |= {"on_table": True} | some(0.4, count=count)
    agents = {"characters": True, "entries": {"spy": {"name": "Spy", "might": 3}}}
    return made | some(0.4, agent=agents)


def check(writer):
    """With the types of the names that a move can read of it."""
    some, one = writer.some, writer.one
    inputs = {"stat": {"type": "number", "min": -9, "max": 9}, "pushed": {"type": "switch"}}
    inputs |= some(0.5, bonus={"type": "number", "min": -3, "max": 3})
    inputs |= some(0.3, tool={"type": "dice", "options": ["d4", "d8"]})
    inputs |= some(0.3, knack={"type": "number", "sheet": "luck"})
    names = {key: field["type"] for key, field in inputs.items()}
    pool = {"count": one(1, 2, writer.bounded(names, 0, 2))}
    pool |= one(
        {"sides": 4},
        {"sides": "F"},
        {"faces": [0, 1, 1, 3]},
        {"sides": 3, "order": "[3, 1, 2]"},
        {"sides": writer.bounded(names, 2, 4)},
        {"sides": 20, "count": 1, "explode": True} | some(0.5, extra=True),
    )
    pool |= some(0.3, reroll="pushed and face == 1", label="Bones")
    made = {"inputs": inputs, "dice": {"pool": pool} | some(0.25, wild={"sides": 2})}
    wording = {"when": "pushed", "names": ["Yes", "No"]}
    names |= dict.fromkeys(made["dice"], "pool")
    made["values"] = {"margin": writer.number(names)}
    names["margin"] = "number"
    made |= {"total": f"sum(pool) + stat{' + bonus' * ('bonus' in inputs)}"}
    names["total"] = "number"
    if writer.chance(0.4):
        made["keep"], names["kept"] = one("highest(pool)", "best(pool)"), "number"
        made |= some(0.6 * (not pool.keys() & {"reroll", "explode"}), choose="pushed")
    made["outcomes"] = [
        {"name": "Hit", "when": "total >= 3", "tone": "good", "values": {"score": 2}},
        {"name": "Miss", "tone": "bad"} | some(0.4, text=writer.words(names), roll="2-"),
    ]
    made |= some(0.3, name="Test", wordings=[wording])
    made |= some(0.3, flags=[{"name": "Close", "when": writer.condition(names)}])
    made |= some(0.25, suffix={"text": "!", "times": writer.bounded(names, 0, 2)})
    return made, names | {"score": "number"}


def decks(writer):
    fate = writer.one(
        {"type": "tarot"},
        {"jokers": 2, "by_hand": False},
        {"name": "Bones", "ranks": ["Low", "High"], "suits": ["Sun", "Moon"]},
    )
    return {"omens": {"cards": ["Crow", "Comet", "Crown"]}, "fate": fate}
