"""Finds what is wrong with a list of effects."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from playaid.game_review.fields import review_entry_named
from playaid.game_review.formula_types.inference import given, number_in, type_of
from playaid.game_review.formula_types.known import Known
from playaid.game_review.formula_types.sheet_types import SheetTypes
from playaid.game_review.formula_types.value_types import SHEET, TEXT, UNKNOWN, Type, sheet
from playaid.game_review.formulas import Findings, Place, review_formula, tried
from playaid.game_review.given_values import must_suit, must_take, must_take_words
from playaid.game_review.unrolled_dice import calls_in_text, review_dice, review_recipe
from playaid_engine import dice as notation
from playaid_engine import limits
from playaid_engine.errors import Refusal, suggest
from playaid_engine.game import catalogue, fields
from playaid_engine.game.fields.tracks import Track
from playaid_engine.game.formula import PLACEHOLDER
from playaid_engine.game.model import Effect, Field
from playaid_engine.play.data_moves.effects import KIND_AND_ID, is_dice_for
from playaid_engine.play.data_moves.plans import TABLE_VERBS, VERBS, names_read, verb_of
from playaid_engine.play.data_moves.targets import WORD, parts_of

_GOES_WITH = {
    **dict.fromkeys(("gain", "lose", "place"), ("by", "roll")),
    "shuffle": (),
    "put": ("into",),
    "set": ("to", "entry", "text", "roll"),
    **dict.fromkeys(("add", "remove"), ("entry", "text", "roll")),
}


@dataclass(frozen=True)
class _Target:
    each: list[fields.Typed] = field(default_factory=list)
    """The fields that it may be. With none, whole sheets are meant."""
    whose: Type = UNKNOWN


@dataclass(frozen=True)
class EffectReview:
    sheets: SheetTypes
    makers: Sequence[str]
    """The sorts of sheet whose fields a key alone may mean."""
    aliases: Mapping[str, list[Field]]
    guarded: set[str]
    """The names that the move's `when` reads."""

    def of(self, at: Place, effects: Sequence[Effect], known: Known) -> Findings:
        if len(effects) > limits.EFFECTS:
            yield at, f"A list may have {limits.EFFECTS} effects. Hand some to a move under 'then'."
            return
        for place, effect in enumerate(effects):
            here = (*at, place)
            yield from list(tried(here, partial(_check_keys, effect))) or self._effect(
                here, effect, known
            )

    def _effect(self, at: Place, effect: Effect, known: Known) -> Findings:
        verb, path = verb_of(effect)
        if verb in TABLE_VERBS:
            yield from review_formula((*at, "when"), effect.when, known)
            yield from self._on_the_table(at, effect, given(known, effect.when))
            return
        try:
            target = self._things(path, known) if verb == "put" else self._target(path, known)
            self._must_take(verb, path, target, effect)
        except Refusal as refusal:
            yield at, str(refusal)
            return
        known = known.with_it(target.whose)
        yield from review_formula((*at, "when"), effect.when, known)
        known = given(known, effect.when)
        for typed in target.each if verb == "remove" and effect.where else ():
            items = self.sheets.of_field(typed.field, known).items
            yield from review_formula((*at, "where"), effect.where, known.with_it(items))
        if not (verb == "remove" and target.each):
            yield from review_formula((*at, "where"), effect.where, known)
            known = given(known, effect.where)
        if verb == "put":
            yield from tried((*at, "into"), partial(self._into, effect.into, target.whose, known))
        for typed in target.each:
            yield from self._endless_cost(at, effect, typed)
            yield from self._value(at, effect, typed, known)

    def _things(self, written: str, known: Known) -> _Target:
        found = known.names[written](known) if written in known.names else type_of(written, known)
        one = replace(found.items.items, may_be_empty=False)
        if not one.only(SHEET):
            raise Refusal(f"'{written}' is {found.words}, where things or characters are needed.")
        if one.forms and not one.is_in_play:
            mend = "To pick what is in play, write 'among' for 'of'."
            raise Refusal(f"'{written}' is an entry of the catalogue, which never changes. {mend}")
        return _Target(whose=one)

    def _target(self, path: str, known: Known) -> _Target:
        """As the engine's `targets` finds it."""
        game, (whose, key, most) = self.sheets.game, parts_of(path)
        own = sheet(*self.makers[:1])
        holders = [it for who in self.makers for it in self.sheets.holders_of(who, key)]
        if whose:
            own = self._things(whose, known).whose
            if own.kinds == {"table"} and key in game.kinds.keys() - game.table.keys():
                return _Target(whose=sheet(key))
            each = [self._field(kind, key, whose) for kind in sorted(own.kinds)]
        elif key in self.aliases:
            each = self.aliases[key]
        elif key == "name" and self.makers[0] in game.kinds:
            each = [Field()]
        elif holders:
            each = [self._field(it, key, it) for it in dict.fromkeys(holders)]
            own = sheet(*holders)
        elif key in known.names and known.names[key](known).items.items.only(SHEET):
            return self._things(key, known)
        else:
            changeable = [k for k in known.names if self.sheets.holders_of(self.makers[0], k)]
            raise Refusal(f"There is no field '{key}' to change. {suggest(key, changeable)}")
        found = [fields.typed(key, it) for it in each]
        for typed in found if most else ():
            if not isinstance(typed, Track):
                raise Refusal(f"'{key}' has no part 'max'. Only a track has one.")
            if typed.field.max is not None:
                raise Refusal(f"The data fixes the 'max' of '{key}'. Remove that, or this.")
        return _Target(found, own)

    def _field(self, who: str, key: str, whose: str) -> Field:
        game = self.sheets.game
        if who not in game.sheets:
            raise Refusal(f"No effect can change '{key}', which is part of the {who}.")
        each = {"name": Field()} | game.sheets[who] if who in game.kinds else game.sheets[who]
        if key not in each:
            told = f"There is no field '{key}' to change on '{whose}', a {who}."
            raise Refusal(f"{told} {suggest(key, each)}")
        return each[key]

    def _must_take(self, verb: str, path: str, target: _Target, effect: Effect) -> None:
        if not target.each and "table" in target.whose.kinds:
            raise Refusal("Name a field, as in table.alarm. To put a thing there, write 'place'.")
        if not target.each and (
            verb not in ("remove", "put") or effect.entry or effect.text or effect.roll
        ):
            raise Refusal(
                f"Name one of its fields, as in {path}.luck. Only 'remove' takes it whole."
            )
        if effect.with_ and not (verb in ("add", "set") and all(it.field.of for it in target.each)):
            raise Refusal("'with' gives values to a new thing, and this makes none. Remove it.")
        if (
            effect.remove
            and effect.where
            and target.each
            and (effect.entry or effect.text or effect.roll)
        ):
            raise Refusal("'where' already says what is removed. Keep it alone, or remove it.")
        for typed in target.each:
            if verb not in typed.verbs:
                mend = (
                    f"It takes: {', '.join(typed.verbs)}."
                    if typed.verbs
                    else "Change what it reads."
                )
                if typed.verbs and typed.field.type == "text" and verb in ("gain", "lose"):
                    mend = "It is text, so give it `type: number`."
                raise Refusal(f"An effect cannot {verb} '{typed.key}'. {mend}")
            if effect.remove and effect.where and typed.field.type == "choice":
                raise Refusal(f"'{typed.key}' holds one thing. Write 'when' for 'where'.")

    def _into(self, path: str, things: Type, known: Known) -> None:
        game = self.sheets.game
        if not things.kinds <= game.kinds.keys():
            raise Refusal("Only things can be put somewhere, and no character can.")
        if path.strip() == "table":
            for kind in things.kinds:
                _must_go_on_the_table(self.sheets, kind)
            return
        for typed in self._target(path, known).each or [fields.typed(path, Field())]:
            if (
                not typed.field.of
                or not things.kinds <= {typed.field.of}
                or typed.field.type != "list"
            ):
                kinds = " or ".join(sorted(things.kinds))
                raise Refusal(
                    f"'{path}' is no list 'of' {kinds}. Name one, or write `into: table`."
                )

    def _on_the_table(self, at: Place, effect: Effect, known: Known) -> Findings:
        game = self.sheets.game
        if at[-2] == "cost":
            yield at, "A cost changes fields. Put this among the 'effects'."
        elif effect.where:
            yield (*at, "where"), "This takes no 'where'. Write 'when'."
        elif effect.shuffle and effect.shuffle not in game.decks:
            yield at, f"There is no deck '{effect.shuffle}'. {suggest(effect.shuffle, game.decks)}"
        elif effect.place:
            is_an_entry = KIND_AND_ID.fullmatch(effect.place)
            if is_an_entry and (found := list(review_entry_named(game, at, effect.place))):
                yield from found
                return
            yield from tried((*at, "by"), partial(self._amount, effect.by, known))
            yield from review_dice((*at, "roll"), effect.roll, known) if effect.roll else ()
            try:
                for kind in self._placed(effect.place, known):
                    _must_go_on_the_table(self.sheets, kind)
                    yield from self._with(at, effect, kind, known)
            except Refusal as refusal:
                yield at, str(refusal)

    def _placed(self, written: str, known: Known) -> list[str]:
        if KIND_AND_ID.fullmatch(written):
            return [written.partition("/")[0]]
        try:
            found = type_of(written, known)
        except Refusal as refusal:
            if written in self.sheets.game.kinds:
                return [written]
            raise Refusal(f"{refusal} An entry is written kind/id.") from None
        if written in self.sheets.game.kinds and not found.only(SHEET):
            return [written]
        if (
            not (one := found.items.items).only(SHEET)
            or not one.kinds <= self.sheets.game.kinds.keys()
        ):
            raise Refusal(f"'{written}' is {found.words}, and no entry. One is written kind/id.")
        return sorted(one.kinds)

    def _endless_cost(self, at: Place, effect: Effect, typed: fields.Typed) -> Findings:
        """A move whose `when` reads the number sees to that itself."""
        is_endless = typed.field.type == "number" and typed.field.min is None
        if at[-2] == "cost" and effect.lose and is_endless and typed.key not in self.guarded:
            mend = "Give it `type: counter`, which stops at 0, or a 'min'."
            yield at, f"'{typed.key}' can fall without end, so this cost is never refused. {mend}"

    def _value(self, at: Place, effect: Effect, typed: fields.Typed, known: Known) -> Findings:
        game, wanted = self.sheets.game, typed.field
        yield from tried((*at, "by"), partial(self._amount, effect.by, known))
        if effect.to:
            yield from tried((*at, "to"), partial(self._to, effect.to, typed, known))
        if effect.text:
            yield from tried(
                (*at, "text"), partial(must_take_words, typed.key, wanted, effect.text, known)
            )
            yield from calls_in_text(game, (*at, "text"), effect.text, "Write 'roll' for 'text'.")
        if effect.roll and (typed.numeric or effect.gain or effect.lose):
            yield from review_dice((*at, "roll"), effect.roll, known)
        elif effect.roll:
            yield from review_recipe((*at, "roll"), effect.roll, typed, known)
        if effect.entry:
            yield from tried((*at, "entry"), partial(self._entry, effect, typed, known))
        if effect.with_:
            yield from self._with(at, effect, wanted.of, known)
        is_its_name = typed.key == "name" and self.makers[0] in game.kinds
        texts = (effect.to, *PLACEHOLDER.findall(effect.text + effect.roll))
        if (
            is_its_name
            and "name" in names_read(*texts)
            and self.sheets.holders_of(self.makers[0], "name")
        ):
            yield at, "Here 'name' is read as its owner's. Write `self.name`, or `owner.name`."

    def _amount(self, written: str, known: Known) -> None:
        if written:
            _must_roll_no_dice(written, "by")
            number_in(written, known)

    def _to(self, written: str, typed: fields.Typed, known: Known) -> None:
        _must_roll_no_dice(written, "to")
        must_suit(typed.key, typed.field, written, type_of(written, known))

    def _entry(self, effect: Effect, typed: fields.Typed, known: Known) -> None:
        game, kind, written = self.sheets.game, typed.field.of, effect.entry
        if kind not in game.kinds:
            raise Refusal(f"'{typed.key}' is not 'of' a kind. Write 'text' or 'to'.")
        entries = catalogue.entries(game, kind)
        if WORD.fullmatch(written) and written not in known.names:
            if written not in entries:
                mend = suggest(written, [*entries, *known.names])
                raise Refusal(f"There is no {kind} '{written}'. {mend}")
            return
        found = known.names[written](known) if written in known.names else type_of(written, known)
        if written in entries and not found.items.kinds <= {kind}:
            raise Refusal(
                f"'{written}' also names something else here. Write `entry: \"'{written}'\"`."
            )
        must_suit(typed.key, typed.field, written, found)
        for word in (
            sorted(found.items.texts or ()) if effect.remove and TEXT in found.items.forms else ()
        ):
            if word and not catalogue.find(game, kind, word):
                mend = "To choose among those that are there, write `where: it.sort == 'Tool'`."
                raise Refusal(
                    f"'{written}' gives words such as '{word}', which is no {kind}. {mend}"
                )

    def _with(self, at: Place, effect: Effect, kind: str, known: Known) -> Findings:
        each = {"name": Field(), "text": Field()} | self.sheets.game.sheets[kind]

        def check(key: str, written: str) -> None:
            if key not in each:
                raise Refusal(f"A {kind} has no field '{key}'. {suggest(key, each)}")
            if "set" not in fields.typed(key, each[key]).verbs:
                raise Refusal(f"'{key}' cannot be given a value. Remove it here.")
            if not is_dice_for(each[key], written):
                must_take(key, each[key], written, known)

        for key, written in effect.with_.items():
            yield from tried((*at, "with", key), partial(check, key, written))


