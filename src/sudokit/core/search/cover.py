"""Search on any houses, as an exact cover: each cell, and each digit of each house, is met once.

It branches on whichever of these truths has the fewest options for the dead ends that it has caused.
"""

import cython

from sudokit.core.geometry import Geometry

if not cython.compiled:
    from sudokit.core.engine.randomness import Random
    from sudokit.core.engine.raw import *
    from sudokit.core.engine.vocabulary import *
    from sudokit.core.search.backtracking import Backtracker


class Cover(Backtracker):
    """Truths are numbered cells first, then house by house. A *seat* is a truth and an index in it.

    members[truth][index]  the candidate there
    seats[candidate][i]    its seats, `seat_count[cell]` of them
    frames[depth][truth]   a Mask of the members left, 0 once the truth is met
    """

    def __init__(self, geometry: Geometry, chance: Random) -> None:
        self.board = Board(geometry)
        self.layout = self.board.layout
        self.allot(geometry, chance, self.layout.most_seats)
        for cell in self.layout.cells:
            for place in self.layout.seats[cell]:
                self.seat(cell, place.house, place.slot)

    def allot(self, geometry: Geometry, chance: Random, most_seats: Int) -> None:
        """The tables, with no cell in a house yet."""
        self.truth_count = len(geometry.cells) + len(geometry.houses) * geometry.size
        Backtracker.__init__(self, geometry, chance, self.truth_count)
        self.members = Table[Int, Int, Candidate](self.memory, self.truth_count, self.size)
        self.seats = IntTable(self.memory, self.cell_count * MOST_DIGITS, most_seats + 1)
        self.seat_count = Ints(self.memory, self.cell_count)
        self.weights = Array[Int, Long](self.memory, self.truth_count)
        self.singles = Ints(self.memory, self.truth_count + 1)
        self.narrow = Ints(self.memory, 3 * self.truth_count)
        self.single_count = self.narrow_count = 0
        for cell in Range[Cell](0, self.cell_count):
            self.seat_count[cell] = 1
            for digit in Range[Digit](0, self.size):
                self.seats[candidate_at(cell, digit)][0] = seat_at(cell, digit)
                self.members[cell][digit] = candidate_at(cell, digit)

    def seat(self, cell: Cell, house: House, slot: Slot) -> cython.void:
        for digit in Range[Digit](0, self.size):
            truth = self.cell_count + house * self.size + digit
            self.seats[candidate_at(cell, digit)][self.seat_count[cell]] = seat_at(truth, slot)
            self.members[truth][slot] = candidate_at(cell, digit)
        self.seat_count[cell] += 1

    def impose(self, geometry: Geometry) -> None:
        self.board.impose(geometry)

    def load(self, givens: Raw, banned: Stack[Candidate]) -> Bool:
        board, options = self.board, self.frames[0]
        for cell in self.layout.cells:
            board.digits[cell] = givens[cell]
        if not board.start():
            return False
        for candidate in banned:
            board.keep_only(cell_of(candidate), self.layout.all_digits - digit_of(candidate))
        if board.is_broken():
            return False
        for cell in self.layout.cells:
            options[cell] = board.candidates[cell].bits
        for house in self.layout.houses:
            for digit in self.layout.digits:
                options[self.cell_count + house * self.size + digit] = board.places[house][digit].bits
        self.begin(givens)
        return True

    def begin(self, givens: Raw) -> cython.void:
        """Once the first frame is loaded."""
        options = self.frames[0]
        copy_raw(self.digits, givens, self.cell_count)
        self.single_count = self.narrow_count = 0
        for truth in range(self.truth_count):
            self.weights[truth] = 1
            if options[truth] and not options[truth] & (options[truth] - 1):
                self.singles[self.single_count] = truth
                self.single_count += 1

    def choose(self, options: Ints) -> Int:
        """The seat to guess, or -1 if every truth is met."""
        best: Int = -1
        best_count: Long = 1
        best_weight: Long = 0
        for truth in range(self.truth_count):
            weight = self.weights[truth]
            if options[truth] and 2 * best_weight < best_count * weight:
                left = count(options[truth])
                if left * best_weight < best_count * weight:
                    best, best_count, best_weight = truth, left, weight
        if best < 0:
            return -1
        members: Mask = options[best]
        while members:
            candidate = self.members[best][lowest(members)]
            if self.digits[cell_of(candidate)] == digit_of(candidate) + 1:
                return seat_at(best, lowest(members))
            members &= members - 1
        return seat_at(best, self.chance.member(options[best]))

    def suppose(self, depth: Int, guess: Int) -> Bool:
        options = self.frames[depth + 1]
        options.copy_from(self.frames[depth], self.truth_count)
        return self.place(options, self.members[truth_of(guess)][index_of(guess)]) and self.settle(options)

    def rule_out(self, depth: Int, guess: Int) -> Bool:
        options = self.frames[depth]
        self.single_count = self.narrow_count = 0
        return self.eliminate(options, truth_of(guess), 1 << index_of(guess)) and self.settle(options)

    def start_afresh(self, depth: Int, dead_ends: Int) -> Bool:
        """Let old dead ends fade."""
        for truth in range(self.truth_count):
            self.weights[truth] -= self.weights[truth] >> 2
        return True

    def settle(self, options: Ints) -> Bool:
        """Singles and locked candidates."""
        while self.single_count or self.narrow_count:
            if self.single_count:
                self.single_count -= 1
                truth = self.singles[self.single_count]
                if options[truth] and not self.place(options, self.members[truth][lowest(options[truth])]):
                    return False
            else:
                self.narrow_count -= 1
                truth = self.narrow[self.narrow_count]
                if options[truth] and not self.confine(options, truth):
                    return False
        return True

    def place(self, options: Ints, candidate: Candidate) -> Bool:
        seats, seat_count = self.seats[candidate], self.seat_count[cell_of(candidate)]
        for i in range(seat_count):
            truth = truth_of(seats[i])
            if not self.eliminate(options, truth, options[truth] & ~(1 << index_of(seats[i]))):
                return False
        for i in range(seat_count):
            options[truth_of(seats[i])] = 0
        self.digits[cell_of(candidate)] = digit_of(candidate) + 1
        return True

    def confine(self, options: Ints, truth: Int) -> Bool:
        """If a digit's places in one house all lie in another, it leaves the rest of that other."""
        candidate = self.members[truth][lowest(options[truth])]
        house = self.layout.houses[(truth - self.cell_count) // self.size]
        seats, shared = self.layout.seats[cell_of(candidate)], self.layout.shared_slots
        for i in range(seats.size()):
            if not options[truth] & ~shared[house][seats[i].house].bits:
                other = truth_of(self.seats[candidate][i + 1])
                if not self.eliminate(options, other, options[other] & ~shared[seats[i].house][house].bits):
                    return False
        return True

    def eliminate(self, options: Ints, truth: Int, members: Mask) -> Bool:
        while members:
            candidate = self.members[truth][lowest(members)]
            members &= members - 1
            seats = self.seats[candidate]
            for i in range(self.seat_count[cell_of(candidate)]):
                other = truth_of(seats[i])
                left: Mask = options[other] & ~(1 << index_of(seats[i]))
                options[other] = left
                if not left:
                    self.weights[other] += 1
                    return False
                # Always written and only sometimes counted, to spare an unpredictable branch.
                but_one: Mask = left & (left - 1)
                but_two: Mask = but_one & (but_one - 1)
                self.singles[self.single_count] = other
                self.single_count += but_one == 0
                self.narrow[self.narrow_count] = other
                self.narrow_count += (i > 0) & (but_one != 0) & (but_two & (but_two - 1) == 0)
        return True


@cython.cfunc
@cython.inline
def seat_at(truth: Int, index: Int) -> Int:
    return truth << DIGIT_BITS | index


@cython.cfunc
@cython.inline
def truth_of(seat: Int) -> Int:
    return seat >> DIGIT_BITS


@cython.cfunc
@cython.inline
def index_of(seat: Int) -> Int:
    return seat & MOST_DIGITS - 1
