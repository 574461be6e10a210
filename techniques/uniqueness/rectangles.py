"""Unique, hidden and avoidable rectangles: deadly patterns of four cells.

A corner may have lost one of the two digits already. Only givens stand in the way of the swap.
"""

from typing import Any

import cython

if cython.compiled:
    from cython.cimports.sudokit.techniques.base import *
    from cython.cimports.sudokit.techniques.uniqueness.deadly import *
else:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.uniqueness.deadly import DeadlyPattern


@cython.cfunc
def is_swappable(board: Board, corner: Int, beside: Int, below: Int, opposite: Int) -> Bool:
    """Whether every house that holds a corner holds exactly one from each diagonal."""
    houses = board.layout.house_set
    if houses[corner] & houses[opposite] or houses[beside] & houses[below]:
        return False
    return houses[corner] | houses[opposite] == houses[beside] | houses[below]


@cython.cfunc
def is_open(board: Board, cell: Int, pair: Mask) -> Bool:
    """Whether neither digit is placed in a house of the cell."""
    unplaced: Mask = pair
    for i in range(board.layout.degree[cell]):
        unplaced &= board.missing[board.layout.houses_of[cell][i]]
    return unplaced == pair


@cython.cfunc
def corner_cells(corner: Int, beside: Int, below: Int, opposite: Int) -> Cells:
    return either(either(only(corner), only(beside)), either(only(below), only(opposite)))


@cython.cfunc
def row_of(board: Board, cell: Int) -> Int:
    return board.layout.first_row + cell // board.size


@cython.cfunc
def column_of(board: Board, cell: Int) -> Int:
    return board.layout.first_column + cell % board.size


@cython.final
@cython.cclass
class Rectangles:
    """Each swappable rectangle, once for each bivalue `corner` of it whose digits the others could take."""

    memory: list[bytes]
    clock: Int
    length: Int
    corner: Ints
    beside: Ints
    below: Ints

    def __init__(self, board: Board) -> None:
        self.memory = []
        self.clock = board.clock - 1
        self.corner = new_ints(self.memory, board.cell_count * board.cell_count)
        self.beside = new_ints(self.memory, board.cell_count * board.cell_count)
        self.below = new_ints(self.memory, board.cell_count * board.cell_count)

    @cython.cfunc
    def refresh(self, board: Board) -> cython.void:
        if self.clock != board.clock:
            self.clock, self.length = board.clock, 0
            for cell in range(board.cell_count):
                if is_pair(board.candidates[cell]):
                    self.gather(board, cell, board.candidates[cell])

    @cython.cfunc
    def gather(self, board: Board, corner: Int, pair: Mask) -> cython.void:
        row, column = row_of(board, corner), column_of(board, corner)
        x, y = lowest(pair), highest(pair)
        across: Mask = board.places[row][x] | board.places[row][y]
        while across:
            beside = board.layout.members[row][lowest(across)]
            across &= across - 1
            far = column_of(board, beside)
            down: Mask = board.places[column][x] | board.places[column][y]
            down &= board.places[far][x] | board.places[far][y]
            while down and beside != corner:
                below = board.layout.members[column][lowest(down)]
                down &= down - 1
                opposite: Int = beside + below - corner
                if is_swappable(board, corner, beside, below, opposite) and is_open(board, opposite, pair):
                    self.corner[self.length], self.beside[self.length] = corner, beside
                    self.below[self.length] = below
                    self.length += 1


