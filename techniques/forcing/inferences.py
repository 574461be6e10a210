"""What a nested forcing chain may use within a supposition: small patterns, or whole chains."""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.chains.implications import Implications
    from sudokit.techniques.chains.terms import *
    from sudokit.techniques.forcing.propagation import Inference, Propagation
    from sudokit.techniques.forcing.reach import Reach
    from sudokit.techniques.forcing.terms import *
    from sudokit.techniques.forcing.verdicts import Verdicts

ALL_KINDS = (BOTH_WAYS, BY_CELL, BY_REGION, BY_GUARDIANS, CONTRADICTION)
_WORK_PER_SCAN = cython.declare(Int, 50)


@cython.cclass
class Pattern(Inference):
    """Looks only at the truths that the supposition has narrowed: the board itself has no such pattern."""

    memory: list[bytes]
    graph: Implications
    targets: WideSet[Node]
    premises: Stack[Truth]

    def __init__(self, graph: Implications) -> None:
        self.graph, self.memory = graph, []
        self.targets = WideSet[Node](self.memory, graph.capacity)
        self.premises = Stack[Truth](self.memory, 2)

    @cython.cfunc
    def deny_targets(self, outer: Propagation, truth: Truth, other: Truth) -> Bool:
        self.premises.clear()
        self.premises.push(truth)
        self.premises.push_if(other, other != NO_TRUTH)
        found: Bool = False
        for target in self.targets:
            found |= outer.infer(off(target), self.premises, weight=0, spare_rivals=other == NO_TRUTH)
        return found


@cython.final
@cython.cclass
class Locking(Pattern):
    """Pointing and claiming: a candidate that conflicts with all that is left of a truth is false."""

    @cython.cfunc
    def extend(self, outer: Propagation) -> Bool:
        self.targets.fit(self.graph.nodes.size())
        outer.work += _WORK_PER_SCAN
        found: Bool = False
        for truth in outer.narrowed:
            left = outer.tallies[truth].left
            is_open: Bool = 2 <= left < self.graph.tallies[truth].left
            if is_open and self.graph.house_truths.has(truth) and self.locks(outer, truth):
                found |= self.deny_targets(outer, truth, NO_TRUTH)
        return found

    @cython.cfunc
    def locks(self, outer: Propagation, truth: Truth) -> Bool:
        targets = self.targets
        targets.copy_from(outer.alive)
        for member in self.graph.members[truth]:
            if outer.alive.has(member) and not targets.intersect(targets, self.graph.conflicts[member]):
                return False
        return True


@cython.final
@cython.cclass
class Pairing(Pattern):
    """Two truths of two, {a, b} and {c, d}, where a conflicts with c and b with d. So a or c is true, and b
    or d. Two cells make a naked pair; two digits that meet within cells a hidden pair; else it is an X-Wing.
    """

    truths: Range[Truth]
    meet_in_cells: Bool

    def __init__(self, graph: Implications, *, of_cells: bool, meet_in_cells: bool) -> None:
        Pattern.__init__(self, graph)
        self.truths, self.meet_in_cells = graph.truths_in(of_cells, not of_cells), meet_in_cells

    @cython.cfunc
    def extend(self, outer: Propagation) -> Bool:
        self.targets.fit(self.graph.nodes.size())
        outer.work += _WORK_PER_SCAN
        found: Bool = False
        for truth in self.truths:
            if outer.tallies[truth].left == 2 and self.graph.tallies[truth].left > 2:
                found |= self.match(outer, truth)
        return found

    @cython.cfunc
    def match(self, outer: Propagation, truth: Truth) -> Bool:
        graph, tallies = self.graph, outer.tallies
        for a in graph.members[truth]:
            if outer.alive.has(a):
                break
        b = cython.cast(Node, tallies[truth].total - a)
        # Both truths are of one kind: cells, boxes, rows or columns.
        kind: Int = 0
        while graph.truths_of[a][kind] != truth:
            kind += 1
        rivals, in_cell = graph.rivals[a], graph.rivals_in_cell[a]
        found: Bool = False
        for index in Span(0, in_cell) if self.meet_in_cells else Span(in_cell, rivals.size()):
            c = rivals[index]
            if outer.alive.has(c) and kind < graph.truths_of[c].size():
                other = graph.truths_of[c][kind]
                d = cython.cast(Node, tallies[other].total - c)
                if other != truth and tallies[other].left == 2 and graph.conflicts[b].has(d):
                    found |= self.both_see(outer, a, c) and self.deny_targets(outer, truth, other)
                    found |= self.both_see(outer, b, d) and self.deny_targets(outer, truth, other)
        return found

    @cython.cfunc
    def both_see(self, outer: Propagation, one: Node, other: Node) -> Bool:
        self.targets.intersect(self.graph.conflicts[one], self.graph.conflicts[other])
        return self.targets.intersect(self.targets, outer.alive)


