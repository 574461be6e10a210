"""A geometry's houses as the look-up tables that the engine reads."""

import warnings
from functools import lru_cache
from typing import Any

import cython

from sudokit.core.errors import UncompiledWarning
from sudokit.core.geometry import Geometry

if not cython.compiled:
    from sudokit.core.engine.arrays import *
    from sudokit.core.engine.bits import *
    from sudokit.core.engine.numbers import *
    from sudokit.core.engine.sets import *

    warnings.warn(UncompiledWarning(), stacklevel=1)


class Layout:
    """`houses` are the `boxes` (or regions, or none), the `columns`, the `rows`, then any `extras`.

    A row's cell in slot `s` lies in `columns[s]`, and a column's in `rows[s]`.

    cell_at[house][slot]        the cell there; `cells_of[house]` is all of them
    crossing[house]             the other houses that share two or more cells with it
    shared_slots[house][other]  the slots of `house` that lie in `other`
    seats[cell]                 its box, row, column and extras in that order; `houses_of[cell]` as a set
    peer_list[cell]             the cells that it sees, seat by seat; `peers[cell]` as a set
    """

    def __init__(self, geometry: Geometry) -> None:
        self.geometry = geometry
        self.size = geometry.size
        self.cell_count = len(geometry.cells)
        self.house_count = len(geometry.houses)
        self.most_seats = max(map(len, geometry.houses_of.values()))
        self.most_peers = max(map(len, geometry.peers.values()))
        self.digits = Range[Digit](0, self.size)
        self.slots = Range[Slot](0, self.size)
        self.cells = Range[Cell](0, self.cell_count)
        self.houses = Range[House](0, self.house_count)
        self.boxes = Range[House](0, self.size if geometry.box or geometry.regions else 0)
        self.columns = Range[House](self.boxes.stop, self.boxes.stop + self.size)
        self.rows = Range[House](self.columns.stop, self.columns.stop + self.size)
        self.extras = Range[House](self.rows.stop, self.house_count)
        self.all_digits = Digits((1 << self.size) - 1)
        self.all_slots = Slots((1 << self.size) - 1)
        self.all_cells = Cells()

        self.memory: list[bytes] = []
        self.cell_at = Table[House, Slot, Cell](self.memory, self.house_count, self.size)
        self.cells_of = Array[House, Cells](self.memory, self.house_count)
        self.crossing = Array[House, Houses](self.memory, self.house_count)
        self.shared_slots = Table[House, House, Slots](self.memory, self.house_count, self.house_count)
        self.seats = Stacks[Cell, Seat](self.memory, self.cell_count, self.most_seats)
        self.houses_of = Array[Cell, Houses](self.memory, self.cell_count)
        self.row_of = Array[Cell, House](self.memory, self.cell_count)
        self.column_of = Array[Cell, House](self.memory, self.cell_count)
        self.peers = Array[Cell, Cells](self.memory, self.cell_count)
        self.peer_list = Stacks[Cell, Cell](self.memory, self.cell_count, self.most_peers)
        self._seat_cells()
        self._cross_houses()

    def _seat_cells(self) -> None:
        geometry = self.geometry
        numbers = {named[:2]: number for number, named in enumerate(geometry.houses)}
        for cell in self.cells:
            name = geometry.cells[cell]
            self.all_cells += cell
            self.row_of[cell], self.column_of[cell] = self.rows[name.row - 1], self.columns[name.column - 1]
            for named in geometry.houses_of[name]:
                house, slot = self.houses[numbers[named[:2]]], self.slots[named.cells.index(name)]
                self.cell_at[house][slot] = cell
                self.cells_of[house] += cell
                self.seats[cell].push(Seat(house, slot))
                self.houses_of[cell] += house
            for seen in geometry.peers[name]:
                peer = self.cells[geometry.index(seen)]
                self.peer_list[cell].push(peer)
                self.peers[cell] += peer

    def _cross_houses(self) -> None:
        for house in self.houses:
            for other in self.houses:
                self.shared_slots[house][other] = self.slots_in(house, self.cells_of[other])
                if other != house and self.shared_slots[house][other].has_several():
                    self.crossing[house] += other

    def common_peers(self, cells: Cells) -> Cells:
        """The cells that see every one of `cells`."""
        seen = self.all_cells
        for cell in cells:
            seen &= self.peers[cell]
        return seen

    def common_houses(self, cells: Cells) -> Houses:
        """The houses that hold every one of `cells`, of which there must be at least one."""
        houses = self.houses_of[cells.first()]
        for cell in cells:
            houses &= self.houses_of[cell]
            if not houses:
                break
        return houses

    def cells_at(self, house: House, slots: Slots) -> Cells:
        cells = Cells()
        for slot in slots:
            cells |= Cells.of(self.cell_at[house][slot])
        return cells

    def slots_in(self, house: House, cells: Cells) -> Slots:
        slots = Slots()
        for slot in self.slots:
            slots |= Slots.of(slot).when(cells.has(self.cell_at[house][slot]))
        return slots

    def number_of(self, named: Any) -> Cell:
        """From its row and column."""
        row: Int = named[0]
        column: Int = named[1]
        return self.cells[(row - 1) * self.size + column - 1]

    def where_cross(self, row: House, column: House) -> Cell:
        return self.cell_at[row][self.slots[self.columns.index(column)]]


_layout = lru_cache(maxsize=64)(Layout)


def layout_of(geometry: Geometry) -> Layout:
    return _layout(geometry.frame)
