"""What the commands and the Python API answer."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from sudokit.core.geometry import Cell
from sudokit.core.position import Position
from sudokit.core.puzzle import Puzzle
from sudokit.core.step import Step

LEVELS = ("beginner", "easy", "medium", "hard", "expert", "extreme")


@dataclass(frozen=True, slots=True)
class Solution:
    """`status` is `unique`, `multiple`, `unsolvable` or `invalid`; `count` stops at the limit asked for."""

    puzzle: Puzzle
    status: str
    solution: str | None
    count: int
    error: str | None = None


@dataclass(frozen=True, slots=True)
class Rating:
    """`hardest` is None for a grid that is already full. `rules` is the hash of the rules that made it."""

    puzzle: Puzzle
    level: str
    difficulty: float
    minutes: float
    hardest: str | None
    techniques: Mapping[str, int]
    searched: bool
    calibrated: bool
    reason: str
    rules: str
    over_budget: bool = False


@dataclass(frozen=True, slots=True)
class SERating:
    """The Sudoku Explainer scale: the hardest step, the hardest up to the first digit, and the first."""

    puzzle: Puzzle
    er: float
    ep: float
    ed: float
    rules: str
    over_budget: bool = False


@dataclass(frozen=True, slots=True)
class Walkthrough:
    """`steps` lead from `start` to the solution. `lessons` holds what plug-ins say of themselves, by id."""

    puzzle: Puzzle
    rating: Rating
    start: Position
    steps: tuple[Step, ...]
    lessons: Mapping[str, str] = field(default_factory=dict)

    def moments(self) -> Iterator[tuple[Position, Step]]:
        """Each step with the position before it."""
        position = self.start
        for step in self.steps:
            yield position, step
            position = position.after(step.placements, step.eliminations)


@dataclass(frozen=True, slots=True)
class Hint:
    """`kind` is `mistake`, `step` or `solved`; `steps` start from `position`."""

    puzzle: Puzzle
    kind: str
    cells: tuple[Cell, ...]
    steps: tuple[Step, ...]
    text: str
    position: Position | None = None
