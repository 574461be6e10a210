"""Search under constraints: the exact cover, with a clause sifted whenever one of its cells changes."""

import cython

from sudokit.core.constraints.admission import LONGEST_CLAUSE
from sudokit.core.geometry import Geometry

if not cython.compiled:
    from sudokit.core.engine.randomness import Random
    from sudokit.core.engine.raw import *
    from sudokit.core.engine.sieve import Sieve
    from sudokit.core.engine.vocabulary import *
    from sudokit.core.search.cover import Cover

# What a dead end adds to the weight of a sum's cells, or of a truth. Then every truth of the digit gains 1
# too, since clues that favour high or low digits are best cracked digit by digit.
_CLAUSE_BLAME = cython.declare(Int, 8)
_TRUTH_BLAME = cython.declare(Int, 2)
# An implied sum pays 1 for each sifting, and earns for each that rules something out. In debt, it rests.
_FIRST_CREDIT = cython.declare(Int, 200)
_EARNING = cython.declare(Int, 8)
# Past so many dead ends, sharper graphs are worth building.
_LONG_SEARCH = cython.declare(Int, 200)


class ClauseCover(Cover):
    """A frame goes on, at `truth_count` + cell, with the cell's Mask when its clauses last heard of it.

    settled[clause][place]  what its last sifting kept, so that the same is not sifted again
    """

    def __init__(self, geometry: Geometry, chance: Random) -> None:
        Cover.__init__(self, geometry, chance, spare=len(geometry.cells))
        self.clauses: Clauses = self.board.clauses
        most = self.clauses.capacity
        self.waiting = Stack[Int](self.memory, most)
        self.is_waiting = Ints(self.memory, most)
        self.roots = Ints(self.memory, most)
        self.credit = Ints(self.memory, most)
        self.settled = Table[Int, Int, Digits](self.memory, most, LONGEST_CLAUSE)
        for members in range(self.size + 1):
            self.breadth[members] = members * members

    def load(self, givens: Raw, banned: Stack[Candidate]) -> Bool:
        if not Cover.load(self, givens, banned):
            return False
        self.roots.copy_from(self.clauses.roots, self.clauses.count)
        self.is_sharp = False
        for clause in range(self.clauses.count):
            self.settled[clause][0], self.credit[clause] = Digits(-1), _FIRST_CREDIT
        for cell in self.layout.cells:
            self.frames[0][self.truth_count + cell] = -1
        return True

    def start_afresh(self, dead_ends: Int) -> Int:
        if dead_ends > _LONG_SEARCH and not self.is_sharp:
            self.is_sharp = True
            self.clauses.sharpen(self.roots)
        for clause in range(self.clauses.count):
            self.credit[clause] = _FIRST_CREDIT
        for truth in range(self.truth_count):
            self.weights[truth] -= self.weights[truth] >> 3
        return 3 * dead_ends + 32

    def blame(self, truth: Int, digit: Digit) -> cython.void:
        self.weights[truth] += _TRUTH_BLAME
        for house in self.layout.houses:
            self.weights[self.cell_count + house * self.size + digit] += 1

    def blame_clause(self, clause: Int) -> cython.void:
        """A pair or a run fails on particular digits, and a sum on its cells as a whole."""
        clauses, cells = self.clauses, self.clauses.cells[clause]
        self.credit[clause] += 4 * _EARNING
        for place in range(cells.size()):
            if cells.size() <= 2 or (clauses.distinct[clause] and not clauses.is_cage(clause)):
                self.blame(cells[place], clauses.sieve.options[place].first())
            else:
                self.weights[cells[place]] += _CLAUSE_BLAME

    def settle(self, options: Ints) -> Bool:
        alive = self.follow_singles(options)
        while alive:
            self.waiting.clear()
            changed = False
            for cell in self.board.constrained:
                if alive and options[cell] != options[self.truth_count + cell]:
                    changed, alive = True, self.hear(options, cell)
            if not changed:
                break
            alive = alive and self.follow_singles(options)
            for clause in self.waiting:
                self.is_waiting[clause] = False
                alive = alive and self.obey(options, clause) and self.follow_singles(options)
        return alive

    def hear(self, options: Ints, cell: Cell) -> Bool:
        """Wake the clauses of a cell that has changed and, if it is filled, follow its ties."""
        clauses = self.clauses
        options[self.truth_count + cell] = options[cell]
        for clause in clauses.of_cell[cell]:
            if not self.is_waiting[clause] and (clause < clauses.stated_count or self.credit[clause] > 0):
                self.is_waiting[clause] = True
                self.waiting.push(clause)
        if options[cell]:
            return True
        for tie in clauses.ties[cell]:
            forbidden = clauses.forbidden[tie.table][self.held(options, cell).first()]
            if self.held(options, tie.other) & forbidden:
                self.blame(cell, self.held(options, cell).first())
                return False
            if not self.eliminate(options, tie.other, options[tie.other] & forbidden.bits):
                return False
        return True

    def held(self, options: Ints, cell: Cell) -> Digits:
        return Digits(1 << self.digits[cell] >> 1).when(not options[cell])

    def obey(self, options: Ints, clause: Int) -> Bool:
        sieve: Sieve = self.clauses.sieve
        cells, settled = self.clauses.cells[clause], self.settled[clause]
        placed, news = Digits(), Digits()
        for place in range(cells.size()):
            placed |= self.held(options, cells[place])
            sieve.options[place] = Digits(options[cells[place]]) | self.held(options, cells[place])
            news |= sieve.options[place] ^ settled[place]
        if not news:
            return True
        if not sieve.sift(self.roots[clause], cells.size()):
            self.blame_clause(clause)
            return False
        settled.copy_from(sieve.kept, cells.size())
        lost = Digits()
        for place in range(cells.size()):
            gone = Digits(options[cells[place]]) - sieve.kept[place]
            lost |= gone
            if not self.eliminate(options, cells[place], gone.bits):
                return False
        self.credit[clause] = min(self.credit[clause] + (_EARNING if lost else -1), 100 * _FIRST_CREDIT)
        for digit in sieve.needed - placed:
            for cell in self.clauses.seeing(clause, digit):
                if options[cell] >> digit & 1 and not self.eliminate(options, cell, 1 << digit):
                    return False
        return True
