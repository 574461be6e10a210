"""Death Blossom: each digit of a *stem* cell locks an almost locked set, its *petal*.

A digit that every petal has is therefore in one of them.
"""

from typing import Any

import cython

if cython.compiled:
    from cython.cimports.sudokit.techniques.als.links import *
else:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.als.links import AlsTechnique, fingerprint
    from sudokit.techniques.base import Technique


@cython.final
@cython.cclass
class DeathBlossom(AlsTechnique):
    """`locked[node]` has the victims of a set that loses the digit; `reach[candidate]`, of its petals."""

    locked: CellSets
    reach: CellSets
    stem: Int

    @cython.ccall
    def prepare(self, board: Board, shared: dict[str, Any]) -> object:
        AlsTechnique.prepare(self, board, shared)
        self.locked = new_cell_sets(self.memory, candidate_at(self.sets.capacity, 0))
        self.reach = new_cell_sets(self.memory, candidate_at(board.cell_count, 0))
        return None

    @cython.ccall
    @cython.exceptval(-1, check=False)
    def find(self, board: Board, out: Findings) -> Bool:
        self.sets.refresh(board)
        digit: Int = 0
        while digit < board.size:
            digit = self.number_victims(board, digit)
            self.gather_others(self.locked, 0, self.victims)
            self.gather_reach(board)
            if out.spend(16 * self.sets.length):
                return True
            for stem in range(board.cell_count):
                if count(board.candidates[stem]) > 1 and self.find_from(board, out, stem):
                    return True
        return False

    @cython.cfunc
    def gather_reach(self, board: Board) -> cython.void:
        sets = self.sets
        clear_cell_sets(self.reach, candidate_at(board.cell_count, 0))
        for index in range(sets.length):
            digits: Mask = sets.digits[index]
            while digits:
                node = candidate_at(index, lowest(digits))
                digits &= digits - 1
                stems = sets.seeing[node]
                while any_cell(stems):
                    candidate = candidate_at(first(stems), digit_of(node))
                    self.reach[candidate] = either(self.reach[candidate], self.locked[node])
                    stems = rest(stems)

    @cython.cfunc
    def find_from(self, board: Board, out: Findings, stem: Int) -> Bool:
        digits: Mask = board.candidates[stem]
        wanted = self.reach[candidate_at(stem, lowest(digits))]
        while digits:
            wanted = both(wanted, self.reach[candidate_at(stem, lowest(digits))])
            digits &= digits - 1
        if not any_cell(wanted):
            return False
        self.stem = stem
        self.best.clear()
        return self.add_petal(board, out, board.candidates[stem], 0, wanted, 0)

    @cython.cfunc
    def add_petal(
        self, board: Board, out: Findings, digits: Mask, taken: Int, wanted: Cells, cells: Int
    ) -> Bool:
        """Find petals for the stem's remaining `digits`. Those so far have the victims `wanted` in common."""
        sets = self.sets
        if not digits:
            return self.conclude(board, out, taken, cells)
        digit = lowest(digits)
        digits &= digits - 1
        for index in range(sets.length):
            node = candidate_at(index, digit)
            total: Int = cells + sets.sizes[index]
            if total + count(digits) >= out.bound:
                break
            if not sets.digits[index] >> digit & 1 or not has(sets.seeing[node], self.stem):
                continue
            common = both(wanted, self.locked[node])
            if any_cell(common) and self.improves(fingerprint(0, common, digit), total):
                self.path[taken] = node
                if self.add_petal(board, out, digits, taken + 1, common, total):
                    return True
        return out.spend(sets.length)

    @cython.cfunc
    def conclude(self, board: Board, out: Findings, petals: Int, cells: Int) -> Bool:
        sets = self.sets
        digits: Mask = ~board.candidates[self.stem]
        out.begin()
        out.part("stem", only(self.stem), board.candidates[self.stem])
        for i in range(petals):
            index = cell_of(self.path[i])
            digits &= sets.digits[index]
            out.part("petal", sets.cells[index], sets.digits[index])
        while digits:
            digit = lowest(digits)
            digits &= digits - 1
            caught = board.where[digit]
            for i in range(petals):
                caught = both(caught, sets.seeing[candidate_at(cell_of(self.path[i]), digit)])
            if out.eliminate_from(caught, digit):
                self.prove(out, petals, digit)
        return out.offer(cells, 0)

    @cython.cfunc
    def prove(self, out: Findings, petals: Int, common: Int) -> cython.void:
        out.truth_cell(self.stem)
        for i in range(petals):
            index, lost = cell_of(self.path[i]), digit_of(self.path[i])
            cells = self.sets.cells[index]
            out.link_cells(either(cells, only(self.stem)), lost)
            others: Mask = self.sets.digits[index] & ~(1 << lost | 1 << common)
            while others:
                out.link_cells(cells, lowest(others))
                others &= others - 1
            while any_cell(cells):
                out.truth_cell(first(cells))
                cells = rest(cells)
        out.by_counting()


def techniques() -> list[Technique]:
    return [DeathBlossom("death-blossom", "Death Blossom", "als", "0904")]
