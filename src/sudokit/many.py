"""The batch forms of the Python API: lazy, in input order and in flat memory.

`puzzles` is what `read` takes, or an iterable of strings and `Puzzle`s. One with no answer gives a `Failure`
and the rest go on. `jobs` is a number of processes, or None for all cores; `cluster` is a Dask address.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing
from functools import partial
from io import IOBase
from os import PathLike
from typing import TYPE_CHECKING, Any, Literal, TypeVar, Unpack, cast, overload

from sudokit import api
from sudokit.batch.ordered import run_ordered, shared_map
from sudokit.batch.puzzles import Puzzles, attempt, runs_of
from sudokit.core.errors import PuzzleError
from sudokit.core.model.puzzle import Puzzle, to_line
from sudokit.core.model.results import PATHS, Failure, Rating, SERating, Solution, Walkthrough
from sudokit.core.search.solutions import searcher
from sudokit.formats import Block, Deferred, Item, ReadOptions, Unreadable, read_items
from sudokit.inputs import PuzzleLike, Shape, Source, opened, parse

if TYPE_CHECKING:
    from sudokit.generator.request import Keywords
    from sudokit.grader.selection import Names

T = TypeVar("T")
Many = Source | Iterable[PuzzleLike]


class Where(Shape, total=False):
    jobs: int | None
    cluster: str | None


def solve_many(
    puzzles: Many, count: int | None = None, **options: Unpack[Where]
) -> Iterator[Solution | Failure]:
    return _each(partial(_answers, partial(api.solve, count=count)), puzzles, **options)


def solve_lines(puzzles: Many, **options: Unpack[Where]) -> Iterator[str | None]:
    """Each puzzle's one solution as a line, or None. With no object to build, it is the fastest form."""
    return _each(_solution_lines, puzzles, **options)


@overload
def rate_many(
    puzzles: Many,
    scale: Literal["human"] = "human",
    *,
    players: str | None = None,
    only: "Names" = None,
    without: "Names" = None,
    rules: api.RulesLike = None,
    **options: Unpack[Where],
) -> Iterator[Rating | Failure]: ...
@overload
def rate_many(
    puzzles: Many, scale: Literal["se"], *, rules: api.RulesLike = None, **options: Unpack[Where]
) -> Iterator[SERating | Failure]: ...
def rate_many(
    puzzles: Many,
    scale: str = "human",
    *,
    players: str | None = None,
    only: "Names" = None,
    without: "Names" = None,
    rules: api.RulesLike = None,
    **options: Unpack[Where],
) -> Iterator[Rating | SERating | Failure]:
    api.checked_scale(scale, players, only, without)
    rate = partial(api.rate, scale=scale, rules=api.resolve_rules(rules, only, without).for_players(players))
    return _each(partial(_answers, rate), puzzles, **options)


def explain_many(
    puzzles: Many,
    *,
    path: str = PATHS[0],
    notes: str | None = None,
    only: "Names" = None,
    without: "Names" = None,
    rules: api.RulesLike = None,
    **options: Unpack[Where],
) -> Iterator[Walkthrough | Failure]:
    explain = partial(api.explain, path=path, notes=notes, rules=api.resolve_rules(rules, only, without))
    return _each(partial(_answers, explain), puzzles, **options)


def generate_many(
    n: int,
    *,
    rules: api.RulesLike = None,
    jobs: int | None = 1,
    cluster: str | None = None,
    **keywords: "Unpack[Keywords]",
) -> Iterator[Puzzle]:
    from sudokit.generator import generate
    from sudokit.generator.request import request_for

    with shared_map(jobs, cluster) as spread:
        for each in generate(request_for(n, **keywords), api.resolve_rules(rules), spread):
            yield each.puzzle


def _each(
    job: Callable[[Puzzles], list[T]],
    puzzles: Many,
    jobs: int | None = 1,
    cluster: str | None = None,
    **shape: Unpack[Shape],
) -> Iterator[T]:
    with ExitStack() as stack:
        items: Iterable[Item | Deferred]
        if isinstance(puzzles, str | bytes | PathLike | IOBase):
            content = stack.enter_context(opened(cast(Source, puzzles)))
            items = read_items(content, ReadOptions(**shape)).deferring()
        else:
            items = (_item(number, each, shape) for number, each in enumerate(puzzles, 1))
        results = run_ordered(job, runs_of(items), jobs, cluster)
        for answers in stack.enter_context(closing(results)):
            yield from answers


def _answers(answer: Callable[[Puzzle], T], run: Puzzles) -> list[T | Failure]:
    return [attempt(answer, item) for item in run]


def _solution_lines(run: Puzzles) -> list[str | None]:
    if not isinstance(run.items, Block):
        answers = _answers(api.solve, run)
        return [a.solution if isinstance(a, Solution) and a.status == "unique" else None for a in answers]
    counts, grids = searcher(run.items.geometry).solve_block(run.items.data)
    text, cells = to_line(grids), len(run.items.geometry.cells)
    return [text[i * cells : (i + 1) * cells] if count == 1 else None for i, count in enumerate(counts)]


def _item(number: int, puzzle: Any, shape: Shape) -> Item:
    try:
        return parse(puzzle, **shape)
    except PuzzleError as error:
        return Unreadable(number, f"puzzle {number}: {error}")
