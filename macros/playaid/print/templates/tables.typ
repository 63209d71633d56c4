// Tables that always fit their measure, and repeat their header on each page.
#import "look.typ": *

#let size = 0.92
#let padding = 0.5em
#let rule(y) = table.hline(y: y, stroke: 0.7pt + accent)
#let alignments = (start: start, left: left, center: center, right: right)

// For each column, the width of its longest word, of most of its lines, and of them all.
#let gauged(columns) = {
  let width(words) = measure(strong(words)).width * 1.02 + 2 * padding.to-absolute()
  let widths = columns.map(it => (it.word, it.usual, it.line).map(width))
  range(1, 4).map(count => widths.map(each => calc.max(..each.slice(0, count))))
}

// The same for a whole table, asked from the text around it.
#let needs(columns) = {
  let set-so(column) = column.pairs().map(((key, it)) => (key, text(font: sans, it))).to-dict()
  let (least, usual, most) = gauged(columns.map(set-so)).map(widths => widths.sum() * size)
  (least: least, usual: usual, most: most)
}

// Short columns are served first, so that a long one does not make them wrap.
#let widened(given, wanted, room) = {
  let spare = room - given.sum()
  let order = range(given.len()).sorted(key: x => wanted.at(x) - given.at(x))
  for (served, x) in order.enumerate() {
    let extra = calc.min(wanted.at(x) - given.at(x), spare / (order.len() - served))
    given.at(x) += extra
    spare -= extra
  }
  given
}

// Where even the words do not fit, `scale` says how far the text has to shrink.
#let widths(columns, room) = {
  let (least, usual, most) = gauged(columns)
  if least.sum() >= room { return (scale: room / least.sum(), columns: least) }
  if most.sum() > room { return (scale: 1, columns: widened(widened(least, usual, room), most, room)) }
  // A grid of figures reads best in even columns.
  let widest = calc.max(..most)
  let is-grid = most.len() > 4 and widest < 2.5 * calc.min(..most)
  (scale: 1, columns: if is-grid { widened(most, most.map(_ => widest), room) } else { most })
}

// The bodies of the cells are content by now.
#let ruled-table(node, head, body, inset: 0.44em) = {
  set text(font: sans, size: size * 1em)
  set par(justify: false, leading: 0.44em)
  let cell(each, content) = table.cell(
    x: each.x,
    y: each.y,
    colspan: each.colspan,
    rowspan: each.rowspan,
    align: alignments.at(each.align),
    breakable: each.long,
    if each.strong { strong(content) } else { content },
  )
  let headed = head.len() > 0
  let depth = calc.max(0, ..node.head.map(each => each.y + each.rowspan))
  layout(room => {
    let (scale, columns) = widths(node.columns, room.width)
    set text(size: 1em * scale)
    block(breakable: node.long, table(
      columns: columns.map(width => width / 1pt * 1fr),
      inset: (x: padding, y: inset),
      stroke: none,
      fill: (_, y) => if y > depth and calc.odd(y - depth) { tint },
      if headed {
        table.header(..node.head.zip(head).map(((each, it)) => cell(each, text(accent, it))), rule(depth))
      } else { rule(0) },
      ..node.body.zip(body).map(((each, it)) => cell(each, it)),
      rule(calc.max(0, ..node.body.map(each => each.y + each.rowspan))),
    ))
  })
}
