"""What the worker processes do. Each job takes the rules first, and answers with something quick to send."""

from dataclasses import replace
from typing import NamedTuple

from sudokit import api
from sudokit.core.errors import PuzzleError
from sudokit.core.model.puzzle import Puzzle, to_line
from sudokit.core.model.results import Rating
from sudokit.core.search.solutions import solutions
from sudokit.generator import Request, generate
from sudokit.grader.help.mistakes import as_played
from sudokit.grader.rules import Rules
from sudokit.records import Record, json_line, to_record
from sudokit.reports.svg import puzzle_svg
from sudokit.reports.walkthrough import walkthrough_html
from sudokit.reports.wording import lesson
from sudokit.web.routes.links import Typed
from sudokit.web.workers.stages import Stage, stages

# Newcomers like a fuller board than their level strictly needs.
CLUES = {"beginner": (36, 42), "easy": (30, 35)}


class Deal(NamedTuple):
    puzzle: str
    solution: str


class Overview(NamedTuple):
    """What the explain page shows: the board, then a grade or else the puzzle's flaw."""

    svg: str
    rating: Rating | None = None
    flaw: str = ""


def warm_up(rules: Rules) -> None:
    """Builds the engine's tables and the wording, so that no player waits for them."""
    for technique in api.list_techniques(rules=rules):
        lesson(technique.id, technique.family)
    game_hint(rules, Puzzle.from_line(deal(rules, "beginner").puzzle), False)


def deal(rules: Rules, level: str) -> Deal:
    made = next(generate(Request(level=level, symmetry="rotational", clues=CLUES.get(level)), rules))
    return Deal(to_line(made.givens), to_line(made.solution))


def game_hint(rules: Rules, puzzle: Puzzle, has_wrong_digits: bool) -> Record:
    hint = api.hint(puzzle, rules=rules)
    if hint.kind == "mistake" and not has_wrong_digits:
        # In full, it names the true digit of every cell whose notes lack it: the solution for one hint.
        cell = hint.cells[0]
        hint = replace(
            hint, cells=(cell,), look=(cell,), text=f"There is a mistake: the notes in {cell} lack its digit."
        )
    return to_record(hint) | {"stages": stages(hint)}


def read(_: Rules, typed: Typed) -> tuple[Puzzle, str | None]:
    """The puzzle, with its solution if it has just one."""
    puzzle = typed.read()
    found = solutions(as_played(puzzle), 2)
    return puzzle, to_line(found[0]) if len(found) == 1 else None


def overview(rules: Rules, puzzle: Puzzle) -> Overview:
    try:
        rating = api.rate(as_played(puzzle), rules=rules)
    except PuzzleError as error:
        return Overview(puzzle_svg(puzzle, trouble=getattr(error, "cells", ()), labels=True), flaw=str(error))
    return Overview(puzzle_svg(puzzle, labels=True), replace(rating, techniques=dict(rating.techniques)))


def hint_stages(rules: Rules, puzzle: Puzzle) -> list[Stage]:
    return stages(api.hint(puzzle, rules=rules))


def walkthrough_page(rules: Rules, puzzle: Puzzle) -> str:
    return walkthrough_html(api.explain(puzzle, rules=rules))


def rating_json(rules: Rules, puzzle: Puzzle, scale: str, players: str | None) -> bytes:
    return json_line(to_record(api.rate(puzzle, scale, players=players, rules=rules)))


def hint_json(rules: Rules, puzzle: Puzzle) -> bytes:
    hint = api.hint(puzzle, rules=rules)
    return json_line(to_record(hint) | {"stages": stages(hint)})


def walkthrough_json(rules: Rules, puzzle: Puzzle) -> bytes:
    return json_line(to_record(api.explain(puzzle, rules=rules)))
