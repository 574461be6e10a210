"""Writers: a header, one piece a puzzle, a footer."""

import json
from collections.abc import Sequence
from typing import Any

from sudokit.core.constraints.interchange import to_json
from sudokit.core.errors import PuzzleError, SudokitError
from sudokit.core.geometry import SYMBOLS, Geometry, box_shapes, geometry
from sudokit.core.model.alphabets import NUMBERED, USUAL, spelled
from sudokit.core.model.position import Position, digits_in
from sudokit.core.model.puzzle import Puzzle, to_line
from sudokit.formats.drafts.cells import group_of
from sudokit.formats.drafts.regions import map_of
from sudokit.formats.drawing import bare_rows, framed
from sudokit.formats.model import Block, box_name
from sudokit.formats.spelling import (
    FPUZZLES,
    cell_groups,
    cells_line,
    one_line,
    spelled_givens,
    spelling_tags,
    tags_of,
)
from sudokit.formats.text.bare_lines import unpack_lines
from sudokit.formats.text.tables import csv_record

_WITH_ZEROS = bytes.maketrans(bytes(range(17)), f"0{SYMBOLS}".encode())


class Writer:
    """A file is `header + separator.join(pieces) + footer`. Writers keep no state, so workers can share one.

    A piece is what `piece`, `block` or `missing` gives; leave an empty one out of the join.
    """

    header = b""
    separator = b""
    footer = b""

    def piece(self, puzzle: Puzzle) -> bytes:
        """One puzzle. Raises SudokitError if the format can't hold it."""
        raise NotImplementedError

    def answer(self, grid: Puzzle) -> bytes:
        """A solved grid."""
        return self.piece(grid)

    def block(self, block: Block) -> bytes:
        """The block's pieces, already joined."""
        return self.separator.join(map(self.piece, block.puzzles()))

    def missing(self, words: str) -> bytes:
        """What stands for a missing answer, such as `Unsolvable!`; empty if there is no place for it."""
        return f"{words}\n".encode()


class _Digits(Writer):
    """A form made for digits, in which an answer does not repeat the puzzle's cages and other clues."""

    def answer(self, grid: Puzzle) -> bytes:
        shape = grid.geometry
        if shape.has_clues:
            grid = Puzzle(shape.with_constraints(()), grid.givens, alphabet=grid.alphabet)
        return self.piece(grid)


def _gap(puzzle: Puzzle) -> str:
    """Between cells that would otherwise run together."""
    return " " if puzzle.alphabet == NUMBERED else ""


def _needs_no_tags(block: Block) -> bool:
    shape = block.geometry
    return shape.variant == "classic" and (len(box_shapes(shape.size)) < 2 or 0 not in block.data)


def _refuse_clue_marks(puzzle: Puzzle, name: str) -> None:
    if puzzle.clue_marks:
        raise SudokitError(
            f"{name} can't hold a puzzle made of pencil marks: use --format pencilmarks or json"
        )


def _refuse_all_but_classic(puzzle: Puzzle, name: str) -> None:
    _refuse_clue_marks(puzzle, name)
    if puzzle.geometry != geometry():
        kind = f"{puzzle.size}x{puzzle.size} {puzzle.geometry.variant}"
        raise SudokitError(
            f"{name} holds only classic 9x9 puzzles, not a {kind}: use --format line or sudokupad"
        )


def _refuse_samurai_in_play(puzzle: Puzzle, name: str) -> None:
    if puzzle.geometry.grids and (puzzle.entries or puzzle.marks):
        raise SudokitError(f"{name} can't hold a samurai's entries or pencil marks: use --format json")


def _rows(cells: Sequence[str], shape: Geometry, between: str) -> str:
    return "".join(between.join(row).rstrip() + "\n" for row in shape.in_rows(cells, " "))


def _with_zeros(puzzle: Puzzle) -> str:
    return puzzle.givens.translate(_WITH_ZEROS).decode()


class Line(_Digits):
    def piece(self, puzzle: Puzzle) -> bytes:
        return f"{one_line(puzzle)}\n".encode()

    def block(self, block: Block) -> bytes:
        if not _needs_no_tags(block):
            return super().block(block)
        return unpack_lines(block.data, len(block.geometry.cells))


