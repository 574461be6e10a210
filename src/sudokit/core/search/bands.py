"""Search on the classic 9x9 grid, with all its candidates in one `Cube`.

The cube's rows and columns are those within a box, and its layers are the bands. A word holds a cell from
each of a band's three boxes, in ten bits each: nine digits, and a guard that stops a carry.

Within a band, a digit must pair the three rows off with the three boxes; within a stack, the three columns.
Keeping only the places that some pairing uses does the work of all locked candidates. A digit that is left
with one row and one column of a box is a hidden single.
"""

import cython

from sudokit.core.search.limits import check_interrupts

if not cython.compiled:
    from sudokit.core.engine.arrays import *
    from sudokit.core.engine.bits import *
    from sudokit.core.engine.cubes import *
    from sudokit.core.engine.numbers import *
    from sudokit.core.engine.randomness import Random
    from sudokit.core.engine.raw import *

_FULL = cython.declare(Int, -1)


@cython.cfunc
@cython.inline
def in_each_cell(bits: Mask) -> Cube:
    return Cube.of(bits * 0x100401)


@cython.cfunc
@cython.inline
def lowered(digits: Cube) -> Cube:
    """One less in each cell, with the guard set unless the cell had no digit."""
    return digits + in_each_cell(511)


@cython.cfunc
@cython.inline
def one_if_any(digits: Cube) -> Cube:
    return (lowered(digits) & in_each_cell(512)) >> 9


@cython.cfunc
@cython.inline
def or_all(lowered_digits: Cube) -> Cube:
    """The digits as they were before `lowered`, or all nine for a cell that had none. Ignore the guards."""
    return lowered_digits + ((lowered_digits & in_each_cell(512)) >> 9)


@cython.cfunc
@cython.inline
def other_rows(digits: Cube) -> Cube:
    return digits.rows_on(1) | digits.rows_on(2)


@cython.cfunc
@cython.inline
def other_columns(digits: Cube) -> Cube:
    return digits.columns_on(1) | digits.columns_on(2)


@cython.cfunc
@cython.inline
def paired_in_bands(by_row: Cube) -> Cube:
    """Of the digits in each row of each box, those that the other two boxes can take in the other rows."""
    second, third = (by_row << 20) + (by_row >> 10), (by_row << 10) + (by_row >> 20)
    return by_row & (second.rows_on(1) & third.rows_on(2) | second.rows_on(2) & third.rows_on(1))


@cython.cfunc
@cython.inline
def paired_in_stacks(by_column: Cube) -> Cube:
    second, third = by_column.layers_on(1), by_column.layers_on(2)
    return by_column & (
        second.columns_on(1) & third.columns_on(2) | second.columns_on(2) & third.columns_on(1)
    )


@cython.cfunc
def settle(frame: Ints) -> Bool:
    """Draw all easy conclusions, for all cells and digits at once; False at a dead end."""
    cells = Cube.load(frame)
    # Cells only lose digits, so their sums show any change.
    sums = cells.sum_of_rows()
    while True:
        lowest_digits = cells.without(lowered(cells))
        naked = lowest_digits & or_all(lowered(cells) - lowest_digits)
        by_row = paired_in_bands(cells.any_column().without(other_rows(naked.any_column())))
        by_column = paired_in_stacks((cells & by_row).any_row().without(other_columns(naked.any_row())))

        bare_cells = in_each_cell(512).without(lowered(cells).every_row().every_column())
        homeless_digits = in_each_cell(511).without(by_row.any_row() & by_column.any_column())
        if (bare_cells | homeless_digits).any():
            return False

        hidden = in_each_cell(511) - (other_rows(by_row) | other_columns(by_column))
        cells = cells & by_row & by_column & or_all(lowered(hidden))
        if not (cells.sum_of_rows() ^ sums).any():
            cells.store(frame)
            # Two digits may both need the same cell.
            return not (hidden & lowered(cells)).any()
        sums = cells.sum_of_rows()


@cython.cfunc
@cython.inline
def upper_spots(flags: Cube) -> Word:
    """From a 0 or 1 for each cell, a bit for each in the first two bands. The third is `interleaved(2)`."""
    return flags.interleaved(0) | cython.cast(Word, flags.interleaved(1)) << 32


