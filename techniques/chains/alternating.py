"""Alternating inference chains, and nice loops.

Of two nodes joined by a strong link (=) at least one is true; by a weak link (-), at most one. Where the
links alternate, a false first node makes the last one true, so what conflicts with both ends is false.

    (5)r1c2 = (5)r1c7 - (5)r6c7 = (8)r6c7 - (8)r6c3 = (5)r6c3      r4c2 sees both ends, and is not 5
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.als.nodes import *
    from sudokit.techniques.als.sets import AlmostLockedSets
    from sudokit.techniques.base import Technique
    from sudokit.techniques.chains.implications import Implications
    from sudokit.techniques.chains.length import length_bonus
    from sudokit.techniques.chains.links import Links
    from sudokit.techniques.chains.scout import Scout
    from sudokit.techniques.chains.terms import *

# The bulk of a path that meets itself, which ranks last among those of its length.
_TANGLED = cython.declare(Int, 255)
_WORK_PER_CHAIN = cython.declare(Int, 4)


@cython.cfunc
def rank_of(length: Int, bulk: Int) -> Int:
    """By the number of strong links, then by the cells in them."""
    return length * (_TANGLED + 1) + bulk


@cython.cclass
class AlternatingChain(Technique):
    """Strong links lie `in_houses` or `in_cells`, and may run on `groups`, and through almost locked `sets`.

    A technique that may use groups or sets must use one, or it would only repeat the plainer technique.
    So a node is visited twice: by a plain chain, and by a `grouped` one.
    """

    in_houses: Bool
    in_cells: Bool
    with_groups: Bool
    with_sets: Bool
    graph: Implications
    links: Links
    scout: Scout
    sets: AlmostLockedSets
    chains: Stack[Chain]
    made_true: WideSets[Int, Node]
    made_false: WideSets[Int, Node]
    path: Stack[StrongLink]
    targets: WideSet[Node]

    def __init__(
        self,
        id: str,
        hodoku: tuple[str, ...] = (),
        *,
        in_houses: bool = True,
        in_cells: bool = True,
        groups: bool = False,
        sets: bool = False,
    ) -> None:
        Technique.__init__(self, id, "chains", hodoku)
        self.in_houses, self.in_cells, self.with_groups, self.with_sets = in_houses, in_cells, groups, sets

    def prepare(self) -> None:
        self.graph, self.links = self.shared(Implications), self.shared(Links)
        self.sets, self.scout = self.shared(AlmostLockedSets), self.shared(Scout)
        nodes = self.links.capacity
        self.chains = Stack[Chain](self.memory, 2 * nodes)
        self.made_true = WideSets[Int, Node](self.memory, 2, nodes)
        self.made_false = WideSets[Int, Node](self.memory, 2, nodes)
        self.path = Stack[StrongLink](self.memory, 2 * nodes)
        self.targets = WideSet[Node](self.memory, self.graph.capacity)

    @cython.cfunc
    def find(self) -> Bool:
        self.lay_links()
        if self.can_scout():
            self.scout.restart(self.links, self.with_groups)
            while self.scout.next_batch(self.longest()):
                if self.find_in_batch():
                    return True
            return False
        for start in self.links.nodes:
            if self.links.degree[start] and self.find_from(start):
                return True
        return False

    @cython.cfunc
    def can_scout(self) -> Bool:
        """Skipped starts are paid for late, so the budget must outlast every chain from every start."""
        nodes = self.links.nodes.size()
        return nodes <= MOST_SCOUTED and self.out.budget >= _WORK_PER_CHAIN * 2 * nodes * nodes

    @cython.final
    @cython.cfunc
    def find_in_batch(self) -> Bool:
        """Follow only the starts that may give a better step, but spend the work of them all."""
        scout, unpaid, longest = self.scout, self.scout.batch, self.longest()
        for number in scout.batch:
            if scout.shortest[number] <= longest:
                unpaid -= number
                stop = self.find_from(scout.starts[number])
                if stop or self.longest() < longest:
                    self.out.spend(_WORK_PER_CHAIN * scout.count_chains(unpaid.before(number), longest))
                    unpaid, longest = unpaid.after(number), self.longest()
                if stop:
                    return True
        return self.out.spend(_WORK_PER_CHAIN * scout.count_chains(unpaid, longest))

    @cython.final
    @cython.cfunc
    def longest(self) -> Int:
        """The most strong links with which a chain can still win."""
        return (self.out.bound - 1) // rank_of(1, 0)

    @cython.cfunc
    def lay_links(self) -> cython.void:
        links = self.links
        links.begin(self.graph, self.in_cells, self.in_houses)
        if self.with_groups:
            links.add_groups()
        if self.with_sets:
            self.sets.refresh(self.out)
            links.add_sets(self.sets)
        links.finish(in_cells=self.in_cells and self.in_houses)
        if links.is_partial:
            self.out.cut_short()
        self.made_true.fit(links.nodes.size())
        self.made_false.fit(links.nodes.size())
        self.targets.fit(self.graph.nodes.size())

    @cython.cfunc
    def find_from(self, start: Node) -> Bool:
        """Suppose that the start is false, and follow every chain from it, the shortest first."""
        links, out = self.links, self.out
        self.chains.clear()
        for grouped in range(2):
            self.made_true[grouped].clear()
            self.made_false[grouped].clear()
            self.made_false[grouped].add(start)
        self.extend(Chain(number=0, previous=0, link=0, end=start, length=0, grouped=False), start)
        for chain in self.chains:
            if chain.length > self.longest():
                break
            if chain.length > 1 and chain.grouped == self.with_groups and self.conclude(start, chain):
                return True
            if chain.length < self.longest():
                made_false = self.made_false[chain.grouped]
                for index in links.weak_from[chain.end]:
                    rival = links.weak[index]
                    if not made_false.has(rival):
                        made_false.add(rival)
                        self.extend(chain, rival)
        return out.spend(_WORK_PER_CHAIN * self.chains.size())

    @cython.final
    @cython.cfunc
    @cython.inline
    def extend(self, chain: Chain, false: Node) -> cython.void:
        """The chain has made a node false, so the other end of each of its strong links is true."""
        for index in self.links.strong_from[false]:
            link = self.links.strong[index]
            grouped: Bool = chain.grouped | (link.cell_count > 2)
            if not self.made_true[grouped].has(link.end):
                self.made_true[grouped].add(link.end)
                number, length = self.chains.size(), chain.length + 1
                self.chains.push(Chain(number, chain.number, index, link.end, length, grouped))

    @cython.cfunc
    def conclude(self, start: Node, chain: Chain) -> Bool:
        """All that conflicts with both ends goes; a chain from a candidate back to itself places it."""
        if not self.find_targets(start, chain.end):
            return False
        if not self.in_houses and self.links.groups[start].digit != self.links.groups[chain.end].digit:
            return False
        bulk = self.retrace(chain)
        if rank_of(chain.length, bulk) >= self.out.bound:
            return False
        self.out.begin()
        if start == chain.end and self.graph.nodes.has(start):
            self.graph.conclude(self.out, start, holds=True)
        else:
            self.eliminate_targets()
        return self.report(bulk, loop=False)

    @cython.final
    @cython.cfunc
    def find_targets(self, one: Node, other: Node) -> Bool:
        return self.targets.intersect(self.links.conflicts[one], self.links.conflicts[other])

    @cython.cfunc
    def eliminate_targets(self) -> cython.void:
        for target in self.targets:
            self.graph.conclude(self.out, target, holds=False)

    @cython.cfunc
    def retrace(self, chain: Chain) -> Int:
        """Fill `path` with the chain's strong links, from the last, and give its bulk."""
        self.path.clear()
        bulk: Int = 0
        for _ in range(chain.length):
            self.path.push(self.links.strong[chain.link])
            bulk += self.path.top().cell_count if self.with_groups else 0
            chain = self.chains[chain.previous]
        return _TANGLED if self.meets_itself() else min(bulk, _TANGLED)

    @cython.cfunc
    def meets_itself(self) -> Bool:
        """Anywhere but at its two ends."""
        last = self.path.size() - 1
        for i in range(last):
            for j in range(i + 1, last + 1):
                later, earlier = self.path[i], self.path[j]
                if later.start in (earlier.start, earlier.end) or later.end == earlier.end:
                    return True
                if later.end == earlier.start and (i > 0 or j < last):
                    return True
        return False

    @cython.cfunc
    def report(self, bulk: Int, loop: Bool) -> Bool:
        out, groups, length = self.out, self.links.groups, self.path.size()
        if out.proving:
            for index in range(length - 1, -1, -1):
                link = self.path[index]
                out.node(groups[link.start].cells, groups[link.start].digit)
                if link.through != NO_SET:
                    out.through(self.sets.cells[self.sets.all[link.through]])
                out.node(groups[link.end].cells, groups[link.end].digit)
        if loop:
            out.by_loop()
        else:
            out.by_chain()
        return out.offer(rank_of(length, bulk), surcharge=length_bonus(2 * length + 2))


