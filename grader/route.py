"""The way to the next digit: no harder than it must be, then as short as a bounded search can make it."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from functools import cache
from typing import NamedTuple

from sudokit.core.geometry import Candidate
from sudokit.core.position import Position
from sudokit.core.step import Step
from sudokit.grader.premises import premises, refreshed
from sudokit.grader.singles import count_singles
from sudokit.grader.solver import Solver
from sudokit.grader.trace import open_conclusions, open_steps, set_up, solve_steps

# Shortening looks at so many steps of a technique in a position, and asks techniques so many times.
MOST_MOVES = 150
MOST_LOOKS = 400
# A look by an expert technique counts as this many.
COSTLY_LOOK = 4
_PLACES = 1 << 12


class _Move(NamedTuple):
    """A step without its proof: the technique's index, and its conclusions as the engine numbers them."""

    technique: int
    conclusions: frozenset[int]

    @property
    def places(self) -> bool:
        return max(self.conclusions) >= _PLACES

    def after(self, position: Position) -> Position:
        masks = list(position.masks)
        for gone in self.conclusions:
            masks[gone >> 4 & 255] &= ~(1 << (gone & 15))
        return Position(position.geometry, position.givens, position.digits, tuple(masks), position.unique)


def route_to_digit(solver: Solver, start: Position) -> tuple[Step, ...]:
    """Steps of which the last places a digit; none if the solver's techniques give out."""
    path: list[tuple[Position, Step]] = []
    with closing(solve_steps(solver, start)) as moments:
        for before, step in moments:
            path.append((before, step))
            if step.placements:
                break
        else:
            return ()
    if len(path) == 1:
        return (step,)
    route = _needed(solver, start, path)
    if any(step.level == "extreme" for step in route):
        return route
    return _Shortener(solver, start).shortened(route) or route


def _needed(solver: Solver, start: Position, path: Sequence[tuple[Position, Step]]) -> tuple[Step, ...]:
    """Only the steps that the digit's proof leads back to, for the digit that needs fewest."""
    *lead_up, (last, finish) = path
    singles = [step for index in range(count_singles(solver)) for step in open_steps(solver, last, index)]

    @cache
    def premises_of(index: int) -> set[Candidate]:
        before, step = lead_up[index]
        return premises(step, before, start)

    def route_to(goal: Step) -> list[Step]:
        route, wanted = [goal], premises(goal, last, start)
        for index, (_, step) in reversed(list(enumerate(lead_up))):
            if not wanted.isdisjoint(step.eliminations):
                route.insert(0, step)
                wanted |= premises_of(index)
        return route

    position, steps = start, []
    for step in min(map(route_to, singles or [finish]), key=len):
        steps.append(refreshed(step, position))
        position = position.after((), step.eliminations)
    return tuple(steps)


class _Shortener:
    """Works on bare conclusions, which cost far less than proofs."""

    def __init__(self, solver: Solver, start: Position) -> None:
        self.solver, self.start = solver, start
        self.singles = count_singles(solver)
        self.looks = MOST_LOOKS
        self.seen: dict[tuple[tuple[int, ...], int], list[_Move]] = {}

    def shortened(self, route: Sequence[Step]) -> tuple[Step, ...] | None:
        ids = [entry.id for entry in self.solver.entries]
        moves = [
            _Move(ids.index(step.technique), self._numbered(step))
            for step in route
            if step.family != "singles"
        ]
        if len(moves) < 2:
            return None
        # Nothing easier reaches a digit, so every route has a step of this technique.
        ceiling = max(move.technique for move in moves)
        best = self._in_one(self.start, [ceiling]) or self._without_spares(moves)
        if len(best) > 2:
            best = self._in_two(ceiling) or best
        return self._proved(best) if len(best) < len(moves) else None

    def _in_one(self, position: Position, techniques: Iterable[int]) -> list[_Move] | None:
        moves = (move for technique in techniques for move in self._moves(position, technique))
        return next(([move] for move in moves if self._opens(position, move)), None)

    def _in_two(self, ceiling: int) -> list[_Move] | None:
        allowed = range(self.singles, ceiling + 1)
        for technique in (ceiling, *allowed[:-1]):
            for first in self._moves(self.start, technique):
                if rest := self._in_one(
                    first.after(self.start), allowed if technique == ceiling else [ceiling]
                ):
                    return [first, *rest]
        return None

    def _without_spares(self, moves: list[_Move]) -> list[_Move]:
        """A later step often works without an earlier one, or makes that one's eliminations itself."""
        for index in reversed(range(len(moves))):
            if shorter := self._replayed(moves[:index] + moves[index + 1 :]):
                return self._without_spares(shorter)
        return moves

    def _replayed(self, moves: Sequence[_Move]) -> list[_Move] | None:
        position, taken = self.start, []
        for old in moves:
            alike = [new for new in self._moves(position, old.technique) if new.conclusions & old.conclusions]
            if not alike:
                continue
            taken.append(max(alike, key=lambda new: len(new.conclusions & old.conclusions)))
            if self._opens(position, taken[-1]):
                return taken
            position = taken[-1].after(position)
        return None

    def _moves(self, position: Position, technique: int) -> list[_Move]:
        key = position.masks, technique
        if key not in self.seen and self.looks > 0:
            self.looks -= COSTLY_LOOK if self.solver.entries[technique].level == "expert" else 1
            found = open_conclusions(self.solver, position, technique, MOST_MOVES)
            self.seen[key] = [_Move(technique, conclusions) for conclusions in found]
        return self.seen.get(key, [])

    def _opens(self, position: Position, move: _Move) -> bool:
        if move.places:
            return True
        set_up(self.solver, move.after(position))
        return self.solver.find(self.singles) >= 0

    def _proved(self, moves: Sequence[_Move]) -> tuple[Step, ...]:
        position, steps = self.start, list[Step]()
        for move in moves:
            steps += open_steps(self.solver, position, move.technique, MOST_MOVES, only=move.conclusions)
            position = move.after(position)
        return (*steps, *(() if moves[-1].places else route_to_digit(self.solver, position)))

    def _numbered(self, step: Step) -> frozenset[int]:
        index = self.start.geometry.index
        signed = [(gone, 0) for gone in step.eliminations] + [(placed, _PLACES) for placed in step.placements]
        return frozenset(index(candidate) << 4 | candidate.digit - 1 | sign for candidate, sign in signed)
