// What the designs of covers are built from.
#import "../common.typ": *

#let words = book.cover-words
#let (width, height) = (book.trim.width * 1pt, book.trim.height * 1pt)
#let (sheet-width, sheet-height) = (book.width * 1pt, book.height * 1pt)
#let (bleed, spine) = (book.bleed * 1pt, book.spine * 1pt)
#let unit = calc.min(width, height / 1.42) / 100
#let band = calc.max(0.13 * height, 4.3 * least, 72pt)
#let near-black = rgb("#15181d")

// The publisher's colour, a dark shade of it that shows on paper, and a bright one to go with that.
#let colour = rgb(book.ground)
#let is-pale = oklab(colour).components().first() > 66%
#let dark = if is-pale { colour.darken(62%) } else { colour }
#let bright = if is-pale { colour } else { rgb(book.accent) }

// `ink` and `accent` go on the ground, and the panel has its own. `face` styles the title; `foot` is under the imprint.
#let usual-paint = (radius: 0pt, face: (:), foot: 22pt)

// The title, with the subtitle and the volume under it, within `tall` or little more.
#let titles(paint, room, size, tall, ..style) = {
  let others = int(book.subtitle != "") * 0.33 + int(book.volume != "") * 0.2
  fitted("title", book.title, size, room, (1 - others) * tall, leading: 0.28em, weight: 900, ..paint.face, ..style)
  if book.subtitle != "" {
    v(5 * unit)
    fitted("subtitle", book.subtitle, 5 * unit, room, 0.07 * height, leading: 0.5em, weight: 600, fill: paint.accent, ..paint.face)
  }
  if book.volume != "" {
    v(3.6 * unit)
    let name = eyebrow(said(book.words.volume, number: typed(book.volume)), 3.6 * unit, weight: 700)
    block(stroke: calc.max(thin, 0.3 * unit) + paint.accent, radius: paint.radius, inset: (x: 2.4 * unit, y: 1.5 * unit), name)
  }
}

// The author, over a line on what the book holds.
#let byline(paint, room, counted: false) = {
  let signed = book.author != ""
  let flags = (if counted { book.words.count }, if book.large { words.large-print }, book.words.level-range)
  if signed {
    fitted("author", book.author, 5 * unit, room, 0.36 * band, weight: 700, ..paint.face)
    v(2.1 * unit)
  }
  let line(size, flags) = eyebrow(flags.filter(flag => flag != none).join("  ·  "), size * unit, fill: paint.accent, weight: 700)
  let sizes = if signed { (2.6,) } else { (3.8, 3.1, 2.6) }
  widest-of(room, ..sizes.map(size => line(size, flags)), line(2.1, flags), line(2.6, flags.slice(0, 2)))
}

// The puzzle on a plate, with `wash` giving the colour behind each clue.
#let puzzle-plate(wash, side: book.grid.side * 1pt, rim: 2.4 * unit, ..style) = {
  let (size, givens, margin) = (book.grid.size, book.grid.givens, book.grid.margin)
  let cell = side / (size + 2 * margin)
  block(width: side + 2 * rim, height: side + 2 * rim, inset: rim, fill: white, ..style, {
    for (index, given) in givens.enumerate().filter(((_, given)) => given != ".") {
      place(top + left, dx: (calc.rem(index, size) + margin) * cell, dy: (calc.quo(index, size) + margin) * cell, square(size: cell, fill: wash(given)))
    }
    align(left, board(book.grid.ruling, size, side, sized(cell * 0.66), givens, ink: near-black, margin: margin))
  })
}

// A disc with the number of puzzles, over the top right corner of what it is placed in.
#let badge(fill, ink, edge) = {
  let radius = calc.max(11.5 * unit, 2.5 * least)
  let label(size) = eyebrow(words.under-the-count, size * radius, fill: ink, weight: 700)
  place(top + right, dx: 0.72 * radius, dy: -0.5 * radius, rotate(8deg, circle(
    radius: radius, fill: fill, stroke: 0.9 * unit + edge, inset: 0pt,
    place(center + horizon, stack(
      spacing: 0.14 * radius,
      align(center, text(size: (if book.count < 1000 { 0.8 } else { 0.62 }) * radius, weight: 900, fill: ink, str(book.count))),
      align(center, widest-of(1.5 * radius, label(0.24), label(0.17), none)),
    )),
  )))
}

// Titles at the top, the artwork in the middle, and the byline in the band at the foot.
#let centred-front(paint, artwork, room: width - 16 * unit, size: 19 * unit, counted: false) = {
  set align(center)
  block(width: room, height: height - band, {
    v(0.06 * height)
    v(1fr)
    titles(paint, room, size, 0.26 * height)
    v(1fr)
    v(6 * unit)
    artwork
    v(5 * unit)
    v(0.5fr)
  })
  block(width: room, height: band - paint.foot, inset: (top: 9pt), align(horizon, byline(paint, room, counted: counted)))
}
