"""Five boards that agree on their shared boxes."""

from __future__ import annotations

import cython

from sudokit.core.geometry import Geometry
from sudokit.core.model.position import Position
from sudokit.core.samurai import MIDDLE
from sudokit.grader.samurai.lifting import Window

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *

_MIDDLE = cython.declare(Int, MIDDLE)


class JointBoard:
    """It stands in for a `Board`. Cells go by their index on the whole board, but for those `in_grid`.

    grid_of[cell], cell_in_grid[cell]     one grid that has the cell, and where
    cell_on_board[grid][cell]             the reverse
    outer_cells[grid], middle_cells[grid] the box that it shares, in its own cells and in the middle grid's
    told[grid]                            its `clock` when the others last heard of it
    """

    def __init__(self, geometry: Geometry, boards: list[Board]) -> None:
        self.geometry, self.boards = geometry, boards
        self.windows = [Window(geometry, grid) for grid in range(len(boards))]
        self.empty = self.cell_count = len(geometry.cells)
        self.unique = False
        self.memory: list[bytes] = []
        self.grid_of = Ints(self.memory, self.cell_count)
        self.cell_in_grid = Array[Int, Cell](self.memory, self.cell_count)
        self.cell_on_board = Table[Int, Cell, Cell](self.memory, len(boards), 81)
        self.told = Ints(self.memory, len(boards))
        self.outer_cells = Stacks[Int, Cell](self.memory, len(boards), 9)
        self.middle_cells = Stacks[Int, Cell](self.memory, len(boards), 9)
        board: Board
        middle: Board = boards[_MIDDLE]
        in_middle = self.windows[_MIDDLE].indexes
        for grid, board in enumerate(boards):
            for cell in board.layout.cells:
                index: Int = self.windows[grid].indexes[cell]
                self.cell_on_board[grid][cell] = cython.cast(Cell, index)
                self.grid_of[index], self.cell_in_grid[index] = grid, cell
                if grid != _MIDDLE and index in in_middle:
                    twin = middle.layout.cells[in_middle.index(index)]
                    self.outer_cells[grid].push(cell)
                    self.middle_cells[grid].push(twin)
                    # A swap there would break the other grid, so these take no part in a deadly pattern.
                    board.constrained += cell
                    middle.constrained += twin

    def impose(self, geometry: Geometry) -> None:
        if geometry != self.geometry:
            raise ValueError("the board was made for other rules")

    def load(self, givens: bytes, digits: bytes | None = None, masks: tuple[int, ...] | None = None) -> bool:
        """As `Board.load`."""
        if len(givens) != self.cell_count:
            raise ValueError(f"the board has {self.cell_count} cells")
        sound = True
        for grid, window in enumerate(self.windows):
            cut, self.told[grid] = window.cut, -1
            filled, marks = bytes(cut(digits or givens)), cut(masks) if masks else None
            sound &= self.boards[grid].load(bytes(cut(givens)), filled, marks)
        self.share()
        return sound

    def position(self) -> Position:
        givens, digits, masks = bytearray(self.cell_count), bytearray(self.cell_count), []
        for cell in Range[Cell](0, self.cell_count):
            board, own = self.board_of(cell), self.cell_in_grid[cell]
            givens[cell], digits[cell] = board.givens[own], board.digits[own]
            masks.append(board.candidates[own].bits)
        return Position(self.geometry, bytes(givens), bytes(digits), tuple(masks), self.unique)

    def board_of(self, cell: Cell) -> Board:
        return self.boards[self.grid_of[cell]]

    def candidates(self, cell: Cell) -> Digits:
        return self.board_of(cell).candidates[self.cell_in_grid[cell]]

    def copy_from(self, other: JointBoard) -> cython.void:
        board: Board
        for grid in range(len(self.boards)):
            board = self.boards[grid]
            board.copy_from(other.boards[grid])
            self.told[grid] = board.clock
        self.empty, self.unique = other.empty, other.unique

    def place(self, cell: Cell, digit: Digit) -> cython.void:
        self.board_of(cell).place(self.cell_in_grid[cell], digit)
        self.share()

    def eliminate(self, cell: Cell, digit: Digit) -> cython.void:
        self.board_of(cell).eliminate(self.cell_in_grid[cell], digit)
        self.share()

    def share(self) -> cython.void:
        """After a change to any of the boards."""
        board: Board
        middle: Board = self.boards[_MIDDLE]
        is_news = True
        while is_news:
            is_news, self.told[_MIDDLE] = self.told[_MIDDLE] != middle.clock, middle.clock
            self.empty = 0
            for grid in range(len(self.boards)):
                board = self.boards[grid]
                if grid != _MIDDLE and (is_news or self.told[grid] != board.clock):
                    self.told[grid] = board.clock
                    self._share_box(grid)
                self.empty += board.empty
                for cell in self.outer_cells[grid]:
                    self.empty -= board.digits[cell] == 0
            is_news = self.told[_MIDDLE] != middle.clock

    def _share_box(self, grid: Int) -> cython.void:
        """A digit rules out the same in the box on either side, so placing it leaves the two agreed."""
        outer: Board = self.boards[grid]
        middle: Board = self.boards[_MIDDLE]
        for slot in range(self.outer_cells[grid].size()):
            cell, twin = self.outer_cells[grid][slot], self.middle_cells[grid][slot]
            if outer.digits[cell] and not middle.digits[twin]:
                middle.place(twin, outer.options(cell).first())
            elif middle.digits[twin] and not outer.digits[cell]:
                outer.place(cell, middle.options(twin).first())
            outer.keep_only(cell, middle.candidates[twin])
            middle.keep_only(twin, outer.candidates[cell])
