// Obstacles as index cards: in the book, and in sheets to cut up.
#import "look.typ": *

#let card-title(name, remark: "") = block(
  width: 100%,
  stroke: (bottom: 1.2pt + accent),
  inset: (bottom: 0.5em),
  below: 0.8em,
  sticky: true,
  {
    text(size: 1.3em, weight: "bold", name)
    if remark != "" [#h(1fr) #box(aside-text(remark))]
  },
)

#let face(card, height: auto) = {
  set par(justify: false, leading: 0.5em, spacing: 0.75em)
  card-title(card.name, remark: card.remark)
  if card.traits != "" { par(text(size: 1.05em, weight: "bold", fill: accent, card.traits)) }
  if card.gear != "" { par(card.gear) }
  if card.body != "" { par(text(size: 0.95em, emph(card.body))) }
  if card.conditions != () {
    if height != auto { v(1fr) }
    block(above: 0.9em, text(font: sans, grid(
      columns: (auto, 1fr) * 2,
      column-gutter: 0.4em,
      row-gutter: 0.5em,
      ..card.conditions.map(condition => (move(dy: -0.1em, tick()), condition)).flatten(),
    )))
  }
}

#let frame = (stroke: 0.6pt + muted, inset: 0.9em)

#let index-cards(cards) = for pair in cards.chunks(2) {
  let long = json.encode(pair).len() > 1500
  block(spacing: 1.3em, breakable: long, text(size: 0.92em, grid(
    columns: (1fr,) * pair.len(),
    gutter: 1em,
    ..pair.map(card => grid.cell(..frame, face(card))),
  )))
}

#let width = 90mm
#let height = 60mm
#let inset = 5mm
#let (across, down) = (2, 4)

#let cut-marks(rows) = {
  let mark(x, y, angle) = place(dx: x, dy: y, line(length: 3mm, angle: angle, stroke: 0.5pt))
  for x in range(across + 1) {
    mark(x * width, -1mm, -90deg)
    mark(x * width, rows * height + 1mm, 90deg)
  }
  for y in range(rows + 1) {
    mark(-1mm, y * height, 180deg)
    mark(across * width + 1mm, y * height, 0deg)
  }
}

#let cards(part) = handout(margin: 11mm, room => {
  bookmark[Obstacle cards]
  let sized = part.cards.map(card => (
    card,
    fitting-size(face(card), width - 2 * inset, height - 2 * inset, points(12, 6)),
  ))
  let rows = calc.min(down, int((room.height - 8mm) / height))
  let margin = (left: (room.width - across * width) / 2, top: 4mm, bottom: 4mm)
  for batch in sized.filter(((_, size)) => size != none).chunks(across * rows) {
    block(breakable: false, inset: margin, {
      cut-marks(calc.ceil(batch.len() / across))
      grid(
        columns: (width,) * across,
        rows: height,
        stroke: (paint: faint, thickness: 0.4pt, dash: "dotted"),
        ..batch.map(((card, size)) => block(
          width: width,
          height: height,
          inset: inset,
          text(size: size, face(card, height: height)),
        )),
      )
    })
  }
  // What no card can hold gets as much paper as it needs.
  for (card, _) in sized.filter(((_, size)) => size == none) {
    index-cards((card,))
  }
})
