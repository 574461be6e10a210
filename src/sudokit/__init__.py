"""A Sudoku solver that reasons as a person does."""
