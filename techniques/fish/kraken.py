"""Kraken fish: basic and Franken fish up to a Jellyfish, with chains from their fins.

Unless a fin is true, the bases fill every cover. So for any one cover, the digit is in a fin or in one of the
body's places in that cover. A candidate that chains show to be false in each of those cases is false.

        c2  c7  c9
    r3  5   5   f      An X-Wing on 5 but for the fin f. Without it, x would lose 5.
    r5  x   .   .      If f is 5 and a chain leads from there to "x is not 5", it loses 5 all the same.
    r8  5   5   .

In type 1 the victim lies in that cover, as here, so only the fins need chains; in type 2 it is anywhere.
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.chains.implications import Implications
    from sudokit.techniques.chains.terms import *
    from sudokit.techniques.fish.complex_search import FishSearch
    from sudokit.techniques.fish.kinds import KrakenFish, Shape
    from sudokit.techniques.forcing.propagation import Propagation
    from sudokit.techniques.forcing.terms import *

_MOST_FINS = cython.declare(Int, 2)
_LARGEST = cython.declare(Int, 4)
_UNRANKED = cython.declare(Int, 1 << 20)


@cython.final
@cython.cclass
class Kraken(FishSearch):
    """A *source* is a place of the digit in hand, supposed true.

    denied[source][digit]   the cells that then can't hold that digit
    links[source][victim]   the strong links that it takes to show
    best[victim]            the fish of lowest `rank[victim]` that removes it
    """

    graph: Implications
    walk: Propagation
    denied: Table[Cell, Digit, Cells]
    links: Table[Cell, Node, Int]
    best: Array[Node, KrakenFish]
    rank: Array[Node, Int]

    def prepare(self) -> None:
        FishSearch.prepare(self)
        self.graph = self.shared(Implications)
        self.walk = Propagation(self.graph, stops_at=NO_CLASH)
        self.denied = Table[Cell, Digit, Cells](self.memory, self.layout.cell_count, self.layout.size)
        self.links = Table[Cell, Node, Int](self.memory, self.layout.cell_count, self.graph.capacity)
        self.best = Array[Node, KrakenFish](self.memory, self.graph.capacity)
        self.rank = Array[Node, Int](self.memory, self.graph.capacity)

    @cython.cfunc
    def find(self) -> Bool:
        """Chains bring in other digits, so any digit is worth a search."""
        self.graph.update()
        self.walk.make_room()
        for digit in self.layout.digits:
            self.digit = digit
            if self.search():
                return True
        return self.out.found

    @cython.cfunc
    def search(self) -> Bool:
        for source in self.board.where[self.digit]:
            self.record_denials(source)
        for victim in self.graph.nodes:
            self.rank[victim] = _UNRANKED
        for size in range(2, _LARGEST + 1):
            for shape in (Shape.BASIC, Shape.FRANKEN):
                self.size, self.shape = size, shape
                if self.find_fish():
                    return True
        for victim in self.graph.nodes:
            if self.rank[victim] < min(self.out.bound, _UNRANKED) and self.conclude(victim):
                return True
        return False

    @cython.cfunc
    def follow(self, source: Cell) -> cython.void:
        self.walk.run(on(self.graph.node_at[candidate_at(source, self.digit)]), ANY_SIZE)

    @cython.cfunc
    def record_denials(self, source: Cell) -> cython.void:
        self.follow(source)
        self.denied[source].clear(self.layout.size)
        for node in self.walk.falses:
            candidate = self.graph.candidates[node]
            self.denied[source][digit_of(candidate)] += cell_of(candidate)
            # Each strong link has two ends, and the source and the victim are two more.
            self.links[source][node] = self.walk.size[off(node)] // 2 - 1

    @cython.cfunc
    def try_bases(self, targets: Cells) -> Bool:
        self.choose_covers(self.cover_pool - self.bases, Houses(), self.size, self.body, _MOST_FINS)
        return False

    @cython.cfunc
    def try_covers(self, covers: Houses) -> cython.void:
        fins = self.fins_of(covers)
        if not self.fewest_covered(fins):
            return
        for cover in covers:
            sources = fins | (self.body & self.layout.cells_of[cover])
            for digit in self.layout.digits:
                for cell in self.denied_by_all(sources, digit):
                    self.keep(self.graph.node_at[candidate_at(cell, digit)], sources, covers, cover)

    @cython.cfunc
    def denied_by_all(self, sources: Cells, digit: Digit) -> Cells:
        victims = self.layout.all_cells - self.body.when(digit == self.digit)
        for source in sources:
            victims &= self.denied[source][digit]
            if not victims:
                break
        return victims

    @cython.cfunc
    def keep(self, victim: Node, sources: Cells, covers: Houses, cover: House) -> cython.void:
        """With no strong link at all, it is just a finned fish."""
        self.effort -= 1
        links: Int = 0
        for source in sources:
            links += self.links[source][victim]
        if links and links + self.size < self.rank[victim]:
            self.rank[victim] = links + self.size
            self.best[victim] = KrakenFish(self.bases, self.body, covers, cover)

    @cython.cfunc
    def conclude(self, victim: Node) -> Bool:
        out = self.out
        out.begin()
        if out.proving:
            self.prove(victim, self.best[victim])
        self.graph.conclude(out, victim, False)
        return out.offer(self.rank[victim], surcharge=0)

    @cython.cfunc
    def prove(self, victim: Node, fish: KrakenFish) -> cython.void:
        """With the victim true, the chains leave the bases one cover short."""
        out, candidate = self.out, self.graph.candidates[victim]
        self.bases, self.body = fish.bases, fish.body
        fins, tentacles = self.fins_of(fish.covers), fish.body & self.places(fish.cover)
        self.name_fish(fish.covers, fins)
        if digit_of(candidate) != self.digit or not self.places(fish.cover).has(cell_of(candidate)):
            out.part_house("kraken cover", fish.cover)
            self.name_places("tentacle", tentacles)
        out.suppose(candidate, True)
        for source in fins | tentacles:
            if self.links[source][victim]:
                self.state_chain(victim, source)
        out.implies(candidate, False)
        self.count_fish(fish.covers - fish.cover)
        out.end()

    @cython.cfunc
    def state_chain(self, victim: Node, source: Cell) -> cython.void:
        """From the victim back to the source, which it rules out."""
        self.follow(source)
        trail = self.walk.proof_of(off(victim))
        for index in reversed(range(trail.size() - 1)):
            self.graph.state_node(self.out, node_of(trail[index]))
        self.out.implies(candidate_at(source, self.digit), False)
        self.out.by_chain()


def techniques() -> list[Technique]:
    return [Kraken("kraken-fish", size=2, shape=Shape.BASIC, finned=False, hodoku=("0371", "0372"))]
