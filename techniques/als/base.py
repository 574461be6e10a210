"""What the techniques on almost locked sets share, and how they state sets as a chain."""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.als.nodes import *
    from sudokit.techniques.als.restricted_commons import RestrictedCommons
    from sudokit.techniques.als.sets import AlmostLockedSets
    from sudokit.techniques.als.victims import Victims
    from sudokit.techniques.base import Technique

_KEY_BITS = cython.declare(Word, 0x7FFF_FFFF_FFFF_FFFF)


class AlsTechnique(Technique):
    """`path` holds the pattern in hand as nodes. In a chain, each is a set and its link to the next set;
    the last is a set and its link to the one before.
    """

    def prepare(self) -> None:
        self.sets: AlmostLockedSets = self.shared(AlmostLockedSets)
        self.links: RestrictedCommons = self.shared(RestrictedCommons)
        self.victims: Victims = self.shared(Victims)
        self.path = Array[Int, AlsDigit](self.memory, MOST_DIGITS)
        self.best: dict[int, int] = {}

    def improves(self, key: Word, rank: Int) -> Bool:
        """Whether this is the lowest rank for the key since `best` was cleared. It spares stating a step."""
        if key in self.best and self.best[key] <= rank:
            return False
        self.best[key] = rank
        return True

    def conclude_chain(self, length: Int, digits: Digits, rank: Int) -> Bool:
        """Offer the step that each of `digits` is in the first set of `path` or in the last."""
        out, first, last = self.out, als_of(self.path[0]), als_of(self.path[length - 1])
        key: Word = 0
        for digit in digits:
            key = fingerprint(key, seeing_both(self.sets, first, last, digit), digit)
        if not key or not self.improves(key, rank):
            return False
        out.begin()
        for digit in digits:
            if out.eliminate_from(seeing_both(self.sets, first, last, digit), digit):
                self.state_chain(length, digit)
                out.by_chain()
        self.name_chain(length)
        return out.offer(rank, surcharge=0)

    def state_chain(self, length: Int, digit: Digit) -> cython.void:
        """State the nodes of `path`, from the digit in its first set to the same digit in its last."""
        entering = digit
        for step in range(length):
            cells = self.sets.cells[als_of(self.path[step])]
            leaving = digit_in(self.path[step]) if step < length - 1 else digit
            self.out.node(cells, entering)
            self.out.through(cells)
            self.out.node(cells, leaving)
            entering = leaving

    def name_chain(self, length: Int) -> cython.void:
        sets, path = self.sets, self.path
        for step in range(length):
            self.out.part("als", sets.cells[als_of(path[step])], sets.digits[als_of(path[step])])
        for step in range(length - 1):
            neighbours = sets.cells[als_of(path[step])] | sets.cells[als_of(path[step + 1])]
            self.out.part("restricted-common", neighbours, Digits.of(digit_in(path[step])))


def seeing_both(sets: AlmostLockedSets, one: Als, other: Als, digit: Digit) -> Cells:
    """The cells with the digit that see all of it in both sets, which must both have it."""
    return sets.seeing[als_digit(one, digit)] & sets.seeing[als_digit(other, digit)]


def is_restricted(sets: AlmostLockedSets, one: Als, other: Als, digit: Digit) -> Bool:
    """Whether a digit that both sets have is restricted between them."""
    return sets.holders[als_digit(other, digit)] <= sets.seeing[als_digit(one, digit)]


def fingerprint(key: Word, cells: Cells, digit: Digit) -> Word:
    """Mix those candidates into a hash."""
    for cell in cells:
        key = (key * 1_000_003 + candidate_at(cell, digit) + 1) & _KEY_BITS
    return key
