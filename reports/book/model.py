"""A book as the typesetter is handed it."""

from dataclasses import dataclass
from typing import NamedTuple

from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.model.results import Rating
from sudokit.core.model.step import Step
from sudokit.messages.technique_names import technique_name
from sudokit.reports.book.printer import LARGE_TYPE, LEAST_TYPE, TRIMS, Trim

PER_PAGE = (1, 2, 4, 6)
# A cover's ground and its accent.
COLOURS = {
    "navy": ("#16325c", "#ffc13b"),
    "teal": ("#0b5d66", "#ffcf56"),
    "forest": ("#1f5137", "#f3cf68"),
    "crimson": ("#9c1f2e", "#ffd479"),
    "plum": ("#4f2461", "#ffb86b"),
    "charcoal": ("#24282f", "#5fd4c4"),
    "sky": ("#1276c2", "#ffdd45"),
}


@dataclass(frozen=True, kw_only=True)
class Imprint:
    """The publisher's own words. They print as typed."""

    title: str = "Sudoku"
    subtitle: str = ""
    author: str = ""
    publisher: str = ""
    year: str = ""
    isbn: str = ""
    copyright: str = ""
    introduction: str = ""
    blurb: str = ""


@dataclass(frozen=True, kw_only=True)
class Design:
    """`colour` is one of COLOURS or `#rrggbb`. `qr` is the address of the HTML edition."""

    trim: Trim = TRIMS["6x9"]
    paper: str = "white"
    large_print: bool = False
    per_page: int | None = None
    hints: bool = True
    times: bool = True
    colour: str = "navy"
    font: str = ""
    qr: str = ""

    @property
    def least_type(self) -> float:
        return LARGE_TYPE if self.large_print else LEAST_TYPE


class KeyStep(NamedTuple):
    """A puzzle's hardest technique, and the way to its first use. `lesson` teaches the technique."""

    name: str
    cost: float
    lesson: str
    text: str


class Example(NamedTuple):
    """A step to draw and explain."""

    position: Position
    step: Step
    lesson: str

    @property
    def name(self) -> str:
        return technique_name(self.step.technique, self.step.name)


@dataclass(frozen=True, slots=True)
class Entry:
    """`form` is the puzzle's canonical form."""

    puzzle: Puzzle
    solution: bytes
    rating: Rating
    form: str
    key: KeyStep | None = None


@dataclass(frozen=True)
class Chapter:
    """Its puzzles are of one size and variant. With an `example`, it teaches that step's technique."""

    title: str
    entries: tuple[Entry, ...]
    text: str = ""
    per_page: int | None = None
    example: Example | None = None


@dataclass(frozen=True)
class Book:
    """Puzzles are numbered from 1 through the chapters. `sample` is the first move shown in How to play."""

    imprint: Imprint
    design: Design
    chapters: tuple[Chapter, ...]
    sample: Example

    @property
    def entries(self) -> list[Entry]:
        return [entry for chapter in self.chapters for entry in chapter.entries]
