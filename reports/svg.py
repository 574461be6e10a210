"""Draws a position and a scene as SVG that needs no style sheet, script or id."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape

from sudokit.core.geometry import MAX_SIZE, Cell
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.model.results import Hint
from sudokit.core.model.step import Step
from sudokit.core.words import _
from sudokit.messages.technique_names import technique_name
from sudokit.reports.facts import Facts
from sudokit.reports.pictures import clues, lettering
from sudokit.reports.pictures.drawing import Drawing
from sudokit.reports.pictures.scene import Scene, scenes
from sudokit.reports.pictures.shapes import CELL
from sudokit.reports.reading.cross_hatching import needs_marks
from sudokit.reports.style import SCREEN, Style

_LABEL_MARGIN, _EDGE = 28, 10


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
    title = _("{technique} on the board", technique=technique_name(step.technique, step.name)) if step else ""
    views = scenes(position, step, result) if step else (Scene(),)
    return [scene_svg(position, view, marks=marks, labels=labels, style=style, title=title) for view in views]


def puzzle_svg(
    puzzle: Puzzle, *, trouble: Iterable[Cell] = (), labels: bool = False, style: Style = SCREEN
) -> str:
    """The givens, with the entries and pencil marks that the puzzle carries. `trouble` is framed as wrong."""
    return scene_svg(as_marked(puzzle), Scene(trouble=tuple(trouble)), labels=labels, style=style)


def as_marked(puzzle: Puzzle) -> Position:
    """With the player's own pencil marks, and no others."""
    digits = puzzle.digits
    marks = zip(digits, puzzle.marks or bytes(len(digits)), strict=True)
    masks = tuple(0 if digit else mask for digit, mask in marks)
    return Position(puzzle.geometry, puzzle.givens, digits, masks, alphabet=puzzle.alphabet)


def hint_svg(hint: Hint, detail: int = 4, *, style: Style = SCREEN) -> str:
    """The hint's obstacle, giving away no more than `hint_text` does at that detail."""
    if hint.position is None or not hint.steps:
        wrong = hint.cells if hint.kind == "mistake" else ()
        return puzzle_svg(hint.puzzle, trouble=wrong, labels=True, style=style)
    position, step = hint.moments()[hint.obstacle]
    if detail > 2:
        return board_svg(position, step, result=detail > 3, style=style)
    scene = Scene(bases=Facts(position, step).whereabouts)
    return scene_svg(position, scene, marks=needs_marks(position, step), style=style)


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
    size = position.geometry.side
    margin, edge = (_LABEL_MARGIN, _EDGE) if labels else (_EDGE if scene.labels else 3,) * 2
    outside = clues.margin_of(position.geometry)
    margin, edge = margin + outside, edge + outside
    side = size * CELL + margin + edge
    layers = "".join(Drawing(position, scene, style).layers(marks))
    title = title or _("A {size} by {size} grid", size=size)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="sudokit-board" role="img" '
        f'aria-label="{escape(title)}" width="{side}" height="{side}" '
        f'viewBox="{-margin} {-margin} {side} {side}" font-family="{escape(style.font)}" '
        f'stroke-linejoin="round">'
        f'<path d="M{-margin} {-margin}h{side}v{side}h-{side}z" {style.paint("paper")}/>'
        f"{_axes(size, outside, style) * labels}{layers}</svg>"
    )


@lru_cache(maxsize=32)
def _axes(size: int, outside: int, style: Style) -> str:
    middles = [(number, (number - 0.5) * CELL) for number in range(1, size + 1)]
    # A samurai's cells are shown so small that only bare numbers can be large enough.
    row, column, font_size = ("", "", 21) if size > MAX_SIZE else ("r", "c", 17 if size < 10 else 14)
    names = [(complex(at, -15 - outside), f"{column}{number}") for number, at in middles]
    names += [(complex(-15 - outside, at), f"{row}{number}") for number, at in middles]
    return lettering.group(lettering.words(names, font_size), font_size, style.paint("pencil"))
