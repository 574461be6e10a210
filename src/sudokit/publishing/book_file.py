"""The keys of a book file and what each may hold. Options and Python's keywords are checked as the same."""

import os
import re
import unicodedata
from collections.abc import Collection, Mapping
from datetime import date
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any

import yaml
from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    TypeAdapter,
    ValidationError,
    WrapValidator,
    with_config,
)
from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from sudokit.core.constraints.registry import variants
from sudokit.core.errors import SudokitError
from sudokit.core.model.alphabets import SHAPES, USUAL
from sudokit.core.model.results import LEVELS
from sudokit.core.notation import read_box, read_range
from sudokit.core.samurai import CELL_COUNT
from sudokit.core.yaml_file import yaml_document
from sudokit.formats.model import SIZES
from sudokit.generator import SYMMETRIES
from sudokit.messages.languages import checked_language
from sudokit.reports.book.model import COLOURS, COVERS, PER_PAGE, STOCK
from sudokit.reports.book.printer import PAPERS, Trim, read_trim

MOST_PUZZLES = 5000
MOST_CHAPTERS = 150
SYMBOLS = {"digits": USUAL, "letters": "A-P", "pictures": SHAPES}
ORDERS = ("rising", "given")
AUDIENCES = ("adults", "children")
INTERVALS = ("day", "weekday", "week")
_FILE_KEYS = {"file", "ledger", "cover_image", "logo", "image", "pdf"}
# A longer address gives a QR code too fine to scan at the printed size.
MOST_ADDRESS = 100
# Our words for pydantic's kinds of error.
_COMPLAINTS = {
    "string_type": "must be text; put it in quotes",
    "string_too_long": "may have at most {max_length:,} characters",
    "bool_type": "must be true or false",
    "bool_parsing": "must be true or false",
    "dict_type": "expected keys and values, such as `title: My puzzles`",
    "value_error": "{error}",
    **dict.fromkeys(("list_type", "too_short", "too_long"), f"must be a list of 1 to {MOST_CHAPTERS}"),
}


def _suggestion(name: str, known: Collection[str]) -> str:
    """Empty unless one is near."""
    nearest = get_close_matches(name.lower(), known, n=1, cutoff=0.7)
    return f"did you mean {nearest[0]!r}?" if nearest else ""


def _chosen(options: Collection[Any], value: object) -> Any:
    if not isinstance(value, str | int):
        raise ValueError("must be one value")
    named = {str(option): option for option in options}
    name = "".join(str(value).lower().replace("×", "x").split())
    if name not in named:
        advice = _suggestion(name, named) if name.replace("-", "").isalpha() else ""
        raise ValueError(f"can't be {value!r:.80}; {advice or 'choose from ' + ', '.join(named)}")
    return named[name]


def _one_of(options: Collection[Any]) -> PlainValidator:
    return PlainValidator(lambda value: _chosen(options, value))


def _or_else(complaint: str) -> WrapValidator:
    def check(value: object, validate: Any) -> Any:
        try:
            return validate(value)
        except ValidationError:
            raise ValueError(complaint) from None

    return WrapValidator(check)


def _printable(value: object) -> object:
    if type(value) is not int and not isinstance(value, str):
        return value
    words = str(value).replace("\r\n", "\n").replace("\t", " ").strip()
    for sign in words.replace("\n", ""):
        if unicodedata.category(sign) in ("Cc", "Cs"):
            raise ValueError(f"holds U+{ord(sign):04X}, which can't be printed")
    return words


def _variant(value: object) -> str:
    """One name or several, as a list or with commas between them."""
    names = _split(value)
    if not isinstance(names, list) or not names:
        raise ValueError("must name a kind of Sudoku")
    return ",".join(sorted({_chosen(variants(), name) for name in names}))


def _colour(name: str) -> Any:
    return name if re.fullmatch("#[0-9a-fA-F]{6}", name) else _chosen(COLOURS, name)


