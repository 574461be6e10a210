"""CSV with a puzzle a record, under a header that names the columns."""

import csv
import io
import re
from collections.abc import Iterable
from dataclasses import dataclass

from sudokit.core.errors import PuzzleError
from sudokit.formats.drafts.draft import Draft
from sudokit.formats.model import ReadOptions
from sudokit.formats.text.oneline import read_field, read_line
from sudokit.formats.text.rows import delimiter_of, fields_of

# In order of preference, for columns and for JSON keys.
PUZZLE_NAMES = (
    "puzzle",
    "quiz",
    "givens",
    "question",
    "problem",
    "mission",
    "initial",
    "board",
    "grid",
    "sudoku",
)
_UNSAFE = re.compile(r"\s*[=+@-]|[\t\r\n]|(?=.{16})[0-9]*\.?[0-9]*$")
_FIELD_OF_CELLS = re.compile(r"[0-9._*xX-]{9,}|E\+[0-9]|[0-9A-Pa-p.,]{144}|/\S+ \w+=|=N4I")


def name_of(key: str) -> str:
    """`Quizzes` and `quiz`, or `Puzzle String` and `puzzle`, are the same name."""
    name = re.sub(r"[^a-z]|string$", "", key.lower().strip())
    return {"quizzes": "quiz"}.get(name, name[:-1] if name[:-1] in PUZZLE_NAMES else name)


@dataclass(frozen=True, slots=True)
class Table:
    delimiter: str
    names: list[str]
    column: int

    @classmethod
    def headed(cls, line: str) -> "Table | None":
        """The table that the line is the header of, if it is one."""
        delimiter = delimiter_of(line)
        fields = fields_of(line, delimiter)
        names = ["" if re.search("[0-9]", field) else name_of(field) for field in fields]
        known = [name for name in PUZZLE_NAMES if name in names]
        return cls(delimiter, names, names.index(known[0])) if known and sum(map(bool, fields)) > 1 else None

    def read(self, line: str, options: ReadOptions) -> Draft | None:
        """None for a line that is no record, such as a closing sentence."""
        if self.delimiter not in line or not _FIELD_OF_CELLS.search(line):
            return read_line(line, options)
        fields = [field.strip(" '=\"") for field in fields_of(line, self.delimiter)]
        cells = fields[self.column] if self.column < len(fields) else ""
        if not cells:
            raise PuzzleError(f"the {self.names[self.column]} column is empty")
        spread = re.search(r"[\s/|,]", cells) and read_line(cells, options)
        draft = spread or read_field(cells, options)
        draft.tag(zip(self.names, fields, strict=False))
        return draft


def csv_record(fields: Iterable[object]) -> bytes:
    """One line of CSV. Text that a spreadsheet would run as a formula, or round, gets an apostrophe."""
    safe = [f"'{f}" if isinstance(f, str) and _UNSAFE.match(f) else f for f in fields]
    text = io.StringIO()
    csv.writer(text).writerow(safe)
    return text.getvalue().removesuffix("\r\n").encode() + b"\n"
