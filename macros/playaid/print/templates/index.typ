// The index: each letter beside its names, which are the game's terms and what `indexed` has marked.
#import "look.typ": *
#import "page-layout.typ": area

#let unnumbered(name) = name.trim().replace(regex("^[\d.]+[.):]\s+"), "")

// Without accents, punctuation or an opening article. `own` has the language's own letters.
#let sorted-as(name, own) = {
  let spelt = lower(name).clusters().map(it => own.at(it, default: it)).join(default: "")
  let words = spelt.normalize(form: "nfd").replace(regex("[^\p{L}\p{N}\s]"), "").split()
  let skips = words.len() > 1 and words.first() in lower(job.words.articles).split()
  words.slice(int(skips)).join(" ", default: "")
}

#let opening(name) = name.replace(regex("^\p{Ll}\p{Ll}"), it => upper(it.text.first()) + it.text.last())

// Each name with where it stands, or else with the term to see. A term's own passage comes first.
#let mentions(terms) = {
  for term in terms {
    let found = term.places.map(it => query(label(it))).flatten()
    if found != () { ((opening(term.name), found.first().location()),) }
  }
  let filed-under = terms.map(term => term.headings.map(it => (it, opening(term.name)))).sum(default: ()).to-dict()
  for mark in query(<term>) {
    let name = unnumbered(mark.value)
    ((filed-under.at(name, default: name), mark.location()),)
  }
  for term in terms { term.also.map(word => (opening(word), opening(term.name))) }
}

// For each initial, a line for each name. It needs a context.
#let letters(book) = {
  let names = (:)
  for (name, at) in mentions(book.terms) {
    let sorted = sorted-as(name, book.own_letters)
    if sorted == "" { continue }
    let key = sorted + " \u{0}" + lower(name)
    if key not in names { names.insert(key, (name: name, places: (:))) }
    let page = if type(at) == str { at } else { str(at.page()) }
    if page not in names.at(key).places { names.at(key).places.insert(page, at) }
  }
  let found = (:)
  for key in names.keys().sorted() {
    let own = book.own_letters.pairs().find(((_, sorted)) => key.starts-with(sorted))
    let initial = if key.starts-with(regex("\d")) { "#" } else { upper(if own == none { key } else { own }.first()) }
    let (name, places) = names.at(key)
    let shown = places.pairs().map(((page, at)) => {
      if type(at) == str [#emph(say("see")) #at] else { link(at, text(accent, weight: "bold", page)) }
    })
    let gap = if type(places.values().first()) == str { ", " } else { "\u{a0}\u{a0}" }
    if initial not in found { found.insert(initial, ()) }
    found.at(initial).push(par(hanging-indent: 0.8em)[#name#gap#shown.join(", ")])
  }
  found
}

#let index(book) = context {
  set text(font: sans, size: 0.86em)
  set par(justify: false, leading: 0.36em, spacing: 0.52em)
  let across = calc.clamp(int(area.width / 37mm), 2, 4)
  let bands = for (initial, lines) in letters(book) {
    lines.chunks(across * 12).enumerate().map(((n, part)) => (if n == 0 { initial }, part))
  }
  for (n, (initial, lines)) in (() + bands).enumerate() {
    // The last few stay together, so that the book does not end on a line or two.
    let sticky = bands.len() - 8 <= n and n < bands.len() - 1 and lines.len() < 4 * across
    let ruled = if initial != none and n > 0 { (top: 0.4pt + faint) }
    block(breakable: false, sticky: sticky, spacing: 0.55em, inset: (top: 0.55em), stroke: ruled, grid(
      columns: (1.5em, ..(1fr,) * across),
      column-gutter: (0.4em, 1em),
      display(size: 1.1em, fill: accent, [#initial]),
      ..lines.chunks(calc.ceil(lines.len() / across)).map(array.join),
    ))
  }
}
