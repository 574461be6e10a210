"""Full grids in bulk."""

import cython

if cython.compiled:
    from cython.cimports.sudokit.core.chance import *
    from cython.cimports.sudokit.core.search import *
else:
    from sudokit.core.bits import Int
    from sudokit.core.chance import Chance
    from sudokit.core.raw import as_bytes, reading, skip, writing
    from sudokit.core.search import Searcher


def fill_grids(searcher: Searcher, chance: Chance, amount: Int, first_digit: Int) -> bytes:
    """Up to `amount` random grids, packed. A `first_digit` of 0 leaves it free."""
    cells = searcher.cell_count
    start: bytes = bytes([first_digit]) + bytes(cells - 1)
    grids = bytearray(amount * cells)
    made: Int = 0
    for _ in range(amount):
        made += (
            searcher.complete(reading(start), chance.word(), 20_000, skip(writing(grids), made * cells)) == 1
        )
    return as_bytes(writing(grids), made * cells)
