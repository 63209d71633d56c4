// Faces, colours and the small pieces that every kind of page shares.
// Sizes are in em wherever a page may have to shrink to fit.

#let job = json("job.json")

// The words that words.py has under a key, with their named parts filled in.
#let say(key, ..parts) = {
  for (n, piece) in job.words.at(key).split(regex("[{}]")).enumerate() {
    if calc.odd(n) { parts.named().at(piece, default: piece) } else { piece }
  }
}

#let accent = rgb(job.accent)
#let tint = color.mix((accent, 7%), (white, 93%), space: rgb)
#let ink = luma(20)
#let muted = luma(85)
#let faint = luma(170)
#let hairline = 0.5pt + faint

#let serif = (..job.faces.text_font, "Alegreya", ..job.fonts, "Libertinus Serif")
#let sans = (..job.faces.table_font, "Alegreya Sans", ..job.fonts, "Libertinus Serif")

// For titles and headings.
#let display = text.with(
  font: job.faces.heading_font + serif,
  weight: if job.faces.heading_font + job.faces.text_font == () { "black" } else { "bold" },
)

#let papers = (a4: (paper: "a4"), letter: (paper: "us-letter"), both: (width: 210mm, height: 11in))

#let base(body) = {
  set page(..papers.at(sys.inputs.paper))
  set text(font: serif, fill: ink, lang: job.language, number-type: "lining")
  // English words are short enough to stay whole. Others break where a paragraph is justified.
  set text(hyphenate: if job.language == "en" { false } else { auto })
  set text(spacing: 115%)
  set par(leading: 0.62em, spacing: 1.15em)
  set list(marker: text(accent)[•], indent: 0.3em, body-indent: 0.6em, spacing: 0.75em)
  set enum(indent: 0.1em, spacing: 0.75em, numbering: n => text(accent, weight: "bold")[#n.])
  set strong(delta: 300)
  // A word too long for any line may break anywhere, instead of running off the page.
  show regex("[!-,.0-~\p{Latin}\p{Greek}\p{Cyrillic}]{25,}"): word => {
    let is-compound = (
      job.language in ("de", "nl", "sv", "da", "nb", "fi", "hu")
        and word.text.contains(regex("^\P{L}?\p{L}\p{Ll}{1,45}\P{L}{0,2}$"))
    )
    if is-compound { text(hyphenate: true, word) } else { word.text.clusters().join(box()) }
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

#let tick(ticked: false, round: false, fill: ink, over: none) = box(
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
        fill: fill,
        radius: if round { 50% } else { 0pt },
      ))
    }
    over
  },
)

// The largest of the text sizes at which `body` is no taller than `height`, or none.
// Each try is a whole layout, so a miss also rules out the sizes that would shrink it too little.
#let fitting-size(body, width, height, sizes) = {
  let hope = sizes.first()
  for size in sizes {
    if size > hope and (size != sizes.last() or size > hope * 1.2) { continue }
    let tall = measure(width: width, text(size: size, body)).height
    if tall <= height { return size }
    hope = size * calc.pow(height / tall, 0.6) + 0.2pt
  }
}

#let points(from, to, step: 0.5) = range(int((from - to) / step) + 1).map(n => (
  (from - n * step) * 1pt
))
