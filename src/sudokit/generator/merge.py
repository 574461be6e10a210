"""Joins the chunks in order, drops repeats, and stops at the count or at the budget."""

import secrets
from collections.abc import Callable, Container, Generator, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any, TypeAlias, TypeVar

from sudokit.core.errors import SudokitError
from sudokit.core.geometry import Geometry
from sudokit.generator import feasible
from sudokit.generator.chunks import Chunk, grid_chunk, puzzle_chunk
from sudokit.generator.judge import Unmet
from sudokit.generator.request import Generated, Request
from sudokit.generator.seen import Seen
from sudokit.grader.rules import Rules

# Like `map`: in order, and lazy, for the chunk numbers never end.
OrderedMap: TypeAlias = Callable[[Callable[[int], Any], Iterable[int]], Iterable[Any]]
T = TypeVar("T")

_REPEATS = "all that was found was already used, so there may be no more"
_REASONS = {
    Unmet.FILLED: "the search could not fill the grid",
    Unmet.DRAWN: "the grids had no place for those clues",
    Unmet.UNIQUE: "none had exactly one solution",
    Unmet.CLUES: "none had that number of clues",
    Unmet.MINIMAL: "none was minimal",
    Unmet.SELECTION: "none could be solved by those techniques",
    Unmet.TECHNIQUE: "none needed that technique and nothing harder",
    Unmet.LEVEL: "none was of that level",
    Unmet.DIFFICULTY: "none was of that difficulty",
    Unmet.SE: "none had that SE rating",
}


class Shortfall(SudokitError):
    """The budget ran out. All that was found has been given out before this is raised."""


def generate(
    request: Request, rules: Rules, ordered_map: OrderedMap = map, exclude: Container[str] = ()
) -> Generator[Generated, None, None]:
    """`request.count` puzzles, no two equivalent, and none whose `canonical_form` is in `exclude`.

    A request that can't be met raises SudokitError here, or else Shortfall at the end of the iteration.
    """
    return generate_as(_as_it_is, request, rules, ordered_map, exclude)


def generate_as(
    finish: Callable[[Generated], T],
    request: Request,
    rules: Rules,
    ordered_map: OrderedMap = map,
    exclude: Container[str] = (),
) -> Generator[T, None, None]:
    """The same puzzles as `finish` leaves them. The workers run it, and send back only what it returns."""
    if request.full:
        return (finish(grid) for grid in _unpacked(full_grids(request, ordered_map)))
    feasible.check(request)
    request = _seeded(request)
    make = partial(puzzle_chunk, request, feasible.rules_for(request, rules), finish)
    return _puzzles(request, make, ordered_map, exclude)


def full_grids(request: Request, ordered_map: OrderedMap = map) -> Iterator[tuple[Geometry, bytes]]:
    """`request.count` different full grids, in packed blocks."""
    request = replace(request, full=True)
    feasible.check(request)
    return _grids(_seeded(request), ordered_map)


def _as_it_is(made: Generated) -> Generated:
    return made


def _seeded(request: Request) -> Request:
    return replace(request, seed=secrets.randbits(64)) if request.seed is None else request


def _puzzles(
    request: Request, make: Callable[[int], Chunk[T]], ordered_map: OrderedMap, exclude: Container[str]
) -> Generator[T, None, None]:
    seen, found, idle, repeats = Seen(), 0, 0, False
    nearest = max(Unmet)
    for chunk in ordered_map(make, count()) if request.count else ():
        idle, nearest = idle + chunk.trials, min(nearest, chunk.unmet or nearest)
        for form, puzzle in chunk.puzzles:
            repeats = form in exclude or not seen.add(form.encode())
            if not repeats:
                yield puzzle
                found, idle = found + 1, 0
                if found == request.count:
                    return
        if idle >= request.trials:
            raise _shortfall(request, found, _REPEATS if repeats else _REASONS[nearest])


def _grids(request: Request, ordered_map: OrderedMap) -> Iterator[tuple[Geometry, bytes]]:
    cells = len(request.geometry.cells)
    seen, found, idle = Seen(), 0, 0
    for shape, grids in ordered_map(partial(grid_chunk, request), count()) if request.count else ():
        fresh = seen.add_packed(grids, cells)[: (request.count - found) * cells]
        # A fill that gave up has spent many trials' worth.
        idle = 0 if fresh else idle + (len(grids) // cells or 1000)
        if fresh:
            yield shape, fresh
            found += len(fresh) // cells
        if found == request.count:
            return
        if idle >= request.trials:
            raise _shortfall(request, found, _REPEATS if grids else _REASONS[Unmet.FILLED])


def _unpacked(blocks: Iterable[tuple[Geometry, bytes]]) -> Generator[Generated, None, None]:
    for shape, grids in blocks:
        for start in range(0, len(grids), len(shape.cells)):
            grid = grids[start : start + len(shape.cells)]
            yield Generated(shape, grid, grid)


def _shortfall(request: Request, found: int, reason: str) -> Shortfall:
    return Shortfall(
        f"found {found:,} of {request.count:,}, then nothing new within the budget of "
        f"{request.trials:,} trials: {reason}"
    )
