"""What follows from a deadly pattern: cells on two digits each that could be swapped for a second solution.

Its *floor* cells have only those digits. Its *roof* cells have *extras* too, and one extra must be true.
Rectangles, loops and BUGs draw the same four types of conclusion from that.
"""

from typing import Any

import cython

if cython.compiled:
    from cython.cimports.sudokit.techniques.locked_sets import *
else:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.locked_sets import next_locked, union_of


class DeadlyPattern(Technique):
    """A finder sets `cells`, their `pairs`, the `roofs` and their `extras`, then tries the types.

    `types` has the digits of the types wanted, such as "1234". A technique of several types is rated as
    Sudoku Explainer rates it. The methods that conclude return True when the finder should stop.
    """

    def __init__(self, id: str, name: str, hodoku: str, types: str) -> None:
        Technique.__init__(self, id, name, "uniqueness", hodoku)
        self.needs_uniqueness = True
        self.types = sum([1 << int(kind) for kind in types])
        self.on_se_scale = len(types) > 1
        self.extra_cost = 0
        self.cells = self.roofs = no_cells()
        self.extras = 0

    def prepare(self, board: Board, shared: dict[str, Any]) -> object:
        self.pairs = new_ints(self.memory, board.cell_count)
        self.options = new_ints(self.memory, board.size)
        return None

    def take(self, board: Board, cells: Cells, pair: Mask) -> cython.void:
        """Set up a pattern that has the same two digits throughout."""
        self.cells, self.roofs, self.extras = cells, no_cells(), 0
        while any_cell(cells):
            cell = first(cells)
            cells = rest(cells)
            self.pairs[cell] = pair
            if board.candidates[cell] & ~pair:
                self.roofs = either(self.roofs, only(cell))
                self.extras |= board.candidates[cell] & ~pair

    def allows(self, kind: Int) -> Bool:
        return self.types >> kind & 1 == 1

    def lone_roof(self, board: Board, out: Findings) -> Bool:
        """Type 1: the only roof cell takes an extra."""
        out.begin()
        if not out.eliminate(first(self.roofs), self.pairs[first(self.roofs)]):
            return False
        self.state(board, out)
        self.link_roofs(out)
        return self.offer(out, 1, 0)

    def lone_extra(self, board: Board, out: Findings) -> Bool:
        """Type 2: the only extra digit is in one of the roof cells."""
        out.begin()
        if not out.eliminate_from(board.layout.common_peers(self.roofs), lowest(self.extras)):
            return False
        self.state(board, out)
        out.by_counting()
        return self.offer(out, 2, 0)

    def naked_subsets(self, board: Board, out: Findings, house: Int, size: Int) -> Bool:
        """Type 3: the extras, as one cell, make a naked subset with other cells of the roof's house."""
        if count(self.extras) > size:
            return False
        layout = board.layout
        roof: Mask = self.roof_slots(board, house)
        stand_in: Mask = roof & -roof
        for slot in range(board.size):
            self.options[slot] = 0 if roof >> slot & 1 else board.candidates[layout.members[house][slot]]
        self.options[lowest(roof)] = self.extras
        slots = next_locked(self.options, board.size, size, 0)
        while slots:
            digits = union_of(self.options, slots & ~stand_in)
            if slots & stand_in and count(digits) == size:
                subset = layout.cells_at(house, slots & ~stand_in)
                houses: Word = layout.common_houses(either(subset, self.roofs))
                cleared: Word = word_bit(house) if self.on_se_scale else houses
                if self.clear_houses(board, out, cleared, subset, digits) and self.offer(out, 3, size - 1):
                    return True
            slots = next_locked(self.options, board.size, size, slots)
        return False

    def clear_houses(self, board: Board, out: Findings, houses: Word, subset: Cells, digits: Mask) -> Bool:
        """Whether the subset's digits leave any other cell of those houses."""
        locked = either(subset, self.roofs)
        others = no_cells()
        out.begin()
        while houses:
            cells = without(board.layout.house_cells[lowest(houses)], locked)
            if board.digits_in(without(cells, others)) & digits:
                out.part_house("house", lowest(houses))
                others = either(others, cells)
            houses &= houses - 1
        if not any_cell(others):
            return False
        self.state(board, out)
        out.part("subset", subset, digits)
        while digits:
            out.eliminate_from(others, lowest(digits))
            digits &= digits - 1
        while any_cell(subset):
            out.truth_cell(first(subset))
            subset = rest(subset)
        out.by_cases()
        return True

    def hidden_subsets(self, board: Board, out: Findings, house: Int, size: Int) -> Bool:
        """Type 3: the pair and further digits fill one of the two roof cells and `size` - 1 other places."""
        roof: Mask = self.roof_slots(board, house)
        # The extras take up one roof cell, just as one more digit with those two places would.
        stand_in: Mask = self.extras & -self.extras
        needed: Mask = self.pairs[first(self.roofs)] | stand_in
        for digit in range(board.size):
            self.options[digit] = 0 if self.extras >> digit & 1 else board.places[house][digit]
        self.options[lowest(stand_in)] = roof
        chosen = next_locked(self.options, board.size, size + 1, 0)
        while chosen:
            digits: Mask = chosen & ~stand_in
            subset = board.layout.cells_at(house, union_of(self.options, chosen) & ~roof)
            if chosen & needed == needed and board.digits_in(subset) & ~digits:
                out.begin()
                self.state(board, out)
                out.part_house("house", house)
                out.part("hidden-subset", subset, digits)
                while any_cell(subset):
                    out.eliminate(first(subset), ~digits)
                    out.link_cell(first(subset))
                    subset = rest(subset)
                while digits:
                    out.truth_house(house, lowest(digits))
                    digits &= digits - 1
                self.link_roofs(out)
                if self.offer(out, 3, size - 2):
                    return True
            chosen = next_locked(self.options, board.size, size + 1, chosen)
        return False

    def conjugate_pair(self, board: Board, out: Findings, house: Int, digit: Int) -> Bool:
        """Type 4: one of the two roof cells has to take `digit`, so the other takes an extra."""
        if board.places[house][digit] != self.roof_slots(board, house):
            return False
        out.begin()
        for roof in (first(self.roofs), first(rest(self.roofs))):
            out.eliminate(roof, self.pairs[roof] & ~(1 << digit))
        if not out.any():
            return False
        self.state(board, out)
        self.state_confined(out, board, house, digit)
        self.link_roofs(out)
        return self.offer(out, 4, 0)

    def roof_slots(self, board: Board, house: Int) -> Mask:
        slots: Mask = 0
        for slot in range(board.size):
            slots |= has(self.roofs, board.layout.members[house][slot]) << slot
        return slots

    def state(self, board: Board, out: Findings) -> cython.void:
        """State the pattern, its parts and the truth that an extra holds."""
        if not out.proving:
            return
        cells = self.cells
        out.part("floor", without(cells, self.roofs), board.layout.all_digits)
        while any_cell(cells):
            cell = first(cells)
            cells = rest(cells)
            out.deadly(cell, self.pairs[cell])
            if has(self.roofs, cell):
                out.part("roof", only(cell), self.pairs[cell])
                out.part("extra", only(cell), board.candidates[cell] & ~self.pairs[cell])
        out.truth_escapes()

    def state_confined(self, out: Findings, board: Board, house: Int, digit: Int) -> cython.void:
        """State that, in this house, the digit has no place outside the pattern."""
        out.truth_house(house, digit)
        out.part_house("house", house)
        out.part("conjugate", board.layout.house_cells[house], 1 << digit)

    def link_roofs(self, out: Findings) -> cython.void:
        """End the proof, with each roof cell as a link."""
        roofs = self.roofs
        while any_cell(roofs):
            out.link_cell(first(roofs))
            roofs = rest(roofs)
        out.by_counting()

    def offer(self, out: Findings, kind: Int, tenths: Int) -> Bool:
        """The lowest cost wins, then the lowest type."""
        tenths += self.extra_cost
        return out.offer(tenths * 8 + kind, tenths if self.on_se_scale else 0)
