"""Chains of almost locked sets, each linked to the next by a restricted common digit.

If the first set lacks z it is locked, which takes a digit from the next and locks that, up to the last,
which then holds z. An ALS-XY-Wing is a chain of three sets.
"""

from typing import Any

import cython

if cython.compiled:
    from cython.cimports.sudokit.techniques.als.links import *
else:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.als.links import AlsTechnique
    from sudokit.techniques.base import Technique

# A chain ranks by its sets first and by its cells second.
_SET_RANK = cython.declare(Int, 128)
# Links followed in one look. Past it the longest chains go unseen, which takes a position rich in sets.
_MOST_WORK = cython.declare(Int, 120_000_000)


@cython.final
@cython.cclass
class AlsChain(AlsTechnique):
    """Works out, for all chains of a length at once, which victims they reach; then follows only those.

    ahead[level * nodes + node]  the victims of the sets `level` links on, if the node's digit is lost
    visits[level * nodes + node] which search last came there, less the cells that it took
    """

    fewest: Int
    most: Int
    nodes: Int
    length: Int
    work: Int
    ahead: CellSets
    reach: CellSets
    visits: Words
    visit: Word
    wanted: Cells

    def __init__(self, id: str, name: str, hodoku: str, fewest: int, most: int) -> None:
        AlsTechnique.__init__(self, id, name, "als", hodoku)
        self.fewest, self.most = fewest, most
        self.visit = 0

    @cython.ccall
    def prepare(self, board: Board, shared: dict[str, Any]) -> object:
        AlsTechnique.prepare(self, board, shared)
        self.nodes = candidate_at(self.sets.capacity, 0)
        self.ahead = new_cell_sets(self.memory, self.most * self.nodes)
        self.visits = new_words(self.memory, self.most * self.nodes)
        self.reach = new_cell_sets(self.memory, self.nodes)
        return None

    @cython.ccall
    @cython.exceptval(-1, check=False)
    def find(self, board: Board, out: Findings) -> Bool:
        self.links.refresh(board, self.sets)
        self.best.clear()
        self.work = 0
        digit: Int = 0
        while digit < board.size:
            digit = self.number_victims(board, digit)
            self.gather_others(self.ahead, 0, self.victims)
            for length in range(2, self.most + 1):
                if length * _SET_RANK >= out.bound:
                    break
                self.length = length
                self.look_ahead(length - 2)
                if length >= self.fewest and self.search(out, _MOST_WORK // board.size * digit):
                    return True
                if length < self.most:
                    self.gather_others(self.ahead, (length - 1) * self.nodes, self.reach)
        return out.spend(self.work)

    @cython.cfunc
    def look_ahead(self, level: Int) -> cython.void:
        """`reach[node]` becomes the victims of the sets `level` + 1 links on, if the node holds."""
        sets, links = self.sets, self.links
        offset: Int = level * self.nodes
        for index in range(sets.length):
            digits: Mask = sets.digits[index]
            while digits:
                node = candidate_at(index, lowest(digits))
                digits &= digits - 1
                reached = no_cells()
                for i in range(links.starts[node], links.ends[node]):
                    reached = either(reached, self.ahead[offset + links.partners[i]])
                self.reach[node] = reached
        self.work += links.length

    @cython.cfunc
    def search(self, out: Findings, most_work: Int) -> Bool:
        sets = self.sets
        for index in range(sets.length):
            digits: Mask = sets.digits[index]
            while digits and self.work < most_work:
                node = candidate_at(index, lowest(digits))
                digits &= digits - 1
                self.wanted = both(self.ahead[node], self.reach[node])
                if any_cell(self.wanted):
                    self.path[0] = node
                    self.visit += _SET_RANK
                    if self.extend(out, 1, sets.sizes[index]):
                        return True
        return False

    @cython.cfunc
    def extend(self, out: Findings, taken: Int, cells: Int) -> Bool:
        """Try each next set, after `taken` sets with that many cells."""
        sets, links = self.sets, self.links
        node = self.path[taken - 1]
        level: Int = self.length - taken - 1
        offset: Int = level * self.nodes
        self.work += links.ends[node] - links.starts[node]
        for i in range(links.starts[node], links.ends[node]):
            partner = links.partners[i]
            index = cell_of(partner)
            total: Int = cells + sets.sizes[index]
            rank: Int = self.length * _SET_RANK + total + level
            if rank >= out.bound or not overlap(self.wanted, self.ahead[offset + partner]):
                continue
            if self.is_on_path(index, taken):
                continue
            self.path[taken] = partner
            if not level and self.conclude(out, rank, total):
                return True
            digits: Mask = sets.digits[index] & ~(1 << digit_of(partner)) if level else 0
            while digits:
                leaving = self.path[taken] = candidate_at(index, lowest(digits))
                digits &= digits - 1
                if self.arrives(offset + leaving, total) and self.extend(out, taken + 1, total):
                    return True
        return False

    @cython.cfunc
    def arrives(self, slot: Int, cells: Int) -> Bool:
        """Record a visit; False if this search has been there before with no more cells."""
        if self.visits[slot] >= self.visit - cells:
            return False
        self.visits[slot] = self.visit - cells
        return True

    @cython.cfunc
    def is_on_path(self, index: Int, taken: Int) -> Bool:
        while taken and cell_of(self.path[taken - 1]) != index:
            taken -= 1
        return taken > 0

    @cython.cfunc
    def conclude(self, out: Findings, rank: Int, cells: Int) -> Bool:
        start, end = self.path[0], self.path[self.length - 1]
        digits: Mask = self.sets.digits[cell_of(start)] & self.sets.digits[cell_of(end)]
        digits &= ~(1 << digit_of(start) | 1 << digit_of(end))
        if self.arrives(end, cells) and self.conclude_chain(out, self.length, digits, rank):
            return True
        if not out.exhaustive or is_single(digits):
            return False
        # Players often count a second restricted digit at an end as part of the link, and don't remove it.
        before = self.restricted_among(digits, start, self.path[1])
        after = self.restricted_among(digits, end, self.path[self.length - 2])
        for spared in (before, after, before | after):
            if spared and self.conclude_chain(out, self.length, digits & ~spared, rank + 1):
                return True
        return False

    @cython.cfunc
    def restricted_among(self, digits: Mask, node: Int, neighbour: Int) -> Mask:
        restricted: Mask = 0
        digits &= self.sets.digits[cell_of(neighbour)]
        while digits:
            restricted |= self.is_restricted(cell_of(node), cell_of(neighbour), lowest(digits)) << lowest(
                digits
            )
            digits &= digits - 1
        return restricted


def techniques() -> list[Technique]:
    return [
        AlsChain("als-xy-wing", "ALS-XY-Wing", "0902", 3, 3),
        AlsChain("als-chain", "ALS Chain", "0903", 4, 14),
    ]
