"""Where a finder puts what it finds, and how one step is chosen from among them."""

from typing import Any

import cython

from sudokit.core.proof.witness import Witness

if not cython.compiled:
    from sudokit.core.engine.arrays import *
    from sudokit.core.engine.bits import *
    from sudokit.core.engine.board import Board
    from sudokit.core.engine.numbers import *
    from sudokit.core.engine.reasons import Reasons
    from sudokit.core.engine.sets import *

_UNBOUNDED = cython.declare(Int, 1 << 30)


class Findings(Reasons):
    """A finder calls `begin`, states conclusions and their reasons, and ends with `emit` or `offer`.

    Normally one step is kept: the first emitted, or the offer of lowest rank. When `exhaustive`, up to `most`
    steps are `collected`, the lowest rank for each set of conclusions.
    """

    def __init__(self, board: Board) -> None:
        Reasons.__init__(self)
        self.board = board
        self.memory: list[bytes] = []
        self.doomed = Array[Cell, Digits](self.memory, board.cell_count)
        self.draft = Stack[Conclusion](self.memory, 2 * board.cell_count * board.size)
        self.kept = Stack[Conclusion](self.memory, 2 * board.cell_count * board.size)
        self.exhaustive = self.over_budget = False
        self.budget = 1 << 62
        # Search takes over where the budget ends, so its work has a count and a limit of its own.
        self.searched, self.gave_up = 0, False
        self.most = _UNBOUNDED
        self.witness: list[Any] = []
        self.collected: dict[frozenset[Conclusion], tuple[int, int, list[Any]]] = {}
        self.reset()

    def reset(self) -> cython.void:
        self.found = False
        self.bound = _UNBOUNDED
        self.surcharge = 0
        if self.exhaustive:
            self.collected = {}

    def begin(self) -> cython.void:
        for conclusion in self.draft:
            self.doomed[cell_of(subject_of(conclusion))] = Digits()
        self.draft.clear()
        if self.proving and self.notes:
            self.notes = []

    def begin_with(self, cell: Cell, number: Int) -> Bool:
        """Begin a step that places the digit of that value; False if it is no candidate there."""
        digit = self.board.layout.digits[number - 1]
        if not (self.board.layout.digits.has(digit) and self.board.candidates[cell].has(digit)):
            return False
        self.begin()
        self.place(cell, digit)
        return True

    def eliminate(self, cell: Cell, digits: Digits) -> Bool:
        """Conclude that the cell is none of `digits`; False if that is no news."""
        news = digits & self.board.candidates[cell] - self.doomed[cell]
        self.doomed[cell] |= news
        for digit in news:
            self._conclude(candidate_at(cell, digit), False)
        return news.any()

    def eliminate_from(self, cells: Cells, digit: Digit) -> Bool:
        before = self.draft.size()
        for cell in cells & self.board.where[digit]:
            self.eliminate(cell, Digits.of(digit))
        return self.draft.size() > before

    def place(self, cell: Cell, digit: Digit) -> cython.void:
        self._conclude(candidate_at(cell, digit), True)

    def _conclude(self, candidate: Candidate, holds: Bool) -> cython.void:
        self.draft.push(conclusion_on(candidate, holds))
        if self.proving:
            self.notes.append((Witness.conclude, candidate, holds))

    def any(self) -> Bool:
        return self.draft.size() > 0

    def emit(self) -> Bool:
        """Hand the step in. True means that the finder should stop."""
        return self.offer(0, 0) or not self.exhaustive

    def offer(self, rank: Int, surcharge: Int) -> Bool:
        """Hand in a step that a lower rank may beat; ranks from `bound` up can't win. True means stop.

        `surcharge` is what the size of this pattern adds to the technique's cost, in tenths.
        """
        if self.exhaustive:
            self._collect(rank, surcharge)
            return len(self.collected) >= self.most
        if rank < self.bound:
            self.found, self.bound, self.surcharge = True, rank, surcharge
            self.kept.copy_from(self.draft)
            if self.proving:
                self.witness = self.notes
        return False

    def _collect(self, rank: Int, surcharge: Int) -> cython.void:
        conclusions = frozenset([self.draft[index] for index in range(self.draft.size())])
        if conclusions not in self.collected or rank < self.collected[conclusions][0]:
            self.collected[conclusions] = (rank, surcharge, self.notes)

    def spend(self, work: Int) -> Bool:
        """Count work, in units of about one candidate visited. True means that the budget is gone: stop."""
        self.budget -= work
        if self.budget < 0:
            self.cut_short()
        return self.budget < 0

    def cut_short(self) -> cython.void:
        """Report that a limit kept the finder from looking everywhere."""
        self.over_budget = True

    def apply(self) -> Bool:
        """Carry the kept step out on the board; True if it placed a digit."""
        placed = False
        for conclusion in self.kept:
            cell, digit = cell_of(subject_of(conclusion)), digit_of(subject_of(conclusion))
            if not is_placement(conclusion):
                self.board.eliminate(cell, digit)
            elif not self.board.digits[cell]:
                self.board.place(cell, digit)
                placed = True
        return placed
