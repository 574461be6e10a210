"""Aligned pair and triple exclusion: try every way to fill two or three *base* cells.

An *excluder* sees them all, so no way may use up its digits. A candidate left in no way is false.

    bases 12 and 34, excluders 13 and 14:  1+3 empties one excluder and 1+4 the other, so the first base is 2
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique


@cython.cclass
class AlignedExclusion(Technique):
    """`small` has the cells that could be excluders; `doomed`, each base cell's digits that are in no way."""

    size: Int
    base: Array[Int, Cell]
    doomed: Array[Int, Digits]
    needs: Stack[Digits]
    small: Cells

    def __init__(self, id: str, size: int) -> None:
        Technique.__init__(self, id, "aligned")
        self.size = size

    def prepare(self) -> None:
        self.base = Array[Int, Cell](self.memory, 3)
        self.doomed = Array[Int, Digits](self.memory, 3)
        self.needs = Stack[Digits](self.memory, self.layout.cell_count)

    @cython.cfunc
    def find_among(self, cells: Cells) -> Bool:
        """Take each two of `cells` that have two excluders as the first base cells."""
        peers, earlier = self.layout.peers, Cells()
        for second in cells:
            nearby = self.small & peers[second]
            for first in earlier:
                excluders = nearby & peers[first]
                if excluders.size() > 1:
                    self.base[0], self.base[1] = first, second
                    if self.complete(excluders):
                        return True
            earlier |= Cells.of(second)
            if self.out.spend(earlier.size() * self.size):
                return True
        return False

    @cython.cfunc
    def complete(self, excluders: Cells) -> Bool:
        return self.excludes(excluders) and self.conclude(excluders)

    @cython.cfunc
    def excludes(self, excluders: Cells) -> Bool:
        """Whether any base candidate is in no way of filling the base with x, y and z."""
        candidates, peers, base, needs = self.board.candidates, self.layout.peers, self.base, self.needs
        # A pair is tried as a triple whose third cell sees nothing, and has a digit that no grid has.
        is_triple = self.size == 3
        xs, ys = candidates[base[0]], candidates[base[1]]
        zs = candidates[base[2]] if is_triple else Digits.of(cython.cast(Digit, MOST_DIGITS))
        needs.clear()
        for excluder in excluders:
            needs.push_if(candidates[excluder], candidates[excluder] <= xs | ys | zs)
        if is_triple and not needs and xs != ys and xs != zs and ys != zs:
            # With no excluder in play, only a naked pair among the three could doom anything.
            self.doomed.clear(3)
            return False
        x_sees_y = peers[base[0]].has(base[1])
        x_sees_z = is_triple and peers[base[0]].has(base[2])
        y_sees_z = is_triple and peers[base[1]].has(base[2])
        x_doomed, y_doomed, z_doomed = xs, ys, zs
        for x_digit in xs:
            x = Digits.of(x_digit)
            for y_digit in ys - x.when(x_sees_y):
                y = Digits.of(y_digit)
                if not (x_doomed & x) | (y_doomed & y) | z_doomed:
                    continue
                z = zs - x.when(x_sees_z) - y.when(y_sees_z)
                for need in needs:
                    left = need - (x | y)
                    z = (z - left.when(left.is_single())).when(left.any())
                x_doomed, y_doomed, z_doomed = (
                    x_doomed - x.when(z.any()),
                    y_doomed - y.when(z.any()),
                    z_doomed - z,
                )
        self.doomed[0], self.doomed[1], self.doomed[2] = x_doomed, y_doomed, z_doomed
        return (x_doomed | y_doomed | z_doomed).any()

    @cython.cfunc
    def conclude(self, excluders: Cells) -> Bool:
        out = self.out
        out.begin()
        for index in range(self.size):
            out.eliminate(self.base[index], self.doomed[index])
            out.truth_cell(self.base[index])
            out.part("base", Cells.of(self.base[index]), self.layout.all_digits)
        if not out.any():
            return False
        if out.proving:
            for excluder in self.needed(excluders):
                out.truth_cell(excluder)
                out.part("excluder", Cells.of(excluder), self.layout.all_digits)
            out.by_cases()
        return out.emit()

    @cython.cfunc
    def needed(self, excluders: Cells) -> Cells:
        """Leave out each excluder that the conclusions can do without."""
        x, y, z, kept = self.doomed[0], self.doomed[1], self.doomed[2], excluders
        for excluder in excluders:
            self.excludes(kept - excluder)
            if self.doomed[0] == x and self.doomed[1] == y and self.doomed[2] == z:
                kept -= excluder
        return kept


