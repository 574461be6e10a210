"""The JSON shape of each result, for the commands and the site alike.

A class of `Keys` lists the attributes of a result that its record holds. The site's OpenAPI page is made
from these classes, and shows the text beside a type.
"""

import json
from collections.abc import Iterable
from typing import Annotated, Any, Literal

from sudokit.core.constraints.interchange import to_json
from sudokit.core.model.alphabets import USUAL
from sudokit.core.model.position import Position, digits_in
from sudokit.core.model.puzzle import Puzzle, to_line
from sudokit.core.model.results import (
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
from sudokit.core.model.step import Part, Step

Record = dict[str, Any]
Result = (
    Solution | Rating | SERating | Walkthrough | Hint | OpenSteps | TechniqueInfo | Lesson | Step | Failure
)

_encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


class PuzzleKeys:
    puzzle: Annotated[str, "The givens, with . for a blank."]
    status: str


class RatingKeys:
    level: str
    difficulty: Annotated[float, "More is harder for people."]
    minutes: float | None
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
    pattern: Annotated[list[tuple[int, int]], "The cells that the argument runs through, as [row, column]."]
    roles: Annotated[list[dict[str, Any]], "The parts: a `role`, its `candidates`, `cells` and any `house`."]
    links: Annotated[list[dict[str, Any]], "Each `from` and `to` candidates, `strong` or not, on a `path`."]
    eureka: Annotated[list[str], "Each chain in the forums' notation."]


class HintKeys:
    kind: Literal["mistake", "step", "solved"]
    cells: Annotated[list[tuple[int, int]], "The mistakes or, at full detail, the cell that gets a digit."]
    look: Annotated[list[tuple[int, int]], "The cells to look at."]
    obstacle: Annotated[int, "Which of the steps is the hardest, from 0."]
    text: str


class TechniqueKeys:
    id: str
    name: str
    family: str
    level: str | None
    cost: float | None
    enabled: bool
    hodoku: list[str]


def to_record(result: Result, *, candidates: bool = False) -> Record:
    """Plain dicts, lists, strings and numbers: what `--json` prints for this result.

    With `candidates`, each step of a walkthrough or of open steps also has the position before it.
    """
    match result:
        case Solution():
            return solution_record(result)
        case Rating():
            return puzzle_record(result.puzzle) | _rating_fields(result)
        case SERating():
            return puzzle_record(result.puzzle) | _fields(result, SERatingKeys)
        case Walkthrough():
            steps = _steps(result.steps, (at for at, _ in result.moments()) if candidates else ())
            return puzzle_record(result.puzzle) | _rating_fields(result.rating) | {"steps": steps}
        case Hint():
            return hint_record(result)
        case OpenSteps():
            steps = _steps(result.steps, [result.position] * len(result) if candidates else ())
            for step, digits in zip(steps, result.progress, strict=False):
                step["progress"] = digits
            record = puzzle_record(result.puzzle, result.status)
            return record | {"steps": steps, "cut_short": list(result.cut_short)}
        case TechniqueInfo():
            return _fields(result, TechniqueKeys) | {"hodoku": list(result.hodoku)}
        case Lesson():
            return to_record(result.technique) | {"lesson": result.text, "example": _example(result)}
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
    if shape.has_clues:
        record["constraints"] = to_json(shape.constraints, shape.size)
    if puzzle.alphabet != USUAL:
        record["alphabet"] = puzzle.alphabet
    if puzzle.clue_marks:
        record |= {"marks": _marks(puzzle.clue_marks), "marks_are_clues": True}
    if puzzle.doubtful is not None:
        record["doubtful"] = [list(cell) for cell in puzzle.doubtful]
    return record


def _marks(masks: Iterable[int]) -> list[list[int]]:
    return [list(digits_in(mask)) for mask in masks]


def position_record(puzzle: Puzzle, status: str) -> Record:
    """All that was read: the shape, and any entries (`state`) and pencil marks (a list for each cell)."""
    shape = puzzle.geometry
    record = puzzle_record(puzzle, status) | {"size": shape.size, "box": shape.box and list(shape.box)}
    record["variant"] = shape.variant
    if puzzle.entries or puzzle.doubtful is not None:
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
        withheld = ("placements", "eliminations", "pattern", "roles", "links", "eureka")
        steps = [step | {key: [] for key in withheld} | {"text": ""} for step in steps]
    listed = {"cells": _lists(hint.cells), "look": _lists(hint.look), "steps": steps}
    return puzzle_record(hint.puzzle) | _fields(hint, HintKeys) | listed


def _example(lesson: Lesson) -> Record | None:
    at, step = lesson.position, lesson.step
    return {"puzzle": to_line(at.givens), "steps": _steps([step], [at])} if at and step else None


def _fields(result: object, keys: type) -> Record:
    return {name: getattr(result, name) for name in keys.__annotations__}


def _rating_fields(rating: Rating) -> Record:
    return _fields(rating, RatingKeys) | {"techniques": dict(rating.techniques)}


def _steps(steps: Iterable[Step], positions: Iterable[Position]) -> list[Record]:
    records = [_step_record(step) for step in steps]
    for record, position in zip(records, positions, strict=False):
        record |= {"state": to_line(position.digits), "candidates": _marks(position.masks)}
    return records


def _step_record(step: Step) -> Record:
    record = _fields(step, StepKeys)
    return record | {
        "placements": _lists(step.placements),
        "eliminations": _lists(step.eliminations),
        "pattern": _lists(record["pattern"]),
        "roles": [_role_record(part) for part in record["roles"]],
        "links": [
            {"from": _lists(start), "to": _lists(end), "strong": strong, "path": path}
            for start, end, strong, path in step.links
        ],
        "eureka": list(step.eureka),
    }


def _role_record(part: Part) -> Record:
    house = part.house and {"kind": part.house.kind, "number": part.house.number}
    if house and part.house and part.house.grid:
        house["grid"] = part.house.grid
    return {
        "role": part.role,
        "candidates": _lists(part.candidates),
        "cells": _lists(part.cells),
        "house": house,
    }


def _lists(tuples: Iterable[tuple[int, ...]]) -> list[list[int]]:
    return [list(each) for each in tuples]
