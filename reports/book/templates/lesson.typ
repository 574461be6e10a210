// A worked example: the diagram with its key, and the reasoning.
#import "page.typ": *

#let diagram(example, picture) = block(breakable: false, width: 100%, above: 1.3 * body, below: 1.3 * body, {
  let (size, cell, edge) = (example.size, example.cell * 1pt, 1.7 * small)
  let name(words, width, height) = box(width: width, height: height, align(center + horizon, words))
  set text(font: sans, size: small, fill: soft, hyphenate: false)
  set par(justify: false)
  align(center, block(width: size * cell + edge, height: size * cell + edge, inset: (left: edge, top: edge), {
    ruled(picture.svg, size, cell)
    for index in range(size) {
      place(top + left, dx: index * cell, dy: -edge, name("c" + str(index + 1), cell, edge))
      place(top + left, dx: -edge, dy: index * cell, name("r" + str(index + 1), edge * 0.85, cell))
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

#let worked(example) = prose({
  let (words, branches) = (example.words, example.pictures.slice(1))
  set text(hyphenate: false)
  diagram(example, example.pictures.first())
  par(curled(words.pattern))
  for (index, each) in words.passages.enumerate() {
    if index < branches.len() { diagram(example, branches.at(index)) }
    passage(each)
  }
  par(curled(words.reason) + " " + strong(words.result))
})
