"""Colouring: one colour of a cluster is true. A *trap* removes what both deny; a *wrap*, a colour that fails.

In a wrap, the first colour named is the one that fails.
"""

from typing import Any

import cython

if cython.compiled:
    from cython.cimports.sudokit.techniques.colouring.cluster import Palette
    from cython.cimports.sudokit.techniques.single_digit.digitwise import *
else:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.colouring.cluster import Palette
    from sudokit.techniques.single_digit.digitwise import Digitwise, conjugate_houses


@cython.cclass
class SimpleColouring(Digitwise):
    """One cluster of conjugate pairs."""

    palette: Palette

    @cython.ccall
    def prepare(self, board: Board, shared: dict[str, Any]) -> object:
        self.palette = Palette(board)
        return Digitwise.prepare(self, board, shared)

    @cython.cfunc
    def search(self, out: Findings) -> Bool:
        houses = conjugate_houses(self.board, self.digit)
        while houses:
            houses = self.paint_next(self.palette, houses)
            if self.conclude(out, houses):
                return True
        return False

    @cython.cfunc
    def paint_next(self, palette: Palette, houses: Word) -> Word:
        """Colour the cluster of the first of `houses`, and give the houses outside it."""
        palette.paint(first(self.places(lowest(houses))), self.digit, False)
        return houses & ~palette.houses[self.digit]

    @cython.cfunc
    def conclude(self, out: Findings, later: Word) -> Bool:
        return wrap(self.board, out, self.palette) or trap(self.board, out, self.palette)


@cython.cclass
class MultiColouring(SimpleColouring):
    """Two clusters of one digit, where a colour of one sees a colour of the other."""

    second: Palette

    @cython.ccall
    def prepare(self, board: Board, shared: dict[str, Any]) -> object:
        self.second = Palette(board)
        return SimpleColouring.prepare(self, board, shared)

    @cython.cfunc
    def conclude(self, out: Findings, later: Word) -> Bool:
        one, two = self.palette, self.second
        while later:
            later = self.paint_next(two, later)
            if self.wrap(out, one, two) or self.wrap(out, two, one) or self.trap(out, one, two):
                return True
        return False

    @cython.cfunc
    def sees(self, one: Palette, colour: Int, two: Palette, shade: Int) -> Bool:
        return overlap(one.denies(colour, self.digit), two.cells(shade, self.digit))

    @cython.cfunc
    def wrap(self, out: Findings, one: Palette, two: Palette) -> Bool:
        """A colour that sees both colours of the other cluster is false."""
        for colour in range(2):
            if self.sees(one, colour, two, 0) and self.sees(one, colour, two, 1):
                out.begin()
                out.eliminate_from(one.cells(colour, self.digit), self.digit)
                if self.prove(out, one, colour, two, 0):
                    return True
        return False

    @cython.cfunc
    def trap(self, out: Findings, one: Palette, two: Palette) -> Bool:
        """Two colours that see each other can't both be true, so one of their opposites is."""
        out.begin()
        meeting: Int = -1
        for pairing in range(4):
            colour, shade = pairing >> 1, pairing & 1
            victims = both(one.denies(1 - colour, self.digit), two.denies(1 - shade, self.digit))
            if self.sees(one, colour, two, shade) and out.eliminate_from(victims, self.digit):
                meeting = pairing
        return meeting >= 0 and self.prove(out, one, meeting >> 1, two, meeting & 1)

    @cython.cfunc
    def prove(self, out: Findings, one: Palette, colour: Int, two: Palette, shade: Int) -> Bool:
        one.state(out, "colour a", "colour b", colour)
        two.state(out, "colour c", "colour d", shade)
        out.by_cases()
        return out.emit()


