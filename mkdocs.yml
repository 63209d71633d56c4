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

not_in_nav: |
  /manual/long-errand.md
  /manual/low-water.md
  /manual/matinee.md
  /manual/pearl-divers.md
  /manual/recipe-sheet.md
  /manual/scrumpers.md
  /manual/toll-bridge.md
  /manual/gaslight.md
  /manual/under-the-barrow.md

nav:
  - Home: index.md
  - FU:
      - Introduction: fu/index.md
      - Play: fu/play.md
      - fu/basics.md
      - fu/example.md
      - fu/characters.md
      - fu/action.md
      - fu/points.md
      - fu/narrator.md
      - fu/temple-of-tot.md
      - fu/pregens.md
      - fu/descriptors.md
      - fu/reference.md
      - fu/a-z.md
      - fu/print.md
      - fu/licence.md
  - Tales of Basra:
      - Introduction: basra/index.md
      - Play: basra/play.md
      - basra/example.md
      - basra/characters.md
      - basra/rolls.md
      - basra/scenes.md
      - basra/gm.md
      - basra/voyage.md
      - basra/pregens.md
      - basra/reference.md
      - basra/a-z.md
      - basra/print.md
      - basra/credits.md
  - YOU:
      - Introduction: you/index.md
      - Play: you/play.md
      - you/example.md
      - you/characters.md
      - you/checks.md
      - you/combat.md
      - you/storyteller.md
      - you/mission.md
      - you/pregens.md
      - you/reference.md
      - you/a-z.md
      - you/print.md
      - you/credits.md
  - Starters:
      - manual/starters.md
      - The Undertide:
          - Introduction: dungeon/index.md
          - Play: dungeon/play.md
          - dungeon/example.md
          - dungeon/mudlarks.md
          - dungeon/danger.md
          - dungeon/below.md
          - dungeon/gear.md
          - dungeon/pregens.md
          - dungeon/keeper.md
          - dungeon/creatures.md
          - dungeon/bell.md
          - dungeon/sexton.md
          - dungeon/reference.md
          - dungeon/a-z.md
          - dungeon/print.md
      - Bell & Bucket:
          - Introduction: playbook/index.md
          - Play: playbook/play.md
          - playbook/example.md
          - playbook/rules.md
          - playbook/moves.md
          - playbook/volunteers.md
          - playbook/axe.md
          - playbook/ladder.md
          - playbook/coaxer.md
          - playbook/gm.md
          - playbook/dead-letters.md
          - playbook/reference.md
          - playbook/a-z.md
          - playbook/print.md
      - South with an Elephant:
          - Introduction: journal/index.md
          - Play: journal/play.md
          - journal/rules.md
          - journal/example.md
          - journal/days.md
          - journal/reference.md
          - journal/a-z.md
          - journal/print.md
  - Dice lab: lab.md
  - Manual:
      - Learn:
          - Tutorial: manual/index.md
          - manual/writing.md
          - manual/first-table.md
          - manual/first-game.md
          - Recipes:
              - Rolls and tables: manual/recipes.md
              - A quest: manual/quests.md
              - A crew: manual/crews.md
              - Aspects: manual/aspects.md
              - A fight: manual/fights.md
              - A dungeon: manual/dungeons.md
              - A percentile game: manual/percentiles.md
          - manual/playtests.md
          - manual/print.md
          - manual/hosting.md
          - manual/books.md
          - manual/python.md
      - Learn to play:
          - manual/play.md
          - manual/live.md
          - manual/evening.md
          - manual/by-post.md
      - Look up:
          - Writing:
              - manual/authoring.md
              - manual/macros.md
              - manual/terms.md
              - manual/dice.md
              - manual/tables.md
              - manual/dialects.md
              - manual/vaults.md
              - manual/sites.md
              - manual/private.md
          - Games:
              - manual/data.md
              - manual/moves.md
              - manual/sources.md
              - manual/mechanics.md
              - manual/rules.md
              - manual/scripts.md
          - Publishing:
              - manual/pdfs.md
              - manual/offline.md
              - manual/relays.md
              - manual/limits.md
          - Playing:
              - manual/play-page.md
              - manual/shared-tables.md
              - manual/gm-tools.md
              - manual/secrets.md
      - For contributors:
          - manual/architecture.md
          - manual/internals.md
          - manual/performance.md
