"""From a run of rows to grids, past the labels, rules, padding and stray numbers around them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby, pairwise, takewhile
from math import isqrt

from sudokit.core.errors import PuzzleError
from sudokit.core.geometry import SYMBOLS, box_shapes, geometry
from sudokit.core.model.puzzle import Puzzle
from sudokit.formats.drafts.cells import BLANKS, read_digits, wrong_count
from sudokit.formats.drafts.regions import looks_like_map
from sudokit.formats.model import SIZES, ReadOptions, Unreadable
from sudokit.formats.text.padding import empty_columns, without_padding
from sudokit.formats.text.rows import Row, cells_of, counts_up

_LOOKAHEAD = 72  # two 16x16 grids with a rule under every row, and some to spare


@dataclass(frozen=True, slots=True)
class Grid:
    """`layout` is `line` for a small puzzle on one line, which is as long as a row of a larger one."""

    line: int
    cells: list[str]
    box: tuple[int, int] | None = None
    layout: str = "rows"


class Stray(Unreadable):
    """A few digits: a page, a year or a count, unless it stands where a puzzle should."""


class Grids:
    """Takes rows and gives grids, looking a bounded way ahead."""

    def __init__(self, options: ReadOptions) -> None:
        self.options = options
        self.rows: list[Row] = []
        self.width = options.size or 9  # of the latest grid
        self.fresh = True  # no grid has come from this run yet

    def add(self, row: Row) -> Iterator[Grid | Unreadable]:
        self.rows.append(row)
        while len(self.rows) > _LOOKAHEAD:
            yield from self._take(more=True)

    def close(self) -> Iterator[Grid | Unreadable]:
        while self.rows:
            yield from self._take(more=False)
        self.fresh = True

    def _take(self, more: bool) -> list[Grid | Unreadable]:
        """Read from the front, and drop at least one row."""
        last, found = self._read(_without_labels(self.rows), more)
        self.rows = [row for row in self.rows if row.line > last.line]
        self.fresh = self.fresh and not found
        return found

    def _read(self, rows: list[Row], more: bool) -> tuple[Row, list[Grid | Unreadable]]:
        solid = [row for row in rows if not row.hollow]
        if not solid:
            empty = self.fresh and len(rows) in SIZES and {len(row.cells) for row in rows} == {len(rows)}
            return rows[-1], [_grid(rows)] if empty else []
        width = _usual_width(solid)
        if small := self._small_puzzles(solid, width):
            return small[-1], [Grid(row.line, row.cells, layout="line") for row in small]
        rows = _without_rules(rows, solid[:width], width)
        if found := _beside_map(rows, width):
            return rows[width // 2 - 1], found
        titles = list(takewhile(lambda row: _is_stray(row, width), rows[:2]))
        body = list(takewhile(lambda row: not _is_stray(row, width), rows[len(titles) :]))
        group = _paragraphs(body, width)
        if more and group and group[-1].line == self.rows[-1].line:
            # Grids with no gaps run on out of sight, so counting rows tells nothing.
            whole = self.fresh
        else:
            group = _without_heading(group, width)
            whole = _is_even(group, width)
        if titles and whole:
            return titles[-1], []
        group = group if whole else _paragraphs(rows, width)
        endless = more and group[-1].line == self.rows[-1].line
        try:
            last, found = _read_group(group, width, endless)
        except PuzzleError as error:
            if len(group) < 3 and all(_is_stray(row, self.width) for row in group):
                return group[0], [Stray.because(group[0].line, wrong_count(len(group[0].cells)))]
            last = group[:width][-1] if endless or _is_even(group, width) else group[-1]
            return last, [Unreadable.because(group[0].line, error)]
        self.width = width
        return last, found

    def _small_puzzles(self, solid: list[Row], width: int) -> list[Row]:
        """The lines at the front that are each a 3x3 or a 4x4, where they make no larger grid."""
        if width not in (9, 16) or self.options.size == width:
            return []
        signs = BLANKS | set(SYMBOLS[: isqrt(width)])

        def small(row: Row) -> bool:
            return abs(len(row.cells) - width) < 4 and set(row.text.strip()) <= signs

        lines = list(takewhile(small, solid[:width]))
        if len(lines) < min(width, len(solid)) and len(solid[len(lines)].cells) in range(
            width - 3, width + 4
        ):
            return []
        cells = [cell for row in lines for cell in row.cells]
        if BLANKS.issuperset(cells) or any(
            row.hollow and len(row.cells) == width for row in self.rows[:width]
        ):
            return []
        return (
            []
            if len(cells) == width**2 and not Puzzle(geometry(width), read_digits(cells)).clash()
            else lines
        )


def _usual_width(solid: list[Row]) -> int:
    width = len(solid[0].cells)
    if len(solid) >= width and all(len(row.cells) == width for row in solid[:width]):
        return width
    own = [row for row in solid[:9] if row.paragraph == solid[0].paragraph]
    widths = Counter(len(row.cells) for row in (own if len(own) > 2 else solid[:9]))
    return max(widths, key=lambda width: (widths[width], width))


def _without_labels(rows: list[Row]) -> list[Row]:
    """Drops the numbers or letters down the left of the first grid, and the heading above them."""
    top = next((row for row in rows if not row.hollow), rows[0])
    heading = [cell for cell in top.cells if cell]
    headed = len(heading) > 2 and len(heading) >= len(top.cells) - 2 and counts_up(heading)
    if not headed and top.cells[0] not in ("0", "1", "A", "a"):
        return rows
    below = rows[rows.index(top) + 1 :] if headed else rows
    body = [row for row in below if not row.hollow]
    cornered = headed and top.cells[0] == ""
    size = len(heading) if cornered else len(body[0].cells) - 1 if body else 0
    # An 8x8 with labels is as wide as a 9x9.
    plausible = size in SIZES and (cornered or size + 1 not in SIZES or len(body) == size)
    if plausible and len(body) >= size and counts_up([row.cells[0] for row in body[:size]]):
        unlabelled = {row.line: replace(row, cells=row.cells[1:]) for row in body[:size]}
        return [unlabelled.get(row.line, row) for row in below]
    # Single letters above 9x9 are digits.
    named = headed and heading[0][0].isalpha() and (len(heading) < 10 or len(heading[0]) > 1)
    return below if named and below else rows


def _without_rules(rows: list[Row], solid: list[Row], width: int) -> list[Row]:
    """A line of dashes can be an empty row only in a grid whose blanks are dashes; and so on."""
    blanks = BLANKS.intersection(cell for row in solid for cell in row.cells) or BLANKS
    return [row for row in rows if not row.hollow or (len(row.cells) == width and row.cells[0] in blanks)]


def _beside_map(rows: list[Row], width: int) -> list[Grid | Unreadable]:
    """A jigsaw with its regions on the right."""
    size = width // 2
    if size not in SIZES or any(len(row.cells) != 2 * size for row in rows[:size]):
        return []
    labels = [cell for row in rows[:size] for cell in row.cells[size:]]
    if len(labels) != size * size or not looks_like_map(labels):
        return []
    return [
        Grid(rows[0].line, [cell for row in rows[:size] for cell in row.cells[:size]]),
        Grid(rows[0].line, labels),
    ]


def _is_stray(row: Row, width: int) -> bool:
    """Whether it is more like a title, such as `2026` or `--- 3 ---`, than a row of that width."""
    text, surplus = row.text.strip(" \t,;"), abs(len(row.cells) - width)
    if len(text) > 9 and BLANKS.union(SYMBOLS).issuperset(text):
        return False
    return surplus > 1 or (surplus == 1 and text.isdigit() and len(text) < 8)


def _is_even(group: list[Row], width: int) -> bool:
    return bool(group) and not len(group) % width


def _count_solid(rows: list[Row]) -> int:
    return sum(not row.hollow for row in rows)


def _paragraphs(rows: list[Row], width: int) -> list[Row]:
    """The first paragraph, and those after it that are further bands of the same grid."""
    group: list[Row] = []
    for _, lines in groupby(rows, key=lambda row: row.paragraph):
        paragraph = list(lines)
        if group and _count_solid(group + paragraph) > width and not _is_even(group + paragraph, width):
            break
        if group and len(paragraph) >= width and _count_solid(group):
            break
        group += paragraph
        if len(group) >= width:
            break
    return group


def _without_heading(group: list[Row], width: int) -> list[Row]:
    """Drops a first row that is one too many and numbers the columns."""
    return group[1:] if _is_even(group[1:], width) and counts_up(group[0].cells) else group


def _read_group(group: list[Row], width: int, endless: bool) -> tuple[Row, list[Grid | Unreadable]]:
    size = _size_of(group, width)
    if _count_solid(group) > size:
        group = _first_of_several(group, size, endless)
    elif _is_even(group, size) and len(group) > size and _count_solid(group[size:]) > size // 2:
        group = group[:size]
    for number, row in enumerate(group, 1):
        if len(row.cells) != width:
            raise PuzzleError(f"row {number} (line {row.line}) has {len(row.cells)} cells, {width} expected")
    if len(group) < size or _count_solid(group) > size:
        if len(group) == 1:
            raise wrong_count(width)
        raise PuzzleError(f"the grid has {len(group)} rows of {width} cells, {size} rows expected")
    if len(group) == size == width:
        return group[-1], [_grid(group)]
    rows, columns = without_padding(group, size)
    return rows[-1], [_grid(rows, columns)]


def _size_of(group: list[Row], width: int) -> int:
    """The width, unless empty columns pad a smaller table."""
    spare = len(empty_columns(group))
    if width in SIZES and (len(group) >= width or not spare):
        return width
    sizes = [size for size in SIZES if width - spare <= size <= min(width, len(group))]
    if sizes:
        return sizes[-1]
    if width in SIZES or len(group) == 1:
        return width
    raise PuzzleError(f"the rows have {width} cells, but a grid has 3 to 9, 12 or 16")


def _first_of_several(group: list[Row], size: int, endless: bool) -> list[Row]:
    """Grids follow each other with nothing, or with hollow rows, between them."""
    end = [index for index, row in enumerate(group) if not row.hollow][size]
    hollow = [index for index in range(size, end) if group[index].hollow]
    if hollow and (endless or not _is_even(group, size) or group[size].hollow):
        return group[: hollow[-1] + 1]
    return group[:size] if endless or _is_even(group, size) else group


def _grid(rows: list[Row], columns: list[int] | None = None) -> Grid:
    return Grid(rows[0].line, cells_of(rows, columns), _drawn_box(rows))


def _drawn_box(rows: list[Row]) -> tuple[int, int] | None:
    """The shape that the bars show, or else the rules between bands."""
    size = len(rows)
    shapes, widths = box_shapes(size), {row.box_width for row in rows}
    if len(shapes) < 2:
        return None
    ruled = [
        index
        for index, (above, row) in enumerate(pairwise(rows), 1)
        if row.line > above.line + 1 and row.paragraph == above.paragraph
    ]
    by_bars = [shape for shape in shapes if widths == {shape[1]}]
    by_rules = [shape for shape in shapes if ruled == list(range(shape[0], size, shape[0]))]
    return next(iter(by_bars + by_rules), None)
