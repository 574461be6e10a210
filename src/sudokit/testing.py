"""Checks a technique, or a kind of constraint, for soundness on seeded positions. Call it from pytest."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import count, islice
from random import Random

from sudokit.checker import check
from sudokit.core.canonical.form import canonical
from sudokit.core.constraints.interchange import from_json, to_json
from sudokit.core.constraints.kinds import Constraint
from sudokit.core.errors import PluginError, ProofError
from sudokit.core.geometry import Candidate, Geometry
from sudokit.core.geometry import geometry as default_geometry
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle, to_line
from sudokit.core.model.step import Step
from sudokit.core.search.solutions import solutions
from sudokit.generator import Request, generate
from sudokit.generator.request import request_for
from sudokit.grader.help.open_steps import solver_of
from sudokit.grader.rules import load_rules
from sudokit.grader.solving.pool import solver_for
from sudokit.grader.solving.trace import open_steps, solve_steps
from sudokit.techniques.plugin import Plugin

# Of the steps that are open in one position, so many are checked.
MOST_STEPS = 100
# A constraint is compared with its plain statement on so many grids for each clue.
MOST_GRIDS = 50


def assert_sound(
    technique: str | Plugin,
    geometry: Geometry | None = None,
    *,
    variant: str | None = None,
    positions: int = 200,
    seed: int = 0,
    at_least: int = 1,
) -> int:
    """Check the steps of a plug-in, or of an installed technique by its id, and return how many there were.

    Each must pass the checker and agree with the solution. A technique that never fires has shown nothing,
    so it fails too, unless `at_least` is 0. A `variant`, such as `killer`, gives each puzzle its own clues.
    """
    __tracebackhide__ = True
    geometry = geometry or default_geometry()
    rules, solver_at = load_rules(), lru_cache(maxsize=1)(solver_of)

    def steps_at(position: Position) -> Iterable[Step]:
        if isinstance(technique, Plugin):
            return islice(technique.steps(position), MOST_STEPS)
        return open_steps(solver_at(position.geometry, rules, technique), position, 0, MOST_STEPS)

    checked = 0
    for position, solution in islice(sample_positions(geometry, seed, variant), positions):
        try:
            for step in steps_at(position):
                verify(position, step, solution)
                checked += 1
        except (PluginError, ProofError) as error:
            raise AssertionError(f"{error}\n{where(position)}") from error
    if checked < at_least:
        raise AssertionError(f"only {checked} steps in {positions} positions, and {at_least} are asked for")
    return checked


def assert_constraint_sound(
    kind: type[Constraint],
    meets: Callable[[list[int]], bool] | None = None,
    geometry: Geometry | None = None,
    *,
    puzzles: int = 10,
    seed: int = 0,
) -> int:
    """Check an installed kind on generated puzzles, and return how many steps they took.

    Its clues must come back from JSON and stay true when the grid is turned, and each step must be sound.
    `meets` is the rule in other words, on the digits of one clue's cells: the search must agree with it.
    """
    __tracebackhide__ = True
    checked, rules = 0, load_rules()
    made = sample_puzzles(geometry or default_geometry(), seed, kind.variant or kind.id)
    for puzzle, solution in islice(made, puzzles):
        shape, position = puzzle.geometry, Position.of(puzzle, unique=True)
        try:
            if set(from_json(to_json(shape.constraints, shape.size), shape.size)) != set(shape.constraints):
                raise PluginError(f"the clues of {kind.id} come back changed from JSON")
            turn = canonical(puzzle, solution)
            if solutions(turn.apply(puzzle)) != [turn.apply_digits(solution)]:
                raise PluginError(f"the clues of {kind.id} say something else once the grid is turned")
            if meets:
                for clue in shape.clues(kind):
                    _compare(clue, meets, shape, solution)
            for position, step in solve_steps(solver_for(shape, rules), position):  # noqa: B020
                verify(position, step, solution)
                checked += 1
        except (PluginError, ProofError) as error:
            raise AssertionError(f"{error}\n{where(position)}") from error
    return checked


def _compare(clue: Constraint, meets: Callable[[list[int]], bool], shape: Geometry, solution: bytes) -> None:
    """On the solution with its digits relabelled, which keeps the houses and may break the clue."""
    alone, random = shape.with_constraints([clue]), Random(solution)
    labels = list(range(1, shape.size + 1))
    for _ in range(MOST_GRIDS):
        grid = bytes(labels[digit - 1] for digit in solution)
        digits = [grid[shape.index(cell)] for cell in clue.cells]
        if (allowed := bool(solutions(Puzzle(alone, grid)))) != meets(digits):
            raise PluginError(f"{clue.called()} {'allows' if allowed else 'forbids'} {digits}")
        a, b = random.sample(range(shape.size), 2)
        labels[a], labels[b] = labels[b], labels[a]
        if not random.randrange(3):
            labels.sort()


def verify(position: Position, step: Step, solution: bytes) -> None:
    """Raise ProofError unless the step agrees with the solution and its proof holds."""
    index = position.geometry.index
    for conclusions, holds in ((step.placements, True), (step.eliminations, False)):
        for candidate in conclusions:
            if (solution[index(candidate)] == candidate.digit) != holds:
                raise ProofError(
                    f"{step.technique} {'places false' if holds else 'removes true'} {candidate}"
                )
    check(position, step)


def where(position: Position) -> str:
    """All that it takes to set the position up again."""
    return (
        f"{position.geometry}\ngivens {to_line(position.givens)}\n"
        f"digits {to_line(position.digits)}\nmasks {position.masks}"
    )


def sample_puzzles(
    geometry: Geometry, seed: int = 0, variant: str | None = None
) -> Iterator[tuple[Puzzle, bytes]]:
    """Endless generated puzzles with their solutions, the same for the same seed."""
    cells = len(geometry.cells)
    # Minimal puzzles on the large grids take long to make, and longer to solve.
    clues = (cells * 2 // 5, cells // 2) if geometry.size > 9 else None
    request = Request(geometry=geometry, clues=clues)
    if variant:
        named = request_for(1, size=geometry.size, box=geometry.box, variant=variant)
        shape = geometry.with_constraints(geometry.constraints + named.geometry.constraints)
        request = replace(named, geometry=shape, clues=clues)
    for number in count():
        for made in generate(replace(request, seed=seed << 32 | number), load_rules()):
            yield made.puzzle, made.solution


def sample_positions(
    geometry: Geometry, seed: int = 0, variant: str | None = None
) -> Iterator[tuple[Position, bytes]]:
    """Endless positions with their solutions: each puzzle is filled and thinned out in a random order."""
    random = Random(seed)
    for puzzle, solution in sample_puzzles(geometry, seed, variant):
        true = {Candidate(*cell, digit) for cell, digit in zip(geometry.cells, solution, strict=True)}
        position = Position.of(puzzle, unique=True)
        while left := [member for cell in geometry.cells for member in position.in_cell(cell).members]:
            yield position, solution
            ruled = random.sample(left, max(len(left) // 10, min(len(left), 4)))
            position = position.after(true.intersection(ruled), set(ruled) - true)
