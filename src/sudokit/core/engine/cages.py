"""The rule of 45. A house adds up to 45, so taking whole cages from whole houses leaves a sum of a few cells.

row 1   a a a b b c c c D      Cages a, b and c make 38, so the *innie* D is 7.
row 2   . . . . . . . d d      With cage d, of 19, they make 57, so the two *outies* add up to 12.
"""

import cython

from sudokit.core.constraints.clauses import Clause
from sudokit.core.constraints.regions import regions_of

if not cython.compiled:
    from sudokit.core.engine.arrays import *
    from sudokit.core.engine.bits import *
    from sudokit.core.engine.layout import Layout
    from sudokit.core.engine.numbers import *
    from sudokit.core.engine.reasons import Reasons
    from sudokit.core.engine.sets import *
    from sudokit.core.engine.terms import *


class Cages:
    """The sums without repeats, as far as they don't overlap, against the `regions` of houses.

    cells[cage], totals[cage]  `stated[cage]` is its clause; `caged` is the cells of them all
    area[region]               its cells, in `house_counts[region]` houses
    crossing[region]           the cages that lie partly in it
    innies[region]             the equation for its cells that no cage within it covers
    outies[region]             the same with every crossing cage taken away
    """

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.regions = regions_of(layout.geometry)
        self.region_count = len(self.regions)
        self.memory: list[bytes] = []
        self.cells = Array[Int, Cells](self.memory, layout.cell_count)
        self.totals = Ints(self.memory, layout.cell_count)
        self.area = Array[Int, Cells](self.memory, self.region_count)
        self.house_counts = Ints(self.memory, self.region_count)
        self.crossing = Stacks[Int, Int](self.memory, self.region_count, layout.cell_count)
        self.within = Stack[Int](self.memory, layout.cell_count)
        self.innies = Array[Int, Equation](self.memory, self.region_count)
        self.outies = Array[Int, Equation](self.memory, self.region_count)
        numbers = {house: number for number, house in enumerate(layout.geometry.houses)}
        for region in range(self.region_count):
            self.house_counts[region] = len(self.regions[region])
            for house in self.regions[region]:
                self.area[region] |= layout.cells_of[layout.houses[numbers[house]]]

    def clear(self) -> cython.void:
        self.stated: list[Clause] = []
        self.count, self.caged = 0, Cells()

    def add(self, clause: Clause, cells: Cells, total: Int) -> cython.void:
        if not cells & self.caged:
            self.stated.append(clause)
            self.cells[self.count], self.totals[self.count] = cells, total
            self.caged |= cells
            self.count += 1

    def survey(self) -> cython.void:
        """Once they are all added."""
        for region in range(self.region_count if self.count else 0):
            self._survey(region)

    def _survey(self, region: Int) -> cython.void:
        area, crossing, within = self.area[region], self.crossing[region], self.within
        left = area
        total: Int = self.house_counts[region] * self.layout.size * (self.layout.size + 1) // 2
        crossing.clear()
        within.clear()
        for cage in range(self.count):
            # Which way a cage lies can't be foreseen, so this does not branch.
            is_within: Bool = self.cells[cage] <= area
            is_outside: Bool = not self.cells[cage] & area
            within.push_if(cage, is_within)
            crossing.push_if(cage, not is_within | is_outside)
        for cage in within:
            left -= self.cells[cage]
            total -= self.totals[cage]
        it = self.innies[region] = Equation(left, Cells(), total, region)
        for cage in crossing:
            it = self.less(it, cage)
        self.outies[region] = it

    def less(self, it: Equation, cage: Int) -> Equation:
        """With a crossing cage taken away too, its cells outside the region replace those inside."""
        cells = self.cells[cage]
        return Equation(
            it.plus - cells, it.minus | (cells - it.plus), it.total - self.totals[cage], it.region
        )

    def fewest(self, region: Int, among: Cells) -> Equation:
        """Of each crossing cage, the side that has fewer of those cells."""
        it = self.innies[region]
        for cage in self.crossing[region]:
            cells = self.cells[cage] & among
            if 2 * (cells & self.area[region]).size() > cells.size():
                it = self.less(it, cage)
        return it

    def state(self, it: Equation, out: Reasons) -> cython.void:
        """Tell a proof of the equation."""
        covered = (self.area[it.region] | it.minus) - it.plus
        taken = []
        for cage in range(self.count):
            if self.cells[cage] <= covered:
                taken.append(self.stated[cage])
        out.sum(self.regions[it.region], tuple(taken))
