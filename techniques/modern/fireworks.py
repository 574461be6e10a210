"""Triple and quadruple fireworks.

A row and a column cross at a *hub*. Outside the hub's box, a digit has one place in each, the *wings*. If it
is in neither wing, the box must give it to both lines, which only the hub can do. So one of the three has it.

    H . . | . W .      Three such digits fill the hub and the wings, as a hidden triple would. Two at this hub
    . x x | . . .      and two more at the opposite corner, with the same wings, fill all four corners.
    . x x | . . .      Either way the box needs each digit on one of the two lines, so it leaves each x.
    ------+------
    W . . | . h .
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique


@cython.final
@cython.cclass
class Fireworks(Technique):
    @cython.cfunc
    def find(self) -> Bool:
        layout = self.layout
        if not layout.boxes.size():
            return False
        empty = self.board.cells_with(1, layout.size)
        for hub in self.board.cells_with(2, layout.size):
            row, column = layout.row_of[hub], layout.column_of[hub]
            outside = empty - layout.cells_of[layout.seats[hub][0].house]
            if self.out.spend(100):
                return True
            if not self.narrow_digits(hub).has_several():
                continue
            for across in outside & layout.cells_of[row]:
                for down in outside & layout.cells_of[column]:
                    opposite = layout.where_cross(layout.row_of[down], layout.column_of[across])
                    if self.find_at(hub, Cells.of(across, down), opposite):
                        return True
        return self.out.found

    @cython.cfunc
    def narrow_digits(self, hub: Cell) -> Digits:
        """The hub's digits that have at most one place outside its box in each of its two lines."""
        layout, digits = self.layout, self.board.candidates[hub]
        for line in (layout.row_of[hub], layout.column_of[hub]):
            inside = layout.shared_slots[line][layout.seats[hub][0].house]
            for digit in self.board.candidates[hub]:
                digits -= Digits.of(digit).when((self.board.places[line][digit] - inside).has_several())
        return digits

    @cython.cfunc
    def find_at(self, hub: Cell, wings: Cells, opposite: Cell) -> Bool:
        out, digits = self.out, self.confined(hub, wings)
        if digits.size() == 3:
            out.begin()
            self.state_hub(hub, digits)
            return self.conclude(wings, digits)
        if digits.is_pair() and hub < opposite:
            others = self.confined(opposite, wings)
            if others.is_pair() and not digits & others:
                out.begin()
                self.state_hub(hub, digits)
                self.state_hub(opposite, others)
                return self.conclude(wings, digits | others)
        return False

    @cython.cfunc
    def lines_of(self, hub: Cell) -> Cells:
        layout = self.layout
        return layout.cells_of[layout.row_of[hub]] | layout.cells_of[layout.column_of[hub]]

    @cython.cfunc
    def confined(self, hub: Cell, wings: Cells) -> Digits:
        """The hub's digits that its two lines have only in its box and the wings, which must lie outside."""
        box = self.layout.cells_of[self.layout.seats[hub][0].house]
        elsewhere = self.board.digits_in(self.lines_of(hub) - box - wings)
        return (self.board.candidates[hub] - elsewhere).when(not box & wings)

    @cython.cfunc
    def state_hub(self, hub: Cell, digits: Digits) -> cython.void:
        out, layout = self.out, self.layout
        box = layout.seats[hub][0].house
        out.eliminate(hub, layout.all_digits - digits)
        out.link_cell(hub)
        for digit in digits:
            out.eliminate_from(layout.cells_of[box] - self.lines_of(hub), digit)
            out.truth_houses(Houses.of(layout.row_of[hub], layout.column_of[hub]), digit)
            out.link_house(box, digit)
        out.part("firework", (self.lines_of(hub) & layout.cells_of[box]) - hub, digits)
        out.part("hub", Cells.of(hub), digits)

    @cython.cfunc
    def conclude(self, wings: Cells, digits: Digits) -> Bool:
        out = self.out
        for wing in wings:
            out.eliminate(wing, self.layout.all_digits - digits)
        out.link_cells(wings)
        out.by_counting()
        out.part("wing", wings, digits)
        return out.any() and out.offer(rank=digits.size(), surcharge=0)


def techniques() -> list[Technique]:
    return [Fireworks("fireworks", "modern")]
