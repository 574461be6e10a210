"""How far a puzzle is from what was asked for. The cheap questions come first."""

from enum import IntEnum
from typing import NamedTuple

from sudokit.core.geometry import Geometry
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.model.results import LEVELS, Rating
from sudokit.core.model.step import SEARCH
from sudokit.generator.digger import Digger
from sudokit.generator.request import Generated, Request
from sudokit.grader.rating.human import rate_up_to
from sudokit.grader.rating.se import UNSOLVED, rate_se
from sudokit.grader.rules import Rules
from sudokit.grader.solving.pool import solver_for
from sudokit.grader.solving.solver import Solver

# This much of the solver's work, in candidates visited, counts as one more trial.
WORK_PER_TRIAL = 10_000


class Unmet(IntEnum):
    """The first question that a puzzle fails. The lower, the further it got."""

    SE = 1
    DIFFICULTY = 2
    LEVEL = 3
    TECHNIQUE = 4
    SELECTION = 5
    MINIMAL = 6
    CLUES = 7
    UNIQUE = 8
    DRAWN = 9
    FILLED = 10


class Miss(NamedTuple):
    """`filled` is set when more clues would help: one of its blanks is the place for the next."""

    unmet: Unmet
    gap: float
    filled: bytes | None = None

    def no_worse_than(self, other: "Miss") -> bool:
        return self[:2] <= other[:2]


