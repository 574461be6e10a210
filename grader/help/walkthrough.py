"""The whole solve, from the start or a player's position, less the eliminations that nothing needs."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from sudokit.checker import checked
from sudokit.core.errors import StuckError, SudokitError
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.model.results import LEVELS, PATHS, Rating, Walkthrough
from sudokit.core.model.step import Step
from sudokit.grader.help.diagnosis import require_unique
from sudokit.grader.help.mistakes import as_played, read
from sudokit.grader.help.pruning import between_singles, pruned
from sudokit.grader.paths.choice import TASTES, Plain, better_ways, last_of_level, plain_way, way_taken
from sudokit.grader.rating.human import rate_solved
from sudokit.grader.rules import Rules
from sudokit.grader.solving.pool import solver_for
from sudokit.grader.solving.single_runs import count_singles, run_of_singles
from sudokit.grader.solving.solver import Solver
from sudokit.grader.solving.trace import Move, open_steps


def explain(puzzle: Puzzle, rules: Rules, path: str = "rated") -> Walkthrough:
    """Raises PuzzleError for clues without one solution, or for a mistake in the entries or marks."""
    if path not in PATHS:
        raise SudokitError(f"unknown path {path!r}: choose from {', '.join(PATHS)}")
    played = as_played(puzzle)
    solution = require_unique(played)
    start = read(played, solution).require_sound()
    # From the bare clues, the rating takes the very steps that a path has to beat.
    rated_moves: list[Move] | None = None if puzzle.entries or puzzle.marks else []
    rated = rate_solved(puzzle, solution, rules, rated_moves)
    # The canonical form gives the path that the rating counts, and equivalent puzzles the same choice.
    form = rated.transform.apply_position(start)
    solver = solver_for(form.geometry, rules)
    plain = way_taken(solver, form, rated_moves) if rated_moves else plain_way(solver, form)
    moves = _chosen(solver, plain, path, rated.rating)
    # No kind of single may come in that the path did without.
    singles = count_singles(solver)
    limit = max((move.technique + 1 for move in moves if move.technique < singles), default=0)
    kept = map(rated.transform.restore, pruned(solver, form, moves, limit))
    solver = solver_for(puzzle.geometry, rules)
    steps = checked(start.replay(_with_singles(solver, start, kept, limit)))
    used = {step.technique for step in steps}
    lessons = {
        t.id: lesson for t in solver.techniques if t.id in used and (lesson := getattr(t, "lesson", ""))
    }
    return Walkthrough(puzzle, rated.rating, start, steps, lessons, path)


def _chosen(solver: Solver, plain: Plain, path: str, rating: Rating) -> list[Move]:
    if not plain.arrives:
        raise StuckError("the techniques in use don't finish this puzzle; allow more, or `search`", "unique")
    ceiling = plain.hardest
    if path == "short" and rating.level != LEVELS[-1]:
        ceiling = max(ceiling, last_of_level(solver, rating.level))
    return next(better_ways(solver, plain, ceiling, TASTES[path])) if path in TASTES else plain.moves


def _with_singles(solver: Solver, start: Position, steps: Iterable[Step], limit: int) -> Iterator[Step]:
    yield from run_of_singles(solver, start, limit, None)
    for before, step in between_singles(solver, start, steps, limit):
        yield _reworded(solver, before, step)
        last = (*step.placements, *step.eliminations)[0]
        yield from run_of_singles(solver, before.after(step.placements, step.eliminations), limit, last)


def _reworded(solver: Solver, before: Position, step: Step) -> Step:
    """A plug-in's own text names cells of the canonical form, so it is asked again on the user's grid."""
    if not step.text:
        return step
    index = [entry.id for entry in solver.entries].index(step.technique)
    conclusions = {*step.placements}, {*step.eliminations}
    same = (
        s for s in open_steps(solver, before, index) if ({*s.placements}, {*s.eliminations}) == conclusions
    )
    return next(same, replace(step, text=""))
