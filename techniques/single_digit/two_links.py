"""Two strong links on one digit, joined by a weak link: one of the two outer ends holds the digit.

Where the links lie gives the name. A dual form is two such chains that share their middle.
"""

import cython

if cython.compiled:
    from cython.cimports.sudokit.techniques.single_digit.digitwise import *
else:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.single_digit.digitwise import Digitwise, conjugate_houses, other_place


@cython.cclass
class TurbotFish(Digitwise):
    """Any two conjugate pairs with an end of one seeing an end of the other."""

    @cython.cfunc
    def search(self, out: Findings) -> Bool:
        houses = conjugate_houses(self.board, self.digit)
        while houses:
            house = lowest(houses)
            houses &= houses - 1
            ends = self.places(house)
            while any_cell(ends):
                if self.join(out, house, first(ends), houses):
                    return True
                ends = rest(ends)
        return False

    @cython.cfunc
    def join(self, out: Findings, house: Int, inner: Int, others: Word) -> Bool:
        while others:
            other = lowest(others)
            others &= others - 1
            ends = both(self.places(other), self.layout.peers[inner])
            while any_cell(ends):
                if self.conclude(out, house, inner, other, first(ends)) and out.emit():
                    return True
                ends = rest(ends)
        return False

    @cython.cfunc
    def conclude(self, out: Findings, house: Int, inner: Int, other: Int, facing: Int) -> Bool:
        out.begin()
        return self.chain(out, house, inner, other, facing)

    @cython.cfunc
    def chain(self, out: Findings, house: Int, inner: Int, other: Int, facing: Int) -> Bool:
        """The pair in `house` ends in `inner`, which sees `facing`, an end of the pair in `other`."""
        if overlap(self.places(house), self.places(other)):
            return False
        start = other_place(self.board, house, self.digit, inner)
        end = other_place(self.board, other, self.digit, facing)
        if not out.eliminate_from(both(self.layout.peers[start], self.layout.peers[end]), self.digit):
            return False
        state_chain(out, self.digit, only(start), only(inner), only(facing), only(end))
        out.part_house("base", house)
        out.part_house("base", other)
        out.part_house("cover", lowest(self.houses_of_both(inner, facing)))
        return True

    @cython.cfunc
    def houses_of_both(self, cell: Int, other: Int) -> Word:
        return self.layout.house_set[cell] & self.layout.house_set[other]


@cython.cclass
class Skyscraper(TurbotFish):
    """Two parallel lines, with one pair of ends level and the other not."""

    @cython.cfunc
    def conclude(self, out: Findings, house: Int, inner: Int, other: Int, facing: Int) -> Bool:
        houses: Word = word_bit(house) | word_bit(other)
        if houses & ~self.rows and houses & ~self.columns:
            return False
        lines: Word = self.rows | self.columns
        x_wing = self.board.places[house][self.digit] == self.board.places[other][self.digit]
        if x_wing or not self.houses_of_both(inner, facing) & lines:
            return False
        out.begin()
        return self.chain(out, house, inner, other, facing)


@cython.cclass
class Kite(TurbotFish):
    """A row and a column, with an end of each in one block."""

    @cython.cfunc
    def conclude(self, out: Findings, house: Int, inner: Int, other: Int, facing: Int) -> Bool:
        if not (word_bit(house) & self.columns and word_bit(other) & self.rows):
            return False
        out.begin()
        return self.chain(out, house, inner, other, facing)


@cython.cclass
class DualKite(Kite):
    """The same two cells of the block start a second kite, with row and column swapped."""

    @cython.cfunc
    def conclude(self, out: Findings, house: Int, inner: Int, other: Int, facing: Int) -> Bool:
        row = lowest(self.layout.house_set[inner] & self.rows)
        column = lowest(self.layout.house_set[facing] & self.columns)
        return (
            is_pair(self.board.places[row][self.digit])
            and is_pair(self.board.places[column][self.digit])
            and Kite.conclude(self, out, house, inner, other, facing)
            and self.chain(out, row, inner, column, facing)
        )


