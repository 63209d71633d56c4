// Faces, colours and the small pieces that every kind of page shares.
// Sizes are in em wherever a page may have to shrink to fit.

#let job = json(bytes(sys.inputs.document))

#let accent = rgb(job.accent)
#let tint = color.mix((accent, 7%), (white, 93%), space: rgb)
#let ink = luma(20)
#let muted = luma(85)
#let faint = luma(170)
#let hairline = 0.5pt + faint

#let serif = ("Alegreya", ..job.fonts, "Libertinus Serif")
#let sans = ("Alegreya Sans", ..job.fonts, "Libertinus Serif")

#let base(body) = {
  set page(paper: (a4: "a4", letter: "us-letter").at(sys.inputs.paper))
  set text(font: serif, fill: ink, lang: job.language, number-type: "lining", hyphenate: false)
  set text(spacing: 115%)
  set par(leading: 0.62em, spacing: 1.15em)
  set list(marker: text(accent)[•], indent: 0.3em, body-indent: 0.6em, spacing: 0.75em)
  set enum(indent: 0.1em, spacing: 0.75em, numbering: n => text(accent, weight: "bold")[#n.])
  set strong(delta: 300)
  // A word too long for any line may break anywhere, instead of running off the page.
  show regex("[!-,.0-~\p{Latin}\p{Greek}\p{Cyrillic}]{25,}"): word => {
    word.text.clusters().join(box())
  }
  body
}

#let capitals(body, fill: accent, size: 0.95em) = text(
  font: sans,
  weight: "bold",
  size: size,
  fill: fill,
  tracking: 0.04em,
  smallcaps(body),
)

#let aside-text(body, size: 0.85em) = text(font: sans, size: size, fill: muted, body)

// Names a page in the bookmarks, where it shows no title.
#let bookmark(title) = place(hide(heading(level: 1, title)))

#let tick(ticked: false, round: false, over: none) = box(
  width: 0.9em,
  height: 0.9em,
  baseline: 0.13em,
  stroke: 0.7pt + ink,
  radius: if round { 50% } else { 0.1em },
  {
    if ticked {
      place(center + horizon, rect(
        width: 62%,
        height: 62%,
        fill: ink,
        radius: if round { 50% } else { 0pt },
      ))
    }
    over
  },
)

// The largest of the text sizes at which `body` is no taller than `height`, or none.
#let fitting-size(body, width, height, sizes) = sizes.find(size => (
  measure(width: width, text(size: size, body)).height <= height
))

#let points(from, to, step: 0.5) = range(int((from - to) / step) + 1).map(n => (
  (from - n * step) * 1pt
))

// A page for the table, with the credit at its foot. `make` is given the room for its content.
#let handout(make, margin: 13mm) = context {
  let width = page.width - 2 * margin
  let credit = block(width: width, {
    set par(leading: 0.4em)
    aside-text(size: 7pt, job.credit)
  })
  let foot = measure(credit).height + 3mm
  let at-foot = foot < 30mm
  let bottom = margin + if at-foot { foot - 2mm } else { 0mm }
  page(
    margin: (bottom: bottom, rest: margin),
    footer: if at-foot { credit },
    footer-descent: 3mm,
    make((width: width, height: page.height - margin - bottom - 1pt)),
  )
  if not at-foot { page(margin: margin, credit) }
}
