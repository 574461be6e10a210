"""Game IDs of Solo, in Simon Tatham's collection: `3x3x:` or `9j:`, the givens, then any walls and sums."""

import re

from sudokit.core.errors import PuzzleError
from sudokit.formats.drafts.cells import read_digits, wrong_count
from sudokit.formats.drafts.draft import Draft
from sudokit.formats.drafts.regions import labels_between
from sudokit.formats.killers.cages import labelled_cages
from sudokit.formats.model import SIZES

_RULES = {"x": "diagonal", "j": "jigsaw", "k": "killer"}
_LONG_RUN = 25  # `z` among walls: that many open edges, and no wall


def read_solo(game: re.Match[str]) -> Draft:
    """From a match with the box's `rows` and `columns`, the `flags` and the `description`."""
    rows, columns = int(game["rows"]), int(game["columns"] or 1)
    size = rows * columns
    if size not in SIZES:
        raise PuzzleError(f"the game is {size}x{size}, but a grid has 3 to 9, 12 or 16 rows")
    parts = iter(game["description"].split(","))
    draft = Draft(read_digits(_numbers(next(parts), size)))
    draft.rules = {_RULES[flag] for flag in game["flags"] if flag in _RULES}
    if "jigsaw" in draft.rules:
        draft.regions = _regions(next(parts, ""), size)
    else:
        draft.box = rows, columns
    if "killer" in draft.rules:
        labels, sums = _regions(next(parts, ""), size), _numbers(next(parts, ""), size)
        draft.constraints = labelled_cages(labels, [int(total[:6] or 0) for total in sums])
    return draft


def _numbers(text: str, size: int) -> list[str]:
    """One for each cell. A letter is a run of empty ones."""
    cells = [
        cell
        for token in re.findall("[0-9]+|[a-z]", text)
        for cell in ([token] if token.isdigit() else [""] * _count(token))
    ]
    if len(cells) != size * size:
        raise wrong_count(len(cells), size)
    return cells


def _count(letter: str) -> int:
    return 0 if letter == "_" else ord(letter) - ord("a") + 1


def _regions(walls: str, size: int) -> tuple[str, ...]:
    """Each sign counts the open edges before a wall: those in the rows, then those in the columns."""
    gaps = [(line, at) for line in range(size) for at in range(size - 1)]
    edges = [(row * size + at, row * size + at + 1) for row, at in gaps]
    edges += [(at * size + column, (at + 1) * size + column) for column, at in gaps]
    is_open: list[bool] = []
    for sign in walls:
        is_open += [True] * _LONG_RUN if sign == "z" else [True] * _count(sign) + [False]
    if len(is_open) != len(edges) + 1:
        raise PuzzleError("the walls of the regions or cages are damaged or cut short")
    return labels_between((edge for edge, joins in zip(edges, is_open, strict=False) if joins), size)
