"""Where a finder puts what it finds: conclusions always, and a witness only if a proof is wanted."""

from typing import Any

import cython

if not cython.compiled:
    from sudokit.core.engine.arrays import *
    from sudokit.core.engine.bits import *
    from sudokit.core.engine.board import Board

_PLACES = cython.declare(Int, 1 << 12)
_UNBOUNDED = cython.declare(Int, 1 << 30)


class Findings:
    """A finder calls `begin`, states conclusions, then their reasons, and ends with `emit` or `offer`.

    Normally one step is kept: the first emitted, or the offer of lowest rank. When `exhaustive`, up to `most`
    steps are `collected`, the lowest rank for each set of conclusions. `witness.py` turns notes into proofs.
    """

    def __init__(self, board: Board) -> None:
        self.board = board
        self.memory: list[bytes] = []
        self.doomed = new_ints(self.memory, board.cell_count)
        self.draft = new_ints(self.memory, 2 * board.cell_count * board.size)
        self.kept = new_ints(self.memory, 2 * board.cell_count * board.size)
        self.draft_length = self.kept_length = 0
        self.proving = self.exhaustive = self.over_budget = False
        self.budget = 1 << 62
        # Search takes over where the budget ends, so its work has a count and a limit of its own.
        self.searched, self.gave_up = 0, False
        self.most = _UNBOUNDED
        self.notes: list[Any] = []
        self.witness: list[Any] = []
        self.collected: dict[frozenset[int], tuple[int, int, list[Any]]] = {}
        self.reset()

    def reset(self) -> cython.void:
        self.found = False
        self.bound = _UNBOUNDED
        self.surcharge = 0
        if self.exhaustive:
            self.collected = {}

    def begin(self) -> cython.void:
        for i in range(self.draft_length):
            self.doomed[cell_of(self.draft[i] & ~_PLACES)] = 0
        self.draft_length = 0
        if self.proving and self.notes:
            self.notes = []

    def eliminate(self, cell: Int, digits: Mask) -> Bool:
        """Conclude that the cell is none of `digits`; False if that is no news."""
        digits &= self.board.candidates[cell] & ~self.doomed[cell]
        if not digits:
            return False
        self.doomed[cell] |= digits
        while digits:
            self.draft[self.draft_length] = candidate_at(cell, lowest(digits))
            self.note("conclude", self.draft[self.draft_length], False)
            self.draft_length += 1
            digits &= digits - 1
        return True

    def eliminate_from(self, cells: Cells, digit: Int) -> Bool:
        before = self.draft_length
        cells = both(cells, self.board.where[digit])
        while any_cell(cells):
            self.eliminate(first(cells), 1 << digit)
            cells = rest(cells)
        return self.draft_length > before

    def place(self, cell: Int, digit: Int) -> cython.void:
        self.draft[self.draft_length] = candidate_at(cell, digit) | _PLACES
        self.draft_length += 1
        self.note("conclude", candidate_at(cell, digit), True)

    def any(self) -> Bool:
        return self.draft_length > 0

    def emit(self) -> Bool:
        """Hand the step in. True means that the finder should stop."""
        return self.offer(0, 0) or not self.exhaustive

    def offer(self, rank: Int, surcharge: Int) -> Bool:
        """Hand in a step that a lower rank may beat; ranks from `bound` up can't win. True means stop.

        `surcharge` is what the size of this pattern adds to the technique's cost, in tenths.
        """
        if self.exhaustive:
            self.collect(rank, surcharge)
            return len(self.collected) >= self.most
        if rank < self.bound:
            self.found, self.bound, self.surcharge = True, rank, surcharge
            self.kept_length = self.draft_length
            for i in range(self.draft_length):
                self.kept[i] = self.draft[i]
            if self.proving:
                self.witness = self.notes
        return False

    def collect(self, rank: Int, surcharge: Int) -> cython.void:
        conclusions = frozenset([self.draft[i] for i in range(self.draft_length)])
        if conclusions not in self.collected or rank < self.collected[conclusions][0]:
            self.collected[conclusions] = (rank, surcharge, self.notes)

    def spend(self, work: Int) -> Bool:
        """Count work, in units of about one candidate visited. True means that the budget is gone: stop."""
        self.budget -= work
        if self.budget < 0:
            self.over_budget = True
        return self.budget < 0

    def apply(self) -> Bool:
        """Carry the kept step out on the board; True if it placed a digit."""
        placed = False
        for i in range(self.kept_length):
            cell, digit = cell_of(self.kept[i] & ~_PLACES), digit_of(self.kept[i])
            if not self.kept[i] & _PLACES:
                self.board.eliminate(cell, digit)
            elif not self.board.digits[cell]:
                self.board.place(cell, digit)
                placed = True
        return placed

    def note(self, kind: str, a: Int, b: Int) -> cython.void:
        if self.proving:
            self.notes.append((kind, a, b))

    def note_cells(self, kind: str, cells: Cells, a: Int) -> cython.void:
        if self.proving:
            self.notes.append((kind, as_number(cells), a))

    def truth_cell(self, cell: Int) -> cython.void:
        self.note("truth_cell", cell, 0)

    def truth_house(self, house: Int, digit: Int) -> cython.void:
        self.note("truth_house", house, digit)

    def link_cell(self, cell: Int) -> cython.void:
        self.note("link_cell", cell, 0)

    def link_house(self, house: Int, digit: Int) -> cython.void:
        self.note("link_house", house, digit)

    def link_cells(self, cells: Cells, digit: Int) -> cython.void:
        """A link on the digit in those of `cells` that have it, which must all see each other."""
        self.note_cells("link_cells", cells, digit)

    def deadly(self, cell: Int, pair: Mask) -> cython.void:
        """One cell of a deadly pattern, with its two digits."""
        self.note("deadly", cell, pair)

    def truth_escapes(self) -> cython.void:
        """The truth that some cell of the deadly pattern takes another digit."""
        self.note("truth_escapes", 0, 0)

    def by_counting(self) -> cython.void:
        """Prove the conclusions stated since the last proof, from the truths and links stated since."""
        self.note("by_counting", 0, 0)

    def by_cases(self) -> cython.void:
        """Likewise, by trying the few ways in which the truths can be met. It needs no links."""
        self.note("by_cases", 0, 0)

    def node(self, cells: Cells, digit: Int) -> cython.void:
        """The next node of a chain. The first and second are strongly linked, the third and fourth, ..."""
        self.note_cells("node", cells, digit)

    def through(self, cells: Cells) -> cython.void:
        """Between the two nodes of a strong link: it runs through this almost locked set."""
        self.note_cells("through", cells, 0)

    def by_chain(self, loop: Bool) -> cython.void:
        """Prove the conclusions from the nodes: they conflict with both ends, or with a loop's weak link."""
        self.note("by_chain", loop, 0)

    def suppose(self, candidate: Int, holds: Bool) -> cython.void:
        """Open a supposition, which `end` closes: a refutation or, after `split`, a branch."""
        self.note("suppose", candidate, holds)

    def implies(self, candidate: Int, holds: Bool) -> cython.void:
        """A conclusion that is only a stage of the proof."""
        self.note("implies", candidate, holds)

    def split(self) -> cython.void:
        """Prove the conclusions by the branches up to `end`, over the truth just stated, if any."""
        self.note("split", 0, 0)

    def end(self) -> cython.void:
        self.note("end", 0, 0)

    def part(self, role: str, cells: Cells, digits: Mask) -> cython.void:
        """Name those of `digits` that `cells` have or hold, for the prose and the picture."""
        if self.proving:
            self.notes.append(("part", role, as_number(cells), digits))

    def part_house(self, role: str, house: Int) -> cython.void:
        if self.proving:
            self.notes.append(("part_house", role, house))
