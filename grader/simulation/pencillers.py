"""People who keep pencil marks, and work where houses are nearly full.

In each round, each takes every open move with its chance. Someone with no single in a box is *searching*.
Someone with no single at all is *stuck* if no intersection or pair is open, or if they give up on those.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.grader.simulation.blanks import Blanks
    from sudokit.grader.simulation.crowd import Crowd
    from sudokit.grader.simulation.terms import *


@cython.final
@cython.cclass
class Pencillers(Crowd):
    pairers: Words
    noters: Words
    box: Words
    line: Words
    naked: Words
    pointing: Word
    box_pair: Word
    searching_line: Word
    searching_naked: Word
    searching_pointing: Word
    searching_claiming: Word
    searching_pair: Word
    giving_up: Word

    def __init__(self, blanks: Blanks, chances: Mapping[str, Any]) -> None:
        super().__init__(blanks, keeps_marks=True)
        self.pairers = Words(self.memory, self.size)
        self.noters = Words(self.memory, self.size)
        self.box = Words(self.memory, self.size + 1)
        self.line = Words(self.memory, self.size + 1)
        self.naked = Words(self.memory, self.size + 1)
        always, searching = chances["always"], chances["searching"]
        self.by_blanks(self.box, always["box-single"])
        self.by_blanks(self.line, always["line-single"])
        self.by_blanks(self.naked, always["naked-single"])
        self.pointing = self.who(always["pointing"])
        self.box_pair = self.who(always["box-pair"])
        self.searching_line = self.who(searching["line-single"])
        self.searching_naked = self.who(searching["naked-single"])
        self.searching_pointing = self.who(searching["pointing"])
        self.searching_claiming = self.who(searching["claiming"])
        self.searching_pair = self.who(searching["pair"])
        self.giving_up = self.who(searching["giving-up"])

    @cython.cfunc
    def by_blanks(self, people: Words, chances: Sequence[int]) -> None:
        """A Word for each number of blanks in a house. The chances are for 1, 2, ...; the last holds on."""
        for blanks in range(self.size + 1):
            people[blanks] = self.who(chances[: max(blanks, 1)][-1])

    def measure(self) -> tuple[tuple[int, ...], float]:
        """The model's PENCILLING features, totalled over the people; and the singles open at a time."""
        grids = self.grids
        self.start()
        rounds: Int = 0
        looks: Int = 0
        searching_rounds: Int = 0
        stuck_looks: Int = 0
        open_singles: Int = 0
        searching: Word = 0
        while grids.empty > self.enough:
            self.choose_noticers(searching)
            grids.look(self.pointers, self.claimers)
            grids.use_pairs(self.pairers, self.noters)
            looks += grids.empty
            open_singles += self.take_singles(searching)
            stuck = searching & grids.busy & ~grids.has_single
            stuck &= ~grids.has_elimination | rotate(self.giving_up, self.chance.word())
            searching = grids.busy & ~grids.has_box_single
            rounds += count(grids.busy)
            searching_rounds += count(searching)
            stuck_looks += grids.empty_for(stuck)
            self.give_cells(stuck)
        measures = rounds, looks, searching_rounds, stuck_looks
        return measures, float(open_singles) / max(rounds, 1)

    @cython.cfunc
    def choose_noticers(self, searching: Word) -> cython.void:
        self.chance.draw(self.dice, self.size)
        for digit in range(self.size):
            dice = self.dice[digit]
            self.pointers[digit] = rotate(self.pointing, dice) | searching & rotate(
                self.searching_pointing, dice >> 6
            )
            self.claimers[digit] = searching & rotate(self.searching_claiming, dice >> 12)
            self.pairers[digit] = searching & rotate(self.searching_pair, dice >> 18)
            self.noters[digit] = rotate(self.box_pair, dice >> 24)

    @cython.cfunc
    def take_singles(self, searching: Word) -> Int:
        """Returns how many were open."""
        grids = self.grids
        singles = grids.singles
        offered: Int = 0
        self.chance.draw(self.dice, grids.offer_count)
        for index in range(grids.offer_count):
            at: Long = grids.offers[index]
            box, row, column = singles[at + BOX], singles[at + ROW], singles[at + COLUMN]
            naked, dice = singles[at + NAKED], self.dice[index]
            offered += count(singles[at + ANY_SINGLE])
            in_box, in_row = self.blanks_in(at + BOX), self.blanks_in(at + ROW)
            in_column = self.blanks_in(at + COLUMN)
            harder = (row | column) & rotate(self.searching_line, dice)
            harder |= naked & rotate(self.searching_naked, dice >> 6)
            taken = searching & harder | box & rotate(self.box[in_box], dice >> 12)
            taken |= row & rotate(self.line[in_row], dice >> 18)
            taken |= column & rotate(self.line[in_column], dice >> 24)
            taken |= naked & rotate(self.naked[min(in_box, in_row, in_column)], dice >> 30)
            grids.fill(at, taken)
        return offered

    @cython.cfunc
    @cython.inline
    def blanks_in(self, view: Long) -> Int:
        """The empty cells of the view's house, on average over the people."""
        return self.grids.load[self.blanks.houses[view]] + 32 >> 6
