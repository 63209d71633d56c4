// Sets the nodes that prose.py makes of a page.
#import "look.typ": *
#import "cards.typ": card-title, frame, index-cards
#import "dice.typ": throw
#import "tables.typ": ruled-table

#let dotted = (paint: muted, thickness: 1.4pt, dash: "dotted")

// Each kind differs in its border as well as its colour, for printers that have no colour.
#let asides = (
  example: (stroke: (left: 2pt + accent), inset: (left: 1em, y: 0.3em)),
  sidebar: (fill: tint, stroke: (y: 0.7pt + accent), inset: 0.9em),
  option: (stroke: (paint: accent, thickness: 0.7pt, dash: "dashed"), inset: 0.9em, radius: 0.3em),
  ruling: (stroke: (left: dotted), inset: (left: 1em, y: 0.3em)),
  addition: (stroke: 0.6pt + muted, inset: 0.9em, radius: 0.3em),
  scene: (stroke: (left: hairline), inset: (x: 1.2em, y: 0.3em)),
  note: (fill: luma(243), inset: 0.9em),
)

#let aside(look, title, body) = layout(room => {
  let quiet = look in ("ruling", "addition", "note")
  let framed(breakable) = block(..asides.at(look), width: 100%, breakable: breakable, {
    set text(size: 0.94em)
    set text(font: sans) if look in ("ruling", "sidebar")
    set text(style: "italic") if look == "scene"
    if title != none {
      block(sticky: true, below: 0.7em, capitals(fill: if quiet { muted } else { accent }, title))
    }
    body
  })
  framed(measure(width: room.width, framed(false)).height > 7cm)
})

#let headings(body) = {
  show heading: it => {
    let size = (1.6, 1.38, 1.12).at(it.depth - 1, default: 1)
    set par(justify: false)
    set text(size: size * 1em, weight: "bold", fill: if it.depth < 3 { accent } else { ink })
    set text(style: "italic") if it.depth > 3
    block(sticky: true, above: 1.5em, below: 0.7em, it.body)
  }
  // Undo Typst's own sizes, which go by level where ours go by depth in the page.
  show heading.where(level: 1): set text(size: 1em / 1.4)
  show heading.where(level: 2): set text(size: 1em / 1.2)
  body
}

#let mark(anchor) = [#metadata(none)#label(anchor)]

// `places` are anchors, the most exact first.
#let see(places, body) = context {
  let target = places.map(place => query(label(place))).flatten().first().location()
  link(target, {
    text(accent, body)
    aside-text(size: 0.85em)[ (p.~#target.page())]
  })
}

#let picture(node) = context {
  let data = read(node.file, encoding: none)
  let drawn(..size) = image(data, alt: if node.alt != "" { node.alt }, ..size)
  let natural = measure(drawn())
  // A pixel is three quarters of a point, as in a browser.
  let wanted = if node.pixels == none { natural.width } else { node.pixels * 1pt } * 0.75
  let tallest = 17cm * (natural.width / natural.height)
  box(layout(room => drawn(width: calc.min(
    if node.percent == none { wanted } else { calc.min(room.width, 18cm) * node.percent / 100 },
    room.width,
    tallest,
  ))))
}

#let pregen(node) = layout(room => {
  let card(breakable) = block(..frame, width: 100%, breakable: breakable, {
    set par(justify: false, leading: 0.5em)
    set text(size: 0.94em)
    if node.body != "" { card-title(node.body) }
    for group in node.groups {
      let brief = group.all(line => line.text.len() < 24)
      block(spacing: 0.8em, for line in group {
        let entry = [#capitals(size: 0.9em, line.label)#h(0.5em)#line.text]
        if brief [#box(entry)#h(1.4em, weak: true)] else { block(spacing: 0.65em, entry) }
      })
    }
  })
  card(measure(width: room.width, card(false)).height > 9cm)
})