class Judge:
    """Takes puzzles that have one solution. `work` adds up what the solvers have spent."""

    def __init__(self, request: Request, rules: Rules, geometry: Geometry, digger: Digger) -> None:
        self.request, self.rules, self.geometry, self.digger = request, rules, geometry, digger
        self.work = 0
        self.ceiling = (request.level if request.is_usual else request.highest_level) or LEVELS[-1]
        if request.minimal or request.pattern or request.clues:
            # Where clues can't just be added, the climb needs to know by how much a puzzle is too hard.
            self.ceiling = max(self.ceiling, "expert" if request.pattern else "medium", key=LEVELS.index)

    def verdict(self, givens: bytes, grid: bytes) -> Generated | Miss:
        request = self.request
        if 0 not in givens:
            return Miss(Unmet.CLUES, 1)
        if request.clues and (gap := _outside(len(givens) - givens.count(0), request.clues)):
            return Miss(Unmet.CLUES, abs(gap), givens if gap < 0 else None)
        if request.minimal and (spare := self.digger.spare_clues(givens, grid)):
            return Miss(Unmet.MINIMAL, spare)
        if request.selects and (stuck := self._stuck(givens)):
            return Miss(Unmet.SELECTION, stuck.count(0), stuck)
        rating: Rating | Miss | None = None
        position: Position | Miss | None = None
        se = None
        if request.technique:
            position = self._needing(request.technique, givens)
        if isinstance(position, Miss):
            return position
        if request.level or request.difficulty or request.technique:
            rating = self._rating(givens, grid)
        if isinstance(rating, Miss):
            return rating
        if request.se:
            if miss := self._se_miss(givens, request.se):
                return miss
            se = rate_se(Puzzle(self.geometry, givens), self.rules)
            if gap := _outside(se.er, request.se):
                return Miss(Unmet.SE, abs(gap))
        form = self.digger.form(givens, grid)
        return Generated(
            self.geometry, givens, grid, form, rating, se, position if request.practice else None
        )

    def _stuck(self, givens: bytes) -> bytes | None:
        """The digits at which the rules' techniques give out short of search, if they do."""
        solver = self._solver(givens)
        logic = next((i for i, entry in enumerate(solver.entries) if entry.id == SEARCH), solver.length)
        return None if self._run(solver, logic) else solver.board.position().digits

    def _needing(self, technique: str, givens: bytes) -> Position | Miss:
        """The position where simpler techniques get stuck, if this one then sees the puzzle through.

        Short of that, it is best for the technique to be used at all, then for its pattern to be there when
        a simpler one is called for, the later the better, and last for the puzzle just to be hard.
        """
        solver = self._solver(givens)
        index = next(index for index, entry in enumerate(solver.entries) if entry.id == technique)
        # The patterns of the hardest techniques are everywhere, and slow to look for.
        telling = solver.entries[index].level != LEVELS[-1]
        gap = 2.0 + index
        while solver.board.empty and (needed := solver.find(index)) >= 0:
            # A pattern that shows while there are singles to take says little.
            if telling and solver.techniques[needed].family != "singles" and solver.attempt(index):
                gap = 2 + index - needed
            solver.run(needed + 1)
        if not solver.board.empty:
            self._charge(solver)
            if gap == 2 + index:
                gap += index - solver.hardest + (0 if telling else 1 / (1 + solver.peak))
            return Miss(Unmet.TECHNIQUE, gap)
        stuck = solver.board.position()
        if self._run(solver, index + 1):
            return stuck
        if solver.hardest == index:
            return Miss(Unmet.TECHNIQUE, 1, solver.board.position().digits)
        return Miss(Unmet.TECHNIQUE, gap, stuck.digits)

    def _rating(self, givens: bytes, grid: bytes) -> Rating | Miss:
        request, ceiling = self.request, self.ceiling
        if not self.geometry.is_usual and ceiling != LEVELS[-1]:
            if miss := self._stuck_within(ceiling, givens):
                return miss
            # If it is too hard now, that is by its work, and the climb needs to know by how much.
            ceiling = LEVELS[-1]
        rated = rate_up_to(Puzzle(self.geometry, givens), grid, self.rules, ceiling)
        if rated is None:
            return Miss(Unmet.LEVEL, 0.9, givens)
        rating = rated.rating
        self._charge(solver_for(rated.transform.target, self.rules))
        if request.technique and rating.hardest != request.technique:
            return Miss(Unmet.TECHNIQUE, 2, givens)
        if request.known is not None and (strangers := rating.techniques.keys() - request.known):
            uses = sum(rating.techniques[id] for id in strangers)
            return Miss(Unmet.TECHNIQUE, 1 - 1 / (1 + uses), givens)
        if request.level and rating.level != request.level:
            short = LEVELS.index(request.level) - LEVELS.index(rating.level)
            if short > 0:
                return Miss(Unmet.LEVEL, short + (0 if self.geometry.is_usual else 1 - rating.difficulty % 1))
            return Miss(Unmet.LEVEL, 0.9 - 0.9 / (1 + rating.difficulty), givens)
        if request.difficulty and (gap := _outside(rating.difficulty, request.difficulty)):
            return Miss(Unmet.DIFFICULTY, abs(gap), givens if gap > 0 else None)
        return rating

    def _stuck_within(self, level: str, givens: bytes) -> Miss | None:
        """Where that level's techniques give out, if they do. The fewer candidates are left, the nearer."""
        solver = self._solver(givens)
        levels = LEVELS[: LEVELS.index(level) + 1]
        within = (i + 1 for i, entry in enumerate(solver.entries) if entry.level in levels)
        if self._run(solver, max(within, default=0)):
            return None
        stuck = solver.board.position()
        left = sum(mask.bit_count() for mask in stuck.masks) / (len(givens) * self.geometry.size)
        return Miss(Unmet.LEVEL, 0.9 + 0.09 * left, stuck.digits)

    def _se_miss(self, givens: bytes, span: tuple[float, float]) -> Miss | None:
        solver = self._solver(givens, "se")
        limit = max((i + 1 for i, entry in enumerate(solver.entries) if entry.cost <= span[1]), default=0)
        if not self._run(solver, limit):
            needed = solver.entries[limit].cost if limit < solver.length else UNSOLVED
            gap = _outside(needed, span)
            return Miss(Unmet.SE, gap + 0.5, solver.board.position().digits) if gap else None
        gap = _outside(solver.peak / 10, span)
        return Miss(Unmet.SE, abs(gap), givens if gap > 0 else None) if gap else None

    def _solver(self, givens: bytes, profile: str | None = None) -> Solver:
        solver = solver_for(self.geometry, self.rules, profile)
        solver.board.load(givens)
        solver.board.unique = True
        solver.restart()
        return solver

    def _run(self, solver: Solver, limit: int) -> bool:
        solved = solver.run(limit)
        self._charge(solver)
        return solved

    def _charge(self, solver: Solver) -> None:
        budget = int(self.rules.settings["budget"])
        self.work += budget - solver.out.budget
        solver.out.budget = budget


def _outside(value: float, span: tuple[float, float]) -> float:
    """Negative below the span, positive above it."""
    return min(value - span[0], 0) + max(value - span[1], 0)
