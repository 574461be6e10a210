"""Pointing and Claiming, also called locked candidates.

If a digit's places in one house, the *base*, all lie in a second, the *cover*, then the base supplies the
digit to the cover. So it leaves the rest of the cover.

    5 . 5 | x x x | x x x      Box 1 has no other place for 5,
    . . . |       |            so row 1 loses it at each x.
    . . . |       |
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.basic.singles import place_in_house
    from sudokit.techniques.houses import houses_in


@cython.cclass
class Intersection(Technique):
    """Claiming has a row or a column as its base; Pointing has any other house."""

    from_line: Bool
    kinds: Stack[Houses]
    base_kinds: Stack[Houses]
    hopeful: Array[House, Houses]
    known_at: Array[House, Int]

    def __init__(self, id: str, from_line: bool, hodoku: tuple[str, ...] = ()) -> None:
        Technique.__init__(self, id, "intersections", hodoku)
        self.from_line = from_line

    def prepare(self) -> None:
        self.kinds = Stack[Houses](self.memory, 4)
        self.base_kinds = Stack[Houses](self.memory, 4)
        self.hopeful = Array[House, Houses](self.memory, self.layout.house_count)
        self.known_at = Array[House, Int](self.memory, self.layout.house_count)
        self.add_kind(houses_in(self.layout.boxes), are_lines=False)
        self.add_kind(houses_in(self.layout.columns), are_lines=True)
        self.add_kind(houses_in(self.layout.rows), are_lines=True)
        self.add_kind(houses_in(self.layout.extras), are_lines=False)

    @cython.cfunc
    def add_kind(self, houses: Houses, are_lines: Bool) -> cython.void:
        if houses:
            self.kinds.push(houses)
            self.base_kinds.push_if(houses, are_lines == self.from_line)

    @cython.cfunc
    def find(self) -> Bool:
        for bases in self.base_kinds:
            promising = Houses()
            for base in bases:
                promising |= Houses.of(base).when(self.hopeful_covers(base).any())
            for covers in self.kinds:
                for base in promising:
                    for cover in self.hopeful[base] & covers:
                        for digit in self.locked_digits(base, cover):
                            if self.conclude(base, cover, digit):
                                return True
        return False

    @cython.final
    @cython.cfunc
    def hopeful_covers(self, base: House) -> Houses:
        """Those with a digit's first and last place, and more of it. Kept until the base changes."""
        board, layout = self.board, self.layout
        if self.known_at[base] != board.touched[base]:
            cells, covers = layout.cell_at[base], Houses()
            for digit in board.missing[base] - board.lone[base]:
                places = board.places[base][digit]
                if places:
                    holding = layout.houses_of[cells[places.first()]] & layout.houses_of[cells[places.last()]]
                    for cover in holding - base:
                        elsewhere = board.places[cover][digit] - layout.shared_slots[cover][base]
                        covers |= Houses.of(cover).when(elsewhere.any())
            self.hopeful[base], self.known_at[base] = covers, board.touched[base]
        return self.hopeful[base]

    @cython.cfunc
    def locked_digits(self, base: House, cover: House) -> Digits:
        """Those that the base has only where the houses meet, and the cover has elsewhere too."""
        board = self.board
        in_base, in_cover = self.layout.shared_slots[base][cover], self.layout.shared_slots[cover][base]
        locked = Digits()
        for digit in (board.missing[base] & board.missing[cover]) - board.lone[base]:
            if board.places[base][digit] <= in_base and board.places[cover][digit] - in_cover:
                locked += digit
        return locked

    @cython.cfunc
    def conclude(self, base: House, cover: House, digit: Digit) -> Bool:
        self.out.begin()
        self.out.eliminate_from(self.layout.cells_of[cover] - self.layout.cells_of[base], digit)
        self.prove(base, cover, digit)
        return self.out.emit()

    @cython.cfunc
    def prove(self, base: House, cover: House, digit: Digit) -> cython.void:
        self.out.truth_house(base, digit)
        self.out.link_house(cover, digit)
        self.out.by_counting()


@cython.final
@cython.cclass
class DirectIntersection(Intersection):
    """An intersection that leaves a hidden single in a third house, of the base's kind."""

    @cython.cfunc
    def conclude(self, base: House, cover: House, digit: Digit) -> Bool:
        layout, out = self.layout, self.out
        for third in layout.crossing[cover] & self.others_like(base):
            places = self.board.places[third][digit]
            cleared = places & layout.shared_slots[third][cover]
            left = places - cleared
            # The two diagonals cross, and what the third house shares with the base is not cleared.
            if not cleared or not left.is_single() or places & layout.shared_slots[third][base]:
                continue
            out.begin()
            for cell in layout.cells_at(third, cleared):
                out.implies(candidate_at(cell, digit), False)
            self.prove(base, cover, digit)
            place_in_house(out, third, left.first(), digit)
            if out.emit():
                return True
        return False

    @cython.cfunc
    def others_like(self, base: House) -> Houses:
        for kind in self.base_kinds:
            if kind.has(base):
                return kind - base
        return Houses()


def techniques() -> list[Technique]:
    return [
        Intersection("pointing", from_line=False, hodoku=("0100",)),
        Intersection("claiming", from_line=True, hodoku=("0101",)),
        DirectIntersection("direct-pointing", from_line=False),
        DirectIntersection("direct-claiming", from_line=True),
    ]
