"""Path data for the things drawn on a board. A point is a complex number, with y downwards."""

from collections.abc import Collection, Iterable

from sudokit.core.geometry import Cell

CELL = 60
_SIDES = (1, 1j, -1, -1j)
_BOWS = (1, -1, 1.7, -1.7, 2.5, -2.5)
_CORNERS = {
    "square": [0.88 * (1 + 1j) * side for side in _SIDES],
    "diamond": [1.3 * side for side in _SIDES],
    "hexagon": [1.12 * (0.5 + 0.866j) ** turn for turn in range(6)],
}


def path(data: str, paint: str, extra: str = "") -> str:
    return f'<path d="{data}" {paint}{" " * bool(extra)}{extra}/>' if data else ""


def xy(point: complex) -> str:
    return f"{round(point.real, 1):g} {round(point.imag, 1):g}"


def centre(cell: Cell) -> complex:
    return complex(cell.column - 0.5, cell.row - 0.5) * CELL


def polyline(points: Iterable[complex]) -> str:
    return "M" + " ".join(map(xy, points))


def squares(cells: Iterable[Cell]) -> str:
    return "".join(f"M{(c - 1) * CELL} {(r - 1) * CELL}h{CELL}v{CELL}h-{CELL}z" for r, c in cells)


def figure(shape: str, at: complex, radius: float) -> str:
    """A `circle`, `square`, `diamond` or `hexagon`."""
    if shape == "circle":
        arc = f"a{radius:g} {radius:g} 0 1 0 "
        return f"M{xy(at - radius)}{arc}{2 * radius:g} 0{arc}{-2 * radius:g} 0z"
    return polyline(at + corner * radius for corner in _CORNERS[shape]) + "z"


def pill(at: complex, radius: float, stretch: float) -> str:
    """A circle, stretched to the right."""
    arc = f"a{radius:g} {radius:g} 0 0 1 0 "
    return f"M{xy(at - radius * 1j)}h{stretch:g}{arc}{2 * radius:g}h{-stretch:g}{arc}{-2 * radius:g}z"


def cross(at: complex, reach: float) -> str:
    return "".join(polyline([at - reach * slope, at + reach * slope]) for slope in (1 - 1j, 1 + 1j))


def outline(cells: Collection[Cell], inset: float = 0) -> str:
    """The border of any set of cells, drawn `inset` inside it."""
    inside = {centre(cell) for cell in cells}

    def corner(at: complex, out: complex, along: complex) -> complex:
        while at + along * CELL in inside and at + (along + out) * CELL not in inside:
            at += along * CELL
        turns_out = at + along * CELL in inside
        return at + out * (CELL / 2 - inset) + along * (CELL / 2 + (inset if turns_out else -inset))

    edges = ((at, out) for at in map(centre, cells) for out in _SIDES if at + out * CELL not in inside)
    lines = (polyline([corner(at, out, out * 1j), corner(at, out, out * -1j)]) for at, out in edges)
    return "".join(dict.fromkeys(lines))


def link(
    start: complex, end: complex, clearance: float, obstacles: Iterable[complex], side: float
) -> tuple[complex, ...]:
    """The ends and control point of a curve that stops short of both marks, on a board `side` wide.

    It bows just enough to miss the obstacles, since a line through a mark would seem to visit it.
    """
    length = abs(end - start)
    across, halfway = unit(end - start) * 1j, (start + end) / 2
    middle = (1 + 1j) * side / 2
    if abs(halfway + across - middle) > abs(halfway - across - middle):
        across = -across
    bow = 2.6 * clearance if length < 3.4 * clearance else min(10 + length / 9, 34)
    samples, enough = max(6, int(length / 10)), clearance + 3
    # The curve moves along the chord at an even pace, so only the samples abreast of an obstacle come near.
    threats, pace, along = [], (length or 1) / samples, unit(end - start)
    for at in obstacles:
        offset = (at - start) / (along or 1)
        if abs(offset.imag) < enough + max(_BOWS) * bow / 2 and at not in (start, end):
            first, last = int((offset.real - enough) / pace), int((offset.real + enough) / pace)
            threats += [(sample, at) for sample in range(max(first, 0), min(last, samples - 1))]

    def room(control: complex) -> float:
        times = [sample / samples for sample in range(1, samples)]
        points = [(1 - t) ** 2 * start + 2 * t * (1 - t) * control + t**2 * end for t in times]
        # A curve stays within the triangle of its three points.
        if _is_off(control, side) and any(_is_off(point, side) for point in points):
            return 0
        return min([enough, *(abs(points[sample] - at) for sample, at in threats)])

    rooms = {}
    for control in (halfway + across * bow * scale for scale in _BOWS):
        rooms[control] = room(control)
        if rooms[control] >= enough:
            break
    control = max(rooms, key=rooms.__getitem__)
    return start + unit(control - start) * clearance, control, end + unit(control - end) * clearance


def _is_off(point: complex, side: float) -> bool:
    return not (0 < point.real < side and 0 < point.imag < side)


def curve(start: complex, control: complex, end: complex) -> str:
    return f"M{xy(start)}Q{xy(control)} {xy(end)}"


def arrow(start: complex, control: complex, tip: complex) -> tuple[str, str]:
    """The shaft and the head."""
    back = unit(control - tip) * (6 if abs(tip - start) < CELL / 2 else 9)
    head = polyline([tip, tip + back * (1 + 0.45j), tip + back * (1 - 0.45j)]) + "z"
    return curve(start, control, tip + back * 0.9), head


def unit(vector: complex) -> complex:
    return vector / (abs(vector) or 1)
