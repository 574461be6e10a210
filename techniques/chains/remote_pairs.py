"""Remote Pair: along a chain of cells that hold the same two candidates, the two digits take turns.

So a cell that sees an odd and an even one of them holds neither digit.

    r1c1 47 - r1c5 47 - r6c5 47 - r6c9 47      r1c9 and r6c1 see both ends, and are not 4 or 7
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique

_SHORTEST = cython.declare(Int, 4)
_LONG = cython.declare(Int, 8)


@cython.final
@cython.cclass
class RemotePair(Technique):
    path: Array[Int, Cell]
    pair: Digits

    def prepare(self) -> None:
        self.path = Array[Int, Cell](self.memory, self.layout.cell_count)

    @cython.cfunc
    def find(self) -> Bool:
        board, bivalue = self.board, self.board.cells_with(2, 2)
        for start in bivalue:
            self.pair = board.candidates[start]
            alike = bivalue & board.where[self.pair.first()] & board.where[self.pair.last()]
            if alike.size() >= _SHORTEST and self.extend(start, 1, alike - start):
                return True
        return False

    @cython.cfunc
    def extend(self, cell: Cell, length: Int, unused: Cells) -> Bool:
        self.path[length - 1] = cell
        if self.out.spend(4) or (self.has_targets(length) and self.conclude(length)):
            return True
        onward = unused & self.layout.peers[cell]
        if length >= _LONG:
            # A long path that could have taken a short cut adds nothing, and such paths are legion.
            for index in range(length - 3, -1, -2):
                onward -= self.layout.peers[self.path[index]]
        for following in onward:
            if length + 1 < self.out.bound and self.extend(following, length + 1, unused - following):
                return True
        return False

    @cython.cfunc
    def has_targets(self, length: Int) -> Bool:
        if length < _SHORTEST or length % 2:
            return False
        return (self.board.digits_in(self.seen_by(0, length - 1)) & self.pair).any()

    @cython.cfunc
    def seen_by(self, one: Int, other: Int) -> Cells:
        return self.layout.peers[self.path[one]] & self.layout.peers[self.path[other]]

    @cython.cfunc
    def conclude(self, length: Int) -> Bool:
        out, entry, leaving = self.out, self.pair.first(), self.pair.last()
        out.begin()
        for index in range(length):
            out.node(Cells.of(self.path[index]), entry)
            out.node(Cells.of(self.path[index]), leaving)
            entry, leaving = leaving, entry
        out.by_chain()
        for index in range(length):
            out.truth_cell(self.path[index])
            for later in range(index + 3, length, 2):
                for digit in self.pair:
                    out.eliminate_from(self.seen_by(index, later), digit)
        out.by_cases()
        return out.offer(rank=length, surcharge=0)


def techniques() -> list[Technique]:
    return [RemotePair("remote-pair", "chains", hodoku=("0703",))]
