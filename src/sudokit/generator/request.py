"""What to generate, and what comes back."""

from dataclasses import dataclass, field
from typing import NamedTuple

from sudokit.core.geometry import Geometry, geometry
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.model.results import Rating, SERating


@dataclass(frozen=True, kw_only=True)
class Request:
    """Ranges include both ends. Without a `seed`, every run differs.

    With `jigsaw`, each puzzle gets new random regions and `geometry` gives only the size. `pattern` holds one
    byte a cell, not 0 for a clue. `budget` is how many trials in a row may bring nothing new.
    """

    count: int = 1
    geometry: Geometry = field(default_factory=geometry)
    jigsaw: bool = False
    level: str | None = None
    difficulty: tuple[float, float] | None = None
    se: tuple[float, float] | None = None
    clues: tuple[int, int] | None = None
    minimal: bool = False
    symmetry: str = "none"
    pattern: bytes | None = None
    technique: str | None = None
    practice: bool = False
    full: bool = False
    first_digit: int | None = None
    seed: int | None = None
    budget: int | None = None

    @property
    def graded(self) -> bool:
        return bool(self.level or self.difficulty or self.se or self.technique)

    @property
    def trials(self) -> int:
        """The budget, or the default: small grids run out of puzzles soon, and large ones try slowly."""
        size = self.geometry.size
        return self.budget or (30_000 if size <= 5 else 300_000 if size <= 9 else 20_000)


class Generated(NamedTuple):
    """`form` is the puzzle's `canonical_form`, or empty for a full grid.

    `rating` is there if a level, difficulty or technique was asked for, `se` if an SE rating was, and
    `position` for practice.
    """

    geometry: Geometry
    givens: bytes
    solution: bytes
    form: str = ""
    rating: Rating | None = None
    se: SERating | None = None
    position: Position | None = None

    @property
    def puzzle(self) -> Puzzle:
        """For practice, with the entries and pencil marks of `position`."""
        if self.position is None:
            return Puzzle(self.geometry, self.givens)
        entries = bytes(digit - given for digit, given in zip(self.position.digits, self.givens, strict=True))
        return Puzzle(self.geometry, self.givens, entries, self.position.masks)
