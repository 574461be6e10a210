"""What the commands and the Python API answer."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from sudokit.core import hooks
from sudokit.core.geometry import Cell
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.model.step import Step
from sudokit.core.words import Message

LEVELS = ("beginner", "easy", "medium", "hard", "expert", "extreme")
# The ways through a puzzle: the least work to follow, the fewest advanced steps, and the rating's own.
PATHS = ("easy", "short", "rated")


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
    """`hardest` is None for a grid that is already full. `rules` is the hash of the rules that made it.

    `minutes` is None for a puzzle with constraints, since there are no solving times to go by.
    """

    puzzle: Puzzle
    level: str
    difficulty: float
    minutes: float | None
    hardest: str | None
    techniques: Mapping[str, int]
    searched: bool
    calibrated: bool
    grounds: Message
    rules: str
    over_budget: bool = False

    @property
    def reason(self) -> str:
        """The `grounds` for the grade, in words."""
        return str(self.grounds)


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
    path: str = PATHS[0]

    def moments(self) -> Iterator[tuple[Position, Step]]:
        """Each step with the position before it."""
        return self.start.replay(self.steps)

    def _repr_html_(self) -> str:
        """In a frame of its own, so that the page's styles and keys stay out of the notebook."""
        from html import escape

        page = escape(hooks.walkthrough_html(self))
        return f'<iframe title="Walkthrough" srcdoc="{page}" width="100%" height="800"></iframe>'


@dataclass(frozen=True, slots=True)
class Hint:
    """`kind` is `mistake`, `step` or `solved`; `steps` start from `position`.

    `obstacle` is the index of the hardest step. `look` has the cells to look at, and `cells` the mistakes
    or, at full detail, the cell that gets a digit.
    A hint without steps has a `message`, which `text` words. The API words the steps of any other.
    """

    puzzle: Puzzle
    kind: str
    cells: tuple[Cell, ...]
    steps: tuple[Step, ...]
    text: str = ""
    position: Position | None = None
    message: Message | None = None
    obstacle: int = 0
    look: tuple[Cell, ...] = ()

    def __post_init__(self) -> None:
        if self.message and not self.text:
            object.__setattr__(self, "text", str(self.message))

    def moments(self) -> list[tuple[Position, Step]]:
        """Each step with the position before it."""
        return list(self.position.replay(self.steps)) if self.position else []


@dataclass(frozen=True, slots=True)
class OpenSteps:
    """Deductions that each hold in `position`, in the rules' order.

    `cut_short` names the techniques that met a limit, and so may have more. Where they are sorted by
    `progress` instead, it has for each the digits that it and the basic techniques then place.
    """

    puzzle: Puzzle
    position: Position
    steps: tuple[Step, ...]
    status: str = "unique"
    cut_short: tuple[str, ...] = ()
    progress: tuple[int, ...] = ()

    def __iter__(self) -> Iterator[Step]:
        return iter(self.steps)

    def __len__(self) -> int:
        return len(self.steps)


@dataclass(frozen=True, slots=True)
class TechniqueInfo:
    """`level` and `cost` are None for a plug-in that the rules don't name."""

    id: str
    name: str
    family: str
    hodoku: tuple[str, ...]
    level: str | None
    cost: float | None
    enabled: bool


@dataclass(frozen=True, slots=True)
class Lesson:
    """`text` teaches the technique. A built-in one has an example: its `step` in `position`."""

    technique: TechniqueInfo
    text: str
    position: Position | None = None
    step: Step | None = None


@dataclass(frozen=True, slots=True)
class Failure:
    """Stands in a batch for a puzzle that has no answer. `puzzle` is None if it was unreadable."""

    puzzle: Puzzle | None
    status: str
    error: str
