"""The engine's working copy of a position."""

from __future__ import annotations

import cython

from sudokit.core.engine.layout import layout_of
from sudokit.core.geometry import Geometry
from sudokit.core.model.position import Position

if not cython.compiled:
    from sudokit.core.engine.arrays import *
    from sudokit.core.engine.bits import *


class Board:
    """Givens, placed digits and candidates, with the candidates indexed three ways.

    givens[cell], digits[cell]  1 to size, or 0; `digits` holds the givens too
    candidates[cell]            a Mask of digits, 0 once the cell is filled
    places[house][digit]        a Mask of slots, 0 once the digit is placed there
    where[digit]                the Cells that have the candidate
    open_slots[house]           its empty slots; `missing[house]` its unplaced digits
    lone[house]                 its digits with exactly one place
    changed[digit]              the `clock` when the digit last lost a candidate; equal means unchanged
    """

    def __init__(self, geometry: Geometry) -> None:
        self.layout = layout_of(geometry)
        self.size = self.layout.size
        self.cell_count = self.layout.cell_count
        self.house_count = self.layout.house_count
        self.memory: list[bytes] = []
        self.givens = new_ints(self.memory, self.cell_count)
        self.digits = new_ints(self.memory, self.cell_count)
        self.candidates = new_ints(self.memory, self.cell_count)
        self.places = new_table(self.memory, self.house_count, self.size)
        self.where = new_cell_sets(self.memory, self.size)
        self.open_slots = new_ints(self.memory, self.house_count)
        self.missing = new_ints(self.memory, self.house_count)
        self.lone = new_ints(self.memory, self.house_count)
        self.changed = new_ints(self.memory, self.size)
        self.clock = 0
        self.empty = 0
        self.unique = False
        self.start()

    def load(self, givens: bytes, digits: bytes | None = None, masks: tuple[int, ...] | None = None) -> bool:
        """Set the board up, or return False if two digits clash. A mask of 0 leaves a cell all its digits."""
        filled: bytes = givens if digits is None else digits
        if len(givens) != self.cell_count or len(filled) != self.cell_count:
            raise ValueError(f"the board has {self.cell_count} cells")
        for cell in range(self.cell_count):
            if givens[cell] > self.size or filled[cell] > self.size:
                raise ValueError(f"the board has digits up to {self.size}")
        for cell in range(self.cell_count):
            self.givens[cell] = givens[cell]
            self.digits[cell] = filled[cell]
        if not self.start():
            return False
        if masks is not None:
            for cell in range(self.cell_count):
                self.keep_only(cell, masks[cell] or self.layout.all_digits)
        return True

    def position(self) -> Position:
        return Position(
            self.layout.geometry,
            bytes([self.givens[cell] for cell in range(self.cell_count)]),
            bytes([self.digits[cell] for cell in range(self.cell_count)]),
            tuple([self.candidates[cell] for cell in range(self.cell_count)]),
            self.unique,
        )

    def start(self) -> Bool:
        """Work everything else out from `digits`; False if two of them clash."""
        layout = self.layout
        clashes: Mask = 0
        for house in range(self.house_count):
            used: Mask = 0
            open_slots: Mask = 0
            for slot in range(self.size):
                bit: Mask = 1 << self.digits[layout.members[house][slot]]
                clashes |= used & bit
                used |= bit
                open_slots |= (bit & 1) << slot
            self.missing[house] = layout.all_digits & ~(used >> 1)
            self.open_slots[house] = open_slots
        clear_table(self.places, self.house_count, self.size)
        clear_cell_sets(self.where, self.size)
        self.empty = 0
        for cell in range(self.cell_count):
            self.candidates[cell] = 0
            if self.digits[cell]:
                continue
            self.empty += 1
            houses, slots, degree = layout.houses_of[cell], layout.slots_of[cell], layout.degree[cell]
            digits: Mask = layout.all_digits
            for i in range(degree):
                digits &= self.missing[houses[i]]
            self.candidates[cell] = digits
            while digits:
                digit = lowest(digits)
                digits &= digits - 1
                add_cell(self.where, digit, cell)
                for i in range(degree):
                    self.places[houses[i]][digit] |= slots[i]
        for house in range(self.house_count):
            once: Mask = 0
            twice: Mask = 0
            for slot in range(self.size):
                digits = self.candidates[layout.members[house][slot]]
                twice |= once & digits
                once |= digits
            self.lone[house] = once & ~twice
        self.clock += 1
        for digit in range(self.size):
            self.changed[digit] = self.clock
        return clashes >> 1 == 0

    def copy_from(self, other: Board) -> cython.void:
        copy_ints(self.givens, other.givens, self.cell_count)
        copy_ints(self.digits, other.digits, self.cell_count)
        copy_ints(self.candidates, other.candidates, self.cell_count)
        copy_table(self.places, other.places, self.house_count, self.size)
        copy_cell_sets(self.where, other.where, self.size)
        copy_ints(self.open_slots, other.open_slots, self.house_count)
        copy_ints(self.missing, other.missing, self.house_count)
        copy_ints(self.lone, other.lone, self.house_count)
        self.empty = other.empty
        self.unique = other.unique
        self.clock += 1
        for digit in range(self.size):
            self.changed[digit] = self.clock

    def eliminate(self, cell: Int, digit: Int) -> cython.void:
        bit: Mask = 1 << digit
        self.candidates[cell] &= ~bit
        drop_cell(self.where, digit, cell)
        self.clock += 1
        self.changed[digit] = self.clock
        houses, slots = self.layout.houses_of[cell], self.layout.slots_of[cell]
        for i in range(self.layout.degree[cell]):
            house = houses[i]
            left: Mask = self.places[house][digit] & ~slots[i]
            self.places[house][digit] = left
            self.lone[house] = self.lone[house] & ~bit | is_single(left) << digit

    def keep_only(self, cell: Int, digits: Mask) -> cython.void:
        others: Mask = self.candidates[cell] & ~digits
        while others:
            self.eliminate(cell, lowest(others))
            others &= others - 1

    def place(self, cell: Int, digit: Int) -> cython.void:
        self.keep_only(cell, 0)
        self.digits[cell] = digit + 1
        self.empty -= 1
        for i in range(self.layout.degree[cell]):
            house = self.layout.houses_of[cell][i]
            self.open_slots[house] &= ~self.layout.slots_of[cell][i]
            self.missing[house] &= ~(1 << digit)
        peers = both(self.where[digit], self.layout.peers[cell])
        while any_cell(peers):
            self.eliminate(first(peers), digit)
            peers = rest(peers)

    def is_broken(self) -> Bool:
        """Whether an empty cell has no candidate, or a house no place for a digit that it lacks."""
        for house in range(self.house_count):
            offered: Mask = 0
            slots: Mask = self.open_slots[house]
            while slots:
                digits = self.candidates[self.layout.members[house][lowest(slots)]]
                if not digits:
                    return True
                offered |= digits
                slots &= slots - 1
            if offered != self.missing[house]:
                return True
        return False

    def cells_with(self, fewest: Int, most: Int) -> Cells:
        """The cells that have from `fewest` to `most` candidates."""
        cells = no_cells()
        for cell in range(self.cell_count):
            if self.candidates[cell] and fewest <= count(self.candidates[cell]) <= most:
                cells = either(cells, only(cell))
        return cells

    def digits_in(self, cells: Cells) -> Mask:
        digits: Mask = 0
        while any_cell(cells):
            digits |= self.candidates[first(cells)]
            cells = rest(cells)
        return digits
