"""A Sudoku solver that reasons as a person does. Each name here is imported when it is first used."""

from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from typing import TYPE_CHECKING, Any

from sudokit.core import hooks

if TYPE_CHECKING:
    from sudokit.api import book, explain, generate, hint, lesson, list_techniques, rate, solve, steps
    from sudokit.core.errors import PluginError, PuzzleError, RulesError, SudokitError
    from sudokit.core.geometry import Candidate, Cell
    from sudokit.core.model.puzzle import Puzzle
    from sudokit.core.model.results import (
        LEVELS,
        Failure,
        Hint,
        Lesson,
        OpenSteps,
        Rating,
        SERating,
        Solution,
        TechniqueInfo,
        Walkthrough,
    )
    from sudokit.core.model.step import Step
    from sudokit.grader.rules import load_rules
    from sudokit.inputs import parse, read
    from sudokit.many import explain_many, generate_many, rate_many, solve_lines, solve_many
    from sudokit.messages.languages import speaking
    from sudokit.printables import assets, dailies, save_picture, worksheet
    from sudokit.records import to_record

__version__ = "0.2.0"
__all__ = [
    "LEVELS", "Candidate", "Cell", "Failure", "Hint", "Lesson", "OpenSteps", "PluginError", "Puzzle",
    "PuzzleError", "Rating", "RulesError", "SERating", "Solution", "Step", "SudokitError", "TechniqueInfo",
    "Walkthrough", "assets", "book", "dailies", "explain", "explain_many", "generate", "generate_many",
    "hint", "lesson", "list_techniques", "load_rules", "parse", "rate", "rate_many", "read", "save_picture",
    "solve", "solve_lines", "solve_many", "speaking", "steps", "to_record", "worksheet",
]  # fmt: skip
# Lightest first: a name is taken from the first that has it.
_HOMES = (
    "core.errors", "core.geometry", "core.model.puzzle", "core.model.step", "core.model.results",
    "records", "inputs", "api", "many", "printables", "grader.rules", "messages.languages",
)  # fmt: skip


def _on_call(home: str, name: str) -> Callable[[Any], Any]:
    module = cache(partial(import_module, f"{__name__}.{home}"))
    return lambda value: getattr(module(), name)(value)


hooks.parse = _on_call("inputs", "parse")
hooks.sight = _on_call("photo", "sight")
hooks.one_line = _on_call("formats.spelling", "one_line")
hooks.puzzle_svg = _on_call("reports.svg", "puzzle_svg")
hooks.walkthrough_html = _on_call("reports.walkthrough", "walkthrough_html")

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for home in _HOMES if name in __all__ else ():
            if name in (found := vars(import_module(f"{__name__}.{home}"))):
                return globals().setdefault(name, found[name])
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
