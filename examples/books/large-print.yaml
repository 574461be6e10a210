# Large print, one puzzle a page: sudokit book examples/books/large-print.yaml -o large-print
title: Armchair Sudoku
subtitle: Big, clear grids with room to think
author: The Sudokit Project
blurb: One puzzle on every page, in bold type, with wide cells for your pencil marks. No squinting required.
trim: 8.5x11
paper: cream
large-print: true
per-page: 1
cover: classic
colour: forest
seed: 1

chapters:
  - {title: Warming Up, level: beginner, count: 20}
  - {title: Settling In, level: easy, count: 30}
  - {title: A Second Cup, level: medium, count: 30}
