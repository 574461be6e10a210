"""What simulated people of either kind share: their grids, their luck, and a way on when they are stuck."""

from typing import Any

import cython

from sudokit.core.geometry import Geometry
from sudokit.grader.rating.difficulty import PEOPLE

if not cython.compiled:
    from sudokit.core.engine.randomness import Random
    from sudokit.core.engine.raw import *
    from sudokit.core.engine.vocabulary import *
    from sudokit.grader.simulation.crowd_board import CrowdBoard


class Crowd:
    """64 people, each one bit of a Word. They work in rounds, until no more than `enough` blanks are left.

    A chance of n in 64 is a Word with n bits set; turned by a random amount, it picks n of the people.
    `pointers` and `claimers` hold, for each digit, who would use such an intersection this round.
    """

    def __init__(self, geometry: Geometry, keeps_marks: bool) -> None:
        self.memory: list[bytes] = []
        self.grids = CrowdBoard(geometry, keeps_marks)
        self.chance = Random()
        self.order = [
            person for _, person in sorted([(self.chance.word(), person) for person in range(PEOPLE)])
        ]
        self.pointers = Words(self.memory, geometry.size)
        self.claimers = Words(self.memory, geometry.size)
        self.guess = self.who(4)
        self.enough = 0

    def who(self, chance: Int) -> Any:
        return sum([1 << person for person in self.order[:chance]])

    def start(self, board: Board, solution: Raw) -> cython.void:
        """The board is only read. `solution` must be its one solution."""
        self.grids.set_up(board, solution)
        self.chance.reseed(0)
        # The stragglers' last few cells would take many rounds and tell nothing.
        self.enough = self.grids.blanks // 7

    def give_cells(self, stuck: Word) -> cython.void:
        """As if by a trial or harder logic, each gets a random cell: one with two pencil marks, if any."""
        if not stuck:
            return
        grids = self.grids
        choosy: Word = 0
        for i in range(grids.open_count):
            choosy |= grids.lacking(grids.cells[i]) & ~grids.several[4 * grids.cells[i] + 3]
        while stuck:
            cell = grids.cells[self.chance.below(grids.open_count)]
            lucky = stuck & grids.lacking(cell) & rotate(self.guess, self.chance.word())
            lucky &= ~(choosy & grids.several[4 * cell + 3])
            grids.fill(cell, lucky)
            stuck &= ~lucky
