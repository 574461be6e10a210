"""Remote Pair: along a chain of cells that all hold xy the two digits alternate, so a cell that sees an odd
and an even one of them holds neither."""

from typing import Any

import cython

if cython.compiled:
    from cython.cimports.sudokit.techniques.base import *
else:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique


@cython.cclass
class RemotePair(Technique):
    path: Ints
    pair: Mask

    @cython.ccall
    def prepare(self, board: Board, shared: dict[str, Any]) -> object:
        self.path = new_ints(self.memory, board.cell_count)
        return None

    @cython.ccall
    @cython.exceptval(-1, check=False)
    def find(self, board: Board, out: Findings) -> Bool:
        pairs = board.cells_with(2, 2)
        for start in range(board.cell_count):
            self.pair = board.candidates[start]
            if is_pair(self.pair):
                alike = both(pairs, both(board.where[lowest(self.pair)], board.where[highest(self.pair)]))
                if count_cells(alike) >= 4 and self.extend(board, out, start, 0, alike):
                    return True
        return False

    @cython.cfunc
    def extend(self, board: Board, out: Findings, cell: Int, at: Int, unused: Cells) -> Bool:
        self.path[at] = cell
        if out.spend(4) or (at >= 3 and self.conclude(board, out, at + 1)):
            return True
        unused = without(unused, only(cell))
        onward = both(unused, board.layout.peers[cell])
        # A long path that could have taken a short cut adds nothing, and such paths are legion.
        for i in range(at - 2 if at > 6 else -1, -1, -2):
            onward = without(onward, board.layout.peers[self.path[i]])
        while any_cell(onward) and at + 2 < out.bound:
            if self.extend(board, out, first(onward), at + 1, unused):
                return True
            onward = rest(onward)
        return False

    @cython.cfunc
    def conclude(self, board: Board, out: Findings, length: Int) -> Bool:
        path, peers = self.path, board.layout.peers
        x, y = lowest(self.pair), highest(self.pair)
        ends = both(peers[path[0]], peers[path[length - 1]])
        if length & 1 or not board.digits_in(ends) & self.pair:
            return False
        out.begin()
        for i in range(length):
            out.node(only(path[i]), y if i & 1 else x)
            out.node(only(path[i]), x if i & 1 else y)
        out.by_chain(False)
        for i in range(length):
            out.truth_cell(path[i])
            for j in range(i + 3, length, 2):
                out.eliminate_from(both(peers[path[i]], peers[path[j]]), x)
                out.eliminate_from(both(peers[path[i]], peers[path[j]]), y)
        out.by_cases()
        return out.offer(length, 0)


def techniques() -> list[Technique]:
    return [RemotePair("remote-pair", "Remote Pair", "chains", "0703")]
