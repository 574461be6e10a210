"""The Junior Exocet: the two digits of a pair of *base* cells must turn up again in two *target* cells.

    B B . | . . . | . . .      The base, in one box and line, has three or four digits. Each other box
    . . . | T . . | c . .      of the band has a target, and a *companion* c that can't be a base digit. Three
    . . . | c . . | T . .      *cross lines* run through the targets and beside the base.
    ------+-------+------
    . . s | s . . | s . .      Outside the band, the cells s, each base digit fits into the cross lines
    . . s | s . . | s . .      at most twice. So one has it within the band: if the base has it, in a target.

The targets therefore lose all other digits, and the base any digit that neither target has.
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.houses import houses_in
    from sudokit.techniques.modern.covers import fewest_houses


@cython.final
@cython.cclass
class JuniorExocet(Technique):
    """`across` are the lines that cross the `band`. A digit's `open_lines` are the cross lines without it."""

    across: Range[House]
    band: Cells
    base: Cells
    digits: Digits
    cross_lines: Houses
    open_lines: Array[Digit, Houses]
    covers: Array[Digit, Houses]

    def prepare(self) -> None:
        self.open_lines = Array[Digit, Houses](self.memory, self.layout.size)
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
            line, self.band = lines[index], Cells()
            for neighbour in range(3):
                self.band |= layout.cells_of[lines[index - index % 3 + neighbour]]
            for beside in layout.slots:
                in_box = Slots(0b111 << beside - beside % 3)
                if in_box - beside <= self.board.open_slots[line]:
                    self.base = layout.cells_at(line, in_box - beside)
                    self.digits = self.board.digits_in(self.base)
                    if 3 <= self.digits.size() <= 4 and self.find_targets(line, beside, in_box):
                        return True
        return False

    @cython.cfunc
    def find_targets(self, line: House, beside: Slot, in_box: Slots) -> Bool:
        across, further = self.across, self.layout.all_slots - in_box
        if self.out.spend(100):
            return True
        for one in further:
            for other in further.after(one):
                targets = self.target_in(across[one], line) | self.target_in(across[other], line)
                if one // 3 != other // 3 and targets.is_pair():
                    self.cross_lines = Houses.of(across[beside], across[one], across[other])
                    if self.covers_each_digit() and self.conclude(targets):
                        return True
        return False

    @cython.cfunc
    def target_in(self, cross_line: House, line: House) -> Cells:
        """Of its two cells in the band that don't see the base, the only one with a base digit, if empty."""
        board, cells_of = self.board, self.layout.cells_of
        target = Cells()
        for cell in (cells_of[cross_line] & self.band) - cells_of[line]:
            if Digits(1 << board.digits[cell] >> 1) & self.digits:
                return Cells()
            target |= Cells.of(cell).when((board.candidates[cell] & self.digits).any())
        return target.when(target.is_single())

    @cython.cfunc
    def covers_each_digit(self) -> Bool:
        """Whether, outside the band, fewer houses cover each digit than there are cross lines without it."""
        layout = self.layout
        for digit in self.digits:
            lines, outside = Houses(), Cells()
            for line in self.cross_lines:
                lines |= Houses.of(line).when(self.board.missing[line].has(digit))
                outside |= (layout.cells_of[line] & self.board.where[digit]) - self.band
            covers = fewest_houses(layout, outside, houses_in(layout.houses), lines.size() - 1)
            if not lines or (outside and not covers):
                return False
            self.open_lines[digit], self.covers[digit] = lines, covers
        return True

    @cython.cfunc
    def conclude(self, targets: Cells) -> Bool:
        out, board = self.out, self.board
        out.begin()
        for digit in self.digits - board.digits_in(targets):
            out.eliminate_from(self.base, digit)
            self.count(digit)
        for target in targets:
            for digit in board.candidates[target] - self.digits:
                out.eliminate(target, Digits.of(digit))
                self.refute(candidate_at(target, digit), (targets - target).first())
        out.part("exocet base", self.base, self.digits)
        out.part("target", targets, self.digits)
        out.part_houses("cross line", self.cross_lines)
        return out.any() and out.emit()

    @cython.cfunc
    def count(self, digit: Digit) -> cython.void:
        """Prove what was just stated: one of the cross lines has the digit within the band."""
        self.out.truth_houses(self.open_lines[digit], digit)
        self.out.link_houses(self.covers[digit], digit)
        self.out.by_counting()

    @cython.cfunc
    def refute(self, stranger: Candidate, other_target: Cell) -> cython.void:
        """With a stranger in one target, the other would have to take the digits of both base cells."""
        out, candidates = self.out, self.board.candidates
        first, second = self.base.first(), self.base.last()
        out.suppose(stranger, True)
        for digit in candidates[first]:
            if not candidates[other_target].has(digit):
                out.implies(candidate_at(first, digit), False)
                self.count(digit)
                continue
            out.suppose(candidate_at(first, digit), True)
            out.implies(candidate_at(other_target, digit), True)
            self.count(digit)
            for left_out in candidates[second] - digit:
                out.implies(candidate_at(second, left_out), False)
                self.count(left_out)
            self.end_on_empty(second)
        self.end_on_empty(first)

    @cython.cfunc
    def end_on_empty(self, cell: Cell) -> cython.void:
        self.out.truth_cell(cell)
        self.out.by_counting()
        self.out.end()


def techniques() -> list[Technique]:
    return [JuniorExocet("junior-exocet", "modern")]
