// Tables that always fit their measure, and repeat their header on each page.
#import "look.typ": *

#let padding = 0.5em
#let alignments = (start: start, left: left, center: center, right: right)

// As in a browser, each column gets its longest word, and the rest goes to those with long lines.
// Where even the words do not fit, `scale` says how far the text has to shrink.
#let widths(columns, room) = {
  let width(words) = measure(strong(words)).width * 1.04 + 2 * padding.to-absolute()
  let least = columns.map(column => width(column.word))
  let most = columns.zip(least).map(((column, word)) => calc.max(width(column.line), word))
  if least.sum() >= room {
    return (scale: room / least.sum(), columns: least)
  }
  if most.sum() <= room {
    return (scale: 1, columns: most)
  }
  // Short columns are served first, so that a long one does not make them wrap.
  let spare = room - least.sum()
  let given = least
  let order = range(columns.len()).sorted(key: x => most.at(x) - least.at(x))
  for (served, x) in order.enumerate() {
    let extra = calc.min(most.at(x) - least.at(x), spare / (order.len() - served))
    given.at(x) += extra
    spare -= extra
  }
  (scale: 1, columns: given)
}

// The bodies of the cells are content by now.
#let ruled-table(node, head, body, inset: 0.48em) = {
  set text(font: sans, size: 0.95em)
  set par(justify: false, leading: 0.5em)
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
  layout(room => {
    let (scale, columns) = widths(node.columns, room.width)
    set text(size: 1em * scale)
    block(breakable: node.long, stroke: (bottom: 0.7pt + accent), table(
      columns: columns.map(width => width / 1pt * 1fr),
      inset: (x: padding, y: inset),
      stroke: (_, y) => (top: if y == int(headed) { 0.7pt + accent }),
      fill: (_, y) => if y > 0 and calc.even(y) == headed { tint },
      ..if headed {
        (table.header(..node.head.zip(head).map(((each, it)) => cell(each, text(accent, it)))),)
      },
      ..node.body.zip(body).map(((each, it)) => cell(each, it)),
    ))
  })
}
