"""Unique loops: deadly patterns of any even length on one pair of digits, as Sudoku Explainer rates them.

12  12  .       Going round, the cells alternate between two *sides*. Each house holds one cell of each
.   12  12      side, so one side could take 1 and the other 2, or the other way round.
12  .   123
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.locked_sets import union_of
    from sudokit.techniques.uniqueness.deadly import DeadlyPattern

# Cells tried from one start. Only a large grid with the same few candidates all over comes near it.
_MOST_TRIES = cython.declare(Int, 20_000)


@cython.final
@cython.cclass
class UniqueLoop(DeadlyPattern):
    """Grows a `path` from a bivalue cell, until each house that it touches has one cell of each side."""

    path: Stack[Cell]
    pair: Digits
    tries: Int
    places: Array[Digit, Slots]

    def prepare(self) -> None:
        DeadlyPattern.prepare(self)
        self.path = Stack[Cell](self.memory, 2 * self.layout.size + 1)
        self.places = Array[Digit, Slots](self.memory, self.layout.size)

    @cython.cfunc
    def find(self) -> Bool:
        for cell in self.layout.cells:
            self.pair, self.tries = self.board.candidates[cell], 0
            if self.pair.is_pair() and self.has_partners(cell):
                self.path.clear()
                self.path.push(cell)
                if self.grow(self.layout.houses_of[cell], Houses(), 0, Digits()) or self.out.spend(
                    self.tries
                ):
                    return True
        return False

    @cython.cfunc
    def slots_with_pair(self, house: House) -> Slots:
        return self.board.places[house][self.pair.first()] & self.board.places[house][self.pair.last()]

    @cython.cfunc
    def has_partners(self, cell: Cell) -> Bool:
        """Whether each house of the cell has another cell with both digits."""
        for house in self.layout.houses_of[cell]:
            if self.slots_with_pair(house).is_single():
                return False
        return True

    @cython.cfunc
    def next_house(self, lopsided: Houses) -> House:
        """One of the latest cell's if possible, so that the pattern grows as a ring."""
        for step in range(self.path.size() - 1, -1, -1):
            for seat in self.layout.seats[self.path[step]]:
                if lopsided.has(seat.house):
                    return seat.house
        return lopsided.first()

    @cython.cfunc
    def grow(self, ahead: Houses, behind: Houses, roofs: Int, extras: Digits) -> Bool:
        """`ahead` and `behind` are the houses in which each side has its cell."""
        if ahead == behind:
            return roofs > 0 and self.close()
        house = self.next_house(lopsided=ahead ^ behind)
        if behind.has(house):
            ahead, behind = behind, ahead
        for slot in self.slots_with_pair(house):
            if self.tries >= _MOST_TRIES:
                self.out.cut_short()
                break
            self.tries += 1
            cell = self.layout.cell_at[house][slot]
            more, houses = self.board.candidates[cell] - self.pair, self.layout.houses_of[cell]
            now_roofs: Int = roofs + more.any()
            # A pattern is found from its first bivalue cell. Past two roof cells, only type 2 is left.
            if (not more and cell <= self.path[0]) or (now_roofs > 2 and not (extras | more).is_single()):
                continue
            if houses & behind or self.on_path().has(cell) or not self.has_partners(cell):
                continue
            self.path.push(cell)
            if self.grow(ahead, behind | houses, now_roofs, extras | more):
                return True
            self.path.pop()
        return False

    @cython.cfunc
    def on_path(self) -> Cells:
        cells = Cells()
        for cell in self.path:
            cells += cell
        return cells

    @cython.cfunc
    def close(self) -> Bool:
        length = self.path.size()
        self.size_cost = 5 if length >= 10 else length // 2 - 2
        self.take(self.on_path(), self.pair)
        return self.conclude()

    @cython.cfunc
    def subsets(self, house: House, size: Int) -> Bool:
        """A subset of over half the house is found as its complement, naked or hidden."""
        empty = self.board.open_slots[house].size()
        if 2 * size <= empty and self.naked_subsets(house, size):
            return True
        return 2 * size < empty and self.hidden_subsets(house, size)

    @cython.cfunc
    def hidden_subsets(self, house: House, size: Int) -> Bool:
        """The pair and further digits fill one of the two roof cells and `size` - 1 other places."""
        layout = self.layout
        roof = layout.slots_in(house, self.roofs)
        for digit in layout.digits:
            self.places[digit] = self.board.places[house][digit].when(not self.extras.has(digit))
        # The extras take up one roof cell, just as one more digit with those two places would.
        stand_in = self.extras.first()
        self.places[stand_in] = roof
        for digits in self.locked_sets.among(self.places, layout.digits, size + 1):
            subset = layout.cells_at(house, union_of(self.places, digits) - roof)
            if self.pair + stand_in <= digits and self.hide(house, subset, digits - stand_in, size):
                return True
        return False

    @cython.cfunc
    def hide(self, house: House, subset: Cells, digits: Digits, size: Int) -> Bool:
        if self.board.digits_in(subset) <= digits:
            return False
        out = self.out
        out.begin()
        self.state()
        out.part_house("house", house)
        out.part("hidden-subset", subset, digits)
        for cell in subset:
            out.eliminate(cell, self.layout.all_digits - digits)
        for digit in digits:
            out.truth_house(house, digit)
        out.link_cells(subset)
        out.link_cells(self.roofs)
        out.by_counting()
        return self.offer(3, subset_cost=size - 2)


def techniques() -> list[Technique]:
    return [UniqueLoop("unique-loop", types=(1, 2, 3, 4), on_se_scale=True)]
