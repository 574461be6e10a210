"""What the techniques on almost locked sets share: the links between sets, and stating them as a chain."""

from typing import Any

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.als.sets import AlmostLockedSets, almost_locked_sets
    from sudokit.techniques.base import Technique

_MOST_LINKS = cython.declare(Int, 1 << 19)
_CELLS_WIDTH = cython.declare(Int, 256)
_KEY_BITS = cython.declare(Word, 0x7FFF_FFFF_FFFF_FFFF)


class RestrictedCommons:
    """A digit is *restricted* between two sets if all its cells in one see all its cells in the other.

    Only one of the two can then hold it. `partners`, from `starts[node]` to before `ends[node]`, has the
    nodes that a node is linked to in this way.
    """

    def __init__(self, board: Board, sets: AlmostLockedSets) -> None:
        self.memory: list[bytes] = []
        self.clock = board.clock - 1
        self.length = 0
        self.starts = new_ints(self.memory, candidate_at(sets.capacity, 0))
        self.ends = new_ints(self.memory, candidate_at(sets.capacity, 0))
        self.partners = new_ints(self.memory, _MOST_LINKS)
        # For each candidate, a list of the nodes that begin with it. It holds node + 1, and ends on 0.
        self.first_at = new_ints(self.memory, candidate_at(board.cell_count, 0))
        self.next_at = new_ints(self.memory, candidate_at(sets.capacity, 0))

    def refresh(self, board: Board, sets: AlmostLockedSets) -> cython.void:
        """Refreshes the sets too."""
        if self.clock == board.clock:
            return
        sets.refresh(board)
        self.clock, self.length = board.clock, 0
        clear_ints(self.first_at, candidate_at(board.cell_count, 0))
        for index in range(sets.length - 1, -1, -1):
            digits: Mask = sets.digits[index]
            while digits:
                node = candidate_at(index, lowest(digits))
                if any_cell(sets.seeing[node]):
                    head = candidate_at(first(sets.holders[node]), lowest(digits))
                    self.next_at[node] = self.first_at[head]
                    self.first_at[head] = node + 1
                digits &= digits - 1
        for index in range(sets.length):
            digits = sets.digits[index]
            while digits:
                self.link(sets, candidate_at(index, lowest(digits)))
                digits &= digits - 1

    def link(self, sets: AlmostLockedSets, node: Int) -> cython.void:
        seeing = waiting = sets.seeing[node]
        length = self.starts[node] = self.length
        while any_cell(waiting) and length + sets.length < _MOST_LINKS:
            other: Int = self.first_at[candidate_at(first(waiting), digit_of(node))] - 1
            waiting = rest(waiting)
            while other >= 0:
                self.partners[length] = other
                length += within(sets.holders[other], seeing)
                other = self.next_at[other] - 1
        self.length = self.ends[node] = length


