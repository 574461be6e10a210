"""People who solve without pencil marks, digit by digit, and stay with a digit for as long as it yields.

Each splits the digits into two halves of their own, and gives a *turn* to each half in turn. A turn lasts for
as many rounds as any of its digits yields, but each digit in it is one *scan*: moves that follow from one
another within a digit come cheap, and a path that hops from digit to digit is slow.
"""

from collections.abc import Mapping
from typing import Any

import cython

from sudokit.core.geometry import Geometry
from sudokit.grader.rating.difficulty import PEOPLE

if not cython.compiled:
    from sudokit.core.engine.raw import *
    from sudokit.core.engine.vocabulary import *
    from sudokit.grader.simulation.crowd import Crowd


@cython.final
@cython.cclass
class Scanners(Crowd):
    """By digit: whose `first_half` it is in, who is `attending`, who has it `unfinished` or `open` in a box.

    `blanks[3 * house + n]` is who has more than n blanks there. `seen[2 * cell]` is who had a single there in
    its box a round ago; the next Word is the same for its lines.
    """

    first_half: Words
    attending: Words
    unfinished: Words
    open: Words
    blanks: Words
    seen: Words
    line: Word
    pointing: Word
    claiming: Word
    fresh: Word
    nearly_full: Word
    hunted: Word
    sweeps: Int

    def __init__(self, geometry: Geometry, chances: Mapping[str, Any]) -> None:
        super().__init__(geometry, keeps_marks=False)
        size: Int = geometry.size
        self.first_half = Words(self.memory, size)
        self.attending = Words(self.memory, size)
        self.unfinished = Words(self.memory, size)
        self.open = Words(self.memory, size)
        self.blanks = Words(self.memory, 3 * self.grids.layout.house_count)
        self.seen = Words(self.memory, 2 * size * size)
        digits = Ints(self.memory, size)
        for digit in range(size):
            digits[digit] = digit
        # Neighbours split alike and start at opposite ends, so that no digit is favoured.
        for person in range(0, PEOPLE, 2):
            self.chance.shuffle(digits, size)
            for place in range(size):
                self.first_half[digits[place]] |= word_bit(person + 2 * place // size)
        own, other = chances["own-digits"], chances["any-digit"]
        self.line = self.who(own["line-single"])
        self.pointing, self.claiming = self.who(own["pointing"]), self.who(own["claiming"])
        self.fresh, self.hunted = self.who(other["fresh-single"]), self.who(other["hunted-single"])
        self.nearly_full = self.who(other["last-two-cells"])
        self.sweeps = chances["sweeps-in-a-stall"]

    def measure(self, board: Board, solution: bytes) -> tuple[int, ...]:
        """The model's SCANNING features, as totals over the people."""
        grids, size = self.grids, board.size
        self.start(board, reading(solution))
        even_cells = self.even_cells(board)
        scans: Int = 0
        narrow_turns: Int = 0
        stalls: Int = 0
        stall_looks: Int = 0
        everyone: Word = 0xFFFFFFFFFFFFFFFF
        changing = everyone
        in_second_half = everyone
        # Later on, few places are left to look in, and a lack of choice costs little.
        late: Int = 64 * board.cell_count * 7 // 24
        self.attending.clear(size)
        self.seen.clear(2 * board.cell_count)
        fresh: Word = 0
        while grids.blanks > self.enough:
            in_second_half ^= changing
            self.turn_to_digits(size, changing, in_second_half)
            grids.look(self.pointers, self.claimers)
            self.survey(size)
            hunting = changing & grids.busy & ~grids.has_hidden_single
            stalled = hunting & ~grids.has_single & ~grids.has_elimination
            for digit in range(size):
                scans += count(changing & self.attending[digit] & self.unfinished[digit])
            if stalled:
                stalls += count(stalled)
                stall_looks += grids.blanks_of(stalled)
                for digit in range(size):
                    scans += self.sweeps * count(stalled & self.unfinished[digit])
            is_early = grids.blanks > late
            self.take_singles(hunting, fresh)
            fresh = self.fresh
            if is_early:
                narrow_turns += count(changing & grids.busy & ~self.with_choice(size))
            changing = grids.busy & ~self.stay_with_yielding_digits(size)
            self.give_cells(stalled)
        return PEOPLE * board.empty, even_cells, scans, narrow_turns, stalls, stall_looks

    @cython.cfunc
    def even_cells(self, board: Board) -> Int:
        """At the start: everyone's empty cells, times the rarest digit's clues over the mean digit's."""
        most_left: Int = 0
        for digit in range(board.size):
            most_left = max(most_left, self.grids.left[digit])
        rarest = board.size - most_left
        return self.grids.blanks * rarest * board.size // max(board.cell_count - board.empty, 1)

    @cython.cfunc
    def turn_to_digits(self, size: Int, changing: Word, in_second_half: Word) -> cython.void:
        for digit in range(size):
            attending = self.attending[digit] | changing & (self.first_half[digit] ^ in_second_half)
            dice = self.chance.word()
            self.attending[digit], self.open[digit] = attending, 0
            self.pointers[digit] = attending & rotate(self.pointing, dice)
            self.claimers[digit] = attending & rotate(self.claiming, dice >> 6)

    @cython.cfunc
    def survey(self, size: Int) -> cython.void:
        """Bring `unfinished` and `blanks` up to date."""
        grids, blanks = self.grids, self.blanks
        self.unfinished.clear(size)
        blanks.clear(3 * grids.layout.house_count)
        for i in range(grids.open_count):
            cell: Long = grids.cells[i]
            lacking = grids.lacking(cell)
            self.unfinished[grids.answers[cell]] |= lacking
            for view in range(grids.first_view, 3):
                at: Long = 3 * grids.usual[4 * cell + view]
                blanks[at + 2] |= blanks[at + 1] & lacking
                blanks[at + 1] |= blanks[at] & lacking
                blanks[at] |= lacking

    @cython.cfunc
    def take_singles(self, hunting: Word, fresh: Word) -> cython.void:
        """A *fresh* single is a hidden one that the last round opened."""
        grids, blanks, seen = self.grids, self.blanks, self.seen
        singles = grids.singles
        for i in range(grids.offer_count):
            cell: Long = grids.offers[i]
            view = 4 * cell
            box, row, column, naked = singles[view], singles[view + 1], singles[view + 2], singles[view + 3]
            digit, dice = grids.answers[cell], self.chance.word()
            taken = box | row & rotate(self.line, dice) | column & rotate(self.line, dice >> 6)
            taken &= self.attending[digit]
            grids.yielded[digit] |= taken
            self.open[digit] |= box
            taken |= box & ~seen[2 * cell] & rotate(fresh, dice >> 12)
            taken |= (row | column) & ~seen[2 * cell + 1] & rotate(fresh, dice >> 18)
            seen[2 * cell], seen[2 * cell + 1] = box, row | column
            roomy = naked
            for house in range(3):
                roomy &= blanks[3 * grids.usual[view + house] + 2]
            spotting = hunting & rotate(self.hunted, dice >> 24)
            spotting |= ~roomy & rotate(self.nearly_full, dice >> 30)
            grids.fill(cell, taken | naked & spotting)

    @cython.cfunc
    def with_choice(self, size: Int) -> Word:
        """Who had singles in boxes for two digits or more."""
        once: Word = 0
        twice: Word = 0
        for digit in range(size):
            twice |= once & self.open[digit]
            once |= self.open[digit]
        return twice

    @cython.cfunc
    def stay_with_yielding_digits(self, size: Int) -> Word:
        """Returns whose turn goes on."""
        staying: Word = 0
        for digit in range(size):
            self.attending[digit] = self.grids.yielded[digit]
            staying |= self.attending[digit]
        return staying
