"""Makes a book: choose, explain, typeset, preflight, and only then replace any file."""

import os
import secrets
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from sudokit.batch.ordered import ordered_map
from sudokit.core.errors import SudokitError
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.words import _
from sudokit.files import atomic_write, signals_held
from sudokit.formats import writer
from sudokit.generator import feasible
from sudokit.grader.help.walkthrough import explain
from sudokit.grader.rules import Rules
from sudokit.output_folder import OutputFolder, made_folder
from sudokit.publishing.choose import Chooser, first_move, request_of
from sudokit.publishing.ledger import held
from sudokit.publishing.settings import Settings, settings_from
from sudokit.reports.book.edition import INDEX, index_html, page_name
from sudokit.reports.book.layout import Extent, lay_out
from sudokit.reports.book.model import Book, Chapter, KeyStep
from sudokit.reports.book.preflight import preflight
from sudokit.reports.book.printer import INCH, wrap
from sudokit.reports.book.teaching import key_step
from sudokit.reports.book.typeset import typefaces_for, typeset
from sudokit.reports.walkthrough import walkthrough_html

INTERIOR, COVER, PUZZLES, EDITION = "interior.pdf", "cover.pdf", "puzzles.txt", "html"
NAMES = r"interior\.pdf|cover\.pdf|puzzles\.txt|html/(index|[0-9]+)\.html"


@dataclass(frozen=True, slots=True)
class Published:
    """The files written, and the book in them. `spine` is in inches; `skipped` names bad puzzles left out.

    `volume` is its number in the ledger, and `replaced` the title of the volume that had that number before.
    """

    interior: Path
    cover: Path
    puzzles: Path
    html: Path | None
    pages: int
    spine: float
    seed: int
    chapters: tuple[Chapter, ...]
    skipped: tuple[str, ...]
    volume: int | None
    replaced: str | None


def publish(
    file: str | os.PathLike[str] | None,
    folder: Path,
    options: Mapping[str, Any],
    rules: Rules,
    jobs: int | None,
    say: Callable[[str], None],
) -> Published:
    settings = settings_from(file, options, rules)
    _check(settings, rules)
    design, title = settings.design, settings.imprint.title
    seed = secrets.randbits(32) if settings.seed is None else settings.seed
    index = f"{EDITION}/{INDEX}"
    in_use = [Path(each) for each in (file, settings.ledger, *(part.file for part in settings.parts)) if each]
    if Path("-") in in_use:
        in_use.append(Path("/dev/stdin"))  # it leads to the file, if any, that the shell has put there
    # The ledger may live in the output folder, and is held until the last file is in place.
    with (
        made_folder(folder / EDITION if settings.html else folder),
        held(settings.ledger, say) as ledger,
        OutputFolder(folder, "book", NAMES, in_use) as files,
    ):
        files.require_free([INTERIOR, COVER, PUZZLES, *[index] * settings.html])
        volume = ledger.number_for(title, seed, settings.replace_last, settings.replace_volume)
        chooser = Chooser(rules, seed, ledger.forms_outside(volume), jobs, say)
        chapters = _explained(chooser.chapters(settings.parts, settings.skip_bad), settings, files, jobs)
        sample = first_move(min(chapter.entries[0].puzzle.size for chapter in chapters))
        pages = _add_book(Book(settings.imprint, design, chapters, sample), settings, files)
        with signals_held(), ExitStack() as stack:
            if settings.ledger:
                draft = stack.enter_context(atomic_write(settings.ledger))
                draft.write(ledger.with_volume(volume, title, seed, chooser.forms))
                draft.flush()  # a full disk must show before any file is replaced
            for kept in files.commit():
                say(f"Kept {kept} of the earlier book, since it was changed or is in use")
    return Published(
        interior=folder / INTERIOR,
        cover=folder / COVER,
        puzzles=folder / PUZZLES,
        html=folder / index if settings.html else None,
        pages=pages,
        spine=wrap(design.trim, design.paper, pages).spine / INCH,
        seed=seed,
        chapters=chapters,
        skipped=tuple(chooser.bad),
        volume=volume if settings.ledger else None,
        replaced=ledger.title_of(volume),
    )


def _add_book(book: Book, settings: Settings, files: OutputFolder) -> int:
    """Gives the number of pages."""
    printed = typeset(book)
    preflight(printed.interior, printed.cover, book.design)
    files.add(INTERIOR, printed.interior)
    files.add(COVER, printed.cover)
    files.add(PUZZLES, b"".join(writer("line").piece(entry.puzzle) for entry in book.entries))
    if settings.html:
        files.add(f"{EDITION}/{INDEX}", index_html(book).encode())
    return printed.pages


def _check(settings: Settings, rules: Rules) -> None:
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
        extents.append(Extent(request.count, request.geometry.size, part.per_page))
    lay_out(settings.design, extents)
    typefaces_for(settings.imprint, settings.design, (part.title + part.text for part in settings.parts))


def _explained(
    chosen: Sequence[tuple[Chapter, Rules]],
    settings: Settings,
    files: OutputFolder,
    jobs: int | None,
) -> tuple[Chapter, ...]:
    """The chapters with their hints. Walkthroughs go to their files as they come, and are not kept."""
    chapters, hints = [chapter for chapter, _ in chosen], settings.design.hints
    if not hints and not settings.html:
        return tuple(chapters)
    work = enumerate(((entry.puzzle, rules) for chapter, rules in chosen for entry in chapter.entries), 1)
    title = settings.imprint.title if settings.html else None
    keys = []
    with closing(ordered_map(partial(_explain, hints, title), work, jobs)) as results:
        for number, (key, page) in enumerate(results, 1):
            keys.append(key)
            if settings.html:
                files.add(f"{EDITION}/{page_name(number)}", page)
    in_turn = iter(keys)
    return tuple(
        replace(chapter, entries=tuple(replace(entry, key=next(in_turn)) for entry in chapter.entries))
        for chapter in chapters
    )


def _explain(
    hint: bool, title: str | None, work: tuple[int, tuple[Puzzle, Rules]]
) -> tuple[KeyStep | None, bytes]:
    """The page is made only for a book's `title`."""
    number, walkthrough = work[0], explain(*work[1])
    page = (
        walkthrough_html(walkthrough, _("{title}, puzzle {number}", title=title, number=number))
        if title
        else ""
    )
    return key_step(walkthrough) if hint else None, page.encode()