def _address(url: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", url) or not url.isascii():
        raise ValueError("must be an ASCII address with no ? or #, such as https://example.com/volume-1")
    return url.rstrip("/")


def _path(name: object) -> Path:
    if not isinstance(name := _printable(name), str | os.PathLike) or not name:
        raise ValueError("must name a file")
    return Path(name)


def _box(value: object) -> object:
    return read_box(value) if isinstance(value, str) else value


def _clues(value: object) -> object:
    if value == "any":
        return ()
    return read_range(str(value), CELL_COUNT) if isinstance(value, str | int) else value


def _trim(value: object) -> Trim:
    if not isinstance(value, str | int):
        raise ValueError("must be one value")
    return read_trim(str(value))


def _date(value: object) -> date:
    try:
        return date.fromisoformat(str(value))
    except ValueError:
        raise ValueError("must be a date such as 2027-01-31") from None


def _split(value: object) -> object:
    return value.split(",") if isinstance(value, str) else value


def _own_page(page: "PageKeys") -> "PageKeys":
    if "pdf" in page and page.keys() & {"text", "image"}:
        raise ValueError("a pdf is printed as it is, so it takes no text or image")
    if not any(page.values()):
        raise ValueError("needs a title, text, image or pdf")
    return page


def _once_each(items: list[str]) -> list[str]:
    return list(dict.fromkeys(items))


def _with_underscores(keys: object) -> object:
    if not isinstance(keys, Mapping):
        return keys
    return {str(key).replace("-", "_"): value for key, value in keys.items()}


_PRINTABLE = BeforeValidator(_printable)
_SOME = Field(min_length=1, max_length=MOST_CHAPTERS)
Word = Annotated[str, Field(max_length=200), _PRINTABLE]
Short = Annotated[str, Field(max_length=40), _PRINTABLE]
Line = Annotated[str, Field(max_length=300), _PRINTABLE]
Passage = Annotated[str, Field(max_length=3000), _PRINTABLE]
Count = Annotated[
    int, Field(ge=1, le=MOST_PUZZLES), _or_else(f"must be a whole number from 1 to {MOST_PUZZLES:,}")
]
Side = Annotated[int, Field(ge=2, le=8)]
File = Annotated[Path, PlainValidator(_path)]
Level = Annotated[str, _one_of(LEVELS)]


class ShapeKeys(TypedDict, total=False):
    """Chapters take these from the book unless they have their own."""

    size: Annotated[int, _one_of(SIZES)]
    box: Annotated[
        tuple[Side, Side], _or_else("must be rows x columns, each from 2 to 8"), BeforeValidator(_box)
    ]
    variant: Annotated[str, PlainValidator(_variant)]
    regions: Annotated[str, Field(max_length=2000), _PRINTABLE]
    symmetry: Annotated[str, _one_of(SYMMETRIES)]
    symbols: Annotated[str, _one_of(SYMBOLS), AfterValidator(SYMBOLS.get)]
    clues: Annotated[
        tuple[int, int] | tuple[()], _or_else("must be a range such as 24-28"), BeforeValidator(_clues)
    ]


@with_config(ConfigDict(extra="forbid"))
class _SharedKeys(ShapeKeys, total=False):
    count: Count
    file: File
    per_page: Annotated[int, _one_of(PER_PAGE)]
    order: Annotated[str, _one_of(ORDERS)]


@with_config(ConfigDict(extra="forbid"))
class PageKeys(TypedDict, total=False):
    title: Word
    text: Annotated[str, Field(max_length=50_000), _PRINTABLE]
    image: File
    pdf: File


Pages = Annotated[list[Annotated[PageKeys, AfterValidator(_own_page)]], _SOME]


class ChapterKeys(_SharedKeys, total=False):
    title: Word
    text: Annotated[str, Field(max_length=5000), _PRINTABLE]
    level: Level
    technique: Word


class BookKeys(_SharedKeys, total=False):
    title: Line
    subtitle: Line
    volume: Annotated[str, Field(max_length=12), _PRINTABLE]
    author: Line
    publisher: Line
    year: Short
    isbn: Short
    copyright: Passage
    blurb: Passage
    introduction: Annotated[str, Field(max_length=50_000), _PRINTABLE]
    trim: Annotated[Trim, PlainValidator(_trim)]
    paper: Annotated[str, _one_of(PAPERS)]
    large_print: bool
    hints: bool
    times: bool
    language: Annotated[str, PlainValidator(checked_language)]
    audience: Annotated[str, _one_of(AUDIENCES)]
    omit: Annotated[list[Annotated[str, _one_of((*STOCK, "hints"))]], BeforeValidator(_split)]
    front_pages: Pages
    back_pages: Pages
    captions: Annotated[
        list[Annotated[str, Field(max_length=80), _PRINTABLE]],
        Field(max_length=MOST_PUZZLES),
        _or_else("must be a list with a text of at most 80 characters for each puzzle"),
    ]
    first_date: Annotated[date, PlainValidator(_date)]
    every: Annotated[str, _one_of(INTERVALS)]
    cover: Annotated[str, _one_of(COVERS)]
    cover_image: File
    logo: File
    colour: Annotated[Word, AfterValidator(_colour)]
    font: Word
    html: bool
    qr: Annotated[str, Field(max_length=MOST_ADDRESS), _PRINTABLE, AfterValidator(_address)]
    levels: Annotated[list[Level], _SOME, BeforeValidator(_split), AfterValidator(_once_each)]
    techniques: Annotated[list[Word], _SOME, BeforeValidator(_split), AfterValidator(_once_each)]
    chapters: Annotated[list[Annotated[ChapterKeys, BeforeValidator(_with_underscores)]], _SOME]
    skip_bad: bool
    seed: Annotated[int, Field(ge=-(2**64), le=2**64), _or_else("must be a whole number of at most 64 bits")]
    ledger: File
    replace_last: bool
    replace_volume: Count


_BOOK = TypeAdapter(BookKeys)
# The lists whose items have keys of their own, with what an item is called.
_LISTS = {
    "chapters": ("chapter", ChapterKeys),
    "front_pages": ("front page", PageKeys),
    "back_pages": ("back page", PageKeys),
}


class _Loader(yaml.BaseLoader):
    """Builds only text, lists and mappings, so `title: No` and `title: 1.10` stay as typed."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        mapping, seen = super().construct_mapping(node, deep), set()
        for key, _ in node.value:
            if key.value in seen:
                raise yaml.YAMLError(f"line {key.start_mark.line + 1} repeats the key {key.value!r}")
            seen.add(key.value)
        return mapping


def read_book_file(path: Path) -> dict[str, Any]:
    """Files that it names are relative to it."""
    with yaml_document(path, "book", loader=_Loader) as document:
        if isinstance(document, str):
            raise SudokitError(f"{path} is not a book file, which has keys and values. For puzzles, use -i")
        given = checked(document, f"{path}: ")
    for mapping in (given, *(item for name in _LISTS for item in given.get(name, ()))):
        mapping.update({key: path.parent / mapping[key] for key in mapping.keys() & _FILE_KEYS})
    return given


def checked(keys: object, where: str = "") -> dict[str, Any]:
    """The values by their names in Python."""
    try:
        return dict(_BOOK.validate_python(_with_underscores(keys)))
    except ValidationError as error:
        raise SudokitError(where + _complaint(error.errors()[0])) from None


def _complaint(error: Mapping[str, Any]) -> str:
    place, where, known = error["loc"], "", BookKeys.__annotations__
    if place[1:] and place[0] in _LISTS:
        item, keys = _LISTS[place[0]]
        place, where, known = place[2:], f"{item} {place[1] + 1}: ", keys.__annotations__
    key = place[0].replace("_", "-") if place else ""
    if error["type"] == "extra_forbidden":
        advice = _suggestion(key, [name.replace("_", "-") for name in known])
        return f"{where}unknown key {key!r}; {advice or 'docs/publishing.md lists the keys'}"
    words = _COMPLAINTS.get(error["type"], "is wrong: {msg}").format(**error, **error.get("ctx", {}))
    return where + f"{key} {words}".lstrip()