@cython.cclass
class InnerChains(Inference):
    """Every verdict that another search reaches on what the supposition has left, the smallest first."""

    memory: list[bytes]
    graph: Implications
    verdicts: Verdicts
    proved: Stack[Literal]
    premises: Stack[Truth]
    used: WideSet[Truth]

    def __init__(self, verdicts: Verdicts) -> None:
        self.verdicts, self.graph, self.memory = verdicts, verdicts.graph, []
        self.proved = Stack[Literal](self.memory, 2 * self.graph.capacity)
        self.premises = Stack[Truth](self.memory, self.graph.truths.size() + 1)
        self.used = WideSet[Truth](self.memory, self.graph.truths.size())

    @cython.cfunc
    def search(self, outer: Propagation) -> cython.void:
        self.graph.restrict(outer.graph, outer.alive)
        self.verdicts.search(True, outer.bound, outer.allowance - outer.work)

    @cython.cfunc
    def extend(self, outer: Propagation) -> Bool:
        verdicts = self.verdicts
        self.search(outer)
        self.sort_verdicts()
        found: Bool = False
        for literal in self.proved:
            if outer.work + verdicts.propagation.work > outer.allowance:
                break
            if not outer.size[opposite(literal)]:
                self.gather_premises(literal)
                found |= outer.infer(literal, self.premises, verdicts.size_of(literal), spare_rivals=False)
        outer.work += 4 * self.graph.nodes.size() + verdicts.propagation.work
        return found

    @cython.cfunc
    def sort_verdicts(self) -> cython.void:
        proved, ranks = self.proved, self.verdicts.ranks
        proved.clear()
        if self.verdicts.best == NO_LITERAL:
            return
        for literal in Range[Literal](0, 2 * self.graph.nodes.size()):
            if ranks[literal]:
                at = proved.size()
                proved.push(literal)
                while at and ranks[proved[at - 1]] > ranks[literal]:
                    proved[at], proved[at - 1] = proved[at - 1], literal
                    at -= 1

    @cython.cfunc
    def gather_premises(self, literal: Literal) -> cython.void:
        """Every truth that the literal's proof uses."""
        verdicts, inner = self.verdicts, self.verdicts.propagation
        self.premises.clear()
        self.used.clear()
        basis = verdicts.bases[literal]
        if basis.truth != NO_TRUTH:
            self.use(basis.truth)
        for source in verdicts.branches_of(basis):
            for stage in verdicts.retrace(literal, source):
                if inner.is_inferred(stage):
                    for truth in inner.premises[node_of(stage)]:
                        self.use(truth)
                elif is_on(stage):
                    self.use(cython.cast(Truth, inner.cause[stage]))

    @cython.final
    @cython.cfunc
    def use(self, truth: Truth) -> cython.void:
        self.premises.push_if(truth, not self.used.has(truth))
        self.used.add(truth)


@cython.cclass
class InnerStaticChains(InnerChains):
    """Plain chains, from a candidate back to itself."""

    @cython.cfunc
    def search(self, outer: Propagation) -> cython.void:
        verdicts, reach = self.verdicts, self.verdicts.reach
        assert reach is not None
        self.graph.restrict(outer.graph, outer.alive)
        verdicts.begin(True, outer.bound)
        if reach.close(in_cells=True, in_houses=True):
            for node in self.graph.nodes:
                if reach.is_doomed(node):
                    verdicts.refute(on(node))
                if reach.is_forced(node):
                    verdicts.refute(off(node))


@cython.cclass
class InnerMultipleChains(InnerChains):
    """Cell and region chains. They come after the plain ones, whose graph and reach they take over."""

    @cython.cfunc
    def search(self, outer: Propagation) -> cython.void:
        self.verdicts.search(True, outer.bound, outer.allowance - outer.work)


def inferences(graph: Implications, level: int) -> list[Inference]:
    """What Sudoku Explainer allows at each level of nesting, in the order tried."""
    if level == 0:
        return []
    allowed: list[Inference] = [
        Locking(graph),
        Pairing(graph, of_cells=False, meet_in_cells=True),
        Pairing(graph, of_cells=True, meet_in_cells=False),
        Pairing(graph, of_cells=False, meet_in_cells=False),
    ]
    if level == 1:
        return allowed
    inner = Implications(graph.board, graph.guardian_truths.size())
    if level <= 3:
        reach, plain = Reach(inner), Propagation(inner, stops_at=OWN_OPPOSITE)
        allowed.append(InnerStaticChains(Verdicts(plain, (CONTRADICTION,), reach=reach)))
        if level == 3:
            multiple = Verdicts(Propagation(inner), (BY_CELL, BY_REGION), fewest=3, reach=reach)
            allowed.append(InnerMultipleChains(multiple))
        return allowed
    for inner_level in [0] if level == 4 else [0, 2]:
        net = Propagation(inner, dynamic=True, inferences=inferences(inner, inner_level))
        allowed.append(InnerChains(Verdicts(net, ALL_KINDS)))
    return allowed
