"""A game that pours hidden beasts through every kind of input and effect, in data and Python."""

from dataclasses import asdict

from tests.support.written import written

DATA = """
name: Sieve
decks: {omens: {cards: [Crow, Comet, Crown, Cradle, Candle, Coin, Cup, Clock]}}
tables:
  sky: {deck: omens, rows: {Crow: Rain, Comet: War, Crown: Gold, Cradle: Birth, Candle: Light,
        Coin: Trade, Cup: Feast, Clock: Haste}}
  signs: {rows: [Smoke, Tracks, Bones, Feathers]}
table: {alarm: {type: counter}, rumour: {}, chronicle: {type: journal}}
sheet:
  name: {}
  hp: {type: track}
  fear: {type: counter}
  edge: {type: counter, fleeting: true}
  die: {type: dice, default: d6}
  cursed: {type: switch}
  temper: {type: choice, options: [Calm, Wild]}
  nemesis: {}
  notes: {type: note}
  scars: {type: list}
  moods: {type: tags, options: [Tired]}
  diary: {type: journal}
  pack: {type: list, of: item}
checks:
  test:
    inputs: {target: {type: number, default: 4, min: 0, max: 99999}, pushed: {type: switch}}
    dice: {die: {sides: 6, reroll: pushed}}
    keep: highest(die)
    outcomes: [{name: Hit, when: kept >= target}, {name: Miss, text: "It took {target}."}]
kinds:
  item:
    fields: {charges: {type: track, max: 9}, motto: {}}
    entries: {rope: {}, lamp: {}}
  beast:
    fields:
      guard: {type: track}
      bite: {type: dice, default: d4}
      cry: {}
      flies: {type: switch}
      temper: {type: choice, options: [Calm, Wild]}
      habits: {type: list}
      hoard: {type: list, of: item}
    entries:
      rat: {guard: 3, cry: Squeak}
      wyrm: {name: Wyrm hushA, guard: 73311, cry: hushB, habits: [hushC], text: hushD, flies: true}
      ghoul: {name: Ghoul hushE, guard: 73388, cry: hushF, habits: [hushG], temper: Wild, bite: d8,
              hoard: [lamp]}
  agent: {characters: true, entries: {spy: {name: hushH, hp: 73355}, mole: {name: hushI, hp: 2}}}
turns: {among: [character, beast], highest: count(beast)}
adds: [{to: strike, with: {target: count(beast)}, label: Outnumbered}]
characters: {ann: {name: Ann, hp: 50}, bo: {name: Bo, hp: 50}, cy: {name: Cy, hp: 50}}
moves:
  strike:
    on: [character, beast, table]
    asks: &foe {foe: {type: choice, among: beast}}
    values: {mark: foe.name, thick: foe.guard}
    roll: {check: test, target: foe.guard, pushed: false}
    effects: [{lose: foe.guard}]
  press: {after: strike, says: "{mark} had {thick}.", effects: [{lose: foe.guard, by: 2}]}
  retry: {after: strike, roll: {again: true, pushed: true}}
  study:
    asks: *foe
    says: "{foe} cries {foe.cry}."
    effects:
      - {set: nemesis, text: "{foe}"}
      - {set: rumour, to: foe.cry}
      - {add: scars, text: "Bitten by {foe} at {foe.guard}"}
      - {add: moods, text: "{foe.habits}"}
      - {set: notes, text: "It said {foe.cry}."}
      - {add: diary, text: "I met {foe}."}
      - {add: chronicle, text: "{foe.cry}!"}
  suffer:
    asks: *foe
    effects:
      - {lose: hp, roll: "{foe.bite}"}
      - {gain: fear, when: foe.flies}
      - {gain: die, when: foe.flies}
      - {set: cursed, to: foe.flies}
      - {add: pack, entry: rope, when: foe.flies}
      - {remove: scars}
      - {shuffle: omens, when: foe.flies}
  lure: {asks: *foe, effects: [{place: foe}]}
  slay: {asks: *foe, effects: [{remove: foe}]}
  relay:
    asks: *foe
    then:
      - {move: hear, words: foe.cry, number: foe.guard, flag: foe.flies, mood: foe.temper}
      - {move: aim, foe: foe}
      - {move: strike, on: foe}
  hear:
    asks:
      words: {}
      number: {type: number, min: 0, max: 99999}
      flag: {type: switch}
      mood: {type: choice, options: [Calm, Wild]}
    says: "{words}, {number}, {flag}, {mood}."
    effects: [{set: nemesis, to: words}]
  aim: {asks: *foe, says: "{foe} has {foe.guard}."}
  maul:
    on: beast
    asks: {victim: {type: choice, among: character}}
    then: [{move: hear, on: victim, words: self.name, number: guard}]
  bond: {asks: {friend: {type: choice, among: character}}, says: "{friend} has {friend.hp}."}
  call: {effects: [{place: agent/spy}]}
  foresee: {roll: {table: sky}, effects: [{add: diary, text: "{result}"}]}
  scout: {asks: {why: {}}, roll: {table: signs}, effects: [{set: nemesis, to: result}]}
  recall: {after: scout, says: "{why}: {result}."}
  nudge: {amends: strike, with: {target: foe.guard - 1}, says: "{foe} wavers at {thick}."}
  reroll: {amends: strike, anew: all, effects: [{add: scars, text: "Again {foe}"}]}
  corner:
    asks: *foe
    outcomes:
      Cornered:
        choose:
          Taunt: {text: "{foe} cries {foe.cry}.", effects: [{set: nemesis, text: "{foe}"}]}
          Maim: {when: foe.guard > 5, effects: [{lose: foe.guard}]}
  blast:
    asks: {foes: {type: choices, among: beast}}
    says: "{foes} at {foes.guard}."
    effects: [{lose: foes.guard, where: it.flies}, {add: scars, text: "{foes.cry}"}]
    then: [{move: howl, on: foes}]
  howl: {on: beast, says: "{cry}", effects: [{set: rumour, to: cry}]}
  brawl:
    asks: *foe
    roll: {check: test, each: self + foe, target: 4, pushed: false}
    says: "{rolls.who} brawl."
  rob: {asks: *foe, effects: [{put: foe.hoard, into: pack}]}
  bribe: {asks: *foe, effects: [{put: "first(pack, 1)", into: foe.hoard}]}
  forge:
    asks: *foe
    effects:
      - {add: pack, with: {name: "Bane of {foe}", text: foe.cry}}
      - {add: pack, entry: rope, with: {motto: foe.cry}}
      - {set: pack.name, text: "{it.name} of {foe}", where: it == 'rope'}
  rage: {on: beast, by_itself: true, when: guard % 2 == 0, says: "{cry} at {guard}."}
  dread: {by_itself: round, says: "{beast} wait.", effects: [{set: nemesis, to: beast.cry}]}
  wield: {on: item, asks: *foe, cost: [{lose: charges}], says: "It is {foe}."}
"""
PYTHON = """
from playaid_engine import Field, Panel, Rules

rules = Rules()


def beasts(play, hero):
    options = {it["id"]: it["name"] for it in play.things("beast")}
    return {"foe": Field(type="choice", label="Foe", options={"": "None"} | options)}


@rules.move("Count them", on="character")
def census(play, hero):
    names = [it["name"] for it in play.things("beast")]
    hero.state["census"] = names
    play.say(f"{hero.name} counts {len(names)}", ", ".join(names))


@rules.move("Track one", on="character", asks=beasts, rolls=True)
def track(play, hero, foe):
    name = next((it["name"] for it in play.things("beast") if it["id"] == foe), "Nothing")
    hero.state["quarry"] = {"name": name, "lead": play.roll_dice("1d6")}
    hero["scars"] = [f"Clawed by {name}"]
    play.table["trail"] = name


@rules.move("Boast", on="character", when=lambda play, hero: "quarry" in hero.state)
def boast(play, hero):
    play.say(f"{hero.name} boasts", hero.state["quarry"]["name"])


@rules.move("Seal a letter", asks={"words": Field(), "secret": Field(type="switch")}, by="gm")
def seal(play, words, secret):
    play.add("letter", words=words, secret=secret)
    play.say("A letter", words, secret=secret)


@rules.panel("letter", each=True)
def letter(play, letter):
    return Panel(title="A letter", lines=[letter["words"]])


@rules.move("Copy it", on="letter")
def copy(play, letter):
    play.add("letter", words=f"Copy of {letter['words']}")


@rules.panel("trail")
def trail(play):
    facts = {"Beasts": len(play.things("beast")), "Trail": play.table.get("trail", "")}
    return Panel(title="The trail", facts=facts, note="hushJ")


@rules.panel("character")
def memories(play, hero):
    return Panel(lines=[repr(sorted(hero.state.items()))])
"""


def data():
    return asdict(written(DATA))
