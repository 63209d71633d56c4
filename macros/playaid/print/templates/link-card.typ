// The picture beside a pasted link: one game's cover, or the site's name over a shelf of them.
#import "jacket.typ": art, lettering, medallion

#let card = json(bytes(sys.inputs.card))
#set text(font: ("Alegreya", ..card.fonts, "Libertinus Serif"), number-type: "lining")
#set page(width: 1200pt, height: 630pt, margin: 0pt)
#set align(center + horizon)

#let credit(words) = place(bottom + right, dx: -14pt, dy: -12pt, block(
  width: 400pt,
  align(right, text(size: 10.5pt, words)),
))

#let game(jacket) = page(fill: rgb(jacket.ground), {
  set text(fill: rgb(jacket.cream))
  let width = if jacket.art == none { 1200pt } else { 570pt }
  if jacket.art != none { place(left + top, art(jacket, 630pt)) }
  place(right + top, box(width: width, height: 100%, inset: 40pt, align(center + horizon, {
    block(below: 40pt, medallion(jacket, 130pt))
    lettering(jacket.name, jacket.tagline, width - 80pt, 320pt, 104pt)
  })))
  credit(jacket.credit)
})

#let book(jacket) = box(width: 260pt, height: 370pt, fill: rgb(jacket.ground), {
  set text(fill: rgb(jacket.cream))
  if jacket.art != none { place(top, art(jacket, 260pt)) }
  let height = if jacket.art == none { 370pt } else { 110pt }
  place(bottom, box(width: 100%, height: height, inset: 12pt, align(center + horizon, {
    lettering(jacket.name, "", 236pt, 80pt, 38pt)
  })))
})

#let site() = page(fill: rgb("#fbf8f1"), {
  set text(fill: rgb("#27221c"))
  let alone = card.shelf == ()
  block(width: 1080pt, below: 36pt, {
    lettering(card.name, card.tagline, 1080pt, if alone { 400pt } else { 130pt }, 96pt)
  })
  stack(dir: ltr, spacing: 44pt, ..card.shelf.map(book))
  credit(card.shelf.map(jacket => jacket.credit).dedup().join())
})

#if "jacket" in card { game(card.jacket) } else { site() }
