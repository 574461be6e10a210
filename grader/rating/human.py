"""Rates a puzzle on its canonical form, so that equivalent puzzles get exactly the same rating."""

from functools import lru_cache
from typing import Any, NamedTuple

import cython

from sudokit.core.canonical.form import Transform, canonical, ordering_for
from sudokit.core.geometry import Geometry, geometry
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.model.results import LEVELS, Rating
from sudokit.core.model.step import SEARCH
from sudokit.core.search.solutions import searcher
from sudokit.grader.help.diagnosis import require_unique
from sudokit.grader.help.mistakes import as_played
from sudokit.grader.rating.by_work import WorkScale
from sudokit.grader.rating.difficulty import PEOPLE, model_of
from sudokit.grader.rating.reason import bottleneck_of, reason, reason_by_work
from sudokit.grader.rules import Rules
from sudokit.grader.simulation.pencillers import Pencillers
from sudokit.grader.simulation.scanners import Scanners
from sudokit.grader.solving.pool import SOLVERS_KEPT, solver_for
from sudokit.grader.solving.trace import Move, move_found

if not cython.compiled:
    from sudokit.core.canonical.ordering import Ordering
    from sudokit.core.engine.raw import *
    from sudokit.core.engine.vocabulary import *
    from sudokit.grader.simulation.blanks import Blanks
    from sudokit.grader.solving.any_solver import AnySolver
    from sudokit.grader.solving.solver import Solver

# A rating's level, difficulty, minutes and hardest technique.
Grade = tuple[str, float, float | None, str | None]


class Rated(NamedTuple):
    """`transform` leads to the canonical form. `features` and `least_level` are what the model was given."""

    rating: Rating
    transform: Transform
    features: tuple[int, ...]
    least_level: int

    @property
    def form(self) -> Puzzle:
        return self.transform.apply(self.rating.puzzle.at_start())

    @property
    def start(self) -> Position:
        """From here, `solve_steps` with the default solver takes the very steps that the rating counts."""
        return Position.of(self.form, unique=as_played(self.form).clue_marks is None)


def rate(puzzle: Puzzle, rules: Rules) -> Rating:
    """Rate the givens and clue marks. Raises PuzzleError unless they have exactly one solution."""
    return rate_solved(puzzle, require_unique(puzzle), rules).rating


def rate_solved(puzzle: Puzzle, solution: bytes, rules: Rules, moves: list[Move] | None = None) -> Rated:
    """Rate a puzzle whose one solution is known. `moves` receives the steps, on the canonical form."""
    rated = rate_up_to(puzzle, solution, rules, LEVELS[-1], moves)
    assert rated is not None
    return rated


def rate_up_to(
    puzzle: Puzzle, solution: bytes, rules: Rules, ceiling: str, moves: list[Move] | None = None
) -> Rated | None:
    """Like `rate_solved`, but None, and soon, for a puzzle above the level `ceiling`."""
    transform = canonical(puzzle, solution)
    rater: Rater = _rater(solver_for(transform.target, rules), rules)
    return rater.rate(puzzle, solution, transform, LEVELS.index(ceiling), moves)


