"""Checks a technique for soundness on many seeded positions. Call `assert_sound` from a pytest test."""

from collections.abc import Iterable, Iterator
from itertools import count, islice
from random import Random

from sudokit.checker import check
from sudokit.core.errors import PluginError, ProofError
from sudokit.core.geometry import Candidate, Geometry
from sudokit.core.geometry import geometry as default_geometry
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle, to_line
from sudokit.core.model.step import Step
from sudokit.generator import Request, generate
from sudokit.grader.help.open_steps import solver_of
from sudokit.grader.rules import load_rules
from sudokit.grader.solving.trace import open_steps
from sudokit.techniques.plugin import Plugin

# Of the steps that are open in one position, so many are checked.
MOST_STEPS = 100


def assert_sound(
    technique: str | Plugin,
    geometry: Geometry | None = None,
    *,
    positions: int = 200,
    seed: int = 0,
    at_least: int = 1,
) -> int:
    """Check the steps of a plug-in, or of an installed technique by its id, and return how many there were.

    Each must pass the checker and agree with the solution. A technique that never fires has shown nothing,
    so it fails too, unless `at_least` is 0.
    """
    __tracebackhide__ = True
    geometry = geometry or default_geometry()
    solver = solver_of(geometry, load_rules(), technique) if isinstance(technique, str) else None

    def steps_at(position: Position) -> Iterable[Step]:
        if isinstance(technique, Plugin):
            return islice(technique.steps(position), MOST_STEPS)
        assert solver is not None
        return open_steps(solver, position, 0, MOST_STEPS)

    checked = 0
    for position, solution in islice(sample_positions(geometry, seed), positions):
        try:
            for step in steps_at(position):
                verify(position, step, solution)
                checked += 1
        except (PluginError, ProofError) as error:
            raise AssertionError(f"{error}\n{where(position)}") from error
    if checked < at_least:
        raise AssertionError(f"only {checked} steps in {positions} positions, and {at_least} are asked for")
    return checked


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


def sample_puzzles(geometry: Geometry, seed: int = 0) -> Iterator[tuple[Puzzle, bytes]]:
    """Endless generated puzzles with their solutions, the same for the same seed."""
    cells = len(geometry.cells)
    # Minimal puzzles on the large grids take long to make, and longer to solve.
    clues = (cells * 2 // 5, cells // 2) if geometry.size > 9 else None
    for number in count():
        request = Request(geometry=geometry, clues=clues, seed=seed << 32 | number)
        for made in generate(request, load_rules()):
            yield made.puzzle, made.solution


def sample_positions(geometry: Geometry, seed: int = 0) -> Iterator[tuple[Position, bytes]]:
    """Endless positions with their solutions: each puzzle is filled and thinned out in a random order."""
    random = Random(seed)
    for puzzle, solution in sample_puzzles(geometry, seed):
        true = {Candidate(*cell, digit) for cell, digit in zip(geometry.cells, solution, strict=True)}
        position = Position.of(puzzle, unique=True)
        while left := [member for cell in geometry.cells for member in position.in_cell(cell).members]:
            yield position, solution
            ruled = random.sample(left, max(len(left) // 10, min(len(left), 4)))
            position = position.after(true.intersection(ruled), set(ruled) - true)