@cython.cclass
class Medusa(Technique):
    """A cluster that changes digit in cells with two candidates."""

    palette: Palette

    @cython.ccall
    def prepare(self, board: Board, shared: dict[str, Any]) -> object:
        self.palette = Palette(board)
        return None

    @cython.ccall
    @cython.exceptval(-1, check=False)
    def find(self, board: Board, out: Findings) -> Bool:
        pairs = board.cells_with(2, 2)
        while any_cell(pairs):
            self.palette.paint(first(pairs), lowest(board.candidates[first(pairs)]), True)
            pairs = without(pairs, self.palette.pairs)
            if self.palette.size > 2 and self.conclude(board, out):
                return True
        return False

    @cython.cfunc
    def conclude(self, board: Board, out: Findings) -> Bool:
        palette = self.palette
        return (
            wrap(board, out, palette)
            or trap(board, out, palette)
            or self.starve(board, out, 0)
            or self.starve(board, out, 1)
        )

    @cython.cfunc
    def starve(self, board: Board, out: Findings, colour: Int) -> Bool:
        """A colour that would leave a cell no digit, or a house no place for one, is false."""
        palette = self.palette
        open_cells, fed = no_cells(), no_cells()
        for digit in range(board.size):
            open_cells = either(open_cells, board.where[digit])
            fed = either(fed, without(board.where[digit], palette.denies(colour, digit)))
        if not within(open_cells, fed):
            cell = first(without(open_cells, fed))
            reject(board, out, palette, colour)
            out.truth_cell(cell)
            out.part("emptied", only(cell), board.candidates[cell])
            return prove(out, palette, colour)
        digits: Mask = palette.digits
        while digits:
            digit = lowest(digits)
            digits &= digits - 1
            house = emptied_house(board, digit, palette.denies(colour, digit))
            if house >= 0:
                reject(board, out, palette, colour)
                out.truth_house(house, digit)
                out.part("emptied", board.layout.house_cells[house], 1 << digit)
                out.part_house("emptied house", house)
                return prove(out, palette, colour)
        return False


@cython.cfunc
def emptied_house(board: Board, digit: Int, denied: Cells) -> Int:
    """A house whose places for the digit are all denied, or -1."""
    layout = board.layout
    houses: Word = 0
    cells = both(board.where[digit], denied)
    while any_cell(cells):
        houses |= layout.house_set[first(cells)]
        cells = rest(cells)
    cells = without(board.where[digit], denied)
    while houses and any_cell(cells):
        houses &= ~layout.house_set[first(cells)]
        cells = rest(cells)
    return lowest(houses) if houses else -1


@cython.cfunc
def wrap(board: Board, out: Findings, palette: Palette) -> Bool:
    """A colour that is twice in a house or a cell is false."""
    for colour in range(2):
        for digit in range(board.size):
            if overlap(palette.cells(colour, digit), palette.denies(colour, digit)):
                reject(board, out, palette, colour)
                name_clash(board, out, palette, colour, digit)
                if prove(out, palette, colour):
                    return True
                break
    return False


@cython.cfunc
def name_clash(board: Board, out: Findings, palette: Palette, colour: Int, digit: Int) -> cython.void:
    cell = first(both(palette.cells(colour, digit), palette.denies(colour, digit)))
    rivals = both(palette.cells(colour, digit), board.layout.peers[cell])
    if any_cell(rivals):
        out.part("clash", either(only(cell), only(first(rivals))), 1 << digit)
        return
    digits: Mask = 0
    for other in range(board.size):
        digits |= has(palette.cells(colour, other), cell) << other
    out.part("clash", only(cell), digits)


@cython.cfunc
def trap(board: Board, out: Findings, palette: Palette) -> Bool:
    out.begin()
    for digit in range(board.size):
        out.eliminate_from(both(palette.denies(0, digit), palette.denies(1, digit)), digit)
    return out.any() and prove(out, palette, 0)


@cython.cfunc
def reject(board: Board, out: Findings, palette: Palette, colour: Int) -> cython.void:
    out.begin()
    for digit in range(board.size):
        out.eliminate_from(palette.cells(colour, digit), digit)


@cython.cfunc
def prove(out: Findings, palette: Palette, colour: Int) -> Bool:
    palette.state(out, "colour a", "colour b", colour)
    out.by_cases()
    return out.emit()


def techniques() -> list[Technique]:
    return [
        SimpleColouring("simple-colouring", "Simple Colouring", "colouring", "0500 0501"),
        MultiColouring("multi-colouring", "Multi-Colouring", "colouring", "0502 0503"),
        Medusa("3d-medusa", "3D Medusa", "colouring"),
    ]
