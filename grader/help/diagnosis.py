"""Says why a puzzle has no single solution, and which clue to look at."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice

from sudokit.core.errors import PuzzleError
from sudokit.core.geometry import SYMBOLS, Candidate, Cell
from sudokit.core.model.position import digits_in
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.search.limits import SearchLimitError
from sudokit.core.search.solutions import Searcher, solutions
from sudokit.core.words import listed

# A diagnosis lists at most so many solutions, tries so many changes and names so many cells.
MOST_SOLUTIONS = 1000
MOST_TRIALS = 400
MOST_NAMED = 12
# Each of its searches may meet so many dead ends in a row, and so many searches may give up.
PATIENCE = 3000
MOST_GIVE_UPS = 10


class FlawedPuzzle(PuzzleError):
    """`cells` are the suspect clues, likeliest first, or the cells in which the solutions differ."""

    def __init__(self, message: str, status: str = "invalid", cells: Iterable[Cell] = ()) -> None:
        super().__init__(message, status)
        self.cells = tuple(cells)


class _Trials:
    """Searches that give up early, and then count as having found nothing."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.searcher = Searcher(puzzle.geometry, PATIENCE)
        self.give_ups = 0

    def solutions(self, puzzle: Puzzle, limit: int) -> list[bytes]:
        if self.give_ups < MOST_GIVE_UPS:
            try:
                return self.searcher.solutions(puzzle.givens, limit, puzzle.clue_marks)
            except SearchLimitError:
                self.give_ups += 1
        return []


def require_unique(puzzle: Puzzle) -> bytes:
    """The one solution of the givens and clue marks. Otherwise PuzzleError, with the cause in words."""
    found = solutions(puzzle, 2)
    if len(found) == 1:
        return found[0]
    puzzle = puzzle.at_start()
    if found:
        raise _ambiguity(puzzle, found)
    if clash := puzzle.clash():
        raise FlawedPuzzle(f"the clues clash: {clash}")
    trials = _Trials(puzzle)
    raise _lost_mark(puzzle, trials) or _typo(puzzle, trials)


def shortlist(things: Sequence[object], last: str = "and") -> str:
    """`a, b and c`, cut short after `MOST_NAMED`."""
    words = [str(thing) for thing in things]
    if len(words) > MOST_NAMED:
        words[MOST_NAMED - 1 :] = [f"{len(words) - MOST_NAMED + 1} more"]
    return listed(words, last)


def digit_in_cell(candidate: Candidate) -> str:
    return f"{SYMBOLS[candidate.digit - 1]} in {candidate.cell}"


def _ambiguity(puzzle: Puzzle, two: list[bytes]) -> FlawedPuzzle:
    trials, cells = _Trials(puzzle), puzzle.geometry.cells
    found = trials.solutions(puzzle, MOST_SOLUTIONS) or two
    joined = b"".join(found)
    taken = {cell: joined[index :: len(cells)] for index, cell in enumerate(cells)}
    differing = [cell for cell, digits in taken.items() if digits.count(digits[0]) < len(found)]
    complete = len(found) < MOST_SOLUTIONS and not trials.give_ups
    message = f"the puzzle has {len(found):,}{'' if complete else ' or more'} solutions, "
    message += "so a clue is probably missing; "
    message += f"{'they' if complete else 'some of them'} differ in {shortlist(differing)}"
    # The lost clue would single one solution out.
    settling = [cell for cell in differing if complete and 1 in map(taken[cell].count, set(taken[cell]))]
    if 0 < len(settling) < len(differing):
        lopsided = _lopsided(puzzle)
        settling.sort(key=lambda cell: cell not in lopsided)
        message += f"; one more clue could settle it in {shortlist(settling, 'or')}"
    return FlawedPuzzle(message, "multiple", differing)


