"""The publisher's own puzzles: read, checked and rated."""

import sys
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from itertools import chain

from sudokit.batch.ordered import ordered_map
from sudokit.batch.puzzles import attempt, runs_of
from sudokit.core.canonical.form import written_form
from sudokit.core.errors import PuzzleError
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.model.results import Failure
from sudokit.formats import ReadOptions, read_items
from sudokit.grader.help.diagnosis import require_unique
from sudokit.grader.rating.human import rate_solved
from sudokit.grader.rules import Rules
from sudokit.inputs import opened
from sudokit.publishing.settings import Part
from sudokit.reports.book.model import Entry


def own_entries(part: Part, rules: Rules, jobs: int | None) -> Iterator[Entry | Failure]:
    """In the file's order."""
    assert part.file is not None
    with opened(sys.stdin.buffer if str(part.file) == "-" else part.file) as content:
        items = read_items(content, ReadOptions(part.size, part.box, part.variant, part.regions))
        check = partial(attempt, partial(_entry, rules))
        with closing(ordered_map(check, chain.from_iterable(runs_of(items)), jobs)) as entries:
            yield from entries


def _entry(rules: Rules, read: Puzzle) -> Entry:
    puzzle = read.at_start()
    solution = require_unique(puzzle)
    if 0 not in puzzle.givens:
        raise PuzzleError("the grid is already full")
    rated = rate_solved(puzzle, solution, rules)
    return Entry(puzzle, solution, rated.rating, written_form(rated.form))
