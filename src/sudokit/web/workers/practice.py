"""Positions in which to practise one technique. This runs in a worker."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from sudokit.checker import checked
from sudokit.core.errors import SudokitError
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.model.results import Hint
from sudokit.core.model.step import Step
from sudokit.core.words import _
from sudokit.generator import Generated, Request, Shortfall, generate
from sudokit.grader.help.open_steps import solver_of
from sudokit.grader.rules import Rules
from sudokit.grader.solving.pool import solver_for
from sudokit.grader.solving.trace import open_steps, solve_steps
from sudokit.messages.technique_names import technique_name
from sudokit.reports.wording import lesson
from sudokit.techniques import registry
from sudokit.web.workers.stages import Stage, result_stage, stages

TRIALS = 5000
MOST_SOLVES = 4000
MOST_ANSWERS = 500
# Other techniques that work on clues are practised on killers.
VARIANTS_BY_FAMILY = {"constraints": ("arrow", "thermo", "whispers")}


class Exercise(NamedTuple):
    """`answers` has the step for each cell, by index, in which the technique `places` or removes a digit.

    Where it is `needed`, nothing simpler makes progress.
    """

    puzzle: Puzzle
    lesson: str
    answers: dict[int, Stage]
    places: bool
    needed: bool
    help: list[Stage]


def exercise(rules: Rules, technique: str, seed: int) -> Exercise:
    sought = registry.load([technique])[technique]
    variants = VARIANTS_BY_FAMILY.get(sought.family, ("killer",)) if sought.needs_clauses else ()
    request = Request(technique=technique, variants=variants, practice=True, seed=seed, budget=TRIALS)
    for position, needed in _positions(request, rules):
        finder = solver_of(position.geometry, rules, technique)
        if found := checked((position, step) for step in open_steps(finder, position, 0, MOST_ANSWERS)):
            shape, first = position.geometry, found[0]
            puzzle = Generated(shape, position.givens, b"", position=position).puzzle
            answers = _answers(position, found)
            where, _name, *rest = stages(Hint(puzzle, "step", (), (first,), "", position))
            teaching = lesson(technique, first.family) or getattr(sought, "lesson", "")
            return Exercise(puzzle, teaching, answers, bool(first.placements), needed, [where, *rest])
    name = technique_name(technique, sought.name)
    raise SudokitError(
        _("{technique} is rare, and this search met no position for it: try again", technique=name)
    )


def _answers(position: Position, found: Iterable[Step]) -> dict[int, Stage]:
    answers: dict[int, Stage] = {}
    for step in found:
        cells = {position.geometry.index(each) for each in step.placements or step.eliminations}
        if cells := cells - answers.keys():
            answers |= dict.fromkeys(cells, result_stage(position, step))
    return answers


def _positions(request: Request, rules: Rules) -> Iterator[tuple[Position, bool]]:
    """One that needs the technique. Few puzzles need the rare ones, so then the moments of hard solves."""
    with suppress(Shortfall):
        yield from ((made.position, True) for made in generate(request, rules) if made.position)
    hard = Request(count=MOST_SOLVES, variants=request.variants, level="expert", seed=request.seed)
    for made in generate(hard, rules):
        moments = list(solve_steps(solver_for(made.geometry, rules), Position.of(made.puzzle, unique=True)))
        # The fewer simpler moves there are to distract, the better.
        moments.sort(key=lambda moment: -moment[1].cost)
        yield from ((position, False) for position, _step in moments)
