"""XML, a `<game>` at a time."""

from collections.abc import Callable, Iterable, Iterator
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from sudokit.core.errors import PuzzleError, SudokitError
from sudokit.formats.apps.ksudoku import read_ksudoku
from sudokit.formats.apps.opensudoku import read_opensudoku
from sudokit.formats.drafts.draft import Draft, Found
from sudokit.formats.model import MAX_DOCUMENT, MAX_NESTING, ReadOptions, Unreadable

GameReader = Callable[[Element, ReadOptions], Draft]
_READERS: dict[str, GameReader] = {"opensudoku": read_opensudoku, "ksudoku": read_ksudoku}


class _Document:
    read_game: GameReader

    def __init__(self, options: ReadOptions) -> None:
        self.options = options
        self.found: list[Found] = []
        self.game: TreeBuilder | None = None
        self.depth = self.unclosed = self.game_line = self.game_depth = 0
        self.parser = expat.ParserCreate()
        self.parser.StartElementHandler = self.open
        self.parser.EndElementHandler = self.close
        self.parser.CharacterDataHandler = self.take_text
        self.parser.EntityDeclHandler = self.refuse_entity

    def refuse_entity(self, *_: object) -> None:
        raise SudokitError(f"line {self.parser.CurrentLineNumber}: XML entities are not expanded")

    def open(self, name: str, attributes: dict[str, str]) -> None:
        line, name = self.parser.CurrentLineNumber, name.lower()
        self.depth += 1
        if self.depth == 1:
            if name not in _READERS:
                raise SudokitError("no puzzle in the input: the only XML read is OpenSudoku's and KSudoku's")
            self.read_game = _READERS[name]
        if self.depth > MAX_NESTING:
            raise SudokitError(
                f"line {line}: the XML is nested deeper than the limit of {MAX_NESTING} levels"
            )
        if not self.game:
            self.unclosed = 0
            if name == "game":
                self.game, self.game_line, self.game_depth = TreeBuilder(), line, self.depth
        if self.game:
            self.game.start(name, {key.lower(): value for key, value in attributes.items()})

    def take_text(self, text: str) -> None:
        if self.game:
            self.game.data(text)

    def close(self, name: str) -> None:
        element = self.game.end(name.lower()) if self.game else None
        if element is not None and self.depth == self.game_depth:
            line, self.game = self.game_line, None
            try:
                self.found.append(Found(line, self.read_game(element, self.options)))
            except PuzzleError as error:
                self.found.append(Found(line, Unreadable.because(line, error)))
        self.depth -= 1

    def feed(self, text: str, last: bool) -> list[Found]:
        self.unclosed += len(text)
        if self.unclosed > MAX_DOCUMENT:
            raise SudokitError(f"an XML element is longer than the limit of {MAX_DOCUMENT:,} characters")
        self.parser.Parse(text, last)
        found, self.found = self.found, []
        return found


def read_xml(head: str, rest: Iterable[str], options: ReadOptions) -> Iterator[Found]:
    document, start = _Document(options), head.index("<")
    # Nothing may stand before a declaration, so blank lines move inside it and keep their count.
    blank = "\n" * head.count("\n", 0, start)
    head = "<?xml" + blank + head[start + 5 :] if head.startswith("<?xml", start) else head
    try:
        yield from document.feed(head, last=False)
        for text in rest:
            yield from document.feed(text, last=False)
        yield from document.feed("", last=True)
    except expat.ExpatError as error:
        yield from document.found
        cause = f"the XML is broken: {expat.ErrorString(error.code)}"
        yield Found(error.lineno, Unreadable.because(error.lineno, cause))
