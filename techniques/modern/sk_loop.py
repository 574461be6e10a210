"""The SK loop: eight pairs of cells that run round a rectangle of four boxes.

Each box has a filled *pivot*, and the pivots form a rectangle too. A pair is the rest of a pivot's row, or of
its column, within its box. It shares the box with one neighbour in the loop, and a line with the other.

    . b . | . c .
    a P a | d P d      If 16 digits in all, typically two for each of the eight houses, take in every
    . b . | . c .      candidate of the 16 cells, the loop needs them all, and the rest of each house
    ------+------      loses its own.
    . h . | . e .
    g P g | f P f
    . h . | . e .
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.modern.covers import lock_cells


@cython.final
@cython.cclass
class SKLoop(Technique):
    @cython.cfunc
    def find(self) -> Bool:
        layout = self.layout
        if layout.geometry.box != (3, 3):
            return False
        empty = self.board.cells_with(1, layout.size)
        for pivot in layout.all_cells - empty:
            for opposite in (layout.all_cells - empty).after(pivot):
                column, other = layout.column_of[pivot], layout.column_of[opposite]
                corners = Cells.of(
                    pivot,
                    layout.where_cross(layout.row_of[pivot], other),
                    layout.where_cross(layout.row_of[opposite], column),
                    opposite,
                )
                is_rectangle = column < other and corners.size() == 4
                if is_rectangle and not corners & empty and self.find_round(corners, empty):
                    return True
        return self.out.found

    @cython.cfunc
    def find_round(self, pivots: Cells, empty: Cells) -> Bool:
        layout = self.layout
        houses, loop = Houses(), Cells()
        for pivot in pivots:
            box, row, column = layout.seats[pivot][0].house, layout.row_of[pivot], layout.column_of[pivot]
            in_box = layout.cells_of[box] & empty
            across, down = in_box & layout.cells_of[row], in_box & layout.cells_of[column]
            if houses.has(box) or not across or not down:
                return False
            houses |= Houses.of(box, row, column)
            loop |= across | down
        if self.out.spend(100) or not lock_cells(self.out, loop, houses):
            return False
        self.out.part("loop", loop, layout.all_digits)
        self.out.part("corner", pivots, layout.all_digits)
        return self.out.offer(rank=loop.size(), surcharge=0)


def techniques() -> list[Technique]:
    return [SKLoop("sk-loop", "modern")]
