"""What a cage says on its own. Its digits differ and make its sum, so they are one of a few *combinations*.

last cell          a cage of 15 holds 4 and 9, so its third cell is 2
sole combination   two cells that make 4 are 1 and 3
cage combinations  two cells make 9, and one can only be 2 or 3, so the other is 7 or 6
cage digit         three cells that make 8 are 125 or 134, so a cell that sees them all is not 1
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.clues.base import ClauseTechnique


@cython.cclass
class CageCombinations(ClauseTechnique):
    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def look(self) -> Bool:
        for cage in self.clauses.cages_by_size:
            blanks = self.clauses.members[cage] & self.empty
            if blanks and self.conclude(cage, blanks):
                self.state(cage)
                if self.hand_in(surcharge=max(blanks.size() - 2, 0)):
                    return True
        return False

    @cython.cfunc
    def conclude(self, cage: Int, blanks: Cells) -> Bool:
        return self.board.sift(cage) and self.eliminate_sifted(self.clauses.cells[cage])


@cython.final
@cython.cclass
class LastCell(CageCombinations):
    @cython.cfunc
    def conclude(self, cage: Int, blanks: Cells) -> Bool:
        if not blanks.is_single():
            return False
        left = self.clauses.totals[cage] - self.board.sum_of(self.clauses.members[cage])
        return self.out.begin_with(blanks.first(), left)


@cython.final
@cython.cclass
class SoleCombination(CageCombinations):
    @cython.cfunc
    def conclude(self, cage: Int, blanks: Cells) -> Bool:
        cells, sieve = self.clauses.cells[cage], self.sieve
        for place in range(cells.size()):
            is_blank = blanks.has(cells[place])
            sieve.options[place] = self.layout.all_digits if is_blank else self.board.options(cells[place])
        if not sieve.sift(self.clauses.roots[cage], cells.size()) or sieve.needed.size() < cells.size():
            return False
        return self.eliminate_sifted(cells)


@cython.final
@cython.cclass
class CageDigit(CageCombinations):
    @cython.cfunc
    def conclude(self, cage: Int, blanks: Cells) -> Bool:
        return self.board.sift(cage) and self.eliminate_needed(cage)


def techniques() -> list[Technique]:
    return [
        LastCell("last-cell", "singles"),
        SoleCombination("sole-combination", "killer"),
        CageCombinations("cage-combinations", "killer"),
        CageDigit("cage-digit", "killer"),
    ]
