"""One form for all the disguises of a puzzle. symmetry.py says which moves count as disguises."""

import threading
from functools import lru_cache

import cython

from sudokit.core.canonical.transform import Transform
from sudokit.core.errors import PuzzleError
from sudokit.core.geometry import Geometry, geometry
from sudokit.core.model.puzzle import Puzzle, to_line
from sudokit.core.search.solutions import solutions

if not cython.compiled:
    from sudokit.core.canonical.ordering import Ordering
    from sudokit.core.engine.bits import *
    from sudokit.core.engine.raw import *

__all__ = ["Transform", "canonical", "canonical_form", "form_suffix", "ordering_for"]


def canonical(puzzle: Puzzle, solution: bytes | None = None) -> Transform:
    """The way to the canonical form. `solution`, the puzzle's only one, is searched for unless given."""
    if puzzle.geometry.grids:
        from sudokit.core.canonical.samurai import least_samurai

        return least_samurai(puzzle, solution or _only_solution(puzzle))
    if not puzzle.geometry.is_usual:
        from sudokit.core.canonical.turns import least_turn

        return least_turn(puzzle, solution or _only_solution(puzzle))
    ordering = _arranged(puzzle, solution)
    return Transform(puzzle.geometry, ordering.target, ordering.sources(), ordering.digit_labels())


def canonical_form(puzzle: Puzzle, solution: bytes | None = None) -> str:
    """One word, the same for two puzzles exactly when they are equivalent.

    It is the canonical givens; then, after colons, whatever is unusual in the geometry, and any clue marks.
    """
    return written_form(canonical(puzzle, solution).apply(puzzle.at_start()))


def written_form(moved: Puzzle) -> str:
    """The `canonical_form` of a puzzle that has been moved into it already."""
    marks = ":" + "".join([f"{mask:04x}" for mask in moved.marks]) if moved.marks and any(moved.marks) else ""
    return moved.line + form_suffix(moved.geometry) + marks


def form_suffix(target: Geometry) -> str:
    if not target.is_usual and not target.grids:
        from sudokit.core.canonical.turns import constraints_digest

        return f"{form_suffix(target.with_constraints(()))}:{constraints_digest(target)}"
    if target.regions:
        return ":" + to_line(bytes([region + 1 for region in target.regions]))
    suffix = "" if target.variant == "classic" else f":{target.variant}"
    if target.box != geometry(target.size).box:
        suffix += f":{target.box[0]}x{target.box[1]}" if target.box else ":latin"
    return suffix


def ordering_for(shape: Geometry) -> Ordering:
    """This thread's, for a usual geometry."""
    return _ordering(threading.get_ident(), shape)


@lru_cache(maxsize=32)
def _ordering(thread: int, shape: Geometry) -> Ordering:
    return Ordering(shape)


@cython.cfunc
def _arranged(puzzle: Puzzle, solution: bytes | None) -> Ordering:
    givens: bytes = puzzle.givens
    grid: bytes = _only_solution(puzzle) if solution is None else solution
    ordering: Ordering = ordering_for(puzzle.geometry)
    if len(grid) != len(givens) or not _completes(reading(grid), reading(givens), ordering.size):
        raise ValueError("that is not a solution of the puzzle")
    marks = puzzle.clue_marks
    if marks is not None:
        for cell in range(ordering.cell_count):
            ordering.marks[cell] = marks[cell]
    ordering.arrange(reading(givens), reading(grid), marks is not None)
    return ordering


@cython.cfunc
def _completes(grid: Raw, givens: Raw, size: Int) -> Bool:
    """Whether the grid is a Latin square over the givens. The ordering checks no bounds and relies on it."""
    for line in range(size):
        in_row: Mask = 0
        in_column: Mask = 0
        for place in range(size):
            cell = line * size + place
            in_row |= 1 << min(grid[cell], 17) | (givens[cell] != 0) & (givens[cell] != grid[cell])
            in_column |= 1 << min(grid[place * size + line], 17)
        if in_row != (2 << size) - 2 or in_column != in_row:
            return False
    return True


def _only_solution(puzzle: Puzzle) -> bytes:
    found = solutions(puzzle)
    if len(found) == 1:
        return found[0]
    cause, status = ("several solutions", "multiple") if found else ("no solution", "unsolvable")
    raise PuzzleError(f"the puzzle has {cause}, and a canonical form needs exactly one", status)