class Rows(_Digits):
    """Digits with spaces between them and 0 for a blank, as course assignments have it."""

    separator = b"\n"

    def piece(self, puzzle: Puzzle) -> bytes:
        _refuse_clue_marks(puzzle, "rows")
        # Above 9x9 a 0 could be a value.
        cells = _with_zeros(puzzle) if puzzle.size <= 9 else spelled_givens(puzzle)
        return (_rows(cells, puzzle.geometry, " ") + tags_of(puzzle, "# ", "\n")).encode()

    def block(self, block: Block) -> bytes:
        size = block.geometry.size
        if not _needs_no_tags(block) or size > 9:
            return super().block(block)
        text = bytearray((b"  " * (size - 1) + b" \n") * (len(block) * size))
        text[::2] = block.data.translate(_WITH_ZEROS)
        length = 2 * size * size
        return b"\n".join([text[at : at + length] for at in range(0, len(text), length)])


class SimpleSudoku(_Digits):
    """A framed grid, then a 9x9 game's moves."""

    separator = b"\n"

    def piece(self, puzzle: Puzzle) -> bytes:
        _refuse_clue_marks(puzzle, "ss")
        _refuse_samurai_in_play(puzzle, "ss")
        text = framed(spelled_givens(puzzle), puzzle.geometry, _gap(puzzle))
        text += tags_of(puzzle, "# ", "\n", box_drawn=True)
        moves = [f"I{cell:02}{digit}\n" for cell, digit in enumerate(puzzle.entries or b"") if digit]
        if puzzle.marks:
            possible = Position.of(Puzzle(puzzle.geometry, puzzle.givens, puzzle.entries)).masks
            for cell, (mask, marked) in enumerate(zip(possible, puzzle.marks, strict=True)):
                moves += [f"E{cell:02}{digit:03}\n" for digit in digits_in(mask & ~marked) if marked]
        if moves and puzzle.size != 9:
            raise SudokitError("ss holds a game in progress only at 9x9: use --format sdk or json")
        return (text + "\n" + "".join(moves) if moves else text).encode()


class SadMan(_Digits):
    separator = b"\n"

    def piece(self, puzzle: Puzzle) -> bytes:
        _refuse_clue_marks(puzzle, "sdk")
        _refuse_samurai_in_play(puzzle, "sdk")
        size, alphabet, gap = puzzle.size, puzzle.alphabet, _gap(puzzle)
        text = _rows(spelled_givens(puzzle), puzzle.geometry, gap) + tags_of(puzzle, "# ", "\n")
        if puzzle.entries or puzzle.marks:
            text = f"[Puzzle]\n{text}[State]\n{bare_rows(spelled(puzzle.digits, alphabet), size, gap)}"
        if puzzle.marks:
            text += "[PencilMarks]\n" + bare_rows(
                [group_of(mask, alphabet) for mask in puzzle.marks], size, ","
            )
        return text.encode()


class PencilMarks(_Digits):
    """The givens and any position stand above the marks, which alone would not tell them from singles."""

    separator = b"\n"

    def piece(self, puzzle: Puzzle) -> bytes:
        shape, tags = puzzle.geometry, tags_of(puzzle, "# ", "\n", box_drawn=True)
        if puzzle.clue_marks:
            return (framed(cell_groups(puzzle, puzzle.givens, puzzle.clue_marks), shape, " ") + tags).encode()
        if shape.grids:
            raise SudokitError(
                "pencilmarks can't tell a samurai's givens from its singles: use --format json"
            )
        grids = [framed(spelled_givens(puzzle), shape, _gap(puzzle)) + tags]
        groups = cell_groups(puzzle, puzzle.digits, Position.of(puzzle).masks)
        if max(map(len, groups)) > 1:
            if puzzle.entries:
                grids.append(framed(spelled(puzzle.digits, puzzle.alphabet), shape, _gap(puzzle)))
            grids.append(framed(groups, shape, " "))
        return "\n".join(grids).encode()


