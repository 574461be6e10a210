"""Prints a whole block of answers with one formatting call."""

import struct

from sudokit.core.geometry import Geometry
from sudokit.core.model.puzzle import Puzzle, to_line
from sudokit.records import Record, json_line


def sample(shape: Geometry) -> Puzzle:
    """Stands for the grids in a sample result, from which a template is then made."""
    return Puzzle(shape, bytes(len(shape.cells)))


def json_template(record: Record) -> bytes:
    """The record's line, with `%b` wherever it has the sample's grid."""
    return json_line(record).replace(b"%", b"%%").replace(record["puzzle"].encode(), b"%b")


def lines_of(grids: bytes, cells: int) -> tuple[bytes, ...]:
    """Packed grids, each in its one-line form."""
    return struct.unpack(f"{cells}s" * (len(grids) // cells), to_line(grids).encode())
