"""Pointing, with the weak links of constraints: what conflicts with every member of a truth is false.

. 5 5      The 5 of this box is in one of two cells. Under anti-knight, x is a knight's move from one
. . .      and shares a column with the other, so it is not 5.
. x .
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.chains.implications import Implications
    from sudokit.techniques.chains.terms import *


@cython.final
@cython.cclass
class CommonRival(Technique):
    graph: Implications
    rivals: WideSet[Node]

    def __init__(self, id: str) -> None:
        Technique.__init__(self, id, "constraints")
        self.needs_clauses = True

    def prepare(self) -> None:
        self.graph = self.shared(Implications)
        self.rivals = WideSet[Node](self.memory, self.graph.capacity)

    @cython.cfunc
    def find(self) -> Bool:
        if not self.board.has_clauses:
            return False
        self.graph.update()
        self.rivals.fit(self.graph.nodes.size())
        for truth in self.graph.truths:
            if self.graph.members[truth].size() > 1 and self.find_rivals(truth) and self.conclude(truth):
                return True
        return False

    @cython.cfunc
    def find_rivals(self, truth: Truth) -> Bool:
        self.rivals.copy_from(self.graph.present)
        for member in self.graph.members[truth]:
            if not self.rivals.intersect(self.rivals, self.graph.conflicts[member]):
                return False
        return True

    @cython.cfunc
    def conclude(self, truth: Truth) -> Bool:
        self.out.begin()
        for rival in self.rivals:
            self.graph.conclude(self.out, rival, holds=False)
        self.graph.state_truth(self.out, truth)
        self.out.by_counting()
        return self.out.offer(rank=self.graph.members[truth].size(), surcharge=0)


def techniques() -> list[Technique]:
    return [CommonRival("common-rival")]
