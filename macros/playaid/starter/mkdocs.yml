site_name: Example
plugins: [playaid]
nav:
  - Rules: index.md
  - Play: play.md
  - couriers.md
  - the-round.md
  - reference.md
  - print.md
