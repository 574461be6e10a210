"""What a nested forcing chain may use within a supposition: small patterns, or whole chains."""

import cython

if cython.compiled:
    from cython.cimports.sudokit.techniques.forcing.propagation import *
    from cython.cimports.sudokit.techniques.forcing.verdicts import Reach, Verdicts
else:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.chains.implications import Implications
    from sudokit.techniques.forcing.literals import off, on
    from sudokit.techniques.forcing.propagation import Inference, Propagation
    from sudokit.techniques.forcing.reach import Reach
    from sudokit.techniques.forcing.verdicts import Verdicts

ALL_KINDS = "contradiction both-ways region cell"


@cython.cclass
class Pattern(Inference):
    """Looks only at the truths that the supposition has narrowed: the board itself has no such pattern."""

    memory: list[bytes]
    victims: Bitset

    def __init__(self, graph: Implications) -> None:
        self.memory = []
        self.victims = new_bitset(self.memory, chunks_for(graph.capacity))

    @cython.cfunc
    def remove_victims(self, outer: Propagation, truth: Int, other: Int, bound: Int) -> Bool:
        found = False
        victim = next_member(self.victims, -1, outer.graph.chunks)
        while victim >= 0:
            outer.lean_on(truth)
            if other >= 0:
                outer.lean_on(other)
            found |= outer.infer(off(victim), 0, other < 0, bound)
            victim = next_member(self.victims, victim, outer.graph.chunks)
        return found


@cython.cclass
class Locking(Pattern):
    """Pointing and claiming: a candidate that conflicts with all that is left of a truth."""

    @cython.cfunc
    def extend(self, outer: Propagation, bound: Int) -> Bool:
        graph = outer.graph
        found = False
        for truth in range(graph.layout.cell_count, graph.truth_total):
            if outer.tallies[truth] == graph.tallies[truth] or outer.tallies[truth] >> 20 < 2:
                continue
            assign(self.victims, outer.alive, graph.chunks)
            some = True
            for k in range(graph.member_count[truth]):
                member = graph.members[truth][k]
                if some and holds(outer.alive, member):
                    some = intersect(self.victims, self.victims, graph.conflicts[member], graph.chunks)
            if some:
                found |= self.remove_victims(outer, truth, -1, bound)
        outer.work += 50
        return found


@cython.cclass
class Pairing(Pattern):
    """Two truths of two, {a, b} and {c, d}, where a conflicts with c and b with d.

    Two cells make a naked pair; two digits that meet within cells a hidden pair; else it is an X-Wing.
    """

    of_cells: Bool
    meet_in_cells: Bool

    def __init__(self, graph: Implications, of_cells: bool, meet_in_cells: bool) -> None:
        Pattern.__init__(self, graph)
        self.of_cells, self.meet_in_cells = of_cells, meet_in_cells

    @cython.cfunc
    def extend(self, outer: Propagation, bound: Int) -> Bool:
        graph, tallies = outer.graph, outer.tallies
        cells = graph.layout.cell_count
        found = False
        for truth in range(0 if self.of_cells else cells, cells if self.of_cells else graph.truth_total):
            if tallies[truth] >> 20 == 2 and tallies[truth] != graph.tallies[truth]:
                found |= self.match(outer, truth, bound)
        outer.work += 50
        return found

    @cython.cfunc
    def match(self, outer: Propagation, truth: Int, bound: Int) -> Bool:
        graph, tallies = outer.graph, outer.tallies
        k: Int = 0
        while not holds(outer.alive, graph.members[truth][k]):
            k += 1
        a = graph.members[truth][k]
        b: Int = tallies[truth] - (2 << 20 | a)
        kind: Int = 0
        while graph.truths_of[a][kind] != truth:
            kind += 1
        in_cell = graph.cell_rival_count[a]
        found = False
        for k in range(
            0 if self.meet_in_cells else in_cell, in_cell if self.meet_in_cells else graph.rival_count[a]
        ):
            c = graph.rivals[a][k]
            if not holds(outer.alive, c) or kind >= graph.truth_count[c]:
                continue
            other = graph.truths_of[c][kind]
            d: Int = tallies[other] - (2 << 20 | c)
            if other != truth and tallies[other] >> 20 == 2 and holds(graph.conflicts[b], d):
                found |= self.clear(outer, truth, other, a, c, bound)
                found |= self.clear(outer, truth, other, b, d, bound)
        return found

    @cython.cfunc
    def clear(self, outer: Propagation, truth: Int, other: Int, x: Int, y: Int, bound: Int) -> Bool:
        graph = outer.graph
        intersect(self.victims, graph.conflicts[x], graph.conflicts[y], graph.chunks)
        some = intersect(self.victims, self.victims, outer.alive, graph.chunks)
        return some and self.remove_victims(outer, truth, other, bound)


