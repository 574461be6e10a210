"""Forcing chains and nets: an assumption that fails, or a set of cases that all end the same way."""

from typing import Any

import cython

from sudokit.techniques.chains.implications import shared_implications
from sudokit.techniques.forcing.inferences import ALL_KINDS, inferences

if cython.compiled:
    from cython.cimports.sudokit.techniques.base import *
    from cython.cimports.sudokit.techniques.forcing.length import length_bonus
    from cython.cimports.sudokit.techniques.forcing.verdicts import *
else:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.forcing.length import length_bonus
    from sudokit.techniques.forcing.propagation import Propagation
    from sudokit.techniques.forcing.reach import Reach
    from sudokit.techniques.forcing.verdicts import Verdicts

# Memory grows with the square of the candidates. No 9x9 or 10x10 position has more than these.
_MOST_CANDIDATES = cython.declare(Int, 1200)


@cython.cclass
class ForcingChain(Technique):
    """`style` is `static`, `dynamic` or `one-digit`; from `level` 1 up, branches use more than singles."""

    kinds: str
    style: str
    level: Int
    fewest: Int
    verdicts: Verdicts

    def __init__(
        self, id: str, name: str, hodoku: str, kinds: str, style: str, level: int = 0, fewest: int = 2
    ) -> None:
        Technique.__init__(self, id, name, "forcing", hodoku)
        self.kinds, self.style, self.level, self.fewest = kinds, style, level, fewest

    @cython.ccall
    def prepare(self, board: Board, shared: dict[str, Any]) -> object:
        graph = shared_implications(board, shared)
        propagation = Propagation(graph, self.style != "static", inferences(board, graph, self.level))
        propagation.cell_weak = propagation.cell_strong = self.style != "one-digit"
        reach = Reach(graph) if self.style == "static" else None
        self.verdicts = Verdicts(propagation, reach, self.kinds, self.fewest)
        return None

    @cython.ccall
    @cython.exceptval(-1, check=False)
    def find(self, board: Board, out: Findings) -> Bool:
        verdicts = self.verdicts
        verdicts.graph.update(board)
        if verdicts.graph.length > _MOST_CANDIDATES:
            out.over_budget = True
            return False
        if out.spend(verdicts.graph.length):
            return False
        if verdicts.reach is not None:
            verdicts.reach.close(True, True, True)
        allowance = out.budget
        verdicts.search(out.exhaustive, 1 << 24, allowance)
        out.budget -= verdicts.propagation.work
        out.spend(0)
        if not out.exhaustive:
            return verdicts.best >= 0 and self.report(out, verdicts.best)
        # A nested proof repeats its part of the search, so all the proofs get the same allowance again.
        verdicts.propagation.work = 0
        for literal in range(2 * verdicts.graph.length):
            if verdicts.ranks[literal] and self.report(out, literal):
                return True
            if verdicts.propagation.work > allowance:
                out.over_budget = True
                break
        return False

    @cython.cfunc
    def report(self, out: Findings, literal: Int) -> Bool:
        verdicts = self.verdicts
        out.begin()
        verdicts.graph.conclude(out, literal >> 1, literal & 1 == 1)
        if out.proving or out.exhaustive:
            if verdicts.truth_of(literal) >= 0:
                verdicts.graph.state_truth(out, verdicts.truth_of(literal))
            if not verdicts.is_refutation(literal):
                out.split()
            for b in range(verdicts.open(literal)):
                self.state_branch(out, literal, verdicts.branches[b])
            if not verdicts.is_refutation(literal):
                out.end()
        return out.offer(verdicts.ranks[literal], length_bonus(verdicts.size_of(literal)))

    @cython.cfunc
    def state_branch(self, out: Findings, literal: Int, source: Int) -> cython.void:
        graph, propagation = self.verdicts.graph, self.verdicts.propagation
        self.verdicts.trace(literal, source)
        out.suppose(graph.names[source >> 1], source & 1 == 1)
        for i in range(propagation.trail_length):
            stage = propagation.trail[i]
            cause = propagation.causes[source][stage]
            if cause < 0:
                out.implies(graph.names[stage >> 1], stage & 1 == 1)
                for k in range(propagation.pool[-1 - cause]):
                    graph.state_truth(out, propagation.pool[1 - cause + k])
                out.by_cases()
            elif stage & 1:
                graph.state_truth(out, cause)
                out.by_counting()
        out.end()


def techniques() -> list[Technique]:
    nested = [
        ForcingChain(
            f"nested-forcing-chain-{n}", f"Nested Forcing Chain, level {n}", "", ALL_KINDS, "dynamic", n
        )
        for n in range(2, 6)
    ]
    return [
        ForcingChain("nishio", "Nishio", "", "contradiction", "one-digit"),
        ForcingChain("contradiction-chain", "Contradiction Forcing Chain", "1301", "contradiction", "static"),
        ForcingChain("cell-forcing-chain", "Cell Forcing Chain", "1302", "cell", "static"),
        ForcingChain("region-forcing-chain", "Region Forcing Chain", "1302", "region", "static"),
        ForcingChain(
            "multiple-forcing-chain", "Multiple Forcing Chain", "", "cell region", "static", fewest=3
        ),
        ForcingChain(
            "dynamic-forcing-chain", "Dynamic Forcing Chain (Net)", "1303 1304", ALL_KINDS, "dynamic"
        ),
        ForcingChain("dynamic-forcing-chain-plus", "Dynamic Forcing Chain Plus", "", ALL_KINDS, "dynamic", 1),
        *nested,
    ]
