"""People who keep pencil marks, and work where houses are nearly full.

In each round, each takes every open move with its chance. Someone with no single in a box is *searching*.
Someone with no single at all is *stuck* if no intersection or pair is open, or if they give up on those.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import cython

from sudokit.core.geometry import Geometry

if not cython.compiled:
    from sudokit.core.engine.raw import *
    from sudokit.core.engine.vocabulary import *
    from sudokit.grader.simulation.crowd import Crowd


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

    def __init__(self, geometry: Geometry, chances: Mapping[str, Any]) -> None:
        super().__init__(geometry, keeps_marks=True)
        self.pairers = Words(self.memory, geometry.size)
        self.noters = Words(self.memory, geometry.size)
        self.box = Words(self.memory, geometry.size + 1)
        self.line = Words(self.memory, geometry.size + 1)
        self.naked = Words(self.memory, geometry.size + 1)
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
        for blanks in range(self.grids.layout.size + 1):
            people[blanks] = self.who(chances[: max(blanks, 1)][-1])

    def measure(self, board: Board, solution: bytes) -> tuple[tuple[int, ...], float]:
        """The model's PENCILLING features, totalled over the people; and the singles open at a time."""
        grids = self.grids
        self.start(board, reading(solution))
        rounds: Int = 0
        looks: Int = 0
        searching_rounds: Int = 0
        stuck_looks: Int = 0
        open_singles: Int = 0
        searching: Word = 0
        while grids.blanks > self.enough:
            self.choose_noticers(board.size, searching)
            grids.look(self.pointers, self.claimers)
            grids.use_pairs(self.pairers, self.noters)
            looks += grids.blanks
            open_singles += self.take_singles(searching)
            stuck = searching & grids.busy & ~grids.has_single
            stuck &= ~grids.has_elimination | rotate(self.giving_up, self.chance.word())
            searching = grids.busy & ~grids.has_box_single
            rounds += count(grids.busy)
            searching_rounds += count(searching)
            stuck_looks += grids.blanks_of(stuck)
            self.give_cells(stuck)
        measures = rounds, looks, searching_rounds, stuck_looks
        return measures, float(open_singles) / max(rounds, 1)

    @cython.cfunc
    def choose_noticers(self, size: Int, searching: Word) -> cython.void:
        for digit in range(size):
            dice = self.chance.word()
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
        for i in range(grids.offer_count):
            cell: Long = grids.offers[i]
            view = 4 * cell
            box, row, column, naked = singles[view], singles[view + 1], singles[view + 2], singles[view + 3]
            offered += count(box | row | column | naked)
            in_box, in_row, in_column = (
                grids.blanks_in(view),
                grids.blanks_in(view + 1),
                grids.blanks_in(view + 2),
            )
            dice = self.chance.word()
            harder = (row | column) & rotate(self.searching_line, dice)
            harder |= naked & rotate(self.searching_naked, dice >> 6)
            taken = searching & harder | box & rotate(self.box[in_box], dice >> 12)
            taken |= row & rotate(self.line[in_row], dice >> 18)
            taken |= column & rotate(self.line[in_column], dice >> 24)
            taken |= naked & rotate(self.naked[min(in_box, in_row, in_column)], dice >> 30)
            grids.fill(cell, taken)
        return offered
