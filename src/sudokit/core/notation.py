"""How a box's shape and a range are written, in options, book files, links and puzzles alike.

Text that is neither raises ValueError, in words that follow the setting's name.
"""

import re
from typing import TypeVar

N = TypeVar("N", int, float)

BOX = r"^\s*([0-9]{1,2})\s*[xX×]\s*([0-9]{1,2})\s*$"
_NUMBER = r"[0-9]{1,9}(?:\.[0-9]{1,17}|\.(?!\.))?|\.[0-9]{1,17}"
_RANGE = rf"(?P<low>{_NUMBER})?\s*(?P<dash>\.\.|[-–:,])?\s*(?(dash)(?P<high>{_NUMBER})?)"


def read_box(text: str) -> tuple[int, int]:
    """`2x3`, as rows and columns."""
    if not (match := re.match(BOX, text)):
        raise ValueError(f"must be rows x columns, as in 2x3, not {text[:40]!r}")
    return int(match[1]), int(match[2])


def read_range(text: str, top: N) -> tuple[N, N]:
    """`24`, `24-28`, `-28` from 0, or `24-` up to `top`. The ends are whole numbers if `top` is."""
    match, number = re.fullmatch(_RANGE, text.strip()), type(top)
    ends = list(filter(None, match.group("low", "high"))) if match else []
    if not match or not ends or (number is int and not all(map(str.isdigit, ends))):
        raise ValueError(f"must be a number or a range such as 24-28, 24- or -28, not {text[:40]!r}")
    low = number(match["low"] or 0)
    if not match["dash"]:
        return low, low
    return low, number(match["high"] or top)