def _lost_mark(puzzle: Puzzle, trials: _Trials) -> FlawedPuzzle | None:
    """If the givens alone can be solved, the marks are at fault."""
    if puzzle.clue_marks is None or not (
        found := trials.solutions(Puzzle(puzzle.geometry, puzzle.givens), 2)
    ):
        return None
    cells, marks = puzzle.geometry.cells, puzzle.clue_marks
    lost: list[Candidate] = []
    if len(found) == 1:
        pairs = zip(cells, found[0], marks, strict=True)
        lost = [
            Candidate(*cell, digit) for cell, digit, mask in pairs if mask and digit not in digits_in(mask)
        ]
    else:
        for index in (index for index, mask in enumerate(marks) if mask and not puzzle.givens[index]):
            freed = replace(puzzle, marks=(*marks[:index], 0, *marks[index + 1 :]))
            lost += [Candidate(*cells[index], solution[index]) for solution in trials.solutions(freed, 1)]
    if not lost:
        return FlawedPuzzle("the candidates leave no solution, and no one cell is to blame", "unsolvable")
    named = [digit_in_cell(candidate) for candidate in lost]
    blame = (
        f"they lack the true {shortlist(named)}"
        if len(found) == 1
        else f"they may lack {shortlist(named, 'or')}"
    )
    return FlawedPuzzle(f"the candidates leave no solution: {blame}", "unsolvable", (c.cell for c in lost))


def _typo(puzzle: Puzzle, trials: _Trials) -> FlawedPuzzle:
    """A clue is suspect if the rest can be solved; more so if a small change leaves exactly one solution."""
    cells = puzzle.geometry.cells
    clues = (index for index, digit in enumerate(puzzle.givens) if digit)
    freedom = {index: len(trials.solutions(_with(puzzle, {index: 0}), 50)) for index in clues}
    suspects = sorted(filter(freedom.__getitem__, freedom), key=freedom.__getitem__)
    if not suspects:
        blame = (
            "a short search found no one clue to blame" if trials.give_ups else "several clues must be wrong"
        )
        return FlawedPuzzle(f"the puzzle has no solution, and {blame}", "unsolvable")
    slips = ((index, change) for index in suspects for change in _slips(puzzle, index))
    mended = {
        index: None
        for index, change in islice(slips, MOST_TRIALS)
        if len(trials.solutions(_with(puzzle, change), 2)) == 1
    }
    lopsided = _lopsided(puzzle)
    likely = sorted((cells[index] for index in mended or suspects), key=lambda cell: cell not in lopsided)
    message = f"the puzzle has no solution; the likely typo is the clue in {shortlist(likely, 'or')}"
    return FlawedPuzzle(message, "unsolvable", likely)


def _slips(puzzle: Puzzle, index: int) -> list[dict[int, int]]:
    """What the copier may have meant: another digit, no clue at all, or the clue in the next cell."""
    shape, digit = puzzle.geometry, puzzle.givens[index]
    row, column = shape.cells[index]
    beside = [Cell(row, column - 1), Cell(row, column + 1), Cell(row - 1, column), Cell(row + 1, column)]
    blanks = [shape.index(cell) for cell in beside if cell in shape.peers]
    moves = [{index: 0, blank: digit} for blank in blanks if not puzzle.givens[blank]]
    return [{index: other} for other in range(shape.size + 1) if other != digit] + moves


def _with(puzzle: Puzzle, changes: dict[int, int]) -> Puzzle:
    givens = bytearray(puzzle.givens)
    for index, digit in changes.items():
        givens[index] = digit
    return replace(puzzle, givens=bytes(givens))


def _lopsided(puzzle: Puzzle) -> set[Cell]:
    """The cells that spoil a pattern of clues which a half turn would otherwise keep."""
    pairs = zip(puzzle.geometry.cells, puzzle.givens, reversed(puzzle.givens), strict=True)
    odd = {cell for cell, digit, opposite in pairs if bool(digit) != bool(opposite)}
    return odd if len(odd) <= 4 else set()
