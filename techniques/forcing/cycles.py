"""Sudoku Explainer's static family: cycles, and chains from a candidate back to itself."""

from typing import Any

import cython

from sudokit.techniques.chains.implications import shared_implications

if cython.compiled:
    from cython.cimports.sudokit.techniques.base import *
    from cython.cimports.sudokit.techniques.forcing.length import length_bonus
    from cython.cimports.sudokit.techniques.forcing.verdicts import *
else:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.chains.implications import Implications
    from sudokit.techniques.forcing.length import length_bonus
    from sudokit.techniques.forcing.literals import off, on
    from sudokit.techniques.forcing.propagation import Propagation
    from sudokit.techniques.forcing.reach import Reach

# The three passes: strong links within houses only, within cells only, and both.
_X = cython.declare(Int, 0)
_Y = cython.declare(Int, 1)
_MIXED = cython.declare(Int, 2)
_LONGEST = cython.declare(Int, 254)


def _value(surcharge: int, size: int) -> float:
    """The scale adds tenths as binary fractions, and its ties fall by their rounding."""
    bonus = 0.0
    for _ in range(length_bonus(size)):
        bonus += 0.1
    return (65 + surcharge) / 10 + bonus


@cython.cclass
class StaticChain(Technique):
    graph: Implications
    propagation: Propagation
    reach: Reach
    value_ranks: Table
    path: Ints
    links: Int

    @cython.ccall
    def prepare(self, board: Board, shared: dict[str, Any]) -> object:
        self.graph = shared_implications(board, shared)
        self.reach = Reach(self.graph)
        self.propagation = Propagation(self.graph, False, [])
        self.propagation.first_clash = False
        self.path = new_ints(self.memory, _LONGEST + 2)
        self.value_ranks = new_table(self.memory, 6, _LONGEST + 3)
        values = {
            (extra, size): _value(extra, size) for extra in (0, 1, 5) for size in range(0, _LONGEST + 3, 2)
        }
        ascending = sorted(set(values.values()))
        for (extra, size), value in values.items():
            self.value_ranks[extra][size] = ascending.index(value)
        return None

    @cython.ccall
    @cython.exceptval(-1, check=False)
    def find(self, board: Board, out: Findings) -> Bool:
        graph, propagation, reach = self.graph, self.propagation, self.reach
        graph.update(board)
        for links in range(3):
            self.links = links
            propagation.cell_weak = propagation.cell_strong = links != _X
            propagation.house_strong = links != _Y
            if self.longest(out, True) < 4 or not reach.close(links != _X, links != _X, links != _Y):
                continue
            propagation.make_room()
            for candidate in range(graph.length if links != _Y else 0):
                if holds(reach.doomed, candidate) and self.chain(out, on(candidate)):
                    return True
                if reach.is_forced(candidate) and self.chain(out, off(candidate)):
                    return True
            for candidate in range(graph.length):
                if reach.decides_either_way(candidate) and self.cycles(board, out, candidate):
                    return True
        return False

    @cython.cfunc
    def surcharge(self, cycle: Bool) -> Int:
        return 5 if self.links == _MIXED else 0 if cycle else 1

    @cython.cfunc
    def rank(self, cycle: Bool, size: Int, candidate: Int, turn: Int) -> Int:
        """Value, then size, then the pass, then the order of generation."""
        value = self.value_ranks[self.surcharge(cycle)][size]
        return (((value << 7 | size >> 1) << 2 | self.links) << 12 | candidate) << 2 | turn

    @cython.cfunc
    def longest(self, out: Findings, cycle: Bool) -> Int:
        """The most nodes with which a step of this pass can still win."""
        size: Int = 2
        if not out.found:
            return _LONGEST
        while size < _LONGEST and self.rank(cycle, size + 2, 0, 0) < out.bound:
            size += 2
        return size

    @cython.cfunc
    def chain(self, out: Findings, source: Int) -> Bool:
        longest = self.longest(out, False)
        if self.propagation.run(source, longest) < 0:
            return False
        size = self.propagation.clash_sizes[source] - 1
        if size > longest:
            return False
        out.begin()
        self.graph.conclude(out, source >> 1, not source & 1)
        if out.proving:
            self.walk_back(source, source ^ 1, size)
            for i in range(source & 1, size - (source & 1)):
                self.graph.state_node(out, self.path[i])
            out.by_chain(False)
        rank = self.rank(False, size, source >> 1, 2 - (source & 1))
        return out.offer(rank, self.surcharge(False) + length_bonus(size))

    @cython.cfunc
    def cycles(self, board: Board, out: Findings, start: Int) -> Bool:
        """Each true candidate that makes one of the start's partners false closes a cycle."""
        graph, propagation, source = self.graph, self.propagation, on(start)
        longest = self.longest(out, True)
        if longest < 4:
            return False
        propagation.source_clash = False
        propagation.run(source, longest - 1)
        propagation.source_clash = True
        for i in range(1, propagation.true_counts[source]):
            last = propagation.trues[source][i]
            size = propagation.sizes[source][on(last)] + 1
            if size > longest or self.rank(True, size, start, 0) >= out.bound:
                break
            for k in range(0 if self.links != _X else graph.cell_rival_count[last], graph.rival_count[last]):
                closing = graph.rivals[last][k]
                if not self.is_partner(start, closing):
                    continue
                self.walk_back(source, on(last), size - 1)
                self.path[size - 1] = closing
                if self.close_cycle(board, out, size):
                    rank = self.rank(True, size, start, 0)
                    if out.offer(rank, self.surcharge(True) + length_bonus(size)):
                        return True
        return False

    @cython.cfunc
    def is_partner(self, candidate: Int, other: Int) -> Bool:
        for k in range(self.reach.first_partner(candidate), self.reach.last_partner(candidate)):
            if self.graph.partners[candidate][k] == other:
                return True
        return False

    @cython.cfunc
    def walk_back(self, source: Int, literal: Int, size: Int) -> cython.void:
        """Fill `path` with the candidates from the source to the literal."""
        for i in range(size - 1, 0, -1):
            self.path[i] = literal >> 1
            cause = self.propagation.causes[source][literal]
            literal = off(self.graph.tallies[cause] - (2 << 20 | literal >> 1)) if literal & 1 else on(cause)
        self.path[0] = source >> 1

    @cython.cfunc
    def close_cycle(self, board: Board, out: Findings, size: Int) -> Bool:
        """The even nodes are true or the odd: a digit leaves the outside cells that see one of each."""
        names, path, peers = self.graph.names, self.path, board.layout.peers
        ring: Cells = no_cells()
        for i in range(size):
            if i & 1 and i < size - 1 and path[i] == path[size - 1]:
                return False
            ring = either(ring, only(cell_of(names[path[i]])))
        out.begin()
        for i in range(0, size, 2):
            for j in range(1, size, 2):
                even, odd = names[path[i]], names[path[j]]
                if digit_of(even) == digit_of(odd):
                    seen = without(both(peers[cell_of(even)], peers[cell_of(odd)]), ring)
                    out.eliminate_from(seen, digit_of(even))
        if out.any() and out.proving:
            for i in range(1, size + 1):
                self.graph.state_node(out, path[i % size])
            out.by_chain(True)
        return out.any()


def techniques() -> list[Technique]:
    return [StaticChain("static-forcing-chain", "Static Forcing Chain or Cycle", "chains")]
