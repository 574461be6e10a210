"""What simulated people of either kind share: their grids, their luck, and a way on when they are stuck."""

from typing import Any

import cython

from sudokit.grader.rating.difficulty import PEOPLE

if not cython.compiled:
    from sudokit.core.engine.randomness import Random
    from sudokit.core.engine.vocabulary import *
    from sudokit.grader.simulation.blanks import Blanks
    from sudokit.grader.simulation.crowd_board import CrowdBoard
    from sudokit.grader.simulation.terms import *


class Crowd:
    """64 people, each one bit of a Word. They work in rounds, until no more than `enough` blanks are left.

    A chance of n in 64 is a Word with n bits set; turned by a random amount, it picks n of the people.
    `pointers` and `claimers` hold, for each digit, who would use such an intersection this round.
    """

    def __init__(self, blanks: Blanks, keeps_marks: bool) -> None:
        self.memory: list[bytes] = []
        self.blanks, self.size = blanks, blanks.layout.size
        self.grids = CrowdBoard(blanks, keeps_marks)
        self.chance = Random()
        self.order = [
            person for _, person in sorted([(self.chance.word(), person) for person in range(PEOPLE)])
        ]
        self.pointers = Words(self.memory, self.size)
        self.claimers = Words(self.memory, self.size)
        self.dice = Words(self.memory, blanks.layout.cell_count)
        self.guess = self.who(4)
        self.enough = 0

    def who(self, chance: Int) -> Any:
        return sum([1 << person for person in self.order[:chance]])

    def start(self) -> cython.void:
        """On the puzzle that `blanks` has read."""
        self.grids.start()
        self.chance.reseed(0)
        # The stragglers' last few cells would take many rounds and tell nothing.
        self.enough = self.grids.empty // 7

    def give_cells(self, stuck: Word) -> cython.void:
        """As if by a trial or harder logic, each gets a random cell: one with two pencil marks, if any."""
        if not stuck:
            return
        grids = self.grids
        choosy: Word = 0
        for blank in range(self.blanks.count):
            choosy |= grids.lacking[blank] & ~grids.several[NAKED + blank]
        while stuck:
            blank = grids.open[self.chance.below(grids.open_count)]
            lucky = stuck & grids.lacking[blank] & rotate(self.guess, self.chance.word())
            lucky &= ~(choosy & grids.several[NAKED + blank])
            grids.fill(blank, lucky)
            stuck &= ~lucky
