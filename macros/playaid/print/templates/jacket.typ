// A game's cover, as covers.py describes it. A book and a link's card share these parts.

#let picture(name, ..size) = image(read(name, encoding: none), fit: "contain", ..size)

#let art(jacket, side) = box(width: side, height: side, {
  let inset = if jacket.whole { 0pt } else { side * 0.17 }
  pad(inset, picture(jacket.art, width: side - 2 * inset, height: side - 2 * inset))
})

#let medallion(jacket, side) = if jacket.emblem != none {
  box(
    fill: rgb(jacket.cream),
    stroke: side * 0.06 + rgb(jacket.ground),
    radius: 50%,
    inset: side * 0.18,
    picture(jacket.emblem, width: side * 0.64, height: side * 0.64),
  )
}

// `body` at the largest size up to `most` that fits, with no word running over the edge.
#let fitted(body, longest, width, height, most) = context {
  let fits(size) = (
    measure(width: width, text(size: size, body)).height <= height
      and measure(text(size: size, longest)).width <= width
  )
  let sizes = range(20, 1, step: -1).map(step => most * step / 20)
  let size = sizes.find(fits)
  text(size: if size == none { sizes.last() } else { size }, body)
}

#let in-even-lines(words, width) = context {
  let length = measure(words).width
  let even = length / calc.max(calc.ceil(length / width), 1) + 3em.to-absolute()
  block(width: calc.min(even, width), par(leading: 0.55em, words))
}

#let lettering(name, tagline, width, height, most, titled: it => it, face: it => it) = {
  set par(justify: false, leading: 0.3em, spacing: 0.35em)
  let words = {
    text(weight: "bold", titled(face(name)))
    if tagline != "" {
      let size = if name.clusters().len() < 6 { 0.24em } else { 0.36em }
      block(above: 0.42em, text(size: size, style: "italic", in-even-lines(tagline, width)))
    }
  }
  let longest = name.split().sorted(key: word => word.len()).at(-1, default: "")
  let most = if name.clusters().len() < 6 { most * 1.5 } else { most }
  // A script without spaces has no words to keep whole.
  let whole = if longest.clusters().len() < 16 { text(weight: "bold", face(longest)) }
  fitted(words, whole, width, height, most)
}
