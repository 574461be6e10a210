"""Follows one assumption breadth first, keeping for each consequence its first cause and its proof's size.

A true candidate makes its rivals false, and a truth with one member left makes that member true.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.chains.implications import Implications
    from sudokit.techniques.chains.terms import *
    from sudokit.techniques.forcing.terms import *

# The cause of the assumption itself, and of what an inference gives.
_GIVEN = cython.declare(Int, -1)


class Inference:
    """A way to go on when singles give out within a supposition."""

    def extend(self, outer: Propagation) -> Bool:
        """Call `outer.infer` for all that follows; True if anything did."""
        return False


class Propagation:
    """Static propagation follows only the strong links that stand on the board; `dynamic` also new ones.

    After a `run` from an assumption, its *source*:
    trues, falses    the nodes found, in order
    size[literal]    the literals in its proof, plus the weight of inferences; 0 if it doesn't follow
    cause[literal]   for `on` a truth, for `off` a true rival
    premises[node]   if it was inferred, the truths that it rests on; `parents[node]` their false members
    clashes[source]  what ended the run

    Once told that it `remembers`, it keeps the first three for each source: in `sizes`, or by `recall`.
    """

    def __init__(
        self,
        graph: Implications,
        dynamic: bool = False,
        inferences: list[Inference] | None = None,
        stops_at: int = ANY_CLASH,
    ) -> None:
        self.graph, self.dynamic, self.stops_at, self.remembers = graph, dynamic, stops_at, False
        self.inferences = inferences or []
        self.infers = len(self.inferences) > 0
        self.use_links(in_cells=True, in_houses=True)
        self.capacity = self.work = self.allowance = self.bound = 0
        self.memory: list[bytes] = []
        self.clashes = Array[Literal, Clash](self.memory, 2 * graph.capacity)
        self.tallies = Array[Truth, Tally](self.memory, graph.truths.size())
        self.weights = Array[Node, Int](self.memory, graph.capacity)
        self.ancestors = WideSets[Node, Node](self.memory, graph.capacity, graph.capacity)
        self.alive = WideSet[Node](self.memory, graph.capacity)
        self.weighty = WideSet[Node](self.memory, graph.capacity)
        self.gathered = WideSet[Node](self.memory, graph.capacity)
        self.traced = WideSet[Literal](self.memory, 2 * graph.capacity)
        self.trail = Stack[Literal](self.memory, 2 * graph.capacity)

    def use_links(self, in_cells: Bool, in_houses: Bool) -> cython.void:
        """Which strong links to follow. Weak links within houses always count."""
        self.weak_in_cells = in_cells
        self.usable = self.graph.truths_in(in_cells, in_houses)
        self.rivals, self.skips_cell_rivals = self.graph.rivals, not in_cells

    def deny_only(self, rivals: Stacks[Node, Node]) -> cython.void:
        """Follow just these weak links, until the next `use_links`."""
        self.rivals, self.skips_cell_rivals = rivals, False

    def make_room(self) -> cython.void:
        """Call it whenever the graph has changed."""
        nodes = self.graph.nodes.size()
        self.ancestors.fit(nodes)
        self.alive.fit(nodes)
        self.weighty.fit(nodes)
        self.gathered.fit(nodes)
        self.traced.fit(2 * nodes)
        if nodes > self.capacity:
            self.capacity = nodes + 32
            self._grow()

    def _grow(self) -> cython.void:
        """These grow with the square of the candidates, so they are sized for the position in hand."""
        nodes = self.capacity
        rows = 2 * nodes if self.remembers else 1
        self.rows_memory: list[bytes] = []
        self.sizes = Table[Literal, Literal, Int](self.rows_memory, rows, 2 * nodes)
        self.causes = Table[Literal, Literal, Int](self.rows_memory, rows, 2 * nodes)
        self.all_trues = Stacks[Literal, Node](self.rows_memory, rows, nodes)
        self.all_falses = Stacks[Literal, Node](self.rows_memory, rows, nodes)
        if self.infers:
            self.premises = Stacks[Node, Truth](self.rows_memory, nodes, self.graph.truths.size())
            self.parents = Stacks[Node, Node](self.rows_memory, nodes, nodes * self.graph.most_truths)

    def recall(self, source: Literal) -> cython.void:
        row = source if self.remembers else cython.cast(Literal, 0)
        self.source = source
        self.size, self.cause = self.sizes[row], self.causes[row]
        self.trues, self.falses = self.all_trues[row], self.all_falses[row]

    def run(self, source: Literal, bound: Int) -> Literal:
        """Follow the source until nothing smaller than `bound` can come of it. Returns the clash, if any."""
        self.bound = bound
        self._assume(source)
        clash = self._follow(0, 0)
        if clash == NO_LITERAL and self.infers:
            clash = self._deepen()
        if clash == NO_LITERAL:
            self.clashes[source] = Clash(clash, 0)
        else:
            self.clashes[source] = Clash(clash, self.size[clash] + self.size[opposite(clash)])
            self.size[clash] = 0
        self.work += 20 + self.trues.size() + self.falses.size()
        return clash

    def _assume(self, source: Literal) -> cython.void:
        node = node_of(source)
        self.recall(source)
        self.size.clear(2 * self.graph.nodes.size())
        self.size[source], self.cause[source] = 1, _GIVEN
        self.trues.clear()
        self.falses.clear()
        self.trues.push_if(node, is_on(source))
        self.falses.push_if(node, not is_on(source))
        self.worth_following = self.falses.size()
        if self.dynamic:
            self.tallies.copy_from(self.graph.tallies, self.graph.truths.size())
            self.ancestors[node].clear()
            self.ancestors[node].add(node)
            self.weighty.clear()
            self.has_weights = False

    def _follow(self, trues_done: Int, falses_done: Int) -> Literal:
        trues, falses = self.trues, self.falses
        clash: Literal = NO_LITERAL
        while clash == NO_LITERAL:
            if trues_done < trues.size():
                clash = self._deny_rivals(trues[trues_done])
                trues_done += 1
            # An inference may be small however large the rest has grown, so it needs the queue run dry.
            elif falses_done < (falses.size() if self.infers else self.worth_following):
                node = falses[falses_done]
                clash = self._affirm_last_members(node) if self.dynamic else self._affirm_partners(node)
                falses_done += 1
            else:
                break
        return clash

    def _deny_rivals(self, node: Node) -> Literal:
        size, rivals = self.size, self.rivals[node]
        grown = size[on(node)] + 1
        for index in range(self.graph.rivals_in_cell[node] if self.skips_cell_rivals else 0, rivals.size()):
            rival = rivals[index]
            if not size[off(rival)]:
                size[off(rival)], self.cause[off(rival)] = grown, node
                if size[on(rival)] and self._ends_run(off(rival)):
                    return off(rival)
                self.falses.push(rival)
        if grown < self.bound:
            self.worth_following = self.falses.size()
        return NO_LITERAL

    def _affirm_partners(self, node: Node) -> Literal:
        size = self.size
        for partner in self.graph.partners[node]:
            found = on(partner.node)
            if self.usable.has(partner.truth) and not size[found]:
                size[found], self.cause[found] = size[off(node)] + 1, partner.truth
                if size[opposite(found)] and self._ends_run(found):
                    return found
                self.trues.push(partner.node)
        return NO_LITERAL

    def _affirm_last_members(self, node: Node) -> Literal:
        size, tallies, truths = self.size, self.tallies, self.graph.truths_of[node]
        for index in range(0 if self.weak_in_cells else 1, truths.size()):
            truth = truths[index]
            tally = Tally(tallies[truth].left - 1, tallies[truth].total - node)
            tallies[truth] = tally
            last = cython.cast(Node, tally.total)
            if tally.left == 1 and not size[on(last)]:
                size[on(last)], self.cause[on(last)] = self._measure(last, truth), truth
                if size[off(last)] and self._ends_run(on(last)):
                    return on(last)
                self.trues.push(last)
        return NO_LITERAL

    def _ends_run(self, clash: Literal) -> Bool:
        if self.stops_at == OWN_OPPOSITE:
            return clash == opposite(self.source)
        return self.stops_at == ANY_CLASH

    def _measure(self, node: Node, truth: Truth) -> Int:
        """The size of the proof that the node is the last member of the truth."""
        self.gathered.clear()
        for member in self.graph.members[truth]:
            if member != node:
                self._inherit(member)
        self.ancestors[node].copy_from(self.gathered)
        self.ancestors[node].add(node)
        return 1 + self._weigh()

    def _inherit(self, parent: Node) -> cython.void:
        """Gather a false node and all that it rests on."""
        cause = self.cause[off(parent)]
        origin = parent if cause == _GIVEN else cython.cast(Node, cause)
        self.gathered.unite(self.gathered, self.ancestors[origin])
        self.gathered.add(parent)

    def _weigh(self) -> Int:
        """The size of what is `gathered`, which this spoils."""
        total = self.gathered.size()
        if self.has_weights and self.gathered.intersect(self.gathered, self.weighty):
            for inferred in self.gathered:
                total += self.weights[inferred]
        return total

    def _deepen(self) -> Literal:
        """Go on by inferences, and the singles that follow from each, with `alive` what is not yet false."""
        self.alive.copy_from(self.graph.present)
        struck: Int = 0
        clash: Literal = NO_LITERAL
        while clash == NO_LITERAL:
            trues_done, falses_done = self.trues.size(), self.falses.size()
            for index in range(struck, falses_done):
                self.alive.discard(self.falses[index])
            struck = falses_done
            fruitful = self.work <= self.allowance and self._try_inferences()
            if self.work > self.allowance:
                # A run that is cut short counts for nothing, since it could not be repeated for a proof.
                self.size.clear(2 * self.graph.nodes.size())
                self.trues.clear()
                self.falses.clear()
                break
            if not fruitful:
                break
            clash = self._follow(trues_done, falses_done)
        return clash

    def _try_inferences(self) -> Bool:
        """Take all that the first fruitful inference gives."""
        self.gained = False
        inference: Inference
        for inference in self.inferences:
            if inference.extend(self):
                # Once the strongest inference gives only oversized results, nothing useful can follow.
                return self.gained or inference is not self.inferences[-1]
        return False

    def infer(self, literal: Literal, premises: Stack[Truth], weight: Int, spare_rivals: Bool) -> Bool:
        """Add a consequence, if it is new. It depends on the false members of the `premises`.

        With `spare_rivals` it doesn't need those that conflict with it.
        """
        if self.size[literal] or self.size[opposite(literal)]:
            return False
        node = node_of(literal)
        parents, rivals = self.parents[node], self.graph.conflicts[node]
        self.premises[node].copy_from(premises)
        parents.clear()
        self.gathered.clear()
        for truth in premises:
            for member in self.graph.members[truth]:
                if not self.alive.has(member) and not (spare_rivals and rivals.has(member)):
                    self._inherit(member)
                    parents.push(member)
        self.gathered.add(node)
        self.ancestors[node].copy_from(self.gathered)
        if weight:
            self.weighty.add(node)
            self.weights[node], self.has_weights = weight, True
        self.size[literal], self.cause[literal] = self._weigh(), _GIVEN
        self.gained |= self.size[literal] < self.bound
        (self.trues if is_on(literal) else self.falses).push(node)
        return True

    def is_inferred(self, literal: Literal) -> Bool:
        return self.cause[literal] == _GIVEN

    def proof_of(self, literal: Literal) -> Stack[Literal]:
        """Its stages after the source, causes first: a plain chain, if static. `trace` adds to it."""
        self.traced.clear()
        self.trail.clear()
        self.trace(literal)
        return self.trail

    def trace(self, literal: Literal) -> cython.void:
        """Only the last run's inferences are known."""
        if literal == self.source or self.traced.has(literal):
            return
        self.traced.add(literal)
        if self.is_inferred(literal):
            for parent in self.parents[node_of(literal)]:
                self.trace(off(parent))
        elif is_on(literal):
            for member in self.graph.members[cython.cast(Truth, self.cause[literal])]:
                if member != node_of(literal):
                    self.trace(off(member))
        else:
            self.trace(on(cython.cast(Node, self.cause[literal])))
        self.trail.push(literal)
