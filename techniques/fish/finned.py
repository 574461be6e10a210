"""Finned, sashimi, Franken and mutant fish, and Siamese pairs of them.

Either a fin is true or the fish is sound without its fins. So the digit leaves the cells that the fish would
clear and that also see every fin.

        c2  c7  c8
    r1  .   x   .      But for the fin f, rows 3 and 8 would be an X-Wing on 5 in columns 2 and 7.
    r3  5   5   f      x lies in column 7 and sees the fin, so it loses 5 either way.
    r8  5   5   .
"""

import cython

from sudokit.techniques.fish.kinds import FISH_BY_SIZE

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.fish.complex_search import FishSearch
    from sudokit.techniques.fish.kinds import Covering, Fins, Shape

_MOST_COVERINGS = cython.declare(Int, 256)
_LARGEST_SIAMESE = cython.declare(Int, 4)


@cython.cclass
class FinnedFish(FishSearch):
    """`coverings` are the fish on the present bases: for each set of victims, that with the fewest fins."""

    fins: Fins
    target: Cell
    coverings: Stack[Covering]
    best_ranks: dict[int, int]

    def __init__(self, id: str, size: int, shape: Shape, fins: Fins, hodoku: tuple[str, ...] = ()) -> None:
        FishSearch.__init__(self, id, size, shape, fins != Fins.NONE, hodoku)
        self.fins = fins

    def prepare(self) -> None:
        FishSearch.prepare(self)
        self.coverings = Stack[Covering](self.memory, _MOST_COVERINGS)
        self.best_ranks = {}

    @cython.cfunc
    def search(self) -> Bool:
        self.best_ranks.clear()
        return self.find_fish()

    @cython.cfunc
    def try_bases(self, targets: Cells) -> Bool:
        """One cover holds the target, and the others hold all of the body that it doesn't see."""
        layout = self.layout
        self.coverings.clear()
        for target in targets:
            self.target = target
            loose = self.body - layout.peers[target] if self.finned else self.body
            pool = self.cover_pool - self.bases
            for cover in pool & layout.houses_of[target]:
                pool -= cover
                if self.body & layout.cells_of[cover]:
                    self.choose_covers(
                        pool, Houses.of(cover), self.size - 1, loose - layout.cells_of[cover], 0
                    )
        return self.coverings.size() > 0 and self.report()

    @cython.cfunc
    def try_covers(self, covers: Houses) -> cython.void:
        fins = self.fins_of(covers)
        victims = self.cleared_by(covers) & self.layout.common_peers(fins)
        if not victims or victims.first() != self.target or fins.any() != self.finned:
            return
        fewest = self.fewest_covered(fins)
        if fewest:
            kind = Fins.NONE if not fins else Fins.SASHIMI if fewest == 1 else Fins.FINNED
            self.keep(Covering(covers, fins, victims, kind))

    @cython.cfunc
    def cleared_by(self, covers: Houses) -> Cells:
        """What the fish removes if no fin is true."""
        once, twice = Cells(), Cells()
        for cover in covers:
            twice |= once & self.layout.cells_of[cover]
            once |= self.layout.cells_of[cover]
        return ((once - self.body) | (twice - self.endo_fins)) & self.board.where[self.digit]

    @cython.cfunc
    def keep(self, fish: Covering) -> cython.void:
        for index in range(self.coverings.size()):
            known = self.coverings[index]
            if known.kind == fish.kind and known.victims == fish.victims:
                if fish.fins.size() < known.fins.size():
                    self.coverings[index] = fish
                return
        if self.coverings.size() < _MOST_COVERINGS:
            self.coverings.push(fish)
        else:
            self.out.cut_short()

    @cython.cfunc
    def is_wanted(self, fish: Covering) -> Bool:
        return self.fins in (Fins.EITHER, fish.kind)

    @cython.cfunc
    def report(self) -> Bool:
        for fish in self.coverings:
            if self.is_wanted(fish) and self.conclude(fish):
                return True
        return self.out.exhaustive and self.report_pairs()

    @cython.cfunc
    def report_pairs(self) -> Bool:
        """Siamese fish: two on the same bases, each with a victim of its own."""
        for later in range(self.coverings.size()):
            self.effort -= later
            for earlier in range(later):
                fish, twin = self.coverings[earlier], self.coverings[later]
                nested = fish.victims <= twin.victims or twin.victims <= fish.victims
                wanted = self.is_wanted(fish) or self.is_wanted(twin)
                if wanted and not nested and self.conclude_pair(fish, twin):
                    return True
        return False

    @cython.cfunc
    def conclude(self, fish: Covering) -> Bool:
        rank: Int = fish.fins.size()
        if self.is_repeat(fish.victims, rank):
            return False
        self.out.begin()
        self.eliminate(fish)
        return self.offer(fish, fish.victims, rank)

    @cython.cfunc
    def conclude_pair(self, fish: Covering, twin: Covering) -> Bool:
        """A pair ranks after every single fish."""
        victims = fish.victims | twin.victims
        rank: Int = self.layout.cell_count + (fish.fins | twin.fins).size()
        if self.is_repeat(victims, rank):
            return False
        self.out.begin()
        self.eliminate(fish)
        self.eliminate(twin)
        self.out.part_houses("twin cover", twin.covers - fish.covers)
        self.out.part("twin fin", twin.fins, Digits.of(self.digit))
        return self.offer(fish, victims, rank)

    @cython.cfunc
    def is_repeat(self, victims: Cells, rank: Int) -> Bool:
        """Many fish share their victims, and noting a proof costs far more than finding one."""
        if self.out.exhaustive:
            key = as_number(victims)
            if key in self.best_ranks and self.best_ranks[key] <= rank:
                return True
            self.best_ranks[key] = rank
        return False

    @cython.cfunc
    def eliminate(self, fish: Covering) -> cython.void:
        self.out.eliminate_from(fish.victims, self.digit)
        self.count_fish(fish.covers)

    @cython.cfunc
    def offer(self, fish: Covering, victims: Cells, rank: Int) -> Bool:
        self.name_fish(fish.covers, fish.fins)
        self.name_places("cannibal", victims & self.body)
        return self.out.offer(rank, surcharge=0) or not self.out.exhaustive


