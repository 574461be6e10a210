"""The walkthrough as one self-contained HTML page."""

from functools import partial
from typing import NamedTuple

from sudokit.core.model.position import Position
from sudokit.core.model.results import Walkthrough
from sudokit.core.words import _
from sudokit.reports.pictures.clues import has_tags
from sudokit.reports.pictures.legend import icon, meaning, symbols_in
from sudokit.reports.pictures.lettering import mark_size
from sudokit.reports.pictures.scene import Scene, run_scene, scenes
from sudokit.reports.reading.outline import Moment, Outline
from sudokit.reports.style import Style
from sudokit.reports.svg import scene_svg
from sudokit.reports.templating import page

# Even without pencil marks a phone has to magnify a samurai, as if it had marks of this size.
_SAMURAI_DETAIL = 26


class Figure(NamedTuple):
    """For a screen that has to magnify it: `mark_size` is 0 without pencil marks, and `focus` the first and
    last rows and columns of what is drawn."""

    svg: str
    symbols: dict[str, str]
    mark_size: float
    focus: tuple[int, ...]


def walkthrough_html(
    walkthrough: Walkthrough, name: str = "", *, index: str = "", times: bool = True, credit: bool = True
) -> str:
    """`name` says which puzzle this is, as in a book, and `index` is the address of its list of puzzles.

    With an `index`, the opening slide gives no digit away. `times` and `credit` show minutes and our name.
    """
    outline = Outline(walkthrough)
    marked = walkthrough.puzzle.marks is not None
    return page(
        "walkthrough",
        heading=name or _("Walkthrough"),
        outline=outline,
        rating=walkthrough.rating,
        puzzle=walkthrough.puzzle,
        index=index,
        times=times,
        credit=credit,
        start=_figure(outline.start, Scene(), marked, _("The puzzle")),
        end=_figure(outline.end, Scene(), False, _("The solution")),
        figures=partial(_figures, outline),
        run_figure=_run_figure,
        icon=icon,
        meaning=meaning,
    )


def _figure(position: Position, scene: Scene, marks: bool, title: str) -> Figure:
    svg = scene_svg(position, scene, marks=marks, title=title, style=Style(browser_only=True))
    drawn = [*scene.marks, *scene.cells, *scene.trouble, *scene.placements, *scene.eliminations]
    rows, columns = [each[0] for each in drawn], [each[1] for each in drawn]
    focus = (min(rows), min(columns), max(rows), max(columns)) if drawn else ()
    shape = position.geometry
    smallest = mark_size(shape.size, has_tags(shape)) if marks else _SAMURAI_DETAIL * bool(shape.grids)
    return Figure(svg, symbols_in(scene), smallest, focus)


def _figures(outline: Outline, moment: Moment) -> list[Figure]:
    title = _(
        "Step {number}, {technique}: {result}",
        number=moment.number,
        technique=moment.name,
        result=moment.summary,
    )
    views = scenes(moment.position, moment.step)
    return [_figure(moment.position, scene, outline.has_marks(moment), title) for scene in views]


def _run_figure(run: list[Moment]) -> Figure:
    scene = run_scene((moment.number, moment.step) for moment in run)
    title = _("Steps {first} to {last}", first=run[0].number, last=run[-1].number)
    return _figure(run[0].position, scene, False, title)
