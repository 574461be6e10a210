"""Sudoku Explainer's static family: chains from a candidate back to itself, and cycles.

If a chain leads from a candidate being true to its being false, it is false, and the other way round. Round a
cycle either all the even nodes are true or all the odd, so a digit leaves the cells that see one of each.
The alternating chains find these too, but the scale depends on which of them is found first.
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.chains.implications import Implications
    from sudokit.techniques.chains.length import length_bonus
    from sudokit.techniques.chains.terms import *
    from sudokit.techniques.forcing.propagation import Propagation
    from sudokit.techniques.forcing.reach import Reach
    from sudokit.techniques.forcing.terms import *

# The three passes, by where their strong links lie.
_IN_HOUSES = cython.declare(Int, 0)
_IN_CELLS = cython.declare(Int, 1)
_MIXED = cython.declare(Int, 2)
# Sizes count nodes.
_SHORTEST_CYCLE = cython.declare(Int, 4)
_LONGEST = cython.declare(Int, 254)


def _value(surcharge: int, size: int) -> float:
    """The scale adds tenths as binary fractions, and its ties fall by their rounding."""
    bonus = 0.0
    for _ in range(length_bonus(size)):
        bonus += 0.1
    return (65 + surcharge) / 10 + bonus


@cython.final
@cython.cclass
class StaticChain(Technique):
    graph: Implications
    propagation: Propagation
    reach: Reach
    value_ranks: IntTable
    ring: Stack[Node]
    links: Int

    def prepare(self) -> None:
        self.graph = self.shared(Implications)
        self.reach, self.propagation = Reach(self.graph), Propagation(self.graph)
        self.ring = Stack[Node](self.memory, _LONGEST)
        self.value_ranks = IntTable(self.memory, 6, _LONGEST + 1)
        values = {(extra, size): _value(extra, size) for extra in (0, 1, 5) for size in range(_LONGEST + 1)}
        ascending = sorted(set(values.values()))
        for (extra, size), value in values.items():
            self.value_ranks[extra][size] = ascending.index(value)

    @cython.cfunc
    def find(self) -> Bool:
        self.graph.update()
        return self.find_by(_IN_HOUSES) or self.find_by(_IN_CELLS) or self.find_by(_MIXED)

    @cython.cfunc
    def find_by(self, links: Int) -> Bool:
        self.links = links
        reach, in_cells, in_houses = self.reach, links != _IN_HOUSES, links != _IN_CELLS
        if self.longest(cycle=True) < _SHORTEST_CYCLE or not reach.close(in_cells, in_houses):
            return False
        self.propagation.make_room()
        if in_houses:
            for node in self.graph.nodes:
                if reach.is_doomed(node) and self.find_chain(on(node)):
                    return True
                if reach.is_forced(node) and self.find_chain(off(node)):
                    return True
        for node in reach.linked:
            if reach.decides_either_way(node) and reach.may_lie_on_cycle(node) and self.find_cycles(node):
                return True
        return False

    @cython.cfunc
    def follow(self, source: Literal, bound: Int, stops_at: Int) -> Literal:
        self.propagation.use_links(self.links != _IN_HOUSES, self.links != _IN_CELLS)
        if self.reach.partners[node_of(source)]:
            # The way back to such a source needs no false node that is a dead end.
            self.propagation.deny_only(self.reach.relays)
        self.propagation.stops_at = stops_at
        clash = self.propagation.run(source, bound)
        falses = self.propagation.falses
        if falses and self.propagation.size[off(falses.top())] >= _LONGEST:
            self.out.cut_short()
        return clash

    @cython.cfunc
    def find_chain(self, source: Literal) -> Bool:
        longest = self.longest(cycle=False)
        if self.follow(source, longest, OWN_OPPOSITE) == NO_LITERAL:
            return False
        size = self.propagation.clashes[source].size - 1
        return size <= longest and self.conclude_chain(source, size)

    @cython.cfunc
    def conclude_chain(self, source: Literal, size: Int) -> Bool:
        out, graph, node = self.out, self.graph, node_of(source)
        out.begin()
        graph.conclude(out, node, not is_on(source))
        if out.proving:
            # As written, a chain begins and ends with a strong link.
            stages = self.propagation.proof_of(opposite(source))
            if is_on(source):
                stages.pop()
            else:
                graph.state_node(out, node)
            for stage in stages:
                graph.state_node(out, node_of(stage))
            out.by_chain()
        rank = self.rank(False, size, node, turn=1 if is_on(source) else 2)
        return out.offer(rank, self.surcharge(cycle=False) + length_bonus(size))

    @cython.cfunc
    def find_cycles(self, start: Node) -> Bool:
        """Each true node that makes one of the start's partners false closes a cycle."""
        graph, propagation = self.graph, self.propagation
        longest = self.longest(cycle=True)
        if longest < _SHORTEST_CYCLE:
            return False
        self.follow(on(start), longest - 1, NO_CLASH)
        for last in propagation.trues:
            size = propagation.size[on(last)] + 1
            if last == start:
                continue
            if size > longest or self.rank(True, size, start, turn=0) >= self.out.bound:
                break
            if not self.denies_a_partner(last, start):
                continue
            rivals = graph.rivals[last]
            for index in range(0 if propagation.weak_in_cells else graph.rivals_in_cell[last], rivals.size()):
                if self.close_ring(start, last, rivals[index]) and self.conclude_cycle():
                    return True
        return False

    @cython.cfunc
    def denies_a_partner(self, node: Node, start: Node) -> Bool:
        denies: Bool = False
        for partner in self.reach.partners[start]:
            denies |= self.graph.conflicts[node].has(partner)
        return denies

    @cython.cfunc
    def close_ring(self, start: Node, last: Node, closing: Node) -> Bool:
        """Fill `ring`, if `closing` is a partner of the start, and not false already on the way to `last`."""
        is_partner: Bool = False
        for partner in self.reach.partners[start]:
            is_partner |= partner == closing
        if not is_partner:
            return False
        self.ring.clear()
        self.ring.push(start)
        for stage in self.propagation.proof_of(on(last)):
            if stage == off(closing):
                return False
            self.ring.push(node_of(stage))
        self.ring.push(closing)
        return True

    @cython.cfunc
    def conclude_cycle(self) -> Bool:
        out, ring, size = self.out, self.ring, self.ring.size()
        candidates, peers = self.graph.candidates, self.layout.peers
        inside = Cells()
        for node in ring:
            inside |= Cells.of(cell_of(candidates[node]))
        out.begin()
        for i in range(0, size, 2):
            for j in range(1, size, 2):
                even, odd = candidates[ring[i]], candidates[ring[j]]
                if digit_of(even) == digit_of(odd):
                    out.eliminate_from((peers[cell_of(even)] & peers[cell_of(odd)]) - inside, digit_of(even))
        if not out.any():
            return False
        if out.proving:
            for i in range(1, size + 1):
                self.graph.state_node(out, ring[i % size])
            out.by_loop()
        rank = self.rank(True, size, ring[0], turn=0)
        return out.offer(rank, self.surcharge(cycle=True) + length_bonus(size))

    @cython.cfunc
    def surcharge(self, cycle: Bool) -> Int:
        if self.links == _MIXED:
            return 5
        return 0 if cycle else 1

    @cython.cfunc
    def rank(self, cycle: Bool, size: Int, start: Int, turn: Int) -> Int:
        """By value, then size, then the pass, then the start, then which of its three turns it is."""
        rank = self.value_ranks[self.surcharge(cycle)][size]
        rank = rank * (_LONGEST + 1) + size
        rank = rank * 3 + self.links
        rank = rank * MOST_CANDIDATES + start
        return rank * 3 + turn

    @cython.cfunc
    def longest(self, cycle: Bool) -> Int:
        """The most nodes with which a step of this pass can still win."""
        if not self.out.found:
            return _LONGEST
        size: Int = 2
        while size < _LONGEST and self.rank(cycle, size + 2, start=0, turn=0) < self.out.bound:
            size += 2
        return size


def techniques() -> list[Technique]:
    return [StaticChain("static-forcing-chain", "chains")]
