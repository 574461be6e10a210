// The interior's type, running heads, folios and openers.
#import "common.typ": *

#let frame = book.frame.pairs().map(((name, length)) => (name, length * 1pt)).to-dict()
#let (body, small) = (frame.body, frame.small)
#let soft = if book.large { black } else { luma(70) }
#let rule = thin + luma(150)
#let tint = luma(226)
#let display = sized(frame.width / 9.5)

// typeset.py reads back the page of each mark.
#let mark(name) = [#metadata(name)#label(name)]
#let page-of(name) = context str(locate(label(name)).page())

#let prose(content) = {
  set text(font: serif, hyphenate: true) if not book.large
  set par(justify: not book.large, leading: spaced(0.62em), spacing: spaced(1.05em))
  show strong: set text(font: sans, size: sized(body * 0.95))
  content
}

// The shared wording is written for terminals too, with straight apostrophes.
#let curled(words) = words.replace("'", "’")

#let outer-edge(number) = if calc.odd(number) { right } else { left }
#let folio-of(number) = align(outer-edge(number), text(size: small, weight: 600, str(number)))
#let folio = context folio-of(here().page())

// A head that is too long for one line gives way to the next choice.
#let running-head(choices, edge) = {
  let heads = choices.map(words => typed(words.replace("\n", " "), size: small, fill: soft, tracking: 0.02em))
  align(edge, widest-of(frame.width, ..heads, none))
  v(0.5 * small, weak: true)
  line(length: 100%, stroke: rule)
}

#let on-paper(content) = {
  show: plain-text
  set text(size: body)
  set page(
    width: book.trim.width * 1pt,
    height: book.trim.height * 1pt,
    margin: (inside: frame.inside, outside: frame.outside, top: frame.top, bottom: frame.bottom),
    header-ascent: 10pt + 0.6 * small,
    footer-descent: 10pt + 0.6 * small,
  )
  content
}

// Pages with a folio and, except where `name` opens them with a heading, a running head.
// Left-hand pages carry the title of the book if `titled`.
#let section(heads, name: none, titled: true, content) = {
  pagebreak(weak: true)
  set page(footer: folio, header: context {
    let number = here().page()
    if name == none or number != locate(label(name)).page() {
      running-head(if titled and calc.even(number) { (book.title, ..heads) } else { heads }, outer-edge(number))
    }
  })
  if name != none { mark(name) }
  content
}

// Empty pages, in whose place pages from elsewhere are bound. The first bears the marks.
#let gap(count, ..names) = range(count).map(index => page(if index == 0 { names.pos().map(mark).join() })).join()

#let title(words) = block(above: 0pt, below: 1.9 * body, sticky: true, {
  v(if book.large { 0pt } else { 0.045 * frame.height })
  text(font: sans, size: sized(0.78 * display), weight: 900, words)
  v(0.9 * body, weak: true)
  rect(width: 3.2 * body, height: 0.3 * body, fill: black)
})

#let subhead(words) = block(above: 1.6 * body, below: 0.8 * body, sticky: true, {
  text(font: sans, size: 1.15 * body, weight: 700, words)
})

// Nine squares, some filled: the book's ornament.
#let ornament(side, filled) = box(grid(
  columns: 3, gutter: side * 0.16,
  ..range(9).map(each => square(size: side, fill: if each in filled { black } else { tint })),
))

// The head of a right-hand page that opens a chapter or the answers.
#let opener(above, words, filled, drop: 0.16) = {
  v(if book.large { 0pt } else { drop * frame.height })
  ornament(0.3 * display, filled)
  v(1.7 * body, weak: true)
  eyebrow(above, 0.95 * body, fill: soft)
  v(1.1 * body, weak: true)
  fitted("chapter title", words, 1.15 * display, frame.width, 0.22 * frame.height, weight: 900)
  v(1.5 * body, weak: true)
  line(length: 100%, stroke: 2pt)
  v(1.4 * body, weak: true)
}

#let ruled-rows(columns, ..cells) = table(
  columns: columns, inset: (x: 0pt, y: 0.62 * body), column-gutter: 0pt,
  stroke: (_, _) => (bottom: rule), ..cells,
)

#let glossary-entries(entries) = for (name, lesson) in entries { par[#strong(name) #curled(lesson)] }

// The publisher's own pages. A few lines with no title, such as a dedication, stand in the middle.
#let own-pages(place, pages) = for (index, own) in pages.enumerate() {
  let name = place + "-" + str(index)
  let picture = if own.picture != none { block(width: 100%, below: 1.6 * body, align(center, own-image(own.picture))) }
  if own.pages > 0 {
    gap(own.pages, name)
  } else if own.title == "" and own.text.len() < 300 {
    page(v(1fr) + picture + prose(align(center, { set par(justify: false); paragraphs(own.text) })) + v(2fr))
  } else {
    let heading = if own.title != "" { title(typed(own.title)) }
    section((own.title,), name: name, heading + picture + prose(paragraphs(own.text)))
  }
}
