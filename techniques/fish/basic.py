"""Basic fish: a digit's places in n rows lie in n columns, so it leaves the rest of those columns.

Rows and columns may swap parts. Two lines make an X-Wing, three a Swordfish, four a Jellyfish.
"""

import cython

if cython.compiled:
    from cython.cimports.sudokit.techniques.base import *
    from cython.cimports.sudokit.techniques.locked_sets import *
else:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.locked_sets import next_locked, union_of

# A fish of each size from 2 up.
NAMES = ("X-Wing", "Swordfish", "Jellyfish", "Squirmbag", "Whale", "Leviathan")


@cython.cclass
class Fish(Technique):
    size: Int
    places: Ints

    def __init__(self, size: int) -> None:
        name = NAMES[size - 2]
        Technique.__init__(self, name.lower(), name, "fish", f"030{size - 2}")
        self.size = size
        self.places = new_ints(self.memory, 16)

    @cython.ccall
    @cython.exceptval(-1, check=False)
    def find(self, board: Board, out: Findings) -> Bool:
        rows, columns = board.layout.first_row, board.layout.first_column
        return self.scan(board, out, columns, rows) or self.scan(board, out, rows, columns)

    @cython.cfunc
    def scan(self, board: Board, out: Findings, first_base: Int, first_cover: Int) -> Bool:
        for digit in range(board.size):
            for line in range(board.size):
                self.places[line] = board.places[first_base + line][digit]
            bases = next_locked(self.places, board.size, self.size, 0)
            while bases:
                covers = union_of(self.places, bases)
                elsewhere = union_of(self.places, board.layout.all_digits & ~bases)
                if covers & elsewhere:
                    catch(board, out, digit, first_base, bases, first_cover, covers)
                    if out.offer(bases, 0):
                        return True
                bases = next_locked(self.places, board.size, self.size, bases)
        return out.found


@cython.cfunc
def catch(
    board: Board, out: Findings, digit: Int, first_base: Int, bases: Mask, first_cover: Int, covers: Mask
) -> cython.void:
    out.begin()
    while covers:
        cover = first_cover + lowest(covers)
        out.eliminate_from(board.layout.cells_at(cover, board.places[cover][digit] & ~bases), digit)
        out.link_house(cover, digit)
        covers &= covers - 1
    while bases:
        out.truth_house(first_base + lowest(bases), digit)
        bases &= bases - 1
    out.by_counting()


def techniques() -> list[Technique]:
    return [Fish(size) for size in range(2, 8)]
