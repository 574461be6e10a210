"""What techniques on clauses share: they stand down on a plain grid, and conclude from the sieve."""

import cython

if not cython.compiled:
    from sudokit.core.engine.sieve import Sieve
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique


class ClauseTechnique(Technique):
    """A subclass overrides `look`, which unlike `find` may raise."""

    def __init__(self, id: str, family: str) -> None:
        Technique.__init__(self, id, family)
        self.needs_clauses = True

    def take_turn(self) -> Bool:
        if not self.board.has_clauses:
            return False
        self.clauses: Clauses = self.board.clauses
        self.sieve: Sieve = self.clauses.sieve
        self.empty = self.board.cells_with(1, MOST_DIGITS)
        self.sieve.work = 0
        stop = self.look()
        return self.out.spend(self.sieve.work) or stop

    def look(self) -> Bool:
        raise NotImplementedError

    def eliminate_sifted(self, cells: Stack[Cell]) -> Bool:
        """Begin a step that removes what the sieve has not kept; False if that is nothing."""
        self.out.begin()
        for place in range(cells.size()):
            self.out.eliminate(cells[place], self.board.candidates[cells[place]] - self.sieve.kept[place])
        return self.out.any()

    def eliminate_needed(self, clause: Int) -> Bool:
        """Likewise, each digit that the sifted clause must hold leaves the cells that see all its places."""
        self.out.begin()
        for digit in self.sieve.needed:
            self.out.eliminate_from(self.clauses.seeing(clause, digit), digit)
        return self.out.any()

    def state(self, clause: Int) -> cython.void:
        if self.out.proving:
            self.clauses.state(clause, self.out)

    def hand_in(self, surcharge: Int) -> Bool:
        """The first step found is the one taken."""
        self.out.by_filling()
        return self.out.offer(rank=surcharge, surcharge=surcharge) or not self.out.exhaustive
