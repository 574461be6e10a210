"""A book's pictures, as SVG in greys: the ruling of grids, worked diagrams and QR codes."""

import re
from dataclasses import dataclass, replace
from io import BytesIO

from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle
from sudokit.reports.book.fonts import SANS
from sudokit.reports.book.printer import LEAST_LINE
from sudokit.reports.pictures import lettering, shapes
from sudokit.reports.pictures.drawing import Drawing, path
from sudokit.reports.pictures.legend import icon
from sudokit.reports.pictures.scene import Scene
from sudokit.reports.pictures.shapes import CELL
from sudokit.reports.style import Style

_XMLNS = 'xmlns="http://www.w3.org/2000/svg"'
# A little over the rule, so that rounding can't take a line under it.
_THIN = LEAST_LINE + 0.005
_SEE_THROUGH = re.compile(r'stroke="#000"( stroke-width="[\d.]+") stroke-opacity="[\d.]+"')
_ICON_UNITS = 24


@dataclass(frozen=True, slots=True)
class _Ink(Style):
    """`bold` is the width of box borders, which must stand out from thin lines however small the grid."""

    bold: float = 0

    def paint(self, fill: str = "", stroke: str = "", width: float = 1) -> str:
        return Style.paint(self, fill, stroke, self.bold if stroke == "ink" else width)


def ruling(puzzle: Puzzle, cell: float, clue_marks: bool = False) -> str:
    """The grid without its digits, which are set as type, for printing with cells of `cell` points."""
    shape, blank = puzzle.geometry, bytes(len(puzzle.givens))
    masks = Position.of(puzzle).masks if clue_marks and puzzle.clue_marks else tuple(blank)
    # Shading alone marks a variant's houses: more lines would crowd small digits.
    extras = [house for house in shape.houses if house.kind in ("diagonal", "window")]
    plain = replace(shape, variant="classic") if extras else shape
    return diagram(Position(plain, blank, blank, masks), Scene(bases=extras), cell, marks=True)


def diagram(position: Position, scene: Scene, cell: float, marks: bool) -> str:
    """The board with half a cell of margin all round."""
    size, unit = position.geometry.size, CELL / cell
    ink = _Ink(grey=True, line=_THIN * unit, bold=min(1.2 + cell / 28, 2.8) * unit)
    layers = "".join(Drawing(position, replace(scene, labels={}), ink).layers(marks))
    side = (size + 1) * CELL
    return _opaque(
        f'<svg {_XMLNS} viewBox="{-CELL // 2} {-CELL // 2} {side} {side}" font-family="{SANS}" '
        f'text-anchor="middle" stroke-linejoin="round">{layers}{_labels(scene, size, ink)}</svg>'
    )


def key_icon(name: str, side: float) -> str:
    return icon(name, Style(grey=True, line=_THIN * _ICON_UNITS / side)).replace("<svg", f"<svg {_XMLNS}")


def qr_code(address: str) -> str:
    """Without its quiet zone, which the page provides."""
    import segno

    svg = BytesIO()
    segno.make_qr(address, error="L").save(svg, kind="svg", border=0, omitsize=True, xmldecl=False)
    return svg.getvalue().decode()


def _labels(scene: Scene, size: int, ink: Style) -> str:
    """As large as pencil marks: the screen's would print too small."""
    font_size = lettering.mark_size(size)
    corners = [(shapes.centre(cell) - (1 + 1j) * CELL / 2, text) for cell, text in scene.labels.items()]
    discs = "".join(shapes.figure("circle", at, font_size * (0.45 + 0.1 * len(text))) for at, text in corners)
    words = lettering.group(lettering.words(corners, font_size), font_size, ink.paint("paper"), 700)
    return path(discs, ink.paint("ink")) + words


def _opaque(svg: str) -> str:
    """Printers ask for no transparency."""
    return _SEE_THROUGH.sub(r'stroke="#aaa"\1', svg)
