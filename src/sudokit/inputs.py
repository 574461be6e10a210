"""Turns what a caller has (a string, a file name, an open file) into puzzles."""

import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import reduce
from itertools import islice
from operator import or_
from typing import Any, BinaryIO, TypedDict, Unpack

from sudokit.core.errors import PuzzleError, SudokitError
from sudokit.core.model.notes import NOTE_STYLES, Notes
from sudokit.core.model.puzzle import Array, Puzzle
from sudokit.formats import Block, Item, ReadOptions, Unreadable, read_items
from sudokit.formats.pictures import MAX_BYTES, is_picture

Source = str | bytes | os.PathLike[str] | BinaryIO
PuzzleLike = str | bytes | Puzzle | Sequence[Any] | dict[str, Any] | Array
NotesLike = str | Mapping[str, Sequence[Iterable[int]]] | None
MOST_OPTION_BYTES = 1 << 16
_PLAIN_LINE = re.compile(r"[.0-9]{81}")
_SURELY_TEXT = re.compile(r"\n|://|\?\w+=|[\d.]{40}| (?:box|variant|regions)=|/\S+\s+\w\w?=|:k:|[<^~].{30}")


class NotAPuzzle(PuzzleError, TypeError):
    """A value of the wrong type, such as the NaN of an empty field. In a batch it fails only itself."""


class Shape(TypedDict, total=False):
    """What an input may leave unsaid; see `ReadOptions`."""

    size: int | None
    box: tuple[int, int] | None
    variant: str | None
    regions: str | None
    alphabet: str | None
    encoding: str


def read(source: Source, **shape: Unpack[Shape]) -> tuple[Puzzle, ...]:
    """Every puzzle in a file, a link or a text. Raises PuzzleError at the first that is unreadable.

    A `str` is taken as a file name if there is such a file, so pass other people's text as bytes.
    """
    with opened(source) as content:
        return tuple(_puzzles(read_items(content, ReadOptions(**shape))))


def parse(text: PuzzleLike, **shape: Unpack[Shape]) -> Puzzle:
    """The one puzzle in a text, a link, nested lists or an array. It never opens a file."""
    if isinstance(text, Puzzle):
        return text
    if not shape and isinstance(text, str) and _PLAIN_LINE.fullmatch(text):
        return Puzzle.from_line(text)  # the usual case, which the reader takes longer over than solving does
    return _only(text, ReadOptions(**shape))


def with_state(puzzle: Puzzle, state: PuzzleLike | None) -> Puzzle:
    """The puzzle with the entries and pencil marks of `state`, a grid of its givens plus a player's work."""
    if state is None:
        return puzzle
    shape, symbols = puzzle.geometry, puzzle.symbols
    options = ReadOptions(shape.size, shape.box, alphabet=puzzle.alphabet)
    try:
        played = state if isinstance(state, Puzzle) else _only(state, options)
    except PuzzleError as error:
        raise PuzzleError(f"in the state: {error}") from error
    if played.geometry.side != shape.side:
        raise PuzzleError(f"the state has {played.geometry.side} rows, and the puzzle {shape.side}")
    for cell, given, digit in zip(shape.cells, puzzle.givens, played.digits, strict=True):
        if given and digit and given != digit:
            raise PuzzleError(
                f"the state has {symbols[digit - 1]} in {cell}, where the puzzle gives {symbols[given - 1]}"
            )
    entries = bytes(0 if given else digit for given, digit in zip(puzzle.givens, played.digits, strict=True))
    doubtful = puzzle.doubtful if played.doubtful is None else (*(puzzle.doubtful or ()), *played.doubtful)
    marks = puzzle.marks if puzzle.marks_are_clues or played.marks is None else played.marks
    return replace(puzzle, entries=entries, marks=marks, doubtful=doubtful)


def with_notes(puzzle: Puzzle, notes: NotesLike) -> Puzzle:
    """With the style of its pencil marks, or with these marks of each style in their place."""
    if notes is None:
        return puzzle
    for style in [notes] if isinstance(notes, str) else notes:
        if style not in NOTE_STYLES:
            raise SudokitError(f"unknown style of notes {style!r}: choose from {', '.join(NOTE_STYLES)}")
    if isinstance(notes, str):
        return replace(puzzle, notes=(Notes(notes, puzzle.marks),)) if puzzle.marks else puzzle
    layers = tuple(Notes(style, _masks(cells, puzzle)) for style, cells in notes.items())
    together = tuple(reduce(or_, masks) for masks in zip(*(layer.marks for layer in layers), strict=True))
    return replace(puzzle, marks=puzzle.clue_marks or together or None, notes=layers)


