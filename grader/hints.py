"""The smallest help: a player's mistake if there is one, or else the way to the next digit."""

from sudokit.grader.mistakes import read_unique
from sudokit.grader.pool import solver_for
from sudokit.grader.route import route_to_digit
from sudokit.grader.rules import Rules

from sudokit.core.errors import PuzzleError, RulesError, SudokitError
from sudokit.core.geometry import SYMBOLS, Cell
from sudokit.core.puzzle import Puzzle
from sudokit.core.results import Hint


def hint(puzzle: Puzzle, rules: Rules) -> Hint:
    """A `step` hint ends by placing a digit in `cells`. Raises PuzzleError if the clues are at fault."""
    reading = read_unique(puzzle)
    if reading.mistakes:
        return Hint(puzzle, "mistake", reading.mistakes, (), f"There is a mistake: {reading.complaint}.")
    position = reading.require_sound()
    if position.solved:
        return Hint(puzzle, "solved", (), (), "The puzzle is solved.", position)
    route = route_to_digit(solver_for(puzzle.geometry, rules), position)
    if not route:
        raise RulesError("the techniques that the rules allow find no next digit; enable `search`")
    return Hint(puzzle, "step", tuple(placed.cell for placed in route[-1].placements), route, "", position)


def check_cell(puzzle: Puzzle, cell: Cell) -> Hint:
    """`solved` if the cell's digit or marks are right, else `mistake`. It tells nothing of other cells."""
    cell, shape = Cell(*cell), puzzle.geometry
    if cell not in shape.peers:
        raise SudokitError(f"a {shape.size}x{shape.size} grid has no cell {cell}")
    index = shape.index(cell)
    digit = puzzle.digits[index]
    # The other entries are left out, so that a wrong one can't change the answer.
    entries = bytes(index) + bytes([digit]) + bytes(len(shape.cells) - index - 1)
    reading = read_unique(Puzzle(shape, puzzle.givens, entries, puzzle.marks, puzzle.marks_are_clues))
    if digit:
        wrong = bool(reading.wrong_entries)
        text = (
            f"No, {cell} is not {SYMBOLS[digit - 1]}." if wrong else f"Yes, {cell} is {SYMBOLS[digit - 1]}."
        )
    elif puzzle.marks and puzzle.marks[index]:
        played = read_unique(puzzle)
        wrong = cell in (reading if played.wrong_entries else played).mistakes
        text = f"No, the marks in {cell} lack its digit." if wrong else f"Yes, the marks in {cell} are sound."
    else:
        raise PuzzleError(f"{cell} is empty, so there is nothing to check", "unique")
    return Hint(puzzle, "mistake" if wrong else "solved", (cell,), (), text)
