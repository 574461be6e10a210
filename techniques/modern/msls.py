"""Multi-sector locked sets: a naked subset that spans several houses.

Take the empty cells where some rows and columns cross. A digit can fill at most one of them for each house
that it takes to cover its candidates there. If that comes to just as many as there are cells, each of those
houses has its digit among them, and nowhere else.

           c1  c3  c7  c9
    r2      x   x   x   x    1 2       Each row can give the cells two of 1 to 4, and each column two of
    r4      x   x   x   x    1 3       5 to 9: 16 digits for 16 cells. So 1 and 2 leave the rest of row 2,
    r6      x   x   x   x    2 4       5 and 6 the rest of column 1, and so on.
    r8      x   x   x   x    3 4
           56  57  68  79
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.houses import houses_in
    from sudokit.techniques.modern.covers import lock_cells

_FEWEST_LINES, _MOST_LINES = cython.declare(Int, 3), cython.declare(Int, 5)
# A crossing that is filled only costs a cell, so the known patterns have few.
_MOST_FILLED = cython.declare(Int, 3)
# How much boxes, and rows mixed with columns, may save over covering each digit by lines of one kind.
_MOST_SAVED = cython.declare(Int, 2)
# The choices of lines grow too fast for larger grids.
_LARGEST_GRID = cython.declare(Int, 9)


@cython.final
@cython.cclass
class MultiSectorLockedSet(Technique):
    """A line goes by its slot in the lines across it."""

    rows: Slots
    columns_with: Array[Digit, Slots]

    def prepare(self) -> None:
        self.columns_with = Array[Digit, Slots](self.memory, self.layout.size)

    @cython.cfunc
    def find(self) -> Bool:
        layout = self.layout
        for choice in range(1 << layout.size if layout.size <= _LARGEST_GRID else 0):
            self.rows = Slots(choice)
            if _FEWEST_LINES <= self.rows.size() <= _MOST_LINES:
                self.read_rows()
                if self.add_columns(Slots(), layout.all_slots, 0):
                    return True
        return self.out.found

    @cython.cfunc
    def read_rows(self) -> cython.void:
        self.columns_with.clear(self.layout.size)
        for row in self.rows:
            for digit in self.layout.digits:
                self.columns_with[digit] |= self.board.places[self.layout.rows[row]][digit]

    @cython.cfunc
    def add_columns(self, columns: Slots, further: Slots, filled: Int) -> Bool:
        if columns.size() >= _FEWEST_LINES and self.conclude(columns, filled):
            return True
        for column in further.when(columns.size() < _MOST_LINES):
            gaps = (self.rows - self.board.open_slots[self.layout.columns[column]]).size()
            fits = gaps <= 1 and filled + gaps <= _MOST_FILLED
            if fits and self.add_columns(columns + column, further.after(column), filled + gaps):
                return True
        return False

    @cython.cfunc
    def lines_needed(self, columns: Slots) -> Int:
        """If each digit is covered by rows alone, or by columns alone."""
        total: Int = 0
        for digit in self.layout.digits:
            rows = Slots()
            for column in columns:
                rows |= self.board.places[self.layout.columns[column]][digit]
            total += min((rows & self.rows).size(), (self.columns_with[digit] & columns).size())
        return total

    @cython.cfunc
    def conclude(self, columns: Slots, filled: Int) -> Bool:
        out, layout = self.out, self.layout
        size: Int = self.rows.size() * columns.size() - filled
        if size >= out.bound:
            return False
        if out.spend(layout.size):
            return True
        if self.lines_needed(columns) > size + _MOST_SAVED:
            return False
        cells = Cells()
        for row in self.rows:
            cells |= layout.cells_at(layout.rows[row], columns & self.board.open_slots[layout.rows[row]])
        if layout.common_houses(cells):
            return False
        if out.spend(1000) or not lock_cells(out, cells, houses_in(layout.houses)):
            return False
        out.part("locked", cells, layout.all_digits)
        return out.offer(rank=size, surcharge=0)


def techniques() -> list[Technique]:
    return [MultiSectorLockedSet("msls", "modern")]
