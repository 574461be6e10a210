// A tilted puzzle on a dark ground of large tiles.
#import "parts.typ": *

#let accent = if is-pale { dark } else { bright }
#let ink = if is-pale { near-black } else { white }
#let deep = if is-pale { colour.lighten(55%) } else { colour.darken(32%) }
#let paint = usual-paint + (
  ground: colour.darken(7%), ink: ink, accent: accent, panel: deep, panel-ink: ink, panel-accent: accent, radius: 2.4 * unit,
)

// The tiles follow the pattern of the clues on the front.
#let backdrop = {
  let (side, givens) = (width / 7, book.grid.givens)
  let (across, down) = (calc.ceil(sheet-width / side), calc.ceil(sheet-height / side))
  for row in range(down) {
    for column in range(across) {
      let given = givens.at(calc.rem(row * (across + 2) + column, givens.len())) != "."
      let tile = square(size: side * 0.93, radius: side * 0.07, fill: if given { colour.lighten(5%) } else { colour })
      place(dx: column * side, dy: row * side, tile)
    }
  }
  place(bottom, rect(width: 100%, height: band + bleed, fill: deep))
  place(bottom, dy: -band - bleed, rect(width: 100%, height: 0.7 * unit, fill: accent))
}

#let front = centred-front(paint, box({
  place(rotate(4deg, square(size: book.grid.side * 1pt + 4.8 * unit, radius: paint.radius, fill: accent)))
  rotate(-4deg, puzzle-plate(_ => rgb(book.accent).lighten(35%), radius: paint.radius))
  badge(accent, deep, deep)
}))
