"""Search on any geometry, as an exact cover: each cell, and each digit of each house, is met once.

It branches on whichever of these truths has the fewest options for the dead ends that it has caused, and
starts afresh now and then, so that a bad early guess can't hold it for long.
"""

import cython

from sudokit.core.geometry import Geometry
from sudokit.core.search.limits import check_interrupts

if not cython.compiled:
    from sudokit.core.engine.randomness import Random
    from sudokit.core.engine.raw import *
    from sudokit.core.engine.vocabulary import *


class Cover:
    """Truths are numbered cells first, then house by house. A *seat* is a truth and an index in it.

    members[truth][index]  the candidate there
    seats[candidate][i]    its seats, `seat_count[cell]` of them
    frames[depth][truth]   a Mask of the members left, 0 once the truth is met, then `spare` more
    breadth[members]       what a truth with so many members counts for, against its weight
    digits[cell]           the digit last placed there, which a guess prefers
    """

    def __init__(self, geometry: Geometry, chance: Random, spare: Int = 0) -> None:
        self.board = Board(geometry)
        self.layout = self.board.layout
        self.allot(geometry, chance, self.layout.most_seats, spare)
        for cell in self.layout.cells:
            for place in self.layout.seats[cell]:
                self.seat(cell, place.house, place.slot)

    def allot(self, geometry: Geometry, chance: Random, most_seats: Int, spare: Int) -> None:
        """The tables, with no cell in a house yet."""
        self.chance = chance
        self.size = geometry.size
        self.cell_count = len(geometry.cells)
        self.truth_count = self.cell_count + len(geometry.houses) * self.size
        self.memory: list[bytes] = []
        self.members = Table[Int, Int, Candidate](self.memory, self.truth_count, self.size)
        self.seats = IntTable(self.memory, self.cell_count * MOST_DIGITS, most_seats + 1)
        self.seat_count = Ints(self.memory, self.cell_count)
        self.frame_length = self.truth_count + spare
        self.frames = IntTable(self.memory, self.cell_count + 1, self.frame_length)
        self.breadth = Ints(self.memory, self.size + 1)
        for members in range(self.size + 1):
            self.breadth[members] = members
        self.guesses = Ints(self.memory, self.cell_count + 1)
        self.weights = Array[Int, Long](self.memory, self.truth_count)
        self.singles = Ints(self.memory, self.truth_count + 1)
        self.narrow = Ints(self.memory, 3 * self.truth_count)
        self.single_count = self.narrow_count = 0
        self.digits = new_raw(self.memory, self.cell_count)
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

    def load(self, givens: Raw, banned: Stack[Candidate]) -> Bool:
        """False if there is plainly no solution."""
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

    def run(self, limit: Long, patience: Int, store: Raw, keep: Int) -> Long:
        """Count up to `limit` and store the first `keep`; -1 after `patience` dead ends in a row."""
        found: Long = 0
        depth: Int = 0
        # No solution has been counted under the guesses from this depth on, so they can be taken back.
        anchor: Int = 0
        dead_ends: Int = 0
        restart: Int = 32
        turn: Int = 0
        alive = self.settle(self.frames[0])
        while True:
            if alive:
                seat = self.choose(self.frames[depth])
                if seat >= 0:
                    self.guesses[depth] = seat
                    self.frames[depth + 1].copy_from(self.frames[depth], self.frame_length)
                    depth += 1
                    options = self.frames[depth]
                    guess = self.members[truth_of(seat)][index_of(seat)]
                    alive = self.place(options, guess) and self.settle(options)
                    continue
                if found < keep:
                    copy_raw(skip(store, found * self.cell_count), self.digits, self.cell_count)
                found += 1
                anchor, dead_ends, restart = depth, 0, 32
            else:
                dead_ends += 1
            if depth == 0 or found >= limit:
                return found
            if dead_ends >= patience:
                return -1
            turn = (turn + 1) & 1023
            if not turn:
                check_interrupts()
            depth -= 1
            anchor = min(anchor, depth)
            options, seat = self.frames[depth], self.guesses[depth]
            self.single_count = self.narrow_count = 0
            alive = self.eliminate(options, truth_of(seat), 1 << index_of(seat)) and self.settle(options)
            if alive and dead_ends >= restart:
                depth, restart = anchor, self.start_afresh(dead_ends)

    def choose(self, options: Ints) -> Int:
        """The seat to guess, or -1 if every truth is met."""
        best: Int = -1
        best_count: Long = 1
        best_weight: Long = 0
        for truth in range(self.truth_count):
            weight = self.weights[truth]
            if options[truth] and 2 * best_weight < best_count * weight:
                left = self.breadth[count(options[truth])]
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

    def settle(self, options: Ints) -> Bool:
        """False at a dead end."""
        return self.follow_singles(options)

    def start_afresh(self, dead_ends: Int) -> Int:
        """Let old dead ends fade, and say after how many to start afresh again."""
        for truth in range(self.truth_count):
            self.weights[truth] -= self.weights[truth] >> 2
        return dead_ends + 32 + dead_ends // 2

    def blame(self, truth: Int, digit: Digit) -> cython.void:
        """The truth has lost its last member, which had that digit."""
        self.weights[truth] += 1

    def follow_singles(self, options: Ints) -> Bool:
        """And locked candidates."""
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
                    self.blame(other, digit_of(candidate))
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
