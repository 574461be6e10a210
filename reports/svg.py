"""Draws a position and a scene as SVG that needs no style sheet, script or id."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from html import escape
from itertools import product
from math import ceil, sqrt
from typing import TypeVar

from sudokit.core.geometry import SYMBOLS, Candidate, Cell, Geometry
from sudokit.core.position import Position
from sudokit.core.puzzle import Puzzle
from sudokit.core.step import Step
from sudokit.reports import shapes
from sudokit.reports.scene import Scene, scenes
from sudokit.reports.shapes import CELL, centre
from sudokit.reports.singles import needs_marks
from sudokit.reports.style import SCREEN, Style

# Each kind of mark: its shape and its colour.
MARKS = {
    "first": ("circle", "first"),
    "second": ("square", "second"),
    "third": ("diamond", "third"),
    "fourth": ("hexagon", "fourth"),
    "exception": ("diamond", "third"),
    "on": ("circle", "first"),
    "off": ("square", "second"),
}
ROUND = 'stroke-linecap="round"'
WEAK_DASHES = 'stroke-dasharray="4 4"'
SIGHT_DOTS = 'stroke-dasharray="0.1 5" stroke-linecap="round"'
COVER_DASHES = 'stroke-dasharray="9 6"'
_LABEL_MARGIN, _EDGE = 28, 10
_Key = TypeVar("_Key")


def board_svg(
    position: Position,
    step: Step | None = None,
    *,
    result: bool = True,
    marks: bool | None = None,
    labels: bool = True,
    style: Style = SCREEN,
) -> str:
    """The position with the step drawn on it: without `result`, only its pattern.

    Pencil `marks` show unless the step can do without. `labels` name the rows and columns.
    """
    return step_svgs(position, step, result=result, marks=marks, labels=labels, style=style)[0]


def step_svgs(
    position: Position,
    step: Step | None,
    *,
    result: bool = True,
    marks: bool | None = None,
    labels: bool = True,
    style: Style = SCREEN,
) -> list[str]:
    """What `board_svg` gives, then a picture for each branch of a step that has several."""
    if marks is None:
        marks = step is None or needs_marks(position, step)
    title = f"{step.name or step.technique} on the board" if step else ""
    views = scenes(position, step, result) if step else (Scene(),)
    return [scene_svg(position, view, marks=marks, labels=labels, style=style, title=title) for view in views]


def puzzle_svg(puzzle: Puzzle, *, labels: bool = False, style: Style = SCREEN) -> str:
    """The givens, with the entries and pencil marks that the puzzle carries."""
    digits = puzzle.digits
    masks = tuple(
        0 if digit else mask for digit, mask in zip(digits, puzzle.marks or bytes(len(digits)), strict=True)
    )
    return scene_svg(
        Position(puzzle.geometry, puzzle.givens, digits, masks), Scene(), labels=labels, style=style
    )


def scene_svg(
    position: Position,
    scene: Scene,
    *,
    marks: bool = True,
    labels: bool = True,
    style: Style = SCREEN,
    title: str = "",
) -> str:
    """The grid's corner is at (0, 0) and a cell is 60 units wide. `title` is for screen readers."""
    size = position.geometry.size
    margin, edge = (_LABEL_MARGIN, _EDGE) if labels else (_EDGE if scene.labels else 3,) * 2
    side = size * CELL + margin + edge
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="sudokit-board" role="img" '
        f'aria-label="{escape(title or f"A {size} by {size} grid")}" width="{side}" height="{side}" '
        f'viewBox="{-margin} {-margin} {side} {side}" font-family="{escape(style.font)}" '
        f'text-anchor="middle" stroke-linejoin="round">'
        f'<path d="M{-margin} {-margin}h{side}v{side}h-{side}z" {style.paint("paper")}/>'
        f"{_axes(size, style) * labels}{''.join(_Drawing(position, scene, style).layers(marks))}</svg>"
    )


def path(data: str, paint: str, extra: str = "") -> str:
    return f'<path d="{data}" {paint}{" " * bool(extra)}{extra}/>' if data else ""


def crossed_out(points: list[complex], radius: float, style: Style) -> str:
    """A cross, with a disc over its middle on which the digit stays legible."""
    crosses = "".join(shapes.cross(at, radius) for at in points)
    discs = "".join(shapes.figure("circle", at, radius * 0.88) for at in points)
    return path(crosses, style.paint(stroke="removed", width=2.6), ROUND) + path(
        discs, style.paint("removed")
    )


def _baseline(y: float, font_size: float) -> int:
    return round(y + 0.355 * font_size)


def _characters(placed: Iterable[tuple[complex, str]], size: float, paint: str, weight: int = 400) -> str:
    """One `text` element for all the characters of a line, which keeps a page of boards small."""
    lines: dict[float, list[tuple[complex, str]]] = {}
    for each in placed:
        lines.setdefault(each[0].imag, []).append(each)
    texts = "".join(
        f'<text x="{" ".join(f"{at.real:g}" for at, _ in line)}" y="{_baseline(y, size)}">'
        f"{''.join(character for _, character in line)}</text>"
        for y, line in lines.items()
    )
    return f'<g font-size="{size:g}" font-weight="{weight}" {paint}>{texts}</g>' if texts else ""


