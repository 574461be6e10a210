// Serif type in a ruled frame on cream, as on a literary paperback.
#import "parts.typ": *

#let cream = rgb("#f7f1e1")
#let paint = usual-paint + (
  ground: cream, ink: dark, accent: dark.lighten(12%), panel: cream, panel-ink: near-black, panel-accent: dark,
  face: if book.large or book.chosen-font { (:) } else { (font: serif) }, foot: 9 * unit,
)

#let ruled-frame(x, tall) = for (inset, weight) in ((5 * unit, 0.6 * unit), (6.4 * unit, thin)) {
  place(dx: x + inset, dy: bleed + inset, rect(width: width - 2 * inset, height: tall - 2 * inset, stroke: weight + dark))
}

// On the back, the frame stops short of the barcode.
#let backdrop = {
  ruled-frame(bleed, height - (book.barcode.last() * 1pt - bleed) + 3 * unit)
  ruled-frame(bleed + width + spine, height)
}

#let front = centred-front(paint, room: width - 22 * unit, size: 16 * unit, counted: true, {
  puzzle-plate(_ => dark.lighten(86%), side: 0.86 * book.grid.side * 1pt, rim: 1.6 * unit, stroke: thin + dark)
})
