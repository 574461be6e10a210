"""The graph that a chain walks: its nodes, and the strong and weak links between them."""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.als.sets import AlmostLockedSets
    from sudokit.techniques.chains.implications import Implications

# Beyond these, which only a very open 16x16 grid reaches, further nodes and links are left out.
_MOST_GROUPS = cython.declare(Int, 4096)
_MOST_LINKS = cython.declare(Int, 1 << 18)


class Links:
    """A node is a digit in one or more `cells`, true if any of them holds it. The candidates come first.

    victims[node]  the candidates that conflict with all of it
    Strong links are lists from `first_strong[node]` through `next_strong`, ending in 0; each has its far end
    in `strong_ends` and, if it runs through an almost locked set, that in `sets`.
    A node's weak links are `weak_ends[weak_starts[node]:weak_starts[node + 1]]`.
    """

    def __init__(self, graph: Implications) -> None:
        self.graph, self.layout = graph, graph.layout
        self.capacity = graph.capacity + _MOST_GROUPS
        self.length = self.strong_count = 0
        self.memory: list[bytes] = []
        self.cells = new_cell_sets(self.memory, self.capacity)
        self.seen = new_cell_sets(self.memory, self.capacity)
        self.digits = new_ints(self.memory, self.capacity)
        self.victims = new_bitsets(self.memory, self.capacity, chunks_for(graph.capacity))
        self.set_nodes = new_ints(self.memory, self.layout.size)
        self.first_alike = new_ints(self.memory, self.layout.size)
        self.next_alike = new_ints(self.memory, self.capacity)
        self.first_strong = new_ints(self.memory, self.capacity)
        self.next_strong = new_ints(self.memory, _MOST_LINKS)
        self.strong_ends = new_ints(self.memory, _MOST_LINKS)
        self.sets = new_cell_sets(self.memory, _MOST_LINKS)
        self.weak_starts = new_ints(self.memory, self.capacity + 1)
        self.weak_ends = new_ints(self.memory, 4 * _MOST_LINKS)

    def begin(self, in_cells: Bool, in_houses: Bool) -> cython.void:
        """Start with the candidates, and the strong links within cells, within houses, or both."""
        graph = self.graph
        self.length, self.strong_count = graph.length, 1
        clear_ints(self.first_strong, self.length)
        clear_ints(self.first_alike, self.layout.size)
        for i in range(graph.length):
            self.cells[i], self.digits[i] = only(cell_of(graph.names[i])), digit_of(graph.names[i])
            self.seen[i] = self.layout.peers[cell_of(graph.names[i])]
            assign(self.victims[i], graph.conflicts[i], graph.chunks)
            in_cell = graph.cell_partner_count[i]
            for k in range(0 if in_cells else in_cell, graph.partner_count[i] if in_houses else in_cell):
                self.join(i, graph.partners[i][k], no_cells())

    def add_groups(self, board: Board) -> cython.void:
        """A digit whose places in a house fall into two intersections links those strongly."""
        layout = self.layout
        for house in range(board.house_count):
            for digit in range(board.size):
                places: Mask = board.places[house][digit]
                others: Word = layout.crossing[house] if count(places) > 2 else 0
                while others:
                    inside: Mask = places & layout.shared_slots[house][lowest(others)]
                    others &= others - 1
                    if inside == places or not inside & (inside - 1):
                        continue
                    remainder = layout.cells_at(house, places & ~inside)
                    if not is_single(layout.common_houses(remainder)):
                        a = self.node_for(layout.cells_at(house, inside), digit)
                        b = self.node_for(remainder, digit)
                        self.join(a, b, no_cells())
                        self.join(b, a, no_cells())

    def add_sets(self, sets: AlmostLockedSets) -> cython.void:
        """An almost locked set links any two of its digits strongly, if both can pass a chain on."""
        for index in range(sets.starts[2], sets.length):
            usable: Int = 0
            for digit in range(self.layout.size):
                held = candidate_at(index, digit)
                if sets.digits[index] >> digit & 1 and any_cell(sets.seeing[held]):
                    self.set_nodes[usable] = self.node_for(sets.holders[held], digit)
                    usable += 1
            for a in range(usable):
                for b in range(usable):
                    if a != b:
                        self.join(self.set_nodes[a], self.set_nodes[b], sets.cells[index])

    def node_for(self, cells: Cells, digit: Int) -> Int:
        """The node of that digit in those cells, made if need be; -1 if there is no room."""
        graph = self.graph
        node = graph.numbers[candidate_at(first(cells), digit)]
        if not any_cell(rest(cells)):
            return node
        node = self.first_alike[digit]
        while node and not same(self.cells[node], cells):
            node = self.next_alike[node]
        if node or self.length == self.capacity:
            return node if node else -1
        node = self.length
        self.length += 1
        self.cells[node], self.digits[node], self.first_strong[node] = cells, digit, 0
        self.next_alike[node], self.first_alike[digit] = self.first_alike[digit], node
        self.seen[node] = self.layout.common_peers(cells)
        victims = self.victims[node]
        assign(victims, graph.conflicts[graph.numbers[candidate_at(first(cells), digit)]], graph.chunks)
        while any_cell(cells):
            member = graph.numbers[candidate_at(first(cells), digit)]
            intersect(victims, victims, graph.conflicts[member], graph.chunks)
            cells = rest(cells)
        return node

    def join(self, start: Int, end: Int, through: Cells) -> cython.void:
        if start >= 0 and end >= 0 and self.strong_count < _MOST_LINKS:
            link = self.strong_count
            self.strong_count += 1
            self.strong_ends[link], self.sets[link] = end, through
            self.next_strong[link], self.first_strong[start] = self.first_strong[start], link

    def finish(self, in_cells: Bool) -> cython.void:
        """Find the weak links, within cells too or only within houses. Dead ends get none."""
        graph, ends = self.graph, self.weak_ends
        total: Int = 0
        for node in range(self.length):
            self.weak_starts[node] = total
            if not self.first_strong[node] or total + self.capacity > 4 * _MOST_LINKS:
                continue
            member = graph.numbers[candidate_at(first(self.cells[node]), self.digits[node])]
            rivals = graph.rivals[member]
            for k in range(0 if in_cells else graph.cell_rival_count[member], graph.rival_count[member]):
                if self.first_strong[rivals[k]] and holds(self.victims[node], rivals[k]):
                    ends[total] = rivals[k]
                    total += 1
            group = self.first_alike[self.digits[node]]
            while group:
                if within(self.cells[group], self.seen[node]):
                    ends[total] = group
                    total += 1
                group = self.next_alike[group]
        self.weak_starts[self.length] = total