@cython.final
@cython.cclass
class AlignedPair(AlignedExclusion):
    @cython.cfunc
    def find(self) -> Bool:
        self.small = self.board.cells_with(2, 2)
        promising = Cells()
        for cell in self.layout.cells:
            if self.board.candidates[cell]:
                victims = self.victims(cell)
                if victims:
                    promising |= victims + cell
        return self.find_among(promising)

    @cython.cfunc
    def victims(self, cell: Cell) -> Cells:
        """The cells with a digit that would leave this one nothing, by sight or through bivalue cells."""
        board, peers = self.board, self.layout.peers
        nearby, fatal = self.small & peers[cell], self.layout.all_digits
        for option in board.candidates[cell]:
            fatal &= board.digits_in(nearby & board.where[option]) + option
            if not fatal:
                break
        victims = Cells()
        for digit in fatal:
            cells = board.where[digit] - cell
            for option in board.candidates[cell]:
                reached = peers[cell].when(option == digit)
                for excluder in (nearby & board.where[digit] & board.where[option]).when(option != digit):
                    reached |= peers[excluder]
                cells &= reached
            victims |= cells
        return victims


@cython.final
@cython.cclass
class AlignedTriple(AlignedExclusion):
    """The third cell has two or three candidates, and sees the first or the second.

    Since the last `fruitless` search, only triples with a `fresh` base cell or excluder can have changed.
    """

    fruitless: Array[Cell, Digits]
    fresh: Cells

    def prepare(self) -> None:
        AlignedExclusion.prepare(self)
        self.fruitless = Array[Cell, Digits](self.memory, self.layout.cell_count)

    @cython.cfunc
    def find(self) -> Bool:
        candidates = self.board.candidates
        self.small, self.fresh = self.board.cells_with(2, 3), Cells()
        for cell in self.layout.cells:
            if candidates[cell] != self.fruitless[cell]:
                self.fresh += cell
        if self.find_among(self.board.cells_with(2, self.layout.size)):
            return True
        if not self.out.exhaustive:
            self.fruitless.copy_from(candidates, self.layout.cell_count)
        return False

    @cython.cfunc
    def complete(self, excluders: Cells) -> Bool:
        peers, first, second = self.layout.peers, self.base[0], self.base[1]
        once, twice = Cells(), Cells()
        for excluder in excluders:
            twice |= once & peers[excluder]
            once |= peers[excluder]
        thirds = (twice & self.small) - Cells.of(first, second)
        self.out.spend(8 * thirds.size())
        if not self.fresh & Cells.of(first, second):
            affected = self.fresh
            for excluder in excluders & self.fresh:
                affected |= peers[excluder]
            thirds &= affected
        if self.complete_beside(first, thirds & peers[first], excluders):
            return True
        return self.complete_beside(second, (thirds - peers[first]) & peers[second], excluders)

    @cython.cfunc
    def complete_beside(self, cell: Cell, thirds: Cells, excluders: Cells) -> Bool:
        peers, fruitful = self.layout.peers, Cells()
        for third in thirds:
            self.base[2] = third
            if self.is_new() and self.excludes(excluders & peers[third]):
                fruitful |= Cells.of(third)
        if not fruitful:
            return False
        # The Sudoku Explainer scale takes them in the order of the cell's peers.
        for third in self.layout.peer_list[cell]:
            self.base[2] = third
            if fruitful.has(third) and AlignedExclusion.complete(self, excluders & peers[third]):
                return True
        return False

    @cython.cfunc
    def is_new(self) -> Bool:
        """False if these three cells have come up before, with another of them as the third."""
        peers, base = self.layout.peers, self.base
        for side in range(2):
            cell = base[side]
            sees_another = peers[cell].has(base[1 - side]) or peers[cell].has(base[2])
            if cell > base[2] and sees_another and self.small.has(cell):
                return False
        return True


def techniques() -> list[Technique]:
    return [AlignedPair("aligned-pair-exclusion", size=2), AlignedTriple("aligned-triple-exclusion", size=3)]
