// A page for each picture or, with `across`, one page for all. The data is from render.py.
#let (pictures, across, gap) = json(bytes(sys.inputs.book))
#set document(date: none)
#set page(width: auto, height: auto, margin: 0pt, fill: white)

#let drawn = pictures.map(each => image(bytes(each.svg), format: "svg", width: each.side * 1pt, height: each.side * 1pt))
#if across == none { drawn.join(pagebreak()) } else { grid(columns: across, gutter: gap * 1pt, ..drawn) }