@cython.cclass
class UniqueRectangle(DeadlyPattern):
    """Types 1 to 5. Type 5 is type 2 with roof cells that are not side by side."""

    rectangles: Rectangles

    @cython.ccall
    def prepare(self, board: Board, shared: dict[str, Any]) -> object:
        if "rectangles" not in shared:
            shared["rectangles"] = Rectangles(board)
        self.rectangles = shared["rectangles"]
        return DeadlyPattern.prepare(self, board, shared)

    @cython.ccall
    @cython.exceptval(-1, check=False)
    def find(self, board: Board, out: Findings) -> Bool:
        found = self.rectangles
        found.refresh(board)
        for i in range(found.length):
            corner, beside, below = found.corner[i], found.beside[i], found.below[i]
            if self.conclude(board, out, corner, beside, below, beside + below - corner):
                return True
        return False

    @cython.cfunc
    def conclude(
        self, board: Board, out: Findings, corner: Int, beside: Int, below: Int, opposite: Int
    ) -> Bool:
        pair: Mask = board.candidates[corner]
        sides: Int = (board.candidates[beside] & ~pair != 0) + (board.candidates[below] & ~pair != 0)
        roofs: Int = sides + (board.candidates[opposite] & ~pair != 0)
        extras: Mask = (
            board.candidates[beside] | board.candidates[below] | board.candidates[opposite]
        ) & ~pair
        kinds: Mask = 1 << 1
        if roofs > 1:
            kinds = is_single(extras) << 5 if sides == 2 else 1 << (2 if is_single(extras) else 3) | 1 << 4
        if not roofs or not kinds & self.types:
            return False
        self.take(board, corner_cells(corner, beside, below, opposite), pair)
        if self.allows(1):
            return self.lone_roof(board, out)
        if self.allows(2) or self.allows(5):
            return self.lone_extra(board, out)
        houses: Word = board.layout.common_houses(self.roofs)
        while houses:
            if self.conclude_in(board, out, lowest(houses), pair):
                return True
            houses &= houses - 1
        return False

    @cython.cfunc
    def conclude_in(self, board: Board, out: Findings, house: Int, pair: Mask) -> Bool:
        if self.allows(4):
            x, y = lowest(pair), highest(pair)
            return self.conjugate_pair(board, out, house, x) or self.conjugate_pair(board, out, house, y)
        # Houses above 9 cells have too many subsets to go past quads.
        largest: Int = count(board.open_slots[house]) - 2 if board.size <= 9 else 4
        for size in range(2, largest + 1):
            if self.naked_subsets(board, out, house, size):
                return True
        return False


@cython.final
@cython.cclass
class ConfinedRectangle(UniqueRectangle):
    """One digit has no place outside the rectangle in the lines through the opposite corner.

    Hidden rectangle: the other digit leaves that corner. Type 6: that corner is bivalue too and the digit is
    confined in all four lines, so it leaves both roof cells.
    """

    @cython.cfunc
    def conclude(
        self, board: Board, out: Findings, corner: Int, beside: Int, below: Int, opposite: Int
    ) -> Bool:
        pair: Mask = board.candidates[corner]
        if not board.candidates[beside] & ~pair or not board.candidates[below] & ~pair:
            return False
        if self.allows(6) and board.candidates[opposite] != pair:
            return False
        cells = corner_cells(corner, beside, below, opposite)
        for digit in (lowest(pair), highest(pair)):
            if not is_confined(board, cells, opposite, digit):
                continue
            out.begin()
            if not self.allows(6):
                out.eliminate(opposite, pair & ~(1 << digit))
            elif is_confined(board, cells, corner, digit):
                out.eliminate_from(either(only(beside), only(below)), digit)
            if not out.any():
                continue
            self.take(board, cells, pair)
            self.state(board, out)
            self.state_lines(board, out, opposite, digit)
            if self.allows(6):
                self.state_lines(board, out, corner, digit)
            out.by_cases()
            if out.emit():
                return True
        return False

    @cython.cfunc
    def state_lines(self, board: Board, out: Findings, cell: Int, digit: Int) -> cython.void:
        self.state_confined(out, board, row_of(board, cell), digit)
        self.state_confined(out, board, column_of(board, cell), digit)


@cython.cfunc
def is_confined(board: Board, cells: Cells, corner: Int, digit: Int) -> Bool:
    """Whether the corner's row and column have the digit's places all among `cells`."""
    row, column = row_of(board, corner), column_of(board, corner)
    lines = either(board.layout.house_cells[row], board.layout.house_cells[column])
    return within(both(lines, board.where[digit]), cells)


