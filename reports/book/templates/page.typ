// The interior's type, running heads, folios and openers.
#import "common.typ": *

#let frame = book.frame.pairs().map(((name, length)) => (name, length * 1pt)).to-dict()
#let (body, small) = (frame.body, frame.small)
#let soft = if book.large { black } else { luma(70) }
#let rule = thin + luma(150)
#let tint = luma(226)
#let display = sized(frame.width / 9.5)

#let mark(name) = [#metadata(none)#label(name)]
#let page-of(name) = context str(locate(label(name)).page())

#let prose(content) = {
  set text(font: ("Libertinus Serif", ..book.families), hyphenate: true) if not book.large
  set par(justify: not book.large, leading: 0.62em, spacing: 1.05em)
  show strong: set text(font: sans, size: sized(body * 0.95))
  content
}

// The shared wording is written for terminals too, with straight apostrophes.
#let curled(words) = words.replace("'", "’")

#let on-recto() = calc.odd(here().page())
#let folio = context align(if on-recto() { right } else { left }, text(size: small, weight: 600, str(here().page())))

// Left-hand pages carry the title of the book if `titled`. A head that is too long for one line gives way to the next choice.
#let running-head(heads, titled) = context {
  let choices = if titled and not on-recto() { (book.title, ..heads) } else { heads }
  let heads = choices.map(words => typed(words.replace("\n", " "), size: small, fill: soft, tracking: 0.02em))
  align(if on-recto() { right } else { left }, heads.find(head => measure(head).width <= frame.width))
  v(0.5 * small, weak: true)
  line(length: 100%, stroke: rule)
}

// Pages with a folio and, except where `name` opens them with a heading, a running head.
#let section(heads, name: none, titled: true, content) = {
  set page(footer: folio, header: context {
    if name == none or here().page() != locate(label(name)).page() { running-head(heads, titled) }
  })
  if name != none { mark(name) }
  content
}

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

// Slots in rows and columns, spread over the page.
#let spread(sheet, slots) = {
  let (wide, tall) = ((sheet.side + sheet.panel) * 1pt, (sheet.head + sheet.side + sheet.foot) * 1pt)
  let offsets(count, length, room, widest-gap) = {
    let gap = if count > 1 { calc.min((room - count * length) / (count - 1), widest-gap) } else { 0pt }
    let spare = room - count * length - (count - 1) * gap
    range(count).map(index => (spare, index * (length + gap)))
  }
  let across = offsets(sheet.columns, wide, frame.width, wide / 4)
  let down = offsets(sheet.rows, tall, frame.height, tall / 5)
  block(width: 100%, height: frame.height, for (index, slot) in slots.enumerate() {
    let (x, y) = (across.at(calc.rem(index, sheet.columns)), down.at(calc.quo(index, sheet.columns)))
    place(top + left, dx: x.first() / 2 + x.last(), dy: y.first() * 0.4 + y.last(), block(width: wide, height: tall, slot))
  })
}
