# Small grids for children: sudokit book examples/books/children.yaml -o children
title: My First Sudoku
subtitle: 4×4 and 6×6 puzzles for young thinkers
blurb: Start with four little pictures and work up to six numbers. All you need is a pencil, an eraser and a bit of thinking.
introduction: |
  Sudoku is a game of hide and seek. Some pictures or numbers are already in the grid, and your job is to find where the rest are hiding.
trim: 8.5x8.5
audience: children
colour: sky
hints: false
seed: 1

chapters:
  - title: First Steps
    text: These little grids use only four pictures. Look for a row that is nearly full. What is missing?
    symbols: pictures
    size: 4
    level: beginner
    clues: 8-10
    count: 16
    per-page: 4
  - title: Fewer Clues
    text: The same small grids, now with 1, 2, 3 and 4, and more for you to fill in.
    size: 4
    level: easy
    clues: 5-7
    count: 16
    per-page: 4
  - title: Up to Six
    text: Now the numbers go up to 6, and each box is three cells wide and two cells high.
    size: 6
    level: beginner
    count: 20
    per-page: 4
  - title: Puzzle Champion
    text: The trickiest in the book. Finish these and you are ready for a full-size grid!
    size: 6
    level: easy
    count: 12
    per-page: 1
