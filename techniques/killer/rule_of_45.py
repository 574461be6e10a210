"""The rule of 45. Houses add up to 45 each, so whole cages taken from them leave a sum of a few cells.

    a a a b b c c c D      Cages a, b and c make 38, so the *innie* D is 7.
    . . . . . . . d d      With cage d, of 19, they make 57, so the two *outies* add up to 12.

Where only one cage crosses the edge, as here, it is *split* into two sums. Where several do, taking some of
them leaves a difference of innies and outies. A sum of many cells still has *bounds*: no cell can be so high
that the others, at their least, would overshoot.
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.cages import Cages
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.clues.base import ClauseTechnique

# The most empty cells whose fillings a person would list, and the most whose bounds they would add up.
_MOST_LISTED = cython.declare(Int, 4)
_MOST_BOUNDED = cython.declare(Int, 8)


@cython.cclass
class RuleOf45(ClauseTechnique):
    """It takes `innies`, `outies` or, with neither, a difference: of `fewest` to `most` empty cells."""

    innies: Bool
    outies: Bool
    splits: Bool
    fewest: Int
    most: Int
    cages: Cages
    blanks: Stack[Cell]

    def __init__(
        self,
        id: str,
        fewest: int,
        most: int,
        *,
        innies: bool = False,
        outies: bool = False,
        splits: bool = False,
    ) -> None:
        ClauseTechnique.__init__(self, id, "killer")
        self.fewest, self.most, self.innies, self.outies, self.splits = fewest, most, innies, outies, splits

    def prepare(self) -> None:
        self.blanks = Stack[Cell](self.memory, self.most)

    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def look(self) -> Bool:
        cages = self.cages = self.clauses.cages
        for region in range(cages.region_count if cages.count else 0):
            is_split = cages.crossing[region].size() == 1 and cages.area[region] <= cages.caged
            if self.splits and not is_split:
                continue
            if self.innies and self.examine(cages.innies[region]):
                return True
            if self.outies and not cages.outies[region].plus and self.examine(cages.outies[region]):
                return True
            if self.innies == self.outies and not self.splits:
                it = cages.fewest(region, self.empty)
                if it.plus and it.minus and self.examine(it):
                    return True
        return False

    @cython.final
    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def examine(self, it: Equation) -> Bool:
        plus, minus = it.plus & self.empty, it.minus & self.empty
        blanks = (plus | minus).size()
        if not self.fewest <= blanks <= self.most:
            return False
        left = it.total - self.board.sum_of(it.plus) + self.board.sum_of(it.minus)
        if not self.conclude(plus, minus, left):
            return False
        if self.out.proving:
            self.cages.state(it, self.out)
        return self.hand_in(
            surcharge=3 * (self.cages.house_counts[it.region] - 1) + 2 * (blanks - self.fewest)
        )

    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def conclude(self, plus: Cells, minus: Cells, left: Int) -> Bool:
        """The cells `plus` exceed the cells `minus` by what is `left`."""
        if not plus:
            return self.conclude(minus, plus, -left)
        if plus.is_single() and not minus:
            return self.out.begin_with(plus.first(), left)
        blanks = self.blanks
        blanks.clear()
        for cell in plus:
            blanks.push(cell)
        for cell in minus:
            blanks.push(cell)
        for place in range(blanks.size()):
            self.sieve.options[place] = self.board.candidates[blanks[place]]
        root = self.clauses.root_of_sum(left, plus.size(), blanks.size(), distinct=False)
        return self.sieve.sift_apart(root, blanks, self.clauses.apart) and self.eliminate_sifted(blanks)


@cython.final
@cython.cclass
class SumBounds(RuleOf45):
    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def conclude(self, plus: Cells, minus: Cells, left: Int) -> Bool:
        candidates = self.board.candidates
        # How far the sum may rise from its least, and fall from its most.
        rise: Int = left
        fall: Int = -left
        for cell in plus:
            rise, fall = rise - (candidates[cell].first() + 1), fall + (candidates[cell].last() + 1)
        for cell in minus:
            rise, fall = rise + (candidates[cell].last() + 1), fall - (candidates[cell].first() + 1)
        self.out.begin()
        for cell in plus | minus:
            up, down = (rise, fall) if plus.has(cell) else (fall, rise)
            for digit in candidates[cell]:
                if digit - candidates[cell].first() > up or candidates[cell].last() - digit > down:
                    self.out.eliminate(cell, Digits.of(digit))
        return self.out.any()


def techniques() -> list[Technique]:
    return [
        RuleOf45("innie", 1, 1, innies=True),
        RuleOf45("outie", 1, 1, outies=True),
        RuleOf45("cage-splitting", 2, _MOST_LISTED, innies=True, outies=True, splits=True),
        RuleOf45("innies", 2, _MOST_LISTED, innies=True),
        RuleOf45("outies", 2, _MOST_LISTED, outies=True),
        RuleOf45("innies-and-outies", 1, _MOST_LISTED),
        SumBounds("sum-bounds", _MOST_LISTED + 1, _MOST_BOUNDED, innies=True, outies=True),
    ]
