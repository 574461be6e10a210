"""The formats in which a command writes its results as data."""

from collections.abc import Sequence

from sudokit.core.model.puzzle import Puzzle
from sudokit.formats import Writer
from sudokit.formats.text.tables import csv_record
from sudokit.records import Record, json_line


class JsonLines(Writer):
    def record(self, record: Record, puzzle: Puzzle | None = None) -> bytes:
        return json_line(record)


class JsonList(JsonLines):
    header, separator, footer = b"[\n", b",\n", b"\n]\n"

    def record(self, record: Record, puzzle: Puzzle | None = None) -> bytes:
        return json_line(record).rstrip()


class Table(JsonLines):
    """CSV. A puzzle's field holds its variant and map too, so the table reads back."""

    def __init__(self, columns: Sequence[str]) -> None:
        self.columns, self.header = columns, csv_record(columns)

    def record(self, record: Record, puzzle: Puzzle | None = None) -> bytes:
        if puzzle:
            record = record | {"puzzle": puzzle.text}
        return csv_record(map(record.get, self.columns))


def record_writer(format_name: str | None, columns: Sequence[str] = ()) -> JsonLines:
    return Table(columns) if format_name == "csv" else JsonList() if format_name == "json" else JsonLines()
