// Sets the nodes that chapters/from_html.py makes of a page.
#import "look.typ": *
#import "blocks.typ": blocks, frame
#import "page-layout.typ": area, indexed, kept-whole, page-layout
#import "rich-text.typ": marked-up, see
#import "scripts.typ": figures, narration, small-print, story, story-title
#import "stat-blocks.typ": row-of-figures
#import "tables.typ": ruled-table

#let dotted = (paint: muted, thickness: 1.4pt, dash: "dotted")

// Each kind differs in its border as well as its colour, for printers that have no colour.
#let asides = (
  example: (stroke: (left: 2pt + accent), inset: (left: 1em, y: 0.3em)),
  sidebar: (fill: tint, stroke: (y: 0.7pt + accent), inset: 0.9em),
  option: (stroke: (paint: accent, thickness: 0.7pt, dash: "dashed"), inset: 0.9em, radius: 0.3em),
  ruling: (stroke: (left: dotted), inset: (left: 1em, y: 0.3em)),
  addition: (stroke: 0.6pt + muted, inset: 0.9em, radius: 0.3em),
  read-aloud: (fill: luma(248), stroke: (x: 1.2pt + accent), inset: 0.9em),
  scene: (stroke: (left: hairline), inset: (x: 1.2em, y: 0.3em)),
  note: (fill: luma(243), inset: 0.9em),
)

#let aside(look, title, body) = kept-whole(breakable => {
  let quiet = look in ("ruling", "addition", "note")
  block(..asides.at(look), width: 100%, breakable: breakable, {
    set text(size: 0.94em)
    set text(font: sans) if look in ("ruling", "sidebar")
    set text(style: "italic") if look == "scene"
    if title != none {
      block(sticky: true, below: 0.7em, capitals(fill: if quiet { muted } else { accent }, title))
    }
    body
  })
})

#let stat-name(body) = block(sticky: true, below: 0.55em, display(size: 1.35em, body))

// As a catalogue's entry looks, but with what the author wrote.
#let stat-block(body) = kept-whole(breakable => block(..frame, width: 100%, breakable: breakable, {
  set text(size: 0.94em)
  set par(justify: false, leading: 0.5em, spacing: 0.75em)
  set list(spacing: 0.55em)
  show heading: it => stat-name(it.body)
  body
}))

#let headings(body) = {
  show heading: it => {
    set par(justify: false, leading: 0.45em)
    if it.depth < 3 {
      // The rule takes whatever the last line leaves.
      let rule = box(width: 1fr, inset: (left: 0.5em, bottom: 0.3em), line(length: 100%, stroke: 0.6pt + accent))
      block(sticky: true, above: 1.9em, below: 0.85em, display(size: 1.42em, fill: accent, it.body + pdf.artifact(rule)))
    } else if it.depth == 3 {
      block(sticky: true, above: 1.5em, below: 0.7em, display(size: 1.12em, it.body))
    } else {
      block(sticky: true, above: 1.4em, below: 0.7em, text(weight: "bold", style: "italic", it.body))
    }
  }
  // Undo Typst's own sizes, which go by level where ours go by depth in the page.
  show heading.where(level: 1): set text(size: 1em / 1.4)
  show heading.where(level: 2): set text(size: 1em / 1.2)
  body
}

#let mark(anchor) = [#metadata(none)#label(anchor)]

#let picture(node) = context {
  let data = read(node.file, encoding: none)
  let drawn(..size) = image(data, alt: if node.alt != "" { node.alt }, ..size)
  let natural = measure(drawn())
  // A pixel is three quarters of a point, as in a browser.
  let wanted = if node.pixels == none { natural.width } else { node.pixels * 1pt } * 0.75
  let tallest = area.height * 0.8 * (natural.width / natural.height)
  box(layout(room => drawn(width: calc.min(
    if node.percent == none { wanted } else { calc.min(room.width, area.width) * node.percent / 100 },
    room.width,
    tallest,
  ))))
}

// A list of short items, in as many columns as its longest item allows.
#let in-columns(node, items) = text(font: sans, size: 0.92em, layout(room => {
  let needed = measure(node.longest).width + 2.4em.to-absolute()
  let columns = calc.clamp(int(calc.min(room.width, area.width) / needed), 1, 4)
  let each = calc.ceil(items.len() / columns)
  set par(justify: false)
  set enum(spacing: 0.55em)
  set list(spacing: 0.55em)
  let listed((n, part)) = if node.kind == "bulleted" { list(tight: false, ..part) } else {
    enum(start: node.start + n * each, ..part)
  }
  block(breakable: each > 20, grid(
    columns: (1fr,) * columns,
    column-gutter: 0.6em,
    ..items.chunks(each).enumerate().map(listed),
  ))
}))

