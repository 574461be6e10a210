"""Every deduction that is open in one position."""

from collections import defaultdict
from contextlib import closing
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from sudokit.checker import checked
from sudokit.core.engine.numbers import Conclusion
from sudokit.core.geometry import Geometry
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.model.step import SEARCH, Step
from sudokit.core.search.solutions import count_solutions, solutions
from sudokit.grader.help.diagnosis import require_unique
from sudokit.grader.help.mistakes import as_played, read
from sudokit.grader.rules import Entry, Rules, with_overrides
from sudokit.grader.solving.pool import new_solver, solver_for
from sudokit.grader.solving.solver import Solver
from sudokit.grader.solving.trace import (
    MOST_OPEN_STEPS,
    Conclusions,
    Move,
    open_moves,
    open_steps,
    proved,
    solve_steps,
)

# In a survey of all techniques, each gives at most so many steps, by its level, for at most so much work.
MOST_STEPS = {"expert": 50, "extreme": 10}
MOST_BASIC_STEPS = 500
SURVEY_BUDGET = 30_000_000
# Nested chains take longer than all else together, and in a rich position find little that is new.
NESTED, ENOUGH_WITHOUT_NESTING = "nested-forcing-chain", 20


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
    return new_solver(geometry, rules, [rules.entry(technique) or Entry(technique, 0, 0, "", True)])


def _survey(solver: Solver, position: Position) -> Survey:
    listing, cut_short = _Listing(solver), list[str]()
    # Each kind of forcing chain can redo the work of those before it, at a higher price.
    spent: set[str] = set()
    for index, (entry, technique) in enumerate(zip(solver.entries, solver.techniques, strict=True)):
        if entry.id == SEARCH:
            continue
        is_nested = entry.id.startswith(NESTED)
        if technique.family in spent or (is_nested and len(listing.steps) >= ENOUGH_WITHOUT_NESTING):
            cut_short.append(entry.id)
            continue
        most = MOST_STEPS.get(entry.level, MOST_BASIC_STEPS)
        moves = open_moves(solver, position, index, most)
        if len(moves) >= most or solver.out.over_budget:
            cut_short.append(entry.id)
            if is_nested or (entry.level == "extreme" and solver.out.over_budget):
                spent.add(technique.family)
        for conclusions, move in moves.items():
            listing.offer(conclusions, move, by_pattern=entry.level not in MOST_STEPS)
    return Survey(position, listing.steps, cut_short)


class _Listing:
    """Takes steps easiest first, so that a pattern stands once and under its plainest name."""

    def __init__(self, solver: Solver) -> None:
        self.solver = solver
        self.steps: list[Step] = []
        self._concluding: dict[Conclusion, list[tuple[Conclusions, Step]]] = defaultdict(list)

    def offer(self, conclusions: Conclusions, move: Move, by_pattern: bool) -> None:
        """A listed step that concludes as much keeps it out: `by_pattern`, only one on the same cells."""
        as_good = [step for known, step in self._concluding[min(conclusions)] if conclusions <= known]
        if as_good and not by_pattern:
            return
        step = proved(self.solver, move)
        if all(step.pattern != listed.pattern for listed in as_good):
            self.steps.append(step)
            for each in conclusions:
                self._concluding[each].append((conclusions, step))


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
