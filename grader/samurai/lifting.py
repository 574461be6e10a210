"""Between one of a samurai's grids, as a classic 9x9, and the whole board."""

from dataclasses import replace
from functools import cache
from operator import itemgetter
from typing import Any

from sudokit.core.canonical.transform import Transform
from sudokit.core.engine.numbers import Conclusion
from sudokit.core.geometry import Candidate, Geometry, House, geometry
from sudokit.core.model.position import Position
from sudokit.core.model.step import Step
from sudokit.core.proof.witness import step_from
from sudokit.grader.solving.conclusions import meaning_of, number_of


class Window:
    """One grid of the board. `cut` takes its cells' values out of the board's."""

    def __init__(self, board: Geometry, grid: int) -> None:
        self.cells = board.grids[grid]
        self.indexes = tuple(map(board.index, self.cells))
        self.transform = Transform(board, geometry(), self.indexes, bytes(range(board.size + 1)))
        self.cut = itemgetter(*self.indexes)
        self.lifted = cache(self._lifted)

    def seen(self, whole: Position) -> Position:
        givens, digits = bytes(self.cut(whole.givens)), bytes(self.cut(whole.digits))
        return Position(self.transform.target, givens, digits, self.cut(whole.masks), whole.unique)

    def framed(self, notes: list[Any]) -> list[Any]:
        """A finder's notes, after one that says which grid they speak of."""
        return [(Window, self), *notes]

    def houses(self) -> list[House]:
        """The board's, in the order of the grid's."""
        board, grid, *_ = self.transform
        by_cells = {house.cells: house for house in board.houses}
        return [by_cells[tuple(self.cells[grid.index(cell)] for cell in each.cells)] for each in grid.houses]

    def _lifted(self, conclusion: Conclusion) -> Conclusion:
        board, grid, *_ = self.transform
        candidate, holds = meaning_of(grid)(conclusion)
        return number_of(board, Candidate(*self.cells[grid.index(candidate)], candidate.digit), holds)


def lifted_step(technique: str, position: Position, notes: list[Any]) -> Step:
    """As `step_from`, on the whole board. A plug-in's text would name the wrong cells, and is left out."""
    (kind, window, *_), *own = notes
    if kind is not Window:
        return step_from(technique, position, notes)
    step: Step = window.transform.restore(step_from(technique, window.seen(position), own))
    return replace(step, text="")
