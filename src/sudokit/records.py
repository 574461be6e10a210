"""The JSON shape of each result, for the commands and the site alike.

A class of `Keys` lists the attributes of a result that its record holds. The site's OpenAPI page is made
from these classes, and shows the text beside a type.
"""

import json
from collections.abc import Iterable
from typing import Annotated, Any, Literal

from sudokit.core.model.alphabets import USUAL
from sudokit.core.model.position import digits_in
from sudokit.core.model.puzzle import Puzzle, to_line
from sudokit.core.model.results import (
    Failure,
    Hint,
    OpenSteps,
    Rating,
    SERating,
    Solution,
    TechniqueInfo,
    Walkthrough,
)
from sudokit.core.model.step import Step

Record = dict[str, Any]
Result = Solution | Rating | SERating | Walkthrough | Hint | OpenSteps | TechniqueInfo | Step | Failure

_encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


class PuzzleKeys:
    puzzle: Annotated[str, "The givens, with . for a blank."]
    status: str


class RatingKeys:
    level: str
    difficulty: Annotated[float, "More is harder for people."]
    minutes: float
    hardest: Annotated[str | None, "A technique's id."]
    techniques: Annotated[dict[str, int], "How often each technique is used."]
    searched: Annotated[bool, "Logic gave out, and search finished the solve."]
    calibrated: Annotated[bool, "The grades were fitted to people's times on this kind of grid."]
    reason: str
    rules: Annotated[str, "The hash of the rules."]
    over_budget: Annotated[bool, "Logic used up its budget of work, so the rating may be too high."]


class SERatingKeys:
    er: Annotated[float, "The hardest step."]
    ep: Annotated[float, "The hardest step up to the first digit."]
    ed: Annotated[float, "The first step."]
    rules: str
    over_budget: bool


class StepKeys:
    technique: str
    name: str
    level: str
    cost: float
    placements: Annotated[list[tuple[int, int, int]], "Each as [row, column, digit]."]
    eliminations: list[tuple[int, int, int]]
    text: str


class HintKeys:
    kind: Literal["mistake", "step", "solved"]
    cells: Annotated[list[tuple[int, int]], "The mistakes, or the cell that gets a digit."]
    text: str


class TechniqueKeys:
    id: str
    name: str
    family: str
    level: str | None
    cost: float | None
    enabled: bool
    hodoku: list[str]


def to_record(result: Result) -> Record:
    """Plain dicts, lists, strings and numbers: what `--json` prints for this result."""
    match result:
        case Solution():
            return solution_record(result)
        case Rating():
            return puzzle_record(result.puzzle) | _rating_fields(result)
        case SERating():
            return puzzle_record(result.puzzle) | _fields(result, SERatingKeys)
        case Walkthrough():
            return puzzle_record(result.puzzle) | _rating_fields(result.rating) | _steps(result.steps)
        case Hint():
            return hint_record(result)
        case OpenSteps():
            record = puzzle_record(result.puzzle, result.status) | _steps(result.steps)
            return record | {"cut_short": list(result.cut_short)}
        case TechniqueInfo():
            return _fields(result, TechniqueKeys) | {"hodoku": list(result.hodoku)}
        case Step():
            return _step_record(result)
        case Failure():
            return puzzle_record(result.puzzle, result.status) | {"error": result.error}
    raise TypeError(f"{type(result).__name__} is not a result")


def json_line(record: Record) -> bytes:
    return f"{_encode(record)}\n".encode(errors="replace")


def puzzle_record(puzzle: Puzzle | None, status: str = "unique") -> Record:
    """The keys that every record of a puzzle starts with, and whatever else it takes to read it back."""
    record: Record = {"puzzle": puzzle.line if puzzle else None, "status": status}
    if not puzzle:
        return record
    shape = puzzle.geometry
    if shape.box and shape.size not in (4, 9):
        record["box"] = list(shape.box)
    if shape.variant != "classic":
        record["variant"] = shape.variant
    if shape.regions:
        record["regions"] = [region + 1 for region in shape.regions]
    if puzzle.alphabet != USUAL:
        record["alphabet"] = puzzle.alphabet
    if puzzle.clue_marks:
        record |= {"marks": _marks(puzzle.clue_marks), "marks_are_clues": True}
    return record


def _marks(masks: Iterable[int]) -> list[list[int]]:
    return [list(digits_in(mask)) for mask in masks]


def position_record(puzzle: Puzzle, status: str) -> Record:
    """All that was read: the shape, and any entries (`state`) and pencil marks (a list for each cell)."""
    shape = puzzle.geometry
    record = puzzle_record(puzzle, status) | {"size": shape.size, "box": shape.box and list(shape.box)}
    record["variant"] = shape.variant
    if puzzle.entries:
        record["state"] = to_line(puzzle.digits)
    if puzzle.marks:
        record["marks"] = _marks(puzzle.marks)
    return record


def solution_record(solution: Solution, with_count: bool = False) -> Record:
    record = puzzle_record(solution.puzzle, solution.status) | {"solution": solution.solution}
    if with_count:
        record["count"] = solution.count
    if solution.error:
        record["error"] = solution.error
    return record


def hint_record(hint: Hint, detail: int = 4) -> Record:
    """Below full detail, `steps` gives away no more than `text`: nothing at 1, then only the techniques."""
    steps = [_step_record(step) for step in hint.steps if detail > 1]
    if detail < 4:
        steps = [step | {"placements": [], "eliminations": [], "text": ""} for step in steps]
    cells = [list(cell) for cell in hint.cells]
    return puzzle_record(hint.puzzle) | _fields(hint, HintKeys) | {"cells": cells, "steps": steps}


def _fields(result: object, keys: type) -> Record:
    return {name: getattr(result, name) for name in keys.__annotations__}


def _rating_fields(rating: Rating) -> Record:
    return _fields(rating, RatingKeys) | {"techniques": dict(rating.techniques)}


def _steps(steps: Iterable[Step]) -> Record:
    return {"steps": [_step_record(step) for step in steps]}


def _step_record(step: Step) -> Record:
    return _fields(step, StepKeys) | {
        "placements": [list(candidate) for candidate in step.placements],
        "eliminations": [list(candidate) for candidate in step.eliminations],
    }
