"""The search for fish of any shape: `size` base houses whose places lie in `size` cover houses, but for fins.

A fin is a place of the bases that no cover holds; an endo-fin is one that two bases share. Unless a fin is
true, the bases fill the covers, and the digit leaves the covers' other cells and any cell in two covers.
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.single_digit.digitwise import Digitwise, name_houses, state_truths

# Rows against columns; the same with blocks on either side; any other houses.
BASIC, FRANKEN, MUTANT = 0, 1, 2

# The most sets of houses tried for one digit: more than a classic grid needs, and under a second.
_MOST_EFFORT = cython.declare(Int, 20_000_000)


class Trawl(Digitwise):
    """Calls `fish` for each set of `bases`. That calls `choose_covers`, which calls `land` for each fish."""

    def __init__(self, id: str, name: str, hodoku: str, size: int, shape: int, finned: bool) -> None:
        Technique.__init__(self, id, name, "fish", hodoku)
        self.size, self.shape, self.finned = size, shape, finned
        self.bases = self.cover_pool = self.effort = 0
        self.body = self.endo_fins = no_cells()

    def trawl(self, out: Findings) -> Bool:
        """Look for fish of the present `size` and `shape`; True means stop."""
        self.effort = _MOST_EFFORT
        blocks: Word = 0 if self.shape == BASIC else self.blocks
        rows, columns = self.rows | blocks, self.columns | blocks
        if self.shape == MUTANT:
            stop = self.trawl_between(out, rows | columns, rows | columns)
        else:
            stop = self.trawl_between(out, rows, columns) or self.trawl_between(out, columns, rows)
        if self.effort < 0:
            out.over_budget = True
        return out.spend(_MOST_EFFORT - self.effort) or stop

    def trawl_between(self, out: Findings, bases: Word, covers: Word) -> Bool:
        self.cover_pool = covers
        pool: Word = 0
        while bases:
            places: Mask = self.board.places[lowest(bases)][self.digit]
            if places & (places - 1):
                pool |= word_bit(lowest(bases))
            bases &= bases - 1
        return self.choose_bases(out, pool, 0, no_cells(), no_cells(), self.suspects)

    def choose_bases(
        self, out: Findings, pool: Word, bases: Word, body: Cells, endo_fins: Cells, targets: Cells
    ) -> Bool:
        """`targets` are the suspects that see every endo-fin so far."""
        wanted: Int = self.size - count(bases)
        if not wanted:
            self.bases, self.body, self.endo_fins = bases, body, endo_fins
            return self.fish(out, targets)
        for _ in range(count(pool) - wanted + 1):
            base = lowest(pool)
            pool &= pool - 1
            self.effort -= 1
            if self.effort < 0:
                break
            cells = self.places(base)
            shared = both(body, cells)
            left = targets
            if any_cell(shared):
                left = both(targets, self.layout.common_peers(shared))
                if not self.finned or self.shape == BASIC or not any_cell(left):
                    continue
            if self.choose_bases(
                out, pool, bases | word_bit(base), either(body, cells), either(endo_fins, shared), left
            ):
                return True
        return False

    def fish(self, out: Findings, targets: Cells) -> Bool:
        raise NotImplementedError

    def choose_covers(
        self, pool: Word, covers: Word, left: Int, loose: Cells, spare_fins: Int
    ) -> cython.void:
        """Add `left` covers from `pool` in each way that holds all `loose` cells but `spare_fins` of them."""
        layout = self.layout
        self.effort -= 1
        # Cells that don't see each other need a cover each.
        apart, needed = loose, 0
        while any_cell(apart):
            needed += 1
            if needed > left + spare_fins:
                return
            apart = without(rest(apart), layout.peers[first(apart)])
        if not left:
            if count_cells(loose) <= spare_fins and self.has_shape(covers):
                self.land(covers)
            return
        options: Word = pool & layout.house_set[first(loose)] if needed else pool
        while options and self.effort >= 0:
            cover = lowest(options)
            options &= options - 1
            pool &= ~word_bit(cover)
            if overlap(self.body, layout.house_cells[cover]):
                uncovered = without(loose, layout.house_cells[cover])
                self.choose_covers(pool, covers | word_bit(cover), left - 1, uncovered, spare_fins)
        if needed and spare_fins:
            self.choose_covers(pool, covers, left, rest(loose), spare_fins - 1)

    def land(self, covers: Word) -> cython.void:
        raise NotImplementedError

    def has_shape(self, covers: Word) -> Bool:
        if self.shape != MUTANT:
            return self.shape == BASIC or (self.bases | covers) & self.blocks != 0
        across: Word = self.bases & self.columns | covers & self.rows
        down: Word = self.bases & self.rows | covers & self.columns
        # A fish with only blocks on one side is called Franken by some and mutant by others.
        return (across != 0 and down != 0) or not self.bases & ~self.blocks or not covers & ~self.blocks

    def fins_of(self, covers: Word) -> Cells:
        """Endo-fins included."""
        fins = self.body
        while covers:
            fins = without(fins, self.layout.house_cells[lowest(covers)])
            covers &= covers - 1
        return either(fins, self.endo_fins)

    def prey_of(self, covers: Word) -> Cells:
        """What the fish removes if no fin is true."""
        once, twice = no_cells(), no_cells()
        while covers:
            twice = either(twice, both(once, self.places(lowest(covers))))
            once = either(once, self.places(lowest(covers)))
            covers &= covers - 1
        return either(without(once, self.body), without(twice, self.endo_fins))

    def fewest_covered(self, fins: Cells) -> Int:
        """The fewest places that a base keeps without the fins. With just one, the fish is sashimi."""
        fewest: Int = self.layout.size
        bases: Word = self.bases
        while bases:
            fewest = min(fewest, count_cells(without(self.places(lowest(bases)), fins)))
            bases &= bases - 1
        return fewest

    def count_fish(self, out: Findings, covers: Word) -> cython.void:
        """Prove the conclusions just stated from the bases and these covers."""
        state_truths(out, self.bases, self.digit)
        while covers:
            out.link_house(lowest(covers), self.digit)
            covers &= covers - 1
        out.by_counting()

    def name_fish(self, out: Findings, covers: Word, fins: Cells) -> cython.void:
        name_houses(out, "base", self.bases)
        name_houses(out, "cover", covers)
        out.part("body", without(self.body, fins), 1 << self.digit)
        if not within(fins, self.endo_fins):
            out.part("fin", without(fins, self.endo_fins), 1 << self.digit)
        if any_cell(self.endo_fins):
            out.part("endo fin", self.endo_fins, 1 << self.digit)
