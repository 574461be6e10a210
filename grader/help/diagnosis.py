"""Says why a puzzle has no single solution, and which clue to look at."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from sudokit.core.errors import PuzzleError
from sudokit.core.geometry import Candidate, Cell
from sudokit.core.model.position import digits_in
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.search.solutions import solutions
from sudokit.core.words import Message
from sudokit.grader.help import clue_faults
from sudokit.grader.help.trials import MOST_TRIALS, Trials
from sudokit.messages import diagnoses

# A diagnosis lists at most so many solutions.
MOST_SOLUTIONS = 1000


class FlawedPuzzle(PuzzleError):
    """`cells` are the suspect clues, likeliest first, and then any cells in which solutions differ."""

    message: Message

    def __init__(self, message: Message, status: str = "invalid", cells: Iterable[Cell] = ()) -> None:
        super().__init__(message, status)
        self.cells = tuple(dict.fromkeys(cells))


def require_unique(puzzle: Puzzle) -> bytes:
    """The one solution of the givens and clue marks. Otherwise PuzzleError, with the cause."""
    # Search may take very long to refute sums that simply don't add up.
    excess = clue_faults.excess(puzzle.geometry) if puzzle.geometry.clauses else 0
    found = [] if excess else solutions(puzzle, 2)
    if len(found) == 1:
        return found[0]
    puzzle = puzzle.at_start()
    trials = Trials(puzzle)
    if found:
        flaw = _ambiguity(puzzle, trials, found)
    elif clash := puzzle.clash():
        flaw = FlawedPuzzle(diagnoses.clashing_clues(*clash), cells=clash[1:3])
    elif excess:
        flaw = _wrong_total(puzzle, trials, excess)
    elif broken := clue_faults.broken_by_givens(puzzle):
        flaw = FlawedPuzzle(diagnoses.broken_clue(*broken), "unsolvable", broken[1] + broken[0].cells)
    else:
        flaw = _lost_mark(puzzle, trials) or _wrong_clue(puzzle, _typo(puzzle, trials))
    raise FlawedPuzzle(flaw.message.with_symbols(puzzle.symbols), flaw.status, flaw.cells)


def _ambiguity(puzzle: Puzzle, trials: Trials, two: list[bytes]) -> FlawedPuzzle:
    """A clue may be missing if one more would leave one solution, and mistyped if another digit would."""
    cells = puzzle.geometry.cells
    found = trials.solutions(puzzle, MOST_SOLUTIONS) or two
    joined = b"".join(found)
    taken = {cell: joined[index :: len(cells)] for index, cell in enumerate(cells)}
    differing = tuple(cell for cell, digits in taken.items() if digits.count(digits[0]) < len(found))
    complete = len(found) < MOST_SOLUTIONS and not trials.give_ups
    settling = [cell for cell in differing if complete and 1 in map(taken[cell].count, set(taken[cell]))]
    lopsided = _lopsided(puzzle)
    settling.sort(key=lambda cell: cell not in lopsided)
    # A hole in a symmetric pattern speaks for itself.
    suspects = () if lopsided.intersection(settling) else _mistyped(puzzle, trials)
    cause: diagnoses.Cause = "missing"
    if suspects:
        cause = "mistyped" if complete and not settling else "either"
    named = tuple(settling) if len(settling) < len(differing) else ()
    said = diagnoses.several_solutions(len(found), complete, cause, differing, named, suspects)
    if bare := clue_faults.uncaged(puzzle.geometry):
        said = diagnoses.missing_cage(said, bare)
    return FlawedPuzzle(said, "multiple", suspects + bare + differing)


def _wrong_total(puzzle: Puzzle, trials: Trials, excess: int) -> FlawedPuzzle:
    expected, suspects = clue_faults.grand_total(puzzle.geometry), clue_faults.wrong_sums(puzzle, trials)
    said = diagnoses.wrong_total(expected + excess, expected, [(each.clue, each.meant) for each in suspects])
    return FlawedPuzzle(said, "unsolvable", (cell for each in suspects for cell in each.clue.cells))


def _wrong_clue(puzzle: Puzzle, typo: FlawedPuzzle) -> FlawedPuzzle:
    """`typo` is what the givens have to answer for."""
    if not puzzle.geometry.clauses:
        return typo
    trials = Trials(puzzle)
    if not (suspects := clue_faults.suspects(puzzle, trials)):
        return (
            FlawedPuzzle(diagnoses.no_typo_found(), "unsolvable")
            if trials.give_ups and not typo.cells
            else typo
        )
    said = diagnoses.likely_clue([(each.clue, each.meant) for each in suspects], typo.cells)
    return FlawedPuzzle(said, "unsolvable", (*(c for each in suspects for c in each.clue.cells), *typo.cells))


def _mistyped(puzzle: Puzzle, trials: Trials) -> tuple[Cell, ...]:
    """The clues for which another digit leaves one solution; first those for which most digits do."""
    shape = puzzle.geometry
    givens = dict(zip(shape.cells, puzzle.givens, strict=True))
    changes = (
        {shape.index(cell): digit}
        for cell, given in givens.items()
        if given
        for digit in sorted(set(range(1, shape.size + 1)) - {given, *map(givens.get, shape.peers[cell])})
    )
    mending = Counter(
        shape.cells[index]
        for change in islice(changes, MOST_TRIALS)
        if len(trials.solutions(_with(puzzle, change), 2)) == 1
        for index in change
    )
    return tuple(cell for cell, _ in mending.most_common())


def _lost_mark(puzzle: Puzzle, trials: Trials) -> FlawedPuzzle | None:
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
        return FlawedPuzzle(diagnoses.no_cell_to_blame(), "unsolvable")
    blame = diagnoses.lost_candidates if len(found) == 1 else diagnoses.maybe_lost_candidates
    return FlawedPuzzle(blame(tuple(lost)), "unsolvable", (candidate.cell for candidate in lost))


def _typo(puzzle: Puzzle, trials: Trials) -> FlawedPuzzle:
    """A clue is suspect if the rest can be solved; more so if a small change leaves exactly one solution."""
    cells = puzzle.geometry.cells
    clues = (index for index, digit in enumerate(puzzle.givens) if digit)
    freedom = {index: len(trials.solutions(_with(puzzle, {index: 0}), 50)) for index in clues}
    suspects = sorted(filter(freedom.__getitem__, freedom), key=freedom.__getitem__)
    if not suspects:
        cause = diagnoses.no_typo_found() if trials.give_ups else diagnoses.several_typos()
        return FlawedPuzzle(cause, "unsolvable")
    slips = ((index, change) for index in suspects for change in _slips(puzzle, index))
    mended = {
        index: None
        for index, change in islice(slips, MOST_TRIALS)
        if len(trials.solutions(_with(puzzle, change), 2)) == 1
    }
    lopsided = _lopsided(puzzle)
    likely = sorted((cells[index] for index in mended or suspects), key=lambda cell: cell not in lopsided)
    return FlawedPuzzle(diagnoses.likely_typo(tuple(likely)), "unsolvable", likely)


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
