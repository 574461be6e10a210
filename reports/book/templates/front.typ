// Title page, copyright page, contents, introduction and how to play.
#import "page.typ": *
#import "lesson.typ": worked

#let words = book.front-words

#let title-page = page({
  let (width, height) = (frame.width, frame.height)
  set align(center)
  v(0.9fr)
  fitted("title", book.title, 1.3 * display, 0.92 * width, 0.3 * height, weight: 900)
  if book.subtitle != "" {
    v(1.8 * body, weak: true)
    fitted("subtitle", book.subtitle, 0.46 * display, width, 0.17 * height, leading: 0.55em, fill: soft)
  }
  if book.volume != "" {
    v(1.8 * body, weak: true)
    text(size: sized(0.46 * display), weight: 700, said(book.words.volume, number: typed(book.volume)))
  }
  v(0.55fr)
  ornament(0.48 * display, (0, 4, 5, 7))
  v(1.8 * body, weak: true)
  eyebrow(book.words.count + if book.large { "\n" } else { "  ·  " } + book.words.level-range, small)
  v(0.6fr)
  fitted("author", book.author, 0.46 * display, width, 0.1 * height, weight: 600)
  v(1fr)
  if book.logo != none { block(below: body, own-image(book.logo)) }
  fitted("publisher", book.publisher, body, width, 0.08 * height, fill: soft)
})

#let copyright-page = page({
  set text(size: small)
  set par(leading: 0.6em, spacing: 1.3em)
  let owner = (book.author, book.publisher).find(name => name != "")
  v(1fr)
  par(typed(book.title, weight: 700) + if book.subtitle != "" { linebreak() + typed(book.subtitle) })
  if book.volume != "" { par(said(book.words.volume, number: typed(book.volume))) }
  if book.copyright != "" { paragraphs(book.copyright) } else {
    par(typed(said(words.copyright, year: book.year, owner: owner)))
    words.rights
  }
  if book.publisher != "" { par(said(words.published-by, publisher: typed(book.publisher))) }
  if book.isbn != "" { par(said(words.isbn, isbn: typed(book.isbn))) }
  if has("credit") { par(words.colophon) }
})

#let contents = section((words.contents,), name: "contents", {
  title(words.contents)
  let row(name, heading, number: none, note: none) = (
    text(size: 1.25 * body, weight: 900, number),
    {
      typed(heading, size: 1.1 * body, weight: if number == none { 400 } else { 700 })
      if note != none { linebreak() + text(size: small, fill: soft, note) }
    },
    align(right, text(size: 1.1 * body, weight: 600, page-of(name))),
  ).map(cell => table.cell(breakable: false, cell))
  let own-rows(place, pages) = for (index, own) in pages.enumerate() {
    if own.title != "" { row(place + "-" + str(index), own.title) }
  }
  set par(leading: 0.55em)
  ruled-rows(
    (2.3 * body, 1fr, 2.6 * body),
    ..own-rows("front", book.front-pages),
    ..if book.introduction != "" { row("introduction", words.introduction) },
    ..if has("how-to-play") { row("how-to-play", words.how-to-play) },
    ..for (index, chapter) in book.chapters.enumerate(start: 1) {
      let note = chapter.words.in-contents
      if not book.large { note += h(0.9em) + meter(chapter.span.last(), 0.55 * small) }
      row("chapter-" + str(index), chapter.title, number: str(index), note: note)
    },
    ..if book.hints != () { row("hints", book.back-words.hints) },
    ..if book.back-words.glossary != () { row("techniques", book.back-words.techniques) },
    ..if has("answers") { row("answers", book.back-words.answers) },
    ..own-rows("back", book.back-pages),
  )
})

#let introduction = if book.introduction != "" {
  section((words.introduction,), name: "introduction", title(words.introduction) + prose(paragraphs(book.introduction)))
}

#let how-to-play = section((words.how-to-play,), name: "how-to-play", {
  title(words.how-to-play)
  prose({
    for rule in words.rules { par(said(rule)) }
    if words.numbering != none {
      subhead(words.finding-your-way)
      par(words.numbering)
      if words.houses != none { par(said(words.houses)) }
    }
    if words.basics != () {
      subhead(words.basic-moves)
      glossary-entries(words.basics)
    }
    subhead(words.when-stuck)
    said(words.advice, hints: page-of("hints"), answers: page-of("answers"))
    if book.online != "" {
      set par(justify: false)
      par(said(words.online, address: typed(book.online)))
    }
    subhead(words.about-levels)
    block(sticky: true, words.meter)
    let (low, high) = book.span
    block(breakable: false, above: 1.3 * body, grid(
      columns: 2, column-gutter: 0.8 * body, row-gutter: 0.8 * body, align: horizon,
      ..for level in range(low, high + 1) { (meter(level, 0.6 * body), strong(book.words.levels.at(level))) },
    ))
    if book.sample != none {
      let whole = subhead(words.first-move) + block(sticky: true, breakable: false, words.first-lesson) + worked(book.sample)
      context {
        let fits = measure(whole, width: frame.width).height <= frame.height
        block(breakable: not fits, width: 100%, above: 1.6 * body, whole)
      }
    }
  })
})
