"""One line as a row of a grid: its cells, whatever bars, spaces or commas lie between them."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass

from sudokit.core.model.alphabets import ALPHABETS
from sudokit.formats.drafts.cells import BLANKS, NUMBERS, symbol

WIDEST_ROW = 20

_LETTERS = "".join(ALPHABETS["A-P"])
_BAR = re.compile(r"[|!/│┃║¦]|(?<= ):(?= )")
_HEAVY_BAR = re.compile(r"\|\||[┃║]")
_RULE = re.compile(r"[^\w]*[-=+~\u2500-\u257f][^\w]*")
_COMMENT = re.compile(r"\s(?:#|//)(?:\s.*|[A-Za-z]{2}.*)?$")
_ROW_NAME = re.compile(r"\s*(?:r(?:ow)? ?[0-9]{1,2}\b[:.)]?|[0-9]{1,2}[:)])\s", re.IGNORECASE)
_LIST_SYNTAX = re.compile(r"""^\s*(?:\w+ ?= ?)?[\[{(]|[\]})][\]}),;\s]{0,9}$|[][{}()'"]""")
_DATE = re.compile(
    r"\s*(?:[0-9]{1,2}[./-][0-9]{1,2}[./-]20[0-9]{2}|20[0-9]{2}[./-][01][0-9][./-][0-3][0-9])[\s,;]*"
)
_LETTERED = re.compile(r"[0-9A-PXx._*?-]+|[0-9a-px._*?-]+")
_CANDIDATES = re.compile(r"[^0-9]{0,3}[0-9][0-9\W]{0,20}[^0-9]{0,3}")
_PLAIN = BLANKS | set("123456789") | NUMBERS.keys()


@dataclass(slots=True)
class Row:
    """`paragraph` counts the blank lines above. `box_width` is the number of cells between box bars."""

    line: int
    paragraph: int
    cells: list[str]
    box_width: int | None
    text: str

    @property
    def hollow(self) -> bool:
        """All dashes, say, or only commas: an empty row, or else a rule or padding."""
        return self.cells[0] in ("", "-", "_", "*") and len(set(self.cells)) == 1


def cells_of(rows: list[Row], columns: list[int] | None = None) -> list[str]:
    if columns:
        return [row.cells[column] for row in rows for column in columns]
    return [cell for row in rows for cell in row.cells]


def delimiter_of(line: str) -> str:
    return max("\t;,", key=line.count)


def fields_of(line: str, delimiter: str) -> list[str]:
    return next(
        csv.reader([line.replace("\r", " ").replace("\n", " ")], delimiter=delimiter, skipinitialspace=True)
    )


def split_row(line: str, groups_are_cells: bool = False) -> tuple[list[str], int | None]:
    """The cells, and how many lie between the bars or gaps that mark boxes, if that is regular."""
    words = line.split()
    if len(words) == len(line) // 2 + 1 and _PLAIN.issuperset(words) and "\t" not in line:
        return words, None
    line = _COMMENT.sub("", line)
    if name := _ROW_NAME.match(line):
        line = line[name.end() :]
    if re.match(r"\s*(?:\w+ ?= ?)?[\[{(]", line) or line.rstrip(",; ").endswith(("]", "}")):
        line = _LIST_SYNTAX.sub("", line)
    delimiter = delimiter_of(line)
    if line.count(delimiter) >= 2:
        fields = [symbol(field) for field in fields_of(line, delimiter)]
        spaced = any(len(field.split()) > 1 or "|" in field for field in fields)
        if not spaced and (groups_are_cells or len(fields) > 4 or max(map(len, fields)) < 2):
            return fields, None
        line = line.replace(delimiter, " ")
    return _split_drawn(line)


def _split_drawn(line: str) -> tuple[list[str], int | None]:
    parts = _BAR.split(line)
    framed = len(parts) > 3 and not parts[0].strip() and not parts[-1].strip()
    inner = parts[1:-1] if framed else [part for part in parts if part.strip()]
    if framed and max(map(len, inner)) > 1:
        inner = [part for part in inner if part]  # a doubled bar
    if framed and _blanks_are_spaces(inner):
        return [sign.strip() for part in inner for sign in part[1::2]], len(inner[0]) // 2
    groups = [part.split() or [""] for part in inner]
    words = [word for group in groups for word in group]
    if _are_runs_of_cells(words, groups, barred=len(parts) > 1):
        groups = [list(word) or [""] for word in words]
    cells = [symbol(cell) for group in groups for cell in group]
    widths = {len(group) for group in groups}
    if widths == {1} and len(heavy := [part for part in _HEAVY_BAR.split(line) if part.strip()]) > 1:
        return cells, len(cells) // len(heavy)
    return cells, widths.pop() if len(widths) == 1 and 1 < len(groups) < len(cells) else None


def _blanks_are_spaces(parts: list[str]) -> bool:
    """As in `| 5 3   |   7   |       |`, where only the position tells the column."""
    width = len(parts[0])
    even = all(len(part) == width and not part[::2].strip() for part in parts)
    return even and width == 2 * len(parts) + 1 and 2 <= len(parts) <= 4


def _are_runs_of_cells(words: list[str], groups: list[list[str]], barred: bool) -> bool:
    """Whether `534 678 912` is nine cells, and not the candidates of three."""
    if len(words) > 4:
        lengths = {len(word) for word in words}
        if min(lengths) > 2:
            return any({".", "0", "_"} & set(word) for word in words if symbol(word) == word)
        return len(words) == len(groups) in (6, 8) and lengths == {2}
    small_marks = set("".join(words)) <= set("1234"[: len(words)])
    return not (barred and len(words) > len(groups) and small_marks)


def read_row(line: str, groups_are_cells: bool = False) -> tuple[list[str], int | None] | None:
    """As `split_row`, or None for a title, a rule or other text."""
    if _DATE.fullmatch(line):
        return None
    cells, box_width = split_row(line, groups_are_cells)
    if not 3 <= len(cells) <= WIDEST_ROW:
        return None
    if BLANKS.issuperset(cells):
        return (cells, box_width) if len(set(cells) - {""}) < 2 else None
    if not groups_are_cells and len(cells[0]) > 2 and not any(cells[1:]):
        return None  # a number as the title of a sheet
    return (cells, box_width) if not is_rule(line) and _are_cells(cells, line) else None


def is_rule(line: str) -> bool:
    return bool(_RULE.fullmatch(line)) or not any(map(str.isalnum, line))


def _are_cells(cells: list[str], line: str) -> bool:
    odd = [cell for cell in cells if cell not in _PLAIN]
    if not odd:
        return True
    signs = "".join(cells)
    if len(cells) > 10 and _LETTERED.fullmatch(signs):
        return True
    half = len(cells) // 2
    if _are_regions(cells) or (len(odd) == half > 2 and _are_regions(cells[half:])):
        return True
    if all(_CANDIDATES.fullmatch(cell) for cell in odd):
        return len(cells) > 4 or signs.isdigit()
    # A row may have an unknown sign for a blank, which the error should name.
    if len(signs) == len(cells) > 5 and len(set(odd)) == 1 and sum(map(str.isdigit, cells)) > 1:
        return True
    # A slip of the finger is still a row, so that the error can name the cell.
    if len(odd) == 1 and line.count(delimiter_of(line)) == len(cells) - 1 > 7:
        return sum(map(str.isdigit, cells)) > 1
    return len(odd) <= len(cells) // 4 and len(odd) <= 2 and not re.search(r"[^\W\d_xX]{2}", line)


def _are_regions(cells: list[str]) -> bool:
    letters = _LETTERS[: len(cells)]
    return set(cells) <= set(letters) or set(cells) <= set(letters.lower())


def counts_up(labels: Sequence[str]) -> bool:
    """Whether they number rows or columns: from 0, from 1 or from A, or as `c1`, `c2` and so on."""
    names = [re.sub(r"^[A-Z_]+(?=[0-9])", "", label.upper()) for label in labels]
    count, letters = len(names), _LETTERS
    numberings = [[str(n) for n in range(first, first + count)] for first in (0, 1)]
    return names in [*numberings, list(letters[:count]), list(letters.replace("I", "")[:count])]
