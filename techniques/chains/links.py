"""The graph that an alternating chain walks: its nodes, and the strong and weak links between them."""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.als.nodes import *
    from sudokit.techniques.als.sets import AlmostLockedSets
    from sudokit.techniques.chains.implications import Implications
    from sudokit.techniques.chains.terms import *

# Only a very open large grid reaches these. What is left out then makes the graph `is_partial`.
_MOST_GROUPS = cython.declare(Int, 4096)
_MOST_STRONG_LINKS = cython.declare(Int, (1 << 18) - 1)
_MOST_WEAK_LINKS = cython.declare(Int, 1 << 20)


class Links:
    """Call `begin`, add any groups and sets, then `finish`. The graph's own nodes come first.

    groups[node]       its digit and cells; `groups_of[digit]` are the nodes of several cells
    newest_at[node]    the last node made that begins with a candidate; `older` leads back to the candidate
    conflicts[node]    the candidates that conflict with all of it
    strong_from[node]  where its links are in `strong`; likewise `weak_from` and `weak`
    """

    def __init__(self, board: Board) -> None:
        self.board, self.layout = board, board.layout
        candidates = board.cell_count * board.size
        self.capacity = candidates + _MOST_GROUPS
        self.memory: list[bytes] = []
        self.groups = Array[Node, Group](self.memory, self.capacity)
        self.conflicts = WideSets[Node, Node](self.memory, self.capacity, candidates)
        self.groups_of = Stacks[Digit, Node](self.memory, board.size, self.capacity)
        self.joined = Stack[StrongLink](self.memory, _MOST_STRONG_LINKS)
        self.strong = Array[Int, StrongLink](self.memory, _MOST_STRONG_LINKS)
        self.weak = Stack[Node](self.memory, _MOST_WEAK_LINKS)
        self.degree = Array[Node, Int](self.memory, self.capacity)
        self.strong_from = Array[Node, Span](self.memory, self.capacity)
        self.weak_from = Array[Node, Span](self.memory, self.capacity)
        self.newest_at = Array[Node, Node](self.memory, candidates)
        self.older = Array[Node, Node](self.memory, self.capacity)
        self.ends = Stack[Node](self.memory, board.size)

    def begin(self, graph: Implications, in_cells: Bool, in_houses: Bool) -> cython.void:
        """Start with the candidates, and the strong links within cells, within houses, or both."""
        graph.update()
        self.graph, self.nodes, self.is_partial = graph, graph.nodes, False
        self.conflicts.fit(self.nodes.size())
        self.degree.clear(self.nodes.size())
        self.joined.clear()
        for digit in self.layout.digits:
            self.groups_of[digit].clear()
        usable = graph.truths_in(in_cells, in_houses)
        for node in self.nodes:
            candidate = graph.candidates[node]
            self.groups[node] = Group(Cells.of(cell_of(candidate)), digit_of(candidate))
            self.conflicts[node].copy_from(graph.conflicts[node])
            self.newest_at[node] = node
            for partner in graph.partners[node]:
                link = StrongLink(start=node, end=partner.node, through=NO_SET, cell_count=2)
                self.joined.push_if(link, usable.has(partner.truth))
                self.degree[node] += usable.has(partner.truth)

    def add_groups(self) -> cython.void:
        for house in self.layout.houses:
            for digit in self.layout.digits:
                if self.board.places[house][digit].size() > 2:
                    self._add_halves(house, digit)

    def _add_halves(self, house: House, digit: Digit) -> cython.void:
        """If the digit's places in the house fall into two intersections, those are strongly linked."""
        layout, places = self.layout, self.board.places[house][digit]
        for other in layout.crossing[house]:
            inside = places & layout.shared_slots[house][other]
            if inside != places and inside.has_several():
                outside = layout.cells_at(house, places - inside)
                if layout.common_houses(outside).has_several():
                    one = self._node_for(layout.cells_at(house, inside), digit)
                    another = self._node_for(outside, digit)
                    self._join(one, another, through=NO_SET, set_size=0)
                    self._join(another, one, through=NO_SET, set_size=0)

    def add_sets(self, sets: AlmostLockedSets) -> cython.void:
        """An almost locked set links any two of its digits strongly, if both can pass a chain on."""
        for als in sets.of_sizes(2, MOST_DIGITS):
            self.ends.clear()
            for digit in sets.digits[als]:
                if sets.seeing[als_digit(als, digit)]:
                    self.ends.push(self._node_for(sets.holders[als_digit(als, digit)], digit))
            for start in self.ends:
                for end in self.ends:
                    if start != end:
                        self._join(start, end, through=als, set_size=sets.sizes[als])

    def _node_for(self, cells: Cells, digit: Digit) -> Node:
        """The node of that digit in those cells, made if need be and there is room."""
        graph = self.graph
        first = graph.node_at[candidate_at(cells.first(), digit)]
        if cells.is_single():
            return first
        known = self.newest_at[first]
        while known != first:
            if self.groups[known].cells == cells:
                return known
            known = self.older[known]
        if self.nodes.size() == self.capacity:
            self.is_partial = True
            return NO_NODE
        node = self.nodes[self.nodes.size()]
        self.nodes = Range[Node](0, node + 1)
        self.groups[node], self.degree[node] = Group(cells, digit), 0
        self.groups_of[digit].push(node)
        self.older[node], self.newest_at[first] = self.newest_at[first], node
        conflicts = self.conflicts[node]
        conflicts.copy_from(graph.present)
        for cell in cells:
            conflicts.intersect(conflicts, graph.conflicts[graph.node_at[candidate_at(cell, digit)]])
        return node

    def _join(self, start: Node, end: Node, through: Int, set_size: Int) -> cython.void:
        if start == NO_NODE or end == NO_NODE or self.joined.size() == _MOST_STRONG_LINKS:
            self.is_partial = True
            return
        cell_count = self.groups[start].cells.size() + self.groups[end].cells.size() + set_size
        self.joined.push(StrongLink(start, end, through, cell_count))
        self.degree[start] += 1

    def finish(self, in_cells: Bool) -> cython.void:
        """Find the weak links, within cells too or only within houses. Dead ends get none."""
        self._sort_strong_links()
        self.weak.clear()
        for node in self.nodes:
            before = self.weak.size()
            if self.degree[node]:
                self._add_weak_links(node, in_cells)
            self.weak_from[node] = Span(before, self.weak.size())

    def _sort_strong_links(self) -> cython.void:
        """By their start, and the newest first: each node's span fills from its end."""
        total: Int = 0
        for node in self.nodes:
            total += self.degree[node]
            self.strong_from[node] = Span(total, total)
        for link in self.joined:
            span = self.strong_from[link.start]
            self.strong[span.start - 1] = link
            self.strong_from[link.start] = Span(span.start - 1, span.stop)

    def _add_weak_links(self, node: Node, in_cells: Bool) -> cython.void:
        if self.weak.size() + self.capacity > _MOST_WEAK_LINKS:
            self.is_partial = True
            return
        graph, group = self.graph, self.groups[node]
        first = graph.node_at[candidate_at(group.cells.first(), group.digit)]
        rivals, conflicts = graph.rivals[first], self.conflicts[node]
        for index in range(0 if in_cells else graph.rivals_in_cell[first], rivals.size()):
            rival = rivals[index]
            self.weak.push_if(rival, (self.degree[rival] > 0) & conflicts.has(rival))
        others = self.groups_of[group.digit]
        if not others:
            return
        seen = self.layout.common_peers(group.cells) & self.board.where[group.digit]
        if seen.has_several():
            for index in range(others.size() - 1, -1, -1):
                self.weak.push_if(others[index], self.groups[others[index]].cells <= seen)
