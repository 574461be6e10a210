"""Simulates 64 people solving a puzzle, and measures how much looking it takes them.

Half are *scanners* and half *pencillers*, who note pairs in boxes from the start. In each round, each person
takes every open move with their kind's chance for it. Someone with no single in a box is *searching*; someone
who has once had no single at all is *marking*, that is, keeps full pencil marks. Someone with no single,
intersection or pair is *stuck*, and gets one cell at random, as if by trial or harder logic.
"""

from collections.abc import Mapping
from typing import Any

import cython

from sudokit.core.geometry import MAX_SIZE, Geometry
from sudokit.grader.difficulty import KINDS, PEOPLE, PER_KIND

if cython.compiled:
    from cython.cimports.sudokit.core.chance import *
    from cython.cimports.sudokit.core.raw import *
    from cython.cimports.sudokit.grader.crowd_board import *
else:
    from sudokit.core.chance import Chance
    from sudokit.core.engine import *
    from sudokit.core.raw import reading
    from sudokit.grader.crowd_board import CrowdBoard


@cython.final
@cython.cclass
class Crowd:
    """Scanners are the even bits of a Word, and pencillers the odd ones.

    A chance of n in 32 sets n of a kind's bits; turned by a random even amount, it picks n of its people.
    """

    memory: list[bytes]
    grids: CrowdBoard
    chance: Chance
    pointers: Words
    pairers: Words
    noters: Words
    box: Words
    line: Words
    digit: Words
    naked: Words
    pointing: Word
    box_pair: Word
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
        order = [person for _, person in sorted([(self.chance.word(), person) for person in range(PER_KIND)])]
        self.pointers = new_words(self.memory, 8)
        self.pairers = new_words(self.memory, 8)
        self.noters = new_words(self.memory, 8)
        self.box = new_words(self.memory, 2 * MAX_SIZE + 1)
        self.line = new_words(self.memory, 2 * MAX_SIZE + 1)
        self.digit = new_words(self.memory, 2 * MAX_SIZE + 1)
        self.naked = new_words(self.memory, 2 * MAX_SIZE + 1)
        for blanks in range(2 * MAX_SIZE + 1):
            self.box[blanks] = _who(order, chances, "always", "box-single", blanks)
            self.line[blanks] = _who(order, chances, "always", "line-single", blanks)
            self.digit[blanks] = _who(order, chances, "always", "line-single-by-digit", blanks)
            self.naked[blanks] = _who(order, chances, "always", "naked-single", blanks)
        self.pointing = _who(order, chances, "always", "pointing")
        self.box_pair = _who(order, chances, "always", "box-pair")
        self.searching_line = _who(order, chances, "searching", "line-single")
        self.searching_naked = _who(order, chances, "searching", "naked-single")
        self.searching_pointing = _who(order, chances, "searching", "pointing")
        self.searching_pair = _who(order, chances, "searching", "pair")
        self.marking_pair = _who(order, chances, "marking", "pair")
        self.guess = sum([3 << 2 * person for person in order[:2]])

    def measure(self, board: Board, solution: bytes) -> tuple[tuple[int, ...], float]:
        """The first of the model's FEATURES, and how many singles are open at a time. The board is only read.

        A *look* is one empty cell in one round. `solution` must be the board's one solution.
        """
        grids = self.grids
        grids.set_up(board, reading(solution))
        self.chance.reseed(0)
        even_cells = self.even_cells(board)
        scanners: Word = 0x5555555555555555
        rounds: Int = 0
        looks: Int = 0
        scanner_looks: Int = 0
        narrow_rounds: Int = 0
        searching_rounds: Int = 0
        searching_looks: Int = 0
        marking_looks: Int = 0
        stuck_rounds: Int = 0
        stuck_looks: Int = 0
        open_singles: Int = 0
        searching: Word = 0
        marking: Word = 0
        # The stragglers' last few cells would take many rounds and tell nothing.
        enough = grids.blanks // 10
        # Later on, few places are left to look in, and a lack of choice costs little.
        late: Int = 64 * board.cell_count * 7 // 24
        while grids.blanks > enough:
            self.choose_noticers(searching, marking)
            grids.look(self.pointers, self.pairers)
            grids.use_pairs(self.pairers, self.noters)
            looks += grids.blanks
            scanner_looks += grids.blanks_of(scanners)
            marking_looks += grids.blanks_of(scanners & marking)
            searching_looks += grids.blanks_of(~scanners & ~grids.has_box_single)
            if grids.blanks > late:
                narrow_rounds += count(scanners & grids.busy & ~grids.has_choice)
            open_singles += self.take_singles(searching)
            no_single = grids.busy & ~grids.has_single
            stuck = no_single & searching & ~grids.has_elimination
            searching = grids.busy & ~grids.has_box_single
            rounds += count(grids.busy)
            searching_rounds += count(scanners & searching)
            marking |= no_single
            stuck_rounds += count(stuck)
            stuck_looks += grids.blanks_of(stuck)
            self.give_cells(stuck)
        # What is counted for one kind is doubled, to be a total over all the people.
        measures = (
            PEOPLE * board.empty, even_cells, 2 * scanner_looks, 2 * narrow_rounds,
            2 * searching_rounds, 2 * (looks - scanner_looks), 2 * searching_looks, 2 * marking_looks,
            stuck_rounds, stuck_looks,
        )  # fmt: skip
        return measures, float(open_singles) / max(rounds, 1)

    @cython.cfunc
    def even_cells(self, board: Board) -> Int:
        """At the start: everyone's empty cells, times the rarest digit's clues over the mean digit's."""
        most_left: Int = 0
        for digit in range(board.size):
            most_left = max(most_left, self.grids.left[digit])
        rarest = board.size - (most_left >> 6)
        return self.grids.blanks * rarest * board.size // max(board.cell_count - board.empty, 1)

    @cython.cfunc
    def choose_noticers(self, searching: Word, marking: Word) -> cython.void:
        """Eight draws of who would use an elimination this round, for the patterns to share."""
        for i in range(8):
            dice = self.chance.word()
            pointing = _turned(self.pointing, dice) | searching & _turned(self.searching_pointing, dice >> 6)
            pairs = _turned(self.searching_pair, dice >> 12)
            pairs |= marking & _turned(self.marking_pair, dice >> 18)
            self.pointers[i], self.pairers[i] = pointing, searching & pairs
            self.noters[i] = _turned(self.box_pair, dice >> 24)

    @cython.cfunc
    def take_singles(self, searching: Word) -> Int:
        """Returns how many were open. A nearly full house or digit draws the eye, by its mean over people."""
        grids = self.grids
        singles, load, usual = grids.singles, grids.load, grids.usual
        offered: Int = 0
        for i in range(grids.open_count):
            cell = grids.cells[i]
            view = 4 * cell
            box, row, column, naked = singles[view], singles[view + 1], singles[view + 2], singles[view + 3]
            if not box | row | column | naked:
                continue
            offered += count(box | row | column | naked)
            in_box, of_digit = load[usual[view]] + 32 >> 6, grids.left[grids.answers[cell]] + 32 >> 6
            in_row, in_column = load[usual[view + 1]] + 32 >> 6, load[usual[view + 2]] + 32 >> 6
            dice = self.chance.word()
            harder = (row | column) & _turned(self.searching_line, dice)
            harder |= naked & _turned(self.searching_naked, dice >> 6)
            taken = searching & harder | box & _turned(self.box[in_box], dice >> 12)
            taken |= row & _turned(self.line[in_row], dice >> 18)
            taken |= column & _turned(self.line[in_column], dice >> 24)
            taken |= naked & _turned(self.naked[min(in_box, in_row, in_column)], dice >> 30)
            taken |= (row | column) & _turned(self.digit[of_digit], dice >> 36)
            grids.fill(cell, taken)
        return offered

    @cython.cfunc
    def give_cells(self, stuck: Word) -> cython.void:
        """Each gets a cell with two candidates, if they have one."""
        if not stuck:
            return
        grids = self.grids
        choosy: Word = 0
        for i in range(grids.open_count):
            choosy |= grids.lacking(grids.cells[i]) & ~grids.several[4 * grids.cells[i] + 3]
        while stuck:
            cell = grids.cells[self.chance.below(grids.open_count)]
            lucky = stuck & grids.lacking(cell) & _turned(self.guess, self.chance.word())
            lucky &= ~(choosy & grids.several[4 * cell + 3])
            grids.fill(cell, lucky)
            stuck &= ~lucky


def _who(order: list[int], chances: Mapping[str, Any], mood: str, move: str, blanks: int = 1) -> int:
    """The Word for a move's chances. A kind that has no chance for the move never makes it."""
    bits: list[int] = []
    for bit, kind in enumerate(KINDS):
        given = chances[kind][mood].get(move, 0)
        chance = given[: max(blanks, 1)][-1] if isinstance(given, list) else given
        bits += [1 << 2 * person + bit for person in order[:chance]]
    return sum(bits)


@cython.cfunc
def _turned(people: Word, dice: Word) -> Word:
    everyone: Word = 0xFFFFFFFFFFFFFFFF
    turn: Int = dice & 62
    return people >> turn | people << (-turn & 63) & everyone
