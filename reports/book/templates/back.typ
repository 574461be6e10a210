// Hints, the glossary, the answer key, and the pages that make up the printer's count.
#import "page.typ": *

#let words = book.back-words
#let in-columns(content) = if frame.width > 29 * body { columns(2, gutter: 1.6 * body, content) } else { content }
#let fine = sized(0.84 * body)

#let hints = if book.hints {
  section((words.hints,), name: "hints", titled: false, {
    title(words.hints)
    prose(said(words.about-hints, page: page-of("techniques")))
    v(1.7 * body, weak: true)
    set text(size: fine)
    set par(leading: 0.52em)
    let indent = (0.56 * str(book.count).len() + 0.7) * fine
    in-columns(for puzzle in book.puzzles.filter(puzzle => puzzle.hint != none) {
      let ((name, hint), number) = (puzzle.hint, str(puzzle.number))
      block(breakable: false, spacing: 1.15 * fine, width: 100%, inset: (left: indent), {
        mark("hint-" + number)
        place(dx: -indent, text(weight: 900, number))
        [#text(weight: 700, name) #curled(hint)]
      })
    })
  })
}

#let glossary = if book.glossary != () {
  section((words.techniques,), name: "techniques", titled: false, {
    title(words.techniques)
    prose({
      said(words.about-techniques)
      set text(size: sized(0.93 * body))
      for (name, lesson) in book.glossary { par[#strong(name) #curled(lesson)] }
    })
  })
}

#let answer-slot(puzzle, sheet) = {
  let (number, side, size) = (str(puzzle.number), sheet.side * 1pt, sheet.caption * 1pt)
  mark("answer-" + number)
  place(top + left, block(width: side, height: sheet.head * 1pt - 0.5 * size, align(bottom, {
    set text(size: size)
    text(size: 1.15 * size, weight: 900, number)
    h(0.6em)
    said(book.caption-words.puzzle-page, page: page-of("puzzle-" + number))
    if side > 11 * size { h(1fr) + text(fill: soft, book.words.levels.at(puzzle.level)) }
  })))
  let ruling = book.pictures.at(puzzle.answer-ruling)
  place(bottom + left, board(ruling, puzzle.size, side, sheet.digit * 1pt, puzzle.givens, solution: puzzle.solution))
}

#let answers = {
  pagebreak(to: "odd", weak: true)
  page(footer: folio, {
    mark("answers")
    opener(book.words.count, words.answers, range(9))
    prose(words.about-answers)
  })
  // Neighbouring chapters share pages while their grids are of one size.
  let runs = ()
  for chapter in book.chapters {
    let size = book.puzzles.at(chapter.first - 1).size
    let first = if runs != () and runs.last().size == size { runs.pop().first } else { chapter.first }
    runs.push((size: size, first: first, last: chapter.last))
  }
  for run in runs {
    let sheet = book.answer-sheets.at(str(run.size))
    for puzzles in book.puzzles.slice(run.first - 1, run.last).chunks(sheet.columns * sheet.rows) {
      let numbers = (puzzles.first().number, puzzles.last().number).dedup().map(str).join("–")
      let head = said(words.answers-head, numbers: numbers)
      section((head,), titled: false, spread(sheet, puzzles.map(puzzle => answer-slot(puzzle, sheet))))
      pagebreak(weak: true)
    }
  }
}

// Empty grids for a fresh try, then lines for notes, up to an even count that the printer can bind.
#let end-pages = context {
  let used = locate(label("answer-" + str(book.count))).page()
  let spare = calc.max(book.least-pages - used, calc.rem(used, 2))
  let (sheet, size) = (book.sheets.first(), book.puzzles.first().size)
  let empty-grid = place(horizon + center, board(book.pictures.at(book.spare), size, sheet.side * 1pt, least, (".",) * size * size))
  let lines = for _ in range(int(frame.height / (2.3 * body))) { v(2.3 * body) + line(length: 100%, stroke: rule) }
  set block(spacing: 0pt)
  for left in range(spare, 0, step: -1) {
    if left > calc.max(2, spare / 3) {
      section((words.spare-grids,), titled: false, spread(sheet, (empty-grid,) * (sheet.columns * sheet.rows)))
    } else {
      section((words.notes,), titled: false, block(height: frame.height, lines))
    }
  }
}
