"""A hint as a series of pictures, each giving away a little more."""

from typing import TypedDict

from sudokit.core.model.position import Position
from sudokit.core.model.results import Hint
from sudokit.core.model.step import Step
from sudokit.core.words import _
from sudokit.reports.facts import Facts
from sudokit.reports.hints import hint_text
from sudokit.reports.pictures.scene import Scene
from sudokit.reports.svg import as_marked, board_svg, hint_svg, scene_svg
from sudokit.reports.wording import explanation, name_of


class Stage(TypedDict):
    title: str
    text: str
    svg: str


def stages(hint: Hint) -> list[Stage]:
    """The mistake, or else where to look, the technique, the pattern, and each step with its result."""
    if hint.kind != "step" or not hint.steps:
        title = _("A mistake") if hint.kind == "mistake" else _("Solved")
        return [Stage(title=title, text=hint.text, svg=hint_svg(hint))]
    at, obstacle = hint.moments()[hint.obstacle]
    where = scene_svg(as_marked(hint.puzzle), Scene(bases=Facts(at, obstacle).whereabouts))
    told = [
        Stage(title=_("Where to look"), text=hint_text(hint, 1), svg=where),
        Stage(title=_("The technique"), text=hint_text(hint, 2), svg=where),
        Stage(title=_("The pattern"), text=hint_text(hint, 3), svg=hint_svg(hint, 3)),
    ]
    return told + [result_stage(before, step) for before, step in hint.moments()]


def result_stage(position: Position, step: Step) -> Stage:
    return Stage(title=name_of(step), text=_lines(position, step), svg=board_svg(position, step))


def _lines(position: Position, step: Step) -> str:
    words = explanation(position, step)
    lines = [words.pattern]
    for passage in words.passages:
        lines += [passage.heading, *(f"• {line}" for _number, line in passage.lines)]
    return "\n".join(filter(None, [*lines, words.reason, words.result]))