class Csv(_Digits):
    header = csv_record(["puzzle", "box", "variant", "regions"])

    def piece(self, puzzle: Puzzle) -> bytes:
        shape = puzzle.geometry
        cells = (
            one_line(puzzle) if shape.has_clues else " ".join([cells_line(puzzle), *spelling_tags(puzzle)])
        )
        return csv_record([cells, box_name(shape.box), shape.variant, map_of(shape)])

    def missing(self, words: str) -> bytes:
        return csv_record([words, "", "", ""])


class Json(Writer):
    """A list with an object a line. It alone holds everything that a Puzzle can."""

    header, separator, footer = b"[\n", b",\n", b"\n]\n"

    def piece(self, puzzle: Puzzle) -> bytes:
        shape = puzzle.geometry
        record: dict[str, Any] = {"puzzle": puzzle.line, "size": shape.size, "box": shape.box}
        record["variant"] = shape.variant
        if shape.regions:
            record["regions"] = map_of(shape)
        if shape.has_clues:
            record["constraints"] = to_json(shape.constraints, shape.size)
        if puzzle.alphabet != USUAL:
            record["alphabet"] = puzzle.alphabet
        if puzzle.entries:
            record["state"] = to_line(puzzle.digits)
        if puzzle.marks:
            record |= {"marks": list(map(group_of, puzzle.marks)), "marks_are_clues": puzzle.marks_are_clues}
        return json.dumps(record).encode()

    def missing(self, words: str) -> bytes:
        return json.dumps({"puzzle": None, "error": words}).encode()


class OpenSudoku(Writer):
    header = b'<?xml version="1.0" encoding="UTF-8"?>\n<opensudoku>\n  <name>Sudokit</name>\n'
    footer = b"</opensudoku>\n"

    def piece(self, puzzle: Puzzle) -> bytes:
        _refuse_all_but_classic(puzzle, "OpenSudoku")
        return f'  <game data="{_with_zeros(puzzle)}"/>\n'.encode()

    def missing(self, words: str) -> bytes:
        return b""


class Link(Writer):
    def __init__(self, site: str, address: str) -> None:
        self.site, self.address = site, address

    def piece(self, puzzle: Puzzle) -> bytes:
        _refuse_all_but_classic(puzzle, f"a {self.site} link")
        return f"{self.address}{_with_zeros(puzzle)}\n".encode()


class PackedLink(Writer):
    """f-puzzles' JSON, which SudokuPad opens too."""

    def __init__(self, address: str) -> None:
        self.address = address

    def piece(self, puzzle: Puzzle) -> bytes:
        from sudokit.formats.apps.fpuzzles import write_for_players
        from sudokit.formats.apps.links import link_to

        if puzzle.geometry.grids:
            raise PuzzleError("an f-puzzles or SudokuPad link can't hold a samurai: use --format line or sdk")
        return f"{link_to(self.address, write_for_players(puzzle))}\n".encode()


class Killer(Writer):
    """The form that a person can type: a letter for each cell's cage, then the sums."""

    separator = b"\n"

    def piece(self, puzzle: Puzzle) -> bytes:
        from sudokit.formats.killers.typed import is_typable, typed_grid

        if not is_typable(puzzle):
            raise PuzzleError(
                f"the killer format holds up to 52 connected cages and no other clues, not this "
                f"{puzzle.geometry.variant} puzzle: use --format line, fpuzzles or json"
            )
        return typed_grid(puzzle).encode()


WRITERS: dict[str, Writer] = {
    "line": Line(),
    "rows": Rows(),
    "ss": SimpleSudoku(),
    "sdk": SadMan(),
    "csv": Csv(),
    "json": Json(),
    "pencilmarks": PencilMarks(),
    "opensudoku": OpenSudoku(),
    "exchange": Link("Sudoku Exchange", "https://sudokuexchange.com/play/?s="),
    "sudokuwiki": Link("SudokuWiki", "https://www.sudokuwiki.org/sudoku.htm?bd="),
    "sudokupad": PackedLink("https://sudokupad.app/fpuzzles"),
    "fpuzzles": PackedLink(FPUZZLES),
    "killer": Killer(),
}


def writer(name: str) -> Writer:
    if name not in WRITERS:
        raise SudokitError(f"unknown format {name!r}: choose from {', '.join(WRITERS)}")
    return WRITERS[name]
