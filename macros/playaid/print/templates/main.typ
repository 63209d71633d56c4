// The entry point. A document is a list of parts, so the table pack is made like any other.
#import "look.typ": base, job
#import "book.typ": book
#import "cards.typ": cards
#import "reference.typ": reference
#import "sheet.typ": sheet

#set document(title: job.title, date: none)
#show: base

#for part in job.parts {
  (book: book, cards: cards, reference: reference, sheet: sheet).at(part.kind)(part)
}
