"""The walkthrough as one self-contained HTML page."""

from functools import partial
from typing import NamedTuple

from sudokit.core.model.results import Walkthrough
from sudokit.core.words import _
from sudokit.reports.pictures.legend import icon, meaning, symbols_in
from sudokit.reports.pictures.scene import Scene, run_scene, scenes
from sudokit.reports.reading.outline import Moment, Outline
from sudokit.reports.style import Style
from sudokit.reports.svg import scene_svg
from sudokit.reports.templating import page

_board = partial(scene_svg, style=Style(browser_only=True))


class Figure(NamedTuple):
    svg: str
    symbols: dict[str, str]


def walkthrough_html(walkthrough: Walkthrough, name: str = "") -> str:
    """`name` says which puzzle this is, as in a book."""
    outline = Outline(walkthrough)
    marked = walkthrough.puzzle.marks is not None
    return page(
        "walkthrough",
        heading=name or _("Sudoku walkthrough"),
        outline=outline,
        rating=walkthrough.rating,
        puzzle=walkthrough.puzzle,
        start=_board(outline.start, Scene(), marks=marked, title=_("The puzzle")),
        end=_board(outline.end, Scene(), title=_("The solution")),
        figures=_figures,
        run_svg=_run_svg,
        icon=icon,
        meaning=meaning,
    )


def _figures(moment: Moment) -> list[Figure]:
    title = _(
        "Step {number}, {technique}: {result}",
        number=moment.number,
        technique=moment.name,
        result=moment.summary,
    )
    return [
        Figure(_board(moment.position, scene, marks=moment.marks, title=title), symbols_in(scene))
        for scene in scenes(moment.position, moment.step)
    ]


def _run_svg(run: list[Moment]) -> str:
    scene = run_scene((moment.number, moment.step) for moment in run)
    return _board(
        run[0].position,
        scene,
        marks=False,
        title=_("Steps {first} to {last}", first=run[0].number, last=run[-1].number),
    )
