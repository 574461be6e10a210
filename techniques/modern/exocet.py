"""The Junior Exocet: the two digits of a pair of *base* cells must turn up again in two *target* cells.

    B B . | . . . | . . .      The base, in one box and line, has three or four digits. Each other box
    . . . | T n n | c . .      of the band has a target, and a *companion* c that can't be a base digit. Three
    . . . | c . . | T m m      *cross lines* run through the targets and beside the base.
    ------+-------+------
    . . s | s . . | s . .      Outside the band, the cells s, each base digit fits into the cross lines
    . . s | s . . | s . .      at most twice. So one has it within the band: if the base has it, in a target.

So the targets lose all other digits. The first target's digit is also needed in the other's box, where only
its *mirror* m is left for it; likewise n for the second. A target keeps just what its mirror offers, a mirror
cell that alone can take it just what the target has, and the base just what is left in a target.
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.houses import houses_in
    from sudokit.techniques.modern.covers import fewest_houses, options


@cython.final
@cython.cclass
class JuniorExocet(Technique):
    """The base is in a `line` of the `band`. `boxes` are the targets', and `mirrors` those that matter."""

    across: Range[House]
    band: Cells
    line: House
    base: Cells
    digits: Digits
    cross_lines: Houses
    boxes: Houses
    mirrors: Cells
    covers: Array[Digit, Houses]

    def prepare(self) -> None:
        self.covers = Array[Digit, Houses](self.memory, self.layout.size)

    @cython.cfunc
    def find(self) -> Bool:
        layout = self.layout
        if layout.geometry.box != (3, 3):
            return False
        return self.find_along(layout.rows, layout.columns) or self.find_along(layout.columns, layout.rows)

    @cython.cfunc
    def find_along(self, lines: Range[House], across: Range[House]) -> Bool:
        layout = self.layout
        self.across = across
        for index in range(9):
            self.line, self.band = lines[index], Cells()
            for neighbour in range(3):
                self.band |= layout.cells_of[lines[index - index % 3 + neighbour]]
            for beside in layout.slots:
                in_box = Slots(0b111 << beside - beside % 3)
                if in_box - beside <= self.board.open_slots[self.line]:
                    self.base = layout.cells_at(self.line, in_box - beside)
                    self.digits = self.board.digits_in(self.base)
                    if 3 <= self.digits.size() <= 4 and self.find_targets(beside, in_box):
                        return True
        return False

    @cython.cfunc
    def find_targets(self, beside: Slot, in_box: Slots) -> Bool:
        across, further = self.across, self.layout.all_slots - in_box
        if self.out.spend(100):
            return True
        for one in further:
            for other in further.after(one):
                targets = self.target_in(across[one]) | self.target_in(across[other])
                if one // 3 != other // 3 and targets.is_pair():
                    self.cross_lines = Houses.of(across[beside], across[one], across[other])
                    if self.covers_each_digit() and self.conclude(targets):
                        return True
        return False

    @cython.cfunc
    def target_in(self, cross_line: House) -> Cells:
        """Of its two cells in the band that don't see the base, the only one with a base digit, if empty."""
        board, cells_of = self.board, self.layout.cells_of
        target = Cells()
        for cell in (cells_of[cross_line] & self.band) - cells_of[self.line]:
            target |= Cells.of(cell).when((options(board, cell) & self.digits).any())
        return target.when(target.is_single() and not board.digits[target.first()])

    @cython.cfunc
    def covers_each_digit(self) -> Bool:
        """Whether, outside the band, fewer houses cover each digit than there are cross lines without it."""
        layout = self.layout
        for digit in self.digits:
            lines: Int = 0
            for line in self.cross_lines:
                lines += self.board.missing[line].has(digit)
            outside = self.outside(digit)
            self.covers[digit] = fewest_houses(layout, outside, houses_in(layout.houses), lines - 1)
            if not lines or (outside and not self.covers[digit]):
                return False
        return True

    @cython.cfunc
    def outside(self, digit: Digit) -> Cells:
        cells = Cells()
        for line in self.cross_lines:
            cells |= self.layout.cells_of[line]
        return (cells & self.board.where[digit]) - self.band

    @cython.cfunc
    def mirror_of(self, target: Cell, other: Cell) -> Cells:
        """The two cells of the other target's box that are left for this target's digit."""
        layout = self.layout
        box = layout.cells_of[layout.seats[other][0].house]
        for house in (layout.houses_of[other] & self.cross_lines) | Houses.of(self.line):
            box -= layout.cells_of[house]
        return box - layout.cells_of[layout.row_of[target]] - layout.cells_of[layout.column_of[target]]

    @cython.cfunc
    def conclude(self, targets: Cells) -> Bool:
        out = self.out
        out.begin()
        self.boxes, self.mirrors, repeated = Houses(), Cells(), Digits()
        for target in targets:
            self.boxes += self.layout.seats[target][0].house
        for target in targets:
            repeated |= self.narrow(target, self.mirror_of(target, (targets - target).first()))
        for cell in self.base:
            out.eliminate(cell, self.digits - repeated)
        if out.proving:
            self.prove()
            self.name_parts(targets)
        return out.any() and out.emit()

    @cython.cfunc
    def narrow(self, target: Cell, mirror: Cells) -> Digits:
        """Leave the target the base digits that its mirror offers too, which are the result."""
        board = self.board
        wanted, kept, hosts = board.candidates[target] & self.digits, Digits(), Cells()
        for cell in mirror:
            kept |= options(board, cell) & wanted
            hosts |= Cells.of(cell).when((options(board, cell) & wanted).any())
        self.out.eliminate(target, self.layout.all_digits - kept)
        narrows: Bool = kept != wanted
        if hosts.is_single():
            strangers = board.candidates[hosts.first()] - kept
            narrows |= strangers.any()
            self.out.eliminate(hosts.first(), strangers)
        self.mirrors |= mirror.when(narrows)
        return kept

    @cython.cfunc
    def prove(self) -> cython.void:
        """The cross lines and the targets' boxes need each base digit, which leaves few cases."""
        self.out.truth_cells(self.base)
        for house in self.cross_lines | self.boxes:
            for digit in self.digits & self.board.missing[house]:
                self.out.truth_house(house, digit)
        self.out.by_cases()

    @cython.cfunc
    def name_parts(self, targets: Cells) -> cython.void:
        out, layout = self.out, self.layout
        out.part("exocet base", self.base, self.digits)
        out.part("target", targets, self.digits)
        for digit in self.digits:
            outside = self.outside(digit)
            for house in self.covers[digit]:
                out.part("outside", outside & layout.cells_of[house], Digits.of(digit))
                outside -= layout.cells_of[house]
        for target in targets:
            mirror = self.mirror_of(target, (targets - target).first())
            if mirror <= self.mirrors:
                out.part("mirror", mirror, layout.all_digits)
        out.part_houses("cross line", self.cross_lines)


def techniques() -> list[Technique]:
    return [JuniorExocet("junior-exocet", "modern")]