def _words(placed: Iterable[tuple[complex, str]], size: float, paint: str, weight: int = 400) -> str:
    texts = "".join(
        f'<text x="{at.real:g}" y="{_baseline(at.imag, size)}">{escape(word)}</text>' for at, word in placed
    )
    return f'<g font-size="{size:g}" font-weight="{weight}" {paint}>{texts}</g>' if texts else ""


@lru_cache(maxsize=32)
def _axes(size: int, style: Style) -> str:
    middles = [(number, (number - 0.5) * CELL) for number in range(1, size + 1)]
    names = [(complex(at, -15), f"c{number}") for number, at in middles]
    names += [(complex(-15, at), f"r{number}") for number, at in middles]
    return _words(names, 15 if size < 10 else 14, style.paint("pencil"))


@lru_cache(maxsize=32)
def _grid(geometry: Geometry, style: Style) -> tuple[str, str]:
    """The shading of a variant's extra houses, which goes under a scene's, and the lines, which go over."""
    side = geometry.size * CELL
    extras = {
        cell for house in geometry.houses if house.kind in ("diagonal", "window") for cell in house.cells
    }
    under = path(shapes.squares(sorted(extras)), style.paint("window"))
    thin = "".join(f"M{at} 0v{side}M0 {at}h{side}" for at in range(CELL, side, CELL))
    if geometry.variant == "diagonal":
        thin += f"M0 0 {side} {side}M0 {side} {side} 0"
    thick = f"M0 0h{side}v{side}H0z"
    if geometry.box:
        high, wide = (CELL * length for length in geometry.box)
        thick += "".join(f"M{at} 0v{side}" for at in range(wide, side, wide))
        thick += "".join(f"M0 {at}h{side}" for at in range(high, side, high))
    thick += "".join(shapes.outline(house.cells) for house in geometry.houses if house.kind == "region")
    bold = style.paint(stroke="ink", width=style.line + 1.8)
    return under, path(thin, style.paint(stroke="rule")) + path(thick, bold, 'stroke-linecap="square"')


def _grouped(kinds: Mapping[_Key, str]) -> Iterable[tuple[str, list[_Key]]]:
    groups: dict[str, list[_Key]] = {}
    for key, kind in kinds.items():
        groups.setdefault(kind, []).append(key)
    return groups.items()


