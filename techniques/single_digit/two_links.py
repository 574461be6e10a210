"""Skyscraper, 2-String Kite, Turbot Fish and Empty Rectangle: two strong links on one digit.

Each link must hold the digit at one of its ends. Their inner ends see each other, so at most one of those has
it, and at least one outer end does. It leaves the cells that see both outer ends.

        c1  c4  c5
    r1  .   .   x
    r2  5   5   .      A Skyscraper: rows 2 and 8 have no other place for 5, and their inner ends share
    r8  5   .   5      column 1. Each x sees both r2c4 and r8c5, and loses it.
    r9  .   x   .

Where the links lie gives the name. A dual form is two such chains that share their middle.
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.houses import conjugate_houses
    from sudokit.techniques.single_digit.digitwise import Digitwise
    from sudokit.techniques.single_digit.records import Arm, Hook

# Two places give a block two crosses; each of their lines meets at most 16 others.
_MOST_HOOKS = cython.declare(Int, 64)


@cython.cclass
class TwoLinks(Digitwise):
    @cython.cfunc
    def prove(self, start: Cells, inner: Cells, facing: Cells, end: Cells) -> cython.void:
        self.out.node(start, self.digit)
        self.out.node(inner, self.digit)
        self.out.node(facing, self.digit)
        self.out.node(end, self.digit)
        self.out.by_chain()
        self.name_places("link", inner | facing)
        self.name_places("end", start)
        self.name_places("end", end)


@cython.cclass
class TurbotFish(TwoLinks):
    """Any two conjugate pairs with an end of one seeing an end of the other."""

    @cython.cfunc
    def search(self) -> Bool:
        houses = conjugate_houses(self.board, self.digit)
        for house in houses:
            for inner in self.places(house):
                if self.find_second(self.arm(house, inner), houses.after(house)):
                    return True
        return False

    @cython.cfunc
    def find_second(self, one: Arm, houses: Houses) -> Bool:
        seen = self.board.where[self.digit] & self.layout.peers[one.inner]
        for house in houses:
            for inner in seen & self.layout.cells_of[house]:
                two = self.arm(house, inner)
                if self.has_shape(one, two) and self.conclude(one, two):
                    return True
        return False

    @cython.cfunc
    def arm(self, house: House, inner: Cell) -> Arm:
        ends = self.board.where[self.digit] & self.layout.cells_of[house]
        return Arm(house, inner, (ends - inner).first())

    @cython.cfunc
    def has_shape(self, one: Arm, two: Arm) -> Bool:
        return True

    @cython.cfunc
    def conclude(self, one: Arm, two: Arm) -> Bool:
        self.out.begin()
        return self.eliminate(one, two) and self.out.emit()

    @cython.cfunc
    def eliminate(self, one: Arm, two: Arm) -> Bool:
        if Cells.of(one.inner, one.outer) & Cells.of(two.inner, two.outer):
            return False
        out, peers = self.out, self.layout.peers
        if not out.eliminate_from(peers[one.outer] & peers[two.outer], self.digit):
            return False
        self.prove(Cells.of(one.outer), Cells.of(one.inner), Cells.of(two.inner), Cells.of(two.outer))
        out.part_house("base", one.house)
        out.part_house("base", two.house)
        out.part_house("cover", self.joining_houses(one, two).first())
        return True

    @cython.cfunc
    def joining_houses(self, one: Arm, two: Arm) -> Houses:
        return self.layout.houses_of[one.inner] & self.layout.houses_of[two.inner]


@cython.cclass
class Skyscraper(TurbotFish):
    """Two parallel lines, with their inner ends level. With the outer ones level too, it is an X-Wing."""

    @cython.cfunc
    def has_shape(self, one: Arm, two: Arm) -> Bool:
        houses, places = Houses.of(one.house, two.house), self.board.places
        parallel = houses <= self.rows or houses <= self.columns
        if not parallel or places[one.house][self.digit] == places[two.house][self.digit]:
            return False
        return (self.joining_houses(one, two) - self.blocks).any()


@cython.cclass
class Kite(TurbotFish):
    """A column and a row, with an end of each in one block."""

    @cython.cfunc
    def has_shape(self, one: Arm, two: Arm) -> Bool:
        return self.columns.has(one.house) and self.rows.has(two.house)


@cython.cclass
class DualKite(Kite):
    """The same two cells of the block start a second kite, with row and column swapped."""

    @cython.cfunc
    def conclude(self, one: Arm, two: Arm) -> Bool:
        row, column = self.layout.row_of[one.inner], self.layout.column_of[two.inner]
        if not self.places(row).is_pair() or not self.places(column).is_pair():
            return False
        self.out.begin()
        return (
            self.eliminate(one, two)
            and self.eliminate(self.arm(row, one.inner), self.arm(column, two.inner))
            and self.out.emit()
        )


@cython.final
@cython.cclass
class EmptyRectangle(TwoLinks):
    """One link is a block whose places form a cross: the digit is on the cross's row or on its column."""

    dual: Bool
    block: House
    cross: Cells
    hooks: Stack[Hook]

    def __init__(self, id: str, dual: bool, hodoku: tuple[str, ...]) -> None:
        Technique.__init__(self, id, "single-digit", hodoku)
        self.dual = dual
        self.hooks = Stack[Hook](self.memory, _MOST_HOOKS)

    @cython.cfunc
    def search(self) -> Bool:
        pairs = conjugate_houses(self.board, self.digit)
        for block in self.blocks:
            if self.board.places[block][self.digit].has_several():
                self.block, self.cross = block, self.places(block)
                self.hooks.clear()
                self.find_cross(pairs, self.rows, self.columns)
                self.find_cross(pairs, self.columns, self.rows)
                if self.report_duals() if self.dual else self.report():
                    return True
        return False

    @cython.cfunc
    def find_cross(self, pairs: Houses, along: Houses, across: Houses) -> cython.void:
        """The cross that has the block's first place on one of the lines `along`."""
        layout = self.layout
        line = (layout.houses_of[self.cross.first()] & along).first()
        off_line = self.cross - layout.cells_of[line]
        if not off_line:
            return
        crossing = (layout.houses_of[off_line.first()] & across).first()
        if off_line <= layout.cells_of[crossing] and self.cross - layout.cells_of[crossing]:
            self.find_hooks(pairs & across, line, crossing)
            self.find_hooks(pairs & along, crossing, line)

    @cython.cfunc
    def find_hooks(self, pairs: Houses, met: House, cleared: House) -> cython.void:
        for pair in pairs:
            ends, hook = self.places(pair), Hook(pair, met, cleared)
            if not ends & self.cross and ends & self.layout.cells_of[met] and self.victims(hook):
                self.hooks.push(hook)

    @cython.cfunc
    def victims(self, hook: Hook) -> Cells:
        outer = (self.places(hook.pair) - self.layout.cells_of[hook.met]).first()
        return (self.places(hook.cleared) - self.cross) & self.layout.peers[outer]

    @cython.cfunc
    def report(self) -> Bool:
        for hook in self.hooks:
            self.begin_with(hook)
            if self.out.emit():
                return True
        return False

    @cython.cfunc
    def report_duals(self) -> Bool:
        for one in range(self.hooks.size()):
            for two in range(one):
                self.begin_with(self.hooks[one])
                if self.eliminate(self.hooks[two]) and self.out.emit():
                    return True
        return False

    @cython.cfunc
    def begin_with(self, hook: Hook) -> cython.void:
        self.out.begin()
        self.out.part_house("box", self.block)
        self.name_places("rectangle", self.cross)
        self.eliminate(hook)

    @cython.cfunc
    def eliminate(self, hook: Hook) -> Bool:
        out = self.out
        if not out.eliminate_from(self.victims(hook), self.digit):
            return False
        ends, line = self.places(hook.pair), self.layout.cells_of[hook.met]
        self.prove(ends - line, ends & line, self.cross & line, self.cross - line)
        out.part_house("base", hook.pair)
        out.part_house("cover", hook.met)
        out.part_house("cleared", hook.cleared)
        return True


def techniques() -> list[Technique]:
    return [
        Skyscraper("skyscraper", "single-digit", hodoku=("0400",)),
        Kite("two-string-kite", "single-digit", hodoku=("0401",)),
        EmptyRectangle("empty-rectangle", dual=False, hodoku=("0402",)),
        TurbotFish("turbot-fish", "single-digit", hodoku=("0403",)),
        DualKite("dual-two-string-kite", "single-digit", hodoku=("0404",)),
        EmptyRectangle("dual-empty-rectangle", dual=True, hodoku=("0405",)),
    ]
