"""Follows one assumption breadth first, keeping for each consequence its first cause and its proof's size."""

from __future__ import annotations

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.chains.implications import Implications
    from sudokit.techniques.forcing.literals import off, on

_POOL = cython.declare(Int, 1 << 20)


class Inference:
    """A way to go on when singles give out within a supposition."""

    def extend(self, outer: Propagation, bound: Int) -> Bool:
        """Call `outer.lean_on` and `outer.infer` for all that follows; True if anything did."""
        return False


class Propagation:
    """Static propagation follows only the strong links that stand on the board; `dynamic` also new ones.

    Each assumption, or *source*, has its own row of results:
    sizes[source][literal]   the literals in its proof, plus the weight of inferences; 0 if it doesn't follow
    causes[source][literal]  for `on` a truth, for `off` a true rival; negative for an inference in the `pool`
    trues, falses            the candidates found, in order
    clashes[source]          a literal that contradicts an earlier one, or -1; `clash_sizes` adds up both
    """

    def __init__(self, graph: Implications, dynamic: bool, inner: list[Inference]) -> None:
        self.graph = graph
        self.dynamic = dynamic
        self.inner = inner
        self.cell_weak = self.cell_strong = self.house_strong = True
        # Which contradiction ends a run: any, or only the source's own opposite, or none.
        self.first_clash = self.source_clash = True
        self.capacity = self.work = self.allowance = self.stamp = 0
        self.memory: list[bytes] = []
        self.true_counts = new_ints(self.memory, 2 * graph.capacity)
        self.false_counts = new_ints(self.memory, 2 * graph.capacity)
        self.clashes = new_ints(self.memory, 2 * graph.capacity)
        self.clash_sizes = new_ints(self.memory, 2 * graph.capacity)
        self.tallies = new_ints(self.memory, graph.truth_total)
        self.weights = new_ints(self.memory, graph.capacity)
        self.pool = new_ints(self.memory, _POOL if inner else 1)
        self.trail = new_ints(self.memory, 2 * graph.capacity)
        self.stamps = new_ints(self.memory, 2 * graph.capacity)
        self.ancestors = new_bitsets(self.memory, graph.capacity, chunks_for(graph.capacity))
        self.alive = new_bitset(self.memory, chunks_for(graph.capacity))
        self.weighty = new_bitset(self.memory, chunks_for(graph.capacity))
        self.scratch = new_bitset(self.memory, chunks_for(graph.capacity))
        self.true_count = self.false_count = self.live = self.synced = 0
        self.pool_start = self.pool_length = self.trail_length = self.source = 0

    def make_room(self) -> cython.void:
        """The rows grow with the square of the candidates, so they are sized for the position in hand."""
        if self.graph.length > self.capacity:
            self.capacity = self.graph.length + 32
            self.rows_memory: list[bytes] = []
            self.sizes = new_table(self.rows_memory, 2 * self.capacity, 2 * self.capacity)
            self.causes = new_table(self.rows_memory, 2 * self.capacity, 2 * self.capacity)
            self.trues = new_table(self.rows_memory, 2 * self.capacity, self.capacity)
            self.falses = new_table(self.rows_memory, 2 * self.capacity, self.capacity)

    def run(self, source: Int, bound: Int) -> Int:
        """Follow the source until nothing smaller than `bound` can come of it. Returns the clash, or -1."""
        graph, candidate = self.graph, source >> 1
        self.source, self.size, self.cause = source, self.sizes[source], self.causes[source]
        clear_ints(self.size, 2 * graph.length)
        self.size[source] = 1
        self.goal = source ^ 1 if self.source_clash else -1
        self.trues[source][0] = self.falses[source][0] = candidate
        self.true_count = source & 1
        self.false_count = self.live = 1 - self.true_count
        if self.dynamic:
            copy_ints(self.tallies, graph.tallies, graph.truth_total)
            self.cause[source] = -1
            empty_out(self.ancestors[candidate], graph.chunks)
            empty_out(self.weighty, graph.chunks)
            admit(self.ancestors[candidate], candidate)
        self.synced = -1
        self.pool_start = self.pool_length = 0
        clash = self.follow(0, 0, bound)
        while clash < 0 and self.inner:
            true_head, false_head = self.true_count, self.false_count
            fruitful = self.work <= self.allowance and self.deepen(bound)
            if self.work > self.allowance:
                # A run that is cut short counts for nothing, since it could not be repeated for a proof.
                clear_ints(self.size, 2 * graph.length)
                self.true_count = self.false_count = 0
                break
            if not fruitful:
                break
            clash = self.follow(true_head, false_head, bound)
        self.true_counts[source], self.false_counts[source] = self.true_count, self.false_count
        self.clashes[source] = clash
        if clash >= 0:
            self.clash_sizes[source] = self.size[clash] + self.size[clash ^ 1]
            self.size[clash] = 0
        self.work += 20 + self.true_count + self.false_count
        return clash

    def follow(self, true_head: Int, false_head: Int, bound: Int) -> Int:
        graph, size, cause, tallies = self.graph, self.size, self.cause, self.tallies
        trues, falses = self.trues[self.source], self.falses[self.source]
        true_count, false_count, live = self.true_count, self.false_count, self.live
        # Inferences may yet be small however large the rest has grown, so they need the queue run dry.
        run_dry = len(self.inner) > 0
        clash: Int = -1
        while clash < 0:
            if true_head < true_count:
                true = trues[true_head]
                true_head += 1
                rivals, grown = graph.rivals[true], size[on(true)] + 1
                for k in range(
                    0 if self.cell_weak else graph.cell_rival_count[true], graph.rival_count[true]
                ):
                    rival = rivals[k]
                    if size[off(rival)]:
                        continue
                    size[off(rival)], cause[off(rival)] = grown, true
                    if size[on(rival)] and (self.first_clash or off(rival) == self.goal):
                        clash = off(rival)
                        break
                    falses[false_count] = rival
                    false_count += 1
                if grown < bound:
                    live = false_count
                continue
            if false_head >= (false_count if run_dry else live):
                break
            false = falses[false_head]
            false_head += 1
            if self.dynamic:
                truths, start, stop = graph.truths_of[false], 1 - self.cell_strong, graph.truth_count[false]
            else:
                truths = graph.partner_truths[false]
                start = 0 if self.cell_strong else graph.cell_partner_count[false]
                stop = graph.partner_count[false] if self.house_strong else graph.cell_partner_count[false]
            for k in range(start, stop):
                if self.dynamic:
                    left: Int = tallies[truths[k]] - (1 << 20 | false)
                    tallies[truths[k]] = left
                    if left >> 20 != 1:
                        continue
                    true = left & ~(1 << 20)
                else:
                    true = graph.partners[false][k]
                if size[on(true)]:
                    continue
                cause[on(true)] = truths[k]
                size[on(true)] = self.measure(true, truths[k]) if self.dynamic else size[off(false)] + 1
                if size[off(true)] and (self.first_clash or on(true) == self.goal):
                    clash = on(true)
                    break
                trues[true_count] = true
                true_count += 1
        self.true_count, self.false_count, self.live = true_count, false_count, live
        return clash

    def measure(self, candidate: Int, truth: Int) -> Int:
        """The size of the proof that the candidate is the last of the truth."""
        graph, ancestors = self.graph, self.scratch
        empty_out(ancestors, graph.chunks)
        members = graph.members[truth]
        for k in range(graph.member_count[truth]):
            if members[k] != candidate:
                self.inherit(ancestors, members[k])
        assign(self.ancestors[candidate], ancestors, graph.chunks)
        admit(self.ancestors[candidate], candidate)
        return 1 + self.weigh(ancestors)

    def inherit(self, ancestors: Bitset, parent: Int) -> cython.void:
        """Add a false candidate and all that it rests on."""
        cause = self.cause[off(parent)]
        unite(ancestors, ancestors, self.ancestors[parent if cause < 0 else cause], self.graph.chunks)
        admit(ancestors, parent)

    def weigh(self, ancestors: Bitset) -> Int:
        """Spoils `ancestors`."""
        chunks = self.graph.chunks
        total = count_members(ancestors, chunks)
        if self.pool_length and intersect(ancestors, ancestors, self.weighty, chunks):
            inferred = next_member(ancestors, -1, chunks)
            while inferred >= 0:
                total += self.weights[inferred]
                inferred = next_member(ancestors, inferred, chunks)
        return total

    def deepen(self, bound: Int) -> Bool:
        """Take all that the first fruitful inference gives, with `alive` holding what is not yet false."""
        if self.synced < 0:
            empty_out(self.alive, self.graph.chunks)
            for i in range(self.graph.length):
                admit(self.alive, i)
        for i in range(max(self.synced, 0), self.false_count):
            exclude(self.alive, self.falses[self.source][i])
        self.synced = self.false_count
        self.live = 0
        for level in range(len(self.inner)):
            if cython.cast(Inference, self.inner[level]).extend(self, bound):
                # Once the strongest inference gives only oversized results, nothing useful can follow.
                return self.live > 0 or level < len(self.inner) - 1
        return False

    def lean_on(self, truth: Int) -> cython.void:
        """Name one of the truths that the next `infer` rests on."""
        if self.pool_length == self.pool_start:
            self.pool_length += 2
        if self.pool_length < _POOL:
            self.pool[self.pool_length] = truth
            self.pool_length += 1

    def infer(self, literal: Int, weight: Int, spare_rivals: Bool, bound: Int) -> Bool:
        """Add a consequence, if it is new. It depends on the false members of the truths leaned on.

        With `spare_rivals` it doesn't need those that conflict with it. The pool gets the number of truths,
        the number of those members, and then both lists.
        """
        graph, pool, start, candidate = self.graph, self.pool, self.pool_start, literal >> 1
        truths = self.pool_length - start - 2
        if self.size[literal] or self.size[literal ^ 1] or start + 20 * (truths + 1) >= _POOL:
            self.pool_length = start
            return False
        ancestors = self.scratch
        empty_out(ancestors, graph.chunks)
        for t in range(start + 2, start + 2 + truths):
            for k in range(graph.member_count[pool[t]]):
                parent = graph.members[pool[t]][k]
                if not holds(self.alive, parent) and not (
                    spare_rivals and holds(graph.conflicts[candidate], parent)
                ):
                    self.inherit(ancestors, parent)
                    pool[self.pool_length] = parent
                    self.pool_length += 1
        pool[start], pool[start + 1] = truths, self.pool_length - start - 2 - truths
        self.pool_start = self.pool_length
        admit(ancestors, candidate)
        assign(self.ancestors[candidate], ancestors, graph.chunks)
        if weight:
            admit(self.weighty, candidate)
            self.weights[candidate] = weight
        self.size[literal], self.cause[literal] = self.weigh(ancestors), -1 - start
        self.live += self.size[literal] < bound
        if literal & 1:
            self.trues[self.source][self.true_count] = candidate
            self.true_count += 1
        else:
            self.falses[self.source][self.false_count] = candidate
            self.false_count += 1
        return True

    def begin_trail(self) -> cython.void:
        self.stamp += 1
        self.trail_length = 0

    def trace(self, source: Int, literal: Int) -> cython.void:
        """Put on the `trail` the literal's proof, causes first. Only the last run's inferences are known."""
        if literal == source or self.stamps[literal] == self.stamp:
            return
        self.stamps[literal] = self.stamp
        cause = self.causes[source][literal]
        if cause < 0:
            parents = 1 - cause + self.pool[-1 - cause]
            for k in range(parents, parents + self.pool[-cause]):
                self.trace(source, off(self.pool[k]))
        elif literal & 1:
            for k in range(self.graph.member_count[cause]):
                if on(self.graph.members[cause][k]) != literal:
                    self.trace(source, off(self.graph.members[cause][k]))
        else:
            self.trace(source, on(cause))
        self.trail[self.trail_length] = literal
        self.trail_length += 1
