// Some consecutive pages of puzzles, answers, spare grids or notes, from grid_pages.py.
#import "page.typ": *

#let sheet = book.sheet
#let (side, caption, note) = (sheet.side * 1pt, sheet.caption * 1pt, sheet.note * 1pt)
#let level-name(slot) = book.words.levels.at(slot.level)
#let grid-of(slot, ..solution) = board(
  book.pictures.at(slot.ruling), slot.size, side, sheet.digit * 1pt, slot.givens, margin: slot.margin, ..solution,
)
#let code-of(puzzle) = if puzzle.qr != none { image(bytes(puzzle.qr), format: "svg", width: book.qr-side * 1pt) }

#let own-caption(puzzle, width, height) = context {
  let at(size) = block(width: width, par(leading: 0.45em, typed(puzzle.caption, size: size, fill: black)))
  let longest-word(size) = calc.max(..unbreakable(puzzle.caption).map(word => measure(typed(word, size: size)).width))
  let fits(size) = measure(at(size)).height <= height and longest-word(size) <= width
  let size = (note, sized(0.85 * note), least).find(fits)
  assert(size != none, message: "overflow: caption of puzzle " + puzzle.number)
  at(size)
}

#let beside(puzzle) = {
  let (width, code) = (sheet.panel * 1pt - 1.3 * caption, code-of(puzzle))
  let column(spacing, ..items) = block(width: width, stack(spacing: spacing, ..items.pos().filter(item => item != none)))
  set par(leading: 0.4em)
  place(top + left, dy: -0.5pt, column(
    0.75 * caption, rect(width: width, height: 2pt, fill: black),
    text(size: 2.5 * caption, weight: 900, fill: black, puzzle.number),
    if puzzle.caption != "" { own-caption(puzzle, width, 0.2 * side) },
    text(size: caption, weight: 600, fill: black, level-name(puzzle)),
    meter(puzzle.level, 0.5 * caption),
    if book.times { puzzle.time },
  ))
  place(top + right, grid-of(puzzle))
  place(bottom + left, column(
    0.75 * note,
    ..if code != none { (code, v(1.4 * note)) } else if book.times and not book.large {
      (book.own-time, v(2.2 * note), line(length: width, stroke: rule), v(1.3 * note))
    },
    ..puzzle.references,
  ))
}

// Where words are long or the grid is small, the least needed of them give way.
#let above-and-below(puzzle) = {
  let (code, time) = (code-of(puzzle), if book.times and puzzle.time != none { h(0.8em) + h(1fr) + puzzle.time })
  let number = text(size: 1.5 * caption, weight: 900, fill: black, puzzle.number)
  let level = number + h(0.6 * caption) + text(size: caption, weight: 600, fill: black, level-name(puzzle))
  let squares = h(0.55 * caption) + meter(puzzle.level, 0.5 * caption)
  let references = h(1fr) + puzzle.references.join(h(0.9 * note))
  let own-time = if book.times [#book.own-time #box(width: 4.5 * note, line(length: 100%, stroke: rule))#h(1.5em)]
  if puzzle.caption != "" { place(top + left, own-caption(puzzle, side, note)) }
  place(top + left, block(width: side, height: sheet.head * 1pt - 0.62 * caption, align(bottom, {
    widest-of(side, level + squares + time, level + time, level)
  })))
  place(top + left, dy: sheet.head * 1pt, grid-of(puzzle))
  place(bottom + left, block(width: side, if code != none {
    grid(columns: (1fr, auto), stack(spacing: 0.7 * note, ..puzzle.references), code)
  } else {
    widest-of(side, own-time + references, references, h(1fr) + puzzle.references.at(-1, default: none))
  }))
}

#let puzzle-slot(puzzle) = {
  set text(size: note, fill: soft)
  if sheet.panel > 0 { beside(puzzle) } else { above-and-below(puzzle) }
}

#let answer-slot(answer) = {
  let number = text(size: 1.15 * caption, weight: 900, answer.number) + h(0.6em) + answer.page
  place(top + left, block(width: side, height: sheet.head * 1pt - 0.5 * caption, align(bottom, {
    set text(size: caption)
    widest-of(side, number + h(0.6em) + h(1fr) + text(fill: soft, level-name(answer)), number)
  })))
  place(bottom + left, grid-of(answer, solution: answer.solution))
}

#let spare-slot(spare) = place(horizon + center, grid-of(spare + (givens: (".",) * spare.size * spare.size)))

// Slots in rows and columns, spread over the page.
#let spread(slots) = {
  let (wide, tall) = ((sheet.side + sheet.panel) * 1pt, (sheet.head + sheet.side + sheet.foot) * 1pt)
  let offsets(count, length, room, widest-gap) = {
    let gap = if count > 1 { calc.min((room - count * length) / (count - 1), widest-gap) } else { 0pt }
    let spare = room - count * length - (count - 1) * gap
    range(count).map(index => (spare, index * (length + gap)))
  }
  let across = offsets(sheet.columns, wide, frame.width, wide / 4)
  let down = offsets(sheet.rows, tall, frame.height, tall / 5)
  block(width: 100%, height: frame.height, for (index, slot) in slots.enumerate() {
    let (x, y) = (across.at(calc.rem(index, sheet.columns)), down.at(calc.quo(index, sheet.columns)))
    place(top + left, dx: x.first() / 2 + x.last(), dy: y.first() * 0.4 + y.last(), block(width: wide, height: tall, slot))
  })
}

#let note-lines = block(height: frame.height, {
  set block(spacing: 0pt)
  for _ in range(int(frame.height / (2.3 * body))) { v(2.3 * body) + line(length: 100%, stroke: rule) }
})

#show: on-paper

#for (number, kind, heads, slots) in book.pages {
  let (left, right) = if calc.odd(number) { (frame.inside, frame.outside) } else { (frame.outside, frame.inside) }
  if kind == "blank" { page[] } else {
    page(
      margin: (left: left, right: right, top: frame.top, bottom: frame.bottom),
      header: running-head(heads, outer-edge(number)),
      footer: folio-of(number),
      if kind == "notes" { note-lines } else {
        spread(slots.map((puzzles: puzzle-slot, answers: answer-slot, spare: spare-slot).at(kind)))
      },
    )
  }
}
