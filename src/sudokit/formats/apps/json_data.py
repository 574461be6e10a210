"""JSON and JSON Lines: grids as strings, rows or flat lists, alone or inside lists and objects."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from sudokit.core.errors import PuzzleError, SudokitError
from sudokit.core.model.alphabets import USUAL
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.samurai import SIDE
from sudokit.formats.apps.cell_objects import read_cell_objects
from sudokit.formats.apps.json_stream import DECODER, TOO_DEEP, broken, values
from sudokit.formats.drafts.cells import (
    NUMBERS,
    known_alphabet,
    read_digits,
    read_marks,
    shown,
    side_of,
    symbol,
)
from sudokit.formats.drafts.draft import TAG_NAMES, Draft, Found
from sudokit.formats.drafts.samurai import WITH_GAPS, board_cells
from sudokit.formats.model import MAX_LINE, MAX_NESTING, Deferred, ReadOptions, Unreadable
from sudokit.formats.source import plain
from sudokit.formats.text.oneline import read_field, read_line
from sudokit.formats.text.rows import WIDEST_ROW, read_row
from sudokit.formats.text.tables import PUZZLE_NAMES, name_of

_START = re.compile(r'\s*(?:\{\s*["}]|\[\s*(?:[\[{"\]]|(?:[0-9]+|null)\s*[,\]]|[0-9]+\s*$)|"[0-9.]{9,}"\s*$)')
# Rows printed by Python or NumPy, which the text reader takes.
_LITERAL = re.compile(r"[0-9.] +[0-9]|'|,\s*\]|None|#|^\s*\[[^\[\]]{0,70}\],?\s*\[")
_NOT_FPUZZLES = re.compile(r"'(?:val|digit|fixed|editable|is_?[A-Za-z]+)':")
_UNREAD = re.compile("solution|(?<!un)solved|answer")
_RULE_KEYS = (
    "diagonal", "diagonals", "windoku", "hyper", "cages", "killer", "thermos", "arrows",
    "antiknight", "antiking", "nonconsecutive",
)  # fmt: skip


def is_json(head: str) -> bool:
    return bool(_START.match(head)) and (
        "{" in head or not _LITERAL.search(re.sub('"[^"]*"?', '""', head[:4096]))
    )


def read_json(head: str, rest: Iterator[str], options: ReadOptions) -> Iterator[Found | Deferred]:
    count = 0
    for line, value in values(head, rest):
        if isinstance(value, re.Match):
            count += 1
            yield Deferred(line, partial(_read_deferred, value[0], line, count, options))
            continue
        for draft in _walk(value, options, 0):
            count += 1
            if isinstance(draft, PuzzleError):
                yield Found(line, Unreadable.because(line, f"puzzle {count}: {draft}"))
            else:
                yield Found(line, draft)


def _read_deferred(text: str, line: int, count: int, options: ReadOptions) -> Puzzle | Unreadable:
    try:
        draft = _read_object(DECODER.decode(text), options)
    except json.JSONDecodeError as error:
        return Unreadable.because(line, f"puzzle {count}: {broken(error)}")
    except RecursionError:
        return Unreadable.because(line, TOO_DEEP)
    except PuzzleError as error:
        return Unreadable.because(line, f"puzzle {count}: {error}")
    try:
        return draft.finish(options) if draft else Unreadable.because(line, "this is not a puzzle")
    except PuzzleError as error:
        return Unreadable.because(line, error)


def _walk(value: Any, options: ReadOptions, depth: int, sure: bool = True) -> Iterator[Draft | PuzzleError]:
    """`sure` says that a puzzle belongs here, so that anything else is an error."""
    if depth > MAX_NESTING:
        raise SudokitError(TOO_DEEP)
    if isinstance(value, PuzzleError):
        yield value
        return
    try:
        draft = _read_object(value, options) if isinstance(value, dict) else _read_grid(value, options)
    except PuzzleError as error:
        yield error
        return
    except RecursionError:
        raise SudokitError(TOO_DEEP) from None
    if draft:
        yield draft
    elif isinstance(value, dict):
        outer = {name_of(key): member for key, member in value.items()}
        for key, member in value.items():
            named = name_of(key) in PUZZLE_NAMES and isinstance(member, list | str)
            # Under other keys, a short string is an id or a hash.
            if not _UNREAD.search(key.lower()) and (named or not isinstance(member, str) or len(member) > 64):
                for found in _walk(member, options, depth + 1, named):
                    yield _within(found, outer)
    elif isinstance(value, list):
        for member in value:
            yield from _walk(member, options, depth + 1, sure)
    elif sure:
        yield PuzzleError(f"{shown(json.dumps(value))} is not a puzzle")


def _within(found: Draft | PuzzleError, outer: dict[str, Any]) -> Draft | PuzzleError:
    """What an object says of rules and boxes holds for the puzzles inside it."""
    try:
        if isinstance(found, Draft):
            _describe(found, outer)
    except PuzzleError as error:
        return error
    return found


def _describe(draft: Draft, members: dict[str, Any]) -> None:
    for name in TAG_NAMES.intersection(members) - {"regions", "alphabet", "box" if draft.box else ""}:
        parts = members[name] if isinstance(members[name], list) else [members[name] or ""]
        draft.tag([(name, ("x" if name == "box" else ";").join(map(str, parts)))])
    draft.tag(("variant", name) for name in _RULE_KEYS if members.get(name) and members[name] != "0")
    if isinstance(constraints := members.get("constraints"), dict):
        from sudokit.formats.apps.fpuzzles import read_constraints

        draft.constraints += read_constraints(constraints, draft.size)
    elif constraints:
        draft.rules.add("constraints")
    draft.regions = tuple(draft.regions or _symbols(members.get("regions")) or ())


def _is_fpuzzles_grid(grid: Any) -> bool:
    match grid:
        case [[dict(), *_], *_]:
            return not any(
                _NOT_FPUZZLES.search(str(row)) for row in grid if not isinstance(row, list) or any(row)
            )
    return False


def _is_drawn(value: dict[str, Any]) -> bool:
    """SudokuPad's own JSON, whose regions list their cells."""
    match value:
        case {"cells": [[dict(), *_], *_], "regions": [[[_, _], *_], *_]}:
            return True
    return False


