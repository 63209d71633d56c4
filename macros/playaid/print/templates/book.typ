// The rulebook: cover, credits, contents and chapters.
#import "look.typ": *
#import "dice.typ": drawing
#import "prose.typ": mark, prose-style, render

#let cover = page(margin: 16mm, footer: none, {
  set align(center)
  set par(justify: false, leading: 0.35em)
  let size = if job.game.clusters().len() < 6 { 110 } else { 60 }
  block(width: 100%, height: 100%, stroke: 3pt + accent, inset: 2.5mm, block(
    width: 100%,
    height: 100%,
    stroke: 0.6pt + accent,
    inset: 16mm,
    layout(room => {
      let words = {
        show title: set text(size: 1em / 1.7, fill: accent)
        title(job.game)
        block(above: 12mm, below: 12mm, pdf.artifact(stack(
          dir: ltr,
          spacing: 4mm,
          line(length: 28mm, start: (0mm, 4mm), stroke: 0.6pt + accent),
          ..(("3", -14deg), ("5", 10deg)).map(((face, angle)) => {
            rotate(angle, drawing("d6", face, face == "5", 8mm))
          }),
          line(length: 28mm, start: (0mm, 4mm), stroke: 0.6pt + accent),
        )))
        par(leading: 10pt, text(size: 20pt, style: "italic", job.tagline))
      }
      let sizes = points(size, 12, step: 4)
      let fits = fitting-size(words, room.width, room.height * 0.6, sizes)
      block(height: room.height, {
        v(2fr)
        text(size: if fits == none { sizes.last() } else { fits }, words)
        v(3fr)
        capitals(size: 14pt)[Rulebook]
      })
    }),
  ))
})

#let opening(body) = block(
  width: 100%,
  below: 1.5em,
  inset: (bottom: 0.8em),
  stroke: (bottom: 1.2pt + accent),
  sticky: true,
  par(justify: false, leading: 0.4em, text(size: 28pt, weight: "bold", fill: accent, body)),
)

#let credits = {
  set par(justify: false)
  set text(size: 10pt)
  block(sticky: true, below: 0.7em, capitals[Credits and licence])
  par(job.credit)
  if job.site != "" {
    par[These rules can be played, with dice and character sheets, at #link(job.site).]
  }
  par(text(fill: muted)[Made with Playaid. Set in Alegreya, by Juan Pablo del Peral.])
}

#let contents(brief) = {
  let chapters = heading.where(depth: 1)
  set text(size: 10.5pt)
  set par(justify: false)
  set outline.entry(fill: text(faint, repeat(gap: 0.25em)[.]))
  show outline.entry: it => {
    let is-chapter = it.element.depth == 1 and (not brief or it.level == 1)
    set block(above: if is-chapter and not brief { 1.15em } else { 0.55em })
    set text(weight: "bold", fill: accent) if is-chapter
    it
  }
  outline(
    title: none,
    indent: 1em,
    target: if brief { chapters } else { chapters.or(heading.where(depth: 2)) },
  )
}

// The page on which a chapter starts has none.
#let running-head(title, start) = {
  let words = {
    set par(justify: false)
    capitals(fill: muted, size: 9pt)[#job.game #h(1fr) #title]
  }
  context if query(start).all(mark => mark.location().page() != here().page()) { words }
}

#let chapter(it) = {
  set page(header: running-head(it.running, label(it.anchors.first())))
  it.anchors.map(mark).join()
  for (level, name) in it.opens {
    show heading: it => block(sticky: true, below: 1.2em, capitals(size: 13pt, it.body))
    heading(depth: 1, offset: level, name)
  }
  set heading(offset: it.level)
  {
    show heading: it => text(size: 11.5pt, opening(it.body))
    heading(depth: 1, render(it.title))
  }
  render(it.body)
}

#let book(part) = {
  set text(size: 11.5pt)
  set par(justify: true)
  set page(
    margin: (x: 31mm, top: 27mm, bottom: 26mm),
    numbering: "1",
    footer: context align(center, capitals(size: 10pt, counter(page).display())),
  )
  cover
  page(footer: none, align(bottom, credits))
  context {
    let list = contents(part.brief)
    let title = {
      show heading: it => text(size: 11.5pt, opening(it.body))
      heading(outlined: false, bookmarked: true)[Contents]
    }
    // Two columns that end level, where they fit on one page.
    page(title + layout(room => {
      let tall = measure(width: room.width, list).height
      if tall < room.height - 25mm { return list }
      let half = measure(width: (room.width - 9mm) / 2, list).height / 2 + 12mm
      let both = columns(2, gutter: 9mm, list)
      if half < room.height - 25mm { block(height: half, both) } else { both }
    }))
  }
  show: prose-style
  for each in part.chapters { chapter(each) }
}
