// The entry point. A document is a list of parts.
#import "look.typ": base

#let (title, parts) = json("document.json")
#set document(title: title, date: none)
#show: base

#for part in parts {
  // A kind of part is a function of that name, in a file of that name.
  import part.kind + ".typ" as template
  dictionary(template).at(part.kind)(part)
}
