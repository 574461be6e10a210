"""A puzzle's empty grid, as a page's board needs it. The scripts know no rule and draw no line."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from sudokit.core.geometry import Cell, Geometry
from sudokit.core.model.puzzle import Puzzle
from sudokit.reports.pictures.clues import has_tags
from sudokit.reports.svg import puzzle_svg


class Layout(TypedDict):
    """Cells count from 0 in reading order."""

    size: int
    side: Annotated[int, Field(description="The board's rows: 21 in a samurai, and otherwise `size`.")]
    places: Annotated[list[list[int]], Field(description="Each cell's row and column, from 1.")]
    symbols: Annotated[list[str], Field(description="How each digit is written.")]
    houses: Annotated[list[list[int]], Field(description="Cells, from 0, that hold each digit once.")]
    peers: Annotated[list[list[int]], Field(description="For each cell, those that can't share its digit.")]
    tagged: Annotated[bool, Field(description="Clues stand along the top of cells, so notes must go lower.")]
    backdrop: Annotated[str, Field(description="The empty grid as SVG: its corner at 0, 0, a cell 60 wide.")]


def layout_of(puzzle: Puzzle) -> Layout:
    shape = puzzle.geometry
    empty = replace(puzzle, givens=bytes(len(puzzle.givens)), entries=None, marks=None, notes=())
    return Layout(
        size=shape.size,
        side=shape.side,
        places=[list(cell) for cell in shape.cells],
        symbols=list(puzzle.symbols),
        houses=[[*map(shape.index, house.cells)] for house in shape.houses],
        peers=[sorted(map(shape.index, _peers(shape, cell))) for cell in shape.cells],
        tagged=has_tags(shape),
        backdrop=puzzle_svg(empty),
    )


def _peers(shape: Geometry, cell: Cell) -> set[Cell]:
    """In its houses, and in a cage or any other clause that bans repeats."""
    apart = (clause.cells for clause in shape.clauses_of[cell] if clause.rule.distinct)
    return set(shape.peers[cell]).union(*apart) - {cell}


BLANK = layout_of(Puzzle.from_line("." * 81))
