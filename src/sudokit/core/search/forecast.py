"""Chooses where a search under constraints forks, by what each guess achieved when it was last tried.

A guess *costs* the share of the search that it is expected to leave: little if it rules much out, and next to
nothing if it fails at once. The fork is the cell, or the digit of a house, whose guesses cost least together.
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *

_WHOLE = cython.declare(Int, 1 << 20)
_LEAST_COST = cython.declare(Int, 1 << 10)
# Ruling out so many candidates of average worth is taken to halve the search.
_HALVING = cython.declare(Int, 30)
_WORTH_OF_A_CLAUSE = cython.declare(Int, 3)
# In eighths. A cell's guesses are the better bet where costs are close.
_HOUSE_HANDICAP = cython.declare(Int, 11)


class Forecast:
    """A candidate ruled out is worth `worth[cell]` times `value[digits]`.

    The `tilt` says which digits have most value: -1 the low ones, 1 the high ones, and 0 none. Clues of order
    or size often crack soonest if the guesses keep to one end of the digits.
    """

    def __init__(self, clauses: Clauses) -> None:
        self.clauses, self.layout = clauses, clauses.layout
        self.memory: list[bytes] = []
        self.costs = Array[Candidate, Int](self.memory, self.layout.cell_count * MOST_DIGITS)
        self.worth = Array[Cell, Int](self.memory, self.layout.cell_count)
        self.value = Ints(self.memory, 1 << self.layout.size)
        self.fork = Stack[Candidate](self.memory, self.layout.size + 1)
        self.empty = Stack[Cell](self.memory, self.layout.cell_count + 1)
        self.totals = Table[House, Digit, Int](self.memory, self.layout.house_count, self.layout.size)
        self.lean(0)

    def begin(self) -> cython.void:
        if self.tilt:
            self.lean(0)
        self.all_worth = 0
        for cell in self.layout.cells:
            self.worth[cell] = 1 + _WORTH_OF_A_CLAUSE * self.clauses.of_cell[cell].size()
            self.all_worth += self.worth[cell]
            for digit in self.layout.digits:
                self.costs[candidate_at(cell, digit)] = _WHOLE

    def lean(self, tilt: Int) -> cython.void:
        self.tilt, size = tilt, self.layout.size
        for digit in range(size):
            rise: Int = digit if tilt > 0 else size - 1 - digit if tilt else 0
            value: Int = 2 * size + rise * rise * rise // 2
            for others in range(1 << digit):
                self.value[1 << digit | others] = self.value[others] + value

    def cost_between(self, before: Ints, after: Ints) -> Int:
        """Of a guess that led from the one frame to the other."""
        lost: Long = 0
        for cell in self.layout.cells:
            lost += self.worth[cell] * self.value[before[cell] ^ after[cell]]
        everything: Long = self.value[self.layout.all_digits.bits]
        average = everything * self.all_worth // (self.layout.cell_count * self.layout.size)
        # In 256ths. Between two whole halvings, a straight line serves for the curve.
        halvings = 256 * lost // (average * _HALVING)
        return _WHOLE - (halvings & 255) * (_WHOLE >> 9) >> min(halvings >> 8, 20)

    def learn(self, guess: Candidate, cost: Int, weight: Int) -> cython.void:
        """The new cost counts for so many quarters, and the old one for the rest."""
        self.costs[guess] = (weight * (cost + _LEAST_COST) + (4 - weight) * self.costs[guess]) >> 2

    def choose(self, options: Ints) -> Bool:
        """Put the guesses in `fork`. False if the grid is full."""
        self.empty.clear()
        for cell in self.layout.cells:
            self.empty.push_if(cell, Digits(options[cell]).has_several())
        if not self.empty:
            return False
        self._fork_on_digit(options, self._fork_on_cell(options) * 8 // _HOUSE_HANDICAP)
        return True

    def _fork_on_cell(self, options: Ints) -> Int:
        """And say what it costs."""
        best = self.empty[0]
        least: Int = 2 * MOST_DIGITS * _WHOLE
        for cell in self.empty:
            total: Int = 0
            for digit in self.layout.digits:
                total += self.costs[candidate_at(cell, digit)] & -(options[cell] >> digit & 1)
            if total < least:
                best, least = cell, total
        self.fork.clear()
        for digit in Digits(options[best]):
            self.fork.push(candidate_at(best, digit))
        return least

    def _fork_on_digit(self, options: Ints, bound: Int) -> cython.void:
        """If one costs less than that."""
        layout, totals = self.layout, self.totals
        totals.clear(layout.house_count)
        for cell in self.empty:
            seats = layout.seats[cell]
            for digit in Digits(options[cell]):
                cost = self.costs[candidate_at(cell, digit)]
                for seat in seats:
                    totals[seat.house][digit] += cost
        for house in layout.houses:
            for digit in layout.digits:
                if (totals[house][digit] > 0) & (totals[house][digit] < bound):
                    bound = totals[house][digit]
                    self.fork.clear()
                    for slot in layout.slots:
                        cell = layout.cell_at[house][slot]
                        self.fork.push_if(candidate_at(cell, digit), Digits(options[cell]).has(digit))

    def odds(self, guess: Candidate) -> Int:
        """Roughly in proportion to the dead ends under it."""
        return self.costs[guess] + _WHOLE // 8
