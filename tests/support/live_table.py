"""A GM's engine with live seats at it, and no network between them."""

from itertools import count

from tests.support.table import Table

_ids = count()


def sent(move, target="", /, **inputs):
    return request("act", action={"move": move, "target": target, "inputs": inputs})


def request(op, **parts):
    return {"id": f"m{next(_ids)}", "op": op, **parts}


class LiveTable(Table):
    seats = ("ann", "bob")
    heard = None

    def turn(self, seat="", *moves, **more):
        seed = self._seed()
        turn = {"seat": seat, "moves": moves, "seats": self.seats, "heard": self.heard}
        reply = self.ask("live_turn", seed=seed, **turn, **more)
        if "writes" in reply:
            self.revision = seed
            self._store(reply["writes"])
        self.heard, self.view = reply["heard"], self.look()
        return reply

    def refusal(self, seat, move, **more):
        """Why the move was refused, or nothing if it was made."""
        return self.turn(seat, move, **more)["answers"][move["id"]]

    def seat(self, seat, pregen):
        return self.turn(seat, sent("add_pregen", pregen=pregen))["joined"]

    def seen(self, seat, **focus):
        return self.ask("live_view", seat=seat, focus=focus)["view"]

    def restarted(self):
        return LiveTable(self.data, rules=self.rules, stored=self.stored)
