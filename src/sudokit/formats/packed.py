"""The fast way through a long list: runs of plain lines become Blocks without a Python step for each."""

import re
from functools import cache

from sudokit.core.geometry import SYMBOLS
from sudokit.formats.regions import looks_like_map

_OTHER = b"\xff"


@cache
def _table(size: int) -> bytes:
    values = {".": 0, "0": 0} | {sign: n for n, sign in enumerate(SYMBOLS[:size], 1)}
    return bytes(values.get(chr(byte), _OTHER[0]) for byte in range(256))


@cache
def _annotated(size: int) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """For a run of lines, and for the cells of each. An id or a note is too short to be a map, and has no tag."""
    cells, note = rf"[.0-{size}]{{{size * size}}}", min(size * size - 1, 60)
    before, after = r"(?:\w{1,15}[ \t,;])?", rf"(?:[ \t,;:#][^\n=]{{0,{note}}}| ED=[0-9./]+)?\n"
    return re.compile(f"(?:{before}{cells}{after})+", re.ASCII), re.compile(
        f"{before}({cells}){after}", re.ASCII
    )


def packed_run(text: str, start: int, size: int) -> tuple[bytes, int]:
    """The givens of plain lines from `start` on, and where those lines end. For sizes up to 9."""
    cells = size * size
    _, each = _annotated(size)
    if not each.match(text, start) or any(map(looks_like_map, text[start : start + 3 * cells].split()[:2])):
        return b"", start
    data, stop = _plain_lines(text, start, size)
    if data and stop < len(text):
        # What follows may belong to the last puzzle: its regions, say, or its pencil marks.
        return data[:-cells], text.rfind("\n", 0, stop - 1) + 1
    return data, stop


def _plain_lines(text: str, start: int, size: int) -> tuple[bytes, int]:
    cells = size * size
    run, each = _annotated(size)
    if text.startswith("\n", start + cells) and _all_bare(text, start, cells):
        data = text[start:].encode("ascii", "replace").translate(_table(size), b"\n")
        if _OTHER not in data:
            return data, len(text)
    stop = found.end() if (found := run.match(text, start)) else start
    return "".join(each.findall(text, start, stop)).encode().translate(_table(size)), stop


def _all_bare(text: str, start: int, cells: int) -> bool:
    lines, rest = divmod(len(text) - start, cells + 1)
    return not rest and text[start + cells :: cells + 1] == "\n" * lines and text.count("\n", start) == lines
