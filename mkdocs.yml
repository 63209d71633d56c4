site_name: Playaid
site_description: Tabletop rulebooks that you can play

theme:
  name: material
  custom_dir: overrides
  features: [navigation.tabs]

plugins: [playaid]

markdown_extensions:
  - smarty:
      smart_dashes: false
      smart_ellipses: false
      # As characters, since Material shows entities in a page's title as typed.
      substitutions:
        {left-single-quote: ‘, right-single-quote: ’, left-double-quote: “, right-double-quote: ”}
  # The recipes show the files that their rollers are built from.
  - pymdownx.snippets: {base_path: !relative $config_dir, check_paths: true}

not_in_nav: /manual/pearl-divers.md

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
      - Tutorial: manual/index.md
      - manual/play.md
      - manual/authoring.md
      - manual/macros.md
      - manual/recipes.md
      - manual/data.md
      - manual/dice.md
      - manual/tables.md
      - manual/rules.md
      - manual/print.md
      - manual/hosting.md
      - manual/limits.md
      - manual/performance.md
      - manual/architecture.md
