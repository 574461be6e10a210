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
    """

    def __init__(
        self,
        graph: Implications,
        dynamic: bool = False,
        inferences: list[Inference] | None = None,
        stops_at: int = ANY_CLASH,
    ) -> None:
        self.graph, self.dynamic, self.stops_at = graph, dynamic, stops_at
        self.inferences = inferences or []
        self.infers = len(self.inferences) > 0
        self.use_links(in_cells=True, in_houses=True)
        self.capacity = self.work = self.allowance = self.bound = 0
        self.memory: list[bytes] = []
        self.trues = Stack[Node](self.memory, graph.capacity + 1)
        self.falses = Stack[Node](self.memory, graph.capacity + 1)
        self.size = Array[Literal, Int](self.memory, 2 * graph.capacity)
        self.cause = Array[Literal, Int](self.memory, 2 * graph.capacity)
        self.clashes = Array[Literal, Clash](self.memory, 2 * graph.capacity)
        self.others = Stack[Node](self.memory, MOST_DIGITS + 1)
        self.tallies = Array[Truth, Tally](self.memory, graph.truths.size())
        self.weights = Array[Node, Int](self.memory, graph.capacity)
        self.ancestors = WideSets[Node, Node](self.memory, graph.capacity, graph.capacity)
        self.alive = WideSet[Node](self.memory, graph.capacity)
        self.narrowed = WideSet[Truth](self.memory, graph.truths.size())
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
        if self.infers and nodes > self.capacity:
            # These grow with the square of the candidates, so they are sized for the position in hand.
            self.capacity = nodes + 32
            self.rows_memory: list[bytes] = []
            self.premises = Stacks[Node, Truth](self.rows_memory, self.capacity, self.graph.truths.size())
            most_parents = self.capacity * self.graph.most_truths
            self.parents = Stacks[Node, Node](self.rows_memory, self.capacity, most_parents)

    def run(self, source: Literal, bound: Int) -> Literal:
        """Follow the source until nothing smaller than `bound` can come of it. Returns the clash, if any."""
        self.bound = bound
        self._assume(source)
        clash = self._follow(0, 0)
        if clash == NO_LITERAL and self.infers:
            clash = self._deepen()
        if clash == NO_LITERAL:
            self.clashes[source] = Clash(clash, size=0, cause=0)
        else:
            size = self.size[clash] + self.size[opposite(clash)]
            self.clashes[source] = Clash(clash, size, self.cause[clash])
            self.size[clash] = 0
        self.work += 20 + self.trues.size() + self.falses.size()
        return clash

    def _assume(self, source: Literal) -> cython.void:
        self.source, node = source, node_of(source)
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
            if is_on(source):
                self._meet_truths(node)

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
        size, rivals, falses = self.size, self.rivals[node], self.falses
        grown, known = size[on(node)] + 1, falses.size()
        for index in range(self.graph.rivals_in_cell[node] if self.skips_cell_rivals else 0, rivals.size()):
            falses.push_if(rivals[index], not size[off(rivals[index])])
        for index in range(known, falses.size()):
            rival = falses[index]
            size[off(rival)], self.cause[off(rival)] = grown, node
            if size[on(rival)] and self._ends_run(off(rival)):
                falses.truncate(index)
                return off(rival)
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
            if tally.left == 1:
                size[on(last)], self.cause[on(last)] = self._measure(last, truth), truth
                self._meet_truths(last)
                if size[off(last)] and self._ends_run(on(last)):
                    return on(last)
                self.trues.push(last)
        return NO_LITERAL

    def _meet_truths(self, node: Node) -> cython.void:
        """The node is true, so its truths have nothing more to give: they never run down to one member."""
        for truth in self.graph.truths_of[node]:
            self.tallies[truth] = Tally(left=MOST_CANDIDATES, total=0)

    def _ends_run(self, clash: Literal) -> Bool:
        if self.stops_at == OWN_OPPOSITE:
            return clash == opposite(self.source)
        return self.stops_at == ANY_CLASH

    def _measure(self, node: Node, truth: Truth) -> Int:
        """The size of the proof that the node is the last member of the truth."""
        parents = self.others
        parents.clear()
        for member in self.graph.members[truth]:
            parents.push_if(member, member != node)
        return self._inherit(node, parents)

    def _inherit(self, node: Node, parents: Stack[Node]) -> Int:
        """The node rests on those false ones, and on all that they do. Gives the size of its proof."""
        ancestors = self.ancestors[node]
        ancestors.clear()
        for parent in parents:
            cause = self.cause[off(parent)]
            ancestors.unite(
                ancestors, self.ancestors[parent if cause == _GIVEN else cython.cast(Node, cause)]
            )
        for parent in parents:
            ancestors.add(parent)
        total = 1 + ancestors.size()
        if self.has_weights and self.gathered.intersect(ancestors, self.weighty):
            for inferred in self.gathered:
                total += self.weights[inferred]
        ancestors.add(node)
        return total

    def _deepen(self) -> Literal:
        """Go on by inferences, and the singles that follow from each.

        `alive` has what is not yet false, and `narrowed` the truths that lost a member since the last try.
        """
        self.alive.copy_from(self.graph.present)
        struck: Int = 0
        clash: Literal = NO_LITERAL
        while clash == NO_LITERAL:
            trues_done, falses_done = self.trues.size(), self.falses.size()
            for index in range(struck, falses_done):
                self.alive.discard(self.falses[index])
                for truth in self.graph.truths_of[self.falses[index]]:
                    self.narrowed.add(truth)
            struck = falses_done
            fruitful: Bool = self.work <= self.allowance and self._try_inferences()
            self.narrowed.clear()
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
        for truth in premises:
            for member in self.graph.members[truth]:
                if not self.alive.has(member) and not (spare_rivals and rivals.has(member)):
                    parents.push(member)
        if weight:
            self.weighty.add(node)
            self.weights[node], self.has_weights = weight, True
        self.size[literal], self.cause[literal] = self._inherit(node, parents) + weight, _GIVEN
        self.gained |= self.size[literal] < self.bound
        (self.trues if is_on(literal) else self.falses).push(node)
        if is_on(literal):
            self._meet_truths(node)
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
