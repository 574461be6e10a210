"""How hard a puzzle is: for people, and on the Sudoku Explainer scale."""