@cython.final
@cython.cclass
class AvoidableRectangle(DeadlyPattern):
    """Some corners are solved already, though not given: three in type 1; in type 2 the rest are bivalue."""

    values: Ints
    usable: Ints

    @cython.ccall
    def prepare(self, board: Board, shared: dict[str, Any]) -> object:
        self.values = new_ints(self.memory, board.cell_count)
        self.usable = new_ints(self.memory, board.house_count)
        return DeadlyPattern.prepare(self, board, shared)

    @cython.ccall
    @cython.exceptval(-1, check=False)
    def find(self, board: Board, out: Findings) -> Bool:
        self.mark_usable(board)
        for cell in range(board.cell_count):
            fits = not board.digits[cell] and (self.allows(1) or self.values[cell] != 0)
            if fits and self.find_from(board, out, cell):
                return True
        return False

    @cython.cfunc
    def mark_usable(self, board: Board) -> cython.void:
        """`values` has the digits of each cell that may be another corner, and `usable` their slots."""
        layout = board.layout
        clear_ints(self.usable, board.house_count)
        for row in range(board.size):
            for column in range(board.size):
                cell = layout.members[layout.first_row + row][column]
                values: Mask = 0 if board.givens[cell] else 1 << board.digits[cell] >> 1
                if self.allows(2) and is_pair(board.candidates[cell]):
                    values = board.candidates[cell]
                self.values[cell] = values
                self.usable[layout.first_row + row] |= (values != 0) << column
                self.usable[layout.first_column + column] |= (values != 0) << row

    @cython.cfunc
    def find_from(self, board: Board, out: Findings, corner: Int) -> Bool:
        row, column = row_of(board, corner), column_of(board, corner)
        across: Mask = self.usable[row]
        while across:
            beside = board.layout.members[row][lowest(across)]
            down: Mask = self.usable[column] & self.usable[board.layout.first_column + lowest(across)]
            across &= across - 1
            while down:
                below = board.layout.members[column][lowest(down)]
                down &= down - 1
                solved: Mask = self.values[beside] & self.values[below] & ~board.candidates[corner]
                if is_single(solved) and self.conclude(board, out, corner, beside, below, solved):
                    return True
        return False

    @cython.cfunc
    def conclude(
        self, board: Board, out: Findings, corner: Int, beside: Int, below: Int, solved: Mask
    ) -> Bool:
        opposite: Int = beside + below - corner
        digits: Mask = board.candidates[corner] & self.values[opposite]
        if not (board.digits[beside] or board.digits[below]):
            return False
        while digits and is_swappable(board, corner, beside, below, opposite):
            self.take(board, corner_cells(corner, beside, below, opposite), solved | digits & -digits)
            digits &= digits - 1
            if self.allows(1) and any_cell(self.roofs) and self.lone_roof(board, out):
                return True
            if count_cells(self.roofs) > 1 and is_single(self.extras) and self.lone_extra(board, out):
                return True
        return False


def techniques() -> list[Technique]:
    return [
        UniqueRectangle("unique-rectangle-1", "Unique Rectangle Type 1", "0600", "1"),
        UniqueRectangle("unique-rectangle-2", "Unique Rectangle Type 2", "0601", "2"),
        UniqueRectangle("unique-rectangle-3", "Unique Rectangle Type 3", "0602", "3"),
        UniqueRectangle("unique-rectangle-4", "Unique Rectangle Type 4", "0603", "4"),
        UniqueRectangle("unique-rectangle-5", "Unique Rectangle Type 5", "0604", "5"),
        ConfinedRectangle("unique-rectangle-6", "Unique Rectangle Type 6", "0605", "6"),
        ConfinedRectangle("hidden-rectangle", "Hidden Rectangle", "0606", ""),
        AvoidableRectangle("avoidable-rectangle-1", "Avoidable Rectangle Type 1", "0607", "1"),
        AvoidableRectangle("avoidable-rectangle-2", "Avoidable Rectangle Type 2", "0608", "2"),
    ]
