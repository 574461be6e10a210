"""A book's settings, from its YAML file and from options, checked before any work is done."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from datetime import date
from pathlib import Path
from typing import Any

import yaml

from sudokit.core.errors import SudokitError
from sudokit.core.geometry import VARIANTS
from sudokit.core.model.results import LEVELS
from sudokit.core.yaml_file import yaml_document
from sudokit.formats.model import SIZES
from sudokit.generator import SYMMETRIES
from sudokit.grader.rules import Rules
from sudokit.publishing import values
from sudokit.publishing.values import Reader, choice, several, switch, text, whole
from sudokit.reports.book.model import COLOURS, PER_PAGE, Design, Imprint
from sudokit.reports.book.printer import PAPERS, TRIMS
from sudokit.techniques.registry import unknown

MOST_PUZZLES = 5000
MOST_CHAPTERS = 150
USUAL_COUNT = 100
USUAL_LESSON = 6


@dataclass(frozen=True, kw_only=True)
class Part:
    """One chapter to generate, or a `file` whose puzzles make one or, `by_level`, one for each level."""

    title: str = ""
    text: str = ""
    count: int | None = None
    level: str | None = None
    technique: str | None = None
    file: Path | None = None
    by_level: tuple[str, ...] = ()
    size: int | None = None
    box: tuple[int, int] | None = None
    variant: str | None = None
    regions: str | None = None
    symmetry: str | None = None
    clues: tuple[int, int] | None = None
    per_page: int | None = None


@dataclass(frozen=True, kw_only=True)
class Settings:
    imprint: Imprint
    design: Design
    parts: tuple[Part, ...]
    seed: int | None = None
    html: bool = False
    ledger: Path | None = None
    replace_last: bool = False
    skip_bad: bool = False


def _colour(value: object) -> str:
    name: str = values.word(value)
    return name if re.fullmatch("#[0-9a-fA-F]{6}", name) else choice(COLOURS)(name)


def _clues(value: object) -> tuple[int, ...]:
    ends = tuple(map(whole(1, 255), values.word(value).split("-", 1)))
    return ends[0], ends[-1]


def _chapters(value: object) -> list[dict[str, Any]]:
    if not isinstance(value, list | tuple) or not 0 < len(value) <= MOST_CHAPTERS:
        raise ValueError(f"must be a list of 1 to {MOST_CHAPTERS}")
    return [_read(each, _CHAPTER, f"chapter {number}: ") for number, each in enumerate(value, 1)]


# Chapters take these from the book unless they have their own.
_SHAPE: dict[str, Reader] = {
    "size": choice(SIZES),
    "box": values.box,
    "variant": choice(VARIANTS),
    "regions": text(2000),
    "symmetry": choice(SYMMETRIES),
    "clues": _clues,
}
_BOTH = _SHAPE | {"count": whole(1, MOST_PUZZLES), "file": values.path, "per-page": choice(PER_PAGE)}
_CHAPTER = _BOTH | {"title": text(200), "text": text(5000), "level": choice(LEVELS), "technique": values.word}
_BOOK = _BOTH | {
    **dict.fromkeys(("title", "subtitle", "author", "publisher"), text(300)),
    **dict.fromkeys(("year", "isbn"), text(40)),
    **dict.fromkeys(("copyright", "blurb"), text(3000)),
    **dict.fromkeys(("large-print", "hints", "times", "html", "replace-last", "skip-bad"), switch),
    "introduction": text(50_000),
    "trim": lambda value: TRIMS[choice(TRIMS)(value)],
    "paper": choice(PAPERS),
    "colour": _colour,
    "font": values.word,
    "qr": values.address,
    "levels": several(choice(LEVELS), MOST_CHAPTERS),
    "techniques": several(values.word, MOST_CHAPTERS),
    "chapters": _chapters,
    "seed": whole(-(2**64), 2**64),
    "ledger": values.path,
}
_EITHER = (("chapters", "levels"), ("chapters", "techniques"), ("chapters", "file"), ("techniques", "file"))


class _Loader(yaml.BaseLoader):
    """Builds only text, lists and mappings, so `title: No` and `title: 1.10` stay as typed."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        mapping, seen = super().construct_mapping(node, deep), set()
        for key, _ in node.value:
            if key.value in seen:
                raise yaml.YAMLError(f"line {key.start_mark.line + 1} repeats the key {key.value!r}")
            seen.add(key.value)
        return mapping


