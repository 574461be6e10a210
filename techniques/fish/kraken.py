"""Kraken fish: a fin is true, or a place of the bases in any one cover. Chains join each to a victim.

In type 1 the victim lies in that cover, so only the fins need chains; in type 2 it is anywhere.
"""

from typing import Any

import cython

from sudokit.techniques.chains.implications import shared_implications

if cython.compiled:
    from cython.cimports.sudokit.techniques.chains.implications import Implications
    from cython.cimports.sudokit.techniques.fish.complex_search import *
else:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.chains.implications import Implications
    from sudokit.techniques.fish.complex_search import BASIC, FRANKEN, Trawl
    from sudokit.techniques.single_digit.digitwise import Digitwise

_MOST_FINS = cython.declare(Int, 2)
_LARGEST = cython.declare(Int, 4)
_UNCAUGHT = cython.declare(Int, 1 << 20)


@cython.cclass
class Kraken(Trawl):
    """Basic and Franken fish up to a Jellyfish. Candidates go by their numbers in `graph`.

    If the digit is in a cell, `denied[cell * size + other]` can't hold `other`, and `reach[cell][victim]` is
    one more than the strong links that it takes to show. Each victim keeps its `best_` fish.
    """

    graph: Implications
    denied: CellSets
    reach: Table
    queue: Ints
    denier: Ints
    forcer: Ints
    best_rank: Ints
    best_cover: Ints
    best_covers: Words
    best_bases: Words
    best_body: CellSets

    @cython.ccall
    def prepare(self, board: Board, shared: dict[str, Any]) -> object:
        self.graph = shared_implications(board, shared)
        capacity = self.graph.capacity
        self.denied = new_cell_sets(self.memory, capacity)
        self.reach = new_table(self.memory, board.cell_count, capacity)
        self.queue = new_ints(self.memory, capacity)
        self.denier = new_ints(self.memory, capacity)
        self.forcer = new_ints(self.memory, capacity)
        self.best_rank = new_ints(self.memory, capacity)
        self.best_cover = new_ints(self.memory, capacity)
        self.best_covers = new_words(self.memory, capacity)
        self.best_bases = new_words(self.memory, capacity)
        self.best_body = new_cell_sets(self.memory, capacity)
        return Digitwise.prepare(self, board, shared)

    @cython.ccall
    @cython.exceptval(-1, check=False)
    def find(self, board: Board, out: Findings) -> Bool:
        self.graph.update(board)
        for digit in range(board.size):
            self.digit = digit
            if self.search(out):
                return True
        return out.found

    @cython.cfunc
    def search(self, out: Findings) -> Bool:
        cells = self.board.where[self.digit]
        while any_cell(cells):
            self.spread(first(cells))
            cells = rest(cells)
        for victim in range(self.graph.length):
            self.best_rank[victim] = _UNCAUGHT
        for size in range(2, _LARGEST + 1):
            for shape in range(BASIC, FRANKEN + 1):
                self.size, self.shape = size, shape
                if self.trawl(out):
                    return True
        for victim in range(self.graph.length):
            if self.best_rank[victim] < min(out.bound, _UNCAUGHT) and self.conclude(out, victim):
                return True
        return False

    @cython.cfunc
    def spread(self, cell: Int) -> cython.void:
        """Follow the digit in the cell: each false candidate has its `denier`, each true one its `forcer`."""
        graph, reach, size = self.graph, self.reach[cell], self.board.size
        for other in range(size):
            self.denied[cell * size + other] = no_cells()
        for candidate in range(graph.length):
            reach[candidate], self.forcer[candidate] = 0, -1
        source = self.queue[0] = graph.numbers[candidate_at(cell, self.digit)]
        self.forcer[source] = source
        done: Int = 0
        length: Int = 1
        while done < length:
            on = self.queue[done]
            done += 1
            for i in range(graph.rival_count[on]):
                off = graph.rivals[on][i]
                if reach[off]:
                    continue
                reach[off] = 1 if on == source else reach[self.forcer[on]] + 1
                self.denier[off] = on
                add_cell(self.denied, cell * size + digit_of(graph.names[off]), cell_of(graph.names[off]))
                for j in range(graph.partner_count[off]):
                    partner = graph.partners[off][j]
                    if self.forcer[partner] < 0:
                        self.forcer[partner] = off
                        self.queue[length] = partner
                        length += 1

    @cython.cfunc
    def fish(self, out: Findings, targets: Cells) -> Bool:
        self.choose_covers(self.cover_pool & ~self.bases, 0, self.size, self.body, _MOST_FINS)
        return False

    @cython.cfunc
    def land(self, covers: Word) -> cython.void:
        fins = self.fins_of(covers)
        waiting: Word = covers if self.fewest_covered(fins) else 0
        while waiting:
            cover = lowest(waiting)
            waiting &= waiting - 1
            sources = either(fins, both(self.body, self.places(cover)))
            for digit in range(self.board.size):
                victims = self.denied_by_all(sources, digit)
                while any_cell(victims):
                    self.keep(self.graph.numbers[candidate_at(first(victims), digit)], sources, covers, cover)
                    victims = rest(victims)

    @cython.cfunc
    def denied_by_all(self, sources: Cells, digit: Int) -> Cells:
        victims = without(self.layout.all_cells, self.body) if digit == self.digit else self.layout.all_cells
        while any_cell(sources) and any_cell(victims):
            victims = both(victims, self.denied[first(sources) * self.board.size + digit])
            sources = rest(sources)
        return victims

    @cython.cfunc
    def keep(self, victim: Int, sources: Cells, covers: Word, cover: Int) -> cython.void:
        self.effort -= 1
        links: Int = 0
        while any_cell(sources):
            links += self.reach[first(sources)][victim] - 1
            sources = rest(sources)
        if links and links + self.size < self.best_rank[victim]:
            self.best_rank[victim], self.best_cover[victim] = links + self.size, cover
            self.best_bases[victim], self.best_covers[victim] = self.bases, covers
            self.best_body[victim] = self.body

    @cython.cfunc
    def conclude(self, out: Findings, victim: Int) -> Bool:
        out.begin()
        if out.proving:
            self.prove(out, victim)
        self.graph.conclude(out, victim, False)
        return out.offer(self.best_rank[victim], 0)

    @cython.cfunc
    def prove(self, out: Findings, victim: Int) -> cython.void:
        """With the victim true, the chains leave the bases one cover short."""
        self.bases, self.body = self.best_bases[victim], self.best_body[victim]
        covers, cover = self.best_covers[victim], self.best_cover[victim]
        name = self.graph.names[victim]
        fins = self.fins_of(covers)
        self.name_fish(out, covers, fins)
        sources = both(self.body, self.places(cover))
        if digit_of(name) != self.digit or not has(self.places(cover), cell_of(name)):
            out.part_house("kraken cover", cover)
            out.part("tentacle", sources, 1 << self.digit)
        sources = either(sources, fins)
        out.suppose(name, True)
        while any_cell(sources):
            if self.reach[first(sources)][victim] > 1:
                self.state_chain(out, first(sources), victim)
            sources = rest(sources)
        out.implies(name, False)
        self.count_fish(out, covers & ~word_bit(cover))
        out.end()

    @cython.cfunc
    def state_chain(self, out: Findings, cell: Int, victim: Int) -> cython.void:
        """From the victim back to the cell, which it rules out."""
        self.spread(cell)
        off = victim
        for _ in range(self.reach[cell][victim] - 1):
            on = self.denier[off]
            off = self.forcer[on]
            self.graph.state_node(out, on)
            self.graph.state_node(out, off)
        out.implies(candidate_at(cell, self.digit), False)
        out.by_chain(False)


def techniques() -> list[Technique]:
    return [Kraken("kraken-fish", "Kraken Fish", "0371 0372", 2, BASIC, False)]
