"""A cage a line, as `17: r2c1 r2c2` or `r2c1+r2c2 = 17`."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from sudokit.core.geometry import Cell
from sudokit.formats.model import SIZES

if TYPE_CHECKING:
    from sudokit.core.constraints.kinds import Constraint

_CELL = re.compile(r"r(\d\d?)c(\d\d?)", re.IGNORECASE)
_CELLS = r"(r\d\d?c\d\d?[\s,;+&]*)"
_CAGE = rf"\W*(cage\W*)?(\d+\W*{_CELLS}{{2,}}|{_CELLS}{{2,}}\W*\d+|\d+ ?[:=] ?{_CELLS})\W*"
_LONE_CELL = rf"\W*(cage\W*)?({_CELLS}\W*\d+|\d+\W*{_CELLS})\W*"


def is_cage(line: str, among_cages: bool) -> bool:
    """Also the heading above such lines. Only `among_cages` is `r1c1=5` a cage, and not a step of a solve."""
    words = " ".join(line.lower().split())[:200]
    if "c" not in words:
        return False
    return words.strip("#[]: ") == "cages" or bool(
        re.fullmatch(_CAGE, words) or (among_cages and re.fullmatch(_LONE_CELL, words))
    )


def cages_on(line: str) -> "list[Constraint]":
    """One, or none for a heading."""
    from sudokit.constraints.cage import Cage

    cells = tuple(Cell(int(row), int(column)) for row, column in _CELL.findall(line))
    return [Cage(cells, int(total[:6])) for total in re.findall(r"\d+", _CELL.sub("", line))[:1]]


def size_spanned(lines: Iterable[str]) -> int:
    furthest = max((int(at) for line in lines for cell in _CELL.findall(line) for at in cell), default=9)
    return next((size for size in SIZES if size >= furthest), SIZES[-1])
