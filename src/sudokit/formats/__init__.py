"""Reading and writing puzzles in the forms that people bring.

    reading = read_items(file, ReadOptions(size=8))     # Puzzle, Block or Unreadable, in input order
    out = writer(reading.layout)                        # `layout` is known once an item has been read
    out.header + out.separator.join(pieces) + out.footer

`read_items` raises SudokitError when the whole input is unusable, as when no puzzle in it can be read.
To add a format that needs more than core, subclass `Writer`.
"""

from sudokit.core.model.alphabets import ALPHABETS
from sudokit.formats.model import SIZES, Block, Deferred, Item, ReadOptions, Unreadable
from sudokit.formats.reader import Reading, read_items
from sudokit.formats.text.tables import csv_record
from sudokit.formats.writers import WRITERS, Writer, writer

__all__ = [
    "ALPHABETS",
    "SIZES",
    "WRITERS",
    "Block",
    "Deferred",
    "Item",
    "ReadOptions",
    "Reading",
    "Unreadable",
    "Writer",
    "csv_record",
    "read_items",
    "writer",
]