def _check_keys(effect: Effect) -> None:
    if sum(bool(getattr(effect, verb)) for verb in VERBS) != 1:
        raise Refusal(f"An effect has exactly one of these keys: {', '.join(VERBS)}.")
    verb, path = verb_of(effect)
    if verb == "place" and effect.entry:
        raise Refusal(f"'place' takes no 'entry'. Write `place: {path}/{effect.entry}`.")
    written = [key for key in ("by", "to", "entry", "text", "roll", "into") if getattr(effect, key)]
    if written and not _GOES_WITH[verb]:
        raise Refusal(f"'{verb}' takes no '{written[0]}'. Remove that.")
    needs_one = verb in ("set", "add", "put") and not (effect.with_ and verb != "put")
    if len(written) > 1 or not {*written} <= {*_GOES_WITH[verb]} or (needs_one and not written):
        raise Refusal(f"'{verb}' goes with one of these keys: {', '.join(_GOES_WITH[verb])}.")


def _must_roll_no_dice(written: str, key: str) -> None:
    if "'" not in written and any(notation.find_dice(written)):
        raise Refusal(f"A formula rolls no dice. Write 'roll' for '{key}'.")


def _must_go_on_the_table(sheets: SheetTypes, kind: str) -> None:
    if not catalogue.goes_on_table(sheets.game, kind):
        raise Refusal(f"No {kind} can be on the table. Give that kind `on_table: true`.")
