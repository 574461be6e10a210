"""The strings of the Interactive Sudoku Solver, `.Cage~4~R1C1~R2C1.AntiKnight`, by way of f-puzzles' JSON."""

import re
from collections import defaultdict
from typing import Any

from sudokit.core.errors import PuzzleError
from sudokit.formats.apps.fpuzzles import read_fpuzzles
from sudokit.formats.drafts.cells import shown
from sudokit.formats.drafts.draft import Draft
from sudokit.formats.drafts.rules import unsupported
from sudokit.formats.model import SIZES

ISS = re.compile(r"(?<![^\s=\"])(?=\.[A-Z~]\S{0,200}R\wC\w|\.[A-Z]\w+~)(?:\s*\.[A-Z~][^\s.&\"]*)+")
_FLAGS: dict[str, dict[str, Any]] = {
    "AntiKnight": {"antiknight": True},
    "AntiKing": {"antiking": True},
    "AntiConsecutive": {"nonconsecutive": True},
    "DisjointSets": {"disjointgroups": True},
}
_LINES = {"Thermo": "thermometer", "Renban": "renban", "Palindrome": "palindrome", "Between": "betweenline"}
_MARKS = {"WhiteDot": ("difference", ""), "BlackDot": ("ratio", ""), "X": ("xv", "X"), "V": ("xv", "V")}


def read_iss(found: re.Match[str]) -> Draft:
    items = [item.split("~") for item in "".join(found[0].split()).split(".")[1:]]
    shape = next((item[-1] for item in items if item[0] == "Shape"), "9x9")
    size = next((size for size in SIZES if shape == f"{size}x{size}"), None)
    if not size:
        raise PuzzleError(f"the grid is {shown(shape)}, not a square of 3 to 9, 12 or 16 rows")
    data: dict[str, Any] = defaultdict(list, grid=[[{} for _ in range(size)] for _ in range(size)])
    for name, *arguments in items:
        try:
            _add(data, name, arguments)
        except PuzzleError:
            raise
        except (LookupError, ValueError):
            raise PuzzleError(f"{shown('~'.join([name, *arguments]))} is malformed") from None
    draft = read_fpuzzles(dict(data))
    draft.rules = {"windoku"} if ["Windoku"] in items else set()
    draft.regions = next((tuple(item[-1]) for item in items if item[0] == "Jigsaw"), None)
    if ["NoBoxes"] in items and not draft.regions:
        raise unsupported(["NoBoxes"])
    if draft.regions and ["NoBoxes"] not in items:
        raise unsupported(["Jigsaw with boxes"])
    return draft


def _place(name: str) -> tuple[int, int]:
    """A row or column is one character, counted from 1."""
    row, column = (int(sign, 17) for sign in re.findall(r"^R([1-9a-g])C([1-9a-g])$", name)[0])
    return row, column


def _cells(names: list[str]) -> list[str]:
    return [f"R{row}C{column}" for row, column in map(_place, names)]


def _add(data: dict[str, Any], name: str, arguments: list[str]) -> None:
    match name, arguments:
        case "Shape" | "Windoku" | "Jigsaw" | "NoBoxes", _:
            pass
        case "" | "Given", _:
            for argument in arguments:
                cell, *digits = argument.split("_")
                row, column = _place(cell)
                given = {"givenPencilMarks": digits} if digits[1:] else {"value": digits[0], "given": True}
                data["grid"][row - 1][column - 1] |= given
        case "Cage", [total, *cells]:
            data["killercage"].append({"cells": _cells(cells), "value": int(total) or None})
        case "AllDifferent", _:
            data["extraregion"].append({"cells": _cells(arguments)})
        case "Diagonal", ["1" | "-1" as slope]:
            data["diagonal+" if slope == "1" else "diagonal-"] = True
        case "StrictKropki", _:
            data.update(nonconsecutive=True, negative=[*data["negative"], "ratio"])
        case "StrictXV", _:
            data["negative"].append("xv")
        case "Arrow", _:
            data["arrow"].append({"cells": _cells(arguments[:1]), "lines": [_cells(arguments)]})
        case "Whisper", [first, *others]:
            gap, cells = (first, others) if first.isdigit() else ("5", arguments)
            is_usual = gap == str((len(data["grid"]) + 1) // 2)
            data["whispers"].append({"lines": [_cells(cells)], "value": None if is_usual else gap})
        case "Quad", [corner, *digits]:
            row, column = _place(corner)
            cells = [f"R{row + down}C{column + across}" for down in (0, 1) for across in (0, 1)]
            data["quadruple"].append({"cells": cells, "values": digits})
        case "Sandwich", [total, line]:
            at = int(line[1:], 17)
            data["sandwichsum"].append({"cell": {"R": f"R{at}C0", "C": f"R0C{at}"}[line[0]], "value": total})
        case _ if name in _FLAGS:
            data.update(_FLAGS[name])
        case _ if name in _LINES:
            data[_LINES[name]].append({"lines": [_cells(arguments)]})
        case _ if name in _MARKS:
            data[_MARKS[name][0]].append({"cells": _cells(arguments), "value": _MARKS[name][1]})
        case _:
            raise unsupported([name])
