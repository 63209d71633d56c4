"""A small game with terms, beside another that has none."""

from tests.support.sites import CONFIG

_FILLER = "Nothing much happens here, and it takes some time.\n\n" * 30

MOAT = {
    "mkdocs.yml": f"{CONFIG}  - search\n",
    "site_data/moat/game.yml": """\
        name: Moat
        terms:
          Guard: {page: rules.md#guard, unless: [City Guard]}
          Brawn: rules.md#brawn
          Luck: rules.md#luck
          Calling: rules.md#callings
          Soaked: rules.md#soaked
        checks:
          test:
            inputs: {score: {type: number, default: 10}}
            dice: {die: {sides: 20}}
            outcomes:
              - {name: Held, when: die <= score, tone: good}
              - {name: Slipped, tone: bad, text: You are Soaked until morning.}
        sheet:
          name: {}
          brawn: {type: number, group: Scores}
          wits: {type: number, group: Scores}
          guard: {type: track}
          luck: {type: counter}
          calling: {}
          pack: {type: list, of: item}
          notes: {type: note}
        kinds:
          item: {fields: {}}
          beast: {on_table: true, fields: {guard: {type: track}}}
        """,
    "site_data/moat/moves.yml": """\
        wade:
          on: character
          asks: {attribute: {type: choice, sheet: Scores}}
          roll: {check: test, score: attribute}
        parry:
          on: character
          text: When you turn a blow, it comes off your Guard, and all Guard returns at dawn.
          asks: {blow: {type: number, default: 1}, how: {type: text}}
          says: "{name} stands firm, and loses {blow} Guard by it. {how}"
          effects: [{lose: guard, by: blow}]
        """,
    "site_data/moat/characters.yml": """\
        ida: {name: Ida, brawn: 12, wits: 9, guard: 4, calling: Eeler, pack: [Buckler]}
        """,
    "site_data/moat/catalogues/item.yml": """\
        buckler: {name: Buckler, text: From the City Guard. It is heavy if you have little Brawn.}
        """,
    "site_data/moat/catalogues/beast.yml": """\
        pike: {name: Pike, guard: 2, text: Whoever it drags under is Soaked.}
        """,
    "site_data/fate/game.yml": "name: Fate\n",
    "docs/index.md": "# Home\n\nIf you are new, begin with [the rules](moat/rules.md#guard).\n",
    "docs/fate/index.md": "# Fate\n\n## Omens\n\nCrows.\n",
    "docs/moat/index.md": "# Moat\n\nWhen you have a boat, read on in [the travels](travel.md).\n",
    "docs/moat/play.md": "# Play\n\n{{ play() }}\n",
    "docs/moat/reference.md": "---\nprint: reference\n---\n\n# At a glance\n\nRoll low.\n",
    "docs/moat/rules.md": f"""# Rules

## Guard

It takes the first blows.

{_FILLER}
What is left comes off Brawn.

## Brawn

It is your strength, and is halved while you are Soaked.

## Luck

Spend it to roll again.

## Callings

Your work before the flood.

## Soaked

You are wet through. Heed [the omens](../fate/index.md#omens).
""",
    "docs/moat/travel.md": f"""# Travel

{_FILLER}
A night in the reeds restores your Guard. For more, see [second chances](rules.md#luck).

- [All the rules](rules.md), from the first blow to the last

Next: [Play](play.md)

{_FILLER}
""",
}
