// Dice, drawn as dice. One that counts is solid and one that does not is an outline.
#import "look.typ": *

#let pips = (
  "1": (4,),
  "2": (2, 6),
  "3": (2, 4, 6),
  "4": (0, 2, 6, 8),
  "5": (0, 2, 4, 6, 8),
  "6": (0, 2, 3, 5, 6, 8),
)

#let fudge = ("-1": "−", "0": "", "1": "+")

#let outlines = (
  d4: ((50, -4), (106, 96), (-6, 96)),
  d8: ((50, -4), (104, 50), (50, 104), (-4, 50)),
  d10: ((50, -4), (102, 40), (102, 64), (50, 104), (-2, 64), (-2, 40)),
  d12: ((50, -2), (103, 37), (83, 100), (17, 100), (-3, 37)),
  d20: ((50, -4), (98, 23), (98, 77), (50, 104), (2, 77), (2, 23)),
)

#let drawing(die, face, solid, side, ink: muted) = box(width: side, height: side, {
  let (paper, mark) = if solid { (accent, white) } else { (white, ink) }
  let edge = (paint: if solid { accent } else { ink }, join: "round", thickness: side / 30)
  let paint = (fill: paper, stroke: edge)
  if die in outlines {
    place(polygon(..paint, ..outlines.at(die).map(corner => corner.map(n => n * 1%))))
  } else {
    place(rect(..paint, width: 100%, height: 100%, radius: 20%))
  }
  if die == "d6" and face in pips {
    for spot in pips.at(face) {
      place(
        dx: 18% + calc.rem(spot, 3) * 23%,
        dy: 18% + calc.quo(spot, 3) * 23%,
        circle(radius: side * 0.09, fill: mark),
      )
    }
  } else {
    let shown = if die == "dF" { fudge.at(face, default: face) } else { face }
    let size = side * calc.min(0.6, 1.5 / calc.max(shown.len(), 1))
    let number = text(font: sans, weight: "bold", fill: mark, size: size, shown)
    place(center + horizon, dy: if die == "d4" { 14% } else { 0% }, number)
  }
})

#let die(die: "d6", face: "1", dropped: false, side: 1.65em) = box(figure(
  alt: say(if dropped { "dropped-die" } else { "die" }, die: die, face: face),
  drawing(die, face, not dropped, side),
))
