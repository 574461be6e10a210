"""The sample files, as saved and as other editors would save them."""

import json
import re

import pytest

from sudokit.core.errors import SudokitError
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import to_line
from sudokit.core.search.solutions import solutions
from sudokit.formats import Unreadable
from support import FIXTURES, SHARED, needs_shared
from support.formats import read

INPUTS = FIXTURES / "inputs"
EXPECTED = json.loads((INPUTS / "expected.json").read_text())
READABLE = [name for name, facts in EXPECTED.items() if "puzzles" in facts]


def status(puzzle):
    if isinstance(puzzle, Unreadable) or puzzle.clash():
        return "invalid"
    return ["unsolvable", "unique", "multiple"][len(solutions(puzzle))]


def candidates(puzzle):
    at = Position.of(puzzle)
    masks = [1 << digit - 1 if digit else mask for digit, mask in zip(at.digits, at.masks, strict=True)]
    return "".join(str(bit + 1) if mask >> bit & 1 else "." for mask in masks for bit in range(9))


def check(path, facts):
    if "error" in facts:
        with pytest.raises(SudokitError) as refusal:
            read(path.read_bytes())
        assert all(part in str(refusal.value) for part in facts["must_contain"])
        return
    found = read(path.read_bytes())
    puzzles = [item for item in found if not isinstance(item, Unreadable)]
    assert [None if isinstance(item, Unreadable) else item.line for item in found] == facts["puzzles"]
    assert [item.line for item in found if isinstance(item, Unreadable)] == facts.get("bad_lines", [])
    assert list(map(status, found)) == facts["status"]
    if "state" in facts:
        assert [to_line(puzzle.digits) for puzzle in puzzles] == facts["state"]
    if "candidates" in facts:
        assert list(map(candidates, puzzles)) == facts["candidates"]
        assert {puzzle.marks_are_clues for puzzle in puzzles} == {"state" not in facts}
    if "box" in facts:
        assert {puzzle.geometry.box for puzzle in puzzles} == {facts["box"] and tuple(facts["box"])}


@pytest.mark.parametrize("name", EXPECTED)
def test_sample_file(name):
    check(INPUTS / name, EXPECTED[name])


@needs_shared
def test_outside_sample_files():
    for name, facts in json.loads((SHARED / "inputs" / "expected.json").read_text()).items():
        if name not in EXPECTED:
            check(SHARED / "inputs" / name, facts)


CHANGES = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "blank lines around": lambda text: f"\n\n{text}\n\n\n".encode(),
    "no final newline": lambda text: text.rstrip("\n").encode(),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
    "indented": lambda text: re.sub("(?m)^", "  ", text).encode(),
}
TEXT_CHANGES = {
    "title": lambda text: f"Sudoku of the week, no. 12\n14.03.2026\n\n{text}".encode(),
    "count": lambda text: f"12\n{text}".encode(),
    "footer": lambda text: f"{text}\n\nPrinted at home\n17\n".encode(),
    "double spacing": lambda text: text.replace("\n", "\n\n").encode(),
    "upper case": lambda text: text.upper().encode(),
    "lower case": lambda text: text.lower().encode(),
}


@pytest.mark.parametrize("change", [*CHANGES, *TEXT_CHANGES])
def test_ordinary_variations_read_alike(change):
    for name in READABLE:
        structured = name.endswith((".json", ".opensudoku")) or (name.startswith("url") and "case" in change)
        if name in ("sheet_utf16.txt", "bad_line_in_batch.sdm") or (structured and change in TEXT_CHANGES):
            continue
        text = (INPUTS / name).read_text("utf-8-sig", "replace")
        assert read((CHANGES | TEXT_CHANGES)[change](text)) == read(text), name
