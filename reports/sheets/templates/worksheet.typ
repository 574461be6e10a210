// Pages of puzzles, each fit to hand out alone, and then the answers. The data is from worksheet.py.
#import "/book/templates/common.typ": book, plain-text, said, typed

#let words = book.words
#let quiet = luma(70)
#show: plain-text
#set page(width: book.paper.width * 1pt, height: book.paper.height * 1pt, margin: book.margin * 1pt)
#set text(size: 11.5pt)
#set block(spacing: 0pt)
#set par(spacing: 1em)

#let title(note) = grid(
  columns: (1fr, auto), column-gutter: 1em, align: bottom,
  typed(book.title, size: if book.title.clusters().len() > 45 { 15pt } else { 23pt }, weight: 700),
  text(size: 13pt, weight: 600, fill: quiet, note),
)

#let blank(label) = [#label #box(width: 1fr, height: 1em, stroke: (bottom: 0.7pt), outset: (bottom: 2pt))]

#let captioned(each, side) = block(width: side, {
  block(height: book.caption * 1pt, inset: (bottom: 5pt), align(bottom, {
    text(size: 13pt, weight: 700, str(each.number))
    h(1fr)
    text(size: 10pt, fill: quiet, each.caption)
  }))
  image(bytes(each.svg), format: "svg", width: side, height: side)
})

// The grids fill what is left of the page.
#let grids(pictures, sheet) = block(height: 1fr, width: 100%, layout(room => {
  let (gap, caption) = (book.gap * 1pt, book.caption * 1pt)
  let side = calc.min(sheet.side * 1pt, (room.height + gap) / sheet.down - gap - caption)
  assert(side > 0.7 * sheet.side * 1pt, message: "its title and text leave too little room for the puzzles")
  // Spare room goes between the grids, up to a point.
  let spread(room, count) = calc.min((room - count * side) / calc.max(count - 1, 1), 2.5 * gap)
  align(center, grid(
    columns: calc.min(sheet.across, pictures.len()), align: left,
    column-gutter: spread(room.width, sheet.across), row-gutter: spread(room.height - sheet.down * caption, sheet.down),
    ..pictures.map(each => captioned(each, side)),
  ))
}))

#for pictures in book.puzzles.chunks(book.sheet.across * book.sheet.down) {
  pagebreak(weak: true)
  v(8pt)
  grid(columns: (2fr, 1fr), column-gutter: 2em, blank(words.name), blank(words.date))
  v(26pt)
  title(none)
  v(14pt)
  block({
    for line in book.text { par(typed(line)) }
    for rule in words.rules { par(said(rule)) }
  })
  v(16pt)
  grids(pictures, book.sheet)
}

#for pictures in book.answers.chunks(book.answer-sheet.across * book.answer-sheet.down) {
  pagebreak()
  title(words.answers)
  v(16pt)
  grids(pictures, book.answer-sheet)
}
