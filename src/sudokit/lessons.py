"""Teaches one technique: what it is, and an example of it."""

import json
from functools import cache
from importlib.resources import files

from sudokit.core.model.position import Position
from sudokit.core.model.results import Lesson, TechniqueInfo
from sudokit.grader.help.open_steps import solver_of
from sudokit.grader.rules import load_rules
from sudokit.grader.solving.trace import solve_steps
from sudokit.inputs import parse
from sudokit.reports.wording import lesson, worded
from sudokit.techniques import registry

# A position for each built-in technique, in the JSON that `convert` writes. docs/make_techniques.py makes it.
EXAMPLES = "templates/examples.jsonl"


def lesson_on(technique: TechniqueInfo) -> Lesson:
    own_words = getattr(registry.load([technique.id])[technique.id], "lesson", "")
    text = lesson(technique.id, technique.family) or own_words
    if technique.id not in _examples():
        return Lesson(technique, text)
    position = Position.of(parse(_examples()[technique.id]), unique=True)
    _, step = next(solve_steps(solver_of(position.geometry, load_rules(), technique.id), position))
    return Lesson(technique, text, position, worded(position, step))


@cache
def _examples() -> dict[str, str]:
    lines = files("sudokit.reports").joinpath(EXAMPLES).read_text(encoding="utf-8").splitlines()
    return {json.loads(line)["technique"]: line for line in lines}
