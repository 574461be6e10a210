"""Makes a folder with each puzzle and each solution as a file of its own, named by number or by date."""

from collections import Counter
from collections.abc import Generator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import Any, Self

from sudokit.batch.ordered import all_cores
from sudokit.core.errors import SudokitError
from sudokit.core.model.results import LEVELS
from sudokit.messages.languages import speaking
from sudokit.output_folder import OutputFolder, made_folder
from sudokit.publishing import merge_index, week
from sudokit.publishing.selection import KEYS, OWN_PUZZLE_KEYS, Printed, Run, files_in_use, selected
from sudokit.publishing.settings import Settings
from sudokit.reports.book.model import Entry
from sudokit.reports.sheets.picture import answered, picture
from sudokit.reports.sheets.render import KINDS, rendered
from sudokit.reports.sheets.size import Size

NAMES = r"(puzzle-[0-9]+|[0-9]{4}-[0-9]{2}-[0-9]{2})(-solution)?\.(pdf|png|svg)|index\.csv|indesign\.txt"


@dataclass(frozen=True)
class Look:
    """The kinds of file, and the sizes of a puzzle and of its solution."""

    kinds: tuple[str, ...]
    size: Size
    solution_size: Size

    @classmethod
    def of(
        cls, formats: str | Sequence[str], width: str | None, solution_width: str | None, dpi: int | None
    ) -> Self:
        kinds = [
            kind.strip().lower() for kind in (formats.split(",") if isinstance(formats, str) else formats)
        ]
        if not kinds or not set(kinds) <= set(KINDS):
            raise SudokitError(f"the format can't be {formats!r:.40}: choose from {', '.join(KINDS)}")
        return cls(tuple(dict.fromkeys(kinds)), Size.of(width, dpi), Size.of(solution_width or width, dpi))

    def names(self, stem: str) -> list[str]:
        return [f"{stem}{part}.{kind}" for kind in self.kinds for part in ("", "-solution")]

    def files(self, entry: Entry) -> list[bytes]:
        """In the order of `names`."""
        solved = answered(entry.puzzle, entry.solution)
        pair = picture(entry.puzzle, self.size.side), picture(solved, self.solution_size.side)
        return [rendered([each], kind, self.size.dpi) for kind in self.kinds for each in pair]

    def files_of_each(self, entries: Sequence[Entry], jobs: int | None) -> Generator[list[bytes], None, None]:
        """On threads: Typst releases the interpreter's lock, and hangs in a process forked after its use."""
        with ThreadPoolExecutor(jobs or all_cores()) as threads:
            yield from threads.map(self.files, entries)


def make_numbered(folder: Path, options: Mapping[str, Any], look: Look, run: Run) -> Printed:
    settings = run.settings(options, KEYS | OWN_PUZZLE_KEYS, count=12, title="Single puzzles")
    return _make(folder, "assets", settings, {}, look, run)


def make_dailies(
    folder: Path,
    dates: Sequence[date],
    own_week: str | Sequence[str] | None,
    options: Mapping[str, Any],
    look: Look,
    run: Run,
) -> Printed:
    if own_week is not None and options.get("levels"):
        raise SudokitError("give either levels or a week, not both")
    settings = run.settings(options, KEYS - {"count"}, title=f"Dailies {dates[0]} to {dates[-1]}")
    usual = week.rising_week([part.level for part in settings.parts if part.level])
    by_weekday = usual if own_week is None else week.read_week(own_week)
    levels = {day: level for day in dates if (level := by_weekday[day.weekday()]) != week.OFF}
    if not levels:
        raise SudokitError("every one of those days is off")
    counts, like = Counter(levels.values()), settings.parts[0]
    parts = tuple(replace(like, level=level, count=counts[level]) for level in LEVELS if level in counts)
    return _make(folder, "dailies", replace(settings, parts=parts), levels, look, run)


def _make(
    folder: Path, kind: str, settings: Settings, levels: Mapping[date, str], look: Look, run: Run
) -> Printed:
    """With the `levels` of some days, the files are named by date."""
    with made_folder(folder), OutputFolder(folder, kind, NAMES, files_in_use(settings)) as files:
        files.require_free([merge_index.CSV, merge_index.INDESIGN])
        with speaking(settings.language), selected(settings, run) as selection:
            entries, days = selection.entries, list(levels)
            if days:
                entries = list(week.dealt(levels, entries, selection.seed).values())
            digits = max(3, len(str(len(entries))))
            numbered = [f"puzzle-{number:0{digits}}" for number in range(1, len(entries) + 1)]
            names = list(map(look.names, list(map(str, days)) or numbered))
            files.require_free(name for own in names for name in own)
            with closing(look.files_of_each(entries, run.jobs)) as drawn:
                for own, contents in zip(names, drawn, strict=True):
                    for name, content in zip(own, contents, strict=True):
                        files.add(name, content)
            for name, table in merge_index.tables(entries, days, names).items():
                files.add(name, table)
            written = [folder / name for name in files.drafts]
            with selection.recorded():
                for kept in files.commit():
                    run.say(f"Kept {kept} of the earlier set, since it was changed or is in use")
    return selection.printed(written, entries)
