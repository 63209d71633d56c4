"""Where an entry goes that a reader has tapped in the book, as the stock moves that put it there.

Each is tried on a copy of the table, so the moves' own rules say who may make them and what fits.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from math import inf
from typing import Any, NamedTuple

from playaid_engine.dice.source import RandomDice
from playaid_engine.errors import Refusal
from playaid_engine.game import catalogue
from playaid_engine.game.fields.things import Pick, Things
from playaid_engine.play.data_moves.catalogue_moves import takes
from playaid_engine.play.moves.context import Play
from playaid_engine.play.moves.performing import perform
from playaid_engine.play.moves.permissions import may_change
from playaid_engine.play.session import Session
from playaid_engine.play.state.characters import Character
from playaid_engine.play.state.holders import Holder, entry_holder
from playaid_engine.play.state.log import Action
from playaid_engine.words import _

Json = dict[str, Any]
_MOST_WAYS = 12


class _Way(NamedTuple):
    action: Action
    label: str
    done: str
    sheet: str = ""
    """The character on whose sheet it will be, if it is not on the Table tab."""
    is_a_choice: bool = False
    replaces: bool = False
    rank: tuple[float, ...] = ()

    def described(self) -> Json:
        return {"action": self.action, "label": self.label, "done": self.done, "sheet": self.sheet}


def destination(session: Session, named: str, character: str) -> Json:
    """The `ways` for an entry that is named as `kind/id`, and a `state` with its `words`.

    That is `sure` of one way, `asks` among them, `waits` for a character, or has `refused`.
    `character` is the one whose sheet the reader had open.
    """
    kind, _slash, id = named.partition("/")
    if kind not in session.game.kinds or id not in catalogue.entries(session.game, kind):
        return _answer("refused", _("This game no longer has that. The link may be an old one."))
    return _Search(session, kind, id).answer(character)


def _answer(state: str, words: str, ways: Iterable[_Way] = ()) -> Json:
    return {"state": state, "words": words, "ways": [way.described() for way in ways]}


class _Search:
    def __init__(self, session: Session, kind: str, id: str) -> None:
        self._session, self._play = session, session.look()
        self._entry = entry_holder(self._play.holder("table"), kind, id)
        self._obstacles: list[str] = []
        """Why a place that is meant for it will not have it now."""

    def answer(self, character: str) -> Json:
        play, name = self._play, self._entry.name
        table, hero = play.holder("table"), self._current(character)
        is_for_sheets = "character" in play.game.owners[self._entry.kind]
        ways = (self._as_a_step(hero) or self._into(hero)) if hero else []
        if hero and ways and ways[0].is_a_choice and hero.mark("steps"):  # A step may set it.
            return _answer("waits", _("{name} waits until your character is made.", name=name))
        is_the_heros = bool(ways or self._obstacles)
        ways += self._onto_the_table()
        if not ways and not is_the_heros and (hero or not is_for_sheets):
            ways = self._into(table)
        is_a_detour = is_the_heros and bool(ways) and not ways[0].sheet
        question = _("Where does {name} go?", name=name)
        if len(ways) == 1 and not ways[0].replaces and not is_a_detour:
            return _answer("sure", question, ways)

        why = self._obstacles[:1]
        if hero and is_for_sheets and not is_the_heros:
            why = [_("{owner} cannot take {name} now.", owner=_name_of(hero), name=name)]
        roots = (it for it in (table, *play.all_holders()) if not hero or it.id != hero.id)
        others = (way for root in roots for way in self._into(root) if way not in ways)
        ways += [*islice(others, _MOST_WAYS)]
        if is_for_sheets and not (hero or (play.party if play.is_gm else play.mine)):
            return _answer("waits", _("{name} waits until you have a character.", name=name), ways)
        if ways:
            return _answer("asks", " ".join([*why, question]), ways)
        nowhere = _("There is no place for {name} at this table.", name=name)
        return _answer("refused", [*why, *self._obstacles, nowhere][0])

    def _current(self, character: str) -> Character | None:
        """The open sheet, or the reader's only character. A GM's is never one of a player's."""
        play = self._play
        own = [it for it in play.characters if not it.mark("owner")] if play.is_gm else play.mine
        heroes = [it for it in own if not it.secret]
        is_alone = len(heroes) == 1 and (not play.is_gm or len(play.party) == 1)
        return next((it for it in own if it.id == character), heroes[0] if is_alone else None)

    def _onto_the_table(self) -> list[_Way]:
        kind, name = self._entry.kind, self._entry.name
        action = Action(move=f"place:{kind}", target="", inputs={"entry": self._entry.entry})
        if not catalogue.goes_on_table(self._play.game, kind):
            return []
        if not self._play.is_gm:
            self._obstacles.append(_("Only the GM may put {name} on the table.", name=name))
        elif self._tried(action):
            return [_Way(action, _("The table"), _("{name} goes on the table", name=name))]
        return []

    def _as_a_step(self, hero: Character) -> list[_Way]:
        """The next step in making a character, if all that it asks for is one of this kind."""
        moves, entry = self._play.game.moves, self._entry
        for step in hero.mark("steps") or ():
            asked = moves[step].asks if step in moves else {}
            if [(it.type, it.of) for it in asked.values()] == [("choice", entry.kind)]:
                action = Action(move=step, target=hero.id, inputs=dict.fromkeys(asked, entry.entry))
                with suppress(Refusal):
                    self._after(action)
                    return [
                        _Way(
                            action, _name_of(hero), _("{name} is chosen", name=entry.name), hero.id
                        )
                    ]
        return []

    def _into(self, root: Holder) -> list[_Way]:
        """The best of its lists and empty choices, or else each choice that could be changed."""
        found = (self._taking(owner, field) for owner, field in self._fields_for_it(root))
        ways = sorted(filter(None, found), key=lambda way: (way.replaces, way.rank))
        return ways if ways and ways[0].replaces else ways[:1]

    def _fields_for_it(self, root: Holder) -> Iterator[tuple[Holder, Things]]:
        for owner in root.within():
            for key, typed in owner.visible().items():
                field = typed.field
                if isinstance(typed, Things) and field.of == self._entry.kind and field.in_play:
                    is_in_reach = root.kind == "fields" or may_change(self._play, root)
                    is_open = is_in_reach or may_change(self._play, owner, key)
                    if is_open and takes(owner, field, self._entry):
                        yield owner, typed

    def _taking(self, owner: Holder, field: Things) -> _Way | None:
        name, key, is_pick = self._entry.name, field.key, isinstance(field, Pick)
        place = _("{owner}: {list}", owner=owner.name, list=field.label) if owner.name else ""
        place = place or field.label
        chosen = owner.things(key) if is_pick else ()
        if chosen and chosen[0].entry == self._entry.entry:
            self._obstacles.append(_("{name} is already chosen.", name=name))
            return None
        inputs = {"entry": self._entry.entry}
        action = Action(move=f"take:{owner.kind}.{key}", target=owner.id, inputs=inputs)
        if not (after := self._tried(action)):
            return None
        then = after.holder(owner.id)
        filled = then.field(key)
        assert isinstance(filled, Things)
        used, room = filled.load(then[key]) or (0, inf)
        is_inside, is_for_anything = owner.root is not owner, not field.field.where
        return _Way(
            action,
            _("{place}, in place of {old}", place=place, old=chosen[0].name) if chosen else place,
            _("{name} goes to {place}", name=name, place=place),
            owner.root.id if self._has_a_sheet(owner.root) else "",
            is_a_choice=is_pick,
            replaces=bool(chosen),
            rank=(used > room, is_inside, is_for_anything, is_pick, -room),
        )

    def _has_a_sheet(self, root: Holder) -> bool:
        return isinstance(root, Character) and may_change(self._play, root)

    def _tried(self, action: Action) -> Play | None:
        try:
            return self._after(action)
        except Refusal as refusal:
            self._obstacles.append(str(refusal))
            return None

    def _after(self, action: Action) -> Play:
        play = self._session.look()
        play.dice, play.stamp = RandomDice(0), "trial"
        perform(play, action)
        return play


def _name_of(hero: Character) -> str:
    return hero.name or _("Your character")
