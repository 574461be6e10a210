"""Alternating chains: if the first node is false the last is true, so what conflicts with both is false.

If the two ends also conflict, the chain is a loop, and each of its weak links holds a true node.
"""

from typing import Any

import cython

from sudokit.techniques.chains.implications import shared_implications

if cython.compiled:
    from cython.cimports.sudokit.techniques.als.sets import almost_locked_sets
    from cython.cimports.sudokit.techniques.base import *
    from cython.cimports.sudokit.techniques.chains.links import *
    from cython.cimports.sudokit.techniques.forcing.length import length_bonus
else:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.als.sets import AlmostLockedSets, almost_locked_sets
    from sudokit.techniques.base import Technique
    from sudokit.techniques.chains.links import Links
    from sudokit.techniques.forcing.length import length_bonus


@cython.cclass
class AlternatingChain(Technique):
    """`uses` names what links may run on: `houses`, `cells`, `groups` and almost locked `sets`.

    The walk is breadth first over *states*: a true node, times two, plus one once a group or a set is on the
    path. A technique that may use those must use one, or it would only repeat the plainer technique.
    """

    in_houses: Bool
    in_cells: Bool
    with_groups: Bool
    with_sets: Bool
    links: Links
    sets: AlmostLockedSets
    board: Board
    targets: Bitset
    queue: Ints
    lengths: Ints
    parents: Ints
    entries: Ints
    crossings: Ints
    entered: Ints
    path: Ints
    path_links: Ints

    def __init__(self, id: str, name: str, hodoku: str, uses: str) -> None:
        Technique.__init__(self, id, name, "chains", hodoku)
        self.in_houses, self.in_cells = "houses" in uses, "cells" in uses
        self.with_groups, self.with_sets = "groups" in uses, "sets" in uses

    @cython.ccall
    def prepare(self, board: Board, shared: dict[str, Any]) -> object:
        if "links" not in shared:
            shared["links"] = Links(shared_implications(board, shared))
        self.links, self.board = shared["links"], board
        self.sets = almost_locked_sets(board, shared)
        states = 2 * self.links.capacity
        self.targets = new_bitset(self.memory, chunks_for(self.links.graph.capacity))
        self.queue = new_ints(self.memory, states)
        self.lengths = new_ints(self.memory, states)
        self.parents = new_ints(self.memory, states)
        self.entries = new_ints(self.memory, states)
        self.crossings = new_ints(self.memory, states)
        self.entered = new_ints(self.memory, states)
        self.path = new_ints(self.memory, 2 * states)
        self.path_links = new_ints(self.memory, states)
        return None

    @cython.ccall
    @cython.exceptval(-1, check=False)
    def find(self, board: Board, out: Findings) -> Bool:
        links = self.links
        links.graph.update(board)
        links.begin(self.in_cells, self.in_houses)
        if self.with_groups:
            links.add_groups(board)
        if self.with_sets:
            self.sets.refresh(board)
            links.add_sets(self.sets)
        links.finish(self.in_cells and self.in_houses)
        for start in range(links.length):
            if links.first_strong[start] and self.walk(out, start):
                return True
        return False

    @cython.cfunc
    def walk(self, out: Findings, start: Int) -> Bool:
        links, lengths, entered = self.links, self.lengths, self.entered
        clear_ints(lengths, 2 * links.length)
        clear_ints(entered, 2 * links.length)
        entered[2 * start] = entered[2 * start + 1] = 1
        head: Int = 0
        tail = self.cross(start, 0, -1, 0)
        while head < tail:
            state = self.queue[head]
            head += 1
            if lengths[state] << 8 >= out.bound:
                break
            fits = lengths[state] > 1 and state & 1 == self.with_groups
            if fits and self.harvest(out, start, state):
                return True
            if lengths[state] + 1 << 8 >= out.bound:
                continue
            for k in range(links.weak_starts[state >> 1], links.weak_starts[(state >> 1) + 1]):
                node = links.weak_ends[k]
                if not entered[2 * node + (state & 1)]:
                    entered[2 * node + (state & 1)] = 1
                    tail = self.cross(node, state & 1, state, tail)
        return out.spend(4 * tail)

    @cython.cfunc
    def cross(self, node: Int, grouped: Int, parent: Int, tail: Int) -> Int:
        """Queue what is true if the node is false."""
        links = self.links
        singles = links.graph.length
        link = links.first_strong[node]
        while link:
            end = links.strong_ends[link]
            special = self.with_groups and (node >= singles or end >= singles or any_cell(links.sets[link]))
            state: Int = 2 * end + (grouped | special)
            if not self.lengths[state]:
                self.lengths[state] = 1 if parent < 0 else self.lengths[parent] + 1
                self.parents[state], self.entries[state], self.crossings[state] = parent, node, link
                self.queue[tail] = state
                tail += 1
            link = links.next_strong[link]
        return tail

    @cython.cfunc
    def harvest(self, out: Findings, start: Int, state: Int) -> Bool:
        """All that conflicts with both ends goes; a chain from a candidate back to itself places it."""
        links, end = self.links, state >> 1
        if not self.aim(start, end) or (links.digits[start] != links.digits[end] and not self.in_houses):
            return False
        rank = self.retrace(state)
        if rank >= out.bound:
            return False
        out.begin()
        if start == end and start < links.graph.length:
            links.graph.conclude(out, start, True)
        else:
            self.eliminate_targets(out)
        return self.hand_in(out, rank, False)

    @cython.cfunc
    def aim(self, a: Int, b: Int) -> Bool:
        return intersect(self.targets, self.links.victims[a], self.links.victims[b], self.links.graph.chunks)

    @cython.cfunc
    def eliminate_targets(self, out: Findings) -> cython.void:
        graph = self.links.graph
        target = next_member(self.targets, -1, graph.chunks)
        while target >= 0:
            graph.conclude(out, target, False)
            target = next_member(self.targets, target, graph.chunks)

    @cython.cfunc
    def retrace(self, state: Int) -> Int:
        """Fill `path`, and rank it by its strong links, then its cells; last if it meets itself."""
        links, path, length = self.links, self.path, self.lengths[state]
        cells: Int = 0
        for i in range(length - 1, -1, -1):
            path[2 * i], path[2 * i + 1] = self.entries[state], state >> 1
            self.path_links[i] = self.crossings[state]
            if self.with_groups:
                cells += count_cells(links.cells[state >> 1]) + count_cells(links.cells[self.entries[state]])
                cells += count_cells(links.sets[self.crossings[state]])
            state = self.parents[state]
        for i in range(1, 2 * length - 1):
            for j in range(2 * length):
                if i != j and path[i] == path[j]:
                    cells = 255
        return length << 8 | min(cells, 255)

    @cython.cfunc
    def hand_in(self, out: Findings, rank: Int, loop: Bool) -> Bool:
        links, path = self.links, self.path
        for i in range(rank >> 8 if out.proving else 0):
            out.node(links.cells[path[2 * i]], links.digits[path[2 * i]])
            if any_cell(links.sets[self.path_links[i]]):
                out.through(links.sets[self.path_links[i]])
            out.node(links.cells[path[2 * i + 1]], links.digits[path[2 * i + 1]])
        out.by_chain(loop)
        return out.offer(rank, length_bonus(2 * (rank >> 8) + 2))


