"""The steps that a search may choose from in one position."""

from collections.abc import Sequence
from contextlib import closing
from typing import NamedTuple

from sudokit.core.model.position import Position
from sudokit.grader.paths.effort import effort_of
from sudokit.grader.solving.solver import Solver
from sudokit.grader.solving.trace import (
    Conclusions,
    Move,
    collect,
    conclusions_of,
    proved,
    set_up,
    solve_moves,
)

# One technique, in one position, gives at most so many steps for at most so much work.
MOST_STEPS = 400
LOOK_BUDGET = 1_000_000
# Work that the finders don't count themselves: for asking one, and for each step that it hands in.
PER_LOOK, PER_STEP = 100, 400
# Of two steps with the same conclusions, the harder technique's must take less than this of the effort.
WORTH_A_HARDER_NAME = 0.75


class Option(NamedTuple):
    move: Move
    conclusions: Conclusions
    effort: int


class Survey:
    """`work` adds up, in the units of the rules' budget."""

    def __init__(self, solver: Solver) -> None:
        self.solver, self.work = solver, 0

    def options(self, position: Position, techniques: Sequence[int]) -> list[Option]:
        """One for each set of conclusions."""
        set_up(self.solver, position)
        out, found = self.solver.out, dict[Conclusions, Option]()
        allowance = min(LOOK_BUDGET, out.budget)
        for index in techniques:
            out.budget = allowance
            collected = collect(self.solver, index, MOST_STEPS, proving=True)
            self.work += PER_LOOK + allowance - out.budget + PER_STEP * len(collected)
            for conclusions, (_, surcharge, notes) in collected.items():
                effort, known = effort_of(notes), found.get(conclusions)
                if known is None or effort < WORTH_A_HARDER_NAME * known.effort:
                    found[conclusions] = Option(Move(position, index, surcharge, notes), conclusions, effort)
        return list(found.values())

    def first(self, position: Position, techniques: Sequence[int]) -> list[Option]:
        """The step that the solver would take, if there is one, whatever work that is."""
        with closing(solve_moves(self.solver, position, techniques)) as moves:
            move = next(moves, None)
        self.work += self.solver.work()
        if move is None:
            return []
        conclusions = conclusions_of(proved(self.solver, move), position.geometry)
        return [Option(move, conclusions, effort_of(move.notes))]
