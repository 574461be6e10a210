"""What the explain page asks about its board. This runs in a worker."""

from dataclasses import replace
from typing import Literal, NamedTuple

from sudokit import api
from sudokit.core.errors import PuzzleError
from sudokit.core.geometry import Cell
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.model.results import Rating
from sudokit.core.words import _
from sudokit.formats.drafts.cells import known_alphabet
from sudokit.grader.help.mistakes import as_played
from sudokit.grader.rules import Rules
from sudokit.messages.phrases import sentence
from sudokit.web.layout import Layout, layout_of
from sudokit.web.routes.links import query_of
from sudokit.web.sketch import Flaw, Outline, Sketch
from sudokit.web.workers.stages import Stage, stages

View = Literal["grade", "hint", "walkthrough"]


class Drawing(NamedTuple):
    layout: Layout
    flaw: Flaw | None = None


class Findings(NamedTuple):
    """A flawed puzzle has no `rating`. Where there is one, the `flaw` is the player's mistake."""

    query: str
    rating: Rating | None = None
    flaw: Flaw | None = None
    stages: list[Stage] | None = None


def drawing(_rules: Rules, outline: Outline) -> Drawing:
    grid, flaws = outline.built()
    empty = Puzzle(grid, bytes(len(grid.cells)), alphabet=known_alphabet(outline.alphabet))
    return Drawing(layout_of(empty), Flaw(stated(flaws[0].text), flaws[0].cells) if flaws else None)


def sketched(_rules: Rules, puzzle: Puzzle) -> tuple[Sketch, Layout]:
    return Sketch.of(as_played(puzzle)), layout_of(puzzle)


def findings(rules: Rules, puzzle: Puzzle, view: View) -> Findings:
    def framed(text: str, cells: tuple[Cell, ...]) -> Flaw:
        return Flaw(text, tuple(map(puzzle.geometry.index, cells)))

    query = query_of(puzzle)
    try:
        rating = api.rate(as_played(puzzle), rules=rules)
        hint = None if view == "grade" else api.hint(puzzle, rules=rules)
    except PuzzleError as error:
        return Findings(query, flaw=framed(stated(str(error)), getattr(error, "cells", ())))
    found = Findings(query, replace(rating, techniques=dict(rating.techniques)))
    if hint and hint.kind == "mistake":
        return found._replace(flaw=framed(hint.text, hint.cells))
    return found._replace(stages=stages(hint)) if hint and view == "hint" else found


def stated(cause: str) -> str:
    return _("{clauses}.", clauses=sentence(cause))
