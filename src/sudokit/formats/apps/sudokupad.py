"""SudokuPad's own JSON, in `scl` and `ctc` links. It is a drawing: givens, regions and cages are read."""

import json
import re
from typing import Any

from sudokit.core.errors import PuzzleError
from sudokit.core.geometry import Cell
from sudokit.formats.apps.fpuzzles import read_fpuzzles
from sudokit.formats.drafts.draft import Draft
from sudokit.formats.drafts.rules import unsupported

_LONG_KEYS = {
    "ce": "cells", "re": "regions", "ca": "cages", "v": "value", "l": "lines", "a": "arrows",
    "u": "underlays", "o": "overlays", "t": "title", "cs": "cellSize", "vd": "videos", "d": "duration",
}  # fmt: skip
_DRAWINGS = ("lines", "arrows", "underlays", "overlays")
_NO_RULES = {
    "id", "cells", "regions", "cages", "cellSize", "videos", "duration", "metadata", "metaData", "settings",
    "title", "author", "rules", "solution", "source",
}  # fmt: skip
_TOKEN = re.compile(
    r"""'((?:\\.|[^'\\])*)'|("(?:\\.|[^"\\])*")|([^\s,:\[\]{}'"]+)(\s*:)?|([,:\[\]{}'"])""", re.S
)
_BARE = {"t": "true", "f": "false", "true": "true", "false": "false", "null": "null"}


def unshortened(text: str) -> Any:
    """From JSON, or the shortened form: bare keys and words, single quotes, and nothing for `{}`."""
    tokens: list[str] = []
    for match in _TOKEN.finditer(text):
        single, double, bare, colon, sign = match.groups()
        if tokens and (tokens[-1], sign) in (("[", ","), (",", ","), (",", "]")):
            tokens.append("{}")
        if single is not None:
            escaped = re.sub(r"""\\.|\"""", lambda at: {"\\'": "'", '"': '\\"'}.get(at[0], at[0]), single)
            tokens.append(f'"{escaped}"')
        elif colon:
            tokens.append(json.dumps(_LONG_KEYS.get(bare, bare)) + ":")
        else:
            tokens.append(double or sign or _BARE.get(bare) or json.dumps(bare))
    return json.loads("".join(tokens), strict=False)


def read_scl(data: Any) -> Draft:
    try:
        return read_fpuzzles(_as_fpuzzles(data))
    except PuzzleError:
        raise
    except (AttributeError, LookupError, TypeError, ValueError, OverflowError):
        raise PuzzleError("this is not the grid of a SudokuPad puzzle") from None


def _as_fpuzzles(data: dict[str, Any]) -> dict[str, Any]:
    if drawn := [key for key in _DRAWINGS if data.get(key)]:
        raise PuzzleError(
            f"the puzzle has drawings that may be rules: {', '.join(drawn)}. "
            "Its f-puzzles link would state the rules themselves"
        )
    if unknown := [key for key, value in data.items() if value and key not in _NO_RULES]:
        raise unsupported(unknown)
    grid = [[_cell(cell) for cell in row] for row in data["cells"]]
    size, regions = len(grid), [_cells(region) for region in data.get("regions") or () if region]
    labels = {cell: number for number, region in enumerate(regions) for cell in region}
    if sum(map(len, regions)) != len(labels):
        raise PuzzleError("the puzzle's regions overlap")
    for row, cells in enumerate(grid, 1):
        for column, cell in enumerate(cells, 1):
            cell["region"] = labels.get(Cell(row, column))
    words: dict[str, Any] = {key: data[key] for key in ("title", "rules") if key in data}
    metadata = data.get("metadata") or data.get("metaData")
    return {"grid": grid, "metadata": metadata, **words, **_cages(data.get("cages") or [], size, regions)}


def _cell(cell: dict[str, Any]) -> dict[str, Any]:
    marks = cell.get("centremarks") or cell.get("pencilMarks")
    return {"value": cell.get("value"), "given": True, "centerPencilMarks": marks}


def _cells(places: list[Any]) -> frozenset[Cell]:
    return frozenset(Cell(int(row) + 1, int(column) + 1) for row, column in places)


def _cages(cages: list[dict[str, Any]], size: int, regions: list[frozenset[Cell]]) -> dict[str, Any]:
    """A hidden cage of different digits is how SudokuPad checks a row, a diagonal or an extra region."""
    found: dict[str, Any] = {"killercage": [], "extraregion": []}
    for cage in cages:
        cells, value = _cells(cage.get("cells") or []), cage.get("value") or cage.get("sum")
        entry = {"cells": [str(cell) for cell in sorted(cells)], "value": value}
        is_hidden = cage.get("hidden") or cage.get("style", "killer") != "killer"
        if cells and (cage.get("unique") is False or not (value or cage.get("unique"))):
            raise PuzzleError(f"the cage at {min(cells)} may be another rule: it does not ban repeats")
        if is_hidden and len(cells) == size and str(value) == str(size * (size + 1) // 2):
            value = None  # the sum of any house
        if not cells or value or not is_hidden:
            found["killercage"].append(entry)
        elif len(cells) == size and all(row == column for row, column in cells):
            found["diagonal-"] = True
        elif len(cells) == size and all(row + column == size + 1 for row, column in cells):
            found["diagonal+"] = True
        elif cells not in regions and all(len(set(lines)) > 1 for lines in zip(*cells, strict=True)):
            found["extraregion"].append(entry)
    return found
