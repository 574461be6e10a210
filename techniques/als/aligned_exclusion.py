"""Aligned pair and triple exclusion: try every way to fill two or three *base* cells.

An *excluder* sees them all, so no way may use up its digits. A candidate left in no way is false.
"""

from typing import Any

import cython

if cython.compiled:
    from cython.cimports.sudokit.techniques.base import *
else:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique

# A pair is tried as a triple whose third cell sees nothing and has this digit, which no grid has.
_SPARE_DIGIT = cython.declare(Mask, 1 << 16)


@cython.cclass
class AlignedExclusion(Technique):
    size: Int
    base: Ints
    doomed: Ints
    options: Ints
    small: Cells

    def __init__(self, id: str, name: str, size: int) -> None:
        Technique.__init__(self, id, name, "aligned")
        self.size = size

    @cython.ccall
    def prepare(self, board: Board, shared: dict[str, Any]) -> object:
        self.base = new_ints(self.memory, 3)
        self.doomed = new_ints(self.memory, 3)
        self.options = new_ints(self.memory, board.cell_count)
        return None

    @cython.cfunc
    def find_among(self, board: Board, out: Findings, cells: Cells) -> Bool:
        """Take each two of `cells` that have two excluders as the first base cells."""
        peers = board.layout.peers
        earlier = no_cells()
        while any_cell(cells):
            second = first(cells)
            cells = rest(cells)
            nearby = both(self.small, peers[second])
            waiting = earlier
            while any_cell(waiting):
                self.base[0], self.base[1] = first(waiting), second
                waiting = rest(waiting)
                excluders = both(nearby, peers[self.base[0]])
                if count_cells(excluders) > 1 and self.complete(board, out, excluders):
                    return True
            earlier = either(earlier, only(second))
            if out.spend(count_cells(earlier) * self.size):
                return True
        return False

    @cython.cfunc
    def complete(self, board: Board, out: Findings, excluders: Cells) -> Bool:
        return self.excludes(board, excluders) and self.conclude(board, out, excluders)

    @cython.cfunc
    def excludes(self, board: Board, excluders: Cells) -> Bool:
        """Whether any base candidate is in no way of filling the base; `doomed` gets them."""
        length: Int = 0
        while any_cell(excluders):
            self.options[length] = board.candidates[first(excluders)]
            length += 1
            excluders = rest(excluders)
        peers, base = board.layout.peers, self.base
        is_triple = self.size == 3
        xs: Mask = board.candidates[base[0]]
        ys: Mask = board.candidates[base[1]]
        zs: Mask = board.candidates[base[2]] if is_triple else _SPARE_DIGIT
        # All ones where the two cells see each other and so can't take the same digit.
        xy: Mask = -1 * has(peers[base[0]], base[1])
        xz: Mask = -1 * (is_triple and has(peers[base[0]], base[2]))
        yz: Mask = -1 * (is_triple and has(peers[base[1]], base[2]))
        x_doomed, y_doomed, z_doomed = xs, ys, zs
        while xs:
            x: Mask = xs & -xs
            xs ^= x
            waiting: Mask = ys & ~(x & xy)
            while waiting and (x_doomed & x or y_doomed & waiting or z_doomed):
                y: Mask = waiting & -waiting
                waiting ^= y
                z: Mask = zs & ~(x & xz | y & yz)
                for i in range(length):
                    left: Mask = self.options[i] & ~(x | y)
                    if not left & (left - 1):
                        z &= ~left if left else 0
                if z:
                    x_doomed, y_doomed, z_doomed = x_doomed & ~x, y_doomed & ~y, z_doomed & ~z
        self.doomed[0], self.doomed[1], self.doomed[2] = x_doomed, y_doomed, z_doomed
        return (x_doomed | y_doomed | z_doomed) != 0

    @cython.cfunc
    def conclude(self, board: Board, out: Findings, excluders: Cells) -> Bool:
        out.begin()
        for i in range(self.size):
            out.eliminate(self.base[i], self.doomed[i])
            out.truth_cell(self.base[i])
            out.part("base", only(self.base[i]), board.layout.all_digits)
        if not out.any():
            return False
        if out.proving:
            excluders = self.needed(board, excluders)
        while any_cell(excluders):
            out.truth_cell(first(excluders))
            out.part("excluder", only(first(excluders)), board.layout.all_digits)
            excluders = rest(excluders)
        out.by_cases()
        return out.emit()

    @cython.cfunc
    def needed(self, board: Board, excluders: Cells) -> Cells:
        """Leave out each excluder that the conclusions can do without."""
        x, y, z = self.doomed[0], self.doomed[1], self.doomed[2]
        waiting = excluders
        while any_cell(waiting):
            fewer = without(excluders, only(first(waiting)))
            waiting = rest(waiting)
            self.excludes(board, fewer)
            if self.doomed[0] == x and self.doomed[1] == y and self.doomed[2] == z:
                excluders = fewer
        return excluders