@cython.cclass
class DiscontinuousLoop(AlternatingChain):
    """The same chains, read as loops through the cell that they decide, and so for one cell at a time."""

    @cython.cfunc
    def conclude(self, start: Node, chain: Chain) -> Bool:
        if not self.find_targets(start, chain.end):
            return False
        out, bulk = self.out, self.retrace(chain)
        if start == chain.end and self.graph.nodes.has(start):
            true = self.graph.candidates[start]
            out.begin()
            out.eliminate(cell_of(true), self.layout.all_digits - digit_of(true))
            if out.any() and self.report(bulk, loop=False):
                return True
        for target in self.targets:
            out.begin()
            self.graph.conclude(out, target, holds=False)
            if self.report(bulk, loop=False):
                return True
        return False


@cython.cclass
class ContinuousLoop(AlternatingChain):
    """If the two ends conflict, the chain is a loop, and each of its weak links holds a true node."""

    @cython.cfunc
    def can_scout(self) -> Bool:
        """What a loop removes need not conflict with its two ends."""
        return False

    @cython.cfunc
    def conclude(self, start: Node, chain: Chain) -> Bool:
        closes: Bool = False
        for index in self.links.weak_from[chain.end]:
            closes |= self.links.weak[index] == start
        bulk = self.retrace(chain) if closes else _TANGLED
        if bulk == _TANGLED:
            return False
        self.out.begin()
        for index in range(chain.length - 1, -1, -1):
            link, following = self.path[index], self.path[index - 1].start if index else start
            if self.find_targets(link.end, following):
                self.eliminate_targets()
            if link.through != NO_SET:
                self.lock(link)
        return self.out.any() and self.report(bulk, loop=True)

    @cython.cfunc
    def lock(self, link: StrongLink) -> cython.void:
        """In a loop, an almost locked set loses one of its two end digits, and so holds all its others."""
        als, groups = self.sets.all[link.through], self.links.groups
        for digit in self.sets.digits[als] - groups[link.start].digit - groups[link.end].digit:
            self.out.eliminate_from(self.sets.seeing[als_digit(als, digit)], digit)


def techniques() -> list[Technique]:
    return [
        AlternatingChain("x-chain", hodoku=("0701",), in_cells=False),
        AlternatingChain("xy-chain", hodoku=("0702",), in_houses=False),
        AlternatingChain("aic", hodoku=("0708",)),
        AlternatingChain("grouped-aic", groups=True),
        AlternatingChain("als-aic", hodoku=("0711",), groups=True, sets=True),
        ContinuousLoop("continuous-nice-loop", hodoku=("0706",)),
        ContinuousLoop("grouped-continuous-nice-loop", hodoku=("0709",), groups=True, sets=True),
        DiscontinuousLoop("discontinuous-nice-loop", hodoku=("0707",)),
        DiscontinuousLoop("grouped-discontinuous-nice-loop", hodoku=("0710",), groups=True, sets=True),
    ]