def _read_object(value: dict[str, Any], options: ReadOptions) -> Draft | None:
    if "size" in value and _is_fpuzzles_grid(value.get("grid")):
        from sudokit.formats.apps.fpuzzles import read_fpuzzles

        return read_fpuzzles(value)
    if _is_drawn(value):
        from sudokit.formats.apps.sudokupad import read_scl

        return read_scl(value)
    members = {name_of(key): member for key, member in value.items()}
    if members.get("puzzle", "") is None:
        raise PuzzleError("the puzzle is null")
    alphabet = known_alphabet(str(members["alphabet"])) if members.get("alphabet") else None
    if alphabet:
        # Our own JSON keeps its cells in 1-9A-G, and only names the alphabet.
        is_ours = re.fullmatch("[.1-9A-G]+", str(members.get("puzzle")))
        options = replace(options, alphabet=USUAL if is_ours else alphabet)
    # A full 3x3 or 4x4 is as long as a row of a larger grid, so only its size tells.
    if not options.size and members.get("size") in ("3", "4") and isinstance(members.get("puzzle"), str):
        options = replace(options, size=int(members["size"]))
    grids = (_read_grid(members[name], options) for name in PUZZLE_NAMES if name in members)
    draft = next(filter(None, grids), None)
    if not draft:
        return None
    # A `state` may also be a word, such as "in_progress".
    if (state := _symbols(members.get("state"))) and not "".join(state).islower():
        draft.play(read_digits(state, draft.alphabet))
    if isinstance(marks := members.get("marks"), list):
        draft.note(read_marks([_group(group) for group in marks]))
        draft.marks_are_clues = members.get("marksareclues") is True
    if alphabet and draft.size > 9:
        draft.alphabet = alphabet
    _describe(draft, members)
    return draft


def _group(marks: Any) -> str:
    """A cell's marks, from a string of symbols or a list of digits."""
    if not isinstance(marks, list):
        return _cell(marks)
    return "".join(NUMBERS.get(digit, digit) for digit in map(_cell, marks))


def _read_grid(value: Any, options: ReadOptions) -> Draft | None:
    """None where the value is no single grid."""
    if isinstance(value, str) and "\n" not in value.strip():
        if len(value := plain(value.strip())) > MAX_LINE:
            raise PuzzleError(f"a string is longer than the limit of {MAX_LINE:,} characters")
        small = len(value) in (9, 16) and re.fullmatch("[0-4.]*[0.][0-4.]*", value)
        return read_field(value, options) if small else read_line(value, options)
    if isinstance(value, list) and (draft := read_cell_objects(value)):
        return draft
    symbols = _symbols(value)
    return read_field(symbols, options) if symbols else None


def _cell(value: Any) -> str:
    if isinstance(value, list | dict):
        raise PuzzleError("a cell holds a list or an object, not a digit")
    return "" if value is None or value == "-1" else symbol(str(value))


def _symbols(value: Any) -> list[str] | None:
    """The cells of a grid in any of its forms."""
    if isinstance(value, str):
        lines = value.strip().split("\n")
        if len(lines) == 1:
            return list(value) if len(value) >= 9 and " " not in value else None
        value = [line for line in lines[:64] if re.search("[0-9.]", line)]
    if not isinstance(value, list) or len(value) < 3:
        return None
    if len(value) >= 9 and all(map(_is_cell, value[:256])):
        cells = board_cells(list(map(_cell, value))) if len(value) <= WITH_GAPS else value
        side_of(len(cells))
        return list(cells)
    if len(value) == SIDE and all(isinstance(row, list) and len(row) == SIDE for row in value):
        return list(board_cells([_cell(cell) for row in value for cell in row]))
    rows = [_row(member) for member in value[: WIDEST_ROW + 1]]
    if 2 * sum(map(bool, rows)) <= len(rows) or (len(rows) > WIDEST_ROW and len(rows[0]) != len(value)):
        return None
    width = sorted(map(len, rows))[len(rows) // 2]
    if width in (9, 16) and width != len(value) and set("".join(map("".join, rows))) <= set("01234."):
        return None  # a list of 3x3 or 4x4 puzzles
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise PuzzleError(f"row {number} has {len(row)} cells, {width} expected")
    if len(value) != width:
        raise PuzzleError(f"the grid has {len(value)} rows of {width} cells")
    return [cell for row in rows for cell in row]


def _is_cell(value: Any) -> bool:
    return value is None or (isinstance(value, str) and len(symbol(value)) < 3)


def _row(value: Any) -> list[str]:
    if isinstance(value, str):
        row = read_row(plain(value)) if len(value) < 200 else None
        return row[0] if row else []
    if not isinstance(value, list) or len(value) > WIDEST_ROW or 2 * sum(map(_is_cell, value)) <= len(value):
        return []
    return list(map(_cell, value))