def grade_block(shape: Geometry, data: bytes, rules: Rules) -> list[Grade | None]:
    """For each of the packed puzzles, or None where `rate` has more to say."""
    cells = len(shape.cells)
    grades: list[Grade | None] = [None] * (len(data) // cells)
    if shape.grids or not shape.is_usual:
        return grades
    counts, solutions = searcher(shape).solve_block(data)
    ordering: Ordering = ordering_for(shape)
    rater: Rater = _rater(solver_for(ordering.target, rules), rules)
    for index in range(len(grades)):
        if counts[index] == 1:
            givens, solution = skip(reading(data), index * cells), skip(reading(solutions), index * cells)
            ordering.arrange(givens, solution, False)
            grade = rater.grade(ordering.givens(), None, True, ordering.solution(), len(LEVELS) - 1, None)
            grades[index] = None if rater.solver.out.over_budget else grade
    return grades


@cython.final
@cython.cclass
class Rater:
    """Levels go by their index. A step's *excess* is its cost above the dearest single's, in tenths.

    The usual variants are graded by simulated people, and the rest on a `work_scale`.
    """

    memory: list[bytes]
    solver: Any
    blanks: Blanks
    scanners: Any
    pencillers: Any
    model: Any
    work_scale: Any
    is_single: Ints
    work: Int
    work_steps: Int
    digest: str
    is_classic: Bool
    costs: Ints
    levels: Ints
    limits: Ints
    single_cost: Int
    medium_cost: Int
    least_level: Int
    total_excess: Int
    bottleneck: Int
    solved: Bool
    features: tuple[int, ...]
    open_singles: float

    def __init__(self, solver: Any, rules: Rules) -> None:
        shape: Geometry = solver.board.geometry.frame
        has_clauses = bool(solver.board.geometry.clauses)
        self.solver, self.memory, self.features = solver, [], ()
        self.model, self.digest = model_of(rules), rules.digest
        self.work_scale = WorkScale(rules) if has_clauses or not shape.is_usual else None
        if not self.work_scale:
            self.blanks = Blanks(shape)
            self.scanners = Scanners(self.blanks, self.model.chances["scanners"])
            self.pencillers = Pencillers(self.blanks, self.model.chances["pencillers"])
        self.is_classic = shape == geometry() and not self.work_scale
        self.is_single = Ints(self.memory, solver.length)
        self.costs = Ints(self.memory, solver.length)
        self.levels = Ints(self.memory, solver.length)
        self.limits = Ints(self.memory, len(LEVELS))
        self.single_cost = self.medium_cost = 0
        for index in range(solver.length):
            self.is_single[index] = solver.techniques[index].family == "singles"
            self.costs[index] = round(solver.entries[index].cost * 10)
            self.levels[index] = LEVELS.index(solver.entries[index].level)
            may_be_plain = self.is_single[index] and has_clauses
            for level in range(0 if may_be_plain else self.levels[index], len(LEVELS)):
                self.limits[level] = index + 1
            if self.is_single[index]:
                self.single_cost = max(self.single_cost, self.costs[index])
            if self.levels[index] <= LEVELS.index("medium"):
                self.medium_cost = max(self.medium_cost, self.costs[index])

    @cython.cfunc
    def rate(
        self, puzzle: Puzzle, solution: bytes, transform: Transform, ceiling: Int, moves: list[Move] | None
    ) -> Rated | None:
        solver = self.solver
        marks = puzzle.clue_marks and transform.apply(puzzle).marks
        # Clue marks may forbid the swap that a deadly pattern rests on.
        unique = marks is None or as_played(puzzle).clue_marks is None
        givens, answers = transform.apply_digits(puzzle.givens), transform.apply_digits(solution)
        grade = self.grade(givens, marks, unique, answers, ceiling, moves)
        if grade is None:
            return None
        level, difficulty, minutes, hardest = grade
        technique = solver.techniques[solver.hardest] if solver.hardest >= 0 else None
        bottleneck = bottleneck_of(technique, self.solved, self.bottleneck)
        calibrated = bool(self.is_classic) and not (marks and any(marks))
        if self.work_scale:
            why = reason_by_work(bottleneck, self.work_steps)
        else:
            why = reason(bottleneck, self.open_singles, self.model.players, calibrated)
        counts = solver.counts()
        searched = not self.solved or SEARCH in counts
        rating = Rating(
            puzzle, level, difficulty, minutes, hardest, counts, searched, calibrated, why, self.digest,
            solver.out.over_budget,
        )  # fmt: skip
        return Rated(rating, transform, self.features, self.least_level)

    @cython.cfunc
    def grade(
        self,
        givens: bytes,
        marks: tuple[int, ...] | None,
        unique: Bool,
        answers: bytes,
        ceiling: Int,
        moves: list[Move] | None,
    ) -> Grade | None:
        """Of a puzzle in its canonical form; None above the ceiling."""
        solver = self.solver
        solver.board.load(givens, None, marks)
        solver.board.unique = unique
        if not self.work_scale:
            self.blanks.read(solver.board, reading(answers))
        solver.out.proving = moves is not None
        try:
            if isinstance(solver, Solver):
                own: Solver = solver
                has_cages: Bool = own.board.has_clauses and own.board.clauses.cages_by_size.size() > 0
                self.solved = self.solve(own, ceiling, has_cages, moves)
            else:
                self.solved = self.solve(solver, ceiling, False, moves)
        finally:
            solver.out.proving = False
        if self.least_level > ceiling:
            return None
        if self.work_scale:
            work = self.work / (10.0 * len(answers))
            difficulty, minutes = self.work_scale.difficulty(work, self.least_level), None
        else:
            self.simulate()
            effort = self.model.effort(self.features, self.blanks.layout.size)
            difficulty, minutes = self.model.grade(effort, self.least_level, self.blanks.layout.size)
        level: Int = min(int(difficulty), len(LEVELS)) - 1
        hardest = solver.techniques[solver.hardest].id if solver.hardest >= 0 else None
        grade = LEVELS[level], difficulty, minutes, hardest if self.solved else SEARCH
        return grade if level <= ceiling else None

    @cython.cfunc
    def simulate(self) -> None:
        """Measure the model's `features`, and the singles open at a time."""
        scanning = self.scanners.measure()
        pencilling, self.open_singles = self.pencillers.measure()
        # Past the dearest medium step, how many hard steps there are says more than how hard the hardest is.
        excess = max(min(self.solver.peak, self.medium_cost) - self.single_cost, 0)
        self.features = scanning + pencilling + (PEOPLE * excess, PEOPLE * self.total_excess)

    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def solve(self, solver: AnySolver, ceiling: Int, has_cages: Bool, moves: list[Move] | None) -> Bool:
        """Run the solver until the grid is full (True) or it needs more than the ceiling allows."""
        solver.restart()
        self.least_level = self.total_excess = self.bottleneck = self.work = self.work_steps = 0
        while solver.board.empty and self.least_level <= ceiling:
            blanks = solver.board.empty
            index: Int = solver.find(self.limits[ceiling])
            if index < 0:
                self.least_level, self.bottleneck = len(LEVELS) - 1, blanks
                return False
            if index > solver.hardest:
                self.bottleneck = blanks
            # Cages take pencil marks from the start, and with those every single is plain to see.
            if not (has_cages and self.is_single[index]):
                self.least_level = max(self.least_level, self.levels[index])
            cost: Int = self.costs[index] + solver.out.surcharge
            self.total_excess += max(cost - self.single_cost, 0)
            if not self.is_single[index]:
                self.work += cost
                self.work_steps += 1
            if moves is not None:
                moves.append(move_found(solver, index))
            solver.apply(index)
        return not solver.board.empty


@lru_cache(maxsize=SOLVERS_KEPT)
def _rater(solver: Any, rules: Rules) -> Rater:
    """One for each solver, and so for each thread."""
    return Rater(solver, rules)
