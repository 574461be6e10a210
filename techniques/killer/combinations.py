"""The combinations that each cage can still take, and what each would rule out."""

import cython

from sudokit.core.constraints.admission import MOST_CLAUSES

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *

# Nobody compares more combinations than this, and no cage of a 9x9 has more.
_MOST_IN_A_CAGE = cython.declare(Int, 12)


class Combinations:
    """`of(cage)` numbers them. A *cage* is any clause that is a sum without repeats, stated or implied.

    digits[combination]         those that it has yet to place
    places[combination][digit]  where it may put one of those
    denied[combination][digit]  where the digit can't be, in the cage or outside it, if this is the one
    """

    def __init__(self, board: Board) -> None:
        self.board = board
        capacity = board.clauses.capacity if board.has_clauses else 0
        most = _MOST_IN_A_CAGE * (board.cell_count + capacity - MOST_CLAUSES) + 1 if capacity else 1
        self.memory: list[bytes] = []
        self.spans = Array[Int, Range[Int]](self.memory, capacity + 1)
        self.listed_at = Ints(self.memory, capacity + 1)
        self.digits = Array[Int, Digits](self.memory, most)
        self.places = Table[Int, Digit, Cells](self.memory, most, board.size)
        self.denied = Table[Int, Digit, Cells](self.memory, most, board.size)
        self.most, self.count, self.clock = most, 0, board.clock - 1

    def of(self, cage: Int) -> Range[Int]:
        """None at all if there are too many."""
        board = self.board
        if self.clock != board.clock:
            self.clock, self.count = board.clock, 0
        if self.listed_at[cage] != board.clock:
            self.listed_at[cage] = board.clock
            self.cage, self.first = cage, self.count
            members = board.clauses.members[cage]
            blanks = members & board.cells_with(1, MOST_DIGITS)
            left = board.clauses.totals[cage] - board.sum_of(members)
            if not blanks or not self._choose(Digits(), board.digits_in(blanks), blanks.size(), left):
                self.count = self.first
            self.spans[cage] = Range[Int](self.first, self.count)
        return self.spans[cage]

    def _choose(self, chosen: Digits, offered: Digits, wanted: Int, left: Int) -> Bool:
        """Add so many more of the digits offered, to make what is left. False if there are too many ways."""
        if not wanted:
            return left != 0 or self._add(chosen)
        for digit in offered:
            if (digit + 1) * wanted > left:
                break
            if not self._choose(chosen + digit, offered.after(digit), wanted - 1, left - digit - 1):
                return False
        return True

    def _add(self, digits: Digits) -> Bool:
        board, clauses = self.board, self.board.clauses
        cells, sieve = clauses.cells[self.cage], clauses.sieve
        for place in range(cells.size()):
            options = board.options(cells[place])
            sieve.options[place] = options if board.digits[cells[place]] else options & digits
        if not sieve.sift(clauses.roots[self.cage], cells.size()):
            return True
        if self.count - self.first == _MOST_IN_A_CAGE or self.count == self.most:
            return False
        self.digits[self.count] = digits
        for digit in board.layout.digits:
            places = Cells()
            for place in range(cells.size()):
                places |= Cells.of(cells[place]).when(sieve.kept[place].has(digit))
            outside = clauses.seeing(self.cage, digit).when(digits.has(digit))
            self.places[self.count][digit] = places
            self.denied[self.count][digit] = (clauses.members[self.cage] - places) | outside
        self.count += 1
        return True

    def empties(self, combination: Int, cell: Cell) -> Bool:
        for digit in self.board.candidates[cell]:
            if not self.denied[combination][digit].has(cell):
                return False
        return True

    def excludes_all(self, combination: Int, others: Range[Int]) -> Bool:
        for other in others:
            clashes: Bool = False
            for digit in self.digits[other]:
                clashes |= self.places[other][digit] <= self.denied[combination][digit]
            if not clashes:
                return False
        return others.size() > 0
