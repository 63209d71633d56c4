// The rulebook and the booklet: cover, contents and credits, chapters and index.
#import "look.typ": *
#import "covers.typ": back-cover, front-cover, notes-page
#import "dice.typ": drawing
#import "index.typ": index
#import "page-layout.typ": area, beyond, gutter, indexed, page-layout, shared
#import "rich-text.typ": marked-up
#import "pieces.typ": halved, is-narrow, must-turn, turned
#import "chapter-text.typ": mark, chapter-style, render
#import "two-columns.typ": in-two-columns

// A chapter begins where the last one ends, if this much of the page is left. So no page is left
// nearly empty, which in a booklet is paper paid for.
// A reference asks for more, so that a reader need not turn the page.
#let room-to-begin(at-a-glance) = area.height * if page-layout.columns == 1 {
  if at-a-glance { 0.62 } else { 0.4 }
} else if at-a-glance { 0.45 } else { 0.3 }

// A chapter's number, on the smallest die that has it.
#let numeral(number) = {
  let sides = (6, 8, 10, 12).find(sides => sides >= number)
  let die = "d" + str(if sides == none { 20 } else { sides })
  let tilt = if calc.even(number) { -9deg } else { 11deg }
  pdf.artifact(rotate(tilt, drawing(die, str(number), false, 2.7em, ink: accent)))
}

#let banner(title, number: none, level: 0) = context {
  let em = text.size
  set par(justify: false, leading: 0.35em)
  show heading: it => text(size: 2.2 * em, display(fill: white, it.body))
  block(width: 100%, breakable: false, fill: accent, inset: (x: 1.1em, y: 0.9em), grid(
    columns: (1fr, auto),
    column-gutter: 1em,
    align: horizon,
    pad(y: 0.45em, heading(depth: 1, offset: level, ..title)),
    if number != none { numeral(number) },
  ))
}

#let running(title) = [#metadata(title)<running>]

#let opening(chapter, number) = {
  chapter.anchors.map(mark).join()
  running(chapter.running)
  indexed(chapter.running)
  for (level, name) in chapter.opens {
    show heading: it => block(below: 0.7em, capitals(size: page-layout.size * 1.2pt, it.body))
    heading(depth: 1, offset: level, name)
  }
  banner(arguments(render(chapter.title)), number: number, level: chapter.level)
}

// The block is taller than it shows, and so turns the page unless there is room below it.
#let with-room(opening, room) = {
  let spare = room - 5em
  block(above: 2.8em, below: 0pt, breakable: false, sticky: true, pad(bottom: spare, opening))
  v(-spare)
  block(above: 0pt, below: 1.4em, sticky: true)
}

#let in-one-column(chapter) = {
  if chapter.starts != none { pagebreak(weak: true) }
  with-room(chapter.opening, chapter.room)
  (chapter.styled)(for node in chapter.nodes {
    if "starts" in node { pagebreak(weak: true) }
    if node.kind == "table" {
      context if must-turn(node) { turned(node).join() } else if is-narrow(node) { halved(node) } else {
        render(node)
      }
    } else if "tied" in node { block(sticky: true, render(node)) } else { render(node) }
  })
}

#let credits(jacket) = block(width: 100%, inset: (top: 0.9em), stroke: (top: hairline), {
  set par(justify: false, leading: 0.45em, spacing: 0.7em)
  set text(size: 0.8em)
  block(sticky: true, below: 0.7em, capitals(size: 1.05em, say("credits")))
  marked-up(job.credit)
  if jacket.credit != "" { par(jacket.credit) }
  if job.site != "" { par(say("playable", site: link(job.site))) }
  par(text(fill: muted)[#say("made") #if job.faces.text_font == () { say("colophon") }])
})

#let listing(brief) = {
  let chapters = heading.where(depth: 1)
  set text(font: sans)
  set par(justify: false, leading: 0.4em)
  set outline.entry(fill: text(faint, repeat(gap: 0.25em)[.]))
  show outline.entry: it => {
    let is-chapter = it.element.depth == 1 and (not brief or it.level == 1)
    let heads = is-chapter and not brief
    set block(above: if heads { 1em } else { 0.48em }, sticky: heads)
    set text(weight: "bold", fill: accent) if is-chapter
    it
  }
  outline(
    title: none,
    indent: 0.8em,
    target: if brief { chapters } else { chapters.or(heading.where(depth: 2)) },
  )
}

// The contents in one column or two level ones, as large as `room` allows, or none.
#let fitted(list, room) = {
  if measure(width: area.width, list).height < room { return list }
  for size in (1.25, 1.1, 1, 0.92, 0.84).map(scale => scale * text.size) {
    let tall = measure(width: (area.width - 1.6 * gutter) / 2, text(size: size, list)).height
    let level = tall / 2 + 2.6 * size
    if level < room {
      return block(height: level, text(size: size, columns(2, gutter: 1.6 * gutter, list)))
    }
  }
}

// The credits are at the foot of the same page. A booklet lists only chapters to make that so.
#let contents(part) = context {
  let title = block(below: 1.4em, banner(arguments(outlined: false, bookmarked: true, say("contents"))))
  let foot = credits(part.jacket)
  let room = area.height - measure(width: area.width, title + foot).height - 1.5 * text.size
  let list = fitted(listing(part.brief), room)
  if list == none and page-layout.folded { list = fitted(listing(true), room) }
  title
  if list == none { columns(2, gutter: 1.6 * gutter, listing(part.brief)) } else { list + v(1fr) }
  foot
  if list != none or page-layout.columns > 1 { pagebreak(weak: true) }
}

// The page's number on the outside, beside the game's name or, on the right, the chapter's.
#let footer = context {
  let number = here().page()
  let begun = query(selector(<running>).before(here()))
  let words = if calc.even(number) or begun == () { job.game } else { begun.last().value }
  let cells = (
    display(fill: accent, size: 1.05em, str(number)),
    capitals(fill: muted, size: 0.8em, words),
  )
  set par(justify: false)
  align(if calc.even(number) { left } else { right }, {
    if calc.even(number) { cells } else { cells.rev() }.join(h(0.9em))
  })
}

#let rulebook(part) = {
  let (side, binding) = (beyond.x + page-layout.side * 1mm, if page-layout.folded { 0mm } else { 1.5mm })
  set text(size: page-layout.size * 1pt)
  set par(justify: page-layout.columns == 1, leading: 0.58em, spacing: 1.05em)
  set page(
    width: shared.width + 2 * beyond.x,
    height: shared.height + 2 * beyond.y,
    margin: (
      inside: side + binding,
      outside: side - binding,
      top: beyond.y + page-layout.top * 1mm,
      bottom: beyond.y + page-layout.foot * 1mm,
    ),
    numbering: "1",
    footer: footer,
    footer-descent: 6mm,
  )
  front-cover(part.jacket)
  contents(part)
  let chapters = for (n, chapter) in part.chapters.enumerate(start: 1) {
    let level = chapter.level
    let styled(body) = {
      set heading(offset: level)
      body
    }
    let placed = (starts: chapter.starts, room: room-to-begin(chapter.at_a_glance), styled: styled)
    ((opening: opening(chapter, n), nodes: chapter.body, ..placed),)
  }
  chapter-style(if page-layout.columns == 1 { chapters.map(in-one-column).join() } else {
    in-two-columns(chapters)
  })
  if part.index {
    with-room(running(say("index")) + banner(arguments(say("index"))), room-to-begin(false))
    index(part)
  }
  if page-layout.folded {
    notes-page
    back-cover(part.jacket, part.code)
  }
}
