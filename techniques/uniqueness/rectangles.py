"""Unique, hidden and avoidable rectangles: deadly patterns of four cells.

    corner  12 | 12   beside      If all four took 1 or 2, the other way round would solve the puzzle too:
    below   12 | 123  opposite    each row, column and box would still hold both. So the opposite cell is 3.

A corner may have lost one of the two digits already. Only givens stand in the way of the swap.
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.uniqueness.corners import Rectangle
    from sudokit.techniques.uniqueness.deadly import DeadlyPattern


@cython.cfunc
def rectangle_on(layout: Layout, corner: Cell, beside: Cell, below: Cell) -> Rectangle:
    return Rectangle(
        corner, beside, below, layout.where_cross(layout.row_of[below], layout.column_of[beside])
    )


@cython.cfunc
def cells_of(it: Rectangle) -> Cells:
    return Cells.of(it.corner, it.beside, it.below, it.opposite)


@cython.cfunc
def is_swappable(layout: Layout, it: Rectangle) -> Bool:
    """Whether every house that holds a corner holds exactly one from each diagonal."""
    houses = layout.houses_of
    if houses[it.corner] & houses[it.opposite] or houses[it.beside] & houses[it.below]:
        return False
    return houses[it.corner] | houses[it.opposite] == houses[it.beside] | houses[it.below]


@cython.final
@cython.cclass
class Rectangles:
    """Each swappable rectangle, once for each bivalue `corner` of it whose digits the others could take."""

    memory: list[bytes]
    board: Board
    clock: Int
    found: Stack[Rectangle]

    def __init__(self, board: Board) -> None:
        self.memory = []
        self.board, self.clock = board, board.clock - 1
        self.found = Stack[Rectangle](self.memory, board.cell_count * board.cell_count)

    @cython.cfunc
    def current(self) -> Stack[Rectangle]:
        if self.clock != self.board.clock:
            self.clock = self.board.clock
            self.found.clear()
            for cell in self.board.layout.cells:
                if self.board.candidates[cell].is_pair():
                    self.gather(cell, self.board.candidates[cell])
        return self.found

    @cython.cfunc
    def gather(self, corner: Cell, pair: Digits) -> cython.void:
        layout = self.board.layout
        row, column = layout.row_of[corner], layout.column_of[corner]
        for across in self.places_for(pair, row):
            beside = layout.cell_at[row][across]
            for down in self.places_for(pair, column) & self.places_for(pair, layout.columns[across]):
                it = rectangle_on(layout, corner, beside, below=layout.cell_at[column][down])
                if is_swappable(layout, it) and self.is_open(it.opposite, pair):
                    self.found.push_if(it, not cells_of(it) & self.board.constrained)

    @cython.cfunc
    def places_for(self, pair: Digits, line: House) -> Slots:
        return self.board.places[line][pair.first()] | self.board.places[line][pair.last()]

    @cython.cfunc
    def is_open(self, cell: Cell, pair: Digits) -> Bool:
        """Whether neither digit is placed in a house of the cell."""
        for house in self.board.layout.houses_of[cell]:
            if pair - self.board.missing[house]:
                return False
        return True


@cython.cclass
class UniqueRectangle(DeadlyPattern):
    """Types 1 to 5. Type 5 is type 2 with the roof `on_diagonal`: on both neighbours of the corner."""

    rectangles: Rectangles
    on_diagonal: Bool

    def __init__(
        self, id: str, hodoku: tuple[str, ...], types: tuple[int, ...], on_diagonal: bool = False
    ) -> None:
        DeadlyPattern.__init__(self, id, hodoku, types)
        self.on_diagonal = on_diagonal

    def prepare(self) -> None:
        DeadlyPattern.prepare(self)
        self.rectangles = self.shared(Rectangles)

    @cython.cfunc
    def find(self) -> Bool:
        candidates = self.board.candidates
        for it in self.rectangles.current():
            pair = candidates[it.corner]
            on_diagonal = not (candidates[it.beside] <= pair or candidates[it.below] <= pair)
            if on_diagonal == self.on_diagonal and self.examine(it, pair):
                return True
        return False

    @cython.cfunc
    def examine(self, it: Rectangle, pair: Digits) -> Bool:
        self.take(cells_of(it), pair)
        return self.conclude()

    @cython.cfunc
    def subsets(self, house: House, size: Int) -> Bool:
        # Houses above 9 cells have too many subsets to go past quads.
        largest: Int = self.board.open_slots[house].size() - 2 if self.layout.size <= 9 else 4
        return size <= largest and self.naked_subsets(house, size)


@cython.cclass
class HiddenRectangle(UniqueRectangle):
    """One digit has no place outside the rectangle in the opposite cell's row and column.

    If that cell took the other digit, both roof cells would take this one, and complete the pattern.
    """

    def __init__(self, id: str, hodoku: tuple[str, ...]) -> None:
        UniqueRectangle.__init__(self, id, hodoku, types=(), on_diagonal=True)

    @cython.cfunc
    def examine(self, it: Rectangle, pair: Digits) -> Bool:
        for digit in pair:
            if self.is_confined(it, it.opposite, digit) and self.conclude_on(it, pair, digit):
                self.out.by_cases()
                if self.out.emit():
                    return True
        return False

    @cython.cfunc
    def conclude_on(self, it: Rectangle, pair: Digits, digit: Digit) -> Bool:
        self.out.begin()
        if not self.out.eliminate(it.opposite, pair - digit):
            return False
        self.take(cells_of(it), pair)
        self.state()
        self.state_lines(it.opposite, digit)
        return True

    @cython.cfunc
    def is_confined(self, it: Rectangle, cell: Cell, digit: Digit) -> Bool:
        """Whether the cell's row and column have the digit's places all in the rectangle."""
        layout = self.layout
        lines = layout.cells_of[layout.row_of[cell]] | layout.cells_of[layout.column_of[cell]]
        return lines & self.board.where[digit] <= cells_of(it)

    @cython.cfunc
    def state_lines(self, cell: Cell, digit: Digit) -> cython.void:
        self.state_confined(self.layout.row_of[cell], digit)
        self.state_confined(self.layout.column_of[cell], digit)


@cython.final
@cython.cclass
class UniqueRectangleType6(HiddenRectangle):
    """The opposite cell is bivalue too, and the digit is confined in all four lines: it leaves the roof."""

    @cython.cfunc
    def conclude_on(self, it: Rectangle, pair: Digits, digit: Digit) -> Bool:
        if self.board.candidates[it.opposite] != pair or not self.is_confined(it, it.corner, digit):
            return False
        self.out.begin()
        if not self.out.eliminate_from(Cells.of(it.beside, it.below), digit):
            return False
        self.take(cells_of(it), pair)
        self.state()
        self.state_lines(it.opposite, digit)
        self.state_lines(it.corner, digit)
        return True


@cython.final
@cython.cclass
class AvoidableRectangle(DeadlyPattern):
    """Some corners are solved already, though not given: three in type 1; in type 2 the rest are bivalue.

    `values[cell]` has the digits of a cell that may be another corner, and `usable[line]` such cells' slots.
    """

    values: Array[Cell, Digits]
    usable: Array[House, Slots]

    def prepare(self) -> None:
        DeadlyPattern.prepare(self)
        self.values = Array[Cell, Digits](self.memory, self.layout.cell_count)
        self.usable = Array[House, Slots](self.memory, self.layout.house_count)

    @cython.cfunc
    def find(self) -> Bool:
        self.mark_usable()
        for cell in self.layout.cells:
            fits = not self.board.digits[cell] and (self.types.has(1) or self.values[cell].any())
            if fits and self.find_from(cell):
                return True
        return False

    @cython.cfunc
    def mark_usable(self) -> cython.void:
        board, layout = self.board, self.layout
        self.usable.clear(layout.house_count)
        for down in layout.slots:
            for across in layout.slots:
                cell = layout.cell_at[layout.rows[down]][across]
                values = Digits(1 << board.digits[cell] >> 1).when(not board.givens[cell])
                if self.types.has(2) and board.candidates[cell].is_pair():
                    values = board.candidates[cell]
                self.values[cell] = values
                self.usable[layout.rows[down]] |= Slots.of(across).when(values.any())
                self.usable[layout.columns[across]] |= Slots.of(down).when(values.any())

    @cython.cfunc
    def find_from(self, corner: Cell) -> Bool:
        layout = self.layout
        row, column = layout.row_of[corner], layout.column_of[corner]
        for across in self.usable[row]:
            beside = layout.cell_at[row][across]
            for down in self.usable[column] & self.usable[layout.columns[across]]:
                below = layout.cell_at[column][down]
                solved = (self.values[beside] & self.values[below]) - self.board.candidates[corner]
                if solved.is_single() and self.examine(rectangle_on(layout, corner, beside, below), solved):
                    return True
        return False

    @cython.cfunc
    def examine(self, it: Rectangle, solved: Digits) -> Bool:
        if not (self.board.digits[it.beside] or self.board.digits[it.below]):
            return False
        for digit in self.board.candidates[it.corner] & self.values[it.opposite]:
            if is_swappable(self.layout, it):
                self.take(cells_of(it), solved + digit)
                if self.conclude():
                    return True
        return False


def techniques() -> list[Technique]:
    return [
        UniqueRectangle("unique-rectangle-1", hodoku=("0600",), types=(1,)),
        UniqueRectangle("unique-rectangle-2", hodoku=("0601",), types=(2,)),
        UniqueRectangle("unique-rectangle-3", hodoku=("0602",), types=(3,)),
        UniqueRectangle("unique-rectangle-4", hodoku=("0603",), types=(4,)),
        UniqueRectangle("unique-rectangle-5", hodoku=("0604",), types=(2,), on_diagonal=True),
        UniqueRectangleType6("unique-rectangle-6", hodoku=("0605",)),
        HiddenRectangle("hidden-rectangle", hodoku=("0606",)),
        AvoidableRectangle("avoidable-rectangle-1", hodoku=("0607",), types=(1,)),
        AvoidableRectangle("avoidable-rectangle-2", hodoku=("0608",), types=(2,)),
    ]
