"""Folds a samurai that is drawn over many lines into one, which the scanner reads as it does any other.

That line stands in place of the first, and the rest go blank, so that all keep their numbers.
"""

import re
from collections.abc import Iterable, Iterator

from sudokit.core.samurai import CELL_COUNT, SIDE
from sudokit.formats.drafts.cells import BLANKS, symbol
from sudokit.formats.drafts.samurai import FIVE_GRIDS
from sudokit.formats.source import plain, whole_lines

FOLDED = "samurai:"
_LONGEST_ROW = 400
_SHOWS_WITHIN_LINES = 40
_FEWEST_ROWS = 12
_WIDTHS = (18, SIDE)
_CELLS = re.compile(r"[0-9._*xX?#-]*")
_RULE = re.compile(r"[-=+*|:.' ─-╿]*[-=─═━]{3}[-=+*|:.' ─-╿]*")
_FRAME = re.compile(r"^\s*r[0-9]+\s|[|│║┃\"\[\]]|(?<=\]),")
_HEADER = re.compile(rf"\s*(?:{SIDE} {SIDE}|c(?:\s+[0-9]){{12,{SIDE}}})\s*")


def shows_samurai(head: str) -> bool:
    lines = head[: _SHOWS_WITHIN_LINES * _LONGEST_ROW].split("\n", _SHOWS_WITHIN_LINES)[:_SHOWS_WITHIN_LINES]
    return sum(len(_row(line)) in _WIDTHS for line in lines) > 2


def rows_of(line: str) -> list[list[str]]:
    return [row.split(",") for row in line.strip().removeprefix(FOLDED).split("/")]


def folded(texts: Iterable[str], in_grids: bool) -> Iterator[str]:
    """`in_grids` says that 9x9 grids come in fives, each five a samurai."""
    run = _Run(in_grids)
    for text in whole_lines(texts):
        yield "".join(f"{done}\n" for line in text.split("\n")[:-1] for done in run.add(line))
    yield "".join(f"{done}\n" for done in run.close())


class _Run:
    """The lines that may be one samurai, and their rows of cells."""

    def __init__(self, in_grids: bool) -> None:
        self.in_grids = in_grids
        self.lines: list[str] = []
        self.rows: list[list[str]] = []
        self.last: list[str] = []  # the cells of the samurai before

    @property
    def is_drawn(self) -> bool:
        """As a whole board, if perhaps with a cell too few or too many in its first row."""
        return bool(self.rows) and _WIDTHS[0] - 1 <= len(self.rows[0]) <= SIDE + 1

    def add(self, line: str) -> Iterator[str]:
        row = _row(line)
        if row and (
            self.rows or _WIDTHS[0] - 1 <= len(row) <= SIDE + 1 or (self.in_grids and len(row) in (9, 81))
        ):
            self.lines.append(line)
            self.rows.append(row)
            if sum(map(any, self.rows)) == SIDE if self.is_drawn else sum(map(len, self.rows)) >= FIVE_GRIDS:
                yield from self.close()
        elif self.rows and self._goes_on_past(line):
            self.lines.append(line)
        else:
            yield from self.close()
            yield "" if _HEADER.fullmatch(line) else line

    def _goes_on_past(self, line: str) -> bool:
        """Bands may be set apart, and grids captioned."""
        if len(self.lines) > 4 * FIVE_GRIDS // 9:
            return False
        if self.is_drawn:
            return bool(_RULE.fullmatch(line)) or (not line.strip() and len(self.rows) < SIDE - 1)
        return len(line) < 81

    def close(self) -> list[str]:
        lines, rows, is_drawn = self.lines, self.rows, self.is_drawn
        self.lines, self.rows = [], []
        # A spreadsheet's empty row may be padding, or a row with no clue.
        if is_drawn and SIDE in (len(inner := _trimmed(rows)), sum(map(any, rows))):
            rows = inner if len(inner) == SIDE else list(filter(any, rows))
        if is_drawn and sum(len(row) in _WIDTHS for row in rows) >= _FEWEST_ROWS:
            before, self.last = self.last, [cell for row in rows for cell in row]
            line = "" if _solves(self.last, before) else FOLDED + "/".join(map(",".join, rows))
            return [line, *[""] * (len(lines) - 1)]
        if rows and not is_drawn:
            return [" ".join(cell or "." for row in rows for cell in row), *[""] * (len(lines) - 1)]
        return lines


def _trimmed(rows: list[list[str]]) -> list[list[str]]:
    filled = [at for at, row in enumerate(rows) if any(row)]
    return rows[filled[0] : filled[-1] + 1] if filled else []


def _solves(grid: list[str], puzzle: list[str]) -> bool:
    """A full board under a puzzle is its solution, and no puzzle of its own."""
    clues = [at for at, sign in enumerate(puzzle) if sign not in BLANKS]
    is_full = len(grid) == len(puzzle) and sum(sign not in BLANKS for sign in grid) == CELL_COUNT
    return is_full and 0 < len(clues) < CELL_COUNT and all(grid[at] == puzzle[at] for at in clues)


def _row(line: str) -> list[str]:
    """Its cells, each a symbol or a group of candidates; none if it is no row."""
    if (
        len(line) > _LONGEST_ROW
        or _HEADER.fullmatch(line)
        or (_RULE.fullmatch(line) and "." not in line.strip(". "))
    ):
        return []
    line = _FRAME.sub(" ", plain(line))
    for delimiter in ",;\t":
        if line.count(delimiter) > SIDE - 2:
            fields = [re.sub("[/,]", " ", symbol(field)) for field in line.split(delimiter)]
            strays = sum(not _CELLS.fullmatch(field) for field in fields)
            is_row = not strays or (strays == 1 and any(map(str.isdigit, fields)))
            return fields[: max(SIDE, len(fields) - 1)] if is_row else []
    words = re.sub("[,;]", " ", line).split()
    # One stray sign is a typo, which the reader of cells will name.
    if len(_CELLS.sub("", "".join(words))) > (len("".join(words)) >= _WIDTHS[0]):
        return []
    are_runs = len(words) < 9 and sum(len(word) % 3 != 0 for word in words) <= 1
    return list("".join(words)) if are_runs else words
