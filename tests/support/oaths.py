"""Two small games that use the whole of a view: vows and assets alone, and a fight in turns."""

_PLAY = "---\nhide: [navigation, toc]\n---\n\n# Play\n\n{{ play() }}\n"
_WARES = "\n".join(
    f"      ware{n}: {{name: Bundle {n} of the pedlar's oddments and remnants, price: {n % 4}}}"
    for n in range(1, 33)
)

_OATHS = f"""\
name: Oaths
solo: true
sheet:
  name: {{}}
  wits: {{type: number, group: Stats, min: 0, max: 4}}
  iron: {{type: number, group: Stats, min: 0, max: 4}}
  momentum: {{type: counter, default: 9}}
  stress: {{type: track, max: 3, start: 0, look: boxes, overflow: crack}}
  renown: {{type: counter}}
  vows: {{type: list, of: vow}}
  assets: {{type: list, of: asset}}
  pack: {{type: list, of: ware}}
  share: {{formula: renown * renown * renown * renown}}
  diary: {{type: journal}}
checks:
  action:
    inputs: {{stat: {{type: number, min: 0, max: 4, sheet: Stats}}, bonus: {{type: number}}}}
    dice: {{pool: {{count: 2}}}}
    total: sum(pool) + stat + bonus
    outcomes:
      - {{name: Strong hit, when: total >= 11, tone: good}}
      - {{name: Weak hit, when: total >= 8}}
      - {{name: Miss, tone: bad}}
kinds:
  vow:
    fields:
      rank: {{type: choice, options: [Light, Heavy]}}
      progress: {{type: track, max: 40, start: 0, per_box: 4, look: boxes}}
  asset:
    fields:
      abilities:
        type: choices
        options:
          eyes: When you scout with the hawk aloft, add 1 to your roll.
          talons: When the hawk stoops on your foe, it strikes first and you follow.
      temper: {{type: choice, options: [Wild, Tame]}}
      health: {{type: track, max: 3, look: dots}}
    entries:
      hawk:
        text: It came to your fist in the hard winter, and has not left.
        adds: [{{to: scout, bonus: 1, when: "'eyes' in abilities", offered: true}}]
  ware:
    fields: {{price: {{type: number}}}}
    entries:
{_WARES}
moves:
  scout:
    roll: {{check: action, bonus: 0}}
    outcomes:
      Weak hit:
        choose:
          Press on through the night: {{effects: [{{gain: stress}}]}}
          Make camp: {{effects: [{{gain: momentum}}]}}
  burn:
    name: Burn momentum
    amends: scout
    when: momentum > total
    with: {{total: momentum}}
    cost: [{{set: momentum, to: 2}}]
  swear:
    name: Swear a vow
    asks: {{called: {{required: Name it first.}}, rank: {{like: vow.rank}}}}
    effects: [{{add: vows, with: {{name: called, rank: rank}}}}]
  mark: {{name: Mark progress, on: vow, effects: [{{gain: progress, by: 6}}]}}
  fulfil: {{on: vow, when: progress >= 12, effects: [{{gain: renown}}, {{remove: self}}]}}
  buy:
    asks: {{goods: {{type: choices, of: ware, min: 2, max: 2, shows: "{{it.price}} coins"}}}}
    effects: [{{add: pack, entry: goods}}]
  split:
    asks: {{ways: {{type: number, max: renown * renown * renown * renown}}}}
    effects: [{{gain: renown, by: ways}}]
  crack: {{says: Something gives., effects: [{{set: stress, to: 0}}]}}
characters:
  kara: {{name: Kara, wits: 2, iron: 1, assets: [Hawk]}}
"""

_AMBUSH = """\
name: Ambush
sheet:
  name: {}
  might: {type: track, max: 6}
  speed: {type: number}
  luck: {type: counter, default: 2}
  pack: {type: list, of: item}
table:
  name: {by: anyone}
  wagon: {type: list, of: item, default: [Rope, Lantern]}
  crew: {type: choice, of: crew, default: Smugglers}
checks:
  attack:
    dice: {pool: {count: 2}}
    total: sum(pool)
    outcomes: [{name: Hit, when: total >= 7, tone: good}, {name: Miss, tone: bad}]
kinds:
  item:
    fields: {oil: {type: track, max: 3, look: dots, when: burns}, burns: {type: switch}}
    entries: {rope: {}, lantern: {burns: true, text: It lights ten paces.}}
  crew:
    fields: {heat: {type: track, max: 4, start: 0, look: boxes}}
    entries: {smugglers: {text: You know every ford.}}
  creature:
    fields: {might: {type: track}, speed: {type: number}, mood: {}}
    entries: {wolf: {might: 4, mood: Hungry}}
moves:
  strike: {on: [character, creature], roll: {check: attack}}
  retry: {name: Try again, amends: strike, when: not amended, cost: [{lose: luck}], anew: all}
  lie_low: {on: crew, effects: [{lose: heat}]}
  ready: {on: [character, creature], rare: true, effects: [{set: speed, roll: d20}]}
  scatter: {on: creature, by_itself: scene_end, effects: [{remove: self}]}
turns: {among: [character, creature], highest: speed, start: ready}
characters:
  ann: {name: Ann}
  bo: {name: Bo}
"""

OATHS = {"docs/oaths/play.md": _PLAY, "site_data/oaths/game.yml": _OATHS}
AMBUSH = {"docs/ambush/play.md": _PLAY, "site_data/ambush/game.yml": _AMBUSH}
