"""The moves of the generator: fill a grid, take clues away, put some back."""

from collections.abc import Sequence

import cython

from sudokit.core.canonical.form import form_suffix
from sudokit.core.engine.layout import layout_of
from sudokit.core.geometry import Geometry
from sudokit.core.model.puzzle import to_line
from sudokit.core.search.solutions import searcher as shared_searcher
from sudokit.generator.filler import fill_grids

if not cython.compiled:
    from sudokit.core.canonical.ordering import Ordering
    from sudokit.core.engine.randomness import Random
    from sudokit.core.engine.raw import *
    from sudokit.core.engine.vocabulary import *
    from sudokit.core.search.solutions import Searcher


@cython.final
@cython.cclass
class Digger:
    """Clues come and go in the `groups` that a symmetry ties together; the solution stays unique.

    A clue stays if the search can't show within `patience` dead ends that it may go. `held` has each house's
    clues, and `places` where the grid has each digit.
    """

    memory: list[bytes]
    geometry: Geometry
    layout: Layout
    searcher: Searcher
    ordering: Ordering
    chance: Random
    suffix: str
    patience: Int
    cell_count: Int
    cells: Range[Cell]
    group_count: Int
    groups: Stacks[Int, Cell]
    group_of: Ints
    order: Ints
    held: Array[House, Digits]
    places: Array[Digit, Cells]
    only_houses: Bool
    givens: Raw
    grid: Raw
    other: Raw

    def __init__(
        self, geometry: Geometry, groups: Sequence[Sequence[int]], chance: Random, patience: int
    ) -> None:
        self.geometry = geometry
        # It only spares some searches, and none is wide enough for a samurai.
        self.layout = cython.cast(Layout, None if geometry.grids else layout_of(geometry))
        # Clues change with each trial, and a searcher of its own would take longer to set up than to use.
        self.searcher = shared_searcher(geometry) if geometry.clauses else Searcher(geometry)
        if geometry.is_usual:
            self.ordering = Ordering(geometry)
            self.suffix = form_suffix(self.ordering.target)
        self.chance = chance
        self.patience = patience
        self.cell_count = len(geometry.cells)
        self.cells = Range[Cell](0, self.cell_count)
        self.group_count = len(groups)
        self.memory = []
        self.groups = Stacks[Int, Cell](self.memory, self.group_count, max(map(len, groups)))
        self.group_of = Ints(self.memory, self.cell_count)
        self.order = Ints(self.memory, self.cell_count)
        self.held = Array[House, Digits](self.memory, len(geometry.houses))
        self.places = Array[Digit, Cells](self.memory, geometry.size)
        self.only_houses = not geometry.clauses
        self.givens = new_raw(self.memory, self.cell_count)
        self.grid = new_raw(self.memory, self.cell_count)
        self.other = new_raw(self.memory, self.cell_count)
        for group, cells in enumerate(groups):
            for cell in cells:
                self.groups[group].push(self.cells[cell])
                self.group_of[cell] = group

    def impose(self, geometry: Geometry) -> None:
        """Dig under other clauses from now on. Both geometries must have some, and the same houses."""
        self.geometry = geometry

    def fill(self) -> bytes:
        """A random full grid; empty if the search gives up."""
        self.searcher.impose(self.geometry)
        return fill_grids(self.searcher, self.chance, 1)

    def dig(self, givens: bytes, grid: bytes, floor: Int) -> bytes:
        """Take away, in random order, every clue that can go without leaving fewer than `floor`."""
        clues = self.load(givens, grid)
        self.shuffle()
        for i in range(self.group_count):
            group = self.order[i]
            if self.givens[self.groups[group][0]] and clues - self.groups[group].size() >= floor:
                clues -= self.groups[group].size() * self.remove(group)
        return as_bytes(self.givens, self.cell_count)

    def ease(self, givens: bytes, grid: bytes, filled: bytes, amount: Int) -> bytes:
        """Add up to `amount` groups of clues, each with a cell that is blank in `filled`."""
        self.load(givens, grid)
        self.shuffle()
        for i in range(self.group_count):
            if amount and not filled[self.groups[self.order[i]][0]]:
                self.give(self.order[i], True)
                amount -= 1
        return as_bytes(self.givens, self.cell_count)

    def reroute(self, givens: bytes, grid: bytes) -> tuple[bytes, bytes]:
        """Drop a group of clues, pick any solution of the rest, and add clues until it is the only one."""
        if not self.load(givens, grid):
            return givens, grid
        self.give(self.group_of[self.any_of(self.givens)], False)
        searcher = self.searcher
        if searcher.complete(self.givens, self.chance.word(), self.patience + 100, self.grid) != 1:
            return givens, grid
        while (found := searcher.search(self.givens, 2, searcher.store, 2)) == 2:
            for cell in self.cells:
                self.other[cell] = searcher.store[cell] != searcher.store[self.cell_count + cell]
            self.give(self.group_of[self.any_of(self.other)], True)
        if found != 1:
            return givens, grid
        return as_bytes(self.givens, self.cell_count), as_bytes(self.grid, self.cell_count)

    def other_solution(self, givens: bytes, grid: bytes) -> bytes | None:
        """Empty if `grid` is the only solution; None if there is no solution, or the search gives up."""
        self.load(givens, grid)
        searcher = self.searcher
        searcher.banned.clear()
        searcher.chance.reseed(0)
        found: Int = searcher.search_cover(self.givens, 2, self.patience, searcher.store, 2, self.grid)
        for index in range(found):
            other = as_bytes(skip(searcher.store, index * self.cell_count), self.cell_count)
            if other != grid:
                return other
        return b"" if found == 1 else None

    def spare_clues(self, givens: bytes, grid: bytes) -> int:
        """How many single clues are not shown to be needed."""
        self.load(givens, grid)
        spare = 0
        for cell in self.cells:
            if self.givens[cell]:
                self.givens[cell] = 0
                spare += self.searcher.rival(self.givens, self.grid, cell, self.patience) != 1
                self.givens[cell] = self.grid[cell]
        return spare

    def form(self, givens: bytes, grid: bytes) -> str:
        """As `canonical_form` gives it, if the geometry is a usual one; otherwise empty."""
        if not self.geometry.is_usual:
            return ""
        self.searcher.admit(givens, 1)
        self.searcher.admit(grid, 1)
        self.ordering.arrange(reading(givens), reading(grid), False)
        return to_line(self.ordering.givens()) + self.suffix

    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def load(self, givens: bytes, grid: bytes) -> Int:
        """Returns the number of clues."""
        if self.geometry.constraints:
            self.searcher.impose(self.geometry)
        self.searcher.admit(givens, 1)
        self.searcher.admit(grid, 1)
        copy_raw(self.givens, reading(givens), self.cell_count)
        copy_raw(self.grid, reading(grid), self.cell_count)
        clues: Int = self.cell_count - givens.count(0)
        if self.layout is None:
            return clues
        self.held.clear(self.layout.house_count)
        self.places.clear(self.layout.size)
        for cell in self.cells:
            self.places[self.digit_in(cell)] |= Cells.of(cell)
            if self.givens[cell]:
                self.set_clue(cell, True)
        return clues

    @cython.cfunc
    def digit_in(self, cell: Cell) -> Digit:
        return cython.cast(Digit, self.grid[cell] - 1)

    @cython.cfunc
    def shuffle(self) -> cython.void:
        for group in range(self.group_count):
            self.order[group] = group
        self.chance.shuffle(self.order, self.group_count)

    @cython.cfunc
    def any_of(self, flags: Raw) -> Int:
        """A random cell whose byte is not 0."""
        while True:
            cell = self.chance.below(self.cell_count)
            if flags[cell]:
                return cell

    @cython.cfunc
    def give(self, group: Int, given: Bool) -> cython.void:
        for cell in self.groups[group]:
            self.set_clue(cell, given)

    @cython.cfunc
    def set_clue(self, cell: Cell, given: Bool) -> cython.void:
        self.givens[cell] = self.grid[cell] * given
        if self.layout is not None:
            digit = Digits.of(self.digit_in(cell))
            for seat in self.layout.seats[cell]:
                self.held[seat.house] = self.held[seat.house] - digit | digit.when(given)

    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def remove(self, group: Int) -> Bool:
        """Take the group away unless there is another solution, which must differ in the cleared cell."""
        for cell in self.groups[group]:
            self.set_clue(cell, False)
            if self.may_differ(cell):
                self.give(group, True)
                return False
        return True

    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def may_differ(self, cell: Cell) -> Bool:
        """Most searches are spared: the cell sees every other digit, or can trade its own for one."""
        if self.layout is not None:
            own = self.digit_in(cell)
            others = self.layout.all_digits - own
            for seat in self.layout.seats[cell]:
                others -= self.held[seat.house]
            if not others:
                return False
            for other in others.when(self.only_houses):
                if self.is_blank_loop(cell, self.places[own] | self.places[other]):
                    return True
        return self.searcher.rival(self.givens, self.grid, cell, self.patience) != 0

    @cython.cfunc
    def is_blank_loop(self, start: Cell, among: Cells) -> Bool:
        """Whether no clue is reached by going from peer to peer `among` those cells."""
        fresh = Cells.of(start)
        while fresh:
            among -= fresh
            seen = Cells.of(start)
            for cell in fresh:
                if self.givens[cell]:
                    return False
                seen |= self.layout.peers[cell]
            fresh = seen & among
        return True
