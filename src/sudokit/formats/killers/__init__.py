"""The text forms of killer Sudoku. They are loaded only when an input shows a sign of one."""
