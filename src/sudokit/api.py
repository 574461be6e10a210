"""The Python API for one puzzle at a time. `sudokit.many` has the batch forms.

A puzzle is a `Puzzle`, or a string in any form that the reader knows. `rules` is a rules file or loaded
rules. `language`, such as "de", is that of the words in the result.
Each function imports what it needs, so that `solve` doesn't wait for the grader or the templates.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from os import PathLike
from typing import TYPE_CHECKING, Literal, ParamSpec, TypeAlias, TypeVar, Unpack, cast, overload

from sudokit.core.errors import PuzzleError, SudokitError
from sudokit.core.geometry import Cell
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle, to_line
from sudokit.core.model.results import (
    PATHS,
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
from sudokit.core.search.solutions import count_solutions, searcher
from sudokit.inputs import NotesLike, parse, with_notes, with_state

if TYPE_CHECKING:
    from sudokit.generator.request import Keywords
    from sudokit.grader.rules import Rules
    from sudokit.grader.selection import Names
    from sudokit.publishing.run import Published

RulesLike: TypeAlias = "Rules | str | PathLike[str] | None"
SCALES = ("human", "se")
PLAYERS = ("newspaper", "app")
SORTS = ("easiest", "progress")
FULL_DETAIL = 4
Asked = ParamSpec("Asked")
Answer = TypeVar("Answer")


def _in_its_language(call: Callable[Asked, Answer]) -> Callable[Asked, Answer]:
    """Acts on the call's keyword `language`."""

    @wraps(call)
    def spoken(*arguments: Asked.args, **keywords: Asked.kwargs) -> Answer:
        from sudokit.messages.languages import speaking

        with speaking(cast("str | None", keywords.get("language"))):
            return call(*arguments, **keywords)

    return spoken


def solve(puzzle: str | Puzzle, count: int | None = None) -> Solution:
    """A solution of the givens, by search, and whether it is the only one. Counts solutions up to `count`.

    A puzzle with no solution is an answer too: see `status` and `error`.
    """
    if count is not None and count < 1:
        raise SudokitError(f"count must be at least 1, not {count}")
    puzzle = parse(puzzle)
    search = searcher(puzzle.geometry)
    found = search.count(puzzle.givens, max(count or 2, 2), puzzle.clue_marks)
    if found:
        return solved(puzzle, search.solution(0), found, count)
    from sudokit.grader.help.diagnosis import require_unique

    try:
        require_unique(puzzle)
    except PuzzleError as error:
        return Solution(puzzle, error.status, None, 0, str(error))
    raise AssertionError("the two searches disagree")


def solved(puzzle: Puzzle, grid: bytes, found: int, count: int | None = None) -> Solution:
    """The answer for a search that found `grid`, and `found` solutions in all."""
    return Solution(puzzle, "unique" if found == 1 else "multiple", to_line(grid), min(found, count or found))


def status_of(puzzle: Puzzle) -> str:
    """What `solve` would say, without its search for the cause."""
    found = count_solutions(puzzle, 2)
    return "invalid" if not found and puzzle.clash() else ("unsolvable", "unique", "multiple")[found]


@overload
def rate(
    puzzle: str | Puzzle,
    scale: Literal["human"] = "human",
    *,
    players: str | None = None,
    only: Names = None,
    without: Names = None,
    rules: RulesLike = None,
) -> Rating: ...
@overload
def rate(puzzle: str | Puzzle, scale: Literal["se"], *, rules: RulesLike = None) -> SERating: ...
@overload
def rate(
    puzzle: str | Puzzle,
    scale: str,
    *,
    players: str | None = None,
    only: Names = None,
    without: Names = None,
    rules: RulesLike = None,
) -> Rating | SERating: ...
def rate(
    puzzle: str | Puzzle,
    scale: str = "human",
    *,
    players: str | None = None,
    only: Names = None,
    without: Names = None,
    rules: RulesLike = None,
) -> Rating | SERating:
    """How hard the puzzle is for people or, with `scale="se"`, on the Sudoku Explainer scale.

    `players`, "newspaper" or "app", gives the grade and minutes of that crowd alone.
    `only` and `without`, here and below, name the techniques to use: ids, families or levels.
    Like `explain`, `hint` and `steps`, it raises PuzzleError unless there is exactly one solution.
    """
    if checked_scale(scale, players, only, without) == "se":
        from sudokit.grader.rating import se

        return se.rate_se(parse(puzzle), resolve_rules(rules))
    from sudokit.grader.rating import human

    return human.rate(parse(puzzle), resolve_rules(rules, only, without).for_players(players))


