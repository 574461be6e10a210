"""A game as the server knows it."""

from dataclasses import dataclass
from http import HTTPStatus
from typing import Literal

from sudokit.core.geometry import geometry
from sudokit.web.refusal import Refusal
from sudokit.web.settings import FEWEST_SECONDS, HINTS_PER_GAME, MOST_SECONDS

Status = Literal["playing", "solved", "given-up"]


@dataclass(frozen=True, slots=True)
class Game:
    """Grids are lines with `.` for a blank. `name` is set once the score is entered.

    `rank` is the score's place on the leaderboard or, until it is entered, the place that it would take.
    """

    id: str
    level: str
    puzzle: str
    solution: str
    status: Status = "playing"
    milliseconds: int = 0
    mistakes: int = 0
    checks: int = 0
    hints: int = 0
    name: str | None = None
    rank: int | None = None

    @property
    def seconds(self) -> int:
        return self.milliseconds // 1000

    @property
    def hints_left(self) -> int:
        return HINTS_PER_GAME - self.hints

    @property
    def ranked(self) -> bool:
        return self.status == "solved" and FEWEST_SECONDS <= self.seconds <= MOST_SECONDS

    def wrong_cells(self, grid: str) -> list[int]:
        """Refuses a grid that does not keep the givens."""
        for cell, given, digit in zip(geometry().cells, self.puzzle, grid, strict=True):
            if given not in (".", digit):
                raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, f"the grid lacks the given {given} in {cell}")
        return [cell for cell, digit in enumerate(grid) if digit not in (".", self.solution[cell])]

    def require_playing(self) -> None:
        if self.status != "playing":
            raise Refusal(HTTPStatus.CONFLICT, f"the game is over: it was {self.status.replace('-', ' ')}")

    def require_hint(self) -> None:
        self.require_playing()
        if not self.hints_left:
            raise Refusal(HTTPStatus.CONFLICT, f"all {HINTS_PER_GAME} hints of this game are used")

    def require_solved_by(self, grid: str) -> None:
        """It names no cell, so it says no more than the rules of Sudoku would."""
        wrong = self.wrong_cells(grid)
        if "." in grid:
            raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, "the grid still has empty cells")
        if wrong:
            raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, "the grid is full, but it is not the solution")
