"""Drops from a path the eliminations that nothing needs."""

from collections.abc import Iterator, Sequence

from sudokit.core.geometry import Candidate
from sudokit.core.model.position import Position
from sudokit.core.model.step import Step
from sudokit.grader.help.premises import premises
from sudokit.grader.solving.single_runs import after_singles, count_singles
from sudokit.grader.solving.solver import Solver
from sudokit.grader.solving.trace import Move, proved


class Pruner:
    """Steps go by their place in the path. Singles are not kept, but left to be found between the others.

    No kind of single may come in that the path did without, so those are the first `limit` techniques.
    """

    def __init__(self, solver: Solver, start: Position, path: Sequence[Move]) -> None:
        self.solver, self.start, self.path = solver, start, path
        singles = range(count_singles(solver))
        self.limit = max((move.technique + 1 for move in path if move.technique in singles), default=0)
        self.steps = {
            at: proved(solver, move) for at, move in enumerate(path) if move.technique not in singles
        }

    def kept(self) -> list[Step]:
        # Singles had given out, so the solve needs at least one other step.
        if len(self.steps) < 2 or all(step.placements for step in self.steps.values()):
            return list(self.steps.values())
        kept = self._leading_to_digits()
        # A single's proof may lean on an elimination where another order of singles would not.
        for at in list(kept):
            step, others = self.steps[at], sorted(kept.keys() - {at})
            is_leant_on = any(not kept[other].isdisjoint(step.eliminations) for other in others)
            if not step.placements and not is_leant_on and self._singles_bridge(others):
                del kept[at]
        return [self.steps[at] for at in sorted(kept)]

    def _leading_to_digits(self) -> dict[int, set[Candidate]]:
        """The steps that some digit's proof leads back to, the last first, each with its own premises."""
        kept, wanted = {}, set[Candidate]()
        for at, step, loose in reversed(list(self._after_eliminations())):
            if step.placements or not wanted.isdisjoint(step.eliminations):
                wanted |= (needed := premises(step, self.path[at].position, loose))
                if at in self.steps:
                    kept[at] = needed
        return kept

    def _after_eliminations(self) -> Iterator[tuple[int, Step, Position]]:
        """The steps that could rest on an elimination, each with its position had there been none."""
        first = min(self.steps)
        loose = self.path[first].position
        for at, move in enumerate(self.path[first:], first):
            if at > max(self.steps) and loose.masks == move.position.masks:
                return
            step = self.steps.get(at) or proved(self.solver, move)
            yield at, step, loose
            loose = loose.after(step.placements, ())

    def _singles_bridge(self, kept: Sequence[int]) -> bool:
        """Whether singles still place the same digits before each of these steps, and finish the grid."""
        position = self.start
        for at in kept:
            digits, step = self.path[at].position.digits, self.steps[at]
            if position.digits != digits:
                position = after_singles(self.solver, position, self.limit)
                if position.digits != digits:
                    return False
            position = position.after(step.placements, step.eliminations)
        return after_singles(self.solver, position, self.limit).solved