@_in_its_language
def explain(
    puzzle: str | Puzzle,
    state: str | Puzzle | None = None,
    *,
    path: str = PATHS[0],
    notes: NotesLike = None,
    only: Names = None,
    without: Names = None,
    language: str | None = None,
    rules: RulesLike = None,
) -> Walkthrough:
    """Every step to the solution, from the givens or from a player's `state`.

    `path` is "easy" for the least work to follow, "short" for the fewest advanced steps, or "rated" for the
    steps that the rating counts, which is the quickest to find.
    """
    from sudokit.grader.help import walkthrough

    puzzle = with_notes(with_state(parse(puzzle), state), notes)
    found = walkthrough.explain(puzzle, resolve_rules(rules, only, without), path)
    return replace(found, steps=_worded_in_turn(found.start, found.steps))


@_in_its_language
def hint(
    puzzle: str | Puzzle,
    state: str | Puzzle | None = None,
    detail: int = FULL_DETAIL,
    *,
    check: str | tuple[int, int] | None = None,
    notes: NotesLike = None,
    only: Names = None,
    without: Names = None,
    language: str | None = None,
    rules: RulesLike = None,
) -> Hint:
    """The player's mistake, or else the easiest way to the next digit.

    In `text`, `detail` 1 says where to look, 2 names the technique, 3 shows the pattern, 4 gives the result.
    With `check`, such as "r4c5", it says only whether that cell is right.
    `notes`, here and in `explain` and `steps`, is the style of the pencil marks: "cell", "box" or "line".
    Marks that are kept apart come as a dict, from each style to the digits noted in each cell.
    """
    from sudokit.grader.help import hints
    from sudokit.reports.hints import hint_look, hint_text

    if detail not in range(1, FULL_DETAIL + 1):
        raise SudokitError(f"detail must be from 1 to {FULL_DETAIL}, not {detail}")
    puzzle = with_notes(with_state(parse(puzzle), state), notes)
    if check is not None:
        checked = hints.check_cell(puzzle, _cell(check))
        return replace(checked, look=checked.cells)
    found = hints.hint(puzzle, resolve_rules(rules, only, without))
    if found.position is not None:
        found = replace(found, steps=_worded_in_turn(found.position, found.steps))
    cells = () if found.steps and detail < FULL_DETAIL else found.cells
    return replace(found, cells=cells, look=hint_look(found, detail), text=hint_text(found, detail))


@_in_its_language
def steps(
    puzzle: str | Puzzle,
    state: str | Puzzle | None = None,
    technique: str | None = None,
    *,
    sort: str = "easiest",
    notes: NotesLike = None,
    only: Names = None,
    without: Names = None,
    language: str | None = None,
    rules: RulesLike = None,
) -> OpenSteps:
    """Every deduction open in the position, or those of one technique.

    With `sort="progress"`, the first is the one after which the basic techniques place most digits.
    """
    from sudokit.grader.help import open_steps
    from sudokit.grader.help.progress import by_progress

    if technique and (only is not None or without is not None):
        raise SudokitError("`technique` names the one to list: leave `only` and `without` out")
    if sort not in SORTS:
        raise SudokitError(f"unknown order {sort!r}: choose from {', '.join(SORTS)}")
    puzzle = with_notes(with_state(parse(puzzle), state), notes)
    rules = resolve_rules(rules)
    at, found, cut_short = open_steps.steps(
        puzzle, resolve_rules(rules, only, without, to_solve=False), technique
    )
    ranked = by_progress(at, found, rules) if sort == "progress" else []
    worded = tuple(_worded(at, step) for step in [step for step, _ in ranked] or found)
    return OpenSteps(puzzle, at, worded, status_of(puzzle), tuple(cut_short), tuple(n for _, n in ranked))


