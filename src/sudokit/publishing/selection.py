"""Chooses the puzzles of a book, a worksheet or a set of pictures, against a ledger."""

import secrets
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sudokit.core.errors import SudokitError
from sudokit.files import atomic_write, signals_held
from sudokit.generator import Shortfall
from sudokit.grader.rules import Rules
from sudokit.publishing.book_file import ShapeKeys
from sudokit.publishing.choose import Chooser
from sudokit.publishing.ledger import Ledger, held
from sudokit.publishing.settings import Settings, settings_from
from sudokit.reports.book.model import Entry

# The keys of a book file that mean the same here.
KEYS = {
    *ShapeKeys.__annotations__,
    "count",
    "levels",
    "seed",
    "title",
    "language",
    "ledger",
    "replace_volume",
}
OWN_PUZZLE_KEYS = {"file", "skip_bad"}


@dataclass(frozen=True, slots=True)
class Printed:
    """The files written, and the puzzles in them, in order. `skipped` names the bad puzzles left out.

    `volume` is their number in the ledger, and `replaced` the title of the volume that had it before.
    """

    files: tuple[Path, ...]
    entries: tuple[Entry, ...]
    seed: int
    skipped: tuple[str, ...]
    volume: int | None
    replaced: str | None


@dataclass(frozen=True)
class Run:
    """How the work is done, whatever is asked for. `say` takes notes for the user."""

    rules: Rules
    jobs: int | None
    say: Callable[[str], None]

    def settings(self, options: Mapping[str, Any], keys: Collection[str], **defaults: object) -> Settings:
        given = {key: value for key, value in options.items() if value is not None}
        if unknown := given.keys() - keys:
            raise SudokitError(f"unknown setting {min(unknown)!r}: choose from {', '.join(sorted(keys))}")
        if "file" in given:  # all of its puzzles are wanted, unless more is said
            defaults = {key: value for key, value in defaults.items() if key not in ("count", "levels")}
        return settings_from(None, defaults | given, self.rules)


def files_in_use(settings: Settings) -> list[Path]:
    named = [each for each in (settings.ledger, *(part.file for part in settings.parts)) if each]
    return [Path("/dev/stdin") if str(each) == "-" else each for each in named]


class Selection:
    """In `entries`, new puzzles rise in difficulty, and a file's keep their order."""

    def __init__(self, settings: Settings, ledger: Ledger, run: Run) -> None:
        self.settings, self.ledger, self.title = settings, ledger, settings.imprint.title
        self.seed = secrets.randbits(32) if settings.seed is None else settings.seed
        self.volume = ledger.number_for(self.title, self.seed, settings.replace_last, settings.replace_volume)
        earlier, fussy = ledger.forms_outside(self.volume), not ledger.is_first_choice(self.volume, self.seed)
        self.chooser = Chooser(run.rules, self.seed, earlier, run.jobs, run.say, fussy)
        self.chapters = self.chooser.chapters(settings.parts, settings.skip_bad)
        self.entries = [entry for chapter, _ in self.chapters for entry in chapter.entries]
        if any(part.file for part in settings.parts):
            places = {form: place for place, form in enumerate(self.chooser.forms)}
            self.entries.sort(key=lambda entry: places[entry.form])

    @contextmanager
    def recorded(self) -> Iterator[None]:
        """For the block that puts the output in place. The ledger changes only if that succeeds."""
        with signals_held(), ExitStack() as stack:
            if self.settings.ledger:
                draft = stack.enter_context(atomic_write(self.settings.ledger))
                draft.write(self.ledger.with_volume(self.volume, self.title, self.seed, self.chooser.forms))
                draft.flush()  # a full disk must show before any file is replaced
            yield

    def printed(self, files: list[Path], entries: list[Entry]) -> Printed:
        volume = self.volume if self.settings.ledger else None
        skipped, replaced = tuple(self.chooser.bad), self.ledger.title_of(self.volume)
        return Printed(tuple(files), tuple(entries), self.seed, skipped, volume, replaced)


@contextmanager
def selected(settings: Settings, run: Run) -> Iterator[Selection]:
    """No other run can use the ledger until the block ends."""
    with held(settings.ledger, run.say) as ledger:
        try:
            selection = Selection(settings, ledger, run)
        except Shortfall as shortfall:
            raise shortfall.__cause__ or shortfall from None  # without the number of a chapter
        yield selection
