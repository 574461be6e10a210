"""Finned, sashimi, Franken and mutant fish, which remove what sees every fin, and Siamese pairs of them."""

import cython

from sudokit.techniques.fish.basic import NAMES

if cython.compiled:
    from cython.cimports.sudokit.techniques.fish.complex_search import *
else:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.fish.complex_search import BASIC, FRANKEN, MUTANT, Trawl
    from sudokit.techniques.single_digit.digitwise import name_houses

# What a fish's fins are like. A technique takes a set of these.
_UNFINNED = cython.declare(Mask, 1)
_FINNED = cython.declare(Mask, 2)
_SASHIMI = cython.declare(Mask, 4)

_MOST_CATCHES = cython.declare(Int, 256)


@cython.cclass
class FinnedFish(Trawl):
    """The *catches* are the fish on the present bases: for each set of victims, that with the fewest fins."""

    kinds: Mask
    target: Int
    catch_count: Int
    covers: Words
    victims: CellSets
    fins: CellSets
    kind: Ints
    best_ranks: dict[int, int]

    def __init__(self, id: str, name: str, hodoku: str, size: int, shape: int, kinds: int) -> None:
        Trawl.__init__(self, id, name, hodoku, size, shape, kinds != _UNFINNED)
        self.kinds = kinds
        self.covers = new_words(self.memory, _MOST_CATCHES)
        self.victims = new_cell_sets(self.memory, _MOST_CATCHES)
        self.fins = new_cell_sets(self.memory, _MOST_CATCHES)
        self.kind = new_ints(self.memory, _MOST_CATCHES)
        self.best_ranks = {}

    @cython.cfunc
    def search(self, out: Findings) -> Bool:
        self.best_ranks.clear()
        return self.trawl(out)

    @cython.cfunc
    def fish(self, out: Findings, targets: Cells) -> Bool:
        """One cover holds the target, and the others hold all of the body that it doesn't see."""
        layout = self.layout
        self.catch_count = 0
        while any_cell(targets):
            self.target = first(targets)
            targets = rest(targets)
            loose = without(self.body, layout.peers[self.target]) if self.finned else self.body
            pool: Word = self.cover_pool & ~self.bases
            options: Word = pool & layout.house_set[self.target]
            while options:
                cover = lowest(options)
                options &= options - 1
                pool &= ~word_bit(cover)
                if overlap(self.body, layout.house_cells[cover]):
                    uncovered = without(loose, layout.house_cells[cover])
                    self.choose_covers(pool, word_bit(cover), self.size - 1, uncovered, 0)
        return self.catch_count > 0 and self.report(out)

    @cython.cfunc
    def land(self, covers: Word) -> cython.void:
        fins = self.fins_of(covers)
        victims = both(self.prey_of(covers), self.layout.common_peers(fins))
        if not any_cell(victims) or first(victims) != self.target or any_cell(fins) != self.finned:
            return
        kept = self.fewest_covered(fins)
        if not kept:
            return
        kind: Mask = _UNFINNED if not self.finned else _SASHIMI if kept == 1 else _FINNED
        at: Int = 0
        while at < self.catch_count and not (self.kind[at] == kind and same(self.victims[at], victims)):
            at += 1
        if at == _MOST_CATCHES or (at < self.catch_count and count_cells(self.fins[at]) <= count_cells(fins)):
            return
        self.catch_count = max(self.catch_count, at + 1)
        self.covers[at], self.kind[at] = covers, kind
        self.victims[at] = victims
        self.fins[at] = fins

    @cython.cfunc
    def report(self, out: Findings) -> Bool:
        for i in range(self.catch_count):
            if self.kind[i] & self.kinds and self.conclude(out, i, i):
                return True
        return out.exhaustive and self.report_pairs(out)

    @cython.cfunc
    def report_pairs(self, out: Findings) -> Bool:
        """Siamese fish: two on the same bases, each with a victim of its own."""
        for i in range(self.catch_count):
            self.effort -= i
            for j in range(i):
                nested = within(self.victims[i], self.victims[j]) or within(self.victims[j], self.victims[i])
                if not nested and (self.kind[i] | self.kind[j]) & self.kinds and self.conclude(out, j, i):
                    return True
        return False

    @cython.cfunc
    def conclude(self, out: Findings, one: Int, twin: Int) -> Bool:
        """Hand in a catch, alone if it is its own twin."""
        victims = either(self.victims[one], self.victims[twin])
        fins = either(self.fins[one], self.fins[twin])
        rank: Int = count_cells(fins) + (self.layout.cell_count if twin != one else 0)
        if out.exhaustive:
            # Many fish share their victims, and noting a proof costs far more than finding one.
            key = as_number(victims)
            if key in self.best_ranks and self.best_ranks[key] <= rank:
                return False
            self.best_ranks[key] = rank
        out.begin()
        self.prove(out, one)
        if twin != one:
            self.prove(out, twin)
            name_houses(out, "twin cover", self.covers[twin] & ~self.covers[one])
            out.part("twin fin", self.fins[twin], 1 << self.digit)
        self.name_fish(out, self.covers[one], self.fins[one])
        if overlap(victims, self.body):
            out.part("cannibal", both(victims, self.body), 1 << self.digit)
        return out.offer(rank, 0) or not out.exhaustive

    @cython.cfunc
    def prove(self, out: Findings, catch: Int) -> cython.void:
        out.eliminate_from(self.victims[catch], self.digit)
        self.count_fish(out, self.covers[catch])


@cython.cclass
class SiameseFish(FinnedFish):
    """Only the pairs: of any shape up to a Jellyfish, the plainest first."""

    @cython.cfunc
    def search(self, out: Findings) -> Bool:
        self.best_ranks.clear()
        for shape in range(BASIC, MUTANT + 1):
            for size in range(2, 5):
                self.shape, self.size = shape, size
                if self.trawl(out):
                    return True
        return False

    @cython.cfunc
    def report(self, out: Findings) -> Bool:
        return self.report_pairs(out)


def techniques() -> list[Technique]:
    fins = _FINNED | _SASHIMI
    forms = [
        ("Finned", BASIC, _FINNED),
        ("Sashimi", BASIC, _SASHIMI),
        ("Franken", FRANKEN, _UNFINNED),
        ("Finned Franken", FRANKEN, fins),
        ("Mutant", MUTANT, _UNFINNED),
        ("Finned Mutant", MUTANT, fins),
    ]
    found: list[Technique] = [SiameseFish("siamese-fish", "Siamese Fish", "", 2, BASIC, fins)]
    for code, (form, shape, kinds) in enumerate(forms, 31):
        for size, animal in enumerate(NAMES, 2):
            name = f"{form} {animal}"
            found.append(
                FinnedFish(name.lower().replace(" ", "-"), name, f"0{code}{size - 2}", size, shape, kinds)
            )
    return found
