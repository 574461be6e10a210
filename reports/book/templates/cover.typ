// The wrap-around cover: back, spine and front on one sheet.
#import "common.typ": *

#let words = book.cover-words
#let (width, height) = (book.trim.width * 1pt, book.trim.height * 1pt)
#let (bleed, spine) = (book.bleed * 1pt, book.spine * 1pt)
#let unit = calc.min(width, height / 1.42) / 100
#let ground = rgb(book.ground)
#let is-pale = oklab(ground).components().first() > 66%
#let ink = if is-pale { rgb("#15181d") } else { white }
#let accent = if is-pale { ground.darken(62%) } else { rgb(book.accent) }
#let deep = if is-pale { ground.lighten(55%) } else { ground.darken(32%) }
#let band = calc.max(0.13 * height, 4.3 * least)

// Large tiles across the whole sheet, in the pattern of the clues on the front.
#let tiles = {
  let (side, givens) = (width / 7, book.grid.givens)
  let (across, down) = (calc.ceil(book.width * 1pt / side), calc.ceil(book.height * 1pt / side))
  for row in range(down) {
    for column in range(across) {
      let given = givens.at(calc.rem(row * (across + 2) + column, givens.len())) != "."
      let tile = square(size: side * 0.93, radius: side * 0.07, fill: if given { ground.lighten(5%) } else { ground })
      place(dx: column * side, dy: row * side, tile)
    }
  }
}

#let card = {
  let (size, side, givens) = (book.grid.size, book.grid.side * 1pt, book.grid.givens)
  let (cell, rim) = (side / size, 2.4 * unit)
  let plate(fill, ..content) = block(width: side + 2 * rim, height: side + 2 * rim, radius: rim, inset: rim, fill: fill, ..content)
  let wash = rgb(book.accent).lighten(35%)
  box({
    place(rotate(4deg, plate(accent)))
    rotate(-4deg, plate(white, {
      for (index, given) in givens.enumerate().filter(((_, given)) => given != ".") {
        place(top + left, dx: calc.rem(index, size) * cell, dy: calc.quo(index, size) * cell, square(size: cell, fill: wash))
      }
      board(book.grid.ruling, size, side, sized(cell * 0.66), givens, ink: rgb("#15181d"))
    }))
    let radius = calc.max(11.5 * unit, 2.5 * least)
    place(top + right, dx: 0.72 * radius, dy: -0.5 * radius, rotate(8deg, circle(
      radius: radius, fill: accent, stroke: 0.9 * unit + deep, inset: 0pt,
      place(center + horizon, stack(
        spacing: 0.14 * radius,
        align(center, text(size: (if book.count < 1000 { 0.8 } else { 0.62 }) * radius, weight: 900, fill: deep, str(book.count))),
        align(center, eyebrow(words.under-the-count, 0.24 * radius, fill: deep, weight: 700)),
      )),
    )))
  })
}

#let front = {
  let room = width - 16 * unit
  let flags = (if book.large { words.large-print }, book.words.level-range).filter(flag => flag != none)
  set align(center)
  block(width: room, height: height - band, {
    v(0.06 * height)
    v(1fr)
    fitted("title", book.title, 19 * unit, room, (if book.subtitle == "" { 0.27 } else { 0.2 }) * height, leading: 0.28em, weight: 900)
    if book.subtitle != "" {
      v(4.2 * unit)
      fitted("subtitle", book.subtitle, 5 * unit, room, 0.085 * height, leading: 0.5em, weight: 600, fill: accent)
    }
    v(1fr)
    v(7 * unit)
    card
    v(7 * unit)
    v(0.5fr)
  })
  block(width: room, height: band - 20pt, inset: (top: 9pt), align(horizon, {
    let signed = book.author != ""
    if signed {
      fitted("author", book.author, 5 * unit, room, 0.36 * band, weight: 700)
      v(2.1 * unit)
    }
    eyebrow(flags.join("  ·  "), (if signed { 2.6 } else { 3.8 }) * unit, fill: accent, weight: 700)
  }))
}