@cython.final
@cython.cclass
class SiameseFish(FinnedFish):
    """Only the pairs: of any shape up to a Jellyfish, the plainest first."""

    @cython.cfunc
    def search(self) -> Bool:
        self.best_ranks.clear()
        for shape in (Shape.BASIC, Shape.FRANKEN, Shape.MUTANT):
            for size in range(2, _LARGEST_SIAMESE + 1):
                self.shape, self.size = shape, size
                if self.find_fish():
                    return True
        return False

    @cython.cfunc
    def report(self) -> Bool:
        return self.report_pairs()


def of_each_size(form: str, shape: Shape, fins: Fins, hodoku: str) -> list[Technique]:
    """HoDoKu's code has one more figure, for the size."""
    return [
        FinnedFish(f"{form}-{name}", size, shape, fins, hodoku=(f"{hodoku}{size - 2}",))
        for size, name in FISH_BY_SIZE.items()
    ]


def techniques() -> list[Technique]:
    return [
        SiameseFish("siamese-fish", size=2, shape=Shape.BASIC, fins=Fins.EITHER),
        *of_each_size("finned", Shape.BASIC, Fins.FINNED, hodoku="031"),
        *of_each_size("sashimi", Shape.BASIC, Fins.SASHIMI, hodoku="032"),
        *of_each_size("franken", Shape.FRANKEN, Fins.NONE, hodoku="033"),
        *of_each_size("finned-franken", Shape.FRANKEN, Fins.EITHER, hodoku="034"),
        *of_each_size("mutant", Shape.MUTANT, Fins.NONE, hodoku="035"),
        *of_each_size("finned-mutant", Shape.MUTANT, Fins.EITHER, hodoku="036"),
    ]
