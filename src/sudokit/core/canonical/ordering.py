"""Puts the rows, columns and digits of a solved puzzle in an order that no disguise changes.

Each line and digit gets a colour, a hash of the colours that it meets, until they tell all lines apart.
Where they can't, each of the tied lines is singled out in turn and the least grid wins. Colours only narrow
the choice and whole grids are compared, so a clash of hashes costs time and never exactness.
"""

import cython

from sudokit.core.canonical.symmetry import RELATION_KINDS, symmetries_of
from sudokit.core.geometry import Geometry

if not cython.compiled:
    from sudokit.core.engine.arrays import *
    from sudokit.core.engine.bits import *
    from sudokit.core.engine.raw import *


@cython.cfunc
@cython.inline
def mix(bits: Word) -> Word:
    """A hash of 32 bits, so that sums of them never overflow."""
    half: Word = 0xFFFFFFFF
    factor: Word = 0x9E3779B1
    product: Word = (bits & half) * factor
    return (product ^ product >> 32) & half


class Ordering:
    """Rows are numbered from 0, columns from 16 and digits from 32; `axis` is 0 or 16.

    relations[line][other]     as in `Symmetries`, with `other` counted within the axis
    related[line][relation]    the Mask of lines that stand so to it; `alike[line]` those that are of its kind
    digits[cell], clues[cell]  the current view: the solution from 0, and a given's flag or the clue marks
    order[axis + position]     the line to put there
    path[depth]                the lines singled out so far
    """

    def __init__(self, geometry: Geometry) -> None:
        symmetries = symmetries_of(geometry)
        self.target = symmetries.target
        self.tied = symmetries.tied
        self.size = geometry.size
        self.cell_count = self.size * self.size
        self.view_count = len(symmetries.views)
        self.view = self.best_view = 0
        self.memory: list[bytes] = []
        self.views = IntTable(self.memory, self.view_count, self.cell_count)
        self.relations = IntTable(self.memory, 32, 16)
        self.related = IntTable(self.memory, 32, RELATION_KINDS)
        self.alike = Ints(self.memory, 32)
        self.colours = WordTable(self.memory, 34, 48)
        self.sums = Words(self.memory, 48)
        self.tints = Words(self.memory, self.cell_count)
        self.digits, self.clues = Ints(self.memory, 256), Ints(self.memory, 256)
        self.form, self.best_form = Ints(self.memory, 256), Ints(self.memory, 256)
        self.order, self.best_order = Ints(self.memory, 32), Ints(self.memory, 32)
        self.path, self.best_path = Ints(self.memory, 34), Ints(self.memory, 34)
        self.labels, self.best_labels = Ints(self.memory, 16), Ints(self.memory, 16)
        self.marks = Ints(self.memory, 256)
        self.place_of = Ints(self.memory, 16)
        self.scratch = new_raw(self.memory, 256)
        for view, cells in enumerate(symmetries.views):
            for cell in range(self.cell_count):
                self.views[view][cell] = cells[cell]
        for axis, relations in zip((0, 16), symmetries.relations):  # noqa: B905
            for line in range(self.size):
                for other in range(self.size):
                    self.relations[axis + line][other] = relations[line][other]
                    self.alike[axis + line] |= (relations[line][line] == relations[other][other]) << other
                    if other != line:
                        self.related[axis + line][relations[line][other]] |= 1 << other

    def arrange(self, givens: Raw, solution: Raw, marked: Bool) -> cython.void:
        """`solution` must be a full grid. If `marked`, `marks` holds clue marks; a full one is as none."""
        self.best_view = -1
        for view in range(self.view_count):
            self.view = view
            for cell in range(self.cell_count):
                source = self.views[view][cell]
                self.digits[cell] = solution[source] - 1
                self.clues[cell] = (givens[source] != 0) << 16
                self.tints[cell] = givens[source] != 0
            if marked:
                for cell in range(self.cell_count):
                    mask: Mask = self.marks[self.views[view][cell]]
                    if not self.clues[cell] and count(mask) < self.size:
                        self.clues[cell] = mask
                        self.tints[cell] = 2 * count(mask)
            colours = self.colours[0]
            colours.clear(48)
            for line in range(self.size):
                colours[line] = mix(self.relations[line][line] + 1)
                colours[16 + line] = mix(self.relations[16 + line][line] + 1 << 16)
            self.explore(0)

    def explore(self, depth: Int) -> Int:
        """Returns the depth at which there may still be something new to find."""
        colours = self.colours[depth]
        ties = self.refine(colours)
        if ties and not depth:
            self.tint_by_cycles(colours)
            ties = self.refine(colours)
        if not ties or depth == 32:
            return self.compare(depth)
        axis, lines = ties >> 16, ties & 0xFFFF
        while lines:
            line = self.path[depth] = axis + lowest(lines)
            lines &= lines - 1
            self.colours[depth + 1].copy_from(colours, 48)
            self.colours[depth + 1][line] = mix(colours[line] + 1)
            resume = self.explore(depth + 1)
            if resume < depth:
                return resume
        return depth

    def refine(self, colours: Words) -> Mask:
        """Blend until nothing splits. Returns the largest tie as `axis << 16 | lines`, or 0."""
        before: Int = -1
        while True:
            self.blend(colours)
            agreements: Int = 0
            largest: Int = 1
            chosen: Int = 0
            for axis in range(0, 48, 16):
                for line in range(axis, axis + self.size):
                    equals: Int = 0
                    for other in range(axis, axis + self.size):
                        equals += colours[other] == colours[line]
                    agreements += equals
                    if axis < 32 and equals + (colours[line] < colours[chosen]) > largest:
                        largest, chosen = equals, line
            if largest == 1:
                return 0
            if 0 <= before <= agreements:
                break
            before = agreements
        axis = chosen & 16
        ties: Mask = axis << 16
        for line in range(self.size):
            ties |= (colours[axis + line] == colours[chosen]) << line
        return ties

    def blend(self, colours: Words) -> cython.void:
        size, sums = self.size, self.sums
        sums.copy_from(colours, 48)
        for row in range(size):
            total: Word = 0
            for column in range(size):
                cell, digit = row * size + column, 32 + self.digits[row * size + column]
                met = mix(colours[row] + 3 * colours[16 + column] + 5 * colours[digit] + self.tints[cell])
                total += met
                sums[16 + column] += met
                sums[digit] += met
            sums[row] += total
        for axis in range(0, 32, 16):
            for line in range(axis, axis + size):
                total = 0
                for other in range(size):
                    total += colours[axis + other] * self.relations[line][other]
                sums[line] += mix(total)
        for line in range(size):
            shared: Word = sums[line] + 3 * sums[16 + line]
            colours[line] = mix(shared if self.tied else sums[line])
            colours[16 + line] = mix(shared + 1 if self.tied else sums[16 + line] + 1)
            colours[32 + line] = mix(sums[32 + line] + 2)

    def tint_by_cycles(self, colours: Words) -> cython.void:
        """In a full grid all lines look alike, but pairs differ in the short cycles of their digits."""
        size, digits, moved, place_of = self.size, self.digits, self.form, self.place_of
        for axis in range(0, 32, 16):
            across: Int = size if axis else 1
            down: Int = 1 if axis else size
            for line in range(size):
                for place in range(size):
                    place_of[digits[line * down + place * across]] = place
                for other in range(line):
                    for place in range(size):
                        moved[place] = place_of[digits[other * down + place * across]]
                    cycles: Word = 1 + self.relations[axis + line][other] << 10
                    for place in range(size):
                        second = moved[moved[place]]
                        cycles += (second == place) + 32 * (moved[second] == place)
                    cycles = mix(mix(cycles))
                    colours[axis + line] += cycles
                    colours[axis + other] += cycles

    def line_up(self, colours: Words, axis: Int, position: Int, unused: Mask) -> Bool:
        """Fill `order` from this position on, with the least colours that keep the relations."""
        if not unused:
            return True
        fitting: Mask = unused & self.alike[axis + position]
        for earlier in range(position):
            fitting &= self.related[axis + self.order[axis + earlier]][
                self.relations[axis + earlier][position]
            ]
        while fitting:
            least: Word = colours[axis + lowest(fitting)] << 4 | 15
            lines: Mask = fitting
            while lines:
                least = min(least, colours[axis + lowest(lines)] << 4 | lowest(lines))
                lines &= lines - 1
            line: Int = least & 15
            self.order[axis + position] = line
            if self.line_up(colours, axis, position + 1, unused ^ 1 << line):
                return True
            fitting ^= 1 << line
        return False

    def compare(self, depth: Int) -> Int:
        """Keep the grid that these colours give, if it is the least so far."""
        size, order, labels, form = self.size, self.order, self.labels, self.form
        for axis in range(0, 32, 16):
            self.line_up(self.colours[depth], axis, 0, (1 << size) - 1)
        for column in range(size):
            order[16 + column] = order[column if self.tied else 16 + column]
            labels[self.digits[order[0] * size + order[16 + column]]] = column
        lead: Int = -1 if self.best_view < 0 else 0
        for row in range(size):
            for column in range(size):
                cell, source = row * size + column, order[row] * size + order[16 + column]
                clue: Int = self.clues[source] & 1 << 16
                marks: Mask = self.clues[source] ^ clue
                while marks:
                    clue |= 1 << labels[lowest(marks)]
                    marks &= marks - 1
                form[cell] = clue << 4 | labels[self.digits[source]]
                lead = lead or form[cell] - self.best_form[cell]
            if lead > 0:
                return depth
        if lead == 0:
            return self.repeated_from(depth)
        self.best_view = self.view
        self.best_form.copy_from(form, self.cell_count)
        self.best_order.copy_from(order, 32)
        self.best_labels.copy_from(labels, 16)
        self.best_path.copy_from(self.path, depth)
        self.best_path[depth] = -1
        return depth

    def repeated_from(self, depth: Int) -> Int:
        """The same grid twice reveals a symmetry. A branch that it maps to an earlier one can be left."""
        if self.view != self.best_view:
            return -1
        for level in range(depth):
            line, earlier = self.path[level], self.best_path[level]
            axis, position = line & 16, line & 16
            while axis + self.order[position] != line:
                position += 1
            if axis + self.best_order[position] != earlier:
                break
            if line != earlier:
                return level
        return depth

    def sources(self) -> bytes:
        """For each cell of the canonical grid, the cell that it comes from."""
        size, order, view = self.size, self.best_order, self.views[self.best_view]
        for row in range(size):
            for column in range(size):
                self.scratch[row * size + column] = view[order[row] * size + order[16 + column]]
        return as_bytes(self.scratch, self.cell_count)

    def digit_labels(self) -> bytes:
        """What each digit becomes, after a 0 for the blank."""
        self.scratch[0] = 0
        for digit in range(self.size):
            self.scratch[digit + 1] = self.best_labels[digit] + 1
        return as_bytes(self.scratch, self.size + 1)

    def solution(self) -> bytes:
        for cell in range(self.cell_count):
            self.scratch[cell] = (self.best_form[cell] & 15) + 1
        return as_bytes(self.scratch, self.cell_count)

    def givens(self) -> bytes:
        for cell in range(self.cell_count):
            self.scratch[cell] = (self.best_form[cell] >> 20) * ((self.best_form[cell] & 15) + 1)
        return as_bytes(self.scratch, self.cell_count)
