"""The work of a run, cut into numbered chunks. Each depends only on the request, the rules and its number."""

import threading
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from sudokit.core.canonical.form import canonical_form
from sudokit.core.engine.randomness import Random
from sudokit.core.geometry import Geometry
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.search.solutions import searcher
from sudokit.generator.climb import Climber, PatternClimber
from sudokit.generator.clue_climb import ClueClimber, TileClimber
from sudokit.generator.filler import fill_grids
from sudokit.generator.judge import Unmet
from sudokit.generator.regions import fitted_jigsaw, random_jigsaw
from sudokit.generator.request import Generated, Request
from sudokit.generator.seeds import seed_from
from sudokit.grader.rules import Rules

T = TypeVar("T")

# Setting up for new regions costs about as much as this many trials.
_TRIALS_PER_JIGSAW = 30


class Chunk(NamedTuple, Generic[T]):
    """Each puzzle follows its canonical form. `unmet` is what the nearest of the failed attempts lacked."""

    puzzles: list[tuple[str, T]]
    trials: int
    unmet: Unmet | None


def puzzle_chunk(request: Request, rules: Rules, finish: Callable[[Generated], T], index: int) -> Chunk[T]:
    """The first chunks are short, so that one puzzle comes soon."""
    seed = seed_from("puzzles", request.seed or 0, index)
    if request.jigsaw:
        chance = Random(seed)
        climber = _new_climber(request, rules, _jigsaw(request, chance), chance)
        return _attempts(climber, finish, 1, _TRIALS_PER_JIGSAW)
    climber = _climber(threading.get_ident(), replace(request, seed=None, count=1), rules)
    climber.chance.reseed(seed)
    if not request.is_usual:
        return _attempts(climber, finish, min(1 + index // 4, 1 if request.graded else 16), 0)
    quick = request.geometry.size <= 9 and not (request.graded or request.pattern or request.clues)
    return _attempts(climber, finish, min(1 + index, 128) if quick else min(1 + index // 32, 4), 0)


def grid_chunk(request: Request, index: int) -> tuple[Geometry, bytes]:
    """Packed full grids."""
    chance = Random(seed_from("grids", request.seed or 0, index))
    shape = _jigsaw(request, chance) if request.jigsaw else request.geometry
    amount = (
        1 if request.jigsaw else min(1 + index * index, 4096 if shape.side <= 9 and not shape.clauses else 32)
    )
    return shape, fill_grids(searcher(shape), chance, amount, request.first_digit or 0)


def _attempts(climber: Climber, finish: Callable[[Generated], T], amount: int, trials: int) -> Chunk[T]:
    puzzles: list[Generated] = []
    misses: list[Unmet] = []
    for _ in range(amount):
        outcome = climber.attempt()
        trials += climber.trials
        if isinstance(outcome, Generated):
            puzzles.append(outcome)
        else:
            misses.append(outcome)
    puzzles = [each if each.form else _with_form(each) for each in puzzles]
    return Chunk([(each.form, finish(each)) for each in puzzles], trials, min(misses, default=None))


def _with_form(made: Generated) -> Generated:
    """Left until the chunk is done, since taking turns with the search empties the processor's caches."""
    return made._replace(form=canonical_form(Puzzle(made.geometry, made.givens), made.solution))


def _new_climber(request: Request, rules: Rules, geometry: Geometry, chance: Random) -> Climber:
    if request.kinds:
        return (TileClimber if request.tiles else ClueClimber)(request, rules, geometry, chance)
    return (PatternClimber if request.pattern else Climber)(request, rules, geometry, chance)


def _jigsaw(request: Request, chance: Random) -> Geometry:
    rules = request.standing_rules
    shape = fitted_jigsaw(rules, chance) if rules.constraints else random_jigsaw(rules.size, chance)
    return shape.with_constraints(request.geometry.constraints)


@lru_cache(maxsize=32)
def _climber(thread: int, request: Request, rules: Rules) -> Climber:
    return _new_climber(request, rules, request.geometry, Random())