@cython.cclass
class InnerChains(Inference):
    """Every verdict that another search reaches on what the supposition has left, the smallest first."""

    memory: list[bytes]
    verdicts: Verdicts
    order: Ints
    used: Ints

    def __init__(self, verdicts: Verdicts) -> None:
        self.verdicts = verdicts
        self.memory = []
        self.order = new_ints(self.memory, 2 * verdicts.graph.capacity)
        self.used = new_ints(self.memory, verdicts.graph.truth_total)

    @cython.cfunc
    def search(self, outer: Propagation, bound: Int) -> cython.void:
        self.verdicts.graph.restrict(outer.graph, outer.alive)
        self.verdicts.search(True, bound, outer.allowance - outer.work)

    @cython.cfunc
    def extend(self, outer: Propagation, bound: Int) -> Bool:
        verdicts, order, ranks = self.verdicts, self.order, self.verdicts.ranks
        self.search(outer, bound)
        total: Int = 0
        for literal in range(2 * verdicts.graph.length if verdicts.best >= 0 else 0):
            if ranks[literal]:
                at = total
                while at and ranks[order[at - 1]] > ranks[literal]:
                    order[at] = order[at - 1]
                    at -= 1
                order[at] = literal
                total += 1
        found = False
        for i in range(total):
            if outer.work + verdicts.propagation.work > outer.allowance:
                break
            if not outer.size[order[i] ^ 1]:
                self.support(outer, order[i])
                found |= outer.infer(order[i], verdicts.size_of(order[i]), False, bound)
        outer.work += 4 * verdicts.graph.length + verdicts.propagation.work
        return found

    @cython.cfunc
    def support(self, outer: Propagation, literal: Int) -> cython.void:
        """Lean on every truth that the literal's proof uses."""
        verdicts, inner = self.verdicts, self.verdicts.propagation
        clear_ints(self.used, verdicts.graph.truth_total)
        self.use(outer, verdicts.truth_of(literal))
        for b in range(verdicts.open(literal)):
            verdicts.trace(literal, verdicts.branches[b])
            for i in range(inner.trail_length):
                cause = inner.causes[verdicts.branches[b]][inner.trail[i]]
                if cause < 0:
                    for k in range(inner.pool[-1 - cause]):
                        self.use(outer, inner.pool[1 - cause + k])
                elif inner.trail[i] & 1:
                    self.use(outer, cause)

    @cython.cfunc
    def use(self, outer: Propagation, truth: Int) -> cython.void:
        if truth >= 0 and not self.used[truth]:
            self.used[truth] = 1
            outer.lean_on(truth)


@cython.cclass
class InnerStaticChains(InnerChains):
    """Plain chains, from a candidate back to itself."""

    @cython.cfunc
    def search(self, outer: Propagation, bound: Int) -> cython.void:
        verdicts = self.verdicts
        reach = verdicts.reach
        assert reach is not None
        verdicts.graph.restrict(outer.graph, outer.alive)
        verdicts.begin(True, bound)
        for candidate in range(verdicts.graph.length if reach.close(True, True, True) else 0):
            if holds(reach.doomed, candidate):
                verdicts.refute(on(candidate))
            if reach.is_forced(candidate):
                verdicts.refute(off(candidate))


@cython.cclass
class InnerMultipleChains(InnerChains):
    """Cell and region chains. They come after the plain ones, whose graph and reach they take over."""

    @cython.cfunc
    def search(self, outer: Propagation, bound: Int) -> cython.void:
        self.verdicts.search(True, bound, outer.allowance - outer.work)


def inferences(board: Board, graph: Implications, level: int) -> list[Inference]:
    """What Sudoku Explainer allows at each level of nesting, in the order tried."""
    found: list[Inference] = []
    if level >= 1:
        found += [Locking(graph), Pairing(graph, False, True), Pairing(graph, True, False)]
        found += [Pairing(graph, False, False)]
    if level < 2:
        return found
    inner = Implications(board)
    if level <= 3:
        reach, plain = Reach(inner), Propagation(inner, False, [])
        plain.first_clash = False
        found.append(InnerStaticChains(Verdicts(plain, reach, "contradiction")))
        if level == 3:
            found.append(
                InnerMultipleChains(Verdicts(Propagation(inner, False, []), reach, "cell region", 3))
            )
        return found
    for inner_level in [0] if level == 4 else [0, 2]:
        propagation = Propagation(inner, True, inferences(board, inner, inner_level))
        found.append(InnerChains(Verdicts(propagation, None, ALL_KINDS)))
    return found
