// The shapes that a sheet's fields take. fields.py chooses among them.
#import "look.typ": *
#import "stat-blocks.typ": clock, value-of

#let pitch = 1.75em

// forms.py turns this link into a form field that covers the box around it.
#let fillable(sheet, kind, name, label, ..more) = if sheet.blank {
  let field = json.encode((kind: kind, name: name, label: label, ..more.named()), pretty: false)
  place(top + left, link("playaid-field:" + field, box(width: 100%, height: 100%)))
}

#let caption(entry, heading) = block(below: 0.15em, sticky: true, {
  set par(leading: 0.4em)
  if entry.label != heading { capitals(fill: ink, size: 0.85em, entry.label) + h(0.6em) }
  aside-text(size: 0.78em, emph(entry.help))
})

#let rule(over: none) = block(
  width: 100%,
  height: pitch,
  spacing: 0pt,
  stroke: (bottom: hairline),
  place(bottom, block(width: 100%, height: 1.45em, over)),
)

// Words on ruled lines, as many as they need.
#let written(words) = block(spacing: 0pt, layout(room => {
  let size = 1.1
  let set-words = {
    set par(leading: 0pt)
    text(size: size * 1em, top-edge: (pitch - 0.4em) / size, bottom-edge: -0.4em / size, words)
  }
  let lines = int(calc.round(measure(width: room.width, set-words).height / pitch.to-absolute()))
  if lines > 4 {
    return block(width: 100%, inset: (y: 0.5em), stroke: (bottom: hairline), words)
  }
  block(breakable: false, place(set-words) + rule() * calc.max(lines, 1))
}))

#let one-line(entry, sheet, _) = if entry.value == "" {
  let kind = if entry.menu == () { "line" } else { "menu" }
  rule(over: fillable(sheet, kind, entry.key, entry.label, options: entry.menu))
} else {
  written(entry.value)
}

#let lines(entry, sheet, spare) = {
  let (columns, rows) = if entry.alone { (2, calc.max(spare - 1, 2)) } else { (1, spare) }
  rows = calc.max(rows, calc.quo(entry.items.len(), columns) + 1)
  let count = rows * columns
  let empty = range(1, count - entry.items.len() + 1).map(n => " " + str(n))
  block(spacing: 0pt, grid(
    columns: (1fr,) * columns,
    column-gutter: 1.6em,
    ..entry.items.map(written),
    ..empty.map(n => rule(over: fillable(sheet, "line", entry.key + n, entry.label + n))),
  ))
}

#let thing(it) = {
  let (tracks, facts) = (true, false).map(kind => it.values.filter(each => (each.marks != none) == kind))
  text(size: 1.1em, it.name)
  h(0.5em)
  aside-text(facts.map(each => box[#each.label #strong(each.text)]).join(h(0.6em)))
  for each in tracks { h(1fr) + box(aside-text(each.label) + h(0.4em) + value-of(each)) }
}

// Numbered slots, of which a thing fills as many as it takes. Without a limit there are lines.
#let things(entry, sheet, spare) = {
  if entry.free == none { return lines(entry, sheet, spare) }
  let tall = if spare > 8 { 1.4 * pitch } else { pitch }
  let number(n) = block(width: 100%, height: tall, align(center + horizon, aside-text(size: 0.75em, n)))
  let slot(numbers, body) = (
    grid.cell(fill: tint, stack(..numbers.map(number))),
    grid.cell(inset: (x: 0.4em), align: horizon, body),
  )
  let (cells, next) = ((), 1)
  for it in entry.things.filter(it => it.slots > 0) {
    let last = next + it.slots - 1
    let numbers = if it.slots > 3 { (str(next), "⋮", str(last)) } else { range(next, last + 1).map(str) }
    cells += slot(numbers, pad(y: 0.4em, par(leading: 0.45em, thing(it))))
    next = last + 1
  }
  for n in range(next, next + entry.free).map(str) {
    let field = fillable(sheet, "line", entry.key + " " + n, entry.label + " " + n)
    cells += slot((n,), block(width: 100%, height: tall, field))
  }
  for it in entry.things.filter(it => it.slots == 0) { cells += slot(("–",), thing(it)) }
  block(above: 0.5em, grid(columns: (1.5em, 1fr), stroke: hairline, ..cells))
}

#let note(entry, sheet, spare) = block(above: 0.4em, layout(room => {
  let frame = block.with(width: 100%, stroke: hairline, radius: 0.3em)
  let words = pad(0.6em, par(leading: 0.5em, entry.value))
  let height = (spare * pitch - 0.25em).to-absolute()
  if measure(width: room.width, words).height > height { return frame(words) }
  frame(height: height, breakable: false, words + fillable(sheet, "note", entry.key, entry.label))
}))

