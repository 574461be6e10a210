"""The JSON shape of each result, for the commands and the site alike."""

import json
from collections.abc import Iterable
from typing import Any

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


def to_record(result: Result) -> Record:
    """Plain dicts, lists, strings and numbers: what `--json` prints for this result."""
    match result:
        case Solution():
            return solution_record(result)
        case Rating():
            return puzzle_record(result.puzzle) | _rating_fields(result)
        case SERating():
            return puzzle_record(result.puzzle) | _fields(result, "er", "ep", "ed", "rules", "over_budget")
        case Walkthrough():
            return puzzle_record(result.puzzle) | _rating_fields(result.rating) | _steps(result.steps)
        case Hint():
            return hint_record(result)
        case OpenSteps():
            record = puzzle_record(result.puzzle, result.status) | _steps(result.steps)
            return record | {"cut_short": list(result.cut_short)}
        case TechniqueInfo():
            fields = _fields(result, "id", "name", "family", "level", "cost", "enabled")
            return fields | {"hodoku": list(result.hodoku)}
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
    return puzzle_record(hint.puzzle) | {"kind": hint.kind, "cells": cells, "steps": steps, "text": hint.text}


def _fields(result: object, *names: str) -> Record:
    return {name: getattr(result, name) for name in names}


def _rating_fields(rating: Rating) -> Record:
    return (
        _fields(rating, "level", "difficulty", "minutes", "hardest")
        | {"techniques": dict(rating.techniques)}
        | _fields(rating, "searched", "calibrated", "reason", "rules", "over_budget")
    )


def _steps(steps: Iterable[Step]) -> Record:
    return {"steps": [_step_record(step) for step in steps]}


def _step_record(step: Step) -> Record:
    return _fields(step, "technique", "name", "level", "cost") | {
        "placements": [list(candidate) for candidate in step.placements],
        "eliminations": [list(candidate) for candidate in step.eliminations],
        "text": step.text,
    }
