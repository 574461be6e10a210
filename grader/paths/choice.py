"""Which steps to show. The solver's own way is the one to beat; paths and hints search alike for better."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import NamedTuple

from sudokit.core.model.position import Position
from sudokit.core.model.results import LEVELS
from sudokit.core.model.step import BASIC_FAMILIES
from sudokit.grader.paths.beam import Beam, Taste, Way
from sudokit.grader.paths.effort import effort_of
from sudokit.grader.paths.trials import Trials
from sudokit.grader.solving.solver import Solver
from sudokit.grader.solving.trace import Move, after, require_finished_search, solve_moves

# A million units of work take about a fiftieth of a second.
TASTES = {
    "easy": Taste(per_step=20, budget=9_000_000, widest=40),
    "short": Taste(per_step=2000, budget=60_000_000, widest=150),
}
# Among basic steps there is little to gain.
BASIC_WIDEST = 6
# A greedy pass may take as much work again as the solver's own way did, up to this.
MOST_HEAD_START = 100_000_000
# Techniques from this cost up, nested chains and search, are asked only where nothing else is open.
LAST_RESORT = 9.5


class Plain(NamedTuple):
    """The solver's own way from `start`: always the first step of the easiest technique that has one."""

    start: Position
    moves: list[Move]
    one_digit: bool
    arrives: bool
    work: int

    @property
    def hardest(self) -> int:
        """No way arrives with easier techniques alone."""
        return max((move.technique for move in self.moves), default=0)


def plain_way(
    solver: Solver, start: Position, one_digit: bool = False, techniques: Sequence[int] | None = None
) -> Plain:
    """To the full grid, or else to `one_digit` more."""
    moves: list[Move] = []
    blanks = start.digits.count(0)
    with closing(solve_moves(solver, start, techniques)) as found:
        for move in found:
            moves.append(move)
            if one_digit and solver.board.empty < blanks:
                break
    return way_taken(solver, start, moves, one_digit)


def way_taken(solver: Solver, start: Position, moves: list[Move], one_digit: bool = False) -> Plain:
    """The moves that the solver has just made."""
    require_finished_search(solver)
    arrives = solver.board.empty < start.digits.count(0) if one_digit else not solver.board.empty
    return Plain(start, moves, one_digit, arrives, solver.work())


def is_routine(solver: Solver, index: int) -> bool:
    """Whether a player takes the technique's steps as they come: the basics, and anything as easy."""
    is_easy = LEVELS.index(solver.entries[index].level) <= LEVELS.index("medium")
    return is_easy or solver.techniques[index].family in BASIC_FAMILIES


def last_of_level(solver: Solver, level: str) -> int:
    """The index of the last technique before any of a higher level."""
    higher = (i for i, entry in enumerate(solver.entries) if LEVELS.index(entry.level) > LEVELS.index(level))
    return next(higher, solver.length) - 1


def better_ways(solver: Solver, plain: Plain, ceiling: int, taste: Taste) -> Iterator[list[Move]]:
    """Ways with no technique past the index `ceiling`, the best first; the last is the plain one."""
    if all(is_routine(solver, move.technique) for move in plain.moves):
        ceiling, taste = plain.hardest, taste._replace(widest=BASIC_WIDEST)
        routine = [i for i in range(ceiling + 1) if solver.techniques[i].family == "singles"]
    else:
        routine = [i for i in range(ceiling + 1) if is_routine(solver, i)]
    others = [i for i in range(ceiling + 1) if i not in routine]
    costs = [effort_of(move.notes) + taste.per_step for move in plain.moves if move.technique in others]
    if costs and plain.work < MOST_HEAD_START:
        choices = [i for i in others if solver.entries[i].cost < LAST_RESORT]
        most_resorts = _last_resorts(solver, plain.moves)
        trials = Trials(solver, routine, choices, others, plain.one_digit)
        for way in Beam(trials, taste, plain.start, sum(costs), len(costs)).ways(head_start=plain.work):
            # A shorter way that passes a pattern by may pay for it in nested chains.
            if _last_resorts(solver, [trial.move for trial in way.trials]) <= most_resorts:
                yield _with_routine(solver, plain, routine, way)
    yield plain.moves


def _last_resorts(solver: Solver, moves: Sequence[Move]) -> int:
    return sum(solver.entries[move.technique].cost >= LAST_RESORT for move in moves)


def _with_routine(solver: Solver, plain: Plain, routine: Sequence[int], way: Way) -> list[Move]:
    moves = plain_way(solver, plain.start, plain.one_digit, routine).moves
    for trial in way.trials:
        moves.append(trial.move)
        position = after(trial.move.position, trial.conclusions)
        if not plain.one_digit or position.digits == plain.start.digits:
            moves += plain_way(solver, position, plain.one_digit, routine).moves
    return moves
