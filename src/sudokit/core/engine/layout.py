"""A geometry as the look-up tables that the engine reads."""

from functools import lru_cache

import cython

from sudokit.core.geometry import Geometry

if not cython.compiled:
    from sudokit.core.engine.arrays import *
    from sudokit.core.engine.bits import *


class Layout:
    """Houses are numbered as in `Geometry.houses`; a *slot* is a cell's place within a house.

    members[house][slot]       the cell there
    houses_of[cell][i]         its houses, `degree[cell]` of them; `house_set[cell]` is the same as a Word
    slots_of[cell][i]          its slot in each of them, as a Mask
    peer_list[cell][i]         its peers, `peer_count[cell]` of them; `peers[cell]` is the same as Cells
    shared_slots[house][other] the slots of `house` that lie in `other`
    crossing[house]            the other houses that share two or more cells with it
    """

    def __init__(self, geometry: Geometry) -> None:
        self.geometry = geometry
        self.size = geometry.size
        self.cell_count = len(geometry.cells)
        self.house_count = len(geometry.houses)
        self.first_column = self.size if geometry.box or geometry.regions else 0
        self.first_row = self.first_column + self.size
        self.first_extra = self.first_row + self.size
        self.all_digits = (1 << self.size) - 1
        self.memory: list[bytes] = []
        self.members = new_table(self.memory, self.house_count, self.size)
        self.house_cells = new_cell_sets(self.memory, self.house_count)
        self.shared_slots = new_table(self.memory, self.house_count, self.house_count)
        self.crossing = new_words(self.memory, self.house_count)
        self.degree = new_ints(self.memory, self.cell_count)
        self.houses_of = new_table(self.memory, self.cell_count, 5)
        self.slots_of = new_table(self.memory, self.cell_count, 5)
        self.house_set = new_words(self.memory, self.cell_count)
        self.peer_count = new_ints(self.memory, self.cell_count)
        self.peer_list = new_table(self.memory, self.cell_count, 5 * self.size)
        self.peers = new_cell_sets(self.memory, self.cell_count)
        self.all_cells = no_cells()
        self._tabulate()

    def _tabulate(self) -> None:
        geometry = self.geometry
        numbers = {named[:2]: number for number, named in enumerate(geometry.houses)}
        cell: Int
        house: Int
        slot: Int
        for cell, name in enumerate(geometry.cells):
            self.all_cells = either(self.all_cells, only(cell))
            for named in geometry.houses_of[name]:
                house, slot = numbers[named[:2]], named.cells.index(name)
                self.members[house][slot] = cell
                add_cell(self.house_cells, house, cell)
                self.houses_of[cell][self.degree[cell]] = house
                self.slots_of[cell][self.degree[cell]] = 1 << slot
                self.house_set[cell] |= word_bit(house)
                self.degree[cell] += 1
            for peer in geometry.peers[name]:
                self.peer_list[cell][self.peer_count[cell]] = geometry.index(peer)
                add_cell(self.peers, cell, self.peer_list[cell][self.peer_count[cell]])
                self.peer_count[cell] += 1
        for cell in range(self.cell_count):
            for i in range(self.degree[cell]):
                house = self.houses_of[cell][i]
                for j in range(self.degree[cell]):
                    other = self.houses_of[cell][j]
                    self.shared_slots[house][other] |= self.slots_of[cell][i]
                    if other != house and not is_single(self.shared_slots[house][other]):
                        self.crossing[house] |= word_bit(other)

    def common_peers(self, cells: Cells) -> Cells:
        """The cells that see every one of `cells`."""
        seen = self.all_cells
        while any_cell(cells):
            seen = both(seen, self.peers[first(cells)])
            cells = rest(cells)
        return seen

    def common_houses(self, cells: Cells) -> Word:
        """The houses that hold every one of `cells`, of which there must be at least one."""
        houses = self.house_set[first(cells)]
        while houses and any_cell(cells):
            houses &= self.house_set[first(cells)]
            cells = rest(cells)
        return houses

    def cells_at(self, house: Int, slots: Mask) -> Cells:
        cells = no_cells()
        while slots:
            cells = either(cells, only(self.members[house][lowest(slots)]))
            slots &= slots - 1
        return cells


layout_of = lru_cache(maxsize=64)(Layout)
