"""The exact cover of a samurai. No `Board` or `Layout` is wide enough, so it reads the geometry itself."""

import cython

from sudokit.core.geometry import Geometry

if not cython.compiled:
    from sudokit.core.engine.randomness import Random
    from sudokit.core.engine.raw import *
    from sudokit.core.engine.vocabulary import *
    from sudokit.core.search.cover import Cover


@cython.final
@cython.cclass
class JointCover(Cover):
    def __init__(self, geometry: Geometry, chance: Random) -> None:
        self.allot(geometry, chance, max(map(len, geometry.houses_of.values())))
        for number, house in enumerate(geometry.houses):
            for slot, cell in enumerate(house.cells):
                index = geometry.index(cell)
                self.seat(cython.cast(Cell, index), cython.cast(House, number), cython.cast(Slot, slot))

    @cython.cfunc
    def load(self, givens: Raw, banned: Stack[Candidate]) -> Bool:
        options = self.frames[0]
        for cell in range(self.cell_count):
            options[cell] = 0 if givens[cell] else (1 << self.size) - 1
        for candidate in banned:
            options[cell_of(candidate)] &= ~(1 << digit_of(candidate))
        # At first a house's truth has how often its digit is given there.
        for truth in range(self.cell_count, self.truth_count):
            members, options[truth] = self.members[truth], 0
            for slot in range(self.size):
                options[truth] += givens[cell_of(members[slot])] == digit_of(members[slot]) + 1
            for slot in range(self.size if options[truth] else 0):
                options[cell_of(members[slot])] &= ~(1 << digit_of(members[slot]))
        for truth in range(self.cell_count, self.truth_count):
            given, options[truth] = options[truth], self.places(options, truth)
            if given != (options[truth] == 0):
                return False
        for cell in range(self.cell_count):
            if not givens[cell] and not options[cell]:
                return False
        self.begin(givens)
        return True

    @cython.cfunc
    def places(self, options: Ints, truth: Int) -> Mask:
        """The members of a house's truth that their cells still have."""
        members = self.members[truth]
        left: Mask = 0
        for slot in range(self.size):
            left |= (options[cell_of(members[slot])] >> digit_of(members[slot]) & 1) << slot
        return left

    @cython.cfunc
    def settle(self, options: Ints) -> Bool:
        """Singles alone."""
        while self.single_count:
            self.single_count -= 1
            self.narrow_count = 0
            truth = self.singles[self.single_count]
            if options[truth] and not self.place(options, self.members[truth][lowest(options[truth])]):
                return False
        return True
