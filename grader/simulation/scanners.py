"""People who solve without pencil marks, digit by digit, and stay with a digit for as long as it yields.

Each splits the digits into two halves of their own, and gives a *turn* to each half in turn. A turn lasts for
as many rounds as any of its digits yields, but each digit in it is one *scan*: moves that follow from one
another within a digit come cheap, and a path that hops from digit to digit is slow.
"""

from collections.abc import Mapping
from typing import Any

import cython

from sudokit.grader.rating.difficulty import PEOPLE

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.grader.simulation.blanks import Blanks
    from sudokit.grader.simulation.crowd import Crowd
    from sudokit.grader.simulation.terms import *


@cython.final
@cython.cclass
class Scanners(Crowd):
    """By digit: whose `first_half` it is in, who is `attending`, who has it `unfinished` or `open` in a box.

    By house: who has a blank `once`, `twice`, or more often, which makes it `roomy`. `seen[2 * blank]` is who
    had a single there in its box a round ago; the next Word is the same for its lines.
    """

    first_half: Words
    attending: Words
    unfinished: Words
    open: Words
    once: Words
    twice: Words
    roomy: Words
    taken: Words
    seen: Words
    line: Word
    pointing: Word
    claiming: Word
    fresh: Word
    nearly_full: Word
    hunted: Word
    sweeps: Int

    def __init__(self, blanks: Blanks, chances: Mapping[str, Any]) -> None:
        super().__init__(blanks, keeps_marks=False)
        size = self.size
        self.first_half = Words(self.memory, size)
        self.attending = Words(self.memory, size)
        self.unfinished = Words(self.memory, size)
        self.open = Words(self.memory, size)
        houses = blanks.layout.house_count
        self.once, self.twice = Words(self.memory, houses), Words(self.memory, houses)
        self.roomy = Words(self.memory, houses)
        self.taken = Words(self.memory, size * size)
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

    def measure(self) -> tuple[int, ...]:
        """The model's SCANNING features, as totals over the people."""
        grids, size = self.grids, self.size
        self.start()
        even_cells = self.even_cells()
        scans: Int = 0
        narrow_turns: Int = 0
        stalls: Int = 0
        stall_looks: Int = 0
        everyone: Word = 0xFFFFFFFFFFFFFFFF
        changing = everyone
        in_second_half = everyone
        # Later on, few places are left to look in, and a lack of choice costs little.
        late: Int = 64 * size * size * 7 // 24
        self.attending.clear(size)
        self.seen.clear(2 * self.blanks.count)
        fresh: Word = 0
        while grids.empty > self.enough:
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
                stall_looks += grids.empty_for(stalled)
                for digit in range(size):
                    scans += self.sweeps * count(stalled & self.unfinished[digit])
            is_early = grids.empty > late
            self.take_singles(hunting, fresh)
            fresh = self.fresh
            if is_early:
                narrow_turns += count(changing & grids.busy & ~self.with_choice(size))
            changing = grids.busy & ~self.stay_with_yielding_digits(size)
            self.give_cells(stalled)
        return PEOPLE * self.blanks.count, even_cells, scans, narrow_turns, stalls, stall_looks

    @cython.cfunc
    def even_cells(self) -> Int:
        """At the start: everyone's empty cells, times the rarest digit's clues over the mean digit's."""
        most_left: Int = 0
        for digit in range(self.size):
            most_left = max(most_left, self.blanks.left[digit])
        rarest = self.size - most_left
        return self.grids.empty * rarest * self.size // max(self.size * self.size - self.blanks.count, 1)

    @cython.cfunc
    def turn_to_digits(self, size: Int, changing: Word, in_second_half: Word) -> cython.void:
        self.chance.draw(self.dice, size)
        for digit in range(size):
            attending = self.attending[digit] | changing & (self.first_half[digit] ^ in_second_half)
            dice = self.dice[digit]
            self.attending[digit], self.open[digit] = attending, 0
            self.pointers[digit] = attending & rotate(self.pointing, dice)
            self.claimers[digit] = attending & rotate(self.claiming, dice >> 6)

    @cython.cfunc
    def survey(self, size: Int) -> cython.void:
        """Bring `unfinished` and `roomy` up to date."""
        grids, answers, houses = self.grids, self.blanks.answers, self.blanks.houses
        once, twice, roomy = self.once, self.twice, self.roomy
        self.unfinished.clear(size)
        for house in grids.layout.houses:
            once[house] = twice[house] = roomy[house] = 0
        for index in range(grids.open_count):
            at: Long = grids.open[index]
            box, row, column, digit = houses[at + BOX], houses[at + ROW], houses[at + COLUMN], answers[at]
            people, unfinished = grids.lacking[at], self.unfinished[digit]
            box_once, row_once, column_once = once[box], once[row], once[column]
            box_twice, row_twice, column_twice = twice[box], twice[row], twice[column]
            roomy[box], roomy[row], roomy[column] = (
                roomy[box] | box_twice & people,
                roomy[row] | row_twice & people,
                roomy[column] | column_twice & people,
            )
            twice[box], once[box] = box_twice | box_once & people, box_once | people
            twice[row], once[row] = row_twice | row_once & people, row_once | people
            twice[column], once[column] = column_twice | column_once & people, column_once | people
            self.unfinished[digit] = unfinished | people

    @cython.cfunc
    def take_singles(self, hunting: Word, fresh: Word) -> cython.void:
        """A *fresh* single is a hidden one that the last round opened."""
        grids, seen, roomy = self.grids, self.seen, self.roomy
        singles, answers, houses = grids.singles, self.blanks.answers, self.blanks.houses
        self.chance.draw(self.dice, grids.offer_count)
        for index in range(grids.offer_count):
            at: Long = grids.offers[index]
            box, row, column = singles[at + BOX], singles[at + ROW], singles[at + COLUMN]
            naked, digit, dice = singles[at + NAKED], answers[at], self.dice[index]
            taken = box | row & rotate(self.line, dice) | column & rotate(self.line, dice >> 6)
            taken &= self.attending[digit]
            grids.yielded[digit] |= taken
            self.open[digit] |= box
            taken |= box & ~seen[2 * at] & rotate(fresh, dice >> 12)
            taken |= (row | column) & ~seen[2 * at + 1] & rotate(fresh, dice >> 18)
            seen[2 * at], seen[2 * at + 1] = box, row | column
            with_room = roomy[houses[at + BOX]] & roomy[houses[at + ROW]] & roomy[houses[at + COLUMN]]
            spotting = hunting & rotate(self.hunted, dice >> 24)
            spotting |= ~with_room & rotate(self.nearly_full, dice >> 30)
            self.taken[index] = taken | naked & spotting
        grids.fill_offers(self.taken)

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
