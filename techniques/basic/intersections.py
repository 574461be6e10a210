"""Intersections: a digit's places in one house all lie in a second, so it leaves the rest of the second."""

from typing import Any

import cython

if cython.compiled:
    from cython.cimports.sudokit.techniques.base import *
else:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique


@cython.cclass
class Intersection(Technique):
    """Pointing starts from a box (or any house that is no line), claiming from a row or column."""

    from_line: Bool
    pair_count: Int
    bases: Ints
    covers: Ints

    def __init__(self, id: str, name: str, hodoku: str, from_line: bool) -> None:
        Technique.__init__(self, id, name, "intersections", hodoku)
        self.from_line = from_line

    @cython.ccall
    def prepare(self, board: Board, shared: dict[str, Any]) -> object:
        layout = board.layout
        pairs = []
        for base in range(board.house_count):
            for cover in range(board.house_count):
                is_line = layout.first_column <= base < layout.first_extra
                if layout.crossing[base] & word_bit(cover) and is_line == self.from_line:
                    pairs.append((base // board.size, cover // board.size, base, cover))
        self.pair_count = len(pairs)
        self.bases = new_ints(self.memory, self.pair_count)
        self.covers = new_ints(self.memory, self.pair_count)
        for i, pair in enumerate(sorted(pairs)):
            self.bases[i], self.covers[i] = pair[2], pair[3]
        return None

    @cython.ccall
    @cython.exceptval(-1, check=False)
    def find(self, board: Board, out: Findings) -> Bool:
        for i in range(self.pair_count):
            base, cover = self.bases[i], self.covers[i]
            base_only: Mask = ~board.layout.shared_slots[base][cover]
            cover_only: Mask = ~board.layout.shared_slots[cover][base]
            digits: Mask = board.missing[base] & board.missing[cover] & ~board.lone[base]
            while digits:
                digit = lowest(digits)
                digits &= digits - 1
                locked = not board.places[base][digit] & base_only and board.places[cover][digit] & cover_only
                if locked and self.conclude(board, out, base, cover, digit):
                    return True
        return False

    @cython.cfunc
    def conclude(self, board: Board, out: Findings, base: Int, cover: Int, digit: Int) -> Bool:
        out.begin()
        out.eliminate_from(without(board.layout.house_cells[cover], board.layout.house_cells[base]), digit)
        out.truth_house(base, digit)
        out.link_house(cover, digit)
        out.by_counting()
        return out.emit()


@cython.cclass
class DirectIntersection(Intersection):
    """An intersection that leaves a hidden single in a third house, of the first one's kind."""

    @cython.cfunc
    def conclude(self, board: Board, out: Findings, base: Int, cover: Int, digit: Int) -> Bool:
        layout = board.layout
        thirds: Word = layout.crossing[cover] & ~word_bit(base)
        while thirds:
            third = lowest(thirds)
            thirds &= thirds - 1
            places: Mask = board.places[third][digit]
            left: Mask = places & ~layout.shared_slots[third][cover]
            if third // board.size != base // board.size or left == places or not is_single(left):
                continue
            # The two diagonals cross, and what the third house shares with the first is not cleared.
            if places & layout.shared_slots[third][base]:
                continue
            out.begin()
            cleared = both(layout.cells_at(third, places), layout.house_cells[cover])
            while any_cell(cleared):
                out.implies(candidate_at(first(cleared), digit), False)
                cleared = rest(cleared)
            out.truth_house(base, digit)
            out.link_house(cover, digit)
            out.by_counting()
            out.place(layout.members[third][lowest(left)], digit)
            out.truth_house(third, digit)
            out.by_counting()
            if out.emit():
                return True
        return False


def techniques() -> list[Technique]:
    return [
        Intersection("pointing", "Pointing", "0100", from_line=False),
        Intersection("claiming", "Claiming", "0101", from_line=True),
        DirectIntersection("direct-pointing", "Direct Pointing", "", from_line=False),
        DirectIntersection("direct-claiming", "Direct Claiming", "", from_line=True),
    ]
