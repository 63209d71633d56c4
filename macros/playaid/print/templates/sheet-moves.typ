// A character's moves in two columns: under a short sheet, or else on its back.
#import "look.typ": *
#import "stat-blocks.typ": move-face

#let gutter = 7mm

#let face(move, under: "", spacing: 1.1em) = {
  block(width: 100%, spacing: spacing, move-face(move + (under: under), size: 1.15em))
}

// Split where the columns come out most even.
#let moves-in-two(moves, width) = context {
  let faces = moves.map(face)
  let heights = faces.map(it => measure(width: (width - gutter) / 2, it).height + 1.1em.to-absolute())
  let unevenness(n) = calc.abs(2 * heights.slice(0, n).sum() - heights.sum())
  let cut = range(1, faces.len() + 1).sorted(key: unevenness).first()
  grid(columns: (1fr, 1fr), gutter: gutter, faces.slice(0, cut).join(), faces.slice(cut).join())
}

#let moves-page(head, moves, room) = {
  let whole = head + moves-in-two(moves, room.width)
  let size = fitting-size(whole, room.width, room.height, points(11, 7))
  if size != none { return text(size: size, whole) }
  text(size: 9pt, head + columns(2, gutter: gutter, moves.map(face).join()))
}
