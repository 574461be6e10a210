"""The fast way through a long list: runs of plain puzzles become packed givens, for sizes up to 9.

Each function gives the givens from `start` on, and where their text ends. The end of a run is left to the
ordinary reader, since what follows may belong to it: regions, say, or pencil marks.
"""

import re
from functools import cache

from sudokit.core.geometry import SYMBOLS, Geometry
from sudokit.formats.drafts.prose import NAME_STEMS
from sudokit.formats.drafts.regions import looks_like_map
from sudokit.formats.text.bare_lines import pack_lines

Column = tuple[str, int]  # a table's delimiter, and which field holds the puzzle

_OTHER = 255
_LIST_OF_4X4 = re.compile(r"(?=.*([1-4]).*\1)(?:[.0-4]{16}\n){17}")


@cache
def _values(size: int) -> bytes:
    values = {".": 0, "0": 0} | {sign: n for n, sign in enumerate(SYMBOLS[:size], 1)}
    return bytes(values.get(chr(byte), _OTHER) for byte in range(256))


def _pack(text: str, size: int, between: bytes = b"") -> bytes:
    return text.encode("ascii", "replace").translate(_values(size), between)


@cache
def _line(size: int, column: Column | None, box: tuple[int, int] | None) -> re.Pattern[str]:
    # Outside a table, an id or a note is too short for a map. The one tag allowed repeats what is known,
    # and a note that may name a rule is left to the ordinary reader.
    tag = f"| box={box[0]}x{box[1]}" if box else ""
    most, no_rule = min(size * size - 1, 60), rf"(?![^\n]{{0,60}}?(?i:{NAME_STEMS}))"
    before = r"(?:[0-9A-Fa-f]{1,15}[ \t,;]|" + no_rule + r"\w{1,15}[ \t,;])??"
    note = rf"[ \t,;:#](?:[0-9 \t,;:./]{{0,{most}}}|{no_rule}[^\n=]{{0,{most}}})"
    after = rf"(?:{note}| ED=[0-9./]+{tag})?"
    if column:
        delimiter, index = column
        before, after = (
            rf'(?:[^\n"{delimiter}]{{0,999}}{delimiter}){{{index}}}',
            rf"(?:{delimiter}.{{0,999}})?",
        )
    return re.compile(rf"{before}([.0-{size}]{{{size * size}}}){after}\n", re.ASCII)


def starts_list_of_4x4(text: str, start: int) -> bool:
    """Its lines are as long as a 16x16's rows, but there are too many, and the first repeats a digit."""
    return bool(_LIST_OF_4X4.match(text, start))


def packed_lines(text: str, start: int, shape: Geometry, column: Column | None) -> tuple[bytes, int]:
    size = shape.size
    cells, line = size * size, _line(size, column, shape.box)
    if not line.match(text, start) or any(map(looks_like_map, text[start : start + 3 * cells].split()[:2])):
        return b"", start
    is_whole_lines = (len(text) - start) % (cells + 1) == 0 and text[start + cells] == "\n"
    if is_whole_lines and (data := pack_lines(text[start:].encode("ascii", "replace"), cells, size)):
        return data, len(text)
    found, last, stop = [], start, start
    while match := line.match(text, stop):
        found.append(match[1])
        last, stop = stop, match.end()
    if stop < len(text):
        return _pack("".join(found[:-1]), size), last
    return _pack("".join(found), size), stop


@cache
def _grid(size: int) -> re.Pattern[str]:
    row = " ".join([f"[0-{size}]"] * size)
    return re.compile(rf"(?:{row} ?\n){{{size}}}\n")


def packed_grids(text: str, start: int, size: int) -> tuple[bytes, int]:
    """For rows of spaced digits with a blank line after each grid. Maps and solutions have few zeros."""
    grid, starts = _grid(size), [start]
    while (match := grid.match(text, starts[-1])) and text.count("0", *match.span()) > size + 1:
        starts.append(match.end())
    stop = starts[max(len(starts) - 3, 0)]
    return _pack(text[start:stop], size, b" \n"), stop
