"""Reads a spreadsheet of puzzles and solving times, and measures each puzzle."""

import csv
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import zip_longest
from os import PathLike
from pathlib import Path

from sudokit.core.errors import PuzzleError, SudokitError
from sudokit.core.geometry import geometry
from sudokit.core.model.puzzle import Puzzle
from sudokit.formats.model import ReadOptions
from sudokit.formats.source import chunks, pieces, plain, whole_lines
from sudokit.formats.text.rows import fields_of
from sudokit.formats.text.tables import Table, name_of
from sudokit.grader.help.diagnosis import require_unique
from sudokit.grader.rating.human import Rated, rate_solved
from sudokit.grader.rules import Rules
from sudokit.inputs import opened

FEWEST_PUZZLES, MOST_PUZZLES = 20, 200_000
MOST_MINUTES = 7 * 24 * 60
FOLDS = 5
# The columns that may hold the time, with the minutes in one unit of a bare number.
TIME_COLUMNS = {"minutes": 1, "mean_minutes": 1, "seconds": 1 / 60, "mean_seconds": 1 / 60, "time": None}
_HEADER = "a header must name the column `puzzle` and exactly one of " + ", ".join(
    map("`{}`".format, TIME_COLUMNS)
)
_CLOCK = re.compile(r"(?:(\d{1,3}):)?(\d{1,4}):([0-5]\d(?:\.\d{1,9})?)")


@dataclass(slots=True)
class Sample:
    """One puzzle, with all the rows that hold it or a disguise of it."""

    rated: Rated
    fold: str
    label: str
    solvers: int = 0
    total_minutes: float = 0

    @property
    def minutes(self) -> float:
        return self.total_minutes / self.solvers


@dataclass(frozen=True, slots=True)
class Source:
    """The times of one group of players."""

    name: str
    samples: tuple[Sample, ...]


def read_source(path: str | PathLike[str], rules: Rules) -> Source:
    """Raises SudokitError, naming the file and the line, at the first thing that is wrong."""
    samples: dict[bytes, Sample] = {}
    table = None
    for number, line in enumerate(_lines(path), 1):
        try:
            if table is None:
                table = _table_of_times(line)
            elif line.strip(" ,;\t") and not line.startswith("#"):
                _add(samples, *_record(table, line), rules)
        except (ValueError, csv.Error) as error:
            raise SudokitError(f"{path}, line {number}: {error}") from error
    if table is None:
        raise SudokitError(f"{path}: {_HEADER}")
    if len(samples) < FEWEST_PUZZLES:
        raise SudokitError(f"{path}: a fit needs {FEWEST_PUZZLES} different puzzles; found {len(samples)}")
    if len({round(sample.minutes, 6) for sample in samples.values()}) < 2:
        raise SudokitError(f"{path}: every puzzle has the same time, so there is nothing to fit")
    if len({sample.fold for sample in samples.values()}) not in range(2, 21):
        raise SudokitError(f"{path}: the column `fold` must have from 2 to 20 different values")
    return Source(Path(path).name, tuple(samples.values()))


def _lines(path: str | PathLike[str]) -> Iterator[str]:
    with opened(Path(path)) as file:
        for text in whole_lines(chunks(pieces(file), "utf-8")):
            yield from map(plain, text.split("\n")[:-1])


def _table_of_times(line: str) -> Table | None:
    """None for a line before the header, such as a title."""
    table = Table.headed(line)
    if table and sum(name_of(column) in table.names for column in TIME_COLUMNS) != 1:
        raise ValueError(_HEADER)
    return table


def _record(table: Table, line: str) -> tuple[Puzzle, dict[str, str]]:
    draft = table.read(line, ReadOptions())
    if draft is None:
        raise PuzzleError("there is no puzzle in it")
    fields = [field.strip() for field in fields_of(line, table.delimiter)]
    if any(fields[len(table.names) :]):
        raise ValueError("it has more fields than the header; put a number with a decimal comma in quotes")
    return draft.finish(ReadOptions()), dict(zip_longest(table.names, fields, fillvalue=""))


def _add(samples: dict[bytes, Sample], puzzle: Puzzle, row: Mapping[str, str], rules: Rules) -> None:
    minutes, solvers = _minutes(row), _number(row.get("solvers") or "1")
    if not (1 <= solvers < 1e10 and solvers.is_integer()):
        raise ValueError(f"`solvers` must be a whole number from 1 up, not {row['solvers'][:20]!r}")
    if puzzle.geometry != geometry() or puzzle.clue_marks or all(puzzle.givens):
        raise PuzzleError("the model is fitted only on classic 9x9 puzzles that have empty cells")
    rated = rate_solved(puzzle, require_unique(puzzle), rules)
    form = rated.transform.apply_digits(puzzle.givens)
    if form not in samples:
        if len(samples) == MOST_PUZZLES:
            raise ValueError(f"a fit takes at most {MOST_PUZZLES:,} different puzzles")
        fold = row.get("fold", str(len(samples) % FOLDS))
        samples[form] = Sample(rated, fold, row.get("label", ""))
    samples[form].solvers += int(solvers)
    samples[form].total_minutes += int(solvers) * minutes


def _number(text: str) -> float:
    """0 if it is none. A comma is a decimal point, unless it may set off thousands."""
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", text):
        raise ValueError(
            f"the comma in {text!r} may be a decimal point or set off thousands; write a dot or none"
        )
    return float(text.replace(",", ".")) if re.fullmatch(r"\d+(?:[.,]\d*)?|[.,]\d+", text) else 0.0


def _minutes(row: Mapping[str, str]) -> float:
    column = next(name for name in TIME_COLUMNS if name_of(name) in row)
    text, unit = row[name_of(column)], TIME_COLUMNS[column]
    minutes = 0.0
    if clock := _CLOCK.fullmatch(text):
        minutes = 60 * int(clock[1] or 0) + int(clock[2]) + float(clock[3]) / 60
    elif unit:
        minutes = _number(text) * unit
    if not 1 / 60 <= minutes <= MOST_MINUTES:
        forms = f"{'a number, ' if unit else ''}m:ss or h:mm:ss"
        raise ValueError(f"`{column}` must be a time from a second to a week, as {forms}, not {text[:20]!r}")
    return minutes
