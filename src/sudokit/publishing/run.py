"""Makes a book: choose, explain, typeset, preflight, and only then replace any file."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from sudokit.batch.ordered import all_cores, shared_map
from sudokit.core.errors import SudokitError
from sudokit.formats import writer
from sudokit.generator import feasible
from sudokit.grader.rules import Rules
from sudokit.messages.languages import speaking
from sudokit.output_folder import OutputFolder, made_folder
from sudokit.publishing.captions import captions_for
from sudokit.publishing.choose import first_move, request_of
from sudokit.publishing.helping import EDITION, with_help
from sudokit.publishing.ledger import held
from sudokit.publishing.own_matter import files_of, own_matter
from sudokit.publishing.selection import Run, Selection, files_in_use
from sudokit.publishing.settings import Settings, settings_from
from sudokit.reports.book.edition import INDEX, index_html
from sudokit.reports.book.layout import Extent, lay_out
from sudokit.reports.book.model import Book, Chapter, OwnMatter
from sudokit.reports.book.preflight import has_spine_text, preflight
from sudokit.reports.book.printer import INCH, wrap
from sudokit.reports.book.typeset import Printed, typefaces_for, typeset

INTERIOR, COVER, FRONT, PUZZLES = "interior.pdf", "cover.pdf", "front-cover.jpg", "puzzles.txt"
NAMES = r"interior\.pdf|cover\.pdf|front-cover\.jpg|puzzles\.txt|html/(index|[0-9]+)\.html"


@dataclass(frozen=True, slots=True)
class Published:
    """The files written, and the book in them. `skipped` names bad puzzles left out.

    `spine` and `cover_size`, the whole sheet's width and height, are in inches. `volume` is the book's number
    in the ledger, and `replaced` the title of the volume that had that number before.
    """

    interior: Path
    cover: Path
    front_cover: Path
    puzzles: Path
    html: Path | None
    pages: int
    spine: float
    has_spine_text: bool
    cover_size: tuple[float, float]
    seed: int
    chapters: tuple[Chapter, ...]
    skipped: tuple[str, ...]
    volume: int | None
    replaced: str | None


def publish(
    file: str | os.PathLike[str] | None, folder: Path, options: Mapping[str, Any], run: Run
) -> Published:
    settings = settings_from(file, options, run.rules)
    with speaking(settings.language):
        return _published(file, folder, settings, run)


def _published(file: str | os.PathLike[str] | None, folder: Path, settings: Settings, run: Run) -> Published:
    design, own, index = settings.design, own_matter(settings), f"{EDITION}/{INDEX}"
    _check(settings, own, run.rules)
    in_use = [*([Path(file)] if file else []), *files_in_use(settings), *files_of(settings)]
    # The ledger may live in the output folder, and is held until the last file is in place.
    with (
        made_folder(folder / EDITION if settings.html else folder),
        held(settings.ledger, run.say) as ledger,
        OutputFolder(folder, "book", NAMES, in_use) as files,
    ):
        files.require_free([INTERIOR, COVER, FRONT, PUZZLES, *[index] * settings.html])
        selection = Selection(settings, ledger, run)
        captions = captions_for(len(selection.entries), settings)
        chapters = _captioned(with_help(selection.chapters, settings, files, run.jobs), captions)
        smallest = min((chapter.entries[0].puzzle for chapter in chapters), key=lambda puzzle: puzzle.size)
        book = Book(settings.imprint, design, chapters, first_move(smallest), own)
        printed = _add_book(book, settings, files, run.jobs)
        with selection.recorded():
            for kept in files.commit():
                run.say(f"Kept {kept} of the earlier book, since it was changed or is in use")
    if not design.trim.is_listed:
        run.say(
            f"The trim {design.trim.name} is not a standard paperback size: see that your printer offers it"
        )
    sheet, recorded = wrap(design.trim, design.paper, printed.pages), selection.printed([], [])
    return Published(
        interior=folder / INTERIOR,
        cover=folder / COVER,
        front_cover=folder / FRONT,
        puzzles=folder / PUZZLES,
        html=folder / index if settings.html else None,
        pages=printed.pages,
        spine=sheet.spine / INCH,
        has_spine_text=has_spine_text(printed.cover, sheet),
        cover_size=(sheet.width / INCH, sheet.height / INCH),
        seed=recorded.seed,
        chapters=chapters,
        skipped=recorded.skipped,
        volume=recorded.volume,
        replaced=recorded.replaced,
    )


def _add_book(book: Book, settings: Settings, files: OutputFolder, jobs: int | None) -> Printed:
    printed = typeset(book, jobs or all_cores())
    with shared_map(jobs, eager=True) as spread:
        preflight(printed.interior, printed.cover, book.design, spread)
    files.add(INTERIOR, printed.interior)
    files.add(COVER, printed.cover)
    files.add(FRONT, printed.front)
    # A rating has its puzzle in symbols that read back.
    files.add(PUZZLES, b"".join(writer("line").piece(entry.rating.puzzle) for entry in book.entries))
    if settings.html:
        files.add(f"{EDITION}/{INDEX}", index_html(book).encode())
    return printed


def _check(settings: Settings, own: OwnMatter, rules: Rules) -> None:
    """Refuses what can be known to fail before any puzzle is made."""
    extents = []
    for number, part in enumerate(settings.parts, 1):
        if part.file:
            continue
        try:
            request = request_of(part)
            feasible.check(request)
            feasible.rules_for(request, rules)
        except SudokitError as error:
            raise SudokitError(f"chapter {number}: {error}") from error
        extents.append(Extent(request.count, request.geometry.side, part.per_page))
    if len(extents) == len(settings.parts):
        captions_for(sum(extent.puzzles for extent in extents), settings)
    lay_out(settings.design, extents)
    texts = [*(part.title + part.text for part in settings.parts), *settings.captions]
    typefaces_for(settings.imprint, settings.design, own, texts)


def _captioned(chapters: Sequence[Chapter], captions: Sequence[str]) -> tuple[Chapter, ...]:
    in_turn = iter(captions)
    return tuple(
        replace(chapter, entries=tuple(replace(entry, caption=next(in_turn)) for entry in chapter.entries))
        for chapter in chapters
    )
