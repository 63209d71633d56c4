// An adventure's pages, for the GM.
#import "look.typ": *
#import "handout.typ": handout
#import "prose.typ": prose-style, render
#import "reference.typ": masthead

#let adventure(part) = handout(margin: 15mm, thanks: part.credit, _ => prose-style({
  set text(size: 10pt)
  masthead(part.title)
  render(part.body)
}))