#let wrappers = (
  run: body => body,
  paragraph: body => parbreak() + body + parbreak(),
  centred: body => align(center, block(body)),
  caption: body => block(sticky: true, above: 1.3em, below: 0.6em, text(font: sans, strong(body))),
  hint: body => block(sticky: true, above: 1.1em, below: 0.7em, aside-text(emph(body))),
  lead: body => text(accent, weight: "bold", tracking: 0.03em, smallcaps(body)),
  legend: body => block(above: 0.7em, aside-text(body)),
  quote: body => quote(block: true, body),
  traits: body => par(text(accent, weight: "bold", style: "normal", body)),
  term: body => block(sticky: true, below: 0.62em, strong(body)),
  definition: body => block(above: 0.62em, inset: (left: 1.2em), body),
  stat-name: stat-name,
  stat-heading: body => block(
    width: 100%,
    sticky: true,
    above: 1.1em,
    below: 0.65em,
    inset: (bottom: 0.35em),
    stroke: (bottom: 0.6pt + accent),
    display(size: 1.05em, fill: accent, body),
  ),
  stat-rule: _ => block(spacing: 0.7em, line(length: 100%, stroke: 0.9pt + accent)),
  story: story,
  narration: narration,
  lead-in: narration.with(sticky: true),
  figures: figures,
  margin: aside-text.with(size: 0.9em),
  small-print: small-print,
  strong: strong,
  emphasis: emph,
  struck: strike,
  underlined: underline,
  marked: highlight.with(fill: luma(220)),
  small: text.with(size: 0.85em),
  small-capitals: smallcaps,
  lowered: sub,
  raised: super,
  quoted: body => quote(body),
  // Elsewhere, notes at the foot would take room that has not been measured.
  footnote: if page-layout != none and page-layout.columns == 1 { footnote } else { body => aside-text[ (#body)] },
  "break": _ => linebreak(),
  rule: _ => block(width: 100%, spacing: 1.4em, align(center, line(length: 30%, stroke: hairline))),
)

// These take the node itself, since nothing in them is prose.
#let whole-nodes = (
  code: node => raw(node.body),
  listing: node => raw(block: true, node.body),
  tick: node => tick(ticked: node.ticked) + h(0.2em),
  picture: picture,
  story-title: story-title,
  marked-up: node => marked-up(node.prose),
  block: node => blocks.at(node.look)(node.data),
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
  for anchor in node.at("anchors", default: ()) { mark(anchor) }
  if kind == "heading" {
    let made = heading(depth: calc.max(node.depth, 2), render(node.body))
    if "anchor" in node [#made#label(node.anchor)] else { made }
    if "term" in node { indexed(node.term) }
    render(node.at("notes", default: ()))
    return
  }
  if "anchor" in node { mark(node.anchor) }
  if kind == "run" and "term" in node { indexed(node.term) }
  if kind in wrappers {
    wrappers.at(kind)([] + render(node.body))
  } else if kind in whole-nodes {
    whole-nodes.at(kind)(node)
  } else if kind == "link" {
    link(node.url, text(accent, render(node.body)))
  } else if kind == "see" {
    see(node.places, render(node.body))
  } else if kind == "aside" {
    let title = if node.title != () { render(node.title) }
    block(spacing: 1.3em, aside(node.look, title, render(node.body)))
  } else if kind == "stat-block" {
    block(spacing: 1.3em, stat-block(render(node.body)))
  } else if kind == "stat-figures" {
    let values = () + for it in node.body { ((label: render(it.label), text: render(it.body)),) }
    row-of-figures(values)
  } else if kind == "table" {
    let head = () + for cell in node.head { (render(cell.body),) }
    let body = () + for cell in node.body { (render(cell.body),) }
    block(above: 1.1em, below: node.at("below", default: 1.3) * 1em, ruled-table(node, head, body))
  } else {
    let items = () + for item in node.body { (render(item),) }
    if "longest" in node {
      in-columns(node, items)
    } else if kind == "bulleted" {
      list(tight: false, ..items)
    } else {
      enum(tight: false, start: node.start, ..items)
    }
  }
}

#let chapter-style(body) = {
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
