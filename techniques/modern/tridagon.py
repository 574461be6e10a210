"""The tridagon as a step: what follows whichever of its guardians is true. `guardians` finds the pattern.

A lone guardian is placed, and what conflicts with every guardian goes. Failing that, the step is the
smallest forcing net on the board, if that takes the guardians case by case, or leaves one of them or none.
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.chains.terms import *
    from sudokit.techniques.forcing.chains import ForcingChain
    from sudokit.techniques.forcing.terms import *
    from sudokit.techniques.modern.guardians import Tridagons


@cython.final
@cython.cclass
class Tridagon(ForcingChain):
    patterns: Tridagons
    targets: WideSet[Node]

    def __init__(self) -> None:
        ForcingChain.__init__(self, "tridagon", dynamic=True)

    def prepare(self) -> None:
        self.patterns = self.shared(Tridagons)
        ForcingChain.prepare(self)
        self.targets = WideSet[Node](self.memory, self.graph.capacity)

    @cython.cfunc
    def find(self) -> Bool:
        self.patterns.update()
        if not self.patterns.found:
            return False
        self.graph.update()
        self.targets.fit(self.graph.nodes.size())
        direct = False
        for pattern in self.patterns.found:
            if self.conclude_directly(pattern):
                direct = True
                if self.out.emit():
                    return True
        return not direct and ForcingChain.find(self)

    @cython.cfunc
    def conclude_directly(self, pattern: Guarded) -> Bool:
        out, graph, targets = self.out, self.graph, self.targets
        targets.copy_from(graph.present)
        guardian: Node = NO_NODE
        size: Int = 0
        for cell in pattern.cells:
            for digit in self.board.candidates[cell] - pattern.digits:
                guardian = graph.node_at[candidate_at(cell, digit)]
                targets.intersect(targets, graph.conflicts[guardian])
                size += 1
        out.begin()
        if size == 1:
            graph.conclude(out, guardian, holds=True)
        else:
            for target in targets:
                graph.conclude(out, target, holds=False)
        out.truth_guardians(pattern.cells, pattern.digits)
        out.by_counting()
        return out.any()

    @cython.cfunc
    def conclude(self, literal: Literal) -> Bool:
        return self.needs_guardians(literal) and ForcingChain.conclude(self, literal)

    @cython.cfunc
    def needs_guardians(self, literal: Literal) -> Bool:
        truths, basis = self.graph.guardian_truths, self.verdicts.bases[literal]
        for source in self.verdicts.branches_of(basis):
            for stage in self.verdicts.retrace(literal, source):
                if is_on(stage) and truths.has(cython.cast(Truth, self.propagation.cause[stage])):
                    return True
        return truths.has(basis.truth)


def techniques() -> list[ForcingChain]:
    return [Tridagon()]
