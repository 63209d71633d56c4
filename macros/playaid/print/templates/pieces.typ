// Where a block may be cut, between two columns or two pages.
#import "page-layout.typ": area, column-width, gutter
#import "chapter-text.typ": render
#import "tables.typ": needs

#let is-cards(node) = node.kind == "block" and node.look in ("entries", "obstacles")

// A table is cut between pairs of rows, which keeps its stripes, and never near either end.
#let table-cuts(node) = {
  if not node.long or node.body.any(cell => cell.rowspan > 1) { return (0, node.body.len()) }
  let (top, cuts) = (node.body.first().y, (0,))
  for (n, cell) in node.body.enumerate() {
    let is-inner = cell.y >= top + 4 and cell.y <= node.body.last().y - 2
    if cell.x == 0 and is-inner and calc.even(cell.y - top) { cuts.push(n) }
  }
  cuts + (node.body.len(),)
}

// A paragraph whose body has one part for each word.
#let in-words(node) = {
  let split(part) = if type(part) != str { part } else { part.matches(regex("[^ ]+ ?| ")).map(it => it.text) }
  node + (body: (node.body,).flatten().map(split).flatten())
}

// The end of about every third line in a column, but none near the last. It needs a context.
#let line-ends(words) = {
  let three-lines = measure[x \ x \ x].height + 0.5 * text.size
  let fit(from, to) = measure(width: column-width, render(words.slice(from, to))).height < three-lines
  let spaces = range(1, words.len()).filter(n => type(words.at(n - 1)) == str and words.at(n - 1).ends-with(" "))
  let ends = (0,)
  while spaces.len() > 0 {
    let (low, high) = (0, calc.min(spaces.len(), 64))
    while high - low > 1 {
      let middle = calc.quo(low + high, 2)
      if fit(ends.last(), spaces.at(middle)) { low = middle } else { high = middle }
    }
    ends.push(spaces.at(low))
    spaces = spaces.slice(low + 1)
  }
  (0, ..ends.slice(1, calc.max(ends.len() - 2, 1)), words.len())
}

// The places in its words, cells, items, parts or cards, from 0 to their number. Empty if it has none of those.
#let cuts(node, wide) = {
  let every(step, count) = range(0, count, step: step) + (count,)
  if node.kind == "table" {
    table-cuts(node)
  } else if node.kind == "paragraph" and "long" in node and not wide {
    line-ends(node.body)
  } else if node.kind in ("bulleted", "numbered", "story") {
    every(if "longest" in node { 24 } else { 1 }, node.body.len())
  } else if is-cards(node) {
    every(1 + int(wide), if node.look == "entries" { node.data.entries } else { node.data }.len())
  } else { () }
}

// Gives a function that cuts pieces, since Typst would hash a long table each time it was passed.
#let cutter(node) = (from, to) => {
  let piece = node
  if from > 0 { for key in ("anchor", "anchors") { let _ = piece.remove(key, default: none) } }
  if is-cards(node) {
    if node.look == "entries" {
      piece.data.entries = node.data.entries.slice(from, to)
    } else { piece.data = node.data.slice(from, to) }
    return piece
  }
  piece.body = node.body.slice(from, to)
  if node.kind == "numbered" { piece.start += from }
  if node.kind == "table" {
    let raised = piece.body.first().y - node.body.first().y
    piece.body = piece.body.map(cell => cell + (y: cell.y - raised))
  }
  piece
}

// The rest need a context.

// A table that one column would squeeze.
#let is-crowded(node) = node.kind == "table" and {
  let (least, most, ..) = needs(node.columns)
  let may-wrap = (1.4, 1.15).at(int(node.columns.len() > 4))
  least > column-width or (node.columns.len() > 3 and most > may-wrap * column-width)
}

// A box that no column can hold is half as tall across both.
#let is-towering(node) = node.kind in ("aside", "block", "listing", "quote", "stat-block") and not is-cards(node) and {
  measure(width: column-width, render(node)).height > 0.92 * area.height
}

#let must-turn(node) = (
  node.kind == "table" and area.height > area.width and needs(node.columns).least > area.width
)

// A long table that would leave half of the measure empty.
#let is-narrow(node) = table-cuts(node).len() > 2 and {
  let (usual, most, ..) = needs(node.columns)
  usual <= column-width and most <= 1.3 * column-width
}

// Such a table in two columns, which end level if one page can hold it.
#let halved(node) = {
  let (cut, places) = (cutter(node), table-cuts(node))
  let middle = places.sorted(key: n => calc.abs(2 * n - places.last() - 1)).first()
  let halves = grid(columns: (1fr, 1fr), gutter: gutter, ..(cut(0, middle), cut(middle, places.last())).map(render))
  let fits = places.len() < 30 and measure(width: area.width, halves).height < 0.8 * area.height
  block(above: 1.1em, below: 1.3em, breakable: not fits, if fits { halves } else {
    columns(2, gutter: gutter, render(node))
  })
}

// A table on its side, in as many parts as it takes pages.
#let turned(node) = {
  let (least, most, ..) = needs(node.columns)
  let length = calc.min(most, least * 1.25, area.height * 0.88)
  let (cut, places) = (cutter(node), table-cuts(node))
  let depth(from, to) = measure(width: length, render(cut(places.at(from), places.at(to)))).height
  let from = 0
  while from < places.len() - 1 {
    let to = from + 1
    while to < places.len() - 1 and depth(from, to + 1) <= area.width { to += 1 }
    let part = block(width: length, render(cut(places.at(from), places.at(to))))
    let shrunk = calc.min(1, area.width / depth(from, to)) * 100%
    let upright = scale(shrunk, reflow: true, rotate(-90deg, reflow: true, part))
    (block(width: 100%, breakable: false, align(center, upright)),)
    from = to
  }
}