def settings_from(file: str | os.PathLike[str] | None, options: Mapping[str, Any], rules: Rules) -> Settings:
    """Options that are not None override the file."""
    asked = _read({key: value for key, value in options.items() if value is not None}, _BOOK, "")
    given = {} if file is None else _book_file(Path(file))
    if asked.keys() & {"levels", "techniques", "file", "chapters"}:
        for key in ("chapters", "techniques", *["levels"] * ("file" not in asked)):
            given.pop(key, None)
    for chapter in given.get("chapters", ()):
        for key in asked.keys() & {"count", "per_page"}:
            chapter.pop(key, None)
    given = {"year": str(date.today().year)} | given | asked
    if given.get("title") == "":
        raise SudokitError("the title is empty")
    if given.get("replace_last") and "ledger" not in given:
        raise SudokitError("replace-last needs a ledger")
    if given.get("large_print"):
        given.setdefault("trim", TRIMS["8.5x11"])
    given["html"] = given.get("html", False) or "qr" in given
    imprint, design = Imprint(**_fields(Imprint, given)), Design(**_fields(Design, given))
    return Settings(imprint=imprint, design=design, parts=_parts(given, rules), **_fields(Settings, given))


def _book_file(path: Path) -> dict[str, Any]:
    """Files that it names are relative to it."""
    with yaml_document(path, "book", loader=_Loader) as document:
        if isinstance(document, str):
            raise SudokitError(f"{path} is not a book file, which has keys and values. For puzzles, use -i")
        given = _read(document, _BOOK, f"{path}: ")
    for mapping in (given, *given.get("chapters", ())):
        mapping.update({key: path.parent / mapping[key] for key in mapping.keys() & {"file", "ledger"}})
    return given


def _read(mapping: object, readers: Mapping[str, Reader], where: str) -> dict[str, Any]:
    """The values by their names in Python."""
    if not isinstance(mapping, Mapping):
        raise SudokitError(f"{where}expected keys and values, such as `title: My puzzles`")
    read = {}
    for name, value in mapping.items():
        key = str(name).replace("_", "-")
        try:
            if key not in readers:
                raise unknown("key", name, readers)
            read[key.replace("-", "_")] = readers[key](value)
        except SudokitError as error:
            raise SudokitError(f"{where}{error}") from error
        except ValueError as error:
            raise SudokitError(f"{where}{key} {error}") from error
    return read


def _fields(kind: Any, given: Mapping[str, Any]) -> dict[str, Any]:
    return {field.name: given[field.name] for field in fields(kind) if field.name in given}


def _parts(given: Mapping[str, Any], rules: Rules) -> tuple[Part, ...]:
    shape = Part(**{key: given[key] for key in _SHAPE if key in given})
    levels = tuple(sorted(given.get("levels", ()), key=LEVELS.index))
    for one, other in _EITHER:
        if one in given and other in given:
            raise SudokitError(f"give either {one} or {other}, not both")
    if "file" in given:
        return (replace(shape, file=given["file"], count=given.get("count"), by_level=levels or LEVELS),)
    parts = [replace(shape, **chapter) for chapter in given.get("chapters", ())]
    order = {entry.id: entry.order for entry in rules.techniques}
    techniques = sorted(given.get("techniques", ()), key=lambda id: order.get(id, 0))
    parts += [replace(shape, technique=technique) for technique in techniques]
    parts += [replace(shape, level=level) for level in levels or (() if parts else _usual_levels(shape))]
    for number, part in enumerate(parts, 1):
        if part.file and part.technique:
            raise SudokitError(f"chapter {number}: give either a file or a technique, not both")
    return _with_counts(parts, given.get("count"))


def _usual_levels(shape: Part) -> tuple[str, ...]:
    """Small grids have few hard puzzles, or none."""
    size = shape.size or (shape.box[0] * shape.box[1] if shape.box else 9)
    return LEVELS[:2] if size <= 4 else LEVELS[:3] if size <= 6 else LEVELS[1:5]


def _with_counts(parts: list[Part], total: int | None) -> tuple[Part, ...]:
    """Chapters with no count share what is left of the total. Without one, a file gives all that it has."""
    if total is None:
        plain = sum(not (part.count or part.file or part.technique) for part in parts)
        parts = [
            replace(each, count=each.count or USUAL_LESSON) if each.technique else each for each in parts
        ]
        open_parts = [index for index, part in enumerate(parts) if not (part.count or part.file)]
        left = USUAL_COUNT if plain == len(parts) else USUAL_COUNT // 4 * plain
    else:
        open_parts = [index for index, part in enumerate(parts) if not part.count]
        fixed = sum(part.count or 0 for part in parts)
        left = total - fixed
        if not open_parts and left:
            raise SudokitError(f"count is {total:,}, but the chapters' counts come to {fixed:,}")
    if left < len(open_parts):
        raise SudokitError(f"there are too few puzzles to give some to each of {len(parts)} chapters")
    for place, index in enumerate(open_parts):
        share, extra = divmod(left, len(open_parts))
        parts[index] = replace(parts[index], count=share + (place < extra))
    if sum(part.count or 0 for part in parts) > MOST_PUZZLES:
        raise SudokitError(f"a book has at most {MOST_PUZZLES:,} puzzles")
    return tuple(parts)
