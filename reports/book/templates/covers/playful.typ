// Confetti, a colour for each symbol, and a hill at the foot.
#import "parts.typ": *

#let sweets = ("#ff7a6b", "#ffd23f", "#5fd0a0", "#6cc3ff", "#c79bff", "#ffa94d", "#ff9ecb", "#b5e061", "#7fe0e0").map(rgb)
#let paint = usual-paint + (
  ground: rgb("#fffaf0"), ink: dark, accent: dark, panel: dark, panel-ink: white, panel-accent: bright, radius: 4 * unit,
)

// Along the top and the outer edges, clear of the words. Squares of the index scatter it the same way each time.
#let confetti(index, x, y) = {
  let (size, fill) = ((3 + calc.rem(index * index, 3)) * unit, sweets.at(calc.rem(index * 4, sweets.len())))
  let shape = if calc.rem(index, 3) == 0 { circle(radius: size / 2, fill: fill) } else { square(size: size, radius: size / 5, fill: fill) }
  let stray = (calc.rem(index * index, 7) - 3) * 0.5 * unit
  place(dx: x - size / 2 + stray, dy: y - size / 2 - stray, rotate(index * 37deg, shape))
}

#let backdrop = {
  let step = 9 * unit
  for index in range(int(sheet-width / step) + 1) { confetti(index, index * step, bleed + 3 * unit) }
  for index in range(1, int((height - band) / step)) {
    confetti(index + 2, bleed + 2 * unit, bleed + 3 * unit + index * step)
    confetti(index + 7, sheet-width - bleed - 2 * unit, bleed + 3 * unit + index * step)
  }
  let hill = bright.lighten(15%)
  place(bottom, rect(width: 100%, height: band + bleed - 2 * unit, fill: hill))
  for index in range(int(sheet-width / step) + 2) {
    place(bottom, dx: (index - 0.5) * step, dy: -band - bleed + 7 * unit, circle(radius: 0.62 * step, fill: hill))
  }
}

#let symbols = book.grid.givens.filter(given => given != ".").dedup().sorted()
#let sweet-of(given) = sweets.at(symbols.position(each => each == given)).lighten(20%)

#let front = centred-front(paint, room: width - 20 * unit, box({
  rotate(3deg, puzzle-plate(sweet-of, side: 0.94 * book.grid.side * 1pt, rim: 3 * unit, radius: paint.radius, stroke: 1.4 * unit + dark))
  badge(rgb("#e8483a"), white, paint.ground)
}))
