"""Finds what the path in an effect names: a field of one sheet or of several, or sheets."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from playaid_engine.game.formula import formula
from playaid_engine.game.formula_values import Names
from playaid_engine.play.data_moves.inputs import sheets_in
from playaid_engine.play.state.holders import Holder

WORD = re.compile(r"[\w-]+")
_PATH = re.compile(r"(?:(.+)\.)?([\w-]+)", re.DOTALL)


@lru_cache(maxsize=1024)
def parts_of(path: str) -> tuple[str, str, str]:
    """A formula for whose it is, a key and `.max`. Any of them may be empty."""
    whole = path.strip()
    if not (found := _PATH.fullmatch(whole.removesuffix(".max"))):
        return whole, "", ""
    return found[1] or "", found[2], ".max" * whole.endswith(".max")


def named_by(text: str, names: Names) -> Any:
    """A key may have a hyphen, which a formula would read as minus."""
    try:
        return names[text]
    except KeyError:
        return formula(text)(names)


def targets(
    path: str, subject: Holder, names: Names, aliases: Mapping[str, str]
) -> list[tuple[Holder, str]]:
    """Each sheet with its field's key, or with none if the sheet itself is meant.

    `aliases` are the fields that the move's inputs name.
    """
    if path in subject.fields and path not in aliases and subject.id and subject.is_in_play:
        return [(subject, path)]
    whose, key, most = parts_of(path)
    if whose:
        sheets = sheets_in(named_by(whose, names))
    elif key in aliases:
        sheets, key = [subject.root] * bool(aliases[key]), aliases[key]
    elif key == "name" and subject.kind in subject.game.kinds:
        sheets = [subject]
    elif (provider := subject.provider(key)) is not None:
        sheets = [provider]
    else:
        sheets, key = sheets_in(named_by(key, names)), ""
    found: list[tuple[Holder, str]] = []
    for sheet in sheets:
        is_a_kind = sheet.kind == "fields" and key in sheet.game.kinds.keys() - sheet.fields.keys()
        found += [(it, "") for it in sheet.part(key)] if is_a_kind else [(sheet, key + most)]
    return [(sheet, key) for sheet, key in found if sheet.id and sheet.is_in_play]
