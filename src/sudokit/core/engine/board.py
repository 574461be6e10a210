"""The engine's working copy of a position."""

from __future__ import annotations

from typing import cast

import cython

from sudokit.core.engine.layout import layout_of
from sudokit.core.geometry import Geometry
from sudokit.core.model.position import Position

if not cython.compiled:
    from sudokit.core.engine.arrays import *
    from sudokit.core.engine.bits import *
    from sudokit.core.engine.clauses import Clauses
    from sudokit.core.engine.layout import Layout
    from sudokit.core.engine.numbers import *
    from sudokit.core.engine.sets import *
    from sudokit.core.engine.sieve import Sieve
    from sudokit.core.engine.terms import *


class Board:
    """Givens, placed digits and candidates, with the candidates indexed three ways.

    givens[cell], digits[cell]  as printed, from 1, or 0 for none; `digits` holds the givens too
    candidates[cell]            none once the cell is filled
    places[house][digit]        none once the digit is placed there
    where[digit]                the cells that have the candidate
    open_slots[house]           its empty slots; `missing[house]` its unplaced digits
    lone[house]                 its digits with exactly one place
    changed[digit]              the `clock` when the digit last lost a candidate; equal means unchanged
    touched[house]              likewise, when any of its cells did

    One board serves every `geometry` with the same houses, though only one made for clauses `has_clauses`.
    """

    def __init__(self, geometry: Geometry, for_clauses: bool = False) -> None:
        self.layout: Layout = layout_of(geometry)
        self.size = self.layout.size
        self.cell_count = self.layout.cell_count
        self.house_count = self.layout.house_count
        self.memory: list[bytes] = []
        self.givens = Array[Cell, Int](self.memory, self.cell_count)
        self.digits = Array[Cell, Int](self.memory, self.cell_count)
        self.candidates = Array[Cell, Digits](self.memory, self.cell_count)
        self.places = Table[House, Digit, Slots](self.memory, self.house_count, self.size)
        self.where = Array[Digit, Cells](self.memory, self.size)
        self.open_slots = Array[House, Slots](self.memory, self.house_count)
        self.missing = Array[House, Digits](self.memory, self.house_count)
        self.lone = Array[House, Digits](self.memory, self.house_count)
        self.changed = Array[Digit, Int](self.memory, self.size)
        self.touched = Array[House, Int](self.memory, self.house_count)
        self.clock = 0
        self.empty = 0
        self.unique = False
        self.has_clauses = for_clauses or bool(geometry.clauses)
        self.geometry: Geometry = self.layout.geometry
        self.constrained = Cells()
        self.clauses = cython.cast(Clauses, Clauses(self.layout) if self.has_clauses else None)
        self.impose(geometry)
        self.start()

    def impose(self, geometry: Geometry) -> None:
        """Take on that geometry's clauses, for what is loaded next."""
        if geometry is self.geometry or geometry == self.geometry:
            return
        if geometry.frame != self.layout.geometry or not self.has_clauses:
            raise ValueError("the board was made for other rules")
        # Loading may fail half way, and must then not be skipped next time.
        self.geometry = cast(Geometry, None)
        self.clauses.load(geometry)
        self.geometry, self.constrained = geometry, self.clauses.constrained

    def load(self, givens: bytes, digits: bytes | None = None, masks: tuple[int, ...] | None = None) -> bool:
        """Set the board up, or return False if two digits clash. A mask of 0 leaves a cell all its digits."""
        filled: bytes = givens if digits is None else digits
        if len(givens) != self.cell_count or len(filled) != self.cell_count:
            raise ValueError(f"the board has {self.cell_count} cells")
        for cell in self.layout.cells:
            if givens[cell] > self.size or filled[cell] > self.size:
                raise ValueError(f"the board has digits up to {self.size}")
        for cell in self.layout.cells:
            self.givens[cell] = givens[cell]
            self.digits[cell] = filled[cell]
        if not self.start():
            return False
        if masks is not None:
            for cell in self.layout.cells:
                mask: Mask = masks[cell]
                if mask:
                    self.keep_only(cell, Digits(mask))
        return True

    def position(self) -> Position:
        givens, digits, masks = bytearray(self.cell_count), bytearray(self.cell_count), []
        for cell in self.layout.cells:
            givens[cell], digits[cell] = self.givens[cell], self.digits[cell]
            masks.append(self.candidates[cell].bits)
        return Position(self.geometry, bytes(givens), bytes(digits), tuple(masks), self.unique)

    def start(self) -> Bool:
        """Work everything else out from `digits`; False if two of them clash."""
        sound = self._read_houses()
        self._read_cells()
        for house in self.layout.houses:
            once, twice = Digits(), Digits()
            for slot in self.layout.slots:
                digits = self.candidates[self.layout.cell_at[house][slot]]
                twice |= once & digits
                once |= digits
            self.lone[house] = once - twice
        self._change_all()
        return sound and (not self.has_clauses or self._obey_clauses())

    def _obey_clauses(self) -> Bool:
        """Those on one cell or two, which need no step."""
        clauses = self.clauses
        for cell in self.constrained:
            self.keep_only(cell, clauses.allowed[cell])
            if self.options(cell) - clauses.allowed[cell]:
                return False
            if self.digits[cell] and not self._pull_ties(cell, self.options(cell).first()):
                return False
        return True

    def _pull_ties(self, cell: Cell, digit: Digit) -> Bool:
        """False if the digit is at odds with one that is there already."""
        sound: Bool = True
        for tie in self.clauses.ties[cell]:
            forbidden = self.clauses.forbidden[tie.table][digit]
            self.keep_only(tie.other, self.layout.all_digits - forbidden)
            sound &= not self.options(tie.other) & forbidden
        return sound

    def options(self, cell: Cell) -> Digits:
        """Its candidates, or the digit that it holds."""
        return self.candidates[cell] | Digits(1 << self.digits[cell] >> 1)

    def sift(self, clause: Int) -> Bool:
        """Whether the clause can still be met. The sieve then has what each of its cells keeps."""
        cells = self.clauses.cells[clause]
        sieve: Sieve = self.clauses.sieve
        for place in range(cells.size()):
            sieve.options[place] = self.options(cells[place])
        return sieve.sift(self.clauses.roots[clause], cells.size())

    def _read_houses(self) -> Bool:
        layout = self.layout
        clashes = Digits()
        for house in layout.houses:
            used, open_slots = Digits(), Slots()
            for slot in layout.slots:
                printed = self.digits[layout.cell_at[house][slot]]
                held = Digits(1 << printed >> 1)
                clashes |= used & held
                used |= held
                open_slots |= Slots.of(slot).when(printed == 0)
            self.missing[house] = layout.all_digits - used
            self.open_slots[house] = open_slots
        return not clashes

    def _read_cells(self) -> cython.void:
        layout = self.layout
        self.places.clear(self.house_count)
        self.where.clear(self.size)
        self.candidates.clear(self.cell_count)
        self.empty = 0
        for cell in layout.cells:
            if self.digits[cell]:
                continue
            self.empty += 1
            digits = layout.all_digits
            for seat in layout.seats[cell]:
                digits &= self.missing[seat.house]
            self.candidates[cell] = digits
            for digit in digits:
                self.where[digit] += cell
                for seat in layout.seats[cell]:
                    self.places[seat.house][digit] += seat.slot

    def _change_all(self) -> cython.void:
        self.clock += 1
        for digit in self.layout.digits:
            self.changed[digit] = self.clock
        for house in self.layout.houses:
            self.touched[house] = self.clock

    def copy_from(self, other: Board) -> cython.void:
        """The two then share their `clauses`, so impose nothing on the copy."""
        self.givens.copy_from(other.givens, self.cell_count)
        self.digits.copy_from(other.digits, self.cell_count)
        self.candidates.copy_from(other.candidates, self.cell_count)
        self.places.copy_from(other.places, self.house_count)
        self.where.copy_from(other.where, self.size)
        self.open_slots.copy_from(other.open_slots, self.house_count)
        self.missing.copy_from(other.missing, self.house_count)
        self.lone.copy_from(other.lone, self.house_count)
        self.empty = other.empty
        self.unique = other.unique
        self.geometry, self.clauses = other.geometry, other.clauses
        self.has_clauses, self.constrained = other.has_clauses, other.constrained
        self._change_all()

    def eliminate(self, cell: Cell, digit: Digit) -> cython.void:
        gone = Digits.of(digit)
        self.candidates[cell] -= gone
        self.where[digit] -= cell
        self.clock += 1
        self.changed[digit] = self.clock
        for seat in self.layout.seats[cell]:
            left = self.places[seat.house][digit] - seat.slot
            self.places[seat.house][digit], self.touched[seat.house] = left, self.clock
            self.lone[seat.house] = self.lone[seat.house] - gone | gone.when(left.is_single())

    def keep_only(self, cell: Cell, digits: Digits) -> cython.void:
        for digit in self.candidates[cell] - digits:
            self.eliminate(cell, digit)

    def place(self, cell: Cell, digit: Digit) -> cython.void:
        self.keep_only(cell, Digits())
        self.digits[cell] = digit + 1
        self.empty -= 1
        for seat in self.layout.seats[cell]:
            self.open_slots[seat.house] -= seat.slot
            self.missing[seat.house] -= digit
        for peer in self.where[digit] & self.layout.peers[cell]:
            self.eliminate(peer, digit)
        if self.has_clauses:
            self._pull_ties(cell, digit)

    def is_broken(self) -> Bool:
        """Whether an empty cell has no candidate, or a house no place for a digit that it lacks."""
        for house in self.layout.houses:
            offered = Digits()
            for slot in self.open_slots[house]:
                digits = self.candidates[self.layout.cell_at[house][slot]]
                if not digits:
                    return True
                offered |= digits
            if offered != self.missing[house]:
                return True
        return False

    def cells_with(self, fewest: Int, most: Int) -> Cells:
        """The cells that have from `fewest` to `most` candidates."""
        cells = Cells()
        for cell in self.layout.cells:
            if self.candidates[cell] and fewest <= self.candidates[cell].size() <= most:
                cells |= Cells.of(cell)
        return cells

    def sum_of(self, cells: Cells) -> Int:
        """Of the digits that they hold."""
        total: Int = 0
        for cell in cells:
            total += self.digits[cell]
        return total

    def digits_in(self, cells: Cells) -> Digits:
        digits = Digits()
        for cell in cells:
            digits |= self.candidates[cell]
        return digits
