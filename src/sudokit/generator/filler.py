"""Random full grids."""

import cython

from sudokit.core.engine.layout import layout_of

if not cython.compiled:
    from sudokit.core.engine.randomness import Random
    from sudokit.core.engine.raw import *
    from sudokit.core.engine.vocabulary import *
    from sudokit.core.search.solutions import Searcher


def fill_grids(searcher: Searcher, chance: Random, amount: Int, first_digit: Int = 0) -> bytes:
    """`amount` grids, packed; fewer if the search gives up. A `first_digit` of 0 leaves it free."""
    layout: Layout = layout_of(searcher.geometry)
    cells = layout.cell_count
    memory: list[bytes] = []
    start, digits = new_raw(memory, cells), Ints(memory, 9)
    for digit in range(9):
        digits[digit] = digit + 1
    # Clauses may care which digit is which, so there it can't be swapped in afterwards.
    start[0] = first_digit if searcher.geometry.clauses else 0
    grids = bytearray(amount * cells)
    made: Int = 0
    while made < amount:
        if searcher.bands is not None:
            deal(layout, chance, digits, start)
        grid = skip(writing(grids), made * cells)
        if searcher.complete(start, chance.word(), 20_000, grid) == 1:
            made += 1
            swap_digits(grid, cells if first_digit else 0, grid[0], first_digit)
        elif searcher.bands is None:
            amount -= 1
    return as_bytes(writing(grids), made * cells)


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
