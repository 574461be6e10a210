"""X-Wing, Swordfish, Jellyfish and the larger basic fish.

Each of n rows must hold the digit once. If their places for it all lie in n columns, they supply the digit
to every one of those columns, so it leaves the rest of them. Rows and columns may swap parts.

              c2      c7
    r3  . . . 5 . . . 5 . .      Rows 3 and 8, the *bases*, have no other place for 5.
              x       x          Columns 2 and 7, the *covers*, lose it at each x.
    r8  . . . 5 . . . 5 . .
"""

import cython

from sudokit.techniques.fish.kinds import FISH_BY_SIZE

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.locked_sets import LockedSets, union_of


@cython.final
@cython.cclass
class Fish(Technique):
    """A line goes by its slot in the lines across it: `places[base]` has the covers that cross it.

    A digit that had no fish is skipped until it changes.
    """

    size: Int
    base_lines: Range[House]
    cover_lines: Range[House]
    places: Array[Slot, Slots]
    locked_sets: LockedSets
    fruitless_at: Array[Digit, Int]
    fruitless: Digits

    def __init__(self, id: str, size: int, hodoku: tuple[str, ...]) -> None:
        Technique.__init__(self, id, "fish", hodoku)
        self.size = size

    def prepare(self) -> None:
        self.places = Array[Slot, Slots](self.memory, self.layout.size)
        self.locked_sets = self.shared(LockedSets)
        self.fruitless_at = Array[Digit, Int](self.memory, self.layout.size)

    @cython.cfunc
    def find(self) -> Bool:
        rows, columns = self.layout.rows, self.layout.columns
        self.fruitless = Digits()
        for digit in self.layout.digits:
            self.fruitless |= Digits.of(digit).when(self.fruitless_at[digit] == self.board.changed[digit])
        if self.find_in(columns, rows) or self.find_in(rows, columns):
            return True
        if not self.out.exhaustive:
            self.fruitless_at.copy_from(self.board.changed, self.layout.size)
        return False

    @cython.cfunc
    def find_in(self, base_lines: Range[House], cover_lines: Range[House]) -> Bool:
        self.base_lines, self.cover_lines = base_lines, cover_lines
        lines = self.layout.slots
        for digit in self.layout.all_digits - self.fruitless:
            for line in lines:
                self.places[line] = self.board.places[base_lines[line]][digit]
            for bases in self.locked_sets.among(self.places, lines, self.size):
                covers = union_of(self.places, bases)
                elsewhere = union_of(self.places, self.layout.all_slots - bases)
                if covers & elsewhere and self.conclude(digit, bases, covers):
                    return True
        return self.out.found

    @cython.cfunc
    def conclude(self, digit: Digit, bases: Slots, covers: Slots) -> Bool:
        out = self.out
        out.begin()
        for line in covers:
            cover = self.cover_lines[line]
            out.eliminate_from(self.layout.cells_at(cover, self.layout.all_slots - bases), digit)
            out.link_house(cover, digit)
        for line in bases:
            out.truth_house(self.base_lines[line], digit)
        out.by_counting()
        return out.offer(rank=bases.bits, surcharge=0)


def techniques() -> list[Technique]:
    return [Fish(id, size, hodoku=(f"030{size - 2}",)) for size, id in FISH_BY_SIZE.items()]
