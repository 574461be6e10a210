# A lesson and puzzles for each technique: sudokit book examples/books/teaching.yaml -o teaching
title: Beyond the Basics
subtitle: Six techniques that open hard Sudoku
volume: 1
author: The Sudokit Project
trim: 170x240mm
cover: bold
colour: teal
seed: 1

front-pages:
  - text: For everyone who has stared at a grid and found nothing.
back-pages:
  - title: What next?
    text: Try the puzzles again without the hints, and see how much sooner the patterns show.

techniques: [pointing, claiming, naked-pair, hidden-pair, x-wing, xy-wing]
