"""Splits a stream of JSON or JSON Lines into values, so that a list of any length takes flat memory."""

import json
import re
from collections.abc import Iterator
from typing import Any

from sudokit.core.errors import PuzzleError, SudokitError
from sudokit.formats.apps.cell_objects import VALUE_NAMES
from sudokit.formats.model import MAX_DOCUMENT, MAX_LINE, MAX_NESTING

_LIST_OF_PUZZLES = re.compile(r'\s*\[(?=\s*(?:\{|\[\s*\[|"[^"]{50}))')
_LIST_OF_CELLS = re.compile(
    rf'[\s\[]*(?:\{{\s*\}}[\s,]*)*\{{[^{{}}]*"(?:{"|".join(VALUE_NAMES)})"\s*:\s*(?:null|"?\w{{0,2}}"?\s*[,}}])'
)
_ONE_LINE_OBJECT = re.compile(r'\{ ?"')
# A 9x9 that is slow to read: one of f-puzzles, or one of our own records with constraints.
_CLUED_LINE = re.compile(
    r'\{(?:"size": ?9, ?(?:"\w+": ?"[^"\n]*", ?)*(?P<grid>"grid"): ?\[\[\{'
    r'|(?P<puzzle>"puzzle"): ?"[.0-9]{81}"(?=.*?"constraints": ?\{)).*\n'
)
# Numbers stay text, so that a puzzle written as one long number keeps its digits.
DECODER = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str)
_BETWEEN = re.compile(r"(?:[\s,]|```)*")
TOO_DEEP = f"the JSON is nested deeper than the limit of {MAX_NESTING} levels"


def broken(error: json.JSONDecodeError) -> PuzzleError:
    return PuzzleError(f"the JSON is broken: {error.msg.lower()}")


def _is_one_object(whole: re.Match[str]) -> bool:
    line, key = whole[0], whole["grid"] or whole["puzzle"]
    return line.count(key) == 1 and line.count("{") == line.count("}") and line.rstrip().endswith("}")


def values(text: str, rest: Iterator[str]) -> Iterator[tuple[int, Any]]:
    """Each value at the top, or each member of a list of puzzles there, with its line.

    A line that is surely one puzzle with clues is not decoded: its match stands for it.
    """
    opened = None if _LIST_OF_CELLS.match(text[:MAX_LINE]) else _LIST_OF_PUZZLES.match(text)
    at = opened.end() if opened else 0
    line, counted, in_list, ended = 1, 0, bool(opened), False
    while True:
        at = gap.end() if (gap := _BETWEEN.match(text, at)) else at
        line, counted = line + text.count("\n", counted, at), at
        if in_list and text.startswith("]", at):
            at, in_list = at + 1, False
            continue
        if ended and at == len(text) and not in_list:
            return
        if not in_list and (whole := _CLUED_LINE.match(text, at)) and _is_one_object(whole):
            at = whole.end()
            yield line, whole
            continue
        try:
            value, at = DECODER.raw_decode(text, at)
        except RecursionError:
            raise SudokitError(f"line {line}: {TOO_DEEP}") from None
        except json.JSONDecodeError as error:
            line_end = text.find("\n", error.pos)
            if line_end < 0 and not ended:
                (text, ended), at, counted = _extended(text[at:], rest, line), 0, 0
                continue
            place = line + text.count("\n", at, error.pos)
            value = broken(error)
            # Each line of JSON Lines stands alone. In any other document, nothing further can be trusted.
            if in_list or place > line + 1 or not _ONE_LINE_OBJECT.match(text, at):
                yield place, value
                return
            at = text.find("\n", at) + 1 or len(text)
        yield line, value


def _extended(text: str, rest: Iterator[str], line: int) -> tuple[str, bool]:
    """With more of the input, and whether that was the last of it."""
    if len(text) > MAX_DOCUMENT:
        raise SudokitError(
            f"line {line}: a JSON value is longer than the limit of {MAX_DOCUMENT:,} characters"
        )
    more = next(rest, None)
    return text + (more or ""), more is None