@cython.cclass
class EmptyRectangle(Digitwise):
    """A block whose places lie on one row and one column, and a conjugate pair with an end on one of them.

    A *hook* is such a pair's line, with the line of the block that it meets and the one that it clears.
    """

    dual: Bool
    block: Int
    hooks: Table
    hook_count: Int

    def __init__(self, id: str, name: str, hodoku: str, dual: bool) -> None:
        Technique.__init__(self, id, name, "single-digit", hodoku)
        self.dual = dual
        # Two places give a block two crosses; each of their lines meets at most 16 others.
        self.hooks = new_table(self.memory, 64, 3)

    @cython.cfunc
    def search(self, out: Findings) -> Bool:
        pairs = conjugate_houses(self.board, self.digit)
        blocks: Word = self.blocks
        while blocks:
            self.block, self.hook_count = lowest(blocks), 0
            blocks &= blocks - 1
            if count(self.board.places[self.block][self.digit]) > 1:
                self.find_cross(pairs, self.rows, self.columns)
                self.find_cross(pairs, self.columns, self.rows)
                if self.report(out):
                    return True
        return False

    @cython.cfunc
    def find_cross(self, pairs: Word, along: Word, across: Word) -> cython.void:
        """The cross that has the block's first place on one of the lines `along`."""
        layout, cells = self.layout, self.places(self.block)
        line = lowest(layout.house_set[first(cells)] & along)
        others = without(cells, layout.house_cells[line])
        if not any_cell(others):
            return
        crossing = lowest(layout.house_set[first(others)] & across)
        if within(others, layout.house_cells[crossing]) and not within(cells, layout.house_cells[crossing]):
            self.find_hooks(pairs & across, line, crossing)
            self.find_hooks(pairs & along, crossing, line)

    @cython.cfunc
    def find_hooks(self, pairs: Word, met: Int, cleared: Int) -> cython.void:
        while pairs:
            pair = lowest(pairs)
            pairs &= pairs - 1
            if overlap(self.places(pair), self.places(self.block)):
                continue
            if overlap(self.places(pair), self.places(met)) and any_cell(self.victims(pair, met, cleared)):
                hook = self.hooks[self.hook_count]
                hook[0], hook[1], hook[2] = pair, met, cleared
                self.hook_count += 1

    @cython.cfunc
    def victims(self, pair: Int, met: Int, cleared: Int) -> Cells:
        far = first(without(self.places(pair), self.places(met)))
        return both(without(self.places(cleared), self.places(self.block)), self.layout.peers[far])

    @cython.cfunc
    def report(self, out: Findings) -> Bool:
        for i in range(self.hook_count):
            for j in range(i if self.dual else 1):
                out.begin()
                out.part_house("box", self.block)
                out.part("rectangle", self.places(self.block), 1 << self.digit)
                self.chain(out, self.hooks[i][0], self.hooks[i][1], self.hooks[i][2])
                if self.dual and not self.chain(out, self.hooks[j][0], self.hooks[j][1], self.hooks[j][2]):
                    continue
                if out.emit():
                    return True
        return False

    @cython.cfunc
    def chain(self, out: Findings, pair: Int, met: Int, cleared: Int) -> Bool:
        if not out.eliminate_from(self.victims(pair, met, cleared), self.digit):
            return False
        ends, cells, line = self.places(pair), self.places(self.block), self.places(met)
        state_chain(
            out, self.digit, without(ends, line), both(ends, line), both(cells, line), without(cells, line)
        )
        out.part_house("base", pair)
        out.part_house("cover", met)
        out.part_house("cleared", cleared)
        return True


@cython.cfunc
def state_chain(
    out: Findings, digit: Int, start: Cells, inner: Cells, facing: Cells, end: Cells
) -> cython.void:
    out.node(start, digit)
    out.node(inner, digit)
    out.node(facing, digit)
    out.node(end, digit)
    out.by_chain(False)
    out.part("link", either(inner, facing), 1 << digit)
    out.part("end", start, 1 << digit)
    out.part("end", end, 1 << digit)


def techniques() -> list[Technique]:
    return [
        Skyscraper("skyscraper", "Skyscraper", "single-digit", "0400"),
        Kite("two-string-kite", "2-String Kite", "single-digit", "0401"),
        EmptyRectangle("empty-rectangle", "Empty Rectangle", "0402", dual=False),
        TurbotFish("turbot-fish", "Turbot Fish", "single-digit", "0403"),
        DualKite("dual-two-string-kite", "Dual 2-String Kite", "single-digit", "0404"),
        EmptyRectangle("dual-empty-rectangle", "Dual Empty Rectangle", "0405", dual=True),
    ]
