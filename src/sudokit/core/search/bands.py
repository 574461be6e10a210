"""Search on the classic 9x9 grid, with each digit's places as bits.

A row takes ten bits: nine cells, and a guard that keeps a carry from reaching the next row. A band takes 32.
A set of cells is two Words, `upper` for the first two bands and `lower` for the third, and a cell's *spot* is
its bit among those 128. Within a band, a digit must pair the three rows off with the three boxes; within a
stack, the three columns. Keeping only the places that some pairing uses does the work of hidden singles and
of all locked candidates.
"""

from itertools import permutations

import cython

from sudokit.core.search.limits import check_interrupts

if not cython.compiled:
    from sudokit.core.engine.arrays import *
    from sudokit.core.engine.bits import *
    from sudokit.core.engine.numbers import *
    from sudokit.core.engine.randomness import Random
    from sudokit.core.engine.raw import *


@cython.cfunc
@cython.inline
def rows_with(cells: Word) -> Word:
    """All of each row that holds one of the cells."""
    every: Word = 0x1FF7FDFF1FF7FDFF
    guards: Word = (cells + every) & ~every
    return guards - (guards >> 9)


@cython.cfunc
@cython.inline
def lone_cells(cells: Word) -> Word:
    """Those that are alone in their row. No row before the last may be empty."""
    starts: Word = 0x0010040100100401
    return cells & ~rows_with(cells & (cells - starts))


@cython.cfunc
@cython.inline
def keep_in_rows(places: Word, cells: Word) -> Word:
    """Each row that holds some of `cells` keeps only the first of them."""
    starts: Word = 0x0010040100100401
    lowered: Word = (cells | starts << 9) - starts
    guards: Word = lowered & starts << 9
    return places & ~(guards - (guards >> 9)) | cells & ~lowered


@cython.cfunc
@cython.inline
def minirows_of(cells: Word) -> Word:
    """Nine bits at the start of each band: bit `3 * box + row` says that they share one of the cells."""
    starts: Word = 0x0491244904912449
    taken: Word = (cells | cells >> 1 | cells >> 2) & starts
    return taken | taken >> 9 | taken >> 18


@cython.cfunc
@cython.inline
def columns_of(cells: Word) -> Word:
    """Nine bits at the start of each band."""
    return cells | cells >> 10 | cells >> 20


@cython.cfunc
@cython.inline
def columns_left(one: Word, other: Word) -> Word:
    """From the `turns` of two bands, the columns that they can leave to the third, in both halves."""
    half: Word = 0xFFFFFFFF
    free: Word = one & (other >> 32 | (other & half) << 32)
    return free | (free >> 32 | (free & half) << 32)


@cython.cfunc
@cython.inline
def scarce_cells(frame: Words, side: Int, pairs: Bool) -> Word:
    """The empty cells with two candidates or, without `pairs`, up to three."""
    one: Word = 0
    two: Word = 0
    three: Word = 0
    four: Word = 0
    for digit in range(9):
        four |= three & frame[2 * digit + side]
        three |= two & frame[2 * digit + side]
        two |= one & frame[2 * digit + side]
        one |= frame[2 * digit + side]
    return one & ~(three if pairs else four)


