"""The smallest help: a player's mistake if there is one, or else the way to the next digit."""

from dataclasses import replace

from sudokit.checker import checked
from sudokit.core.errors import PuzzleError, StuckError, SudokitError
from sudokit.core.geometry import Cell
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.model.results import Hint
from sudokit.grader.help.diagnosis import require_unique
from sudokit.grader.help.mistakes import as_played, read
from sudokit.grader.help.route import route_to_digit
from sudokit.grader.rating.human import rate_up_to
from sudokit.grader.rules import Rules
from sudokit.grader.solving.pool import solver_for
from sudokit.messages import hints


def hint(puzzle: Puzzle, rules: Rules) -> Hint:
    """A `step` hint ends by placing a digit in `cells`. Raises PuzzleError if the clues are at fault."""
    played = as_played(puzzle)
    solution = require_unique(played)
    reading = read(played, solution)
    if reading.mistakes:
        complaint = hints.mistake(reading.complaint).with_symbols(puzzle.symbols)
        return Hint(puzzle, "mistake", reading.mistakes, (), message=complaint)
    position = reading.require_sound()
    if position.solved:
        return Hint(puzzle, "solved", (), (), position=position, message=hints.solved())

    def level() -> str:
        """At most expert: a route takes extreme techniques only where nothing else reaches a digit."""
        rated = rate_up_to(puzzle, solution, rules, "expert")
        return rated.rating.level if rated else "expert"

    route = checked(position.replay(route_to_digit(solver_for(puzzle.geometry, rules), position, level)))
    if not route:
        raise StuckError("the techniques in use find no next digit; allow more, or `search`", "unique")
    order = [entry.id for entry in rules.techniques]
    obstacle = max(range(len(route)), key=lambda index: order.index(route[index].technique))
    cells = tuple(placed.cell for placed in route[-1].placements)
    return Hint(puzzle, "step", cells, route, position=position, obstacle=obstacle)


def check_cell(puzzle: Puzzle, cell: Cell) -> Hint:
    """`solved` if the cell's digit or marks are right, else `mistake`. It tells nothing of other cells."""
    cell, shape = Cell(*cell), puzzle.geometry
    if cell not in shape.peers:
        raise SudokitError(f"a {shape.side}x{shape.side} grid has no cell {cell}")
    played, index = as_played(puzzle), shape.index(cell)
    solution, digit = require_unique(played), puzzle.digits[index]
    if digit:
        right = digit == solution[index]
        verdict = hints.digit_checked(cell, digit, right).with_symbols(puzzle.symbols)
    elif puzzle.marks and puzzle.marks[index]:
        # Wrong entries elsewhere are left out, so that they can't change the answer.
        entries = bytes(entry * (entry == true) for entry, true in zip(puzzle.digits, solution, strict=True))
        right = cell not in read(replace(played, entries=entries), solution).mistakes
        verdict = hints.marks_checked(cell, right)
    else:
        raise PuzzleError(hints.nothing_to_check(cell), "unique")
    return Hint(puzzle, "solved" if right else "mistake", (cell,), (), message=verdict)
