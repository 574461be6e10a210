"""W-Wing.

Two *pincers* both have just the candidates xy, and each sees one of a house's two places for x. They can't
both be x, which would leave that house none. So one is y, and y leaves the cells that see both.

        c1    c5    c9
    r1  12    1     x      Column 5 has no other place for 1, so r1c1 or r5c9 is a 2.
    r5  x     1     12     Each x loses 2.
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.houses import other_place


@cython.final
@cython.cclass
class WWing(Technique):
    left: Cell
    right: Cell

    @cython.cfunc
    def find(self) -> Bool:
        board = self.board
        pairs = board.cells_with(2, 2)
        for left in pairs:
            low, high = board.candidates[left].first(), board.candidates[left].last()
            twins = pairs.after(left) & board.where[low] & board.where[high]
            for right in twins - self.layout.peers[left]:
                self.left, self.right = left, right
                if self.find_link(low, high) or self.find_link(high, low):
                    return True
        return False

    @cython.cfunc
    def find_link(self, x: Digit, y: Digit) -> Bool:
        """A conjugate pair on x between the pincers. One is enough: any other would remove the same."""
        board, peers = self.board, self.layout.peers
        victims = peers[self.left] & peers[self.right] & board.where[y]
        if not victims:
            return False
        for start in peers[self.left] & board.where[x]:
            for seat in self.layout.seats[start]:
                if board.places[seat.house][x].is_pair():
                    end = other_place(board, seat.house, x, start)
                    if end != self.left and peers[self.right].has(end):
                        return self.conclude(victims, seat.house, start, end, x, y)
        return False

    @cython.cfunc
    def conclude(self, victims: Cells, house: House, start: Cell, end: Cell, x: Digit, y: Digit) -> Bool:
        out = self.out
        out.begin()
        out.eliminate_from(victims, y)
        out.node(Cells.of(self.left), y)
        for cell in (self.left, start, end, self.right):
            out.node(Cells.of(cell), x)
        out.node(Cells.of(self.right), y)
        out.by_chain()
        out.part("pincer", Cells.of(self.left), Digits.of(x, y))
        out.part("pincer", Cells.of(self.right), Digits.of(x, y))
        out.part("link", Cells.of(start, end), Digits.of(x))
        out.part_house("base", house)
        return out.emit()


def techniques() -> list[Technique]:
    return [WWing("w-wing", "wings", hodoku=("0803",))]
