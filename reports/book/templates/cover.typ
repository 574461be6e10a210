// The wrap-around cover: back, spine and front on one sheet. A design gives `paint`, `backdrop` and `front`.
#import "covers/parts.typ": *
#import "covers/" + book.design + ".typ": paint, backdrop, front

// The publisher's picture fills the front and its bleed. Words stand on plain panels, so any picture will do.
#let pictured(picture) = {
  place(top + left, dy: -bleed, own-image(picture))
  if has("front-text") {
    let (room, rim) = (width - 24 * unit, 4 * unit)
    let panel(content) = block(width: room + 2 * rim, fill: paint.panel, inset: rim, align(center, content))
    let on-panel = paint + (ink: paint.panel-ink, accent: paint.panel-accent)
    set text(fill: on-panel.ink)
    place(top + center, dy: 9 * unit, panel(titles(on-panel, room, 14 * unit, 0.2 * height)))
    place(bottom + center, dy: -9 * unit, panel(byline(on-panel, room, counted: true)))
  }
}

// The panel drops its lists, and then shrinks its type, until it clears the barcode.
#let back-panel = context {
  let (room, tall) = (width - 20 * unit, height - (book.barcode.last() * 1pt - bleed) - 15 * unit)
  let panel(size, lists) = block(width: room, fill: paint.panel, radius: paint.radius, inset: 6 * unit, {
    set text(size: size, fill: paint.panel-ink)
    set block(spacing: 1.5em)
    set par(leading: spaced(0.62em), spacing: 1.1em)
    text(size: 1.75 * size, weight: 900, fill: paint.panel-accent, words.headline)
    parbreak()
    if book.blurb != "" { paragraphs(book.blurb) } else { words.blurb }
    let faint = color.mix((paint.panel, 78%), (paint.panel-ink, 22%), space: rgb)
    if lists > 1 {
      table(
        columns: (1fr, auto, auto), inset: (x: 0pt, y: 0.62em), align: (left, right, right).map(side => side + horizon),
        stroke: (_, _) => (y: thin + faint),
        ..for chapter in book.chapters {
          (
            typed(chapter.title, weight: 700),
            pad(x: 1em, str(chapter.count)),
            meter(chapter.span.last(), 0.6 * size, on: paint.panel-accent, off: faint),
          )
        },
      )
    }
    if lists > 0 {
      let marker = box(square(size: 0.5em, fill: paint.panel-accent), inset: (top: 0.08em))
      list(marker: marker, tight: false, body-indent: 0.7em, spacing: 0.8em, ..words.features)
    }
  })
  let sizes = (3.1, 2.8, 2.5).map(size => sized(size * unit))
  let choices = for lists in (2, 1, 0) { sizes.map(size => panel(size, lists)) } + (panel(least, 0),)
  let chosen = choices.find(choice => measure(choice).height <= tall)
  assert(chosen != none, message: "overflow: blurb")
  place(top + left, dx: 10 * unit, dy: 10 * unit, block(height: tall, align(horizon, chosen)))
}

// The logo and the publisher's name, beside the barcode.
#let imprint = {
  let room = book.barcode.first() * 1pt - bleed - 14 * unit
  let name(width) = fitted("publisher", book.publisher, 3 * unit, width, band - 34pt, otherwise: none, weight: 600)
  place(bottom + left, dx: 10 * unit, dy: -paint.foot, block(height: band - 26pt, align(horizon, if book.logo == none { name(room) } else {
    let plate = box(fill: white, inset: 3pt, radius: 2pt, own-image(book.logo))
    grid(columns: 2, column-gutter: 8pt, align: horizon, plate, name(calc.max(1pt, room - book.logo.width * 1pt - 14pt)))
  })))
}

// It reads downwards. Where all won't fit, the author gives way, and then the rest.
#let spine-text = if book.spine_text != none and has("spine-text") {
  context {
    let (left, _, right, _) = book.spine_text
    let (thick, length) = ((right - left) * 1pt - 1pt, height - band - 16 * unit)
    let lettering(size, signed) = text(size: size, top-edge: "bounds", bottom-edge: "bounds", {
      typed(book.title.replace("\n", " "), weight: 900, ..paint.face)
      if book.volume != "" { h(0.8em) + typed(book.volume, weight: 900, fill: paint.accent, ..paint.face) }
      if signed { h(2em) + typed(book.author.replace("\n", " "), weight: 600, fill: paint.accent, ..paint.face) }
    })
    let sizes = range(22, int(book.least) - 1, step: -1).map(size => size * 1pt)
    let choices = for signed in (book.author != "", false) { sizes.map(size => lettering(size, signed)) }
    let chosen = choices.find(choice => measure(choice).height <= thick and measure(choice).width <= length)
    place(center + horizon, rotate(90deg, reflow: true, box(width: length, align(center, chosen))))
  }
}

#show: plain-text
#set page(width: sheet-width, height: sheet-height, margin: 0pt, fill: paint.ground)
#set text(fill: paint.ink, size: least)
#set block(spacing: 0pt)
#set par(spacing: 0pt)

#backdrop
#place(dx: bleed, dy: bleed, block(width: width, height: height, if has("back-text") { back-panel } + imprint))
#place(dx: bleed + width, dy: bleed, block(width: spine, height: height - band, spine-text))
#place(dx: bleed + width + spine, dy: bleed, block(width: width, height: height, {
  if book.cover-image != none { pictured(book.cover-image) } else if has("front-text") { front }
}))
