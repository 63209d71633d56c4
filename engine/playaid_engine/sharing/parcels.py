"""A parcel is a character, a roll, a table or a backup on its way in a link or a file."""

import binascii
import json
import re
import zlib
from typing import Any

from playaid_engine import limits, shapes
from playaid_engine.errors import Refusal
from playaid_engine.play.changes import copied
from playaid_engine.play.context import State, Thing
from playaid_engine.play.records import FORMAT, check_format

Parcel = dict[str, Any]

MARK = "#playaid="
_KINDS = {
    "character": shapes.CHARACTER,
    "roll": [shapes.CARD],
    "table": shapes.STATE,
    "backup": {"*": str},
}
# Forums take a last "-" or "_" for punctuation, so a link ends in letters that are not needed.
_TAIL = b"\0\0\0"
_LONGEST_POST = 2 * limits.LINK_BYTES
_WRAPPING = re.compile(
    r"%(?:20|0[9aAdD]|3[eE]|5[cC]|[eE]2%80%8[bB]|[cC]2%[aA][dD])"
    r"|<w?br\s*/?>|&gt;|[\s>\\\u200b\u00ad]+"
)


def parcel(kind: str, game: str, data: Any) -> Parcel:
    return {"format": FORMAT, "kind": kind, "game": game, "data": data}


def public(state: State) -> State:
    """The table without anything secret."""
    things = {
        kind: {id: _without_note(thing) for id, thing in each.items() if not thing.get("secret")}
        for kind, each in state["things"].items()
    }
    return copied(state | {"things": {k: v for k, v in things.items() if v or k == "character"}})


def _without_note(thing: Thing) -> Thing:
    return {key: part for key, part in thing.items() if key != "note"}


def as_file(parcel: Parcel) -> str:
    return json.dumps(parcel, indent=1)


def as_fragment(parcel: Parcel) -> str:
    text = json.dumps(parcel, ensure_ascii=False, separators=(",", ":"))
    packed = zlib.compress(text.encode("utf-8", "surrogatepass"), 9) + _TAIL
    code = binascii.b2a_base64(packed, newline=False).decode()
    return MARK + code.rstrip("=").replace("+", "-").replace("/", "_")


def unpack(text: str) -> Parcel:
    """Read a file, a link, or a whole post with a link in it."""
    if len(text) > limits.IMPORT_BYTES:
        raise Refusal(f"That is over {limits.IMPORT_BYTES // 10**6} MB, too big to be a save.")
    text = text.lstrip("\ufeff \t\r\n")
    if sum(map(text.count, "[{,")) > limits.IMPORT_VALUES:
        raise Refusal(f"That has over {limits.IMPORT_VALUES:,} values, too many to be a save.")
    found = shapes.read_json(text if text.startswith("{") else _inflate(text))
    check_format(found)
    if not shapes.has_shape(found, {"format": int, "kind": str, "game": str}) or not (
        found["kind"] in _KINDS and shapes.has_shape(found.get("data"), _KINDS[found["kind"]])
    ):
        raise Refusal("That is damaged, or is not a save from this site. Nothing was changed.")
    unpacked: Parcel = found
    return unpacked


def _inflate(text: str) -> bytes:
    """A post's own link is its last. Earlier ones are quoted, or are someone's text."""
    whole = _WRAPPING.sub("", text[-_LONGEST_POST:])
    links = re.findall(r"playaid(?:=|%3[dD])(?=([\w-]*))", whole, re.ASCII)
    if not links:
        raise Refusal("That is neither a link nor a file from this site.")
    code = links[-1].replace("-", "+").replace("_", "/")
    inflater = zlib.decompressobj()
    try:
        packed = binascii.a2b_base64(code[: len(code) - (len(code) % 4 == 1)] + "==")
        unpacked = inflater.decompress(packed, limits.LINK_BYTES + 1)
    except (binascii.Error, zlib.error):
        raise Refusal("This link was altered on its way. Ask for it again, or as a file.") from None
    if len(unpacked) > limits.LINK_BYTES:
        raise Refusal(f"This link holds over {limits.LINK_BYTES // 10**6} MB. Ask for a file.")
    if not inflater.eof:
        raise Refusal(
            "This link was cut short. If the rest is on the next line of the post, paste all of "
            "it under Saves on the play page. Otherwise ask for it again, or as a file."
        )
    return unpacked
