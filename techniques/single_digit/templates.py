"""Template Set places a digit where all its templates do; Template Delete removes it where none does.

A digit's templates must also keep out of the cells that another digit's all use, so the two feed each other.
"""

from typing import Any

import cython

if cython.compiled:
    from cython.cimports.sudokit.techniques.single_digit.digitwise import *
    from cython.cimports.sudokit.techniques.single_digit.template_search import open_houses
else:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.single_digit.digitwise import Digitwise, state_truths
    from sudokit.techniques.single_digit.template_search import open_houses

# Cells tried before a candidate is let stand. It is enough to try every template of a 9x9 grid.
_EFFORT = cython.declare(Int, 30_000)


@cython.cclass
class Templates(Digitwise):
    """A *stage* is one digit's turn, with the cells that it then lost and those that it took."""

    placing: Bool
    allowed: CellSets
    taken: CellSets
    last_stage: Ints
    stage_count: Int
    stage_digit: Ints
    stage_lost: CellSets
    stage_taken: CellSets

    def __init__(self, id: str, name: str, hodoku: str, placing: bool) -> None:
        Technique.__init__(self, id, name, "templates", hodoku)
        self.placing = placing

    @cython.ccall
    def prepare(self, board: Board, shared: dict[str, Any]) -> object:
        self.allowed = new_cell_sets(self.memory, board.size)
        self.taken = new_cell_sets(self.memory, board.size)
        self.last_stage = new_ints(self.memory, board.size)
        # Each stage settles a candidate.
        self.stage_digit = new_ints(self.memory, board.cell_count * board.size)
        self.stage_lost = new_cell_sets(self.memory, board.cell_count * board.size)
        self.stage_taken = new_cell_sets(self.memory, board.cell_count * board.size)
        return Digitwise.prepare(self, board, shared)

    @cython.ccall
    @cython.exceptval(-1, check=False)
    def find(self, board: Board, out: Findings) -> Bool:
        for digit in range(board.size):
            self.start()
            if self.settle(out, 1 << digit, False) and self.conclude(out, digit):
                return True
        self.start()
        if self.settle(out, self.layout.all_digits, True):
            for digit in range(board.size):
                if self.conclude(out, digit):
                    return True
        return False

    @cython.cfunc
    def start(self) -> cython.void:
        copy_cell_sets(self.allowed, self.board.where, self.board.size)
        clear_cell_sets(self.taken, self.board.size)
        self.stage_count = 0

    @cython.cfunc
    def settle(self, out: Findings, waiting: Mask, spread: Bool) -> Bool:
        """Sift the `waiting` digits and, if `spread`, those that they crowd. False if one has no template."""
        while waiting:
            digit = lowest(waiting)
            waiting &= waiting - 1
            possible = self.overlay.sift(digit, self.allowed[digit], _EFFORT)
            if any_cell(self.overlay.undecided):
                possible = either(possible, self.overlay.undecided)
                out.over_budget = True
            if out.spend(self.overlay.work) or (open_houses(self.board, digit) and not any_cell(possible)):
                return False
            taken = without(self.isolated(possible), self.taken[digit])
            if any_cell(taken) or not same(possible, self.allowed[digit]):
                self.add_stage(digit, possible, taken)
            for other in range(self.board.size if spread else 0):
                if other != digit and overlap(self.allowed[other], taken):
                    self.allowed[other] = without(self.allowed[other], taken)
                    self.last_stage[other] = self.last_stage[digit]
                    waiting |= 1 << other
        return True

    @cython.cfunc
    def isolated(self, cells: Cells) -> Cells:
        """Those that see none of the others, which every template must therefore use."""
        crowded, left = no_cells(), cells
        while any_cell(left):
            crowded = either(crowded, self.layout.peers[first(left)])
            left = rest(left)
        return without(cells, crowded)

    @cython.cfunc
    def add_stage(self, digit: Int, possible: Cells, taken: Cells) -> cython.void:
        stage = self.last_stage[digit] = self.stage_count
        self.stage_count += 1
        self.stage_digit[stage] = digit
        self.stage_lost[stage] = without(self.allowed[digit], possible)
        self.stage_taken[stage] = taken
        self.allowed[digit] = possible
        self.taken[digit] = either(self.taken[digit], taken)

    @cython.cfunc
    def conclude(self, out: Findings, digit: Int) -> Bool:
        cells = self.taken[digit] if self.placing else without(self.board.where[digit], self.allowed[digit])
        if not any_cell(cells):
            return False
        out.begin()
        for stage in range(self.last_stage[digit] + 1 if out.proving else 0):
            self.prove(out, stage, digit)
        while any_cell(cells):
            if self.placing:
                out.place(first(cells), digit)
            else:
                out.eliminate(first(cells), 1 << digit)
            cells = rest(cells)
        out.part("template", self.allowed[digit], 1 << digit)
        return out.offer(self.last_stage[digit], 0) or not out.exhaustive

    @cython.cfunc
    def prove(self, out: Findings, stage: Int, subject: Int) -> cython.void:
        digit = self.stage_digit[stage]
        cells = self.stage_lost[stage]
        while any_cell(cells):
            out.implies(candidate_at(first(cells), digit), False)
            cells = rest(cells)
        state_truths(out, open_houses(self.board, digit), digit)
        out.by_cases()
        cells = self.stage_taken[stage]
        if digit != subject and any_cell(cells):
            out.part("taken", cells, 1 << digit)
        while any_cell(cells):
            out.implies(candidate_at(first(cells), digit), True)
            out.truth_house(self.layout.houses_of[first(cells)][0], digit)
            out.by_counting()
            cells = rest(cells)


def techniques() -> list[Technique]:
    return [
        Templates("template-set", "Template Set", "1201", placing=True),
        Templates("template-delete", "Template Delete", "1202", placing=False),
    ]