// The panel drops its lists, and then shrinks its type, until it clears the barcode.
#let back = context {
  let (room, tall) = (width - 20 * unit, height - (book.barcode.last() * 1pt - bleed) - 15 * unit)
  let panel(size, lists) = block(width: room, fill: deep, radius: 2.4 * unit, inset: 6 * unit, {
    set text(size: size)
    set block(spacing: 1.5em)
    set par(leading: 0.62em, spacing: 1.1em)
    text(size: 1.75 * size, weight: 900, fill: accent, words.headline)
    parbreak()
    if book.blurb != "" { paragraphs(book.blurb) } else { words.blurb }
    if lists > 1 {
      table(
        columns: (1fr, auto, auto), inset: (x: 0pt, y: 0.62em), align: (left, right, right).map(side => side + horizon),
        stroke: (_, _) => (y: thin + ground.lighten(12%)),
        ..for chapter in book.chapters {
          (
            typed(chapter.title, weight: 700),
            pad(x: 1em, str(chapter.last - chapter.first + 1)),
            meter(chapter.span.last(), 0.6 * size, on: accent, off: ground.lighten(15%)),
          )
        },
      )
    }
    if lists > 0 {
      let marker = box(square(size: 0.5em, fill: accent), inset: (top: 0.08em))
      list(marker: marker, tight: false, body-indent: 0.7em, spacing: 0.8em, ..words.features)
    }
  })
  let sizes = (3.1, 2.8, 2.5).map(size => sized(size * unit))
  let choices = for lists in (2, 1, 0) { sizes.map(size => panel(size, lists)) } + (panel(least, 0),)
  let chosen = choices.find(choice => measure(choice).height <= tall)
  assert(chosen != none, message: "overflow: blurb")
  place(top + left, dx: 10 * unit, dy: 10 * unit, block(height: tall, align(horizon, chosen)))
  let beside-barcode = book.barcode.first() * 1pt - bleed - 14 * unit
  place(top + left, dx: 10 * unit, dy: height - band, block(height: band - 20pt, align(horizon, {
    fitted("publisher", book.publisher, 3 * unit, beside-barcode, band - 28pt, otherwise: none, weight: 600)
  })))
}

// It reads downwards. Where the title and author won't fit it has the title alone, or nothing.
#let spine-text = if book.spine_text != none {
  context {
    let (left, _, right, _) = book.spine_text
    let (thick, length) = ((right - left) * 1pt - 1pt, height - band - 16 * unit)
    let lettering(size, signed) = text(size: size, top-edge: "bounds", bottom-edge: "bounds", {
      typed(book.title.replace("\n", " "), weight: 900)
      if signed { h(2em) + typed(book.author.replace("\n", " "), weight: 600, fill: accent) }
    })
    let sizes = range(22, int(book.least) - 1, step: -1).map(size => size * 1pt)
    let choices = for signed in (book.author != "", false) { sizes.map(size => lettering(size, signed)) }
    let chosen = choices.find(choice => measure(choice).height <= thick and measure(choice).width <= length)
    place(center + horizon, rotate(90deg, reflow: true, box(width: length, align(center, chosen))))
  }
}

#show: plain-text
#set page(width: book.width * 1pt, height: book.height * 1pt, margin: 0pt, fill: ground.darken(7%))
#set text(fill: ink, size: least)
#set block(spacing: 0pt)
#set par(spacing: 0pt)

#tiles
#place(bottom, rect(width: 100%, height: band + bleed, fill: deep))
#place(bottom, dy: -band - bleed, rect(width: 100%, height: 0.7 * unit, fill: accent))
#place(dx: bleed, dy: bleed, block(width: width, height: height, back))
#place(dx: bleed + width, dy: bleed, block(width: spine, height: height - band, spine-text))
#place(dx: bleed + width + spine, dy: bleed, block(width: width, height: height, front))