@cython.final
@cython.cclass
class AlignedPair(AlignedExclusion):
    @cython.ccall
    @cython.exceptval(-1, check=False)
    def find(self, board: Board, out: Findings) -> Bool:
        self.small = board.cells_with(2, 2)
        promising = no_cells()
        for cell in range(board.cell_count):
            if board.candidates[cell]:
                victims = self.victims(board, cell)
                if any_cell(victims):
                    promising = either(promising, either(victims, only(cell)))
        return self.find_among(board, out, promising)

    @cython.cfunc
    def victims(self, board: Board, cell: Int) -> Cells:
        """The cells with a digit that would leave this one nothing, by sight or through bivalue cells."""
        peers = board.layout.peers
        nearby = both(self.small, peers[cell])
        fatal: Mask = board.layout.all_digits
        own: Mask = board.candidates[cell]
        while own and fatal:
            fatal &= own & -own | board.digits_in(both(nearby, board.where[lowest(own)]))
            own &= own - 1
        victims = no_cells()
        while fatal:
            digit = lowest(fatal)
            fatal &= fatal - 1
            cells = without(board.where[digit], only(cell))
            own = board.candidates[cell]
            while own:
                reached = peers[cell]
                if lowest(own) != digit:
                    reached = no_cells()
                    excluders = both(nearby, both(board.where[digit], board.where[lowest(own)]))
                    while any_cell(excluders):
                        reached = either(reached, peers[first(excluders)])
                        excluders = rest(excluders)
                cells = both(cells, reached)
                own &= own - 1
            victims = either(victims, cells)
        return victims


@cython.final
@cython.cclass
class AlignedTriple(AlignedExclusion):
    """The third cell has two or three candidates, and sees the first or the second."""

    @cython.ccall
    @cython.exceptval(-1, check=False)
    def find(self, board: Board, out: Findings) -> Bool:
        self.small = board.cells_with(2, 3)
        return self.find_among(board, out, board.cells_with(2, board.size))

    @cython.cfunc
    def complete(self, board: Board, out: Findings, excluders: Cells) -> Bool:
        layout = board.layout
        once, twice = no_cells(), no_cells()
        waiting = excluders
        while any_cell(waiting):
            twice = either(twice, both(once, layout.peers[first(waiting)]))
            once = either(once, layout.peers[first(waiting)])
            waiting = rest(waiting)
        thirds = without(both(twice, self.small), either(only(self.base[0]), only(self.base[1])))
        out.spend(8 * count_cells(thirds))
        for side in range(2):
            cell = self.base[side]
            waiting = both(thirds, layout.peers[cell])
            thirds = without(thirds, waiting)
            fruitful = no_cells()
            while any_cell(waiting):
                self.base[2] = first(waiting)
                waiting = rest(waiting)
                if self.is_new(board) and self.excludes(board, both(excluders, layout.peers[self.base[2]])):
                    fruitful = either(fruitful, only(self.base[2]))
            if any_cell(fruitful) and self.conclude_each(board, out, cell, fruitful, excluders):
                return True
        return False

    @cython.cfunc
    def is_new(self, board: Board) -> Bool:
        """False if these three cells have come up before, with another of them as the third."""
        peers, base = board.layout.peers, self.base
        for side in range(2):
            cell = base[side]
            sees = has(peers[cell], base[1 - side]) or has(peers[cell], base[2])
            if cell > base[2] and sees and has(self.small, cell):
                return False
        return True

    @cython.cfunc
    def conclude_each(self, board: Board, out: Findings, cell: Int, thirds: Cells, excluders: Cells) -> Bool:
        """Takes the third cells in the order of the cell's peers, as the Sudoku Explainer scale asks."""
        layout = board.layout
        for i in range(layout.peer_count[cell]):
            self.base[2] = layout.peer_list[cell][i]
            common = both(excluders, layout.peers[self.base[2]])
            if has(thirds, self.base[2]) and AlignedExclusion.complete(self, board, out, common):
                return True
        return False


def techniques() -> list[Technique]:
    return [
        AlignedPair("aligned-pair-exclusion", "Aligned Pair Exclusion", 2),
        AlignedTriple("aligned-triple-exclusion", "Aligned Triple Exclusion", 3),
    ]
