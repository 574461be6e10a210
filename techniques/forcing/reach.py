"""Where every static chain ends, but not by which way: it tells which few assumptions are worth following."""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.chains.implications import Implications
    from sudokit.techniques.chains.terms import *


class Reach:
    """After `close`, `if_true[node]` and `if_false[node]` are all that a chain from the node makes false.

    Only a node with `partners` carries a chain on. `linked` lists those, and `relays[node]` such rivals.
    """

    def __init__(self, graph: Implications) -> None:
        self.graph = graph
        self.clock = graph.board.clock - 1
        self.memory: list[bytes] = []
        self.if_true = WideSets[Node, Node](self.memory, graph.capacity, graph.capacity)
        self.if_false = WideSets[Node, Node](self.memory, graph.capacity, graph.capacity)
        self.common = WideSet[Node](self.memory, graph.capacity)
        self.linked = Stack[Node](self.memory, graph.capacity)
        self.partners = Stacks[Node, Node](self.memory, graph.capacity, graph.most_truths)
        self.relays = Stacks[Node, Node](self.memory, graph.capacity, graph.most_rivals)
        self.passed_on = Array[Node, Int](self.memory, graph.capacity)

    def update(self) -> cython.void:
        """Close over all the links of a board's own graph, unless that is done already."""
        if self.clock != self.graph.clock:
            self.clock = self.graph.clock
            self.close(in_cells=True, in_houses=True)

    def close(self, in_cells: Bool, in_houses: Bool) -> Bool:
        """Follow links to the end, as `Propagation.use_links` takes them; True if any node is doomed."""
        nodes = self.graph.nodes
        self.if_true.fit(nodes.size())
        self.if_false.fit(nodes.size())
        self.common.fit(nodes.size())
        self.passed_on.clear(nodes.size())
        self._choose_links(in_cells, in_houses)
        while self._sweep():
            pass
        found: Bool = False
        for node in nodes:
            if not self.partners[node]:
                self._relay(node)
            found |= self.is_doomed(node)
        return found

    def _choose_links(self, in_cells: Bool, in_houses: Bool) -> cython.void:
        graph = self.graph
        usable = graph.truths_in(in_cells, in_houses)
        self.linked.clear()
        for node in graph.nodes:
            partners = self.partners[node]
            partners.clear()
            for partner in graph.partners[node]:
                partners.push_if(partner.node, usable.has(partner.truth))
            self.linked.push_if(node, partners.size() > 0)
        for node in graph.nodes:
            rivals, relays = graph.rivals[node], self.relays[node]
            self.if_true[node].copy_from(graph.conflicts[node])
            self.if_false[node].clear()
            skipped = 0 if in_cells else graph.rivals_in_cell[node]
            for index in range(skipped):
                self.if_true[node].discard(rivals[index])
            relays.clear()
            for index in range(skipped, rivals.size()):
                relays.push_if(rivals[index], self.partners[rivals[index]].size() > 0)

    def _sweep(self) -> Bool:
        """Lengthen the chains by a link or more; True if that reached anything new."""
        growing = False
        for node in self.linked:
            self._relay(node)
            reached = self.if_true[node]
            total = reached.size()
            if total > self.passed_on[node]:
                self.passed_on[node], growing = total, True
                for partner in self.partners[node]:
                    self.if_false[partner].unite(self.if_false[partner], reached)
        return growing

    def _relay(self, node: Node) -> cython.void:
        reached, if_false = self.if_true[node], self.if_false
        for relay in self.relays[node]:
            reached.unite(reached, if_false[relay])

    def is_doomed(self, node: Node) -> Bool:
        """Whether a chain leads from the node being true to its being false; `is_forced` is the reverse."""
        return self.if_true[node].has(node)

    def is_forced(self, node: Node) -> Bool:
        forced: Bool = False
        for partner in self.partners[node]:
            forced |= self.if_false[node].has(partner)
        return forced

    def may_lie_on_cycle(self, node: Node) -> Bool:
        """Whether the node makes one of its partners false by way of another rival."""
        for partner in self.partners[node]:
            for relay in self.relays[node]:
                if relay != partner and self.if_false[relay].has(partner):
                    return True
        return False

    def decides_either_way(self, node: Node) -> Bool:
        """Whether something falls both when the node is true and when it is false."""
        return self.common.intersect(self.if_true[node], self.if_false[node])

    def all_agree(self, truth: Truth) -> Bool:
        """Whether something falls whichever member of the truth is true."""
        self.common.copy_from(self.graph.present)
        for member in self.graph.members[truth]:
            if not self.common.intersect(self.common, self.if_true[member]):
                return False
        return True
