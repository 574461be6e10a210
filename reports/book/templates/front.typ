// Title page, copyright page, contents, introduction and how to play.
#import "page.typ": *
#import "lesson.typ": worked

#let title-page = page({
  let (width, height) = (frame.width, frame.height)
  set align(center)
  v(0.9fr)
  fitted("title", book.title, 1.3 * display, 0.92 * width, 0.3 * height, weight: 900)
  if book.subtitle != "" {
    v(1.8 * body, weak: true)
    fitted("subtitle", book.subtitle, 0.46 * display, width, 0.17 * height, leading: 0.55em, fill: soft)
  }
  v(0.55fr)
  ornament(0.48 * display, (0, 4, 5, 7))
  v(1.8 * body, weak: true)
  eyebrow(counted(book.count, "puzzle") + if book.large { "\n" } else { "  ·  " } + level-range(book.span), small)
  v(0.6fr)
  fitted("author", book.author, 0.46 * display, width, 0.1 * height, weight: 600)
  v(1fr)
  fitted("publisher", book.publisher, body, width, 0.08 * height, fill: soft)
})

#let copyright-page = page({
  set text(size: small)
  set par(leading: 0.6em, spacing: 1.3em)
  let owner = (book.author, book.publisher).find(name => name != "")
  v(1fr)
  par(typed(book.title, weight: 700) + if book.subtitle != "" { linebreak() + typed(book.subtitle) })
  if book.copyright != "" { paragraphs(book.copyright) } else {
    par(typed(("Copyright ©", book.year, owner).filter(part => part != none).join(" ")))
    [All rights reserved. You may copy these pages to solve the puzzles yourself. Any other copying needs the
      publisher's permission.]
  }
  if book.publisher != "" { par[Published by #typed(book.publisher)] }
  if book.isbn != "" { par[ISBN #typed(book.isbn)] }
  par[Graded and typeset with Sudokit. Every puzzle has been checked to have exactly one solution.]
})

#let contents = section(("Contents",), name: "contents", {
  title[Contents]
  let row(name, words, number: none, note: none) = (
    text(size: 1.25 * body, weight: 900, number),
    {
      typed(words, size: 1.1 * body, weight: if number == none { 400 } else { 700 })
      if note != none { linebreak() + text(size: small, fill: soft, note) }
    },
    align(right, text(size: 1.1 * body, weight: 600, page-of(name))),
  ).map(cell => table.cell(breakable: false, cell))
  set par(leading: 0.55em)
  ruled-rows(
    (2.3 * body, 1fr, 2.6 * body),
    ..if book.introduction != "" { row("introduction", "Introduction") },
    ..row("how-to-play", "How to play"),
    ..for (index, chapter) in book.chapters.enumerate(start: 1) {
      let note = if chapter.first == chapter.last [Puzzle ] else [Puzzles ]
      note += number-range(chapter.first, chapter.last)
      if not book.large { note += h(0.9em) + meter(chapter.span.last(), 0.55 * small) }
      row("chapter-" + str(index), chapter.title, number: str(index), note: note)
    },
    ..if book.hints { row("hints", "Hints") },
    ..if book.glossary != () { row("techniques", "The techniques") },
    ..row("answers", "Answers"),
  )
})

#let introduction = if book.introduction != "" {
  section(("Introduction",), name: "introduction", title[Introduction] + prose(paragraphs(book.introduction)))
}

#let rules = {
  let (sizes, variants, boxed, boxless, sukaku) = book.rules
  let houses = if boxed or "jigsaw" in variants [every row, every column and every area with a bold border] else [
    every row and every column]
  if sizes.len() == 1 [Fill the empty cells so that #houses holds each of #sizes.first().last() exactly once.] else {
    [Fill the empty cells so that #houses holds each digit exactly once. ]
    sizes.map(((size, symbols)) => [#if size == 8 [An] else [A] #size×#size grid uses #symbols.]).join(" ")
  }
  [ There is no arithmetic to do, and each puzzle has just one solution.]
  if boxless != "" and boxed { par[The #boxless grids have no boxes, so only their rows and columns count.] }
  if "diagonal" in variants { par[*Diagonal.* Each of the two shaded diagonals also holds every digit once.] }
  if "windoku" in variants { par[*Windoku.* Each shaded window also holds every digit once.] }
  if "jigsaw" in variants { par[*Jigsaw.* Irregular regions with bold borders take the place of boxes.] }
  if sukaku { par[*Sukaku.* The small digits are clues: each cell takes one of those printed in it.] }
}

#let how-to-play = section(("How to play",), name: "how-to-play", {
  title[How to play]
  prose({
    rules
    subhead[Finding your way]
    [Rows count from the top and columns from the left, so r2c3 is the cell in row~2 and column~3.]
    if book.rules.boxed [ Boxes count as you would read them, from box~1 at the top left.]
    if "jigsaw" in book.rules.variants [ Regions count in the order in which you meet them, reading the grid row by row.]
    if "windoku" in book.rules.variants [ Windows count in the same way.]
    if "diagonal" in book.rules.variants [ Diagonal~1 starts at the top left.]
    subhead[When you are stuck]
    [In each empty cell, pencil in the digits that could still go there. These are its _candidates_. Rub them out
      as you place digits: when a cell has only one left, write it in.]
    if book.hints [ If that is not enough, turn to the hints on page~#page-of("hints"). They say where to look
      and what to look for, and leave the finding to you.]
    [ The answers start on page~#page-of("answers").]
    if book.online != "" {
      set par(justify: false)
      par[To see a puzzle solved one step at a time, scan its code, or go to #typed(book.online)]
    }
    subhead[Levels#if book.times [ and times]]
    block(sticky: true)[
      The more squares are filled, the harder the puzzle. Within a chapter, they get harder as you go.
      #if book.times [The time given is what a regular solver might take. It is a guide, and not a target.]
    ]
    let (low, high) = book.span
    block(breakable: false, above: 1.3 * body, grid(
      columns: 2, column-gutter: 0.8 * body, row-gutter: 0.8 * body, align: horizon,
      ..for level in range(low, high + 1) { (meter(level, 0.6 * body), strong(book.levels.at(level))) },
    ))
    subhead[A first move]
    block(sticky: true, breakable: false, book.sample-lesson)
    if book.sample != none { worked(book.sample) }
  })
})
