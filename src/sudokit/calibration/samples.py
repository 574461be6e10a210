"""Reads a CSV of puzzles and solving times, and measures each puzzle."""

import csv
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from sudokit.core.errors import PuzzleError, SudokitError
from sudokit.core.geometry import geometry
from sudokit.grader.help.diagnosis import require_unique
from sudokit.grader.rating.human import Rated, rate_solved
from sudokit.grader.rules import Rules
from sudokit.inputs import parse

FEWEST_PUZZLES, MOST_PUZZLES = 20, 200_000
MOST_MINUTES = 7 * 24 * 60
FOLDS = 5
# The columns that may hold the time, with the minutes in one unit of a bare number.
TIME_COLUMNS = {"minutes": 1, "mean_minutes": 1, "seconds": 1 / 60, "mean_seconds": 1 / 60, "time": None}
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
    for line, row in _rows(path):
        try:
            _add(samples, row, rules)
        except ValueError as error:
            raise SudokitError(f"{path}, line {line}: {error}") from error
    if len(samples) < FEWEST_PUZZLES:
        raise SudokitError(f"{path}: a fit needs {FEWEST_PUZZLES} different puzzles; found {len(samples)}")
    if len({round(sample.minutes, 6) for sample in samples.values()}) < 2:
        raise SudokitError(f"{path}: every puzzle has the same time, so there is nothing to fit")
    if len({sample.fold for sample in samples.values()}) not in range(2, 21):
        raise SudokitError(f"{path}: the column `fold` must have from 2 to 20 different values")
    return Source(Path(path).name, tuple(samples.values()))


def _rows(path: str | PathLike[str]) -> Iterator[tuple[int, Mapping[str, str]]]:
    try:
        with open(path, encoding="utf-8-sig", newline="") as file:
            reader = csv.DictReader(file, restval="", skipinitialspace=True)
            reader.fieldnames = [name.strip().lower() for name in reader.fieldnames or ()]
            _check_header(path, reader.fieldnames)
            yield from ((reader.line_num, row) for row in reader if any(row.values()))
    except OSError as error:
        raise SudokitError(f"{path}: {error.strerror}") from error
    except (UnicodeDecodeError, csv.Error) as error:
        raise SudokitError(f"{path}: not a CSV file in UTF-8: {error}") from error


def _check_header(path: str | PathLike[str], names: Sequence[str]) -> None:
    if "puzzle" not in names or sum(name in TIME_COLUMNS for name in names) != 1:
        raise SudokitError(
            f"{path}: the first line must name, between commas, the column `puzzle` and exactly one of "
            + ", ".join(f"`{name}`" for name in TIME_COLUMNS)
        )


def _add(samples: dict[bytes, Sample], row: Mapping[str, str], rules: Rules) -> None:
    minutes, solvers = _minutes(row), row.get("solvers", "").strip() or "1"
    if not re.fullmatch(r"[1-9]\d{0,9}", solvers):
        raise ValueError(f"`solvers` must be a whole number from 1 up, not {solvers[:20]!r}")
    puzzle = parse(row["puzzle"])
    if puzzle.geometry != geometry() or puzzle.clue_marks or all(puzzle.givens):
        raise PuzzleError("the model is fitted only on classic 9x9 puzzles that have empty cells")
    rated = rate_solved(puzzle, require_unique(puzzle), rules)
    form = rated.transform.apply_digits(puzzle.givens)
    if form not in samples:
        if len(samples) == MOST_PUZZLES:
            raise ValueError(f"a fit takes at most {MOST_PUZZLES:,} different puzzles")
        fold = row.get("fold", str(len(samples) % FOLDS))
        samples[form] = Sample(rated, fold.strip(), row.get("label", "").strip())
    samples[form].solvers += int(solvers)
    samples[form].total_minutes += int(solvers) * minutes


def _minutes(row: Mapping[str, str]) -> float:
    column = next(name for name in TIME_COLUMNS if name in row)
    text, unit = row[column].strip(), TIME_COLUMNS[column]
    minutes = 0.0
    if clock := _CLOCK.fullmatch(text):
        minutes = 60 * int(clock[1] or 0) + int(clock[2]) + float(clock[3]) / 60
    elif unit and re.fullmatch(r"\d+\.?\d*|\.\d+", text):
        minutes = float(text) * unit
    if not 1 / 60 <= minutes <= MOST_MINUTES:
        forms = f"{'a number, ' if unit else ''}m:ss or h:mm:ss"
        raise ValueError(f"`{column}` must be a time from a second to a week, as {forms}, not {text[:20]!r}")
    return minutes
