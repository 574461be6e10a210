"""The way to the next digit, chosen as a path is, with only the steps that this digit needs."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

from sudokit.core.geometry import Candidate
from sudokit.core.model.position import Position
from sudokit.core.model.step import Step
from sudokit.grader.help.premises import premises, refreshed
from sudokit.grader.paths.beam import Taste
from sudokit.grader.paths.choice import Plain, better_ways, is_routine, last_of_level, plain_way
from sudokit.grader.paths.effort import effort_of
from sudokit.grader.paths.survey import Survey
from sudokit.grader.solving.single_runs import count_singles
from sudokit.grader.solving.solver import Solver
from sudokit.grader.solving.trace import Move, after, conclusions_of, open_steps, proved

# A player who is stuck wants one thing to find, so a further step costs as much as a long chain.
ROUTE = Taste(per_step=200, budget=800_000, widest=20, slack=60)
# The effort of a chain of about seven links.
LONG_STEP = 170
# So many of the best ways are compared by the routine work that they need too.
FINALISTS = 4
# The work that may go into trying a route without each of its steps.
SPARES_BUDGET = 1_000_000


class _Leg(NamedTuple):
    """A step of a route. `technique` is an index of the solver's."""

    technique: int
    effort: int
    step: Step


def route_to_digit(solver: Solver, start: Position, level: Callable[[], str]) -> tuple[Step, ...]:
    """Steps of which the last places a digit; none if the solver's techniques give out.

    It keeps to the easiest techniques that reach a digit if one short advanced step will do. Otherwise it
    may use any of the puzzle's `level`.
    """
    plain = plain_way(solver, start, one_digit=True)
    if not plain.arrives:
        return ()
    if len(plain.moves) == 1 and is_routine(solver, plain.hardest):
        return (proved(solver, plain.moves[0]),)
    route = _best(solver, plain, plain.hardest)
    is_laborious = _obstacles(solver, route) > 1 or any(leg.effort > LONG_STEP for leg in route)
    if is_laborious and (ceiling := last_of_level(solver, level())) > plain.hardest:
        route = min(route, _best(solver, plain, ceiling), key=lambda legs: _cost(solver, legs))
    return tuple(leg.step for leg in route)


def _best(solver: Solver, plain: Plain, ceiling: int) -> list[_Leg]:
    ways = islice(better_ways(solver, plain, ceiling, ROUTE), FINALISTS)
    routes = (_needed(solver, plain.start, moves) for moves in ways)
    return _Trimmer(solver, plain.start).trimmed(min(routes, key=lambda legs: _cost(solver, legs)))


def _obstacles(solver: Solver, route: Sequence[_Leg]) -> int:
    return sum(not is_routine(solver, leg.technique) for leg in route)


def _cost(solver: Solver, route: Sequence[_Leg]) -> int:
    return sum(leg.effort for leg in route) + ROUTE.per_step * _obstacles(solver, route)


def _leg(solver: Solver, move: Move) -> _Leg:
    return _Leg(move.technique, effort_of(move.notes), proved(solver, move))


def _needed(solver: Solver, start: Position, moves: Sequence[Move]) -> list[_Leg]:
    """Only the steps that the digit's proof leads back to, for the digit that needs least."""
    *lead_up, finish = (_leg(solver, move) for move in moves)
    last = moves[-1].position
    singles = [
        _Leg(index, finish.effort, step)
        for index in range(count_singles(solver))
        for step in open_steps(solver, last, index)
    ]

    @cache
    def premises_of(index: int) -> set[Candidate]:
        return premises(lead_up[index].step, moves[index].position, start)

    def route_to(goal: _Leg) -> list[_Leg]:
        route, wanted = [goal], premises(goal.step, last, start)
        for index, leg in reversed(list(enumerate(lead_up))):
            if not wanted.isdisjoint(leg.step.eliminations):
                route.insert(0, leg)
                wanted |= premises_of(index)
        return route

    position, legs = start, []
    for leg in min(map(route_to, singles or [finish]), key=lambda route: _cost(solver, route)):
        legs.append(leg._replace(step=refreshed(leg.step, position)))
        position = position.after((), leg.step.eliminations)
    return legs


class _Trimmer:
    """A later step often works without an earlier one, or makes that one's eliminations itself."""

    def __init__(self, solver: Solver, start: Position) -> None:
        self.solver, self.start = solver, start
        self.singles = range(count_singles(solver))
        self.survey = Survey(solver)

    def trimmed(self, route: list[_Leg]) -> list[_Leg]:
        steps = [leg for leg in route if leg.technique not in self.singles]
        for spare in reversed(steps if len(steps) > 1 else ()):
            if shorter := self._replayed([leg for leg in steps if leg is not spare]):
                return self.trimmed(shorter)
        return route

    def _replayed(self, route: Sequence[_Leg]) -> list[_Leg] | None:
        """The same techniques, each with the step most like its old one, if they still reach a digit."""
        position, moves = self.start, list[Move]()
        for old in route:
            if self.survey.work > SPARES_BUDGET:
                break
            wanted = conclusions_of(old.step, position.geometry)
            alike = [
                new for new in self.survey.options(position, [old.technique]) if new.conclusions & wanted
            ]
            if not alike:
                continue
            new = min(alike, key=lambda new: (-len(new.conclusions & wanted), new.effort))
            moves.append(new.move)
            position = after(position, new.conclusions)
            if position.digits == self.start.digits:
                moves += (ending := plain_way(self.solver, position, True, self.singles)).moves
                if not ending.arrives:
                    continue
            return [_leg(self.solver, move) for move in moves]
        return None