class _Drawing:
    def __init__(self, position: Position, scene: Scene, style: Style) -> None:
        self.position, self.scene, self.style, self.paint = position, scene, style, style.paint
        size = position.geometry.size
        across = ceil(sqrt(size))
        pitch = {2: 24, 3: 18, 4: 14}[across]
        middle = complex(across - 1, ceil(size / across) - 1) / 2
        self.offsets = [(complex(slot % across, slot // across) - middle) * pitch for slot in range(size)]
        self.radius, self.mark_size = pitch / 2, pitch * 0.86
        self.placed = {candidate.cell: candidate.digit for candidate in scene.placements}

    def layers(self, marks: bool) -> Iterator[str]:
        under, lines = _grid(self.position.geometry, self.style)
        yield under
        yield from self.shading()
        yield lines
        yield from self.outlines()
        yield from self.arrows()
        yield from self.figures()
        yield from self.digits()
        yield from self.pencil_marks(marks)
        yield from self.labels()

    def at(self, candidate: Candidate) -> complex:
        return centre(candidate.cell) + self.offsets[candidate.digit - 1]

    def shading(self) -> Iterator[str]:
        scene, paint = self.scene, self.paint
        faint = "" if self.style.grey else 'fill-opacity=".55"'
        in_bases = dict.fromkeys(cell for house in scene.bases for cell in house.cells)
        yield path(shapes.squares(in_bases), paint("first-tint"), faint)
        for tone, cells in _grouped(scene.cells):
            yield path(shapes.squares(cells), paint(f"{tone}-tint"), faint * (not in_bases))
        struck = dict.fromkeys([*(gone.cell for gone in scene.eliminations), *scene.trouble])
        own = [cell for cell in struck if cell not in scene.cells and cell not in in_bases]
        yield path(shapes.squares(own), paint("removed-tint"))
        yield path(shapes.squares(self.placed), paint("placed-tint"))

    def outlines(self) -> Iterator[str]:
        scene, paint = self.scene, self.paint
        covers = "".join(shapes.outline(house.cells, 3) for house in scene.covers)
        yield path(covers, paint(stroke="second", width=2), COVER_DASHES)
        for cells, tone in scene.sets:
            yield path(shapes.outline(cells, 2), paint(stroke=tone, width=2.4), ROUND)
        yield path(shapes.outline(scene.trouble), paint(stroke="removed", width=5), ROUND)
        frames = "".join(shapes.outline([cell], 2) for cell in self.placed)
        yield path(frames, paint(stroke="placed", width=3), ROUND)
        rays = [(centre(start), centre(end)) for start, end in scene.rays]
        lines = "".join(shapes.polyline([a + (b - a) / abs(b - a) * 23, b]) for a, b in rays)
        yield path(lines, paint(stroke="first", width=3), 'stroke-opacity=".35"')
        crosses = "".join(shapes.cross(centre(cell), 7) for cell in scene.blocked)
        yield path(crosses, paint(stroke="first", width=2.6), ROUND)

    def arrows(self) -> Iterator[str]:
        ties = "".join(shapes.curve(*self.link([one], [other])) for one, other in self.scene.ties)
        yield path(ties, self.paint(stroke="pencil", width=1.6), 'stroke-opacity=".7"')
        sights = "".join(shapes.curve(*self.link(end, [gone])) for end, gone in self.scene.sights)
        yield path(sights, self.paint(stroke="removed", width=2), SIGHT_DOTS)
        nodes = dict.fromkeys(node for arrow in self.scene.arrows for node in arrow[:2] if len(node) > 1)
        for node in nodes:
            tone, band = MARKS[self.scene.marks.get(node[0], "first")][1], shapes.polyline(map(self.at, node))
            width = self.radius * 0.8
            yield path(
                band, self.paint(stroke=tone, width=width), 'stroke-linecap="round" stroke-opacity=".3"'
            )
        for strong, tone, width, dashes in ((False, "second", 1.8, WEAK_DASHES), (True, "first", 2.4, "")):
            drawn = {
                shapes.arrow(*self.link(start, end)): None
                for start, end, kind in self.scene.arrows
                if kind == strong
            }
            yield path("".join(shaft for shaft, _ in drawn), self.paint(stroke=tone, width=width), dashes)
            yield path("".join(head for _, head in drawn), self.paint(tone))

    def link(self, start: Iterable[Candidate], end: Iterable[Candidate]) -> tuple[complex, ...]:
        """Between the nearest members of two nodes."""
        tail, tip = min(product(start, end), key=lambda pair: abs(self.at(pair[0]) - self.at(pair[1])))
        middles = centre(tail.cell), (1 + 1j) * self.position.geometry.size * CELL / 2
        return shapes.link(self.at(tail), self.at(tip), self.radius + 0.5, middles)

    def figures(self) -> Iterator[str]:
        for kind, candidates in _grouped(self.scene.marks):
            shape, tone = MARKS[kind]
            data = "".join(
                shapes.figure(shape, centre(each.cell), 23)
                if self.position.digit(each.cell)
                else shapes.figure(shape, self.at(each), self.radius)
                for each in candidates
                if self.shows_marks(each.cell)
            )
            yield path(data, self.paint("paper" if self.style.grey else f"{tone}-tint", tone, 1.5))

    def shows_marks(self, cell: Cell) -> bool:
        """A placed digit takes the whole cell, unless the argument runs through the cell's marks."""
        return cell not in self.placed or any(
            each.cell == cell for arrow in self.scene.arrows for each in (*arrow.start, *arrow.end)
        )

    def digits(self) -> Iterator[str]:
        position = self.position
        filled = list(zip(position.geometry.cells, position.digits, position.givens, strict=True))
        givens = [(centre(cell), SYMBOLS[digit - 1]) for cell, digit, given in filled if given]
        entries = [(centre(cell), SYMBOLS[digit - 1]) for cell, digit, given in filled if digit and not given]
        new = [(centre(c), SYMBOLS[digit - 1]) for c, digit in self.placed.items() if not self.shows_marks(c)]
        yield _characters(givens, 34, self.paint("ink"), 600)
        yield _characters(entries, 34, self.paint("entry"))
        yield _characters(new, 38, self.paint("placed"), 700)

    def pencil_marks(self, everywhere: bool) -> Iterator[str]:
        position, scene, size = self.position, self.scene, self.mark_size
        kinds: dict[Candidate, str] = {}
        if everywhere:
            cells = (cell for cell in position.geometry.cells if cell not in scene.blocked)
            kinds = {
                Candidate(*cell, digit): "pencil" for cell in cells for digit in position.candidates(cell)
            }
        kinds |= {each: "ink" for each in scene.marks if not position.digit(each.cell)}
        kinds |= dict.fromkeys(scene.eliminations + scene.placements, "paper")
        shown = {each: kind for each, kind in kinds.items() if self.shows_marks(each.cell)}
        removed = [self.at(each) for each in scene.eliminations if each in shown]
        yield crossed_out(removed, self.radius, self.style)
        discs = [shapes.figure("circle", self.at(c), self.radius + 1) for c in scene.placements if c in shown]
        yield path("".join(discs), self.paint("placed"))
        for colour, candidates in _grouped(shown):
            placed = [(self.at(each), SYMBOLS[each.digit - 1]) for each in candidates]
            yield _characters(placed, size, self.paint(colour), 400 if colour == "pencil" else 700)

    def labels(self) -> Iterator[str]:
        corners = [(centre(cell) - (1 + 1j) * CELL / 2, text) for cell, text in self.scene.labels.items()]
        discs = "".join(shapes.figure("circle", at, 7 + len(text)) for at, text in corners)
        yield path(discs, self.paint("ink"))
        yield _words(corners, 11, self.paint("paper"), 700)
