// A poster: a bright flat ground, a heavy title at the left, and the count beside the puzzle.
#import "parts.typ": *

#let ink = dark.darken(25%)
#let paint = usual-paint + (ground: bright, ink: ink, accent: ink, panel: ink, panel-ink: white, panel-accent: bright)
#let backdrop = none

#let front = {
  let (edge, low) = (8 * unit, 0.5 * height)
  let (room, side) = (width - 2 * edge, calc.min(0.56 * width, low - 0.2 * height))
  let on-dark = paint + (ink: white, accent: bright)
  let beside = room - side - 8 * unit
  let label(size) = eyebrow(words.under-the-count, size * unit, fill: bright, weight: 700)
  place(top + left, dx: edge, dy: edge, block(width: room, height: height - low - 1.6 * edge, align(bottom, {
    titles(paint, room, 26 * unit, 0.3 * height)
  })))
  place(bottom + left, dy: bleed, rect(width: width + bleed, height: low + bleed, fill: ink))
  set text(fill: white)
  place(top + left, dx: edge, dy: height - low + 0.8 * edge, block(width: room, {
    grid(
      columns: (1fr, auto), align: horizon,
      stack(
        spacing: 2.2 * unit,
        fitted("count", str(book.count), 22 * unit, beside, 22 * unit, weight: 900, fill: bright),
        widest-of(beside, label(4), label(3), none),
      ),
      puzzle-plate(_ => bright.lighten(30%), side: side, rim: 1.4 * unit),
    )
  }))
  place(bottom + left, dx: edge, dy: -calc.max(edge, paint.foot), block(width: room, byline(on-dark, room)))
}
