"""People who solve without pencil marks, digit by digit, and stay with a digit for as long as it yields.

Each splits the digits into two halves of their own, and gives a *turn* to each half in turn. A turn lasts for
as many rounds as any of its digits yields, but counts once: moves that follow from one another within a digit
come cheap, and a path that hops from digit to digit is slow.
"""

from collections.abc import Mapping
from typing import Any

import cython

from sudokit.core.geometry import Geometry
from sudokit.grader.difficulty import PEOPLE

if cython.compiled:
    from cython.cimports.sudokit.grader.crowd import *
else:
    from sudokit.core.engine import *
    from sudokit.core.raw import Long, reading
    from sudokit.grader.crowd import Crowd


@cython.final
@cython.cclass
class Scanners(Crowd):
    """By digit: who has it in their `first_half`, is `attending` to it, or has it `open` in a box."""

    first_half: Words
    attending: Words
    open: Words
    line: Word
    pointing: Word
    claiming: Word
    naked: Words

    def __init__(self, geometry: Geometry, chances: Mapping[str, Any]) -> None:
        super().__init__(geometry, keeps_marks=False)
        size: Int = geometry.size
        self.first_half = new_words(self.memory, size)
        self.attending = new_words(self.memory, size)
        self.open = new_words(self.memory, size)
        digits = new_ints(self.memory, size)
        for digit in range(size):
            digits[digit] = digit
        # Neighbours split alike and start at opposite ends, so that no digit is favoured.
        for person in range(0, PEOPLE, 2):
            self.chance.shuffle(digits, size)
            for place in range(size):
                self.first_half[digits[place]] |= word_bit(person + 2 * place // size)
        self.line = self.who(chances["line-single"])
        self.pointing, self.claiming = self.who(chances["pointing"]), self.who(chances["claiming"])
        self.naked = new_words(self.memory, size + 1)
        self.by_blanks(self.naked, chances["naked-single"])

    def measure(self, board: Board, solution: bytes) -> tuple[int, ...]:
        """The model's SCANNING features, as totals over the people."""
        grids = self.grids
        self.start(board, reading(solution))
        even_cells = self.even_cells(board)
        looks: Int = 0
        narrow_turns: Int = 0
        hunting_looks: Int = 0
        stalls: Int = 0
        stall_looks: Int = 0
        everyone: Word = 0xFFFFFFFFFFFFFFFF
        changing = everyone
        in_second_half = everyone
        # Later on, few places are left to look in, and a lack of choice costs little.
        late: Int = 64 * board.cell_count * 7 // 24
        clear_words(self.attending, board.size)
        while grids.blanks > self.enough:
            in_second_half ^= changing
            self.turn_to_digits(board.size, changing, in_second_half)
            grids.look(self.pointers, self.claimers)
            looks += grids.blanks_of(changing)
            hunting = grids.busy & ~grids.has_hidden_single & (grids.has_single | ~grids.has_elimination)
            hunting_looks += grids.blanks_of(hunting)
            stalled = hunting & ~grids.has_single
            stalls += count(stalled)
            stall_looks += grids.blanks_of(stalled)
            is_early = grids.blanks > late
            self.take_singles(hunting)
            if is_early:
                narrow_turns += count(changing & grids.busy & ~self.with_choice(board.size))
            changing = grids.busy & ~self.stay_with_yielding_digits(board.size)
            self.give_cells(stalled)
        return PEOPLE * board.empty, even_cells, looks, narrow_turns, hunting_looks, stalls, stall_looks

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
            self.pointers[digit] = attending & turned(self.pointing, dice)
            self.claimers[digit] = attending & turned(self.claiming, dice >> 6)

    @cython.cfunc
    def take_singles(self, hunting: Word) -> cython.void:
        """Those who are `hunting` have no hidden single, and find every naked one."""
        grids = self.grids
        singles = grids.singles
        for i in range(grids.offer_count):
            cell: Long = grids.offers[i]
            view = 4 * cell
            box, row, column, naked = singles[view], singles[view + 1], singles[view + 2], singles[view + 3]
            digit, dice = grids.answers[cell], self.chance.word()
            taken = box | row & turned(self.line, dice) | column & turned(self.line, dice >> 6)
            taken &= self.attending[digit]
            grids.yielded[digit] |= taken
            self.open[digit] |= box
            fullest = min(grids.blanks_in(view), grids.blanks_in(view + 1), grids.blanks_in(view + 2))
            grids.fill(cell, taken | naked & (hunting | turned(self.naked[fullest], dice >> 12)))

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