class AlsTechnique(Technique):
    """`path` holds the pattern in hand as nodes. In a chain, each is a set and its link to the next set;
    the last is a set and its link to the one before.
    """

    def __init__(self, id: str, name: str, family: str, hodoku: str) -> None:
        Technique.__init__(self, id, name, family, hodoku)
        self.best: dict[int, int] = {}

    def prepare(self, board: Board, shared: dict[str, Any]) -> object:
        self.sets = almost_locked_sets(board, shared)
        if "restricted commons" not in shared:
            shared["restricted commons"] = RestrictedCommons(board, self.sets)
        self.links = cython.cast(RestrictedCommons, shared["restricted commons"])
        self.path = new_ints(self.memory, 16)
        self.numbers = new_ints(self.memory, candidate_at(board.cell_count, 0))
        self.victims = new_cell_sets(self.memory, candidate_at(self.sets.capacity, 0))
        return None

    def number_victims(self, board: Board, digit: Int) -> Int:
        """Number the candidates of as many digits, from `digit` on, as fit in a `Cells`; return the next.

        `victims[node]` becomes the numbers of those that see the whole node. A search can then follow
        every candidate that it might remove at once. One batch holds most 9x9 positions.
        """
        sets = self.sets
        batch: Mask = 0
        number: Int = 0
        while digit < board.size and number + count_cells(board.where[digit]) <= _CELLS_WIDTH:
            cells = board.where[digit]
            while any_cell(cells):
                self.numbers[candidate_at(first(cells), digit)] = number
                number += 1
                cells = rest(cells)
            batch |= 1 << digit
            digit += 1
        for index in range(sets.length):
            digits: Mask = sets.digits[index]
            while digits:
                node = candidate_at(index, lowest(digits))
                cells = sets.seeing[node] if batch & digits & -digits else no_cells()
                digits &= digits - 1
                self.victims[node] = no_cells()
                while any_cell(cells):
                    add_cell(self.victims, node, self.numbers[candidate_at(first(cells), digit_of(node))])
                    cells = rest(cells)
        return digit

    def gather_others(self, target: CellSets, offset: Int, source: CellSets) -> cython.void:
        """A set that loses a digit holds all its others: give each node what those have in `source`."""
        for index in range(self.sets.length):
            once, twice = no_cells(), no_cells()
            digits: Mask = self.sets.digits[index]
            while digits:
                own = source[candidate_at(index, lowest(digits))]
                once, twice = either(once, own), either(twice, both(once, own))
                digits &= digits - 1
            digits = self.sets.digits[index]
            while digits:
                node = candidate_at(index, lowest(digits))
                target[offset + node] = either(twice, without(once, source[node]))
                digits &= digits - 1

    def improves(self, key: Word, rank: Int) -> Bool:
        """Whether this is the lowest rank for the key since `best` was cleared. It spares stating a step."""
        if key in self.best and self.best[key] <= rank:
            return False
        self.best[key] = rank
        return True

    def caught(self, one: Int, other: Int, digit: Int) -> Cells:
        """The cells with the digit that see all of it in both sets, which must both have it."""
        return both(self.sets.seeing[candidate_at(one, digit)], self.sets.seeing[candidate_at(other, digit)])

    def is_restricted(self, one: Int, other: Int, digit: Int) -> Bool:
        """Whether a digit that both sets have is restricted between them."""
        return within(
            self.sets.holders[candidate_at(other, digit)], self.sets.seeing[candidate_at(one, digit)]
        )

    def conclude_chain(self, out: Findings, length: Int, digits: Mask, rank: Int) -> Bool:
        """Offer the step that each of `digits` is in the first set of `path` or in the last."""
        one, other = cell_of(self.path[0]), cell_of(self.path[length - 1])
        key: Word = 0
        waiting = digits
        while waiting:
            key = fingerprint(key, self.caught(one, other, lowest(waiting)), lowest(waiting))
            waiting &= waiting - 1
        if not key or not self.improves(key, rank):
            return False
        out.begin()
        while digits:
            digit = lowest(digits)
            digits &= digits - 1
            if out.eliminate_from(self.caught(one, other, digit), digit):
                self.state_chain(out, length, digit, digit)
                out.by_chain(False)
        self.name_chain(out, length)
        return out.offer(rank, 0)

    def state_chain(self, out: Findings, length: Int, start: Int, end: Int) -> cython.void:
        """State the nodes of `path`, from digit `start` in its first set to digit `end` in its last."""
        for step in range(length):
            index = cell_of(self.path[step])
            leaving: Int = digit_of(self.path[step]) if step < length - 1 else end
            out.node(self.sets.cells[index], start)
            out.through(self.sets.cells[index])
            out.node(self.sets.cells[index], leaving)
            start = leaving

    def name_chain(self, out: Findings, length: Int) -> cython.void:
        sets = self.sets
        for step in range(length):
            index = cell_of(self.path[step])
            out.part("als", sets.cells[index], sets.digits[index])
        for step in range(length - 1):
            cells = either(sets.cells[cell_of(self.path[step])], sets.cells[cell_of(self.path[step + 1])])
            out.part("restricted-common", cells, 1 << digit_of(self.path[step]))


def fingerprint(key: Word, cells: Cells, digit: Int) -> Word:
    """Mix those candidates into a hash."""
    while any_cell(cells):
        key = (key * 1_000_003 + candidate_at(first(cells), digit) + 1) & _KEY_BITS
        cells = rest(cells)
    return key
