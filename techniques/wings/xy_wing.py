"""XY- and XYZ-Wing: whichever digit the pivot takes, the pivot or one of its two pincers is z."""

import cython

if cython.compiled:
    from cython.cimports.sudokit.techniques.base import *
else:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique


@cython.cclass
class Wing(Technique):
    """The pincers hold xz and yz; the pivot holds xy, or xyz."""

    pivot_size: Int

    def __init__(self, id: str, name: str, hodoku: str, pivot_size: int) -> None:
        Technique.__init__(self, id, name, "wings", hodoku)
        self.pivot_size = pivot_size

    @cython.ccall
    @cython.exceptval(-1, check=False)
    def find(self, board: Board, out: Findings) -> Bool:
        layout = board.layout
        for pivot in range(board.cell_count):
            xy: Mask = board.candidates[pivot]
            if not xy or count(xy) != self.pivot_size:
                continue
            peers = layout.peer_list[pivot]
            for i in range(layout.peer_count[pivot]):
                xz: Mask = board.candidates[peers[i]]
                if not is_pair(xz) or count(xy | xz) != 3:
                    continue
                for j in range(i + 1, layout.peer_count[pivot]):
                    yz: Mask = board.candidates[peers[j]]
                    fits = is_pair(yz) and is_single(xz & yz) and xz ^ yz == xy & ~(xz & yz)
                    if fits and conclude(board, out, pivot, peers[i], peers[j]):
                        return True
        return False


@cython.cfunc
def conclude(board: Board, out: Findings, pivot: Int, left: Int, right: Int) -> Bool:
    z: Mask = board.candidates[left] & board.candidates[right]
    holders = either(only(left), only(right))
    if board.candidates[pivot] & z:
        holders = either(holders, only(pivot))
    out.begin()
    if not out.eliminate_from(board.layout.common_peers(holders), lowest(z)):
        return False
    out.truth_cell(pivot)
    out.part("pivot", only(pivot), board.candidates[pivot])
    for pincer in (left, right):
        out.truth_cell(pincer)
        out.link_cells(either(only(pivot), only(pincer)), lowest(board.candidates[pincer] & ~z))
        out.part("pincer", only(pincer), board.candidates[pincer])
    out.by_counting()
    return out.emit()


def techniques() -> list[Technique]:
    return [Wing("xy-wing", "XY-Wing", "0800", 2), Wing("xyz-wing", "XYZ-Wing", "0801", 3)]
