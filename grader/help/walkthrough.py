"""The whole solve, from the start or a player's position, less the eliminations that nothing needs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sudokit.checker import checked
from sudokit.core.errors import StuckError, SudokitError
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.model.results import LEVELS, PATHS, Rating, Walkthrough
from sudokit.core.model.step import Step
from sudokit.grader.help.diagnosis import require_unique
from sudokit.grader.help.mistakes import as_played, read
from sudokit.grader.help.premises import needs, refreshed
from sudokit.grader.paths.choice import TASTES, better_ways, last_of_level, plain_way
from sudokit.grader.rating.human import rate_solved
from sudokit.grader.rules import Rules
from sudokit.grader.solving.pool import solver_for
from sudokit.grader.solving.single_runs import after_singles, count_singles, run_of_singles
from sudokit.grader.solving.solver import Solver
from sudokit.grader.solving.trace import open_steps, proved

_Moments = Sequence[tuple[Position, Step]]


def explain(puzzle: Puzzle, rules: Rules, path: str = "rated") -> Walkthrough:
    """Raises PuzzleError for clues without one solution, or for a mistake in the entries or marks."""
    if path not in PATHS:
        raise SudokitError(f"unknown path {path!r}: choose from {', '.join(PATHS)}")
    played = as_played(puzzle)
    solution = require_unique(played)
    start = read(played, solution).require_sound()
    rated = rate_solved(puzzle, solution, rules)
    solver = solver_for(puzzle.geometry, rules)
    # The canonical form gives the path that the rating counts, and equivalent puzzles the same choice.
    form = rated.transform.apply(Puzzle(puzzle.geometry, start.givens, start.digits, start.masks))
    found = _chosen(solver_for(form.geometry, rules), Position.of(form, start.unique), path, rated.rating)
    restored = [rated.transform.restore(step) for step in found]
    moments = [(before, _reworded(solver, before, step)) for before, step in start.replay(restored)]
    steps = checked(start.replay(_Pruner(solver, start, moments).steps()))
    used = {step.technique for step in steps}
    lessons = {
        t.id: lesson for t in solver.techniques if t.id in used and (lesson := getattr(t, "lesson", ""))
    }
    return Walkthrough(puzzle, rated.rating, start, steps, lessons, path)


def _chosen(solver: Solver, start: Position, path: str, rating: Rating) -> list[Step]:
    plain = plain_way(solver, start)
    if not plain.arrives:
        raise StuckError("the techniques in use don't finish this puzzle; allow more, or `search`", "unique")
    moves, ceiling = plain.moves, plain.hardest
    if path == "short" and rating.level != LEVELS[-1]:
        ceiling = max(ceiling, last_of_level(solver, rating.level))
    if path in TASTES:
        moves = next(better_ways(solver, plain, ceiling, TASTES[path]))
    return [proved(solver, move) for move in moves]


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


class _Pruner:
    """Steps go by their place in the path. Singles are not kept but found afresh between the others."""

    def __init__(self, solver: Solver, start: Position, path: _Moments) -> None:
        self.solver, self.start, self.path = solver, start, path
        singles = [entry.id for entry in solver.entries[: count_singles(solver)]]
        # No kind of single may come in that the path did without.
        self.limit = max(
            (singles.index(s.technique) + 1 for _, s in path if s.technique in singles), default=0
        )
        self.advanced = [index for index, (_, step) in enumerate(path) if step.technique not in singles]

    def steps(self) -> Iterator[Step]:
        position, last = self.start, None
        for index in (*self._kept(), None):
            for single in run_of_singles(self.solver, position, self.limit, last):
                yield single
                position = position.after(single.placements, ())
            if index is not None:
                step = refreshed(self.path[index][1], position)
                yield step
                position = position.after(step.placements, step.eliminations)
                last = (*step.placements, *step.eliminations)[0]

    def _kept(self) -> list[int]:
        placing = {index for index, (_, step) in enumerate(self.path) if step.placements}
        # Singles had given out, so the solve needs at least one other step.
        if len(self.advanced) < 2 or placing.issuperset(self.advanced):
            return self.advanced
        import networkx

        graph = networkx.DiGraph(list(needs(self.start, self.path)))
        graph.add_edges_from(("solution", index) for index in placing)
        kept = sorted(networkx.descendants(graph, "solution").intersection(self.advanced))
        # A single's proof may lean on an elimination where another order of singles would not.
        for index in kept[::-1]:
            if index not in placing and set(graph.predecessors(index)).isdisjoint(kept):
                others = [other for other in kept if other != index]
                kept = others if self._singles_bridge(others) else kept
        return kept

    def _singles_bridge(self, kept: Sequence[int]) -> bool:
        """Whether singles still place the same digits before each of these steps, and finish the grid."""
        position = self.start
        for before, step in (self.path[index] for index in kept):
            if position.digits != before.digits:
                position = after_singles(self.solver, position, self.limit)
                if position.digits != before.digits:
                    return False
            position = position.after(step.placements, step.eliminations)
        return after_singles(self.solver, position, self.limit).solved
