"""A cage against what lies around it. A combination is *blocked* if it would leave something no way.

    cage overlap  the 9 of a row can only be in a cage of 10, so that cage is 19, and not 28, 37 or 46
    cage clash    a cell of 3 or 7 sees all that cage, so it is not 37; likewise a cage of 5 blocks 12 and 34
    hidden cage   all of this for innies or outies that can't repeat, since they are a cage too

What every other combination rules out is then false, in the cage and outside it.
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.clues.base import ClauseTechnique
    from sudokit.techniques.killer.combinations import Combinations


@cython.cclass
class CageOverlap(ClauseTechnique):
    """`own` are the combinations of the cage in hand, and `blocked` their places among those."""

    combinations: Combinations
    own: Range[Int]
    blocked: SmallSet[Int]

    def prepare(self) -> None:
        self.combinations = self.shared(Combinations)

    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def look(self) -> Bool:
        for cage in self.clauses.cages_by_size:
            self.own = self.combinations.of(cage)
            if self.own.size() > 1 and self.examine(cage):
                return True
        return False

    @cython.cfunc
    def examine(self, cage: Int) -> Bool:
        return self.against_houses(cage)

    @cython.cfunc
    def against_houses(self, cage: Int) -> Bool:
        members = self.clauses.members[cage]
        for house in self.layout.houses:
            if not self.layout.cells_of[house] & members:
                continue
            for digit in self.board.missing[house]:
                places = self.board.where[digit] & self.layout.cells_of[house]
                self.blocked = SmallSet[Int]()
                for each in self.own if places <= members else Range[Int](0, 0):
                    self.block(each, places <= self.combinations.denied[each][digit])
                if self.blocked and self.conclude(cage):
                    self.out.truth_house(house, digit)
                    if self.hand_in(surcharge=0):
                        return True
        return False

    @cython.cfunc
    def against_cells(self, cage: Int) -> Bool:
        for cell in self.empty - self.clauses.members[cage]:
            if self.board.candidates[cell].size() > self.combinations.digits[self.own[0]].size():
                continue
            self.blocked = SmallSet[Int]()
            for each in self.own:
                self.block(each, self.combinations.empties(each, cell))
            if self.blocked and self.conclude(cage):
                self.out.truth_cell(cell)
                if self.hand_in(surcharge=0):
                    return True
        return False

    @cython.cfunc
    def against_cage(self, cage: Int, other: Int) -> Bool:
        others = self.combinations.of(other)
        self.blocked = SmallSet[Int]()
        for each in self.own:
            self.block(each, other != cage and self.combinations.excludes_all(each, others))
        if not (self.blocked and self.conclude(cage)):
            return False
        self.state(other)
        return self.hand_in(surcharge=3)

    @cython.final
    @cython.cfunc
    def block(self, combination: Int, is_blocked: Bool) -> cython.void:
        self.blocked |= SmallSet[Int].of(self.own.index(combination)).when(is_blocked)

    @cython.cfunc
    def conclude(self, cage: Int) -> Bool:
        if self.blocked.size() == self.own.size():
            return False
        self.out.begin()
        for digit in self.layout.digits:
            denied = self.board.where[digit]
            for each in self.own:
                if not self.blocked.has(self.own.index(each)):
                    denied &= self.combinations.denied[each][digit]
            self.out.eliminate_from(denied, digit)
        self.state(cage)
        return self.out.any()


@cython.final
@cython.cclass
class CageClash(CageOverlap):
    @cython.cfunc
    def examine(self, cage: Int) -> Bool:
        if self.against_cells(cage):
            return True
        for other in self.clauses.cages_by_size:
            if self.against_cage(cage, other):
                return True
        return False


@cython.final
@cython.cclass
class HiddenCage(CageOverlap):
    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def look(self) -> Bool:
        for cage in range(self.clauses.stated_count, self.clauses.count):
            # With one cell left, it is a plain innie or outie.
            blanks = self.clauses.members[cage] & self.empty
            if self.clauses.is_cage(cage) and blanks.size() > 1 and self.examine(cage):
                return True
        return False

    @cython.cfunc
    def examine(self, cage: Int) -> Bool:
        own = self.own = self.combinations.of(cage)
        self.blocked = SmallSet[Int]()
        if not own.size():
            return False
        if (self.conclude(cage) and self.hand_in(surcharge=0)) or self.against_houses(cage):
            return True
        if self.against_cells(cage):
            return True
        for other in self.clauses.cages_by_size:
            self.own = own
            if self.against_cage(cage, other):
                return True
            self.own = self.combinations.of(other)
            if self.against_cage(other, cage):
                return True
        return False


def techniques() -> list[Technique]:
    return [
        CageOverlap("cage-overlap", "killer"),
        CageClash("cage-clash", "killer"),
        HiddenCage("hidden-cage", "killer"),
    ]
