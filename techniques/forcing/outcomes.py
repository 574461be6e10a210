"""Keeps what each assumption led to, so that its branches can be compared and its proofs retraced."""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.forcing.propagation import Propagation
    from sudokit.techniques.forcing.terms import *


class Outcomes:
    """One run after another lies in `stages`, at its source's `spans`, so that they take little cache.

    `reached[source]` has the same literals as a set.
    """

    def __init__(self, propagation: Propagation) -> None:
        self.propagation = propagation
        self.capacity = 0
        literals = 2 * propagation.graph.capacity
        self.memory: list[bytes] = []
        self.spans = Array[Literal, Range[Int]](self.memory, literals)
        self.reached = WideSets[Literal, Literal](self.memory, literals, literals)
        self.shared = WideSet[Literal](self.memory, literals)
        self.totals = Array[Literal, Int](self.memory, literals)
        self.common = Stack[Stage](self.memory, literals + 1)

    def clear(self) -> cython.void:
        literals = 2 * self.propagation.graph.nodes.size()
        if literals >= self.capacity:
            # They grow with the square of the candidates, so they are sized for the position in hand.
            self.capacity = literals + 64
            self.stages_memory: list[bytes] = []
            self.stages = Stack[Stage](self.stages_memory, self.capacity * self.capacity)
        self.stages.clear()
        self.reached.fit(literals)
        self.shared.fit(literals)

    def keep_run(self) -> cython.void:
        run, stages = self.propagation, self.stages
        size, cause, start = run.size, run.cause, stages.size()
        for node in run.trues:
            stages.push(Stage(on(node), size[on(node)], cause[on(node)]))
        for node in run.falses:
            stages.push(Stage(off(node), size[off(node)], cause[off(node)]))
        self.spans[run.source] = Range[Int](start, stages.size())
        reached = self.reached[run.source]
        reached.clear()
        for index in self.spans[run.source]:
            reached.add(stages[index].literal)

    def recall(self, source: Literal) -> cython.void:
        """Give the propagation that run's causes again."""
        run, clash = self.propagation, self.propagation.clashes[source]
        run.source = source
        for index in self.spans[source]:
            run.cause[self.stages[index].literal] = self.stages[index].cause
        if clash.literal != NO_LITERAL:
            run.cause[clash.literal] = clash.cause

    def common_to(self, sources: Stack[Literal]) -> Stack[Stage]:
        """What they all lead to, in the first one's order, each with the size of its proofs together."""
        stages, shared, totals, common = self.stages, self.shared, self.totals, self.common
        common.clear()
        shared.copy_from(self.reached[sources[0]])
        for source in sources:
            if not shared.intersect(shared, self.reached[source]):
                return common
        for literal in shared:
            totals[literal] = 0
        for source in sources:
            for index in self.spans[source]:
                totals[stages[index].literal] += stages[index].size
        for index in self.spans[sources[0]]:
            literal = stages[index].literal
            if shared.has(literal):
                common.push(Stage(literal, totals[literal], cause=0))
        return common
