"""Simulates 64 people solving a puzzle, and measures how much looking it takes them.

In each round, each person takes every open move with that move's chance. Someone with no single in a box is
*searching*; someone who has once had no single at all is *marking*, that is, keeps pencil marks. Someone with
no single, intersection or pair is *stuck*, and gets one cell at random, as if by trial or harder logic.
"""

from collections.abc import Mapping
from typing import Any

import cython

from sudokit.core.geometry import MAX_SIZE, Geometry
from sudokit.grader.difficulty import PEOPLE

if cython.compiled:
    from cython.cimports.sudokit.core.chance import *
    from cython.cimports.sudokit.core.raw import *
    from cython.cimports.sudokit.grader.crowd_board import *
else:
    from sudokit.core.arrays import Words, new_words
    from sudokit.core.bits import Int, Word, count
    from sudokit.core.board import Board
    from sudokit.core.chance import Chance
    from sudokit.core.raw import reading
    from sudokit.grader.crowd_board import CrowdBoard


@cython.final
@cython.cclass
class Crowd:
    """A chance of n in 64 is a Word with n bits set; turned by a random amount, it picks n people."""

    memory: list[bytes]
    grids: CrowdBoard
    chance: Chance
    pointers: Words
    pairers: Words
    line: Words
    naked: Words
    box: Word
    pointing: Word
    searching_line: Word
    searching_naked: Word
    searching_pointing: Word
    searching_pair: Word
    marking_pair: Word
    guess: Word

    def __init__(self, geometry: Geometry, chances: Mapping[str, Any]) -> None:
        self.memory = []
        self.grids = CrowdBoard(geometry)
        self.chance = Chance()
        people = [person for _, person in sorted([(self.chance.word(), person) for person in range(PEOPLE)])]
        words = [sum([1 << person for person in people[:n]]) for n in range(PEOPLE + 1)]
        self.pointers, self.pairers = new_words(self.memory, 8), new_words(self.memory, 8)
        always, searching = chances["always"], chances["searching"]
        self.line = new_words(self.memory, 2 * MAX_SIZE + 1)
        self.naked = new_words(self.memory, 2 * MAX_SIZE + 1)
        for blanks in range(2 * MAX_SIZE + 1):
            self.line[blanks] = words[always["line-single"][: max(blanks, 1)][-1]]
            self.naked[blanks] = words[always["naked-single"][: max(blanks, 1)][-1]]
        self.box, self.pointing = words[always["box-single"]], words[always["pointing"]]
        self.searching_line = words[searching["line-single"]]
        self.searching_naked = words[searching["naked-single"]]
        self.searching_pointing = words[searching["pointing"]]
        self.searching_pair = words[searching["pair"]]
        self.marking_pair = words[chances["marking"]["pair"]]
        self.guess = words[4]

    def measure(self, board: Board, solution: bytes) -> tuple[tuple[int, ...], float]:
        """The first of the model's FEATURES, and how many singles are open at a time. The board is only read.

        A *look* is one empty cell in one round. `solution` must be the board's one solution.
        """
        grids = self.grids
        grids.set_up(board, reading(solution))
        self.chance.reseed(0)
        rounds: Int = 0
        looks: Int = 0
        searching_rounds: Int = 0
        searching_looks: Int = 0
        marked_cells: Int = 0
        marking_looks: Int = 0
        stuck_rounds: Int = 0
        stuck_looks: Int = 0
        open_singles: Int = 0
        searching: Word = 0
        marking: Word = 0
        # The stragglers' last few cells would take many rounds and tell nothing.
        enough = grids.blanks // 14
        while grids.blanks > enough:
            self.choose_noticers(searching, marking)
            grids.look(self.pointers, self.pairers)
            if searching:
                grids.use_pairs(searching, self.pairers)
            looks += grids.blanks
            open_singles += self.take_singles(searching)
            no_single = grids.busy & ~grids.has_single
            stuck = no_single & searching & ~grids.has_elimination
            searching = grids.busy & ~grids.has_box_single
            rounds += count(grids.busy)
            searching_rounds += count(searching)
            searching_looks += grids.blanks_of(searching)
            marked_cells += grids.blanks_of(no_single & ~marking)
            marking_looks += grids.blanks_of(marking)
            marking |= no_single
            stuck_rounds += count(stuck)
            stuck_looks += grids.blanks_of(stuck)
            self.give_cells(stuck)
        measures = (
            PEOPLE * board.empty, looks, searching_rounds, searching_looks, marked_cells, marking_looks,
            stuck_rounds, stuck_looks,
        )  # fmt: skip
        return measures, float(open_singles) / max(rounds, 1)

    @cython.cfunc
    def choose_noticers(self, searching: Word, marking: Word) -> cython.void:
        """Eight draws of who would use an elimination this round, for the patterns to share."""
        for i in range(8):
            dice = self.chance.word()
            pointing = _turned(self.pointing, dice) | searching & _turned(self.searching_pointing, dice >> 6)
            pairs = _turned(self.searching_pair, dice >> 12) | marking & _turned(
                self.marking_pair, dice >> 18
            )
            self.pointers[i], self.pairers[i] = pointing, searching & pairs

    @cython.cfunc
    def take_singles(self, searching: Word) -> Int:
        """Returns how many were open. A nearly full house draws the eye, by its mean over people."""
        grids = self.grids
        singles, load, usual = grids.singles, grids.load, grids.usual
        offered: Int = 0
        for i in range(grids.open_count):
            view = 4 * grids.cells[i]
            box, row, column, naked = singles[view], singles[view + 1], singles[view + 2], singles[view + 3]
            if not box | row | column | naked:
                continue
            offered += count(box | row | column | naked)
            in_row, in_column = load[usual[view + 1]] + 32 >> 6, load[usual[view + 2]] + 32 >> 6
            fewest = min(load[usual[view]] + 32 >> 6, in_row, in_column)
            dice = self.chance.word()
            harder = (row | column) & _turned(self.searching_line, dice)
            harder |= naked & _turned(self.searching_naked, dice >> 6)
            taken = searching & harder | box & _turned(self.box, dice >> 12)
            taken |= row & _turned(self.line[in_row], dice >> 18)
            taken |= column & _turned(self.line[in_column], dice >> 24)
            taken |= naked & _turned(self.naked[fewest], dice >> 30)
            grids.fill(view >> 2, taken)
        return offered

    @cython.cfunc
    def give_cells(self, stuck: Word) -> cython.void:
        grids = self.grids
        while stuck:
            cell = grids.cells[self.chance.below(grids.open_count)]
            lucky = stuck & grids.lacking(cell) & _turned(self.guess, self.chance.word())
            grids.fill(cell, lucky)
            stuck &= ~lucky


@cython.cfunc
def _turned(people: Word, dice: Word) -> Word:
    everyone: Word = 0xFFFFFFFFFFFFFFFF
    turn: Int = dice & 63
    return people >> turn | people << (-turn & 63) & everyone
