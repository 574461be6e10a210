"""`generate --pairs`: each puzzle and its solution as two files."""

import os
from collections.abc import Sequence
from pathlib import Path

import click

from sudokit.cli.formats import FORMATS
from sudokit.core.model.puzzle import Puzzle
from sudokit.generator import Generated
from sudokit.output_folder import OutputFolder, made_folder

NAMES = r"puzzle-[0-9]+(-solution)?\.ss"


class Pairs:
    """The first pairs of a run replace an earlier run's. A resumed run has saved `done` of its `count`."""

    def __init__(self, folder: Path, count: int, done: int, in_use: Sequence[Path]) -> None:
        self.count, self.done = count, done
        self.files = OutputFolder(folder, "pairs", NAMES, in_use)
        if folder.is_dir():
            present = {*os.listdir(folder), *(path.name for path in in_use)}
            self.files.require_free(sorted(filter(self._is_to_come, present)))

    def save(self, group: Sequence[Generated]) -> None:
        with made_folder(self.files.folder), self.files as files:
            for number, each in enumerate(group, self.done + 1):
                puzzles = each.puzzle, Puzzle(each.geometry, each.solution)
                for name, puzzle in zip(self._names(number), puzzles, strict=True):
                    files.add(name, FORMATS["ss"].piece(puzzle))
            for kept in files.commit(extend=self.done > 0):
                click.echo(f"Kept {kept} of the earlier pairs, since it was changed or is in use", err=True)
        self.done += len(group)

    def _names(self, number: int) -> tuple[str, str]:
        stem = f"puzzle-{number:0{len(str(self.count))}}"
        return f"{stem}.ss", f"{stem}-solution.ss"

    def _is_to_come(self, name: str) -> bool:
        number = int("".join(filter(str.isdecimal, name)) or 0)
        return self.done < number <= self.count and name in self._names(number)
