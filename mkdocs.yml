site_name: Playaid
site_description: Tabletop rulebooks that you can play
site_url: !ENV [SITE_URL, null]

theme:
  name: material
  custom_dir: overrides
  features: [navigation.tabs]

plugins: [playaid]

nav:
  - Home: index.md
  - FU:
      - Introduction: fu/index.md
      - Play: fu/play.md
      - fu/basics.md
      - fu/characters.md
      - fu/action.md
      - fu/points.md
      - fu/narrator.md
      - fu/temple-of-tot.md
      - fu/pregens.md
      - fu/descriptors.md
      - fu/reference.md
      - fu/licence.md
  - Tales of Basra:
      - Introduction: basra/index.md
      - Play: basra/play.md
      - basra/characters.md
      - basra/rolls.md
      - basra/scenes.md
      - basra/gm.md
      - basra/voyage.md
      - basra/pregens.md
      - basra/reference.md
  - YOU:
      - Introduction: you/index.md
      - Play: you/play.md
      - you/characters.md
      - you/checks.md
      - you/combat.md
      - you/storyteller.md
      - you/mission.md
      - you/pregens.md
      - you/reference.md
  - Dice lab: lab.md
  - Manual:
      - manual/macros.md
      - manual/dice.md
