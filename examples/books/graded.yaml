# A graded paperback: sudokit book examples/books/graded.yaml -o graded
title: The Sudoku Ladder
subtitle: Climb from easy to expert, one puzzle at a time
author: The Sudokit Project
trim: 6x9
colour: navy
seed: 1

count: 200
levels: [easy, medium, hard, expert]
