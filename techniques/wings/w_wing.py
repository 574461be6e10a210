"""W-Wing: two cells hold only xy, and each sees one of a house's two places for x. One of them is y."""

import cython

if cython.compiled:
    from cython.cimports.sudokit.techniques.single_digit.digitwise import *
else:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.single_digit.digitwise import other_place


@cython.cclass
class WWing(Technique):
    @cython.ccall
    @cython.exceptval(-1, check=False)
    def find(self, board: Board, out: Findings) -> Bool:
        peers = board.layout.peers
        pairs = board.cells_with(2, 2)
        while any_cell(pairs):
            left = first(pairs)
            pairs = rest(pairs)
            low, high = lowest(board.candidates[left]), highest(board.candidates[left])
            twins = both(without(pairs, peers[left]), both(board.where[low], board.where[high]))
            while any_cell(twins):
                right = first(twins)
                twins = rest(twins)
                if bridge(board, out, left, right, low, high) or bridge(board, out, left, right, high, low):
                    return True
        return False


@cython.cfunc
def bridge(board: Board, out: Findings, left: Int, right: Int, x: Int, y: Int) -> Bool:
    layout = board.layout
    victims = both(both(layout.peers[left], layout.peers[right]), board.where[y])
    starts = both(layout.peers[left], board.where[x])
    while any_cell(victims) and any_cell(starts):
        start = first(starts)
        starts = rest(starts)
        for i in range(layout.degree[start]):
            house = layout.houses_of[start][i]
            if not is_pair(board.places[house][x]):
                continue
            end = other_place(board, house, x, start)
            if end == left or not has(layout.peers[right], end):
                continue
            out.begin()
            out.eliminate_from(victims, y)
            out.node(only(left), y)
            out.node(only(left), x)
            out.node(only(start), x)
            out.node(only(end), x)
            out.node(only(right), x)
            out.node(only(right), y)
            out.by_chain(False)
            out.part("pincer", only(left), board.candidates[left])
            out.part("pincer", only(right), board.candidates[right])
            out.part("link", either(only(start), only(end)), 1 << x)
            out.part_house("base", house)
            return out.emit()
    return False


def techniques() -> list[Technique]:
    return [WWing("w-wing", "W-Wing", "wings", "0803")]
