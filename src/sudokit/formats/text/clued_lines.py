"""Lines that hold a puzzle with clues, which is slow to read, and can be told as such at a glance.

Each form is a 9x9 or states its boxes, so that no other puzzle is needed to settle them.
"""

import re

_ROW = r"[\w.,]{3,64}"
_SUM = r"(?:[A-Za-z]{1,2}|[0-9]{1,3})=[0-9?]"
_FORMS = (
    rf"{_ROW}(?:/{_ROW}){{8}} {_SUM}",
    rf"{_ROW}(?:/{_ROW}){{2,15}} {_SUM}.{{0,2000}} box=[0-9]",
    r"https://(?:www\.f-puzzles\.com/\?load=|sudokupad\.app/fpuz)",
    r"3x3:d?:k:|SumoCueV1|\.[A-Z]\w+~",
    r"(?=(?:[^\s<^]{0,40}[<^]){8})[\w<>^`',.]{81}\s",
)
_CLUED = re.compile("|".join(_FORMS), re.ASCII)
_TO_NEXT_LINE = re.compile(r"[ -~\t]*\n+")


def stands_alone(text: str, start: int) -> bool:
    """Whether the line is such a puzzle and so is the next, so that nothing below it belongs to it."""
    line = _CLUED.match(text, start) and _TO_NEXT_LINE.match(text, start)
    return bool(line and _CLUED.match(text, line.end()))