@_in_its_language
def list_techniques(*, language: str | None = None, rules: RulesLike = None) -> tuple[TechniqueInfo, ...]:
    """The registry in the order tried, then the plug-ins that the rules don't name."""
    from sudokit.messages.technique_names import technique_name
    from sudokit.techniques import registry

    available = registry.load()
    entries = {entry.id: entry for entry in resolve_rules(rules).techniques}
    listed = []
    for id in entries | available:
        technique, entry = available[id], entries.get(id)
        policy = (entry.level, entry.cost, entry.enabled) if entry else (None, None, False)
        listed.append(
            TechniqueInfo(id, technique_name(id, technique.name), technique.family, technique.hodoku, *policy)
        )
    return tuple(listed)


@_in_its_language
def lesson(technique: str, *, language: str | None = None, rules: RulesLike = None) -> Lesson:
    """What the technique of that id is, with an example."""
    from sudokit.lessons import lesson_on
    from sudokit.techniques.registry import unknown

    known = {each.id: each for each in list_techniques(rules=rules)}
    if technique not in known:
        raise unknown("technique", technique, known)
    return lesson_on(known[technique])


def generate(n: int = 1, *, rules: RulesLike = None, **keywords: Unpack[Keywords]) -> tuple[Puzzle, ...]:
    """`n` new puzzles with one solution each, no two equivalent. See `Keywords` for the keywords.

    Raises SudokitError if the request can't be met; `generate_many` first gives what it did find.
    """
    from sudokit import generator
    from sudokit.generator.request import request_for

    return tuple(each.puzzle for each in generator.generate(request_for(n, **keywords), resolve_rules(rules)))


def book(
    book_file: str | PathLike[str] | None = None,
    output: str | PathLike[str] = "book",
    *,
    n: int | None = None,
    rules: RulesLike = None,
    jobs: int | None = 1,
    **settings: object,
) -> Published:
    """Write a print-ready book into the folder `output`. `settings` override the book file, key by key.

    Notes, such as on a repeat that was left out, go to the logger `sudokit`.
    """
    import logging
    from pathlib import Path

    from sudokit.publishing.run import publish
    from sudokit.publishing.selection import Run

    say = logging.getLogger("sudokit").warning
    return publish(book_file, Path(output), {"count": n} | settings, Run(resolve_rules(rules), jobs, say))


def resolve_rules(
    rules: RulesLike, only: Names = None, without: Names = None, to_solve: bool = True
) -> Rules:
    from sudokit.grader.rules import Rules, load_rules
    from sudokit.grader.selection import selected

    return selected(rules if isinstance(rules, Rules) else load_rules(rules), only, without, to_solve)


def checked_scale(scale: str, players: str | None = None, only: Names = None, without: Names = None) -> str:
    if scale == "se" and (only is not None or without is not None):
        raise SudokitError("the Sudoku Explainer scale fixes its techniques: leave `only` and `without` out")
    if scale == "se" and players:
        raise SudokitError("the Sudoku Explainer scale is the same for all players: leave `players` out")
    if scale not in SCALES:
        raise SudokitError(f"unknown scale {scale!r}: choose from {', '.join(SCALES)}")
    return scale


def _cell(name: str | tuple[int, int]) -> Cell:
    if isinstance(name, str):
        if not (match := re.fullmatch(r"r(\d{1,3})c(\d{1,3})", name.strip(), re.IGNORECASE)):
            raise SudokitError(f"{name!r} is not a cell: write its row and column as in r4c5")
        name = int(match[1]), int(match[2])
    return Cell(*name)


def _worded(position: Position, step: Step) -> Step:
    from sudokit.reports.wording import worded

    return worded(position, step)


def _worded_in_turn(position: Position, found: tuple[Step, ...]) -> tuple[Step, ...]:
    return tuple(_worded(before, step) for before, step in position.replay(found))
