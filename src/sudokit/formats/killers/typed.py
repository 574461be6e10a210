"""The killer that a person types: a label for each cell's cage, then `a=4 b=5` and any givens as `r1c3=2`.

On one line, `/` parts the rows. A `.` is a cell in no cage, and `a=?` a cage with no sum.
"""

import re
from collections.abc import Container, Hashable
from itertools import chain, compress, repeat
from string import ascii_letters
from textwrap import wrap

from sudokit.constraints.cage import Cage
from sudokit.core.errors import PuzzleError
from sudokit.core.model.alphabets import USUAL
from sudokit.core.model.puzzle import Puzzle
from sudokit.formats.drafts.cells import shown
from sudokit.formats.drafts.draft import Draft
from sudokit.formats.drafts.regions import map_of
from sudokit.formats.drawing import cut
from sudokit.formats.killers.cages import cut_off, patches
from sudokit.formats.model import SIZES, box_name

_MAP = re.compile(r"(?<![^\s\"'`:;])(?:[\w.,]{1,80}/){2,20}[\w.,]{1,80}(?=\s)")
_SUM = re.compile(r"(?<!\w)([A-Za-z]{1,2}|[0-9]{1,3})=([^\s,;\"'`]*)")
_GIVEN = re.compile(r"\br([0-9]{1,2})c([0-9]{1,2})=([0-9]{1,3})\b", re.IGNORECASE)
_TOTAL = re.compile(r"[0-9]{1,5}\.?|\?")
_LINE_WIDTH = 72


def read_typed(line: str) -> tuple[Draft, str] | None:
    """With the rest of the line. None unless sums name the labels of a map."""
    if not (drawn := _MAP.search(line)):
        return None
    rows = [row.split(",") if "," in row else list(row) for row in drawn[0].split("/")]
    rest = f"{line[: drawn.start()]} {line[drawn.end() :]}"
    labels, sums = list(chain.from_iterable(rows)), _SUM.findall(rest)
    if not any(label in labels for label, _ in sums):
        return None
    draft = Draft(_givens(rest, _size_of(rows)))
    cages = patches(labels)
    cages.pop(".", None)
    totals = _totals(sums, cages)
    for label, cells in cages.items():
        if label not in totals:
            raise PuzzleError(
                f"cage {shown(label)}, at {cells[0]}, has no sum: add {label}=SUM, or {label}=?"
            )
        if stray := cut_off(cells):
            raise PuzzleError(f"cage {shown(label)} is in pieces: {stray} is cut off from {cells[0]}")
        draft.constraints.append(Cage(cells, totals[label]))
    return draft, _GIVEN.sub("", _SUM.sub("", rest))


def _size_of(rows: list[list[str]]) -> int:
    size = sorted(map(len, rows))[len(rows) // 2]
    for number, row in enumerate(rows, 1):
        if len(row) != size:
            raise PuzzleError(f"row {number} of the cages has {len(row)} cells, {size} expected")
    if len(rows) != size or size not in SIZES:
        raise PuzzleError(f"the cages have {len(rows)} rows of {size} cells, which is no grid")
    return size


def _totals(sums: list[tuple[str, str]], labels: Container[Hashable]) -> dict[Hashable, int | None]:
    totals: dict[Hashable, int | None] = {}
    for label, text in sums:
        if not _TOTAL.fullmatch(text):
            raise PuzzleError(f"cage {shown(label)} has the sum {shown(text)}, which is not a whole number")
        if label not in labels:
            raise PuzzleError(f"there is a sum for cage {shown(label)}, but no cell has that label")
        total = None if text == "?" else int(text.rstrip("."))
        if totals.setdefault(label, total) != total:
            raise PuzzleError(f"cage {shown(label)} has two sums, {totals[label]} and {text}")
    return totals


def _givens(text: str, size: int) -> bytes:
    givens = bytearray(size * size)
    for given in _GIVEN.finditer(text):
        row, column, digit = numbers = [int(number) for number in given.groups()]
        if not 1 <= min(numbers) <= max(numbers) <= size:
            raise PuzzleError(f"a {size}x{size} grid can't hold {given[0]}")
        if givens[index := (row - 1) * size + column - 1] not in (0, digit):
            raise PuzzleError(f"r{row}c{column} has two givens")
        givens[index] = digit
    return bytes(givens)


def is_typable(puzzle: Puzzle) -> bool:
    shape, cages = puzzle.geometry, puzzle.geometry.clues(Cage)
    if not 0 < len(cages) <= len(ascii_letters) or puzzle.clue_marks or puzzle.alphabet != USUAL:
        return False
    others = [each for each in shape.constraints if not isinstance(each, Cage)]
    if others and shape.with_constraints(others, known_sound=True).has_clues:
        return False
    return not any(cut_off(cage.cells) for cage in cages)


def _parts(puzzle: Puzzle) -> tuple[list[str], list[str], list[str]]:
    """The rows of labels, the sums with the givens, and the tags."""
    shape = puzzle.geometry
    cages = dict(zip(ascii_letters, shape.clues(Cage), strict=False))
    label_of = {cell: label for label, cage in cages.items() for cell in cage.cells}
    rows = list(map(str, cut("".join(map(label_of.get, shape.cells, repeat("."))), shape.size)))
    sums = [f"{label}={'?' if cage.value is None else cage.value}" for label, cage in cages.items()]
    sums += [f"{cell}={puzzle.givens[shape.index(cell)]}" for cell in compress(shape.cells, puzzle.givens)]
    tags = [f"regions={map_of(shape)}"] if shape.regions else []
    if shape.box and shape.size not in (4, 9):
        tags.append(f"box={box_name(shape.box)}")
    if shape.variant not in ("killer", "jigsaw,killer"):
        tags.append(f"variant={shape.variant}")
    return rows, sums, tags


def typed_line(puzzle: Puzzle) -> str:
    rows, sums, tags = _parts(puzzle)
    return " ".join(["/".join(rows), *sums, *tags])


def typed_grid(puzzle: Puzzle) -> str:
    rows, sums, tags = _parts(puzzle)
    lines = [*map(" ".join, rows), *wrap(" ".join(sums), _LINE_WIDTH), *([" ".join(tags)] if tags else [])]
    return "\n".join(lines) + "\n"
