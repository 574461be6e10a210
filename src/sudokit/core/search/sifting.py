"""Sifts a clause for the search: by its graph at first, and later by a list that shrinks with each guess."""

import cython

if not cython.compiled:
    from sudokit.core.engine.sieve import Sieve
    from sudokit.core.engine.vocabulary import *
    from sudokit.core.search.edges import sift_edges, write_edges
    from sudokit.core.search.ways import Ways

_ROOM = cython.declare(Int, 1 << 20)
# A longer list is slower than the graph.
_MOST_WAYS = cython.declare(Int, 8000)
_MOST_EDGES = cython.declare(Int, 20_000)


class Sifter:
    """A frame begins with each cell's digits. The rest says where in the pool its lists lie:

    at `own`              where the lists begin that it shares with no earlier frame, then where they end
    at `lists` + 2 clause  where that clause's list begins, then its length; 0 if it has none

    `sift` leaves the cells that lose digits in `cut`, what they keep in `kept[cell]`, and in `needed` the
    digits that the clause's empty cells can't do without.
    """

    def __init__(self, clauses: Clauses) -> None:
        self.clauses, self.size = clauses, clauses.layout.size
        self.own = clauses.layout.cell_count
        self.lists = self.own + 2
        self.memory: list[bytes] = []
        self.ways = Ways(clauses, _ROOM)
        self.roots = Ints(self.memory, clauses.capacity)
        self.has_ways = Ints(self.memory, clauses.capacity)
        self.cut = Stack[Cell](self.memory, clauses.layout.cell_count + 1)
        self.kept = Ints(self.memory, clauses.layout.cell_count)

    def begin(self) -> cython.void:
        self.sieve: Sieve = self.clauses.sieve
        self.roots.copy_from(self.clauses.roots, self.clauses.count)
        self.is_listed = False
        self.frame_length = self.lists

    def hand_down(self, before: Ints, options: Ints) -> cython.void:
        options.copy_from(before, self.frame_length)
        options[self.own] = options[self.own + 1]

    def write_lists(self, wanted: Stack[Int], frames: IntTable, depth: Int) -> cython.void:
        """For those clauses, in the frames down to that depth."""
        self.is_listed = True
        self.frame_length = self.lists + 2 * self.clauses.count
        first = frames[0]
        end: Int = 0
        for clause in wanted:
            length = self._write_list(first, clause, end) if end < _ROOM // 4 else 0
            first[self.lists + 2 * clause], first[self.lists + 2 * clause + 1] = end, length
            end += length
        first[self.own] = first[self.own + 1] = end
        for frame in range(1, depth + 1):
            for at in range(self.own, self.frame_length):
                frames[frame][at] = first[at]

    def _write_list(self, options: Ints, clause: Int, start: Int) -> Int:
        cells = self.clauses.cells[clause]
        self._show_sieve(options, cells)
        length = self.ways.write(clause, start, _MOST_WAYS)
        self.has_ways[clause] = length > 0
        if length:
            return length
        return write_edges(self.sieve, self.roots[clause], cells.size(), self.ways.pool, start, _MOST_EDGES)

    def sift(self, options: Ints, clause: Int) -> Bool:
        """False if there is no way to meet it."""
        cells = self.clauses.cells[clause]
        self.cut.clear()
        if clause >= self.clauses.stated_count and self._is_loose(options, cells):
            self.needed = Digits()
            return True
        at, end = self.lists + 2 * clause, options[self.own + 1]
        length = options[at + 1] if self.is_listed else 0
        if not length or end + length > _ROOM:
            self._show_sieve(options, cells)
            return self.sieve.sift(self.roots[clause], cells.size()) and self._read_sieve(cells)
        start = options[at]
        target = start if start >= options[self.own] else end
        if self.has_ways[clause]:
            length = self._sift_ways(options, cells, start, length, target)
        else:
            self._show_sieve(options, cells)
            length = sift_edges(self.sieve, cells.size(), self.ways.pool, start, length, target)
            self._read_sieve(cells)
        options[at], options[at + 1], options[self.own + 1] = target, length, max(end, target + length)
        return length > 0

    def _is_loose(self, options: Ints, cells: Stack[Cell]) -> Bool:
        """An implied sum of several cells seldom rules anything out while they have most of their digits."""
        if cells.size() < 4:
            return False
        candidates: Int = 0
        for cell in cells:
            candidates += count(options[cell])
        return 2 * candidates > (self.size + 1) * cells.size()

    def _sift_ways(self, options: Ints, cells: Stack[Cell], start: Int, length: Int, target: Int) -> Int:
        size = self.size
        every: Mask = (1 << size) - 1
        allowed: Word = 0
        placed: Mask = 0
        for cell in cells:
            allowed = (allowed | options[cell]) << size
            placed |= 0 if options[cell] & (options[cell] - 1) else options[cell]
        length = self.ways.sift(start, length, allowed | every, target)
        kept = self.ways.kept
        self.needed = Digits(every & ~kept & ~placed)
        if allowed & ~kept:
            for place in range(cells.size() - 1, -1, -1):
                kept >>= size
                self.kept[cells[place]] = kept & every
                self.cut.push_if(cells[place], kept & every != options[cells[place]])
        return length

    def _show_sieve(self, options: Ints, cells: Stack[Cell]) -> cython.void:
        for place in range(cells.size()):
            self.sieve.options[place] = Digits(options[cells[place]])

    def _read_sieve(self, cells: Stack[Cell]) -> Bool:
        sieve = self.sieve
        self.needed = sieve.needed
        for place in range(cells.size()):
            self.kept[cells[place]] = sieve.kept[place].bits
            self.cut.push_if(cells[place], sieve.kept[place] != sieve.options[place])
            self.needed -= sieve.kept[place].when(sieve.kept[place].is_single())
        return True
