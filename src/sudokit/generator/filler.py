"""Random full grids."""

import cython

from sudokit.core.constraints.clauses import Distinct
from sudokit.core.engine.layout import layout_of
from sudokit.core.geometry import Geometry, geometry

if not cython.compiled:
    from sudokit.core.engine.randomness import Random
    from sudokit.core.engine.raw import *
    from sudokit.core.engine.vocabulary import *
    from sudokit.core.search.solutions import Searcher

_CLASSIC = geometry()


def fill_grids(searcher: Searcher, chance: Random, amount: Int, first_digit: Int = 0) -> bytes:
    """`amount` grids, packed; fewer if the search gives up. A `first_digit` of 0 leaves it free."""
    classic: Layout = layout_of(_CLASSIC)
    size, cells = searcher.size, searcher.cell_count
    memory: list[bytes] = []
    start, digits = new_raw(memory, cells), Ints(memory, size)
    for digit in range(size):
        digits[digit] = digit + 1
    may_swap: Bool = digits_may_swap(searcher.geometry)
    # A first row spares the search from meeting each dead end again under other digits.
    deals_row: Bool = may_swap and not searcher.geometry.is_usual
    # Under tight rules a bad start may take very long, so new ones come soon at first.
    least, most = (20_000, 20_000) if searcher.geometry.is_usual else (1000, 100_000)
    patience: Int = least
    start[0] = 0 if may_swap else first_digit
    grids = bytearray(amount * cells)
    made: Int = 0
    while made < amount:
        if searcher.bands is not None:
            deal(classic, chance, digits, start)
        elif deals_row:
            chance.shuffle(digits, size)
            for column in range(size):
                start[column] = digits[column]
        grid = skip(writing(grids), made * cells)
        if searcher.complete(start, chance.word(), patience, grid) == 1:
            made, patience = made + 1, least
            swap_digits(grid, cells if first_digit else 0, grid[0], first_digit)
        elif patience < most:
            patience += patience // 4
        elif searcher.bands is None:
            amount, patience = amount - 1, least
    return as_bytes(writing(grids), made * cells)


def digits_may_swap(geometry: Geometry) -> bool:
    """Whether a solution stays one when its digits are relabelled."""
    return all(isinstance(clause.rule, Distinct) for clause in geometry.clauses)


@cython.cfunc
def deal(layout: Layout, chance: Random, digits: Ints, start: Raw) -> cython.void:
    """A head start on a classic 9x9, which seven times in eight has a solution.

    The boxes on the diagonal don't see each other, so they take any order. Each other box gets one digit.
    """
    clear_raw(start, 81)
    for diagonal in range(0, 9, 4):
        chance.shuffle(digits, 9)
        for slot in layout.slots:
            start[layout.cell_at[layout.boxes[diagonal]][slot]] = digits[slot]
    for box in layout.boxes:
        if box % 4:
            cell = layout.cell_at[box][layout.slots[3 * (box in (2, 5, 7))]]
            taken: Mask = 0
            for peer in layout.peer_list[cell]:
                taken |= 1 << start[peer]
            start[cell] = chance.member(0b1111111110 & ~taken)


@cython.cfunc
def swap_digits(grid: Raw, cells: Int, one: Int, other: Int) -> cython.void:
    for cell in range(cells):
        grid[cell] ^= ((grid[cell] == one) | (grid[cell] == other)) * (one ^ other)
