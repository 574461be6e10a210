"""A position as a link that holds all of it, so that sharing one stores nothing and never expires."""

import re
from dataclasses import dataclass, replace
from urllib.parse import parse_qsl, quote

from sudokit.core.errors import PuzzleError
from sudokit.core.geometry import SYMBOLS
from sudokit.core.model.alphabets import spelled_line
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.notation import read_box
from sudokit.core.words import _
from sudokit.formats.drafts.cells import group_of
from sudokit.formats.drafts.draft import TAG
from sudokit.formats.option_names import named_as_tags
from sudokit.inputs import Shape, parse, with_state

_OWN_LINK = re.compile(r"/explain\?(puzzle=[^\s<>()#]+)")
# Chat and Markdown take these for a sentence's end, for emphasis or for a dash.
_FRAGILE = str.maketrans({sign: f"%{ord(sign):X}" for sign in "._~-"})
_CUT_SHORT = re.compile(r"(?=.*\.)[.1-9]{59,79}[1-9]")


@dataclass(frozen=True, kw_only=True)
class Typed:
    """A visitor's text, and what it may leave unsaid. `marks` has x or a dot between cells."""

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
        shape["alphabet"] = dict(TAG.findall(self.puzzle)).get("alphabet", "").upper() or None
        with named_as_tags():
            puzzle = with_state(parse(self.puzzle, **shape), self.state)
        if not self.marks:
            return puzzle
        if not re.fullmatch(f"[x.{SYMBOLS}]*", self.marks):
            raise PuzzleError(_("the marks are each cell's digits, with x or a dot between cells"))
        cells = re.split("[x.]", self.marks)
        masks = (sum({1 << SYMBOLS.index(sign) for sign in cell}) for cell in cells)
        return replace(puzzle, marks=tuple(masks), marks_are_clues=self.marks_are_clues)


def query_of(puzzle: Puzzle) -> str:
    """The query string whose fields `Typed` reads back as this puzzle. No sign in it is fragile."""
    fields = {"puzzle": replace(puzzle, marks=None).text}
    if puzzle.size < 5:
        fields["puzzle"] += f" size={puzzle.size}"  # else its line could be one row of a larger grid
    if puzzle.digits != puzzle.givens:
        fields["state"] = spelled_line(puzzle.digits, puzzle.alphabet)
    # Above 9x9 a 0 may be a digit.
    blank = "0" if puzzle.size <= 9 else "x"
    fields = {
        name: re.sub(r"^[\w.,]+(?= |$)", lambda cells: cells[0].replace(".", blank), text)
        for name, text in fields.items()
    }
    if puzzle.marks:
        fields["marks"] = "x".join(map(group_of, puzzle.marks))
    if puzzle.marks_are_clues:
        fields["marks_are_clues"] = "true"
    return "&".join(f"{name}={quote(text, safe='').translate(_FRAGILE)}" for name, text in fields.items())


def with_lost_dots(typed: Typed) -> Typed:
    """A 9x9 link with dots for blanks may have lost its last ones on the way, as if they ended a sentence."""
    if typed.marks and "x" not in typed.marks and len(typed.puzzle.partition(" ")[0]) == 81:
        return replace(typed, marks=typed.marks + "." * (80 - typed.marks.count(".")))
    last = typed.state or typed.puzzle
    may_be_8x8 = len(last) <= 64 and "9" not in last
    if may_be_8x8 or not _CUT_SHORT.fullmatch(last):
        return typed
    whole = last.ljust(81, ".")
    return replace(typed, state=whole) if typed.state else replace(typed, puzzle=whole)


def pasted(text: str) -> Typed:
    """The text itself, unless it is a link to the explain page."""
    if not (link := _OWN_LINK.search(text)):
        return Typed(puzzle=text)
    fields = dict(parse_qsl(link[1]))
    return with_lost_dots(
        Typed(
            puzzle=fields.get("puzzle", ""),
            state=fields.get("state"),
            marks=fields.get("marks"),
            marks_are_clues=fields.get("marks_are_clues") == "true",
        )
    )
