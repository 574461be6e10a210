// Chapter openers and the pages of puzzles.
#import "page.typ": *
#import "lesson.typ": worked

#let captions = book.caption-words

#let chapter-opener(number, chapter, lesson) = page(footer: folio, {
  let words = chapter.words
  mark("chapter-" + str(number))
  let filled = (0, 4, 8, 2, 6, 1, 7, 3, 5).slice(0, calc.rem(number - 1, 9) + 1)
  opener(words.name, chapter.title, filled, drop: if lesson == none { 0.16 } else { 0.08 })
  prose({
    set par(justify: false)
    set text(size: if book.large { body } else { 1.08 * body }, hyphenate: false)
    if chapter.text != "" { paragraphs(chapter.text) }
    if lesson != none { par(curled(lesson.lesson)) }
    if chapter.text == "" and lesson == none and words.opening != none { par(words.opening) }
  })
  v(1.6 * body, weak: true)
  let fact((name, value), shown: value => value) = (
    eyebrow(name, 0.9 * small, fill: soft), text(size: sized(0.95 * body), shown(value)),
  )
  ruled-rows(
    (if book.large { 4.6 * body } else { 7 * body }, 1fr),
    ..fact(words.puzzles),
    ..fact(words.grid),
    ..fact(words.level, shown: levels => levels + h(0.7em) + meter(chapter.span.last(), 0.55 * body)),
    ..if book.times { fact(words.minutes) },
    ..if lesson == none and words.key-steps.last() != () and not book.large {
      fact(words.key-steps, shown: names => names.map(box).join(captions.comma))
    },
  )
})

#let puzzle-slot(puzzle, sheet) = {
  let (side, caption, note) = (sheet.side * 1pt, sheet.caption * 1pt, sheet.note * 1pt)
  let number = str(puzzle.number)
  let level = text(size: caption, weight: 600, book.words.levels.at(puzzle.level))
  let time = if book.times { puzzle.time }
  let squares = meter(puzzle.level, 0.5 * caption)
  let references = (
    if puzzle.hint != none { said(captions.hint-page, page: page-of("hint-" + number)) },
    said(captions.answer-page, page: page-of("answer-" + number)),
  ).filter(each => each != none)
  let code = if puzzle.qr != none { image(bytes(puzzle.qr), format: "svg", width: book.qr-side * 1pt) }
  let own-time(length) = [#captions.my-time #box(width: length, line(length: 100%, stroke: rule))]
  let grid = board(book.pictures.at(puzzle.ruling), puzzle.size, side, sheet.digit * 1pt, puzzle.givens)
  mark("puzzle-" + number)
  set text(size: note, fill: soft)
  if sheet.panel > 0 {
    let width = sheet.panel * 1pt - 1.3 * caption
    place(top + left, dy: -0.5pt, stack(
      spacing: 0.75 * caption, rect(width: width, height: 2pt, fill: black),
      text(size: 2.5 * caption, weight: 900, fill: black, number), text(fill: black, level), squares, time,
    ))
    place(top + right, grid)
    place(bottom + left, stack(
      spacing: 0.75 * note,
      ..if code != none { (code, v(1.4 * note)) } else if book.times and not book.large {
        (captions.my-time, v(2.2 * note), line(length: width, stroke: rule), v(1.3 * note))
      },
      ..references,
    ))
  } else {
    place(top + left, block(width: side, height: sheet.head * 1pt - 0.62 * caption, align(bottom, {
      text(size: 1.5 * caption, weight: 900, fill: black, number)
      h(0.6 * caption)
      text(fill: black, level)
      if side > 15.5 * caption { h(0.55 * caption) + squares }
      h(1fr)
      time
    })))
    place(top + left, dy: sheet.head * 1pt, grid)
    place(bottom + left, block(width: side, if code != none {
      std.grid(columns: (1fr, auto), stack(spacing: 0.7 * note, ..references), code)
    } else {
      if book.times and side > 22 * note { own-time(4.5 * note) }
      h(1fr)
      references.join(h(0.9 * note))
    }))
  }
}

#let chapters = for (index, chapter) in book.chapters.enumerate() {
  let (sheet, lesson) = (book.sheets.at(index), book.lessons.at(index))
  pagebreak(to: "odd", weak: true)
  chapter-opener(index + 1, chapter, lesson)
  section((chapter.title, chapter.words.name), {
    if lesson != none {
      subhead(chapter.words.worked)
      worked(lesson)
    }
    for puzzles in book.puzzles.slice(chapter.first - 1, chapter.last).chunks(sheet.columns * sheet.rows) {
      pagebreak(weak: true)
      spread(sheet, puzzles.map(puzzle => puzzle-slot(puzzle, sheet)))
    }
  })
}