#let journal(entry, sheet, spare) = {
  for page in entry.items { written(page) }
  for n in range(1, 2 * spare + 1).map(n => " " + str(n)) {
    rule(over: fillable(sheet, "line", entry.key + n, entry.label + n))
  }
}

#let centred(entry, body) = align(center, block(breakable: false, {
  set par(leading: 0.4em)
  block(below: 0.45em, capitals(fill: ink, entry.label))
  body
  block(above: 0.5em, aside-text(size: 0.78em, emph(entry.help)))
}))

#let plaque = block.with(height: 3.3em, spacing: 0pt, stroke: 1.2pt + accent, radius: 0.6em)

#let score(entry, sheet, _) = centred(entry, {
  plaque(width: calc.max(4.6, entry.value.len() * 1.2) * 1em, {
    place(center + horizon, text(size: 2.2em, weight: "bold", entry.value))
    fillable(sheet, "number", entry.key, entry.label)
  })
})

// A track's current value, and its maximum after a stroke.
#let reading(entry, sheet, _) = centred(entry, plaque(width: 6em, {
  let half(value, name, label) = block(width: 100%, height: 100%, {
    place(center + horizon, text(size: 1.7em, weight: "bold", value))
    if value == "" { fillable(sheet, "number", name, label) }
  })
  let (current, most) = entry.reading
  place(top + left, line(start: (56%, 15%), end: (44%, 85%), stroke: 0.8pt + muted))
  grid(
    columns: (1fr, 1fr),
    rows: 100%,
    half(current, entry.key, entry.label),
    half(most, entry.key + " max", say("maximum", name: entry.label)),
  )
}))

#let dial(entry, sheet, _) = centred(entry, block(width: 3.3em, height: 3.3em, spacing: 0pt, {
  place(top + left, clock(entry.marks.filled, entry.marks.count, 3.3em))
  fillable(sheet, "number", entry.key, entry.label)
}))

#let option(sheet, name, label, ..look) = tick(..look, over: fillable(sheet, "tick", name, label))

// The starting value stands to one side, which leaves room for a pencil.
#let tally(entry, sheet, _) = {
  let start = if entry.value != "0" { entry.value }
  block(above: 0.4em, width: 100%, height: 2.7em, stroke: 0.8pt + ink, radius: 0.3em, {
    place(horizon, dx: 0.6em, text(size: 1.4em, weight: "bold", start))
    fillable(sheet, "number", entry.key, entry.label)
  })
}

#let track(entry, sheet, _) = block(above: 0.6em, text(size: 1.3em, {
  for n in range(1, entry.marks.count + 1) {
    let name = " " + str(n)
    let look = (round: entry.marks.look == "dots", ticked: n <= entry.marks.filled, fill: faint)
    option(sheet, entry.key + name, entry.label + name, ..look)
    h(0.3em)
  }
}))

#let switch(entry, sheet, _) = block(above: 0.6em, text(size: 1.3em, {
  option(sheet, entry.key, entry.label, ticked: entry.ticked)
}))

#let ticks(entry, sheet, _) = block(above: 0.7em, {
  set par(leading: 0.75em)
  for each in entry.options {
    let name = entry.key + ": " + each.label
    let field = if entry.single {
      fillable(sheet, "radio", entry.key, entry.label, option: each.label)
    } else { fillable(sheet, "tick", name, each.label) }
    let mark = tick(ticked: each.ticked, round: entry.single, over: field)
    box(mark + h(0.4em) + each.label)
    h(1.3em, weak: true)
  }
  for n in if entry.open { ("1", "2") } else { () } {
    let name = entry.key + " " + n
    let label = entry.label + " " + n
    box({
      option(sheet, name + " ticked", label)
      h(0.4em)
      let field = fillable(sheet, "line", name, label)
      box(width: 6em, height: 1.1em, baseline: 0.15em, stroke: (bottom: hairline), field)
    })
    h(1.3em, weak: true)
  }
})

#let shapes = (
  line: one-line,
  list: lines,
  things: things,
  note: note,
  journal: journal,
  counter: tally,
  switch: switch,
  ticks: ticks,
)

// `spare` is how many lines a list or a note gets.
#let entry-block(entry, sheet, heading, spare) = {
  let with-own-label = (number: score, track: reading, clock: dial)
  if entry.shape in with-own-label { return with-own-label.at(entry.shape)(entry, sheet, spare) }
  caption(entry, heading)
  (if entry.marks != none { track } else { shapes.at(entry.shape) })(entry, sheet, spare)
}