def _masks(cells: Sequence[Iterable[int]], puzzle: Puzzle) -> tuple[int, ...]:
    noted, size, count = [set(digits) for digits in cells], puzzle.size, len(puzzle.givens)
    if len(noted) != count or not set().union(*noted) <= set(range(1, size + 1)):
        raise PuzzleError(f"notes are {count} lists, one for each cell, of the digits 1 to {size}")
    return tuple(sum(1 << digit - 1 for digit in digits) for digits in noted)


def file_named(source: Source) -> str | os.PathLike[str] | None:
    """The source itself, if it names a file or looks meant to."""
    if isinstance(source, str):
        return source if os.path.exists(source) or not _is_puzzle_text(source) else None
    return source if isinstance(source, os.PathLike) else None


@contextmanager
def opened(source: Source) -> Iterator[str | bytes | BinaryIO]:
    """What the reader takes: the named file, open, or else the source as it is."""
    path = file_named(source)
    if path is None:
        assert not isinstance(source, os.PathLike)
        yield source
        return
    try:
        file = open(path, "rb")  # noqa: SIM115
    except FileNotFoundError as error:
        raise SudokitError(f"{path}: no such file") from error
    except (OSError, ValueError) as error:
        raise SudokitError(f"can't read {path}: {getattr(error, 'strerror', error)}") from error
    with file:
        yield file


def text_of(value: str) -> str:
    """An option's value that is a short text, or else the name of a file that holds one."""
    return _as_text(_content_of(value, MOST_OPTION_BYTES))


def state_of(value: str) -> str | Puzzle:
    """As `text_of`, but the file may also be a picture, which is read."""
    content = _content_of(value, MAX_BYTES + 1)
    return parse(content) if isinstance(content, bytes) and is_picture(content) else _as_text(content)


def _content_of(value: str, most_bytes: int) -> str | bytes:
    with opened(value) as content:
        return value if isinstance(content, str | bytes) else content.read(most_bytes)


def _as_text(content: str | bytes) -> str:
    return content if isinstance(content, str) else content[:MOST_OPTION_BYTES].decode("utf-8-sig", "replace")


def _is_puzzle_text(text: str) -> bool:
    """Tells a puzzle, even a miscopied one, from a mistyped file name."""
    if not text.strip() or len(text) > 250 or _SURELY_TEXT.search(text):
        return True
    if re.search(r"\.[a-wyz][a-z]+\d?$", text):
        return False
    if len(re.findall(r"[\d.*_xX, \[\]+:|-]", text)) >= max(9, 0.75 * len(text)):
        return True
    try:
        return not isinstance(next(read_items(text, ReadOptions())), Unreadable)
    except SudokitError:
        return False


def _puzzles(items: Iterable[Item]) -> Iterator[Puzzle]:
    for item in items:
        if isinstance(item, Unreadable):
            raise PuzzleError(item.message)
        yield from item.puzzles() if isinstance(item, Block) else (item,)


def _as_json(grid: object) -> str:
    """Lists and arrays take the way of the JSON that they would be saved as."""
    if not isinstance(grid, list | tuple | dict) and not getattr(grid, "ndim", 0):
        raise NotAPuzzle(f"a puzzle is a str, a Puzzle, a list or an array, not {type(grid).__name__}")

    def plain(value: Any) -> Any:
        return value.__array__().tolist() if hasattr(value, "__array__") else str(value)

    try:
        return json.dumps(grid if isinstance(grid, dict) else {"puzzle": grid}, default=plain)
    except (ValueError, RecursionError):
        raise PuzzleError("the lists are nested too deeply to be a grid") from None


def _only(source: PuzzleLike, options: ReadOptions) -> Puzzle:
    text = source if isinstance(source, str | bytes) else _as_json(source)
    try:
        found = list(islice(_puzzles(read_items(text, options)), 2))
    except SudokitError as error:
        raise PuzzleError(str(error).removeprefix("line 1: puzzle 1: ")) from error
    if len(found) != 1:
        raise PuzzleError("the text holds several puzzles, where one is expected")
    return found[0]
