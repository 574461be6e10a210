"""The way to the next digit: no harder than it must be, then as short as a bounded search can make it."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from functools import cache
from typing import NamedTuple

from sudokit.core.engine.numbers import is_placement
from sudokit.core.geometry import Candidate
from sudokit.core.model.position import Position
from sudokit.core.model.step import Step
from sudokit.grader.help.premises import premises, refreshed
from sudokit.grader.solving.single_runs import count_singles
from sudokit.grader.solving.solver import Solver
from sudokit.grader.solving.trace import (
    Conclusions,
    after,
    conclusions_of,
    open_conclusions,
    open_steps,
    set_up,
    solve_steps,
)

# A *look* asks one technique for up to `MOST_MOVES` steps. A route gets so many looks for each of its steps.
MOST_MOVES = 150
LOOKS_PER_STEP = 130
# A look by an expert technique counts as this many. Extreme techniques are not asked again at all.
COSTLY_LOOK = 4
_Moment = tuple[Position, Step]


class _Move(NamedTuple):
    """A step without its proof: the technique's index, and its conclusions as the engine numbers them."""

    technique: int
    conclusions: Conclusions

    @property
    def places(self) -> bool:
        return any(map(is_placement, self.conclusions))

    def after(self, position: Position) -> Position:
        return after(position, self.conclusions)


def route_to_digit(solver: Solver, start: Position) -> tuple[Step, ...]:
    """Steps of which the last places a digit; none if the solver's techniques give out."""
    path: list[_Moment] = []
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
    return _Shortener(solver, start, route).shortened() or tuple(step for _, step in route)


def _needed(solver: Solver, start: Position, path: Sequence[_Moment]) -> list[_Moment]:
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

    position, moments = start, []
    for step in min(map(route_to, singles or [finish]), key=len):
        moments.append((position, refreshed(step, position)))
        position = position.after((), step.eliminations)
    return moments


class _Shortener:
    """Works on bare conclusions, which cost far less than proofs."""

    def __init__(self, solver: Solver, start: Position, route: Sequence[_Moment]) -> None:
        self.solver, self.start = solver, start
        self.singles = count_singles(solver)
        self.looks = LOOKS_PER_STEP * len(route)
        self.seen: dict[tuple[tuple[int, ...], int], list[_Move]] = {}
        ids = [entry.id for entry in solver.entries]
        moves = {
            _Move(ids.index(step.technique), conclusions_of(step, start.geometry)): (at, step)
            for at, step in route
        }
        self.proved = {move: moment for move, moment in moves.items() if move.technique >= self.singles}

    def shortened(self) -> tuple[Step, ...] | None:
        moves = list(self.proved)
        if len(moves) < 2:
            return None
        # Nothing easier reaches a digit, so every route has a step of this technique.
        ceiling = max(move.technique for move in moves)
        best = self._in_one(self.start, [ceiling]) or self._without_spares(moves)
        if len(best) > 2:
            best = self._in_two(ceiling) or best
        return self._as_steps(best) if len(best) < len(moves) else None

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
        length = 0
        while len(moves) != length:
            length = len(moves)
            for index in reversed(range(length)):
                if index < len(moves):
                    moves = self._replayed(moves[:index] + moves[index + 1 :]) or moves
        return moves

    def _replayed(self, moves: Sequence[_Move]) -> list[_Move] | None:
        position, taken = self.start, []
        for old in moves:
            alike = [new for new in self._moves(position, old.technique) if new.conclusions & old.conclusions]
            if not alike and self._still_holds(old, position):
                alike = [old]
            if not alike:
                continue
            taken.append(max(alike, key=lambda new: len(new.conclusions & old.conclusions)))
            if self._opens(position, taken[-1]):
                return taken
            position = taken[-1].after(position)
        return None

    def _moves(self, position: Position, technique: int) -> list[_Move]:
        key = position.masks, technique
        level = self.solver.entries[technique].level
        if key not in self.seen and self.looks > 0 and level != "extreme":
            self.looks -= COSTLY_LOOK if level == "expert" else 1
            found = open_conclusions(self.solver, position, technique, MOST_MOVES)
            self.seen[key] = [_Move(technique, conclusions) for conclusions in found]
        return self.seen.get(key, [])

    def _still_holds(self, move: _Move, position: Position) -> bool:
        """Whether the move has a proof, and the position differs only by candidates that don't touch it."""
        if move not in self.proved:
            return False
        before, step = self.proved[move]
        lost = any(had & ~has for had, has in zip(before.masks, position.masks, strict=True))
        return not lost and not premises(step, before, position)

    def _opens(self, position: Position, move: _Move) -> bool:
        if move.places:
            return True
        set_up(self.solver, move.after(position))
        return self.solver.find(self.singles) >= 0

    def _as_steps(self, moves: Sequence[_Move]) -> tuple[Step, ...]:
        position, steps = self.start, list[Step]()
        for move in moves:
            if self._still_holds(move, position):
                steps.append(refreshed(self.proved[move][1], position))
            else:
                steps += open_steps(self.solver, position, move.technique, MOST_MOVES, only=move.conclusions)
            position = move.after(position)
        return (*steps, *(() if moves[-1].places else route_to_digit(self.solver, position)))
