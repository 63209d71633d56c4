site_name: Plain
plugins:
- playaid
nav:
- Rules: index.md
- Play: play.md
- couriers.md
- the-round.md
- reference.md
