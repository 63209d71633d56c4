// Entries and moves, and the values that pre-gens share with them.
#import "look.typ": *
#import "rich-text.typ": marked-up

#let clock(filled, count, size) = box(width: size, height: size, baseline: 25%, {
  set align(top + left)
  let radius = size / 2
  let rim(turn) = (radius * (1 + calc.sin(turn * 360deg)), radius * (1 - calc.cos(turn * 360deg)))
  let middle = (radius, radius)
  if filled > 0 {
    place(polygon(fill: faint, middle, ..range(49).map(n => rim(n / 48 * filled / count))))
  }
  for n in range(count) { place(line(start: middle, end: rim(n / count), stroke: 0.6pt + ink)) }
  place(circle(radius: radius, stroke: 0.8pt + ink))
})

#let value-of(it) = {
  let marks = it.at("marks", default: none)
  if marks == none {
    marked-up(it.text)
  } else if marks.look == "clock" {
    clock(marks.filled, marks.count, 1.7em)
  } else {
    let mark(n) = tick(ticked: n < marks.filled, round: marks.look == "dots", fill: faint)
    text(size: 0.8em, range(marks.count).map(mark).join(h(0.2em)))
  }
  if it.at("room", default: "") != "" { h(0.5em) + aside-text[(#it.room)] }
  if it.at("help", default: "") != "" { h(0.5em) + aside-text(it.help) }
}

#let term(it) = {
  if it.label != "" { capitals(size: 0.9em, it.label) + h(0.5em) }
  value-of(it)
}

#let terms(lines) = for it in lines { block(spacing: 0.6em, term(it)) }

// In one row if slightly smaller labels allow, or else in rows of about equal length.
#let row-of-figures(values, size: 1em) = block(width: 100%, spacing: 0.7em, inset: 0.5em, fill: tint, layout(room => {
  set align(center)
  set par(leading: 0.7em)
  let one(it, scale: 1) = box(stack(
    spacing: 0.4em,
    capitals(size: 0.85em * scale, it.label),
    text(size: size, weight: "bold", it.text),
  ))
  let fullness = measure(values.map(one).join(h(0.8em))).width / room.width
  let rows = calc.ceil(fullness / 1.2)
  let scale = calc.min(1, rows / fullness)
  for row in values.chunks(calc.ceil(values.len() / rows)) {
    let spaced = row.map(one.with(scale: scale)).join(h(0.4em, weak: true) + h(2fr))
    block(width: 100%, spacing: 0.7em, h(1fr) + spaced + h(1fr))
  }
}))

#let figures(values) = row-of-figures(values.map(it => (label: it.label, text: value-of(it))), size: 1.25em)

#let move-face(it, size: 1.25em) = {
  set par(justify: false, leading: 0.5em, spacing: 0.7em)
  if it.name != it.at("under", default: "") {
    block(above: 0.9em, below: 0.6em, sticky: true, display(size, accent, it.name))
  }
  if it.text != "" { block(spacing: 0.7em, marked-up(it.text)) }
  terms(it.before)
  for outcome in it.outcomes {
    block(spacing: 0.6em, inset: (left: 0.7em, y: 0.15em), stroke: (left: 1.5pt + accent), {
      strong(outcome.name)
      if outcome.roll != "" { h(0.4em) + aside-text(size: 0.95em, outcome.roll) }
      h(0.6em)
      marked-up(outcome.text)
      if outcome.effects != "" [ #emph(outcome.effects)]
    })
  }
  terms(it.after)
}

#let drawn(file, ..size) = image(read(file, encoding: none), alt: "", fit: "contain", ..size)

#let entry-face(it) = {
  set par(justify: false, leading: 0.5em, spacing: 0.7em)
  block(below: 0.7em, sticky: true, inset: (bottom: 0.4em), stroke: (bottom: 1.2pt + accent), grid(
    columns: (1fr, auto),
    align: bottom,
    [#display(size: 1.3em, it.name)#h(0.6em, weak: true)#box(aside-text(it.remark))],
    if it.icon != "" { pad(top: -0.4em, pdf.artifact(drawn(it.icon, width: 2.2em, height: 2.2em))) },
  ))
  if it.picture != "" { pdf.artifact(drawn(it.picture, width: 100%, height: 11em)) }
  if it.figures != () { figures(it.figures) }
  terms(it.lines)
  if it.text != "" { block(spacing: 0.7em, marked-up(it.text)) }
  terms(it.sheet)
  for each in it.moves { move-face(each, size: 1.05em) }
  if it.note != "" { block(spacing: 0.75em, text(size: 0.95em, emph(marked-up(it.note)))) }
}
