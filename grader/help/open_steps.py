"""Every deduction that is open in one position."""

from contextlib import closing
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from sudokit.checker import checked
from sudokit.core.geometry import Geometry
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.model.step import SEARCH, Step
from sudokit.core.search.solutions import count_solutions, solutions
from sudokit.grader.help.diagnosis import require_unique
from sudokit.grader.help.mistakes import as_played, read
from sudokit.grader.rules import Entry, Rules, with_overrides
from sudokit.grader.solving.pool import solver_for
from sudokit.grader.solving.solver import Solver
from sudokit.grader.solving.trace import MOST_OPEN_STEPS, open_steps, solve_steps

# In a survey of all techniques, each gives at most so many steps, by its level, for at most so much work.
MOST_STEPS = {"expert": 50, "extreme": 10}
MOST_BASIC_STEPS = 500
SURVEY_BUDGET = 30_000_000


class Survey(NamedTuple):
    """`cut_short` names the techniques that met a limit of steps or of work, or were skipped for one."""

    position: Position
    steps: list[Step]
    cut_short: list[str]


def steps(puzzle: Puzzle, rules: Rules, technique: str | None = None) -> Survey:
    """The steps of one technique, enabled or not, or else of all that are enabled, easiest first."""
    survey = _found(puzzle, rules, technique)
    checked((survey.position, step) for step in survey.steps)
    return survey


def _found(puzzle: Puzzle, rules: Rules, technique: str | None) -> Survey:
    if technique is not None:
        solver = solver_of(puzzle.geometry, rules, technique)
        position = _position(puzzle)
        found = list(open_steps(solver, position, 0))
        return Survey(
            position, found, [technique] * (len(found) >= MOST_OPEN_STEPS or solver.out.over_budget)
        )
    position = _position(puzzle)
    survey = _survey(solver_for(puzzle.geometry, _on_a_budget(rules)), position)
    if not survey.steps and count_solutions(puzzle, 2) == 1:
        # The step that the solver would take, whatever it costs; this is where search comes in.
        with closing(solve_steps(solver_for(puzzle.geometry, rules), position)) as moments:
            survey.steps.extend(step for _, step in islice(moments, 1))
    return survey


def solver_of(geometry: Geometry, rules: Rules, technique: str) -> Solver:
    """A solver with just that technique. One that the rules don't name has no cost or level."""
    return Solver(geometry, rules, [rules.entry(technique) or Entry(technique, 0, 0, "", True)])


def _survey(solver: Solver, position: Position) -> Survey:
    """Each kind of forcing chain can redo the work of those before it, at a higher price."""
    survey = Survey(position, [], [])
    forced: set[object] = set()
    spent: set[str] = set()
    for index, (entry, technique) in enumerate(zip(solver.entries, solver.techniques, strict=True)):
        if entry.id == SEARCH:
            continue
        if technique.family in spent:
            survey.cut_short.append(entry.id)
            continue
        most = MOST_STEPS.get(entry.level, MOST_BASIC_STEPS)
        steps = list(open_steps(solver, position, index, most))
        if len(steps) >= most or solver.out.over_budget:
            survey.cut_short.append(entry.id)
        if entry.level == "extreme":
            steps = [step for step in steps if (step.placements, step.eliminations) not in forced]
            forced.update((step.placements, step.eliminations) for step in steps)
            if solver.out.over_budget:
                spent.add(technique.family)
        survey.steps.extend(steps)
    return survey


@lru_cache(maxsize=8)
def _on_a_budget(rules: Rules) -> Rules:
    return with_overrides({"budget": min(SURVEY_BUDGET, rules.settings["budget"])}, rules)


def _position(puzzle: Puzzle) -> Position:
    """Clues with several solutions are accepted, as long as the entries and marks leave one of them."""
    puzzle = as_played(puzzle)
    found = solutions(puzzle, 2) or [require_unique(puzzle)]
    if len(found) > 1:
        played = replace(puzzle, givens=puzzle.digits, entries=None)
        fitting = solutions(replace(played, marks_are_clues=True), 1) or solutions(played, 1)
        return read(puzzle, fitting[0] if fitting else require_unique(played), unique=False).require_sound()
    return read(puzzle, found[0]).require_sound()
