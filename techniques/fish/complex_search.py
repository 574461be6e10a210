"""The search for fish of any shape: `size` base houses whose places lie in `size` cover houses, but for fins.

The places of the bases are the *body*. A fin is one that no cover holds; an endo-fin is one that two bases
share. Unless a fin is true, the bases fill the covers, and the digit leaves the covers' other cells and any
cell in two covers.
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.fish.kinds import Shape
    from sudokit.techniques.single_digit.digitwise import Digitwise

# The most sets of houses tried for one digit: more than a classic grid needs, and under a second.
_MOST_EFFORT = cython.declare(Int, 20_000_000)


class FishSearch(Digitwise):
    """Calls `try_bases` for each set of `bases`. That has `choose_covers` call `try_covers` for each fish."""

    def __init__(self, id: str, size: int, shape: Shape, finned: bool, hodoku: tuple[str, ...]) -> None:
        Digitwise.__init__(self, id, "fish", hodoku)
        self.size, self.shape, self.finned = size, shape, finned

    def find_fish(self) -> Bool:
        """Look for fish of the present `size` and `shape`; True means stop."""
        self.effort = _MOST_EFFORT
        blocks = self.blocks.when(self.shape != Shape.BASIC)
        rows, columns = self.rows | blocks, self.columns | blocks
        if self.shape == Shape.MUTANT:
            stop = self.find_between(rows | columns, rows | columns)
        else:
            stop = self.find_between(rows, columns) or self.find_between(columns, rows)
        if self.effort < 0:
            self.out.cut_short()
        return self.out.spend(_MOST_EFFORT - self.effort) or stop

    def find_between(self, bases: Houses, covers: Houses) -> Bool:
        self.cover_pool = covers
        pool = Houses()
        for base in bases:
            pool |= Houses.of(base).when(self.board.places[base][self.digit].has_several())
        return self.choose_bases(pool, Houses(), Cells(), Cells(), self.suspects)

    def choose_bases(
        self, pool: Houses, bases: Houses, body: Cells, endo_fins: Cells, targets: Cells
    ) -> Bool:
        """Complete the bases from `pool`. `targets` are the suspects that see every endo-fin so far."""
        wanted: Int = self.size - bases.size()
        if not wanted:
            self.bases, self.body, self.endo_fins = bases, body, endo_fins
            return self.try_bases(targets)
        while pool.size() >= wanted:
            base, pool = pool.first(), pool.rest()
            self.effort -= 1
            if self.effort < 0:
                break
            places = self.board.where[self.digit] & self.layout.cells_of[base]
            shared, left = body & places, targets
            if shared:
                if not self.finned or self.shape == Shape.BASIC:
                    continue
                left &= self.layout.common_peers(shared)
                if not left:
                    continue
            if self.choose_bases(pool, bases + base, body | places, endo_fins | shared, left):
                return True
        return False

    def try_bases(self, targets: Cells) -> Bool:
        raise NotImplementedError

    def choose_covers(
        self, pool: Houses, covers: Houses, wanted: Int, loose: Cells, spare_fins: Int
    ) -> cython.void:
        """Add `wanted` covers from `pool` in each way that holds all `loose` cells but `spare_fins`."""
        layout = self.layout
        self.effort -= 1
        if needs_more_covers(layout, loose, wanted + spare_fins):
            return
        if not wanted:
            if loose.size() <= spare_fins and self.has_shape(covers):
                self.try_covers(covers)
            return
        options = pool & layout.houses_of[loose.first()] if loose else pool
        for cover in options:
            if self.effort < 0:
                break
            pool -= cover
            if self.body & layout.cells_of[cover]:
                self.choose_covers(
                    pool, covers + cover, wanted - 1, loose - layout.cells_of[cover], spare_fins
                )
        if spare_fins and loose:
            self.choose_covers(pool, covers, wanted, loose.rest(), spare_fins - 1)

    def try_covers(self, covers: Houses) -> cython.void:
        raise NotImplementedError

    def has_shape(self, covers: Houses) -> Bool:
        if self.shape != Shape.MUTANT:
            return self.shape == Shape.BASIC or ((self.bases | covers) & self.blocks).any()
        across = (self.bases & self.columns) | (covers & self.rows)
        down = (self.bases & self.rows) | (covers & self.columns)
        # A fish with only blocks on one side is called Franken by some and mutant by others.
        return (across.any() and down.any()) or self.bases <= self.blocks or covers <= self.blocks

    def fins_of(self, covers: Houses) -> Cells:
        """Endo-fins included."""
        fins = self.body
        for cover in covers:
            fins -= self.layout.cells_of[cover]
        return fins | self.endo_fins

    def fewest_covered(self, fins: Cells) -> Int:
        """The fewest places that a base keeps without the fins."""
        covered, fewest = self.body - fins, self.layout.size
        for base in self.bases:
            fewest = min(fewest, (covered & self.layout.cells_of[base]).size())
        return fewest

    def count_fish(self, covers: Houses) -> cython.void:
        """Prove the conclusions just stated from the bases and these covers."""
        self.out.truth_houses(self.bases, self.digit)
        self.out.link_houses(covers, self.digit)
        self.out.by_counting()

    def name_fish(self, covers: Houses, fins: Cells) -> cython.void:
        self.out.part_houses("base", self.bases)
        self.out.part_houses("cover", covers)
        self.name_places("body", self.body - fins)
        self.name_places("fin", fins - self.endo_fins)
        self.name_places("endo fin", self.endo_fins)


@cython.cfunc
@cython.inline
def needs_more_covers(layout: Layout, cells: Cells, most: Int) -> Bool:
    """Cells that don't see each other need a cover each. False may mean only that no such cells were seen."""
    for _ in range(most):
        if not cells:
            return False
        cells = cells.rest() - layout.peers[cells.first()]
    return cells.any()
