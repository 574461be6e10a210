// Chapter openers and lessons, and the place of the puzzles.
#import "page.typ": *
#import "lesson.typ": lesson-spread

// A variant's rule, beside a grid that shows it.
#let rule-panel(rules, picture) = block(width: 100%, breakable: false, above: 1.4 * body, {
  let words = prose({
    set par(justify: false)
    for rule in rules { par(said(rule)) }
  })
  if picture == none { words } else {
    let (size, cell) = (picture.size, picture.cell * 1pt)
    let shown = board(picture.ruling, size, size * cell, sized(cell / 1.45), picture.givens)
    grid(columns: (auto, 1fr), column-gutter: 1.3 * body, align: horizon, shown, words)
  }
})

#let chapter-opener(number, chapter, lesson, picture) = page(footer: folio, {
  let words = chapter.words
  mark("chapter-" + str(number))
  let filled = (0, 4, 8, 2, 6, 1, 7, 3, 5).slice(0, calc.rem(number - 1, 9) + 1)
  opener(words.name, chapter.title, filled, drop: if words.rules == () { 0.16 } else { 0.03 })
  prose({
    set par(justify: false)
    set text(size: if book.large { body } else { 1.08 * body }, hyphenate: false)
    if chapter.text != "" { paragraphs(chapter.text) } else if words.opening != none { par(words.opening) }
  })
  if words.rules != () { rule-panel(words.rules, picture) }
  v(1.6 * body, weak: true)
  let fact((name, value), shown: value => value) = (
    pad(right: 1.6 * body, eyebrow(name, 0.9 * small, fill: soft)), text(size: sized(0.95 * body), shown(value)),
  )
  ruled-rows(
    (auto, 1fr),
    ..fact(words.puzzles),
    ..fact(words.grid),
    ..fact(words.level, shown: levels => levels + h(0.7em) + meter(chapter.span.last(), 0.55 * body)),
    ..if book.times and words.minutes != none { fact(words.minutes) },
    ..if lesson == none and words.key-steps.last() != () and not book.large {
      fact(words.key-steps, shown: names => names.map(box).join(words.comma))
    },
  )
})

#let chapters = for (index, chapter) in book.chapters.enumerate() {
  let (number, lesson) = (str(index + 1), book.lessons.at(index))
  // The publisher's own text needs a page to stand on.
  let opens = has("openers") or chapter.text != ""
  if opens {
    pagebreak(to: "odd", weak: true)
    chapter-opener(index + 1, chapter, lesson, book.rule-pictures.at(index))
  }
  if lesson != none {
    pagebreak(to: "even", weak: true)
    section((chapter.title, chapter.words.name), if not opens { mark("chapter-" + number) } + lesson-spread(lesson))
  }
  gap(book.puzzle-pages.at(index), "puzzles-" + number, ..if not opens and lesson == none { ("chapter-" + number,) })
}
