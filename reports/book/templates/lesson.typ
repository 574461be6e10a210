// Worked examples: the diagram with its key, the reasoning, and a chapter's lesson.
#import "page.typ": *

#let diagram(example, picture) = block(breakable: false, width: 100%, above: 1.3 * body, below: 1.3 * body, {
  let (size, cell, edge) = (example.size, example.cell * 1pt, 1.7 * small)
  let margin = example.margin * cell
  let name(words, width, height) = box(width: width, height: height, align(center + horizon, words))
  set text(font: sans, size: small, fill: soft, hyphenate: false)
  set par(justify: false)
  align(center, block(width: size * cell + edge + 2 * margin, height: size * cell + edge + 2 * margin, inset: (left: edge + margin, top: edge + margin), {
    ruled(picture.svg, size, cell)
    for index in range(size) {
      place(top + left, dx: index * cell, dy: -edge - margin, name("c" + str(index + 1), cell, edge))
      place(top + left, dx: -edge - margin, dy: index * cell, name("r" + str(index + 1), edge * 0.85, cell))
    }
  }))
  v(body, weak: true)
  set text(size: sized(0.92 * small))
  align(center, picture.key.map(((icon, meaning)) => box({
    box(baseline: 28%, image(bytes(icon), format: "svg", height: picture.icon-side * 1pt))
    h(0.3em)
    meaning
  })).join(h(0.9em, weak: true)))
})

#let passage(each) = {
  block(sticky: true, curled(each.heading))
  set par(justify: false)
  grid(
    columns: (2em, 1fr), row-gutter: 0.65em,
    ..each.lines.map(((number, words)) => (if number > 0 { strong(str(number)) }, curled(words))).flatten(),
  )
}

#let conclusion(words) = par(curled(words.reason) + " " + strong(words.result))

// The cases of a long argument, each under its own diagram if it has one.
#let passages(example) = for (index, each) in example.words.passages.enumerate() {
  if index + 1 < example.pictures.len() { diagram(example, example.pictures.at(index + 1)) }
  passage(each)
}

#let worked(example) = prose({
  set text(hyphenate: false)
  diagram(example, example.pictures.first())
  par(curled(example.words.pattern))
  passages(example)
  conclusion(example.words)
})

// The lesson has a left-hand page and its diagram the right. The reasoning stands where there is room.
#let lesson-spread(lesson) = {
  let (words, first) = (lesson.words, lesson.pictures.first())
  let teaching = prose({
    block(below: 1.2 * body, text(font: sans, size: sized(0.6 * display), weight: 900, par(justify: false, lesson.name)))
    if lesson.lesson != "" { subhead(lesson.how-it-works) + par(curled(lesson.lesson)) }
    subhead(lesson.how-to-spot)
    par(lesson.spotting)
  })
  let reasoning = prose({
    set text(hyphenate: false)
    par(curled(words.pattern))
    passages(lesson)
    conclusion(words)
  })
  let whole = teaching + subhead(lesson.in-the-diagram) + reasoning
  let also = if lesson.also != () { subhead(lesson.also-needed) + prose(glossary-entries(lesson.also)) }
  context {
    let fits(content) = measure(content, width: frame.width).height <= frame.height
    let reasons-left = lesson.pictures.len() == 1 and fits(whole)
    let left-page = if reasons-left { whole } else { teaching }
    let also-left = fits(left-page + also)
    left-page
    if also-left { also }
    pagebreak()
    subhead(lesson.worked)
    diagram(lesson, first)
    if not reasons-left { reasoning }
    if not also-left { also }
  }
}