@cython.cclass
class DiscontinuousLoop(AlternatingChain):
    """The same chains read as loops through the cell that they decide, so one cell at a time."""

    @cython.cfunc
    def harvest(self, out: Findings, start: Int, state: Int) -> Bool:
        links, graph = self.links, self.links.graph
        if not self.aim(start, state >> 1):
            return False
        rank = self.retrace(state)
        if start == state >> 1 and start < graph.length:
            out.begin()
            out.eliminate(first(links.cells[start]), ~(1 << links.digits[start]))
            if out.any() and self.hand_in(out, rank, False):
                return True
        target = next_member(self.targets, -1, graph.chunks)
        while target >= 0:
            out.begin()
            graph.conclude(out, target, False)
            if self.hand_in(out, rank, False):
                return True
            target = next_member(self.targets, target, graph.chunks)
        return False


@cython.cclass
class ContinuousLoop(AlternatingChain):
    @cython.cfunc
    def harvest(self, out: Findings, start: Int, state: Int) -> Bool:
        links, path = self.links, self.path
        closes = False
        for k in range(links.weak_starts[state >> 1], links.weak_starts[(state >> 1) + 1]):
            closes |= links.weak_ends[k] == start
        rank = self.retrace(state) if closes else 255
        if rank & 255 == 255:
            return False
        out.begin()
        for i in range(rank >> 8):
            if self.aim(path[2 * i + 1], path[(2 * i + 2) % (2 * (rank >> 8))]):
                self.eliminate_targets(out)
            ends: Mask = 1 << links.digits[path[2 * i]] | 1 << links.digits[path[2 * i + 1]]
            lock(self.board, out, links.sets[self.path_links[i]], ends)
        return out.any() and self.hand_in(out, rank, True)


@cython.cfunc
def lock(board: Board, out: Findings, cells: Cells, ends: Mask) -> cython.void:
    """In a loop, an almost locked set loses one of its two end digits and so holds all its others."""
    digits: Mask = board.digits_in(cells) & ~ends
    while digits:
        digit = lowest(digits)
        out.eliminate_from(board.layout.common_peers(both(cells, board.where[digit])), digit)
        digits &= digits - 1


def techniques() -> list[Technique]:
    plain, grouped, everything = "houses cells", "houses cells groups", "houses cells groups sets"
    return [
        AlternatingChain("x-chain", "X-Chain", "0701", "houses"),
        AlternatingChain("xy-chain", "XY-Chain", "0702", "cells"),
        AlternatingChain("aic", "Alternating Inference Chain", "0708", plain),
        AlternatingChain("grouped-aic", "Grouped AIC", "", grouped),
        AlternatingChain("als-aic", "AIC with Groups and Almost Locked Sets", "0711", everything),
        ContinuousLoop("continuous-nice-loop", "Continuous Nice Loop", "0706", plain),
        ContinuousLoop("grouped-continuous-nice-loop", "Grouped Continuous Nice Loop", "0709", everything),
        DiscontinuousLoop("discontinuous-nice-loop", "Discontinuous Nice Loop", "0707", plain),
        DiscontinuousLoop(
            "grouped-discontinuous-nice-loop", "Grouped Discontinuous Nice Loop", "0710", everything
        ),
    ]
