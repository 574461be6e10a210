"""Draws screenshots of games in progress, in the manner of several apps, for measuring the picture reader.

The network was trained on single grey cells in other fonts, so it has seen none of these fonts or themes.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageFont

from sudokit.core.geometry import geometry
from sudokit.core.model.position import Position, digits_in
from sudokit.core.model.puzzle import Puzzle
from sudokit.testing import sample_puzzles

Face = tuple[Path, Path]  # regular and bold


@dataclass(frozen=True)
class Theme:
    page: str = "#ffffff"
    thin: str = "#bec6d4"
    thick: str = "#344861"
    given: str = "#344861"
    entry: str = "#325aaf"
    wrong: str = "#e55c6c"
    mark: str = "#6e7c8c"
    selected: str = "#bbdefb"
    peers: str | None = "#e2ebf3"
    alike: str | None = "#c3d7ea"
    selected_ink: str | None = None
    given_ground: str | None = None
    badge: tuple[str, str] | None = None  # ground and ink of the marks of one digit
    marks: str = "places"  # or "centre", which has corner marks too
    bold_givens: bool = False
    framed_selection: bool = False
    has_outline: bool = True


_BLACK = {"given": "#000000", "thick": "#000000"}
_NO_SHADES = {"peers": None, "alike": None}
THEMES = {
    "slate": Theme(),
    "night": Theme("#14171c", "#30353f", "#8a93a3", "#d5d9e0", "#6ea8fe", "#f0717d", "#9aa3b1", "#1f4a7c",
                   "#20252e", "#2c3646", badge=("#3f7fdb", "#ffffff")),
    "shaded": Theme(thin="#979797", entry="#000000", wrong="#000000", mark="#5a5a5a", selected="#ffda00",
                    given_ground="#dfdfdf", **_BLACK, **_NO_SHADES),
    "setter": Theme(thin="#000000", entry="#1d6ae5", wrong="#1d6ae5", mark="#1d6ae5", selected="#4da3ff",
                    marks="centre", framed_selection=True, **_BLACK, **_NO_SHADES),
    "setter-dark": Theme("#202124", "#b0b0b0", "#e8e8e8", "#eeeeee", "#5f9dff", "#5f9dff", "#7fb0ff",
                         "#4d4620", marks="centre", **_NO_SHADES),
    "desktop": Theme(thin="#c0c0c0", entry="#0000ff", wrong="#ff0000", mark="#646464", selected="#ffff96",
                     badge=("#3fda65", "#000000"), **_BLACK, **_NO_SHADES),
    "cream": Theme("#faf3e3", "#ddd0b5", "#6b5b45", "#3a3026", "#b8650f", "#d92b2b", "#85765f", "#e8842c",
                   "#f1e6cc", None, selected_ink="#ffffff", has_outline=False),
    "bold": Theme(entry="#222222", given="#222222", wrong="#222222", bold_givens=True, alike=None),
}  # fmt: skip
# Width, height and the grid's side.
SCREENS = ((1170, 2532, 1130), (1080, 2400, 1040), (750, 1334, 720), (1920, 1080, 760), (1366, 768, 560))


def games(seed: int, size: int = 9) -> Iterator[Puzzle]:
    """With entries, of which one may be wrong, and pencil marks in none, some or all of the other cells."""
    random = Random(seed)
    for puzzle, solution in sample_puzzles(geometry(size), seed):
        blanks = [cell for cell, given in enumerate(puzzle.givens) if not given]
        filled = random.sample(blanks, random.randint(0, len(blanks) * 2 // 3))
        entries = bytearray(digit * (cell in filled) for cell, digit in enumerate(solution))
        masks = Position.of(replace(puzzle, entries=bytes(entries))).masks
        if filled and random.random() < 0.4:
            entries[filled[0]] = entries[filled[0]] % size + 1
        share = random.choice((0, 0.3, 0.6, 1))
        marks = tuple(masks[cell] * (cell in blanks and cell not in filled and random.random() < share)
                      for cell in range(size**2))  # fmt: skip
        yield replace(puzzle, entries=bytes(entries) if filled else None, marks=marks if any(marks) else None)


class Screenshot:
    def __init__(self, game: Puzzle, theme: Theme, face: Face, screen: Sequence[int], seed: int = 0) -> None:
        self.game, self.theme, self.face, self.random = game, theme, face, Random(seed)
        width, height, side = screen
        self.image = Image.new("RGB", (width, height), theme.page)
        self.pen = ImageDraw.Draw(self.image)
        self.cell = side / game.size
        self.left, self.top = (width - side) // 2, (height - side) // (3 if height > width else 2)
        self.scale = self.random.uniform(0.6, 0.8)
        self.selected = self.random.randrange(game.size**2)
        self._surroundings()
        for index in range(game.size**2):
            self._cell(index)
        self._lines()

    def _point(self, column: float, row: float) -> tuple[int, int]:
        return round(self.left + column * self.cell), round(self.top + row * self.cell)

    def _text(
        self, text: object, column: float, row: float, size: float, ink: str, bold: bool = False
    ) -> None:
        font = ImageFont.truetype(self.face[bold], round(size * self.cell))
        _, top, _, bottom = font.getbbox("8", anchor="ms")
        x, y = self._point(column, row)
        self.pen.text((x, y - (top + bottom) // 2), str(text), ink, font, anchor="ms")

    def _surroundings(self) -> None:
        """A status line, and a keypad below the grid or beside it."""
        size, theme = self.game.size, self.theme
        self._text("Hard     Mistakes: 1/3     12:48", size / 2, -0.45, 0.3, theme.mark)
        for key in range(size):
            is_tall = self.image.height > self.image.width
            column, row = (key, size + 0.9) if is_tall else (size + 0.4 + key % 3, 1 + key // 3)
            box = self._point(column + 0.05, row + 0.05), self._point(column + 0.95, row + 0.95)
            self.pen.rounded_rectangle(box, self.cell // 8, theme.peers, theme.thin)
            self._text(key + 1, column + 0.5, row + 0.5, 0.7, theme.entry)

    def _cell(self, index: int) -> None:
        game, theme, shape = self.game, self.theme, self.game.geometry
        row, column = divmod(index, game.size)
        digit, is_given, is_selected = game.digits[index], bool(game.givens[index]), index == self.selected
        houses = shape.houses_of[shape.cells[index]]
        peers = {shape.index(cell) for house in houses for cell in house.cells} - {index}
        ground = (
            (is_selected and not theme.framed_selection and theme.selected)
            or (digit and digit == game.digits[self.selected] and theme.alike)
            or (self.selected in peers and theme.peers)
            or (is_given and theme.given_ground)
            or theme.page
        )
        frame = theme.selected if is_selected and theme.framed_selection else None
        box = self._point(column, row), self._point(column + 1, row + 1)
        self.pen.rectangle(box, ground, frame, round(self.cell / 13))
        own_ink = theme.selected_ink if is_selected else None
        if digit:
            clashes = any(game.digits[peer] == digit for peer in peers)
            ink = own_ink or (theme.given if is_given else theme.wrong if clashes else theme.entry)
            self._text(digit, column + 0.5, row + 0.5, self.scale, ink, is_given and theme.bold_givens)
        elif game.marks:
            self._marks(digits_in(game.marks[index]), column, row, own_ink or theme.mark)

    def _marks(self, digits: Sequence[int], column: int, row: int, ink: str) -> None:
        if self.theme.marks == "places":
            for digit in digits:
                x, y = column + 0.2 + 0.3 * ((digit - 1) % 3), row + 0.2 + 0.3 * ((digit - 1) // 3)
                badge = self.theme.badge if digit == self.game.digits[self.selected] else None
                if badge:
                    self.pen.ellipse(
                        (self._point(x - 0.15, y - 0.15), self._point(x + 0.15, y + 0.15)), badge[0]
                    )
                self._text(digit, x, y, 0.26, badge[1] if badge else ink)
        elif len(digits) <= 4 and self.random.random() < 0.4:
            for digit, (y, x) in zip(digits, product((0.22, 0.78), repeat=2), strict=False):
                self._text(digit, column + x, row + y, 0.27, ink)
        elif digits:
            size = min(0.3, 1.35 / len(digits))
            self._text("".join(map(str, digits)), column + 0.5, row + 0.5, size, ink)

    def _lines(self) -> None:
        shape, size = self.game.geometry, self.game.size
        region = {
            cell: house.number
            for house in shape.houses
            if house.kind in ("box", "region")
            for cell in house.cells
        }
        edges = []
        for line, along in product(range(size + 1), range(size)):
            if self.theme.has_outline or 0 < line < size:
                level = region.get((line, along + 1)) != region.get((line + 1, along + 1))
                upright = region.get((along + 1, line)) != region.get((along + 1, line + 1))
                edges += [
                    (level, (along, line), (along + 1, line)),
                    (upright, (line, along), (line, along + 1)),
                ]
        for is_thick, start, end in sorted(edges):
            ink, width = (self.theme.thick, self.cell / 24) if is_thick else (self.theme.thin, self.cell / 70)
            self.pen.line((self._point(*start), self._point(*end)), ink, max(1 + is_thick, round(width)))
