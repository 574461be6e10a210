// What the interior and the cover share. `book` is data from content.py: its strings are never evaluated.
#let book = json(bytes(sys.inputs.book))

// The pictures that may stand for digits all come from one face, so that they match.
#let shapes = (name: "DejaVu Sans Mono", covers: regex("[\u{25a0}-\u{27bf}]"))
#let sans = (shapes, "Source Sans Pro", ..book.families)
// Chinese is set in a sans serif with no italic, and its characters fill the line's height.
#let is-chinese = book.language == "zh"
#let serif = if is-chinese { sans } else { (shapes, "Libertinus Serif", ..book.families) }
#let spaced(usual) = if is-chinese { usual + 0.22em } else { usual }
#let least = book.least * 1pt
#let thin = book.line * 1pt
#let sized(size) = calc.max(size, least)

#let plain-text(body) = {
  set document(title: book.title, author: if book.author == "" { () } else { book.author }, date: none)
  set text(font: sans, fallback: false, lang: book.language, hyphenate: false)
  show emph: words => if is-chinese { strong(words.body) } else { words }
  body
}

// The publisher's words, with no ligatures so that they also copy as typed.
#let typed(words, ..style) = text(font: book.families, ligatures: false, hyphenate: false, ..style, words)

#let paragraphs(words) = {
  set text(ligatures: false, hyphenate: false)
  set text(font: book.families) if book.chosen-font
  words.split(regex("\n+")).map(par).join()
}

// Spaced capitals, but not in large print, whose readers go by the shapes of words.
#let eyebrow(words, size, ..style) = text(
  font: sans, size: sized(size), weight: 600, ..style,
  if book.large { words } else { text(tracking: 0.14em, upper(words)) },
)

// The runs that must stay on one line. A space need not end one, so Typst is asked whether it would break there.
#let unbreakable(words) = {
  let height(run) = measure(block(width: 0pt, typed(run, top-edge: 1em))).height
  let ends = "\\s\\p{Han}\\p{Hiragana}\\p{Katakana}\\p{Thai}"
  let runs = ("",)
  for (text: piece) in words.matches(regex("[^" + ends + "]*(?:[" + ends + "]\\s*|$)")) {
    let breaks = height(runs.last() + piece.at(0, default: "")) > height(runs.last().trim())
    if breaks { runs.push(piece) } else { runs.last() += piece }
  }
  runs.map(str.trim)
}

// The words as large as the room allows, in lines of even length. `otherwise` stands in if they can't fit.
#let fitted(what, words, size, width, height, otherwise: auto, leading: 0.36em, ..style) = context {
  let set-at(size, width) = block(width: width, {
    set par(justify: false, leading: spaced(leading))
    set text(size: size)
    typed(words, ..style)
  })
  let widest = calc.max(..unbreakable(words).map(word => measure(typed(word, size: 100pt, ..style)).width)) / 100pt
  let fits(size, width, height) = widest * size <= width and measure(set-at(size, width)).height <= height
  let size = sized(size)
  while size > least and not fits(size, width, height) { size = sized(size * 0.95) }
  if fits(size, width, height) {
    let (tall, narrow) = (measure(set-at(size, width)).height, width)
    while narrow > width / 2 and fits(size, narrow * 0.95, tall) { narrow *= 0.95 }
    set-at(size, narrow)
  } else {
    assert(otherwise != auto, message: "overflow: " + what)
    otherwise
  }
}

// The first that is no wider than the room, or else the last.
#let widest-of(room, ..choices) = context {
  let choices = choices.pos()
  let chosen = choices.slice(0, -1).find(choice => measure(choice).width <= room)
  if chosen == none { choices.last() } else { chosen }
}

// An image of the publisher's, from images.py.
#let own-image(picture) = image(bytes(picture.svg), format: "svg", width: picture.width * 1pt, height: picture.height * 1pt)

#let has(stock) = stock not in book.omit

// One square for each level, filled up to this one.
#let meter(level, side, on: black, off: luma(205)) = box(stack(
  dir: ltr, spacing: side * 0.3,
  ..range(book.words.levels.len()).map(each => square(size: side, fill: if each <= level { on } else { off })),
))

// A text from the wording, with its stress and with its slots filled.
#let said(words, ..slots) = words.matches(regex("\\{(\\w+)\\}|<(em|strong)>(.*?)</\\w+>|[^{<]+|.")).map(piece => {
  let (slot, tag, stressed) = piece.captures
  if slot != none { slots.at(slot, default: piece.text) } else if tag == "em" { emph(stressed) } else if tag == "strong" { strong(stressed) } else { piece.text }
}).join()

// A picture from pictures.py, which has half a cell of margin.
#let ruled(svg, size, cell) = place(
  top + left, dx: -cell / 2, dy: -cell / 2,
  box(width: (size + 1) * cell, height: (size + 1) * cell, image(bytes(svg), format: "svg", width: 100%)),
)

// Digits are type, in reading order. Typst sets each different one once.
#let digit-cell(symbol, cell, size, weight, ink) = box(width: cell, height: cell, baseline: bottom, if symbol != "." {
  // A picture has no bold, so an answer's own are grey.
  let style = if symbol.contains(shapes.covers) {
    (size: calc.max(size, 1.02 * cell), fill: if weight == 400 { luma(140) } else { ink }, top-edge: "bounds", bottom-edge: "bounds")
  } else {
    (size: size, weight: weight, fill: ink, top-edge: 0.64em)
  }
  align(center + horizon, text(font: sans, ..style, symbol))
})

// The `margin`, in cells, is for clues outside the grid, and counts in its `side`.
#let board(svg, size, side, digit, givens, solution: none, ink: black, margin: 0) = block(width: side, height: side, inset: margin * side / (size + 2 * margin), {
  let cell = side / (size + 2 * margin)
  let cells = givens.zip(if solution == none { givens } else { solution })
  let heavy = if solution == none { 600 } else { 700 }
  ruled(svg, size, cell)
  set par(leading: 0pt, justify: false)
  set text(top-edge: 0pt)
  place(top + left, block(width: side + 1pt, cells.chunks(size).map(row => row.map(((given, symbol)) => {
    digit-cell(symbol, cell, digit, if given == "." { 400 } else { heavy }, ink)
  }).join()).join(linebreak())))
})
