"""Finds tridagons, and makes their guardians a truth that chains can use.

Take four boxes in a rectangle, and in each a *diagonal*: three cells in different rows and columns. Read
from the top, it is *falling* if it moves right, wrapping round, and else *rising*.

    x . . | x . .
    . x . | . x .      Three digits in a diagonal run in one of two cyclic orders. Boxes side by side have
    . . x | . . x      the same order along their rows, and boxes above each other along their columns.
    ------+------      The two readings agree in a falling diagonal and differ in a rising one. So if an odd
    x . . | . . x      number rise, the order comes back reversed: three digits can't fill the twelve cells,
    . x . | . x .      and one of their other candidates, the *guardians*, is true.
    . . x | x . .

That stays so as the cells lose candidates or are filled, so only the givens must leave room for all three.
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.chains.implications import Implications
    from sudokit.techniques.chains.terms import *
    from sudokit.techniques.modern.covers import options

# Chains get the few patterns with the fewest guardians, and can do little with more than these.
_MOST_PATTERNS = cython.declare(Int, 4)
_MOST_GUARDIANS = cython.declare(Int, 8)
# A box has six diagonals. The first three fall.
_DIAGONALS = cython.declare(Int, 6)


class Tridagons:
    """After `update`, the patterns `found`, the fewest guardians first. It takes boxes of three by three."""

    def __init__(self, board: Board) -> None:
        self.board, self.layout = board, board.layout
        self.graph = Implications(board, _MOST_PATTERNS)
        self.clock = board.clock - 1
        self.memory: list[bytes] = []
        self.found = Stack[Guarded](self.memory, _MOST_PATTERNS + 1)
        self.sizes = Ints(self.memory, _MOST_PATTERNS + 1)
        self.diagonals = Table[Int, Int, Cells](self.memory, 9, _DIAGONALS)
        self.guardians = IntTable(self.memory, 9, _DIAGONALS)
        for box in range(9 if self.layout.geometry.box == (3, 3) else 0):
            cell_at = self.layout.cell_at[self.layout.boxes[box]]
            for diagonal in range(_DIAGONALS):
                for row in range(3):
                    column = (diagonal + row * (1 + diagonal // 3)) % 3
                    self.diagonals[box][diagonal] += cell_at[self.layout.slots[3 * row + column]]

    def update(self) -> cython.void:
        if self.clock != self.board.clock and self.diagonals[0][0].any():
            self.clock = self.board.clock
            self.found.clear()
            for box in range(9):
                self._find_apart_from(box)

    def join_graph(self) -> cython.void:
        """Give the `graph`, which must be up to date, the truths that leave a choice."""
        self.update()
        if not self.graph.guarded:
            for index in range(self.found.size()):
                if self.sizes[index] > 1:
                    self.graph.add_guardians(self.found[index])

    def _find_apart_from(self, box: Int) -> cython.void:
        """The rectangle shares no line with this box, which is the only one where the digits may be given."""
        layout = self.layout
        corners, free = SmallSet[Int](), layout.all_digits
        for other in range(9):
            if other // 3 != box // 3 and other % 3 != box % 3:
                corners += other
            if other != box:
                for cell in layout.cells_of[layout.boxes[other]]:
                    free -= Digits(1 << self.board.givens[cell] >> 1)
        for first in free:
            for second in free.after(first):
                for third in free.after(second):
                    digits = Digits.of(first, second, third)
                    for corner in corners:
                        self._weigh_diagonals(corner, digits)
                    self._choose(corners, Guarded(Cells(), digits), 0, 0)

    def _weigh_diagonals(self, box: Int, digits: Digits) -> cython.void:
        """Count each one's guardians. With a cell that must take another digit, it has nothing to say."""
        for diagonal in range(_DIAGONALS):
            size: Int = 0
            for cell in self.diagonals[box][diagonal]:
                possible = options(self.board, cell)
                size += (possible - digits).size() if possible & digits else _MOST_GUARDIANS + 1
            self.guardians[box][diagonal] = size

    def _choose(self, boxes: SmallSet[Int], pattern: Guarded, size: Int, rising: Int) -> cython.void:
        """A diagonal for each of the `boxes`, to join a `pattern` with `size` guardians so far."""
        if size > _MOST_GUARDIANS:
            return
        if not boxes:
            if size and rising % 2 and pattern.digits <= self.board.digits_in(pattern.cells):
                self._keep(pattern, size)
            return
        box = boxes.first()
        for diagonal in range(_DIAGONALS):
            grown = Guarded(pattern.cells | self.diagonals[box][diagonal], pattern.digits)
            self._choose(boxes.rest(), grown, size + self.guardians[box][diagonal], rising + diagonal // 3)

    def _keep(self, pattern: Guarded, size: Int) -> cython.void:
        at = self.found.size()
        self.found.push(pattern)
        while at and self.sizes[at - 1] > size:
            self.found[at], self.sizes[at] = self.found[at - 1], self.sizes[at - 1]
            at -= 1
        self.found[at], self.sizes[at] = pattern, size
        self.found.truncate(min(self.found.size(), _MOST_PATTERNS))
