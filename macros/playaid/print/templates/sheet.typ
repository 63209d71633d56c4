// A character sheet. It shrinks to fit one page, and gives whatever room is left to the pencil.
#import "look.typ": *
#import "entries.typ": entry-block, fillable
#import "tables.typ": ruled-table

#let banner(words) = block(
  width: 100%,
  above: 1.25em,
  below: 0.75em,
  sticky: true,
  inset: (x: 0.6em, y: 0.4em),
  fill: tint,
  stroke: (left: 3pt + accent),
  {
    show heading: it => capitals(size: 1.05em / 1.2, it.body)
    heading(level: 2, bookmarked: false, words)
  },
)

#let group(it, sheet, spare) = {
  if it.heading != "" { banner(it.heading) }
  for row in it.rows {
    block(spacing: 0.85em, grid(
      columns: row.map(entry => entry.width * 1fr),
      column-gutter: 1.6em,
      ..row.map(entry => entry-block(entry + (alone: row.len() == 1), sheet, it.heading, spare)),
    ))
  }
}

#let code(it) = align(center, {
  link(it.url, image(bytes(it.svg), width: 24mm, alt: "QR code for " + it.url))
  block(above: 3.5mm, aside-text(size: 8pt)[Scan to play])
})

#let masthead(sheet) = {
  block(below: 0.9em, capitals(size: 1.25em, job.game))
  show heading: it => it.body
  block(width: 100%, below: 0.9em, stroke: (bottom: 1.5pt + accent), if sheet.blank {
    bookmark[Blank sheet]
    grid(
      columns: (auto, 1fr),
      gutter: 0.6em,
      align(bottom, pad(bottom: 0.5em, capitals(fill: ink, sheet.name_label))),
      block(width: 100%, height: 2.4em, fillable(sheet, "line", "name", sheet.name_label)),
    )
  } else {
    let size = if sheet.name.clusters().len() > 36 { 1.2em } else { 2em }
    set par(leading: 0.4em)
    pad(bottom: 0.8em, text(size: size, heading(level: 1, sheet.name)))
  })
}

#let chart(table) = context {
  set text(size: calc.min(text.size, 10pt))
  let bodies(cells) = cells.map(cell => cell.body)
  ruled-table(table, bodies(table.head), bodies(table.body), inset: 0.36em)
}

#let side-by-side(parts) = grid(columns: (1fr,) * parts.len(), gutter: 1.6em, ..parts)

// A lone chart is set in halves, which leaves more of the page to write on.
#let charts(shown) = block(above: 1.25em, if shown.len() == 1 {
  banner(shown.first().name)
  side-by-side(shown.first().halves.map(chart))
} else if shown.len() > 1 {
  side-by-side(shown.map(it => banner(it.name) + chart(it.table)))
})

// A sheet with no field for notes gets the room that is left over.
#let jotter(sheet) = {
  banner[Notes]
  let field = fillable(sheet, "note", "(notes)", "Notes")
  block(width: 100%, height: 1fr, stroke: hairline, radius: 0.3em, field)
}

#let whole(sheet, shown, spare, filler: none) = {
  let (untitled, titled) = (true, false).map(kind => {
    sheet.groups.filter(it => (it.heading == "") == kind)
  })
  // The first row stands beside the QR code.
  let rows = untitled.map(it => it.rows).join(default: ())
  let (beside, below) = (rows.slice(0, int(rows != ())), rows.slice(int(rows != ())))
  let head = masthead(sheet) + group((heading: "", rows: beside), sheet, spare)
  if sheet.code != none { head = grid(columns: (1fr, 24mm), gutter: 7mm, head, code(sheet.code)) }
  head
  group((heading: "", rows: below), sheet, spare)
  for it in titled { group(it, sheet, spare) }
  filler
  charts(sheet.charts.slice(0, calc.min(shown, sheet.charts.len())))
}

#let sheet(part) = handout(room => {
  let size-for(shown, spare, sizes) = {
    fitting-size(whole(part, shown, spare), room.width, room.height, sizes)
  }
  // A second chart is worth a slightly smaller sheet, but no more than that.
  let shown = if part.charts.len() > 1 and size-for(2, 2, (9.5pt,)) != none { 2 } else { 1 }
  let size = size-for(shown, 3, points(11.5, 10))
  if size == none { size = size-for(shown, 2, points(10, 6.5)) }
  if size == none { return text(size: 9pt, whole(part, 1, 2)) }
  let has-notes = part.groups.any(it => it.rows.flatten().any(entry => entry.shape == "note"))
  let (spare, most) = (2, if has-notes { 20 } else { 5 })
  while spare < most and size-for(shown, spare + 1, (size,)) != none { spare += 1 }
  let used = measure(width: room.width, text(size: size, whole(part, shown, spare))).height
  let left-over = room.height - used > 8 * size and not has-notes
  text(size: size, whole(part, shown, spare, filler: if left-over { jotter(part) } else { v(1fr) }))
})
