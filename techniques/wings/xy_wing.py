"""XY-Wing and XYZ-Wing.

A *pivot* with the candidates xy sees two *pincers*, xz and yz. If it is x the first pincer is z, and if it is
y the second is. So z leaves the cells that see both pincers. In an XYZ-Wing the pivot may be z itself, so
those cells must see it too.

        c1    c5
    r1  12    13      The pivot r1c1 makes r1c5 or r4c1 a 3,
    r4  23    x       so r4c5 is no 3.
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique


@cython.final
@cython.cclass
class Wing(Technique):
    pivot_size: Int
    pincers: Stack[Cell]

    def __init__(self, id: str, pivot_size: int, hodoku: tuple[str, ...]) -> None:
        Technique.__init__(self, id, "wings", hodoku)
        self.pivot_size = pivot_size

    def prepare(self) -> None:
        self.pincers = Stack[Cell](self.memory, self.layout.cell_count)

    @cython.cfunc
    def find(self) -> Bool:
        for pivot in self.board.cells_with(self.pivot_size, self.pivot_size):
            if self.find_pincers(pivot):
                return True
        return False

    @cython.cfunc
    def find_pincers(self, pivot: Cell) -> Bool:
        candidates, pincers = self.board.candidates, self.pincers
        xy = candidates[pivot]
        pincers.clear()
        for peer in self.layout.peer_list[pivot]:
            pincers.push_if(peer, candidates[peer].is_pair() & ((xy | candidates[peer]).size() == 3))
        for one in range(pincers.size() - 1):
            for two in range(one + 1, pincers.size()):
                xz, yz = candidates[pincers[one]], candidates[pincers[two]]
                z = xz & yz
                fits: Bool = (xz ^ yz) == (xy - z) and z.is_single()
                if fits and self.conclude(pivot, pincers[one], pincers[two], z.first()):
                    return True
        return False

    @cython.cfunc
    def conclude(self, pivot: Cell, left: Cell, right: Cell, z: Digit) -> Bool:
        out, candidates = self.out, self.board.candidates
        holders = Cells.of(pivot, left, right) & self.board.where[z]
        out.begin()
        if not out.eliminate_from(self.layout.common_peers(holders), z):
            return False
        out.truth_cell(pivot)
        out.part("pivot", Cells.of(pivot), candidates[pivot])
        for pincer in (left, right):
            out.truth_cell(pincer)
            out.link_digit(Cells.of(pivot, pincer), (candidates[pincer] - z).first())
            out.part("pincer", Cells.of(pincer), candidates[pincer])
        out.by_counting()
        return out.emit()


def techniques() -> list[Technique]:
    return [Wing("xy-wing", pivot_size=2, hodoku=("0800",)), Wing("xyz-wing", pivot_size=3, hodoku=("0801",))]
