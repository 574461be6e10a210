"""The layers of a board's picture, from the shading up to the labels."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import chain, product
from typing import TypeVar

from sudokit.core.geometry import Candidate, Geometry
from sudokit.core.model.position import Position
from sudokit.reports.pictures import clues, lettering, shapes
from sudokit.reports.pictures.lettering import DIGIT_SIZE, group
from sudokit.reports.pictures.scene import Scene
from sudokit.reports.pictures.shapes import CELL, centre, path
from sudokit.reports.style import Style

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
_ROUND = 'stroke-linecap="round"'
# Each kind of line: its colour, its width and any other attributes.
LINES = {
    "strong": ("first", 2.4, ""),
    "weak": ("second", 1.8, 'stroke-dasharray="4 4"'),
    "tie": ("pencil", 1.6, ""),
    "sight": ("removed", 2, f'stroke-dasharray="0.1 5" {_ROUND}'),
    "ray": ("first", 3, ""),
    "blocked": ("first", 2.6, _ROUND),
    "cover": ("second", 2, 'stroke-dasharray="9 6"'),
    "trouble": ("removed", 4.5, _ROUND),
    "removed": ("removed", 2.6, _ROUND),
    "placed": ("placed", 3, _ROUND),
}
_RING = 23
_Key = TypeVar("_Key")


def lines(kind: str, data: Iterable[str], style: Style) -> str:
    colour, width, extra = LINES[kind]
    paint = style.faint(colour, width, ".35") if kind == "ray" else style.paint(stroke=colour, width=width)
    return path("".join(data), paint, extra)


def arrows(kind: str, curves: Iterable[tuple[complex, ...]], style: Style) -> str:
    drawn = dict(shapes.arrow(*curve) for curve in curves)
    return lines(kind, drawn, style) + path("".join(drawn.values()), style.paint(LINES[kind][0]))


def figures(kind: str, places: Iterable[tuple[complex, float]], style: Style) -> str:
    shape, tone = MARKS[kind]
    data = "".join(shapes.figure(shape, at, radius) for at, radius in places)
    return path(data, style.paint("paper" if style.grey else f"{tone}-tint", tone, 1.5))


def crossed_out(points: list[complex], radius: float, style: Style) -> str:
    """A cross, with a disc over its middle on which the digit stays legible."""
    discs = "".join(shapes.figure("circle", at, radius) for at in points)
    crosses = (shapes.cross(at, radius * 1.05) for at in points)
    return lines("removed", crosses, style) + path(discs, style.paint("removed"))


@lru_cache(maxsize=32)
def _grid(geometry: Geometry, style: Style) -> tuple[str, str]:
    """The clues' shading, which goes under a scene's, and the lines and other clues, which go over."""
    side, drawn = geometry.size * CELL, clues.layers(geometry, style)
    high, wide = (CELL * length for length in geometry.box or (geometry.size,) * 2)
    thin = thick = ""
    for (row, column), *_ in geometry.grids or [geometry.cells]:
        x, y = (column - 1) * CELL, (row - 1) * CELL
        thin += "".join(f"M{x + at} {y}v{side}M{x} {y + at}h{side}" for at in range(CELL, side, CELL))
        thick += f"M{x} {y}h{side}v{side}H{x}z"
        thick += "".join(f"M{x + at} {y}v{side}" for at in range(wide, side, wide))
        thick += "".join(f"M{x} {y + at}h{side}" for at in range(high, side, high))
    thick += "".join(shapes.outline(house.cells) for house in geometry.houses if house.kind == "region")
    bold = style.paint(stroke="ink", width=style.line + 1.8)
    rules = path(thin, style.paint(stroke="rule")) + path(thick, bold, 'stroke-linecap="square"')
    # A gap between a samurai's grids is as large as a box, so the boxes that they share show where they are.
    shared = [cell for cell, times in Counter(chain(*geometry.grids)).items() if times > 1]
    return drawn.shading + path(
        shapes.squares(shared), style.paint("window")
    ), drawn.under + rules + drawn.over


def _grouped(kinds: Mapping[_Key, str]) -> Iterable[tuple[str, list[_Key]]]:
    groups: dict[str, list[_Key]] = {}
    for key, kind in kinds.items():
        groups.setdefault(kind, []).append(key)
    return groups.items()


def badges(labels: list[tuple[complex, str]], style: Style) -> str:
    """Short texts on dark ground. A long one grows to the left, off its cell's marks, where there is room."""
    size = style.label
    radius = max(8, size * 0.6)
    extras = [max(0, size * 0.5 * len(text) + 5 - 2 * radius) for _, text in labels]
    spans = [
        (at - extra * (at.real > 0), extra, text) for (at, text), extra in zip(labels, extras, strict=True)
    ]
    pills = "".join(shapes.pill(left, radius, extra) for left, extra, _ in spans)
    texts = [(left + extra / 2, text) for left, extra, text in spans]
    words = group(lettering.words(texts, size), size, style.paint("paper"), 700)
    return path(pills, style.paint("ink")) + words


