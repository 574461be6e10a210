"""Follows the chains from many starts at once, to tell which few are worth following one by one.

It knows where each start gets with so many strong links, but not by which way.
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.chains.links import Links
    from sudokit.techniques.chains.terms import *

_NEVER = cython.declare(Int, 1 << 30)


class Front:
    """Which starts have come to each *stop*: `2 * node` by a plain chain, or one more by a grouped one.

    `waiting` has the stops that some have come to since they were last taken.
    """

    def __init__(self, nodes: int) -> None:
        self.memory: list[bytes] = []
        self.come = Array[Int, Cells](self.memory, 2 * nodes)
        self.taken = Array[Int, Cells](self.memory, 2 * nodes)
        self.waiting = WideSet[Int](self.memory, 2 * nodes)

    def clear(self, nodes: Int) -> cython.void:
        self.come.clear(2 * nodes)
        self.taken.clear(2 * nodes)
        self.waiting.fit(2 * nodes)
        self.waiting.clear()

    def bring(self, stop: Int, starts: Cells) -> cython.void:
        self.come[stop] |= starts
        self.waiting.add(stop)

    def take(self, stop: Int) -> Cells:
        """Those that are new there."""
        starts = self.come[stop] - self.taken[stop]
        self.taken[stop] = self.come[stop]
        return starts


class Scout:
    """The starts of a `batch` are numbered as if they were cells, so that a set of them is a few words.

    starts[number]       its node
    shortest[number]     the fewest strong links, from two up, to an end that shares a rival with it
    arrivals             each time that a stop is made true, the starts that are new there
    arrived_by[length]   how many of those come of chains with up to so many strong links
    attackers[node]      the starts that conflict with a candidate
    """

    def __init__(self, board: Board) -> None:
        nodes = MOST_SCOUTED
        self.memory: list[bytes] = []
        self.starts = Array[Cell, Node](self.memory, MOST_CELLS)
        self.shortest = Array[Cell, Int](self.memory, MOST_CELLS)
        self.arrivals = Stack[Cells](self.memory, 2 * nodes * MOST_CELLS)
        self.arrived_by = Stack[Int](self.memory, 2 * nodes + 2)
        self.attackers = Array[Node, Cells](self.memory, nodes)
        self.allies = Array[Node, Cells](self.memory, nodes)
        self.has_allies = WideSet[Node](self.memory, nodes)
        self.falses, self.trues = Front(nodes), Front(nodes)

    def restart(self, links: Links, grouped: Bool) -> cython.void:
        """Only `grouped` chains count as `shortest`, or else only plain ones."""
        self.links, self.grouped, self.waiting = links, grouped, links.nodes

    def next_batch(self, longest: Int) -> Bool:
        """Follow the next starts for up to so many strong links; False if none is left."""
        self._choose_starts()
        if not self.batch:
            return False
        self._set_out()
        while self.arrived_by.size() <= longest and self._follow_strong_links():
            self._follow_weak_links()
        return True

    def count_chains(self, starts: Cells, longest: Int) -> Int:
        """As many as a search from each of the starts would make."""
        total: Int = 0
        for index in range(self.arrived_by[min(longest, self.arrived_by.size() - 1)]):
            total += (self.arrivals[index] & starts).size()
        return total

    def _choose_starts(self) -> cython.void:
        self.batch = Cells()
        number = cython.cast(Cell, 0)
        while self.waiting.size() and number < MOST_CELLS:
            node = self.waiting[0]
            self.waiting = self.waiting.after(node)
            if self.links.degree[node]:
                self.batch += number
                self.starts[number], self.shortest[number] = node, _NEVER
                number = cython.cast(Cell, number + 1)

    def _set_out(self) -> cython.void:
        links = self.links
        self.falses.clear(links.nodes.size())
        self.trues.clear(links.nodes.size())
        self.attackers.clear(links.graph.nodes.size())
        self.has_allies.fit(links.nodes.size())
        self.has_allies.clear()
        self.arrivals.clear()
        self.arrived_by.clear()
        self.arrived_by.push(0)
        for number in self.batch:
            start, alone = self.starts[number], Cells.of(number)
            self.falses.bring(2 * start, alone)
            # No chain goes on through its own start.
            self.falses.come[2 * start + 1] = alone
            self.falses.taken[2 * start + 1] = alone
            for rival in links.conflicts[start]:
                self.attackers[rival] += number

    def _follow_strong_links(self) -> Bool:
        links, falses, trues = self.links, self.falses, self.trues
        goes_on: Bool = False
        for stop in falses.waiting:
            starts = falses.take(stop)
            if starts:
                goes_on = True
                for index in links.strong_from[cython.cast(Node, stop >> 1)]:
                    link = links.strong[index]
                    trues.bring(2 * link.end + (stop & 1 | (link.cell_count > 2)), starts)
        falses.waiting.clear()
        return goes_on

    def _follow_weak_links(self) -> cython.void:
        links, falses, trues, length = self.links, self.falses, self.trues, self.arrived_by.size()
        closing = Cells()
        for stop in trues.waiting:
            starts, end = trues.take(stop), cython.cast(Node, stop >> 1)
            if starts:
                self.arrivals.push(starts)
                if length > 1 and stop & 1 == self.grouped:
                    closing |= starts & self._allies_of(end)
                for index in links.weak_from[end]:
                    falses.bring(2 * links.weak[index] + (stop & 1), starts)
        trues.waiting.clear()
        self.arrived_by.push(self.arrivals.size())
        for number in closing:
            self.shortest[number] = min(self.shortest[number], length)

    def _allies_of(self, end: Node) -> Cells:
        """The starts that share a rival with it."""
        if not self.has_allies.has(end):
            allies = Cells()
            for rival in self.links.conflicts[end]:
                allies |= self.attackers[rival]
            self.allies[end] = allies
            self.has_allies.add(end)
        return self.allies[end]
