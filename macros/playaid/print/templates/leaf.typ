// The measures of a book's page, as leaves.py gives them.
#import "look.typ": job

#let leaf = job.at("leaf", default: none)

// The area that all of the book's papers share, and how far the largest reaches beyond it.
#let (shared, beyond, area) = if leaf == none {
  (none, none, (width: 180mm, height: 240mm))
} else {
  (
    (width: leaf.width * 1mm, height: leaf.height * 1mm),
    (x: leaf.beyond.at(0) * 1mm, y: leaf.beyond.at(1) * 1mm),
    (
      width: (leaf.width - 2 * leaf.side) * 1mm,
      height: (leaf.height - leaf.top - leaf.foot) * 1mm,
    ),
  )
}

#let gutter = area.width * 0.04
#let column-width = (area.width - gutter) / 2

// `make` is told whether its block may break, which it may only if no page could hold it.
#let kept-whole(make) = layout(room => {
  make(measure(width: room.width, make(false)).height > area.height * 0.92)
})

// Puts a name in the index, with the page where this stands.
#let indexed(name) = if leaf != none [#metadata(name)<term>]
