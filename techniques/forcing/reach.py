"""All static implications at once, as bit sets: it tells which few assumptions are worth following."""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.chains.implications import Implications


class Reach:
    """`if_true[i]` and `if_false[i]` are the candidates that a chain from i then makes false.

    `doomed` are those that make themselves false.
    """

    def __init__(self, graph: Implications) -> None:
        self.graph = graph
        self.memory: list[bytes] = []
        chunks = chunks_for(graph.capacity)
        self.if_true = new_bitsets(self.memory, graph.capacity, chunks)
        self.if_false = new_bitsets(self.memory, graph.capacity, chunks)
        self.doomed = new_bitset(self.memory, chunks)
        self.scratch = new_bitset(self.memory, chunks)
        self.linked = new_ints(self.memory, graph.capacity)
        self.starts = new_ints(self.memory, graph.capacity + 1)
        self.relays = new_ints(self.memory, 6 * graph.layout.size * graph.capacity)
        self.cell_strong = self.house_strong = True

    def close(self, cell_weak: Bool, cell_strong: Bool, house_strong: Bool) -> Bool:
        """Follow the kinds of link named to the end; True if any candidate is doomed."""
        graph, if_true, if_false, relays, starts = (
            self.graph,
            self.if_true,
            self.if_false,
            self.relays,
            self.starts,
        )
        chunks, linked = graph.chunks, self.linked
        self.cell_strong, self.house_strong = cell_strong, house_strong
        # Only a candidate with a strong link carries a chain on, so the closure runs over those alone.
        linked_count: Int = 0
        empty_out(self.scratch, chunks)
        for i in range(graph.length):
            if self.first_partner(i) < self.last_partner(i):
                admit(self.scratch, i)
                linked[linked_count] = i
                linked_count += 1
        total: Int = 0
        for i in range(graph.length):
            rivals = graph.rivals[i]
            assign(if_true[i], graph.conflicts[i], chunks)
            empty_out(if_false[i], chunks)
            skipped = 0 if cell_weak else graph.cell_rival_count[i]
            for k in range(skipped):
                exclude(if_true[i], rivals[k])
            starts[i] = total
            for k in range(skipped, graph.rival_count[i]):
                relays[total] = rivals[k]
                total += holds(self.scratch, rivals[k])
        starts[graph.length] = total
        for chunk in range(chunks):
            growing = True
            while growing:
                growing = False
                for n in range(linked_count):
                    i = linked[n]
                    reached = if_true[i][chunk]
                    for k in range(starts[i], starts[i + 1]):
                        reached = either(reached, if_false[relays[k]][chunk])
                    if_true[i][chunk] = reached
                    for k in range(self.first_partner(i), self.last_partner(i)):
                        partner = if_false[graph.partners[i][k]]
                        joined = either(partner[chunk], reached)
                        growing |= not same(joined, partner[chunk])
                        partner[chunk] = joined
        empty_out(self.doomed, chunks)
        found = False
        for i in range(graph.length):
            if not holds(self.scratch, i):
                for k in range(starts[i], starts[i + 1]):
                    unite(if_true[i], if_true[i], if_false[relays[k]], chunks)
            if holds(if_true[i], i):
                admit(self.doomed, i)
                found = True
        return found

    def first_partner(self, candidate: Int) -> Int:
        return 0 if self.cell_strong else self.graph.cell_partner_count[candidate]

    def last_partner(self, candidate: Int) -> Int:
        graph = self.graph
        return graph.partner_count[candidate] if self.house_strong else graph.cell_partner_count[candidate]

    def is_forced(self, candidate: Int) -> Bool:
        """Whether a chain leads from the candidate being false to its being true."""
        for k in range(self.first_partner(candidate), self.last_partner(candidate)):
            if holds(self.if_false[candidate], self.graph.partners[candidate][k]):
                return True
        return False

    def decides_either_way(self, candidate: Int) -> Bool:
        """Whether something falls both when the candidate is true and when it is false."""
        return intersect(self.scratch, self.if_true[candidate], self.if_false[candidate], self.graph.chunks)

    def all_agree(self, truth: Int) -> Bool:
        """Whether something falls whichever member of the truth is true."""
        members, chunks = self.graph.members[truth], self.graph.chunks
        assign(self.scratch, self.if_true[members[0]], chunks)
        for k in range(1, self.graph.member_count[truth]):
            if not intersect(self.scratch, self.scratch, self.if_true[members[k]], chunks):
                return False
        return True
