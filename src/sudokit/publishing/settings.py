"""A book's settings, from its YAML file and from options, checked before any work is done."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from datetime import date
from pathlib import Path
from typing import Any

from sudokit.core.errors import SudokitError
from sudokit.core.model.results import LEVELS
from sudokit.core.words import _
from sudokit.grader.rules import Rules
from sudokit.messages.languages import speaking
from sudokit.publishing.book_file import MOST_PUZZLES, PageKeys, ShapeKeys, checked, read_book_file
from sudokit.reports.book.model import Design, Imprint
from sudokit.reports.book.printer import TRIMS

_EITHER = (("chapters", "levels"), ("chapters", "techniques"), ("chapters", "file"), ("techniques", "file"))
USUAL_COUNT = 100
USUAL_LESSON = 6


@dataclass(frozen=True, kw_only=True)
class Part:
    """One chapter to generate, or a `file` whose puzzles make one or, `by_level`, one for each level.

    `clues` is empty for any number, and None for the level's usual. `symbols` is an alphabet.
    """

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
    clues: tuple[int, int] | tuple[()] | None = None
    symbols: str | None = None
    order: str = "rising"
    per_page: int | None = None


@dataclass(frozen=True, kw_only=True)
class Settings:
    imprint: Imprint
    design: Design
    parts: tuple[Part, ...]
    cover_image: Path | None = None
    logo: Path | None = None
    front_pages: Sequence[PageKeys] = ()
    back_pages: Sequence[PageKeys] = ()
    captions: Sequence[str] = ()
    first_date: date | None = None
    every: str = "day"
    language: str | None = None
    seed: int | None = None
    html: bool = False
    ledger: Path | None = None
    replace_last: bool = False
    replace_volume: int | None = None
    skip_bad: bool = False


def settings_from(file: str | os.PathLike[str] | None, options: Mapping[str, Any], rules: Rules) -> Settings:
    """Options that are not None override the file."""
    asked = checked({key: value for key, value in options.items() if value is not None})
    given = {} if file is None else read_book_file(Path(file))
    if asked.keys() & {"levels", "techniques", "file", "chapters"}:
        for key in ("chapters", "techniques", *["levels"] * ("file" not in asked)):
            given.pop(key, None)
    for chapter in given.get("chapters", ()):
        for key in asked.keys() & {"count", "per_page", "order", "symbols"}:
            chapter.pop(key, None)
    given = {"year": str(date.today().year)} | given | asked
    if given.get("title") == "":
        raise SudokitError("the title is empty")
    if (given.get("replace_last") or "replace_volume" in given) and "ledger" not in given:
        raise SudokitError("replacing a volume needs a ledger")
    if "every" in given and "first_date" not in given:
        raise SudokitError("`every` needs a first-date")
    given = _implied(given)
    with speaking(given.get("language")):
        given.setdefault("title", _("Sudoku"))
    imprint, design = Imprint(**_fields(Imprint, given)), Design(**_fields(Design, given))
    return Settings(imprint=imprint, design=design, parts=_parts(given, rules), **_fields(Settings, given))


def _implied(given: Mapping[str, Any]) -> dict[str, Any]:
    """With the defaults that other keys bring."""
    usual: dict[str, Any] = {}
    if given.get("large_print"):
        usual["trim"] = TRIMS["8.5x11"]
    if given.get("audience") == "children":
        usual |= {"times": False, "cover": "playful"}
    # Sorting would part a file's puzzles from their captions.
    if "captions" in given:
        usual["order"] = (
            "given" if any("file" in each for each in (given, *given.get("chapters", ()))) else "rising"
        )
    omit = frozenset(given.get("omit", ()))
    return {
        **usual,
        **given,
        "omit": omit - {"hints"},
        "hints": given.get("hints", True) and "hints" not in omit,
        "html": given.get("html", False) or "qr" in given,
    }


def _fields(kind: Any, given: Mapping[str, Any]) -> dict[str, Any]:
    return {field.name: given[field.name] for field in fields(kind) if field.name in given}


def _parts(given: Mapping[str, Any], rules: Rules) -> tuple[Part, ...]:
    shape = Part(**{key: given[key] for key in (*ShapeKeys.__annotations__, "order") if key in given})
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
    usual = LEVELS[:2] if given.get("audience") == "children" else _usual_levels(shape)
    parts += [replace(shape, level=level) for level in levels or (() if parts else usual)]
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