class Bands:
    """A frame is 19 sets of cells: each digit's open places, each digit's filled cells, the empty cells.

    A digit's open places may still hold cells that another has filled since; `settle` clears those.

    minirows[minirows_of(band)]  the cells that some pairing of rows with boxes uses
    turns[columns_of(band)]      those columns moved round their stack by one and, in the upper half, by two
    """

    def __init__(self, chance: Random) -> None:
        self.chance = chance
        self.at_random = False
        self.memory: list[bytes] = []
        self.frames = WordTable(self.memory, 82, 38)
        self.guesses = Ints(self.memory, 82)
        self.spot_of = Ints(self.memory, 81)
        self.cell_at = Ints(self.memory, 128)
        self.peers = Words(self.memory, 256)
        self.minirows = Words(self.memory, 512)
        self.turns = Words(self.memory, 512)
        self._tabulate()

    def _tabulate(self) -> None:
        cell: Int
        other: Int
        bits: Int
        for cell in range(81):
            self.spot_of[cell] = cell // 27 * 32 + cell // 9 % 3 * 10 + cell % 9
            self.cell_at[self.spot_of[cell]] = cell
        for cell in range(81):
            for other in range(81):
                same_box = cell // 27 == other // 27 and cell % 9 // 3 == other % 9 // 3
                if same_box or cell // 9 == other // 9 or cell % 9 == other % 9:
                    spot = self.spot_of[other]
                    self.peers[2 * self.spot_of[cell] + (spot >> 6)] |= word_bit(spot & 63)
        for boxes in permutations(range(3)):
            needed: Mask = sum([1 << 3 * box + row for row, box in enumerate(boxes)])
            cells: Word = sum([7 << 3 * box + 10 * row for row, box in enumerate(boxes)])
            for bits in range(512):
                if bits & needed == needed:
                    self.minirows[bits] |= cells
        for bits in range(512):
            by_one: Word = bits << 1 & 0o666 | bits >> 2 & 0o111
            by_two: Word = bits << 2 & 0o444 | bits >> 1 & 0o333
            self.turns[bits] = (by_one | by_two << 32) * 0x100401

    def load(self, givens: Raw, banned: Stack[Candidate]) -> cython.void:
        """A given is just a cell with one candidate, which `settle` will place."""
        frame = self.frames[0]
        frame.clear(36)
        every: Word = 0x1FF7FDFF1FF7FDFF
        frame[36], frame[37] = every, every >> 32
        upper: Word = 0
        lower: Word = 0
        for column in range(9):
            for row in range(3):
                cell, spot = 9 * row + column, 10 * row + column
                upper |= cython.cast(Word, givens[cell] != 0) << spot
                upper |= cython.cast(Word, givens[cell + 27] != 0) << spot + 32
                lower |= cython.cast(Word, givens[cell + 54] != 0) << spot
        for digit in range(9):
            frame[2 * digit], frame[2 * digit + 1] = every ^ upper, every >> 32 ^ lower
        while upper:
            frame[2 * givens[self.cell_at[lowest(upper)]] - 2] |= word_bit(lowest(upper))
            upper &= upper - 1
        while lower:
            frame[2 * givens[self.cell_at[64 + lowest(lower)]] - 1] |= word_bit(lowest(lower))
            lower &= lower - 1
        for candidate in banned:
            spot = self.spot_of[cell_of(candidate)]
            frame[2 * digit_of(candidate) + (spot >> 6)] &= ~word_bit(spot & 63)

    def run(self, limit: Long, patience: Int, store: Raw, keep: Int) -> Long:
        """Count up to `limit` and store the first `keep`; -1 after `patience` dead ends in a row."""
        found: Long = 0
        depth: Int = 0
        dead_ends: Int = 0
        stale: Mask = 511
        while True:
            frame = self.frames[depth]
            if not self.settle(frame, stale):
                dead_ends += 1
            elif frame[36] | frame[37]:
                guess = self.choose(frame)
                spot, digit = guess >> DIGIT_BITS, guess & MOST_DIGITS - 1
                side, bit = 2 * digit + (spot >> 6), word_bit(spot & 63)
                stale = self.guesses[depth] = 1 << digit
                depth += 1
                deeper = self.frames[depth]
                deeper.copy_from(frame, 38)
                deeper[side] = keep_in_rows(frame[side], bit)
                frame[side] ^= bit
                continue
            else:
                if found < keep:
                    self.write(frame, skip(store, found * 81))
                found += 1
                dead_ends = 0
                if not found & 1023:
                    check_interrupts()
            if depth == 0 or found >= limit:
                return found
            if dead_ends >= patience:
                return -1
            depth -= 1
            stale = self.guesses[depth]

    def settle(self, frame: Words, stale: Mask) -> Bool:
        """Draw all easy conclusions, given that the `stale` digits have lost places; False at a dead end."""
        minirows, turns = self.minirows, self.turns
        half: Word = 0xFFFFFFFF
        empty_upper, empty_lower = frame[36], frame[37]
        while True:
            once_upper: Word = 0
            once_lower: Word = 0
            twice_upper: Word = 0
            twice_lower: Word = 0
            for digit in range(9):
                twice_upper |= once_upper & frame[2 * digit]
                twice_lower |= once_lower & frame[2 * digit + 1]
                once_upper |= frame[2 * digit]
                once_lower |= frame[2 * digit + 1]
            if empty_upper & ~once_upper | empty_lower & ~once_lower:
                return False
            twice_upper &= empty_upper
            twice_lower &= empty_lower
            for digit in range(9):
                stale |= (frame[2 * digit] & ~twice_upper | frame[2 * digit + 1] & ~twice_lower != 0) << digit
            if not stale:
                frame[36], frame[37] = empty_upper, empty_lower
                return True
            naked_singles: Word = empty_upper ^ twice_upper | empty_lower ^ twice_lower
            waiting: Mask = stale
            stale = 0
            while waiting:
                digit = lowest(waiting)
                waiting &= waiting - 1
                upper: Word = frame[2 * digit] & empty_upper
                lower: Word = frame[2 * digit + 1] & empty_lower
                if naked_singles:
                    upper = keep_in_rows(upper, upper & ~twice_upper)
                    lower = keep_in_rows(lower, lower & ~twice_lower)
                upper |= frame[2 * digit + 18]
                lower |= frame[2 * digit + 19]

                bits = minirows_of(upper)
                upper &= minirows[bits & 511] | minirows[bits >> 32 & 511] << 32
                lower &= minirows[minirows_of(lower) & 511]

                bits = columns_of(upper)
                top, middle, bottom = (
                    turns[bits & 511],
                    turns[bits >> 32 & 511],
                    turns[columns_of(lower) & 511],
                )
                allowed: Word = columns_left(middle, bottom) & half | columns_left(top, bottom) & ~half
                lost: Word = upper & ~allowed
                upper &= allowed
                allowed = columns_left(top, middle)
                lost |= lower & ~allowed
                lower &= allowed
                if not lower:
                    return False
                stale |= (lost != 0) << digit

                filled_upper, filled_lower = lone_cells(upper), lone_cells(lower)
                frame[2 * digit], frame[2 * digit + 1] = upper ^ filled_upper, lower ^ filled_lower
                frame[2 * digit + 18], frame[2 * digit + 19] = filled_upper, filled_lower
                empty_upper &= ~filled_upper
                empty_lower &= ~filled_lower

    def choose(self, frame: Words) -> Int:
        """A spot and a digit to guess, packed like a candidate."""
        if self.at_random:
            spot: Int = lowest(frame[36]) if frame[36] else 64 + lowest(frame[37])
        else:
            spot = self.best_spot(frame)
        digits: Mask = 0
        for digit in range(9):
            digits |= (frame[2 * digit + (spot >> 6)] >> (spot & 63) & 1) << digit
        return spot << DIGIT_BITS | (self.chance.member(digits) if self.at_random else lowest(digits))

    def best_spot(self, frame: Words) -> Int:
        """Of the cells with the fewest candidates, the one with the most empty peers."""
        upper, lower = scarce_cells(frame, 0, True), scarce_cells(frame, 1, True)
        if not upper | lower:
            upper, lower = scarce_cells(frame, 0, False), scarce_cells(frame, 1, False)
        if not upper | lower:
            upper, lower = frame[36], frame[37]
        best: Int = 0
        for side in range(2):
            cells: Word = lower if side else upper
            while cells:
                spot: Int = 64 * side + lowest(cells)
                cells &= cells - 1
                seen = count(self.peers[2 * spot] & frame[36]) + count(self.peers[2 * spot + 1] & frame[37])
                best = max(best, seen << 7 | spot)
        return best & 127

    def write(self, frame: Words, grid: Raw) -> cython.void:
        for digit in range(9):
            upper, lower = frame[2 * digit + 18], frame[2 * digit + 19]
            for row in range(3):
                grid[9 * row + lowest(upper >> 10 * row)] = digit + 1
                grid[9 * row + 27 + lowest(upper >> 10 * row + 32)] = digit + 1
                grid[9 * row + 54 + lowest(lower >> 10 * row)] = digit + 1
