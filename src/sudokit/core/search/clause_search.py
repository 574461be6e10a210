"""Search under constraints. Most puzzles need few guesses, so it takes more trouble only as it goes on."""

import cython

from sudokit.core.geometry import Geometry
from sudokit.core.search.limits import check_interrupts

if not cython.compiled:
    from sudokit.core.engine.randomness import Random
    from sudokit.core.engine.raw import *
    from sudokit.core.engine.vocabulary import *
    from sudokit.core.search.backtracking import Backtracker
    from sudokit.core.search.forecast import Forecast
    from sudokit.core.search.narrowing import Narrower

# After so many dead ends it pays to list the clauses; then to sharpen them and probe; then to choose a tilt.
_SHORT_SEARCH = cython.declare(Int, 6)
_LONG_SEARCH = cython.declare(Int, 300)
_VERY_LONG_SEARCH = cython.declare(Int, 3000)
_DEAD_ENDS_PER_DIVE = cython.declare(Int, 30)
_MANY_GUESSES = cython.declare(Int, 12)


class ClauseSearch(Backtracker):
    """A guess is a candidate. The `Narrower` follows it up, and the `Forecast` learns from that."""

    def __init__(self, geometry: Geometry, chance: Random) -> None:
        self.board = Board(geometry)
        self.layout, self.clauses = self.board.layout, self.board.clauses
        self.narrower = Narrower(self.clauses)
        self.narrower.take_clauses()
        self.forecast = Forecast(self.clauses)
        Backtracker.__init__(self, geometry, chance, self.narrower.sifter.lists + 2 * self.clauses.capacity)

    def impose(self, geometry: Geometry) -> None:
        if geometry is not self.board.geometry:
            self.board.impose(geometry)
            self.narrower.take_clauses()

    def load(self, givens: Raw, banned: Stack[Candidate]) -> Bool:
        options = self.frames[0]
        for cell in self.layout.cells:
            options[cell] = 1 << givens[cell] - 1 if givens[cell] else self.layout.all_digits.bits
        for candidate in banned:
            if not givens[cell_of(candidate)]:
                options[cell_of(candidate)] &= ~(1 << digit_of(candidate))
        self.narrower.begin(options)
        self.forecast.begin()
        self.ruled_out, self.next_tilting = 0, _VERY_LONG_SEARCH
        self.probed_at, self.is_sharp = self.cell_count, False
        return True

    def settle(self, options: Ints) -> Bool:
        return self.narrower.settle(options, self.digits)

    def choose(self, options: Ints) -> Int:
        if not self.forecast.choose(options):
            return -1
        fork = self.forecast.fork
        for guess in fork:
            if self.digits[cell_of(guess)] == digit_of(guess) + 1:
                return guess
        return fork[self.chance.below(fork.size())]

    def suppose(self, depth: Int, guess: Int) -> Bool:
        return self.attempt(depth, cython.cast(Candidate, guess), 1)

    def attempt(self, depth: Int, guess: Candidate, weight: Int) -> Bool:
        """As `suppose`, with the weight at which its cost is learnt."""
        before, options = self.frames[depth], self.frames[depth + 1]
        self.narrower.sifter.hand_down(before, options)
        alive = self.keep_only(options, cell_of(guess), 1 << digit_of(guess))
        self.forecast.learn(guess, self.forecast.cost_between(before, options) if alive else 0, weight)
        return alive

    def rule_out(self, depth: Int, guess: Int) -> Bool:
        candidate = cython.cast(Candidate, guess)
        self.ruled_out += 1
        if self.ruled_out == _SHORT_SEARCH:
            self.narrower.sifter.write_lists(self.narrower.order, self.frames, depth)
        return self.keep_only(self.frames[depth], cell_of(candidate), ~(1 << digit_of(candidate)))

    def keep_only(self, options: Ints, cell: Cell, digits: Mask) -> Bool:
        self.narrower.forget()
        self.narrower.narrow(options, cell, options[cell] & digits)
        return self.narrower.settle(options, self.digits)

    def next_restart(self, dead_ends: Int, guesses: Int) -> Int:
        """A shallow search may be proving that there is no solution, and loses its work at each restart."""
        if guesses > _MANY_GUESSES:
            return Backtracker.next_restart(self, dead_ends, guesses)
        return 12 * dead_ends + 32

    def start_afresh(self, depth: Int, dead_ends: Int) -> Bool:
        sifter = self.narrower.sifter
        if dead_ends < _LONG_SEARCH:
            return True
        if not self.is_sharp:
            self.is_sharp = True
            self.clauses.sharpen(sifter.roots)
            sifter.write_lists(self.narrower.order, self.frames, depth)
        if dead_ends >= self.next_tilting:
            self.next_tilting = 4 * dead_ends
            return self.find_best_tilt(depth, dead_ends // _DEAD_ENDS_PER_DIVE)
        if depth < self.probed_at:
            self.probed_at = depth
            return self.probe(depth)
        return True

    def probe(self, depth: Int) -> Bool:
        """Try every candidate, to learn its cost, and rule out those that fail."""
        options = self.frames[depth]
        for cell in self.layout.cells:
            for digit in Digits(options[cell]):
                guess = candidate_at(cell, digit)
                is_open = Digits(options[cell]).has(digit) and Digits(options[cell]).has_several()
                if is_open and not self.attempt(depth, guess, 4) and not self.rule_out(depth, guess):
                    return False
        return True

    def find_best_tilt(self, depth: Int, dives: Int) -> Bool:
        """The one under which the search looks smallest."""
        best: Int = 0
        least: cython.double = 0
        for tilt in range(-1, 2):
            self.forecast.lean(tilt)
            if not self.probe(depth):
                return False
            dead_ends: cython.double = 0
            for _ in range(dives):
                check_interrupts()
                dead_ends += self.dive(depth)
            if not least or dead_ends < least:
                best, least = tilt, dead_ends
        self.forecast.lean(best)
        return self.probe(depth)

    def dive(self, depth: Int) -> cython.double:
        """Knuth's estimate of the dead ends under that frame: one over the chance of a random path to one."""
        estimate: cython.double = 1
        while self.forecast.choose(self.frames[depth]):
            total: Int = 0
            taken = self.forecast.fork[0]
            for guess in self.forecast.fork:
                total += self.forecast.odds(guess)
                if self.chance.below(total) < self.forecast.odds(guess):
                    taken = guess
            estimate = estimate * total / self.forecast.odds(taken)
            if not self.attempt(depth, taken, 1):
                break
            depth += 1
        return estimate
