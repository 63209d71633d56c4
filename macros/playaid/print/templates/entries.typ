// The shapes that a sheet's fields take. sheets.py chooses among them.
#import "look.typ": *

#let pitch = 1.75em

// forms.py turns this link into a form field that covers the box around it.
#let fillable(sheet, kind, name, label) = if sheet.blank {
  let field = json.encode((kind: kind, name: name, label: label), pretty: false)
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
  rule(over: fillable(sheet, "line", entry.key, entry.label))
} else {
  written(entry.value)
}

#let lines(entry, sheet, spare) = {
  let (columns, rows) = if entry.alone { (2, calc.max(spare - 1, 2)) } else { (1, spare) }
  rows = calc.max(rows, calc.quo(entry.items.len(), columns) + 1)
  let empty = range(1, rows * columns - entry.items.len() + 1).map(n => " " + str(n))
  block(spacing: 0pt, grid(
    columns: (1fr,) * columns,
    column-gutter: 1.6em,
    ..entry.items.map(written),
    ..empty.map(n => rule(over: fillable(sheet, "line", entry.key + n, entry.label + n))),
  ))
}

#let note(entry, sheet, spare) = block(above: 0.4em, layout(room => {
  let frame = block.with(width: 100%, stroke: hairline, radius: 0.3em)
  let words = pad(0.6em, par(leading: 0.5em, entry.value))
  let height = (spare * pitch - 0.25em).to-absolute()
  if measure(width: room.width, words).height > height { return frame(words) }
  frame(height: height, breakable: false, words + fillable(sheet, "note", entry.key, entry.label))
}))

#let score(entry, sheet, _) = align(center, block(breakable: false, {
  set par(leading: 0.4em)
  block(below: 0.45em, capitals(fill: ink, entry.label))
  let width = calc.max(4.6, entry.value.len() * 1.2) * 1em
  block(width: width, height: 3.3em, spacing: 0pt, stroke: 1.2pt + accent, radius: 0.6em, {
    place(center + horizon, text(size: 2.2em, weight: "bold", entry.value))
    fillable(sheet, "number", entry.key, entry.label)
  })
  block(above: 0.5em, aside-text(size: 0.78em, emph(entry.help)))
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
  for n in range(1, entry.track + 1) {
    let name = " " + str(n)
    let ticked = entry.value != "" and n <= int(entry.value)
    option(sheet, entry.key + name, entry.label + name, round: true, ticked: ticked)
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
    let mark = option(sheet, name, each.label, ticked: each.ticked, round: entry.single)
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
  note: note,
  counter: tally,
  switch: switch,
  ticks: ticks,
)

// `spare` is how many lines a list or a note gets.
#let entry-block(entry, sheet, heading, spare) = {
  if entry.shape == "number" { return score(entry, sheet, spare) }
  caption(entry, heading)
  (if entry.track > 0 { track } else { shapes.at(entry.shape) })(entry, sheet, spare)
}