class Bands:
    """`frames` has the candidates at each depth. A cell's digits are at `shift_of` it in the `word_of` it.

    A set of cells is two Words, `upper` and `lower`, with 32 bits a band and ten a box. A cell's *spot* is
    its bit among those 128.
    """

    def __init__(self, chance: Random) -> None:
        self.chance = chance
        self.at_random = False
        self.memory: list[bytes] = []
        self.frames = IntTable(self.memory, 82, CUBE_WORDS)
        self.word_of = Ints(self.memory, 81)
        self.shift_of = Ints(self.memory, 81)
        self.cell_at = Ints(self.memory, 128)
        self.peers = Words(self.memory, 256)
        self.options = Ints(self.memory, 10)
        self._tabulate()

    def _tabulate(self) -> None:
        cell: Int
        other: Int
        spot_of = Ints(self.memory, 81)
        for cell in range(81):
            band, row, stack, column = cell // 27, cell // 9 % 3, cell // 3 % 3, cell % 3
            self.word_of[cell], self.shift_of[cell] = word_at(row, column, band), 10 * stack
            spot_of[cell] = 32 * band + 10 * stack + 3 * row + column
            self.cell_at[spot_of[cell]] = cell
        for cell in range(81):
            for other in range(81):
                same_box = cell // 27 == other // 27 and cell % 9 // 3 == other % 9 // 3
                if same_box or cell // 9 == other // 9 or cell % 9 == other % 9:
                    self.peers[2 * spot_of[cell] + (spot_of[other] >> 6)] |= word_bit(spot_of[other] & 63)
        for given in range(10):
            self.options[given] = word_bit(given - 1) if given else 511

    def load(self, givens: Raw, banned: Stack[Candidate]) -> cython.void:
        """A given is just a cell with one candidate."""
        frame, options = self.frames[0], self.options
        for band in range(3):
            for row in range(3):
                for column in range(3):
                    cell = 27 * band + 9 * row + column
                    left, middle, right = givens[cell], givens[cell + 3], givens[cell + 6]
                    frame[word_at(row, column, band)] = (
                        options[left] | options[middle] << 10 | options[right] << 20
                    )
        for candidate in banned:
            cell = cell_of(candidate)
            frame[self.word_of[cell]] &= ~(1 << self.shift_of[cell] + digit_of(candidate))

    def run(self, limit: Long, patience: Int, store: Raw, keep: Int) -> Long:
        """Count up to `limit` and store the first `keep`; -1 after `patience` dead ends in a row."""
        found: Long = 0
        depth: Int = 0
        dead_ends: Int = 0
        while True:
            frame = self.frames[depth]
            if settle(frame):
                cell = self.choose(frame)
                if cell != _FULL:
                    depth += 1
                    self.guess(frame, self.frames[depth], cell)
                    continue
                if found < keep:
                    self.write(frame, skip(store, found * 81))
                found += 1
                dead_ends = 0
                if not found & 1023:
                    check_interrupts()
            else:
                dead_ends += 1
            if depth == 0 or found >= limit:
                return found
            if dead_ends >= patience:
                return -1
            depth -= 1

    def guess(self, frame: Ints, deeper: Ints, cell: Int) -> cython.void:
        """The `deeper` frame takes one of the cell's digits, and this one keeps the rest."""
        word, shift = self.word_of[cell], self.shift_of[cell]
        digits: Mask = frame[word] >> shift & 511
        chosen: Mask = 1 << (self.chance.member(digits) if self.at_random else lowest(digits))
        deeper.copy_from(frame, CUBE_WORDS)
        deeper[word] ^= (digits ^ chosen) << shift
        frame[word] ^= chosen << shift

    def choose(self, frame: Ints) -> Int:
        """Of the cells with two candidates, or else three, or else any, the one with the most empty peers."""
        spare = Cube.load(frame)
        spare = spare & lowered(spare)
        if not spare.any():
            return _FULL
        empty = one_if_any(spare)
        empty_upper: Word = upper_spots(empty)
        empty_lower: Word = empty.interleaved(2)
        if self.at_random:
            return self.first_of(empty_upper, empty_lower)
        upper, lower = empty_upper, empty_lower
        for _ in range(2):
            spare = spare & lowered(spare)
            scarce = empty ^ one_if_any(spare)
            if upper_spots(scarce) | scarce.interleaved(2):
                upper, lower = upper_spots(scarce), scarce.interleaved(2)
                break
        best: Int = 0
        for side in range(2):
            spots: Word = lower if side else upper
            while spots:
                spot: Int = 64 * side + lowest(spots)
                spots &= spots - 1
                seen = count(self.peers[2 * spot] & empty_upper) + count(
                    self.peers[2 * spot + 1] & empty_lower
                )
                best = max(best, seen << 7 | self.cell_at[spot])
        return best & 127

    def first_of(self, upper: Word, lower: Word) -> Int:
        """The first of the cells, in reading order."""
        band = lowest(upper) >> 5 if upper else 2
        spots = upper >> 32 * band if upper else lower
        row: Word = 0x701C07
        while not spots & row:
            row <<= 3
        return self.cell_at[32 * band + lowest(spots & row)]

    def write(self, frame: Ints, grid: Raw) -> cython.void:
        for band in range(3):
            for row in range(3):
                for column in range(3):
                    word: Word = frame[word_at(row, column, band)]
                    for stack in range(3):
                        grid[27 * band + 9 * row + 3 * stack + column] = lowest(word >> 10 * stack) + 1
