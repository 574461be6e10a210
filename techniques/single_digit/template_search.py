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


class Overlay:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.layout = board.layout
        self.memory: list[bytes] = []
        self.known_suspects = new_cell_sets(self.memory, board.size)
        self.known_at = new_ints(self.memory, board.size)
        self.fitting = self.undecided = no_cells()
        self.effort = self.work = 0

    def suspects(self, digit: Int) -> Cells:
        """Every place of the digit that lies in no template, and any for which none came quickly."""
        board = self.board
        if self.known_at[digit] != board.changed[digit]:
            self.known_at[digit] = board.changed[digit]
            fitting = self.sift(digit, board.where[digit], _GLANCE)
            self.known_suspects[digit] = without(board.where[digit], fitting)
        return self.known_suspects[digit]

    def sift(self, digit: Int, allowed: Cells, effort: Int) -> Cells:
        """The cells of the templates within `allowed`.

        A cell still open after `effort` trials is left in `undecided`; `work` is the trials in all.
        """
        houses = open_houses(self.board, digit)
        self.fitting = self.undecided = no_cells()
        self.work = 0
        waiting = allowed
        while any_cell(waiting):
            self.effort = effort
            if not self.fits(first(waiting), allowed, houses) and self.effort < 0:
                self.undecided = either(self.undecided, only(first(waiting)))
            self.work += effort - self.effort
            waiting = without(rest(waiting), self.fitting)
        self.undecided = without(self.undecided, self.fitting)
        return self.fitting

    def fits(self, cell: Int, free: Cells, houses: Word) -> Bool:
        """Whether the cell, with others from `free`, can serve all the houses. If so they join `fitting`."""
        self.effort -= 1
        houses &= ~self.layout.house_set[cell]
        if houses:
            free = without(free, self.layout.peers[cell])
            house: Int = lowest(houses) if count(houses) <= _FEW_HOUSES else self.tightest(free, houses)
            options = both(free, self.layout.house_cells[house])
            while True:
                if not any_cell(options) or self.effort < 0:
                    return False
                # A template through cells that have none yet settles more of them.
                fresh = without(options, self.fitting)
                choice = first(fresh) if any_cell(fresh) else first(options)
                if self.fits(choice, free, houses):
                    break
                options = without(options, only(choice))
        self.fitting = either(self.fitting, only(cell))
        return True

    def tightest(self, free: Cells, houses: Word) -> Int:
        best: Int = 0
        fewest: Int = self.layout.cell_count
        while houses and fewest > 1:
            places = count_cells(both(free, self.layout.house_cells[lowest(houses)]))
            if places < fewest:
                best, fewest = lowest(houses), places
            houses &= houses - 1
        return best


def open_houses(board: Board, digit: Int) -> Word:
    """The houses that lack the digit."""
    houses: Word = 0
    for house in range(board.house_count):
        houses |= word_bit(house) * (board.missing[house] >> digit & 1)
    return houses
