"""Rates a puzzle on its canonical form, so that equivalent puzzles get exactly the same rating."""

from typing import NamedTuple

from sudokit.grader.diagnosis import require_unique
from sudokit.grader.pool import solver_for
from sudokit.grader.rules import Rules

from sudokit.core.canonical import Transform, canonical
from sudokit.core.position import Position
from sudokit.core.puzzle import Puzzle
from sudokit.core.results import LEVELS, Rating
from sudokit.core.step import SEARCH


class Rated(NamedTuple):
    """A rating with the canonical `form` that it was taken on; `transform.restore` leads back from there."""

    rating: Rating
    form: Puzzle
    transform: Transform

    @property
    def start(self) -> Position:
        """From here, `solve_steps` with the default solver takes the very steps that the rating counts."""
        return Position.of(self.form, unique=True)


def rate(puzzle: Puzzle, rules: Rules) -> Rating:
    """Rate the givens and clue marks. Raises PuzzleError unless they have exactly one solution."""
    return rate_solved(puzzle, require_unique(puzzle), rules).rating


def rate_solved(puzzle: Puzzle, solution: bytes, rules: Rules) -> Rated:
    """Rate a puzzle whose one solution is known."""
    rated = rate_up_to(puzzle, solution, rules, LEVELS[-1])
    assert rated is not None
    return rated


def rate_up_to(puzzle: Puzzle, solution: bytes, rules: Rules, ceiling: str) -> Rated | None:
    """Like `rate_solved`, but None, and soon, for a puzzle above the level `ceiling`."""
    start = puzzle.at_start()
    transform = canonical(start, solution)
    form = transform.apply(start)
    solver = solver_for(form.geometry, rules)
    solver.board.load(form.givens, None, form.clue_marks)
    solver.board.unique = True
    solver.restart()
    top = LEVELS.index(ceiling)
    allowed = [index for index, entry in enumerate(solver.entries) if LEVELS.index(entry.level) <= top]
    solved = solver.run(max(allowed, default=-1) + 1)
    counts = solver.counts()
    used = [entry for entry in solver.entries if entry.id in counts]
    level = max((LEVELS.index(entry.level) for entry in used), default=0) if solved else len(LEVELS) - 1
    if level > top:
        return None
    hardest = used[-1].id if used else None
    effort = sum(entry.cost * counts[entry.id] for entry in used)
    reason = f"The hardest step is {hardest}." if hardest else "The grid is already full."
    searched = SEARCH in counts or not solved
    rating = Rating(
        puzzle, LEVELS[level], round(level + effort / (effort + 100), 2), round(effort / 6, 1), hardest,
        counts, searched, False, reason, rules.digest, solver.out.over_budget,
    )  # fmt: skip
    return Rated(rating, form, transform)
