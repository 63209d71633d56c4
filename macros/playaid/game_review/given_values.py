"""Checks that what a formula gives suits the field or the input that gets it."""

import re
from itertools import islice, product

from playaid.game_review.formula_types.inference import needs_a_number, type_of
from playaid.game_review.formula_types.known import Known
from playaid.game_review.formula_types.value_types import LIST, NUMBER, SHEET, TEXT, Type, text
from playaid_engine import dice as notation
from playaid_engine import rich_text
from playaid_engine.errors import Refusal, suggest
from playaid_engine.game import fields
from playaid_engine.game.formula import PLACEHOLDER
from playaid_engine.game.model import Field
from playaid_engine.play.data_moves.effects import is_dice_for

_SAMPLES = 200


def type_given(wanted: Field, written: str, known: Known) -> Type:
    """As the engine's `given_as` reads it."""
    if wanted.type == "dice" and is_dice_for(wanted, written):
        return text([written])
    if "{" in written:
        return type_of_words(written, known)
    if written in wanted.options and written not in known.names:
        return text([written])
    return type_of(written, known)


def type_of_words(written: str, known: Known) -> Type:
    found = [type_of(it.text, known) for it in rich_text.formulas(written)]
    if not found:
        return text([rich_text.plain(written)], is_numeral=written.strip().lstrip("-+").isdecimal())
    is_alone = len(found) == 1 and written.startswith("{") and written.endswith("}")
    return text(is_numeral=is_alone and found[0].only(NUMBER, TEXT) and found[0].is_numeral)


def must_be_dice(written: str, known: Known) -> None:
    """Each formula in braces is tried as a sample of its type, or as each text that it can be."""
    each = [_samples(it, known) for it in PLACEHOLDER.finditer(written)]
    between = PLACEHOLDER.split(written)[::2]
    for samples in islice(product(*each), _SAMPLES):
        notation.parse("".join(map("".join, zip(between, [*samples, ""], strict=True))))


def must_take_words(key: str, wanted: Field, written: str, known: Known) -> None:
    if wanted.type == "dice" and "{" in written:
        must_be_dice(written, known)
    else:
        must_suit(key, wanted, written, type_of_words(written, known))


def must_take(key: str, wanted: Field, written: str, known: Known) -> None:
    """What a move gives a field or an input, as the engine's `given_as` reads it."""
    if "{" in written:
        must_take_words(key, wanted, written, known)
    else:
        must_suit(key, wanted, written, type_given(wanted, written, known))


def must_suit(key: str, wanted: Field, written: str, found: Type) -> None:
    """`wanted` is a field of a sheet, or an input that is no pick."""
    typed = fields.typed(key, wanted)
    if wanted.of:
        _must_be_things(key, wanted.of, written, found.items)
    elif wanted.type == "marks":
        raise Refusal(f"Only a player can mark '{key}'. Leave it out here.")
    elif typed.numeric and not (found.only(NUMBER, TEXT) and found.is_numeral):
        needs_a_number(written, found)
    elif wanted.type == "numbers" and not (
        found.items.only(NUMBER, TEXT) and found.items.is_numeral
    ):
        needs_a_number(written, found.items)
    elif wanted.type in ("choice", "choices", "dice", "switch"):
        one = found.items if wanted.type == "choices" else found
        if wanted.type != "switch" and LIST in one.forms:
            raise Refusal(
                f"'{written}' is {one.words}, and '{key}' takes one value. Write pick(1, …)."
            )
        if wanted.type != "switch" and SHEET in one.forms:
            takes = "dice" if wanted.type == "dice" else "one of its options"
            mend = f"Name one of its fields, or write {written}.name."
            raise Refusal(f"'{written}' is {one.words}, and '{key}' takes {takes}. {mend}")
        if wanted.type == "dice":
            _must_not_be_any_text(written, one)
        _must_fit(typed, written, one)


def must_be_picks(key: str, wanted: Field, offered: Type, written: str, found: Type) -> None:
    """`wanted` is an input that offers entries or things."""
    one = found.items.items
    if wanted.of and one.only(TEXT):
        return
    if not one.only(SHEET) or (offered.forms and not one.kinds <= offered.kinds):
        raise Refusal(f"'{written}' is {one.words}, and '{key}' takes {offered.words}. Pass one.")


def must_be_in_range(key: str, wanted: Field, written: str, found: Type) -> None:
    least, most = (it if isinstance(it, int) else None for it in (wanted.min, wanted.max))
    if found.forms == {NUMBER} and fields.typed(key, wanted).numeric:
        for name, bound, is_past in (
            ("max", most, most is not None and found.low > most),
            ("min", least, least is not None and found.high < least),
        ):
            if is_past:
                told = f"'{written}' is always past the '{name}' of '{key}', which is {bound}."
                raise Refusal(f"{told} Change the one or the other.")


def _samples(braces: re.Match[str], known: Known) -> list[str]:
    found = type_of(braces[1], known)
    if not found.only(NUMBER, TEXT):
        needs_a_number(braces[1], found)
    _must_not_be_any_text(braces[1], found)
    if found.is_dice and not braces.string[: braces.start()][-1:].isalpha():
        return ["d6"]
    return sorted(filter(None, found.texts or ())) or ["2"]


def _must_not_be_any_text(written: str, found: Type) -> None:
    if TEXT in found.forms and found.texts is None and not found.is_numeral:
        mend = "If it is a field, give it `type: dice` or `type: number`."
        raise Refusal(f"'{written}' may be any text, where dice are needed. {mend}")


def _must_be_things(key: str, kind: str, written: str, one: Type) -> None:
    if NUMBER in one.forms or LIST in one.forms or not one.kinds <= {kind}:
        mend = f"Name a {kind}, or write `where: it.…` to choose among those that are there."
        raise Refusal(f"'{written}' is {one.words}, and '{key}' holds each a {kind}. {mend}")


def _must_fit(typed: fields.Typed, written: str, found: Type) -> None:
    words = set(found.texts or ()) - {""} if TEXT in found.forms else set()
    is_few = found.forms == {NUMBER} and not found.is_spelt and found.high - found.low < 100
    if is_few and typed.field.type == "choice":
        words |= {str(it) for it in range(int(found.low), int(found.high) + 1)}
    for word in sorted(words):
        if not typed.fits(word):
            mend = suggest(word, typed.options) if typed.options else "Write what it takes."
            gives = "" if word == written.strip("'") else f"'{written}' may be '{word}'. "
            raise Refusal(f"{gives}'{typed.key}' cannot be '{word}'. {mend}")
