"""Finds which digits of some cells take part in a way to meet a rule, by walking the rule's graph."""

import cython

from sudokit.core.constraints.admission import LONGEST_CLAUSE
from sudokit.core.constraints.clauses import Rule
from sudokit.core.constraints.graph import DEAD, END, MOST_STATES, graph_of, too_many_states

if not cython.compiled:
    from sudokit.core.engine.arrays import *
    from sudokit.core.engine.bits import *
    from sudokit.core.engine.numbers import *
    from sudokit.core.engine.sets import *


class Sieve:
    """Put each cell's digits in `options`, and `sift` leaves those that can stay in `kept`.

    moves[node]        the digits that lead on from it, each to `following[node][digit]`
    visited[node]      the `clock` when it was last walked; its negative if no way led on
    rows[place]        where the digits lead from a node that is being made
    certain[node]      the digits that every way on from there uses; `needed` is that for the root
    """

    def __init__(self, size: Int) -> None:
        self.size = size
        self.memory: list[bytes] = []
        self.options = Array[Int, Digits](self.memory, LONGEST_CLAUSE)
        self.kept = Array[Int, Digits](self.memory, LONGEST_CLAUSE)
        self.taken = Array[Int, Digits](self.memory, LONGEST_CLAUSE)
        self.rows = Table[Int, Digit, Int](self.memory, LONGEST_CLAUSE, size)
        self.sums: dict[object, int] = {}
        self.node_count = self.capacity = self.clock = self.work = 0
        self.moves: Array[Int, Digits]
        self.following: Table[Int, Digit, Int]
        self._make_room(1024)
        # All graphs end in these two, which have no moves.
        self.node_count = max(DEAD, END) + 1

    def _make_room(self, capacity: Int) -> None:
        memory: list[bytes] = []
        moves, following = (
            Array[Int, Digits](memory, capacity),
            Table[Int, Digit, Int](memory, capacity, self.size),
        )
        if self.node_count:
            moves.copy_from(self.moves, self.node_count)
            following.copy_from(self.following, self.node_count)
        self.visited = Array[Int, Long](memory, capacity)
        self.certain = Array[Int, Digits](memory, capacity)
        self.moves, self.following, self.node_memory, self.capacity = moves, following, memory, capacity

    def add(self, rule: Rule, length: Int) -> int:
        """Take in a rule's graph, and give its root."""
        root, nodes = graph_of(rule, length, self.size)
        numbers, row = [DEAD, END], self.rows[0]
        for following in nodes[len(numbers) :]:
            for digit in Range[Digit](0, self.size):
                row[digit] = numbers[following[digit]]
            numbers.append(self._node(row))
        return numbers[root]

    def _node(self, row: Array[Digit, Int]) -> Int:
        """A new one, from which each digit leads to `row[digit]`; or the dead end, if they all lead there."""
        if self.node_count == self.capacity:
            self._make_room(2 * self.capacity)
        node, moves = self.node_count, Digits()
        for digit in Range[Digit](0, self.size):
            self.following[node][digit] = row[digit]
            moves |= Digits.of(digit).when(row[digit] > 0)
        if not moves:
            return 0
        self.moves[node] = moves
        self.node_count += 1
        return node

    def sum_of(self, total: Int, added: Int, length: Int) -> Int:
        """The root for so many cells: the first are added, and the rest taken away. Sums share nodes."""
        taken = length - added
        if not added - taken * self.size <= total <= added * self.size - taken:
            return 0
        if not length:
            return END
        key: Long = (total * 64 + added) * 64 + length
        node = self.sums.get(key)
        if node is None:
            row = self.rows[length - 1]
            for digit in Range[Digit](0, self.size):
                left: Int = total - digit - 1 if added else total + digit + 1
                row[digit] = self.sum_of(left, max(added - 1, 0), length - 1)
            node = self.sums[key] = self._node(row)
        return node

    def without_repeats(self, root: Int, length: Int, fresh: Word) -> Int:
        """The root of a graph like that one, in which no digit repeats between the places in `fresh`."""
        self.last, self.fresh = length - 1, fresh
        self.made: dict[object, int] = {}
        self.alike: dict[object, int] = {}
        return self._copy(root, 0, Digits())

    def _copy(self, node: Int, place: Int, used: Digits) -> Int:
        if place > self.last:
            return node
        used = used.when(not self.fresh >> place & 1)
        key: Long = cython.cast(Long, node) << MOST_DIGITS | used.bits
        copy = self.made.get(key)
        if copy is not None:
            return copy
        if len(self.made) > MOST_STATES:
            raise too_many_states(self.last + 1)
        row = self.rows[place]
        row.clear(self.size)
        moves = []
        for digit in self.moves[node] - used:
            row[digit] = self._copy(self.following[node][digit], place + 1, used + digit)
            if row[digit]:
                moves.append(row[digit] << DIGIT_BITS | digit)
        future = tuple(moves)
        copy = self.alike.get(future)
        if copy is None:
            copy = self.alike[future] = self._node(row)
        self.made[key] = copy
        return copy

    def sift(self, root: Int, length: Int) -> Bool:
        """False if there is no way at all."""
        self.clock += 1
        self.last = length - 1
        self.kept.clear(length)
        found = self._leads_on(root, 0)
        self.needed = self.certain[root]
        return found

    def sift_apart(self, root: Int, cells: Stack[Cell], apart: Array[Cell, Cells]) -> Bool:
        """Likewise where no cell may repeat a digit of those `apart` from it. It tries every way in turn."""
        self.last, self.cells, self.apart = cells.size() - 1, cells, apart
        self.kept.clear(cells.size())
        return self._leads_apart(root, 0)

    def _leads_apart(self, node: Int, place: Int) -> Bool:
        digits = self.moves[node] & self.options[place]
        for earlier in range(place):
            digits -= self.taken[earlier].when(self.apart[self.cells[place]].has(self.cells[earlier]))
        self.work += 1
        if place < self.last:
            tried, digits = digits, Digits()
            for digit in tried:
                self.taken[place] = Digits.of(digit)
                after = self.following[node][digit]
                if self.moves[after] & self.options[place + 1] and self._leads_apart(after, place + 1):
                    digits += digit
        self.kept[place] |= digits
        return digits.any()

    def _leads_on(self, node: Int, place: Int) -> Bool:
        digits = self.moves[node] & self.options[place]
        if place == self.last:
            self.kept[place] |= digits
            self.certain[node] = digits.when(digits.is_single())
            return digits.any()
        self.work += 1
        leading, certain = Digits(), Digits(-1)
        onward = self.options[place + 1]
        for digit in digits:
            after = self.following[node][digit]
            if not self.moves[after] & onward or self.visited[after] == -self.clock:
                continue
            if self.visited[after] == self.clock or self._leads_on(after, place + 1):
                leading += digit
                certain &= self.certain[after] + digit
        self.kept[place] |= leading
        self.certain[node] = certain
        self.visited[node] = self.clock if leading else -self.clock
        return leading.any()
