// Sheets of cards to cut up. They are centred, so that a sheet's backs lie behind its fronts.
#import "look.typ": *
#import "card-faces.typ": back, fitted, words
#import "handout.typ": handout, plan

// Three poker cards just fit across A4. The cut marks stand in the margin.
#let margin = 9.7mm
#let below = 2mm
// How far the backs' colour runs past the cut, since no printer lines its two sides up exactly.
#let bleed = 1.5mm

#let cut-marks(across, down, size) = {
  let (width, height) = size
  let mark(x, y, angle) = place(dx: x, dy: y, line(length: 3mm, angle: angle, stroke: 0.5pt))
  for x in range(across + 1) {
    mark(x * width, -1mm, -90deg)
    mark(x * width, down * height + 1mm, 90deg)
  }
  for y in range(down + 1) {
    mark(-1mm, y * height, 180deg)
    mark(across * width + 1mm, y * height, 0deg)
  }
}

#let count(size, room) = (
  int(room.width / size.width),
  int((room.height - below) / size.height),
)

// `cells` go from the left or, on the back of a sheet, from the right.
#let sheet(cells, across, size, turned: false) = {
  let down = calc.ceil(cells.len() / across)
  let at(n, body, beyond: 0mm) = {
    let column = if turned { across - 1 - calc.rem(n, across) } else { calc.rem(n, across) }
    let row = calc.quo(n, across)
    place(top + left, dx: column * size.width - beyond, dy: row * size.height - beyond, body)
  }
  let edge = (paint: faint, thickness: 0.4pt, dash: "dotted")
  let whole = block(width: across * size.width, height: down * size.height, {
    set align(start + top)
    for n in range(cells.len()) {
      let ground = rect(width: size.width + 2 * bleed, height: size.height + 2 * bleed, fill: accent)
      if turned { at(n, ground, beyond: bleed) } else { at(n, rect(..size, stroke: edge)) }
    }
    cut-marks(across, down, size)
    for (n, cell) in cells.enumerate() { at(n, cell) }
  })
  align(center, if turned { pdf.artifact(whole) } else { whole })
}

#let sheets(part, size, thanks) = handout(margin: margin, thanks: thanks, room => {
  bookmark(part.title)
  let inset = calc.min(5mm, size.width / 13)
  let inside = (width: size.width - 2 * inset, height: size.height - 2 * inset)
  let (across, down) = count(size, room)
  let faces = part.cards.map(card => if across * down > 0 { fitted(card, inside) })
  let cells = faces.filter(face => face != none).map(face => block(..size, inset: inset, face))
  for batch in cells.chunks(calc.max(across * down, 1)) {
    sheet(batch, across, size)
    colbreak(weak: true)
    if part.back != none {
      sheet((back(part.back, size),) * batch.len(), across, size, turned: true)
      colbreak(weak: true)
    }
  }
  // What no card can hold gets as much paper as it needs.
  for (card, face) in part.cards.zip(faces) {
    if face == none { block(width: 100%, stroke: 0.6pt + muted, inset: 1em, words(card)) }
  }
})

#let cards(part) = context {
  let size = (width: part.size.first() * 1mm, height: part.size.last() * 1mm)
  let room = plan(margin, part.credit).room
  let foot = page.height - room.height
  let on-its-side = (width: page.height - 2 * margin, height: page.width - foot)
  let turns = count(size, on-its-side).product() > 1.2 * count(size, room).product()
  let advice = if part.back == none { "" } else if turns { say("short-edge") } else {
    say("long-edge")
  }
  set page(width: page.height, height: page.width) if turns
  sheets(part, size, [#advice #part.credit])
}