class Drawing:
    def __init__(self, position: Position, scene: Scene, style: Style) -> None:
        self.position, self.scene, self.style, self.paint = position, scene, style, style.paint
        self.size = position.geometry.size
        self.script = lettering.Script(
            position.symbols, style.browser_only, clues.has_tags(position.geometry)
        )
        self.radius = lettering.mark_pitch(self.size, self.script.lowered) / 2
        self.nodes = dict.fromkeys(node for arrow in scene.arrows for node in (arrow.start, arrow.end))
        # A placed digit takes its whole cell, unless the argument runs through the cell's marks.
        self.denied = [each for each in scene.placements if scene.marks.get(each) == "off"]
        crossed = {member.cell for node in (*self.nodes, self.denied) for member in node}
        self.written = {each.cell: each.digit for each in scene.placements if each.cell not in crossed}

    def layers(self, marks: bool) -> Iterator[str]:
        under, rules = _grid(self.position.geometry, self.style)
        yield under
        yield from self._shading()
        yield rules
        yield from self._outlines()
        yield from self._links()
        for kind, members in _grouped(self.scene.marks):
            yield figures(kind, map(self._ring, self._visible(members)), self.style)
        yield from self._digits()
        yield from self._pencil_marks(marks)
        # A cage's sum has the top left corner.
        corner = (-0.3 + 0.4j if self.script.lowered else 0.5 + 0.5j) * CELL
        yield badges([(centre(cell) - corner, text) for cell, text in self.scene.labels.items()], self.style)

    def _at(self, candidate: Candidate) -> complex:
        return lettering.mark_at(candidate, self.size, self.script.lowered)

    def _ring(self, member: Candidate) -> tuple[complex, float]:
        if self.position.digit(member.cell):
            return centre(member.cell), _RING
        return self._at(member), self.radius

    def _visible(self, candidates: Iterable[Candidate]) -> list[Candidate]:
        return [each for each in candidates if each.cell not in self.written]

    def _shading(self) -> Iterator[str]:
        scene, paint = self.scene, self.paint
        faint = "" if self.style.grey else 'fill-opacity=".55"'
        in_bases = dict.fromkeys(cell for house in scene.bases for cell in house.cells)
        yield path(shapes.squares(in_bases), paint("first-tint"), faint)
        for tone, cells in _grouped(scene.cells):
            yield path(shapes.squares(cells), paint(f"{tone}-tint"), faint * (not in_bases))
        struck = dict.fromkeys([*(gone.cell for gone in scene.eliminations), *scene.trouble])
        unshaded = [cell for cell in struck if cell not in scene.cells and cell not in in_bases]
        yield path(shapes.squares(unshaded), paint("removed-tint"))
        yield path(shapes.squares(each.cell for each in scene.placements), paint("placed-tint"))

    def _outlines(self) -> Iterator[str]:
        scene, style = self.scene, self.style
        yield lines("cover", (shapes.outline(house.cells, 3) for house in scene.covers), style)
        for cells, tone in scene.sets:
            yield path(shapes.outline(cells, 2), self.paint(stroke=tone, width=2.4), _ROUND)
        yield lines("trouble", [shapes.outline(scene.trouble)], style)
        yield lines("placed", (shapes.outline([each.cell], 2) for each in scene.placements), style)
        rays = [(centre(start), centre(end)) for start, end in scene.rays]
        yield lines("ray", (shapes.polyline([a + shapes.unit(b - a) * _RING, b]) for a, b in rays), style)
        yield lines("blocked", (shapes.cross(centre(cell), 7) for cell in scene.blocked), style)

    def _links(self) -> Iterator[str]:
        scene, style = self.scene, self.style
        yield lines("tie", (shapes.curve(*self._link([one], [other])) for one, other in scene.ties), style)
        yield lines("sight", (shapes.curve(*self._link(end, [gone])) for end, gone in scene.sights), style)
        for node in (node for node in self.nodes if len(node) > 1):
            band = style.faint(MARKS[scene.marks.get(node[0], "first")][1], self.radius * 0.8, ".3")
            yield path(shapes.polyline(map(self._at, node)), band)
        yield arrows("weak", (self._link(*each[:2]) for each in scene.arrows if not each.strong), style)
        yield arrows("strong", (self._link(*each[:2]) for each in scene.arrows if each.strong), style)

    def _link(self, start: Iterable[Candidate], end: Iterable[Candidate]) -> tuple[complex, ...]:
        """Between the nearest members of two nodes."""
        tail, tip = min(product(start, end), key=lambda pair: abs(self._at(pair[0]) - self._at(pair[1])))
        marked = map(self._at, (*self.scene.marks, *self.scene.eliminations))
        side = self.position.geometry.side * CELL
        return shapes.link(self._at(tail), self._at(tip), self.radius + 0.5, marked, side)

    def _digits(self) -> Iterator[str]:
        shape, givens, digits = self.position.geometry, self.position.givens, self.position.digits
        entries = bytes(0 if given else digit for given, digit in zip(givens, digits, strict=True))
        new = [(centre(cell), digit) for cell, digit in self.written.items()]
        yield group(lettering.grid_of_digits(shape, givens, self.script), DIGIT_SIZE, self.paint("ink"), 600)
        yield group(lettering.grid_of_digits(shape, entries, self.script), DIGIT_SIZE, self.paint("entry"))
        yield group(
            lettering.symbols(new, DIGIT_SIZE + 4, self.script), DIGIT_SIZE + 4, self.paint("placed"), 700
        )

    def _pencil_marks(self, everywhere: bool) -> Iterator[str]:
        scene, font_size = self.scene, lettering.mark_size(self.size, self.script.lowered)
        removed = self._visible(scene.eliminations)
        placed = [each for each in self._visible(scene.placements) if each not in self.denied]
        marked = [c for c in self._visible(scene.marks) if self.position.has(c) and c not in removed + placed]
        if everywhere:
            masks = list(self.position.after((), marked + removed + placed).masks)
            for cell in (*scene.blocked, *self.written):
                masks[self.position.geometry.index(cell)] = 0
            written = lettering.grid_of_marks(self.position.geometry, masks, self.script)
            yield group(written, font_size, self.paint("pencil"))
        yield group(lettering.marks(marked, self.script), font_size, self.paint("ink"), 700)
        yield crossed_out([self._at(each) for each in removed], self.radius, self.style)
        discs = "".join(shapes.figure("circle", self._at(each), self.radius + 1) for each in placed)
        yield path(discs, self.paint("placed"))
        yield group(lettering.marks(removed + placed, self.script), font_size, self.paint("paper"), 700)
