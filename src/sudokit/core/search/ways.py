"""A short clause as a list of the ways to meet it. Unlike a graph, it knows which cells see each other.

A way is a Word with a field of `size` bits for each cell, the first cell's highest, and a last field for the
digits that it doesn't use.
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.sieve import Sieve
    from sudokit.core.engine.vocabulary import *


class Ways:
    """Its lists lie in the `pool`."""

    def __init__(self, clauses: Clauses, room: Int) -> None:
        self.clauses, self.size = clauses, clauses.layout.size
        self.memory: list[bytes] = []
        self.pool = Words(self.memory, room)
        self.every = clauses.layout.all_digits

    def write(self, clause: Int, start: Int, most: Int) -> Int:
        """List those within the sieve's `options` and count them; 0 if that takes `most` steps."""
        self.sieve: Sieve = self.clauses.sieve
        self.cells = self.clauses.cells[clause]
        if (self.cells.size() + 1) * self.size > 64:
            return 0
        self.end, self.steps_left = start, most
        self._extend(self.clauses.roots[clause], 0, 0, self.every)
        return self.end - start if self.steps_left else 0

    def _extend(self, node: Int, place: Int, way: Word, unused: Digits) -> cython.void:
        sieve = self.sieve
        digits = sieve.moves[node] & sieve.options[place]
        apart = self.clauses.apart[self.cells[place]]
        for earlier in range(place):
            digits -= sieve.taken[earlier].when(apart.has(self.cells[earlier]))
        for digit in digits:
            if not self.steps_left:
                return
            self.steps_left -= 1
            longer: Word = (way | word_bit(digit)) << self.size
            if place == self.cells.size() - 1:
                self.pool[self.end] = longer | (unused - digit).bits
                self.end += 1
            else:
                sieve.taken[place] = Digits.of(digit)
                self._extend(sieve.following[node][digit], place + 1, longer, unused - digit)

    def sift(self, start: Int, length: Int, allowed: Word, target: Int) -> Int:
        """Copy the `allowed` ways to `target`, and count them. Together they have the bits `kept`."""
        pool = self.pool
        end: Long = target
        kept: Word = 0
        for at in range(start, start + length):
            way = pool[at]
            fits: Word = not way & ~allowed
            pool[end] = way
            end += fits
            kept |= way & -fits
        self.kept = kept
        return end - target
