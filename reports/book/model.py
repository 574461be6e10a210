"""A book as the typesetter is handed it."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from sudokit.core.geometry import Cell
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.model.results import Rating
from sudokit.core.model.step import Step
from sudokit.messages.technique_names import technique_name
from sudokit.reports.book.printer import LARGE_TYPE, LEAST_TYPE, TRIMS, Trim

PER_PAGE = (1, 2, 4, 6)
COVERS = ("tiles", "classic", "bold", "playful")
# What a publisher may leave out.
STOCK = (
    "title-page", "copyright-page", "credit", "contents", "how-to-play", "openers", "glossary", "answers",
    "notes", "front-text", "back-text", "spine-text",
)  # fmt: skip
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
    volume: str = ""
    author: str = ""
    publisher: str = ""
    year: str = ""
    isbn: str = ""
    copyright: str = ""
    introduction: str = ""
    blurb: str = ""


@dataclass(frozen=True, kw_only=True)
class Design:
    """`colour` is one of COLOURS or `#rrggbb`. `qr` is the HTML edition's address. `omit` is of STOCK."""

    trim: Trim = TRIMS["6x9"]
    paper: str = "white"
    large_print: bool = False
    per_page: int | None = None
    hints: bool = True
    times: bool = True
    audience: str = "adults"
    omit: frozenset[str] = frozenset()
    cover: str = "tiles"
    colour: str = "navy"
    font: str = ""
    qr: str = ""

    @property
    def least_type(self) -> float:
        return LARGE_TYPE if self.large_print else LEAST_TYPE

    @property
    def for_children(self) -> bool:
        return self.audience == "children"


class Picture(NamedTuple):
    """A publisher's image, wrapped as SVG, and its printed size in points."""

    svg: str
    width: float
    height: float


@dataclass(frozen=True)
class OwnPage:
    """A title, text and picture to set, or else the `pages` pages of a finished `pdf`."""

    title: str = ""
    text: str = ""
    picture: Picture | None = None
    pdf: bytes = b""
    pages: int = 0


@dataclass(frozen=True)
class OwnMatter:
    """What the publisher brings in files. The logo comes in colour for the cover, and in grey for inside."""

    cover_image: Picture | None = None
    logo: Picture | None = None
    grey_logo: Picture | None = None
    front_pages: tuple[OwnPage, ...] = ()
    back_pages: tuple[OwnPage, ...] = ()


class Stall(NamedTuple):
    """Steps that get a stuck solver going: they make a single of `opens`, or are one `after` those cells."""

    moments: tuple[tuple[Position, Step], ...]
    opens: Cell | None = None
    after: tuple[Cell, ...] = ()


class Term(NamedTuple):
    """A technique, for the glossary."""

    cost: float
    name: str
    lesson: str


class Hint(NamedTuple):
    """Each line says when it applies, and what to do. `terms` are all that they name, hardest last.

    Lines may be for the cells that they open, and the last may skip ahead.
    """

    lines: tuple[tuple[str, str], ...]
    terms: tuple[Term, ...]
    opens_cells: bool
    skips: bool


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
    hint: Hint | None = None
    caption: str = ""


@dataclass(frozen=True)
class Chapter:
    """Its puzzles are of one size and variant. With an `example`, it teaches that step's technique.

    `also` are the other techniques that its puzzles need, and that no chapter before it has taught.
    """

    title: str
    entries: tuple[Entry, ...]
    text: str = ""
    per_page: int | None = None
    example: Example | None = None
    also: tuple[Term, ...] = ()

    @property
    def is_rising(self) -> bool:
        return all(a.rating.difficulty <= b.rating.difficulty for a, b in pairwise(self.entries))


@dataclass(frozen=True)
class Book:
    """Puzzles are numbered from 1 through the chapters. `sample` is the first move shown in How to play."""

    imprint: Imprint
    design: Design
    chapters: tuple[Chapter, ...]
    sample: Example
    own: OwnMatter = field(default_factory=OwnMatter)

    @property
    def entries(self) -> list[Entry]:
        return [entry for chapter in self.chapters for entry in chapter.entries]

    @property
    def puzzles(self) -> list[Puzzle]:
        return [entry.puzzle for entry in self.entries]

    @property
    def gives_times(self) -> bool:
        return self.design.times and any(entry.rating.minutes is not None for entry in self.entries)
