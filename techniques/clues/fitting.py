"""What one clue leaves, whatever its kind: list the ways to fill its cells, and keep what they use.

clue candidates    a thermometer of three cells: its bulb is not 8 or 9, nor its tip 1 or 2
clue combinations  the same, minding that its cells in one house differ: an arrow of two such is not 2
clue digit         a renban of five cells always holds a 5, so a cell that sees them all is not 5
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.clues.base import ClauseTechnique

# Nobody lists more ways than this by hand.
_MOST_WAYS = cython.declare(Int, 20_000)


@cython.cclass
class ClueCandidates(ClauseTechnique):
    """Cages have techniques of their own."""

    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def look(self) -> Bool:
        clauses = self.clauses
        for clause in range(clauses.stated_count):
            is_open = clauses.members[clause] & self.empty
            if is_open and not clauses.is_cage(clause) and self.board.sift(clause) and self.conclude(clause):
                self.state(clause)
                if self.hand_in(surcharge=0):
                    return True
        return False

    @cython.cfunc
    def conclude(self, clause: Int) -> Bool:
        return self.eliminate_sifted(self.clauses.cells[clause])


@cython.final
@cython.cclass
class ClueCombinations(ClueCandidates):
    @cython.cfunc
    def conclude(self, clause: Int) -> Bool:
        cells = self.clauses.cells[clause]
        ways: Long = 1
        for place in range(cells.size()):
            ways = min(ways * self.sieve.kept[place].size(), _MOST_WAYS)
        if ways == _MOST_WAYS or self.clauses.distinct[clause]:
            return False
        return self.sieve.sift_apart(self.clauses.roots[clause], cells, self.clauses.apart) and (
            self.eliminate_sifted(cells)
        )


@cython.final
@cython.cclass
class ClueDigit(ClueCandidates):
    @cython.cfunc
    def conclude(self, clause: Int) -> Bool:
        return self.eliminate_needed(clause)


def techniques() -> list[Technique]:
    return [
        ClueCandidates("clue-candidates", "constraints"),
        ClueCombinations("clue-combinations", "constraints"),
        ClueDigit("clue-digit", "constraints"),
    ]
