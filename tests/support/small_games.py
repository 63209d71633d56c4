"""A small game to which a test adds its moves, and a table that reads its sheets plainly."""

from dataclasses import asdict
from textwrap import dedent, indent

from tests.support.table import Table, every_offer
from tests.support.written import written

BASE = """\
name: G
decks: {fate: {cards: [Crow, Comet]}}
tables: {finds: [Axe, Rope]}
table:
  wagon: {type: list, of: item}
sheet:
  name: {}
  might: {type: track, default: 6}
  luck: {type: counter, default: 3}
  gold: {type: counter}
  die: {type: dice}
  brave: {type: switch}
  mood: {type: choice, options: [Calm, Wild]}
  motto: {}
  spells: {type: numbers}
  diary: {type: journal}
  calling: {type: choice, of: calling}
  pack: {type: list, of: item}
checks:
  test:
    inputs: {skill: {type: number, min: 0, max: 9}}
    dice: {pool: {count: 2}}
    values: {spare: lowest(pool)}
    total: sum(pool) + skill
    outcomes: [{name: Hit, when: total >= 8}, {name: Miss}]
kinds:
  calling:
    fields: {bonus: {type: number, default: 2}, slots: {type: numbers}}
    entries: {mage: {slots: [1, 2, 4]}}
  item:
    fields:
      sort: {type: choice, options: [Tool, Condition]}
      worth: {type: number}
      inside: {type: list, of: item}
    entries: {axe: {}, rope: {}, chill: {sort: Condition}}
  creature:
    fields: {hp: {type: track}, gold: {type: counter}, mood: {type: choice, options: [Calm, Wild]}}
    entries: {rat: {hp: 2, gold: 5}}
characters:
  ann: {name: Ann, pack: [axe, chill]}
  bo: {name: Bo}
moves:
"""


def text_with(moves, *edits):
    """`edits` are pairs of a part of `BASE` and what takes its place."""
    text = BASE
    for old, new in edits:
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return text + indent(dedent(moves).strip("\n"), "  ") + "\n"


class SmallTable(Table):
    def __init__(self, moves, *edits):
        super().__init__(asdict(written(text_with(moves, *edits))), "ann", "bo")

    def read(self, who, key):
        value = self.session.look().holder(self.id(who))[key]
        return value["current"] if isinstance(value, dict) and "current" in value else value

    def things(self, who, key):
        """Their ids by their names."""
        return {it.name: it.id for it in self.session.look().holder(self.id(who)).things(key)}

    def offered(self, who):
        return {it["move"] for it in every_offer(self.view) if it["target"] == self.id(who)}

    def place(self, entry="rat", faces=""):
        self.act("place:creature", entry=entry, faces=faces)
        return self.session.look().holders("creature")[-1].id
