"""Death Blossom: each digit of a *stem* cell locks an almost locked set, its *petal*.

Whichever digit the stem takes, one petal is locked. So a digit that every petal has is in one of them.

    stem 12   -- 1 --  petal 179 (two cells)
              -- 2 --  petal 29  (one cell)       9 leaves what sees every 9 of both petals
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.als.base import AlsTechnique, fingerprint
    from sudokit.techniques.als.nodes import *
    from sudokit.techniques.als.victims import if_lost
    from sudokit.techniques.base import Technique


@cython.final
@cython.cclass
class DeathBlossom(AlsTechnique):
    """`locked[node]` has the victims of a set that loses the digit; `reach[candidate]`, of its petals."""

    locked: Array[AlsDigit, Cells]
    reach: Array[Candidate, Cells]
    stem: Cell

    def prepare(self) -> None:
        AlsTechnique.prepare(self)
        self.locked = Array[AlsDigit, Cells](self.memory, MOST_ALS_DIGITS)
        self.reach = Array[Candidate, Cells](self.memory, MOST_CANDIDATES)

    @cython.cfunc
    def find(self) -> Bool:
        self.sets.refresh(self.out)
        self.victims.restart()
        while self.victims.next_batch(self.sets):
            if_lost(self.sets, self.victims.of_node, self.locked)
            self.gather_reach()
            if self.out.spend(16 * self.sets.all.size()):
                return True
            for stem in self.layout.cells:
                if self.board.candidates[stem].has_several() and self.find_from(stem):
                    return True
        return False

    @cython.cfunc
    def gather_reach(self) -> cython.void:
        self.reach.clear(self.layout.cell_count * MOST_DIGITS)
        for node in self.sets.nodes:
            for stem in self.sets.seeing[node]:
                self.reach[candidate_at(stem, digit_in(node))] |= self.locked[node]

    @cython.cfunc
    def find_from(self, stem: Cell) -> Bool:
        digits = self.board.candidates[stem]
        wanted = self.reach[candidate_at(stem, digits.first())]
        for digit in digits.rest():
            wanted &= self.reach[candidate_at(stem, digit)]
        if not wanted:
            return False
        self.stem = stem
        self.best.clear()
        return self.add_petal(digits, wanted, petals=0, cells=0)

    @cython.cfunc
    def add_petal(self, digits: Digits, wanted: Cells, petals: Int, cells: Int) -> Bool:
        """Find petals for the stem's remaining `digits`. Those so far have the victims `wanted` in common."""
        if not digits:
            return self.conclude(petals, cells)
        sets, digit, later = self.sets, digits.first(), digits.rest()
        for als in sets.all:
            node = als_digit(als, digit)
            total: Int = cells + sets.sizes[als]
            if total + later.size() >= self.out.bound:
                break
            if not sets.digits[als].has(digit) or not sets.seeing[node].has(self.stem):
                continue
            common = wanted & self.locked[node]
            if common and self.improves(fingerprint(0, common, digit), total):
                self.path[petals] = node
                if self.add_petal(later, common, petals + 1, total):
                    return True
        return self.out.spend(sets.all.size())

    @cython.cfunc
    def conclude(self, petals: Int, cells: Int) -> Bool:
        sets, out = self.sets, self.out
        common = self.layout.all_digits - self.board.candidates[self.stem]
        out.begin()
        out.part("stem", Cells.of(self.stem), self.board.candidates[self.stem])
        for petal in range(petals):
            als = als_of(self.path[petal])
            common &= sets.digits[als]
            out.part("petal", sets.cells[als], sets.digits[als])
        for digit in common:
            targets = self.board.where[digit]
            for petal in range(petals):
                targets &= sets.seeing[als_digit(als_of(self.path[petal]), digit)]
            if out.eliminate_from(targets, digit):
                self.prove(petals, digit)
        return out.offer(rank=cells, surcharge=0)

    @cython.cfunc
    def prove(self, petals: Int, common: Digit) -> cython.void:
        out = self.out
        out.truth_cell(self.stem)
        for petal in range(petals):
            als, lost = als_of(self.path[petal]), digit_in(self.path[petal])
            cells = self.sets.cells[als]
            out.link_digit(cells + self.stem, lost)
            for digit in self.sets.digits[als] - lost - common:
                out.link_digit(cells, digit)
            out.truth_cells(cells)
        out.by_counting()


def techniques() -> list[Technique]:
    return [DeathBlossom("death-blossom", "als", hodoku=("0904",))]
