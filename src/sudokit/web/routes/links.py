"""A position as a link that holds all of it, so that sharing one stores nothing and never expires."""

import re
from dataclasses import dataclass, replace
from urllib.parse import urlencode

from sudokit.core.errors import PuzzleError
from sudokit.core.geometry import SYMBOLS
from sudokit.core.model.alphabets import spelled_line
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.notation import read_box
from sudokit.formats.drafts.cells import group_of
from sudokit.inputs import Shape, parse, with_state


@dataclass(frozen=True, kw_only=True)
class Typed:
    """A visitor's text, and what it may leave unsaid. `marks` has each cell's digits, with dots between."""

    puzzle: str
    state: str | None = None
    marks: str | None = None
    marks_are_clues: bool = False
    size: int | None = None
    box: str | None = None
    variant: str | None = None
    regions: str | None = None

    def read(self) -> Puzzle:
        box = read_box(self.box) if self.box else None
        shape = Shape(size=self.size, box=box, variant=self.variant, regions=self.regions)
        puzzle = with_state(parse(self.puzzle, **shape), self.state)
        if not self.marks:
            return puzzle
        if not re.fullmatch(f"[.{SYMBOLS}]*", self.marks):
            raise PuzzleError("the marks are each cell's digits, with a dot between cells")
        masks = (sum({1 << SYMBOLS.index(sign) for sign in cell}) for cell in self.marks.split("."))
        return replace(puzzle, marks=tuple(masks), marks_are_clues=self.marks_are_clues)


def query_of(puzzle: Puzzle) -> str:
    """The query string whose fields `Typed` reads back as this puzzle."""
    fields = {"puzzle": replace(puzzle, marks=None).text}
    if puzzle.digits != puzzle.givens:
        fields["state"] = spelled_line(puzzle.digits, puzzle.alphabet)
    if puzzle.marks:
        fields["marks"] = ".".join(map(group_of, puzzle.marks))
    if puzzle.marks_are_clues:
        fields["marks_are_clues"] = "true"
    return urlencode(fields)