#let in-columns(node, items) = {
  let each = calc.ceil(items.len() / node.columns)
  set par(justify: false)
  set enum(spacing: 0.62em)
  block(breakable: each > 20, grid(
    columns: (1fr,) * node.columns,
    column-gutter: 1em,
    ..items.chunks(each).enumerate().map(((n, part)) => enum(start: node.start + n * each, ..part)),
  ))
}

#let wrappers = (
  run: body => body,
  paragraph: body => parbreak() + body + parbreak(),
  centred: body => align(center, block(body)),
  caption: body => block(sticky: true, above: 1.3em, below: 0.6em, text(font: sans, strong(body))),
  legend: body => block(above: 0.7em, aside-text(body)),
  quote: body => quote(block: true, body),
  traits: body => par(text(accent, weight: "bold", style: "normal", body)),
  term: body => block(sticky: true, below: 0.62em, strong(body)),
  definition: body => block(above: 0.62em, inset: (left: 1.2em), body),
  strong: strong,
  emphasis: emph,
  struck: strike,
  underlined: underline,
  marked: highlight.with(fill: luma(220)),
  small: text.with(size: 0.85em),
  lowered: sub,
  raised: super,
  quoted: body => quote(body),
  footnote: footnote,
  "break": _ => linebreak(),
  rule: _ => block(width: 100%, spacing: 1.4em, align(center, line(length: 30%, stroke: hairline))),
)

// These take the node itself, since nothing in them is prose.
#let leaves = (
  code: node => raw(node.body),
  listing: node => raw(block: true, node.body),
  tick: node => tick(ticked: node.ticked) + h(0.2em),
  picture: picture,
  throw: throw,
  obstacle: node => index-cards((node,)),
  cards: node => index-cards(node.body),
  pregen: pregen,
)

// Loops stand where `map` would, because Typst allows few nested calls.
#let render(node) = {
  if type(node) == str {
    // Unlike the spaces in a string, these vanish at the edge of a paragraph.
    if node.starts-with(" ") [ ]
    if node.trim(" ") != "" { node.trim(" ") }
    if node.ends-with(" ") [ ]
    return
  }
  if type(node) == array {
    return [] + for each in node { render(each) }
  }
  let kind = node.kind
  if kind == "heading" {
    let made = heading(depth: calc.max(node.depth, 2), render(node.body))
    if "anchor" in node [#made#label(node.anchor)] else { made }
    render(node.at("notes", default: ()))
    return
  }
  if "anchor" in node { mark(node.anchor) }
  if kind in wrappers {
    wrappers.at(kind)([] + render(node.body))
  } else if kind in leaves {
    leaves.at(kind)(node)
  } else if kind == "link" {
    link(node.url, text(accent, render(node.body)))
  } else if kind == "see" {
    see(node.places, render(node.body))
  } else if kind == "aside" {
    let title = if node.title != () { render(node.title) }
    block(spacing: 1.3em, aside(node.look, title, render(node.body)))
  } else if kind == "table" {
    let head = () + for cell in node.head { (render(cell.body),) }
    let body = () + for cell in node.body { (render(cell.body),) }
    block(above: 1.1em, below: 1.3em, ruled-table(node, head, body))
  } else {
    let items = () + for item in node.body { (render(item),) }
    if kind == "bulleted" {
      list(tight: false, ..items)
    } else if node.columns > 1 and items != () {
      in-columns(node, items)
    } else {
      enum(tight: false, start: node.start, ..items)
    }
  }
}

#let prose-style(body) = {
  show: headings
  set raw(theme: none)
  show raw.where(block: true): it => block(width: 100%, fill: luma(243), inset: 0.9em, {
    set par(justify: false)
    it
  })
  show quote.where(block: true): it => block(
    spacing: 1.2em,
    inset: (x: 1.2em, y: 0.3em),
    stroke: (left: hairline),
    text(style: "italic", it.body),
  )
  body
}
