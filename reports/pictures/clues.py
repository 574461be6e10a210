"""Turns the figures with which constraints draw themselves into SVG."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from sudokit.core.constraints.figures import Fence, Figure, Line, Shade, Spot, Tag, Text, middle
from sudokit.core.geometry import Geometry
from sudokit.reports.pictures import lettering, shapes
from sudokit.reports.pictures.shapes import CELL, path
from sudokit.reports.style import Style

_PAINTS = {"ink": "clue", "faint": "rule", "dim": "clue-dim"}
_FENCE_INSET, _TAG_SIZE, _TAG_DROP = 4, 14, 9
_LARGEST_TAG, _TEXT_GROWTH = 22, 1.2
MARGIN = CELL // 2


class Layers(NamedTuple):
    """`shading` goes under a scene's own, `under` between that and the grid's lines, and `over` on those."""

    shading: str
    under: str
    over: str


@lru_cache(maxsize=32)
def figures_of(geometry: Geometry) -> tuple[Figure, ...]:
    return tuple(figure for each in geometry.constraints for figure in each.figures(geometry))


@lru_cache(maxsize=32)
def has_tags(geometry: Geometry) -> bool:
    return any(isinstance(figure, Tag) for figure in figures_of(geometry))


@lru_cache(maxsize=32)
def margin_of(geometry: Geometry) -> int:
    """The room that clues take on every side of the grid."""
    places = [figure.at for figure in figures_of(geometry) if isinstance(figure, Text | Spot)]
    outside = any(min(at.real, at.imag) < 0 or max(at.real, at.imag) > geometry.size for at in places)
    return MARGIN * outside


def most_type(geometry: Geometry) -> float:
    """The largest `least_type` that its clues have room for."""
    figures = figures_of(geometry)
    sizes = [_TEXT_GROWTH * each.size * CELL for each in figures if isinstance(each, Text)]
    return min(sizes + [_LARGEST_TAG] * has_tags(geometry), default=CELL)


def layers(geometry: Geometry, style: Style) -> Layers:
    figures = figures_of(geometry)
    shades = [each for each in figures if isinstance(each, Shade)]
    shaded = sorted({cell for shade in shades for cell in shade.cells})
    # Shading alone would be lost under a scene's, or in greyscale.
    borders = "".join(shapes.outline(shade.cells, 3) for shade in shades if shade.bordered)
    inset = _FENCE_INSET + _clearance(style)
    fences = "".join(shapes.outline(each.cells, inset) for each in figures if isinstance(each, Fence))
    # Broad things first, so that none hides a thin one.
    broad = [each for each in figures if isinstance(each, Line | Spot) and not _is_above(each)]
    broad.sort(key=_depth)
    under = [_line(each, style) if isinstance(each, Line) else _spot(each, style) for each in broad]
    under.append(path(borders, style.paint(stroke="rule")))
    under.append(path(fences, style.paint(stroke="clue", width=1.1), 'stroke-dasharray="4 3"'))
    over = [_spot(each, style) for each in figures if isinstance(each, Spot) and each.above]
    over += _texts([each for each in figures if isinstance(each, Text)], style)
    over += _tags([each for each in figures if isinstance(each, Tag)], style)
    return Layers(path(shapes.squares(shaded), style.paint("window")), "".join(under), "".join(over))


def _clearance(style: Style) -> float:
    """Print has heavier lines than a screen, so fences and tags keep further from them."""
    return round(min(3 * (style.line - 1), 3), 1)


def _is_above(figure: Line | Spot) -> bool:
    return isinstance(figure, Spot) and figure.above


def _depth(figure: Line | Spot) -> tuple[bool, float]:
    """An outlined spot covers the lines that meet in it."""
    if isinstance(figure, Line):
        return False, -figure.width
    return bool(figure.outline), -2 * figure.radius


def _paint(colour: str) -> str:
    return _PAINTS.get(colour, colour)


def _line(line: Line, style: Style) -> str:
    points = [point * CELL for point in line.points]
    data = shapes.polyline(points)
    if line.arrowhead:
        last = points[-2] - points[-1]
        back = shapes.unit(last) * min(9, abs(last) * 0.4)
        data += shapes.polyline(points[-1] + back * barb for barb in (1 + 0.8j, 0, 1 - 0.8j))
    ends = 'stroke-dasharray="6 6"' if line.dashed else 'stroke-linecap="round"'
    return path(data, style.paint(stroke=_paint(line.colour), width=round(line.width * CELL, 1)), ends)


def _spot(spot: Spot, style: Style) -> str:
    data = shapes.figure("square" if spot.square else "circle", spot.at * CELL, round(spot.radius * CELL, 1))
    return path(data, style.paint(_paint(spot.fill), _paint(spot.outline), 1.3 if spot.above else 2))


def _texts(texts: list[Text], style: Style) -> Iterator[str]:
    for size, colour in dict.fromkeys((text.size, text.colour) for text in texts):
        alike = [(text.at * CELL, text.text) for text in texts if (text.size, text.colour) == (size, colour)]
        font_size = max(round(size * CELL, 1), style.least_type)
        yield lettering.group(lettering.words(alike, font_size), font_size, style.paint(_paint(colour)), 700)


def _tags(tags: list[Tag], style: Style) -> Iterator[str]:
    """Each on a patch of paper, which breaks the fence behind it."""
    patches, placed, size = "", [], max(_TAG_SIZE, style.least_type)
    growth, edge = size - _TAG_SIZE, _clearance(style) / 3
    for cell, text, right in tags:
        width = round(len(text) * size * 0.62 + 2)
        corner = (
            (middle(cell) - 0.5 - 0.5j) * CELL + (CELL - 2 - edge - width if right else 2 + edge) + edge * 1j
        )
        patches += f"M{shapes.xy(corner + 2j)}h{width}v{13 + 0.8 * growth:g}h-{width}z"
        placed.append((corner + complex(width / 2, _TAG_DROP + 0.4 * growth), text))
    yield path(patches, style.paint("paper"))
    yield lettering.group(lettering.words(placed, size), size, style.paint("clue"), 700)
