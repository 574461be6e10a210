"""Forcing chains and nets: an assumption that fails, or a set of cases that all end the same way.

    contradiction  if r1c1 is 5, then ... r4c2 is 7, and ... r4c2 is not 7. So r1c1 is not 5.
    by cell        r1c1 is 2, 5 or 8, and each leads to r9c9 not being 3. So it is not.
    by region      likewise for each place of a digit in a house
    both ways      likewise for r1c1 being 5, and its not being 5

A *dynamic* chain, or net, also uses the singles that its own eliminations make.
"""

import cython

from sudokit.techniques.forcing.inferences import ALL_KINDS, inferences

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.chains.implications import Implications
    from sudokit.techniques.chains.length import length_bonus
    from sudokit.techniques.chains.terms import *
    from sudokit.techniques.forcing.propagation import Propagation
    from sudokit.techniques.forcing.reach import Reach
    from sudokit.techniques.forcing.terms import *
    from sudokit.techniques.forcing.verdicts import Verdicts
    from sudokit.techniques.modern.guardians import Tridagons

# Memory grows with the square of the candidates. No 9x9 or 10x10 position has more than these.
_MOST_NODES = cython.declare(Int, 1200)


class ForcingChain(Technique):
    """From `level` 1 up, branches use more than singles. `kinds` and `fewest` are as for `Verdicts`.

    Where the rules try the tridagon first, a net also knows that one of its guardians is true.
    """

    def __init__(
        self,
        id: str,
        kinds: tuple[int, ...] = ALL_KINDS,
        *,
        dynamic: bool = False,
        one_digit: bool = False,
        level: int = 0,
        fewest: int = 2,
        hodoku: tuple[str, ...] = (),
    ) -> None:
        Technique.__init__(self, id, "forcing", hodoku)
        self.kinds, self.dynamic, self.one_digit = kinds, dynamic, one_digit
        self.level, self.fewest = level, fewest

    def prepare(self) -> None:
        self.tridagons: Tridagons | None = self.pool.get(Tridagons) if BY_GUARDIANS in self.kinds else None
        self.graph: Implications = (
            self.shared(Implications) if self.tridagons is None else self.tridagons.graph
        )
        self.propagation = Propagation(self.graph, self.dynamic, inferences(self.graph, self.level))
        self.propagation.use_links(in_cells=not self.one_digit, in_houses=True)
        splits_statically = not self.dynamic and CONTRADICTION not in self.kinds
        if splits_statically and Reach not in self.pool:
            self.pool[Reach] = Reach(self.graph)
        reach = self.pool[Reach] if splits_statically else None
        self.verdicts = Verdicts(self.propagation, self.kinds, self.fewest, reach)

    def find(self) -> Bool:
        out, verdicts = self.out, self.verdicts
        if self.level and self.board.has_clauses and self.board.clauses.has_long:
            # Nesting is dear, and blind to a clue of several cells.
            return False
        self.graph.update()
        if self.tridagons is not None:
            self.tridagons.join_graph()
        if self.graph.nodes.size() > _MOST_NODES:
            out.cut_short()
            return False
        if out.spend(self.graph.nodes.size()):
            return False
        if verdicts.reach is not None:
            verdicts.reach.update()
        allowance = out.budget
        verdicts.search(out.exhaustive, ANY_SIZE, allowance)
        out.budget -= self.propagation.work
        out.spend(0)
        if out.exhaustive:
            return self.conclude_each(allowance)
        return verdicts.best != NO_LITERAL and self.conclude(verdicts.best)

    def conclude_each(self, allowance: cython.longlong) -> Bool:
        """A nested proof repeats its part of the search, so all the proofs get the same allowance again."""
        self.propagation.work = 0
        for literal in Range[Literal](0, 2 * self.graph.nodes.size()):
            if self.verdicts.ranks[literal] and self.conclude(literal):
                return True
            if self.propagation.work > allowance:
                self.out.cut_short()
                break
        return False

    def conclude(self, literal: Literal) -> Bool:
        out = self.out
        out.begin()
        self.graph.conclude(out, node_of(literal), is_on(literal))
        if out.proving or out.exhaustive:
            self.prove(literal)
        return out.offer(self.verdicts.ranks[literal], length_bonus(self.verdicts.size_of(literal)))

    def prove(self, literal: Literal) -> cython.void:
        basis = self.verdicts.bases[literal]
        if basis.kind == CONTRADICTION:
            self.state_branch(literal, basis.source)
            return
        if basis.truth != NO_TRUTH:
            self.graph.state_truth(self.out, basis.truth)
        self.out.split()
        for source in self.verdicts.branches_of(basis):
            self.state_branch(literal, source)
        self.out.end()

    def state_branch(self, literal: Literal, source: Literal) -> cython.void:
        out, graph, propagation = self.out, self.graph, self.propagation
        out.suppose(graph.candidates[node_of(source)], is_on(source))
        for stage in self.verdicts.retrace(literal, source):
            if propagation.is_inferred(stage):
                out.implies(graph.candidates[node_of(stage)], is_on(stage))
                for truth in propagation.premises[node_of(stage)]:
                    graph.state_truth(out, truth)
                out.by_cases()
            elif is_on(stage):
                graph.state_truth(out, cython.cast(Truth, propagation.cause[stage]))
                out.by_counting()
        out.end()


def techniques() -> list[Technique]:
    return [
        ForcingChain("nishio", (CONTRADICTION,), dynamic=True, one_digit=True),
        ForcingChain("contradiction-chain", (CONTRADICTION,), hodoku=("1301",)),
        ForcingChain("cell-forcing-chain", (BY_CELL,), hodoku=("1302",)),
        ForcingChain("region-forcing-chain", (BY_REGION,), hodoku=("1302",)),
        ForcingChain("multiple-forcing-chain", (BY_CELL, BY_REGION), fewest=3),
        ForcingChain("dynamic-forcing-chain", dynamic=True, hodoku=("1303", "1304")),
        ForcingChain("dynamic-forcing-chain-plus", dynamic=True, level=1),
        *[ForcingChain(f"nested-forcing-chain-{level}", dynamic=True, level=level) for level in range(2, 6)],
    ]
