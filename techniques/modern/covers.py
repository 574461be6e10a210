"""How often a digit can stand in some cells: at most once for each house that it takes to cover them."""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *


def options(board: Board, cell: Cell) -> Digits:
    """The cell's candidates, or else the digit that it holds."""
    return board.candidates[cell] | Digits(1 << board.digits[cell] >> 1)


def fewest_houses(layout: Layout, cells: Cells, allowed: Houses, most: Int) -> Houses:
    """The fewest `allowed` houses that hold all the cells between them; none if it takes more than `most`."""
    best = Houses()
    if not cells:
        return best
    for house in layout.houses_of[cells.first()] & allowed:
        if most < 1:
            break
        left = cells - layout.cells_of[house]
        others = fewest_houses(layout, left, allowed, most - 1)
        if others or not left:
            best, most = others + house, others.size()
    return best


def lock_cells(out: Findings, cells: Cells, allowed: Houses) -> Bool:
    """Draft the step of a locked set across several houses; True if there is one, and it removes anything.

    If the digits' covers are only as many as the empty cells, the cells need each digit in each of its
    covers. It leaves the rest of them, and any cell where two meet.
    """
    board, layout = out.board, out.board.layout
    spare: Int = cells.size()
    out.begin()
    for digit in board.digits_in(cells):
        covers = fewest_houses(layout, cells & board.where[digit], allowed, spare)
        if not covers:
            return False
        spare -= covers.size()
        covered = Cells()
        for house in covers:
            out.eliminate_from(layout.cells_of[house] - (cells - covered), digit)
            covered |= layout.cells_of[house]
        out.link_houses(covers, digit)
    out.truth_cells(cells)
    out.by_counting()
    return spare == 0 and out.any()
