"""A book's pictures, as SVG in greys: the ruling of grids, worked diagrams and QR codes."""

from dataclasses import dataclass, replace
from io import BytesIO
from math import ceil

from sudokit.core.geometry import Geometry, House
from sudokit.core.model.alphabets import SHAPES, spelled
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.words import in_symbols
from sudokit.reports.book.fonts import SANS, SHAPES_FONT
from sudokit.reports.book.printer import LEAST_LINE
from sudokit.reports.pictures import clues, lettering
from sudokit.reports.pictures.drawing import Drawing
from sudokit.reports.pictures.legend import icon
from sudokit.reports.pictures.scene import Scene
from sudokit.reports.pictures.shapes import CELL
from sudokit.reports.style import Style

_XMLNS = 'xmlns="http://www.w3.org/2000/svg"'
# A little over the rule, so that rounding can't take a line under it.
_THIN = LEAST_LINE + 0.005
_ICON_UNITS = 24


@dataclass(frozen=True, slots=True)
class _Ink(Style):
    """`bold` is the width of box borders, which must stand out from thin lines however small the grid."""

    bold: float = 0

    def paint(self, fill: str = "", stroke: str = "", width: float = 1) -> str:
        return Style.paint(self, fill, stroke, self.bold if stroke == "ink" else width)


def without_clues(puzzle: Puzzle) -> Puzzle:
    """For an answer, which is too small for sums and clearer without lines."""
    return replace(puzzle, geometry=puzzle.geometry.frame)


def margin(shape: Geometry) -> float:
    """What its outside clues take on each side, in cells."""
    return clues.margin_of(shape) / CELL


def across(shape: Geometry) -> float:
    """In cells, with that margin."""
    return shape.side + 2 * margin(shape)


def in_squares(digits: bytes, puzzle: Puzzle) -> list[str]:
    """The symbol for each square of the board, with `.` for a blank or for a gap between grids."""
    return [sign for row in puzzle.geometry.in_rows(spelled(digits, puzzle.alphabet), ".") for sign in row]


def least_cell(shape: Geometry, least_type: float) -> float:
    """In points, for its clues to print in type of that size."""
    return least_type * CELL / clues.most_type(shape)


def ruling(
    puzzle: Puzzle, cell: float, clue_marks: bool = False, shaded: House | None = None, least_type: float = 0
) -> str:
    """The grid without its digits, which are set as type, for printing with cells of `cell` points."""
    shape, blank = puzzle.geometry, bytes(len(puzzle.givens))
    masks = Position.of(puzzle).masks if clue_marks and puzzle.clue_marks else tuple(blank)
    return plain(Position(shape, blank, blank, masks, alphabet=puzzle.alphabet), cell, shaded, least_type)


def plain(position: Position, cell: float, shaded: House | None = None, least_type: float = 0) -> str:
    """Shading alone marks a variant's houses: more lines would crowd small digits. Two kinds need theirs."""
    shape, bases = position.geometry, [shaded] if shaded else []
    kinds = {house.kind for house in shape.houses} & {"diagonal", "window", "extra"}
    if kinds in ({"diagonal"}, {"window"}):
        bases = [house for house in shape.houses if house.kind in kinds]
        others = [each for each in shape.constraints if each.house not in kinds]
        position = replace(position, geometry=shape.with_constraints(others))
    return diagram(position, Scene(bases=bases), cell, True, least_type)


def diagram(position: Position, scene: Scene, cell: float, marks: bool, least_type: float = 0) -> str:
    """The board with half a cell of margin all round."""
    size, unit = position.geometry.size, CELL / cell
    # Labels are as large as pencil marks: the screen's would print too small.
    ink = _Ink(
        grey=True,
        line=_THIN * unit,
        label=lettering.mark_size(size),
        bold=min(1.2 + cell / 28, 2.8) * unit,
        least_type=ceil(10 * least_type * unit) / 10,
    )
    with in_symbols(position.symbols):
        layers = "".join(Drawing(position, scene, ink).layers(marks))
    side, font = (position.geometry.side + 1) * CELL, SHAPES_FONT if position.alphabet == SHAPES else SANS
    return (
        f'<svg {_XMLNS} viewBox="{-CELL // 2} {-CELL // 2} {side} {side}" font-family="{font}" '
        f'text-anchor="middle" stroke-linejoin="round">{layers}</svg>'
    )


def key_icon(name: str, side: float) -> str:
    style = Style(grey=True, font=SANS, line=_THIN * _ICON_UNITS / side, label=14)
    return icon(name, style).replace("<svg", f"<svg {_XMLNS}")


def qr_code(address: str) -> str:
    """Without its quiet zone, which the page provides."""
    import segno

    svg = BytesIO()
    segno.make_qr(address, error="L").save(svg, kind="svg", border=0, omitsize=True, xmldecl=False)
    return svg.getvalue().decode()
