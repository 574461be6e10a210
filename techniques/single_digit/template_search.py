"""Templates: the ways to lay one digit over the grid, once in each house that lacks it.

Whatever an argument about a single digit removes lies in no template, so this also tells the other
single-digit finders where to look, and mostly that they need not look at all.
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *

# Cells tried before a candidate counts as a suspect anyway.
_GLANCE = cython.declare(Int, 200)
# With no more open houses than this, choosing the tightest costs more than it saves.
_FEW_HOUSES = cython.declare(Int, 24)


class TemplateSearch:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.layout = board.layout
        self.memory: list[bytes] = []
        self.known_suspects = Array[Digit, Cells](self.memory, board.size)
        self.known_at = Array[Digit, Int](self.memory, board.size)

    def suspects(self, digit: Digit) -> Cells:
        """Every place of the digit that lies in no template, and any for which none came quickly."""
        places = self.board.where[digit]
        if self.known_at[digit] != self.board.changed[digit]:
            self.known_at[digit] = self.board.changed[digit]
            self.known_suspects[digit] = places - self.sift(digit, places, _GLANCE)
        return self.known_suspects[digit]

    def sift(self, digit: Digit, allowed: Cells, effort: Int) -> Cells:
        """The cells of the templates within `allowed`.

        A cell still open after `effort` trials is left in `undecided`; `work` is the trials in all.
        """
        houses = self.houses_lacking(digit)
        self.fitting, self.undecided = Cells(), Cells()
        self.work = 0
        waiting = allowed
        while waiting:
            self.effort = effort
            if not self.fits(waiting.first(), allowed, houses) and self.effort < 0:
                self.undecided += waiting.first()
            self.work += effort - self.effort
            waiting = waiting.rest() - self.fitting
        self.undecided -= self.fitting
        return self.fitting

    def fits(self, cell: Cell, free: Cells, houses: Houses) -> Bool:
        """Whether the cell, with others from `free`, can serve all the houses. If so they join `fitting`."""
        self.effort -= 1
        houses -= self.layout.houses_of[cell]
        if houses and not self.completes(free - self.layout.peers[cell], houses):
            return False
        self.fitting += cell
        return True

    def completes(self, free: Cells, houses: Houses) -> Bool:
        house = houses.first() if houses.size() <= _FEW_HOUSES else self.tightest(free, houses)
        options = free & self.layout.cells_of[house]
        while options and self.effort >= 0:
            # A template through cells that have none yet settles more of them.
            fresh = options - self.fitting
            choice = fresh.first() if fresh else options.first()
            if self.fits(choice, free, houses):
                return True
            options -= Cells.of(choice)
        return False

    def tightest(self, free: Cells, houses: Houses) -> House:
        best, fewest = houses.first(), self.layout.cell_count
        for house in houses:
            places = (free & self.layout.cells_of[house]).size()
            if places <= 1:
                return house
            if places < fewest:
                best, fewest = house, places
        return best

    def houses_lacking(self, digit: Digit) -> Houses:
        houses = Houses()
        for house in self.layout.houses:
            houses |= Houses.of(house).when(self.board.missing[house].has(digit))
        return houses
