"""A game as the server knows it."""

from dataclasses import dataclass
from functools import lru_cache
from http import HTTPStatus
from typing import Literal

from sudokit.core.model.puzzle import Puzzle
from sudokit.core.words import _, by_count
from sudokit.web.kinds import Contest
from sudokit.web.refusal import Refusal
from sudokit.web.settings import FEWEST_SECONDS, HINTS_PER_GAME, MOST_SECONDS

Status = Literal["playing", "solved", "given-up"]


@lru_cache(maxsize=1024)
def puzzle_of(text: str) -> Puzzle:
    """Remembered, since every move needs it."""
    return Puzzle(text)


@dataclass(frozen=True, slots=True)
class Game:
    """`text` reads back as the puzzle, rules and all. Grids are lines with `.` for a blank.

    `helped` is its clock at the last check or hint. `name` is set once the score is entered. `rank` is the
    score's place on the leaderboard or, until it is entered, the place that it would take.
    """

    id: str
    contest: Contest
    text: str
    solution: str
    status: Status = "playing"
    milliseconds: int = 0
    mistakes: int = 0
    checks: int = 0
    hints: int = 0
    helped: int = 0
    name: str | None = None
    rank: int | None = None

    @property
    def puzzle(self) -> Puzzle:
        return puzzle_of(self.text)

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
        self.require_fitting(grid)
        return [cell for cell, digit in enumerate(grid) if digit not in (".", self.solution[cell])]

    def require_fitting(self, grid: str) -> None:
        puzzle = self.puzzle
        if len(grid) != len(self.solution):
            cause = by_count(
                "the grid has {count} cells, {wanted} expected", len(grid), wanted=len(self.solution)
            )
            raise _unfit(cause)
        if other := set(grid) - {".", *self.solution}:
            cause = _(
                "a grid holds the digits 1 to {last}, and . or 0 for a blank, not {other}",
                last=puzzle.size,
                other=repr(min(other)),
            )
            raise _unfit(cause)
        for cell, given, digit in zip(puzzle.geometry.cells, puzzle.line, grid, strict=True):
            if given not in (".", digit):
                raise _unfit(_("the grid lacks the given {digit} in {cell}", digit=given, cell=cell))

    def require_playing(self) -> None:
        if self.status == "solved":
            raise Refusal(HTTPStatus.CONFLICT, _("the game is over: it was solved"))
        if self.status == "given-up":
            raise Refusal(HTTPStatus.CONFLICT, _("the game is over: it was given up"))

    def require_hint(self) -> None:
        self.require_playing()
        if not self.hints_left:
            raise Refusal(
                HTTPStatus.CONFLICT, by_count("all {count} hints of this game are used", self.hints)
            )

    def require_solved_by(self, grid: str) -> None:
        """It names no cell, so it says no more than the puzzle's rules would."""
        wrong = self.wrong_cells(grid)
        if "." in grid:
            raise _unfit(_("the grid still has empty cells"))
        if wrong:
            raise _unfit(_("the grid is full, but it is not the solution"))


def _unfit(cause: str) -> Refusal:
    return Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, cause)
