"""Finds the cage, line or other clue that keeps a puzzle from having one solution."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import replace
from itertools import combinations, islice
from typing import TYPE_CHECKING, NamedTuple

from sudokit.core.constraints.clauses import Clause, Total
from sudokit.core.errors import PuzzleError
from sudokit.core.geometry import Cell, Geometry
from sudokit.core.model.puzzle import Puzzle
from sudokit.grader.help.trials import MOST_TRIALS, Trials

if TYPE_CHECKING:
    from sudokit.core.constraints.kinds import Constraint

# Without a clue, so many solutions are looked at for what it should have said.
MOST_COMPARED = 20


class Suspect(NamedTuple):
    """The puzzle has solutions without this clue: just one if it `mends`, with the value `meant` if any."""

    clue: Constraint
    mends: bool
    meant: int | None = None


def broken_by_givens(puzzle: Puzzle) -> tuple[Constraint, tuple[Cell, ...]] | None:
    """The first clue that its cells' givens leave no way to keep, with those cells."""
    shape = puzzle.geometry
    for clause, clue in shape.clauses.items():
        given = {cell: digit for cell in clause.cells if (digit := puzzle.givens[shape.index(cell)])}
        for pair in combinations(given, 2) if clause.rule.distinct else ():
            if given[pair[0]] == given[pair[1]]:
                return clue, pair
        if given and not _can_keep(clause, given, shape.size):
            return clue, tuple(given)
    return None


def _can_keep(clause: Clause, given: dict[Cell, int], size: int) -> bool:
    (cells, rule), states = clause, set[Hashable]([clause.rule.start])
    free = [digit for digit in range(1, size + 1) if not (rule.distinct and digit in given.values())]
    for place, cell in enumerate(cells, 1):
        digits = [given[cell]] if cell in given else free
        states = {rule.read(seen, digit, len(cells) - place) for seen in states for digit in digits} - {None}
    return bool(states)


def cages(shape: Geometry) -> dict[Constraint, int]:
    """With their sums."""
    clauses = shape.clauses.items()
    return {clue: rule.total for (_, rule), clue in clauses if isinstance(rule, Total) and rule.distinct}


def grand_total(shape: Geometry) -> int:
    return len(shape.cells) * (shape.size + 1) // 2


def excess(shape: Geometry) -> int:
    """By how much the sums are too high, if cages cover the whole grid."""
    sums = cages(shape)
    covered = [cell for cage in sums for cell in cage.cells]
    return (
        sum(sums.values()) - grand_total(shape) if len(covered) == len({*covered}) == len(shape.cells) else 0
    )


def uncaged(shape: Geometry) -> tuple[Cell, ...]:
    """The cells under no sum, if they are so few that one cage may have been left out."""
    covered = {cell for cage in cages(shape) for cell in cage.cells}
    bare = tuple(cell for cell in shape.cells if cell not in covered)
    return bare if len(bare) <= 2 * shape.size < len(covered) else ()


def wrong_sums(puzzle: Puzzle, trials: Trials) -> list[Suspect]:
    """The cages that could account for the whole `excess`."""
    over = excess(puzzle.geometry)
    changes = ((cage, total - over) for cage, total in cages(puzzle.geometry).items())
    found = [(cage, meant, len(_solutions_with(puzzle, trials, cage, meant, 2))) for cage, meant in changes]
    return _likeliest([Suspect(cage, count == 1, meant) for cage, meant, count in found if count])


def suspects(puzzle: Puzzle, trials: Trials) -> list[Suspect]:
    """The clues without which the rest can be solved, those that leave the fewest solutions first."""
    clues = islice(dict.fromkeys(puzzle.geometry.clauses.values()), MOST_TRIALS)
    freed = {clue: _solutions_with(puzzle, trials, clue, None, MOST_COMPARED) for clue in clues}
    ranked = sorted(filter(freed.__getitem__, freed), key=lambda clue: len(freed[clue]))
    return _likeliest([_suspect(puzzle, trials, clue, freed[clue]) for clue in ranked])


def _likeliest(found: list[Suspect]) -> list[Suspect]:
    return [each for each in found if each.mends] or found


def _suspect(puzzle: Puzzle, trials: Trials, clue: Constraint, found: list[bytes]) -> Suspect:
    for meant in _sums_in(puzzle.geometry, clue, found):
        if len(_solutions_with(puzzle, trials, clue, meant, 2)) == 1:
            return Suspect(clue, True, meant)
    return Suspect(clue, len(found) == 1)


def _sums_in(shape: Geometry, clue: Constraint, found: list[bytes]) -> Iterator[int]:
    """What its cells make in those solutions, if its value is their sum; the nearest first."""
    if any(isinstance(rule, Total) and rule.total == clue.value for _, rule in clue.clauses(shape)):
        made = {sum(grid[shape.index(cell)] for cell in clue.cells) for grid in found}
        yield from sorted(made, key=lambda total: abs(total - clue.value))


def _solutions_with(
    puzzle: Puzzle, trials: Trials, clue: Constraint, value: int | None, limit: int
) -> list[bytes]:
    """With another value for the clue or, for None, without it."""
    others = [each for each in puzzle.geometry.constraints if each != clue]
    try:
        shape = puzzle.geometry.with_constraints(others + [replace(clue, value=value)] * (value is not None))
    except PuzzleError:
        return []
    return trials.solutions(replace(puzzle, geometry=shape), limit)
