// The blocks that have a look of their own, each drawn from its macro's data.
#import "look.typ": *
#import "card-faces.typ": face
#import "dice.typ": die
#import "page-layout.typ": indexed, kept-whole
#import "scripts.typ": playtest, told
#import "stat-blocks.typ": entry-face, move-face, term

#let example(it) = block(above: 0.9em, below: 0.9em, breakable: false, {
  set par(justify: false)
  for each in it.dice {
    box(baseline: 0.48em, die(..each))
    h(0.3em)
  }
  h(0.4em)
  text(size: 1.2em, weight: "bold", fill: accent, it.outcome)
  // Remarks that do not fit beside it go below, whole.
  h(0.8em, weak: true)
  box(aside-text(it.remarks.join(" · ", default: "")))
})

#let frame = (stroke: (top: 2.5pt + accent, rest: 0.5pt + faint), inset: 0.85em)

#let whole(name, body, ..look) = kept-whole(breakable => {
  block(width: 100%, breakable: breakable, ..look, indexed(name) + text(size: 0.94em, body))
})

#let pregen(it) = whole(it.name, ..frame, {
  set par(justify: false, leading: 0.5em)
  if it.name not in ("", it.under) {
    block(below: 0.8em, sticky: true, display(size: 1.3em, it.name))
  }
  for group in it.groups {
    let brief = group.all(line => line.text.len() < 24)
    block(spacing: 0.8em, for line in group {
      let entry = term(line)
      if brief or line.figure [#box(entry)#h(1.4em, weak: true)] else { block(spacing: 0.65em, entry) }
    })
  }
})

// Side by side where there is room.
#let cards(all) = layout(room => for row in all.chunks(if room.width > 105mm { 2 } else { 1 }) {
  let cell(card) = grid.cell(..frame, indexed(card.at("entry", default: card).name) + face(card))
  let side-by-side = text(size: 0.92em, grid(columns: (1fr,) * row.len(), gutter: 1em, ..row.map(cell)))
  let make(breakable) = block(breakable: breakable, side-by-side)
  // So little data cannot fill a page, and need not be measured.
  block(spacing: 0.92em, if json.encode(row, pretty: false).len() < 1000 { make(false) } else {
    kept-whole(make)
  })
})

#let entry(it) = whole(it.name, entry-face(it), ..frame)

// Those with little to say stand side by side.
#let entries(it) = {
  let is-long(entry) = entry.moves.any(move => move.outcomes != ())
  if it.entries.any(is-long) { it.entries.map(entry).join() } else {
    cards(it.entries.map(entry => (entry: entry)))
  }
}

#let blocks = (
  entries: entries,
  entry: entry,
  move: it => block(spacing: 1.5em, whole(it.name, move-face(it))),
  example: example,
  obstacle: it => cards((it,)),
  obstacles: cards,
  playtest: playtest,
  pregen: pregen,
  told: told,
)
