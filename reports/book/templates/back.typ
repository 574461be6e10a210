// Hints, the glossary, and the place of the answers.
#import "page.typ": *

#let words = book.back-words
#let in-columns(content) = if frame.width > 29 * body { columns(2, gutter: 1.6 * body, content) } else { content }
#let fine = sized(0.84 * body)

#let hints = if book.hints != () {
  section((words.hints,), name: "hints", titled: false, {
    title(words.hints)
    prose(said(words.about-hints, page: page-of("techniques")))
    v(1.7 * body, weak: true)
    set text(size: fine)
    set par(leading: spaced(0.52em))
    let indent = (0.56 * str(book.count).len() + 0.7) * fine
    set par(spacing: spaced(0.75 * fine))
    in-columns(for (number, lines) in book.hints {
      // A long one might not fit a page.
      block(breakable: lines.flatten().join().len() > 250, spacing: 1.2 * fine, width: 100%, inset: (left: indent), {
        metadata("hint-" + number)
        place(dx: -indent, text(weight: 900, number))
        for (lead, way) in lines { par(text(weight: 600, lead) + " " + curled(way)) }
      })
    })
  })
}

#let glossary = if words.glossary != () {
  section((words.techniques,), name: "techniques", titled: false, {
    title(words.techniques)
    prose({
      said(words.about-techniques)
      set text(size: sized(0.93 * body))
      glossary-entries(words.glossary)
    })
  })
}

#let answers = if has("answers") {
  if has("openers") {
    pagebreak(to: "odd", weak: true)
    page(footer: folio, {
      mark("answers")
      opener(book.words.count, words.answers, range(9))
      prose(words.about-answers)
    })
  }
  gap(book.answer-pages, "answer-grids", ..if not has("openers") { ("answers",) })
}
