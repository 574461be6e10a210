"""Follows a change to the cells' digits through the houses and the clauses, the cheapest step first."""

import cython

if not cython.compiled:
    from sudokit.core.engine.raw import *
    from sudokit.core.engine.vocabulary import *
    from sudokit.core.search.sifting import Sifter

# A longer implied sum costs a search more than it saves.
_LONGEST_IMPLIED = cython.declare(Int, 5)
# A longer clause waits for the hidden singles.
_LONGEST_QUICK = cython.declare(Int, 3)


class Narrower:
    """`options[cell]` is a Mask of its digits, which keeps one bit once it is filled.

    order[rank]     the clauses, shortest first, of which so many are `quick`
    awake           a bit for each rank whose cells have changed; `wakes[cell]` has that cell's ranks
    singles         the cells newly left with one digit, or none
    stirred         the houses changed since they were searched for hidden singles
    apart[cell]     the cells that can't repeat its digit
    leftovers[i]    of the two houses `crossed[i]`, the cells in the first alone and then in the second alone
    """

    def __init__(self, clauses: Clauses) -> None:
        self.clauses, self.layout = clauses, clauses.layout
        self.sifter = Sifter(clauses)
        cell_count, words = self.layout.cell_count, clauses.capacity // 64 + 1
        self.memory: list[bytes] = []
        self.singles = Stack[Cell](self.memory, 3 * cell_count)
        self.hit = Array[Int, Cell](self.memory, cell_count)
        self.apart = Stacks[Cell, Cell](self.memory, cell_count, cell_count)
        self.order = Stack[Int](self.memory, clauses.capacity + 1)
        self.awake = Words(self.memory, words)
        self.wakes = Table[Cell, Int, Word](self.memory, cell_count, words)
        self._cross_houses()

    def _cross_houses(self) -> cython.void:
        layout, most = self.layout, self.layout.house_count * self.layout.house_count
        self.crossed = Stack[Houses](self.memory, most)
        self.leftovers = Stacks[Int, Cell](self.memory, most, 2 * layout.size)
        for house in layout.houses:
            for other in layout.crossing[house].after(house):
                for cell in layout.cells_of[house] - layout.cells_of[other]:
                    self.leftovers[self.crossed.size()].push(cell)
                for cell in layout.cells_of[other] - layout.cells_of[house]:
                    self.leftovers[self.crossed.size()].push(cell)
                self.crossed.push(Houses.of(house) + other)

    def take_clauses(self) -> cython.void:
        """Once they are loaded afresh."""
        clauses = self.clauses
        self.order.clear()
        longest: Int = _LONGEST_IMPLIED
        for clause in range(clauses.stated_count):
            longest = max(longest, clauses.cells[clause].size())
        for length in range(1, longest + 1):
            for clause in range(clauses.count if length <= _LONGEST_IMPLIED else clauses.stated_count):
                self.order.push_if(clause, clauses.cells[clause].size() == length)
        self.words = self.order.size() // 64 + 1
        self.quick = 0
        for clause in self.order:
            self.quick += clauses.cells[clause].size() <= _LONGEST_QUICK
        for cell in self.layout.cells:
            self.wakes[cell].clear(self.words)
            self.apart[cell].clear()
            for other in clauses.apart[cell]:
                self.apart[cell].push(other)
        for rank in range(self.order.size()):
            for cell in clauses.cells[self.order[rank]]:
                self.wakes[cell][rank >> 6] |= word_bit(rank & 63)

    def begin(self, options: Ints) -> cython.void:
        """Take every cell as changed."""
        self.sifter.begin()
        self.forget()
        for cell in self.layout.cells:
            self.narrow(options, cell, options[cell])

    def forget(self) -> cython.void:
        """Drop the changes that a dead end left unfollowed."""
        self.singles.clear()
        self.awake.clear(self.words)
        self.stirred = Houses()

    def narrow(self, options: Ints, cell: Cell, left: Mask) -> cython.void:
        options[cell] = left
        self.singles.push_if(cell, not left & (left - 1))
        self.stirred |= self.layout.houses_of[cell]
        for word in range(self.words):
            self.awake[word] |= self.wakes[cell][word]

    def settle(self, options: Ints, digits: Raw) -> Bool:
        """False at a dead end. Each digit placed is noted in `digits`."""
        searched = Houses()
        while True:
            while self.singles:
                cell = self.singles.pop()
                if not options[cell]:
                    return False
                digits[cell] = lowest(options[cell]) + 1
                self._place(options, cell)
            rank = self._first_awake()
            if rank >= 0 and (rank < self.quick or not self.stirred):
                if not self._obey(options, rank):
                    return False
            elif self.stirred:
                searched |= self.stirred
                if not self._find_hidden_singles(options):
                    return False
            elif searched:
                self._match_leftovers(options, searched)
                searched = Houses()
            else:
                return True

    def _first_awake(self) -> Int:
        for word in range(self.words):
            if self.awake[word]:
                return word << 6 | lowest(self.awake[word])
        return -1

    def _place(self, options: Ints, cell: Cell) -> cython.void:
        digit, hit = options[cell], self.hit
        hits: Long = 0
        # Always written and only sometimes counted, to spare an unpredictable branch.
        for other in self.apart[cell]:
            hit[hits] = other
            hits += options[other] & digit != 0
        for at in range(hits):
            self.narrow(options, hit[at], options[hit[at]] & ~digit)

    def _find_hidden_singles(self, options: Ints) -> Bool:
        """Up to the first house that has any. False if a house has no place for a digit."""
        for house in self.stirred:
            cells = self.layout.cell_at[house]
            once, twice, placed = Digits(), Digits(), Digits()
            for slot in self.layout.slots:
                left = Digits(options[cells[slot]])
                twice |= once & left
                once |= left
                placed |= left.when(not left.has_several())
            if once != self.layout.all_digits:
                return False
            lone = once - twice - placed
            if lone:
                self.stirred = self.stirred.after(house)
                for slot in self.layout.slots:
                    left = Digits(options[cells[slot]]) & lone
                    if left:
                        self.narrow(options, cells[slot], left.when(left.is_single()).bits)
                return True
        self.stirred = Houses()
        return True

    def _match_leftovers(self, options: Ints, houses: Houses) -> cython.void:
        """Locked candidates: where two houses cross, what is left over of each holds the same digits."""
        for crossing in range(self.crossed.size()):
            if self.crossed[crossing] & houses:
                cells = self.leftovers[crossing]
                half = cells.size() >> 1
                these: Mask = 0
                those: Mask = 0
                for at in range(half):
                    these |= options[cells[at]]
                    those |= options[cells[half + at]]
                if these != those:
                    for cell in cells:
                        if options[cell] & (these ^ those):
                            self.narrow(options, cell, options[cell] & these & those)

    def _obey(self, options: Ints, rank: Int) -> Bool:
        clause, sifter = self.order[rank], self.sifter
        if not sifter.sift(options, clause):
            return False
        for cell in sifter.cut:
            self.narrow(options, cell, sifter.kept[cell])
        self.awake[rank >> 6] &= ~word_bit(rank & 63)
        for digit in sifter.needed:
            self._point(options, clause, digit)
        return True

    def _point(self, options: Ints, clause: Int, digit: Digit) -> cython.void:
        """The clause needs the digit, so it leaves the cells that see all its places there."""
        seeing = self.layout.all_cells
        for cell in self.clauses.cells[clause]:
            seeing &= self.clauses.apart[cell] if options[cell] >> digit & 1 else self.layout.all_cells
        for cell in seeing:
            if options[cell] >> digit & 1:
                self.narrow(options, cell, options[cell] & ~(1 << digit))
