"""A samurai's 369 cells, from the other ways to list them. Gaps go by their place, whatever their symbol."""

from collections.abc import Sequence
from itertools import permutations

from sudokit.core.errors import PuzzleError
from sudokit.core.geometry import Cell, block
from sudokit.core.samurai import BOARD, CORNERS, SIDE
from sudokit.formats.drafts.cells import BLANKS, shown
from sudokit.formats.drawing import cut

WITH_GAPS, FIVE_GRIDS = SIDE * SIDE, len(CORNERS) * 81
_USUAL_ORDERS = (0, 1, 2, 3, 4), (0, 1, 4, 2, 3), (1, 2, 0, 3, 4)


def board_cells(symbols: Sequence[str]) -> Sequence[str]:
    """Any other number of symbols than a samurai's stays as it is."""
    if len(symbols) == FIVE_GRIDS:
        return _joined(cut(symbols, 81))
    if len(symbols) != WITH_GAPS:
        return symbols
    placed = dict(zip(block(0, 0, SIDE, SIDE), symbols, strict=True))
    cells = [placed.pop(cell) for cell in BOARD.cells]
    for gap, sign in placed.items():
        if sign.isdigit() and sign != "0":
            raise PuzzleError(f"{gap} is {shown(sign)}, but a samurai has a gap there")
    return cells


def of_rows(rows: Sequence[Sequence[str]]) -> Sequence[str]:
    """Each row may have its gaps or leave them out."""
    cells: list[str] = []
    for number, (row, places) in enumerate(zip(rows, BOARD.in_rows(BOARD.cells, None), strict=False), 1):
        real = [at for at, cell in enumerate(places) if cell]
        if len(row) == len(real):
            signs = dict(zip(real, row, strict=True))
        elif len(row) in (SIDE, real[-1] + 1):
            signs = dict(enumerate(row))
        else:
            either = f"{len(real)}, or {SIDE} with the gaps," if len(real) < SIDE else SIDE
            raise PuzzleError(f"row {number} of the samurai has {len(row)} cells, {either} expected")
        cells += [signs.get(at, "") for at in range(SIDE)]
    if len(rows) != SIDE:
        raise PuzzleError(f"the samurai has {len(rows)} rows, {SIDE} expected")
    return board_cells(cells)


def _joined(grids: Sequence[Sequence[str]]) -> list[str]:
    """In the first usual order in which the shared boxes agree, or else the only such order of all."""
    grids = [["." if sign in BLANKS else sign for sign in grid] for grid in grids]
    for orders in (_USUAL_ORDERS, permutations(range(len(grids)))):
        laid = [_laid([grids[at] for at in order]) for order in orders]
        agreed = [cells for cells, clashes in laid if not clashes]
        if agreed and (orders is _USUAL_ORDERS or len(agreed) == 1):
            return agreed[0]
    raise PuzzleError(
        f"the five grids differ in the cell {_laid(grids)[1][0]} that two of them share: "
        f"give them in the order {', '.join(CORNERS)}"
    )


def _laid(grids: Sequence[Sequence[str]]) -> tuple[list[str], list[Cell]]:
    """The board's symbols, and the cells on which two grids differ."""
    placed: dict[Cell, str] = {}
    pairs = (
        pair for cells, grid in zip(BOARD.grids, grids, strict=True) for pair in zip(cells, grid, strict=True)
    )
    clashes = [cell for cell, sign in pairs if placed.setdefault(cell, sign) != sign]
    return [placed[cell] for cell in BOARD.cells], clashes
