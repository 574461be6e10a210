"""The index of a set of pictures, as a table for a spreadsheet and for a data merge."""

from collections.abc import Sequence
from datetime import date

from sudokit.core.model.alphabets import spelled_line
from sudokit.formats.text.tables import csv_record
from sudokit.reports.book.model import Entry
from sudokit.reports.sheets import wording

CSV, INDESIGN = "index.csv", "indesign.txt"


def tables(
    entries: Sequence[Entry], days: Sequence[date], files: Sequence[Sequence[str]]
) -> dict[str, bytes]:
    """By file name. InDesign needs an @ before each column of pictures, which a spreadsheet would run."""
    rows = [
        _row(at + 1, days[at] if days else None, entry, files[at], files[at - 1][1] if at else "")
        for at, entry in enumerate(entries)
    ]
    values = [list(each.values()) for each in rows]
    marked: list[object] = [f"@{name}" if name.endswith("_file") else name for name in rows[0]]
    return {
        CSV: csv_record(rows[0]) + b"".join(map(csv_record, values)),
        INDESIGN: "".join("\t".join(map(str, line)) + "\r\n" for line in [marked, *values]).encode("utf-16"),
    }


def _row(
    number: int, day: date | None, entry: Entry, files: Sequence[str], previous: str
) -> dict[str, object]:
    """`previous` is the solution's file of the row before, which a paper prints beside this puzzle."""
    puzzle = entry.rating.puzzle  # in digits, so that it reads back
    when = {"date": day.isoformat(), "weekday": wording.weekday(day)} if day else {}
    # Slashes keep a spreadsheet from rounding the digits. An apostrophe would too, but a merge prints it.
    rows = (bytes(filter(None, row)) for row in puzzle.geometry.in_rows(entry.solution, 0))
    solution = "/".join(spelled_line(row, puzzle.alphabet) for row in rows)
    return {
        **when,
        "number": number,
        "level": entry.rating.level,
        "label": wording.level_label(entry),
        "difficulty": round(entry.rating.difficulty, 2),
        "minutes": max(1, round(minutes)) if (minutes := entry.rating.minutes) else "",
        "puzzle": puzzle.text,
        "solution": solution,
        "puzzle_file": files[0],
        "solution_file": files[1],
        "previous_solution_file": previous,
    }
