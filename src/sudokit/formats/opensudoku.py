"""OpenSudoku's XML: packs of puzzles, and exports of games in progress."""

import re
from collections.abc import Iterable, Iterator
from xml.parsers import expat

from sudokit.core.errors import PuzzleError, SudokitError
from sudokit.formats.cells import mask_of, read_digits, wrong_count
from sudokit.formats.draft import Draft
from sudokit.formats.games import Found
from sudokit.formats.model import MAX_DOCUMENT, MAX_NESTING, ReadOptions, Unreadable

_SAVED_CELL = re.compile(r"([0-9])\|(-|[0-9,]{0,18})\|([01])(?:\||$)")


class _Pack:
    def __init__(self, options: ReadOptions) -> None:
        self.options = options
        self.found: list[Found] = []
        self.depth = self.unclosed = 0
        self.parser = expat.ParserCreate()
        self.parser.StartElementHandler = self.open
        self.parser.EndElementHandler = self.close
        self.parser.EntityDeclHandler = self.refuse_entity

    def refuse_entity(self, *_: object) -> None:
        raise SudokitError(f"line {self.parser.CurrentLineNumber}: XML entities are not expanded")

    def open(self, name: str, attributes: dict[str, str]) -> None:
        line, self.depth, self.unclosed = self.parser.CurrentLineNumber, self.depth + 1, 0
        if self.depth == 1 and name.lower() != "opensudoku":
            raise SudokitError("no puzzle in the input: the only XML that is read is OpenSudoku's")
        if self.depth > MAX_NESTING:
            raise SudokitError(
                f"line {line}: the XML is nested deeper than the limit of {MAX_NESTING} levels"
            )
        if name.lower() == "game":
            data = next((value for key, value in attributes.items() if key.lower() == "data"), "")
            try:
                self.found.append(Found(line, _read_game(data.strip(), self.options)))
            except PuzzleError as error:
                self.found.append(Found(line, Unreadable.because(line, error)))

    def close(self, _: str) -> None:
        self.depth -= 1

    def feed(self, text: str, last: bool) -> list[Found]:
        self.unclosed += len(text)
        if self.unclosed > MAX_DOCUMENT:
            raise SudokitError(f"an XML element is longer than the limit of {MAX_DOCUMENT:,} characters")
        self.parser.Parse(text, last)
        found, self.found = self.found, []
        return found


def read_opensudoku(head: str, rest: Iterable[str], options: ReadOptions) -> Iterator[Found]:
    pack, start = _Pack(options), head.index("<")
    # Nothing may stand before a declaration, so blank lines move inside it and keep their count.
    blank = "\n" * head.count("\n", 0, start)
    head = "<?xml" + blank + head[start + 5 :] if head.startswith("<?xml", start) else head
    try:
        yield from pack.feed(head, last=False)
        for text in rest:
            yield from pack.feed(text, last=False)
        yield from pack.feed("", last=True)
    except expat.ExpatError as error:
        yield from pack.found
        cause = f"the XML is broken: {expat.ErrorString(error.code)}"
        yield Found(error.lineno, Unreadable.because(error.lineno, cause))


def _read_game(data: str, options: ReadOptions) -> Draft:
    """Just the cells, or `value|notes|editable|` for each."""
    if "|" not in data:
        return Draft.of_symbols("".join(data.split()), options)
    cells = _SAVED_CELL.findall(data)
    if len(cells) != 81:
        raise wrong_count(len(cells), 9)
    draft = Draft(read_digits([value if editable == "0" else "" for value, _, editable in cells]))
    draft.play(read_digits([value for value, _, _ in cells]))
    masks = re.match(r"version: *[2-9]", data)
    draft.note([_notes(notes, bool(masks)) for _, notes, _ in cells])
    return draft


def _notes(notes: str, is_mask: bool) -> int:
    if is_mask and notes.isdigit():
        return int(notes)
    return mask_of(int(digit) for digit in notes if digit in "123456789")
