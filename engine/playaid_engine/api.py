"""The engine's one door: a JSON request in, a JSON reply out.

A request names an `op` and may be repeated safely, since whatever rolls brings its own seed.
"""

import json
from typing import Any

from playaid_engine import dice as notation
from playaid_engine.cards import Card
from playaid_engine.characters import random_character
from playaid_engine.checks import Attempt
from playaid_engine.dice.source import Dice, GivenDice, RandomDice, parse_faces
from playaid_engine.errors import Refusal
from playaid_engine.model import Game, Table
from playaid_engine.play import records
from playaid_engine.play.assembly import assemble
from playaid_engine.play.fallback import safe_view
from playaid_engine.play.moves import Action
from playaid_engine.play.rules import Rules
from playaid_engine.play.session import Session
from playaid_engine.play.view import Focus
from playaid_engine.rebuild import rebuild
from playaid_engine.rollers import before_roll
from playaid_engine.sharing import incoming, outgoing, parcels
from playaid_engine.tables import roll_table

Json = dict[str, Any]
_STAMP_LENGTH = 10


class _Unopened(Exception):
    """The page's table is not the one held here: the worker is new, or another tab has moved."""


class Api:
    def __init__(self) -> None:
        self._games: dict[str, tuple[Game, str]] = {}
        self._tables: dict[str, tuple[str, Session]] = {}

    def handle(self, text: str) -> str:
        try:
            request = json.loads(text)
            reply = {"ok": getattr(self, f"op_{request.pop('op')}")(**request)}
        except _Unopened:
            reply = {"ok": {"unopened": True}}
        except Refusal as refusal:
            reply = {"refused": str(refusal)}
        except Exception as error:
            reply = {"fault": f"{type(error).__name__}: {error}"}
        return json.dumps(reply)

    def op_ping(self) -> str:
        return "pong"

    def op_load(self, game: Json, rules: str) -> None:
        self._games[game["id"]] = rebuild(Game, game), rules

    def op_preview(self, game: str, check: str, inputs: Json) -> Json:
        return before_roll(Attempt(self._games[game][0], check, inputs))

    def op_roll(self, seed: str, faces: str = "", typed: bool = True, **what: Any) -> Card:
        """Roll a check, a table or an expression; or read `faces` for it."""
        dice = _dice(seed, faces, typed)
        card = self._roll(dice, **what)
        dice.finish()
        return card | Card(typed=True) if dice.typed else card

    def op_measure(self, text: str, game: str | None) -> Json:
        from playaid_engine.lab import measure  # Exact fractions are slow to import.

        return measure(text, self._only(game))

    def op_roll_text(self, text: str, game: str | None, seed: str, faces: str) -> Card:
        from playaid_engine.lab import find_attempt

        attempt = find_attempt(text.split(), self._only(game))
        if attempt is None:
            return self.op_roll(seed, faces, dice=text)
        return self.op_roll(seed, faces, game=game, check=attempt.key, inputs=attempt.inputs)

    def op_open(self, game: str, stored: dict[str, str], revision: str, seed: str) -> Json:
        """Hold a stored table. If it needed mending, its revision becomes `seed`."""
        session, mending = records.load(self._blank(game), stored, seed)
        self._tables[game] = seed if mending else revision, session
        return {"writes": mending}

    def op_view(self, game: str, revision: str, focus: Focus) -> Json:
        return {"view": safe_view(self._session(game, revision), focus)}

    def op_act(
        self, game: str, revision: str, focus: Focus, action: Action, seed: str, faces: str = ""
    ) -> Json:
        before = self._session(game, revision)
        after = before.act(action, _dice(seed, faces), seed[:_STAMP_LENGTH])
        return self._advance(before, after, focus, seed)

    def op_random(self, game: str, revision: str, focus: Focus, seed: str) -> Json:
        values = random_character(self._session(game, revision).look(), seed)
        action = Action(move="create", inputs={"values": values})
        return self.op_act(game, revision, focus, action, seed)

    def op_undo(self, game: str, revision: str, focus: Focus, seed: str) -> Json:
        before = self._session(game, revision)
        return self._advance(before, before.undo(), focus, seed)

    def op_share(self, game: str, revision: str, what: str, id: str, style: str, page: str) -> Json:
        return outgoing.share(self._session(game, revision), what, id, style, page)

    def op_share_roll(self, cards: list[Card], style: str, page: str) -> Json:
        return outgoing.share_roll(cards, "", style, page)

    def op_unpack(self, text: str) -> Json:
        return parcels.unpack(text)

    def op_offer(self, game: str, revision: str, parcel: Json) -> Json:
        return incoming.offer(self._session(game, revision), parcel)

    def op_survey(self, game: str, stored: dict[str, str]) -> Json:
        """What a backup holds of one game."""
        session, _ = records.load(Session(self._games[game][0], Rules()), stored, "")
        party = [character.name for character in session.look().characters]
        return {"name": session.game.name, "characters": party, "entries": len(session.log)}

    def _roll(self, dice: Dice, /, game: str | None = None, **what: Any) -> Card:
        if "dice" in what:
            return notation.roll_card(what["dice"], dice)
        if "table" in what:
            tables = self._games[game][0].tables if game else {}
            return roll_table(rebuild(Table, what["table"]), dice, tables)
        attempt = Attempt(self._games[game or ""][0], what["check"], what["inputs"])
        card = attempt.roll(dice, what.get("keep")).card()
        return card | Card(detail=attempt.detail) if attempt.detail else card

    def _only(self, game: str | None) -> dict[str, Game]:
        return {game: self._games[game][0]} if game else {}

    def _blank(self, game: str) -> Session:
        return Session(self._games[game][0], assemble(*self._games[game]))

    def _session(self, game: str, revision: str) -> Session:
        if game not in self._tables or self._tables[game][0] != revision:
            raise _Unopened
        return self._tables[game][1]

    def _advance(self, before: Session, after: Session, focus: Focus, revision: str) -> Json:
        known, cast = before.state["things"]["character"], after.state["things"]["character"]
        joined = [id for id, hero in cast.items() if id not in known and not hero.get("secret")]
        shown = safe_view(after, focus | Focus(character=joined[0]) if joined else focus)
        self._tables[after.game.id] = revision, after
        told = after.log[-1]["cards"] if len(after.log) > len(before.log) else []
        return {"view": shown, "writes": records.writes(before, after, revision), "told": told}


def _dice(seed: str, faces: str, typed: bool = True) -> Dice:
    return GivenDice(parse_faces(faces), typed=typed) if faces.strip() else RandomDice(seed)
