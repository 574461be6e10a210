"""`generate --pairs`: each puzzle and its solution as two files."""

import os
from collections.abc import Sequence
from pathlib import Path

import click

from sudokit.cli.formats import FORMATS
from sudokit.cli.paths import claim
from sudokit.core.model.puzzle import Puzzle
from sudokit.files import signals_held
from sudokit.generator import Generated
from sudokit.output_folder import OutputFolder, made_folder

NAMES = r"puzzle-[0-9]+(-solution)?\.ss"


class Pairs:
    """The first pairs of a run replace an earlier run's. A resumed run has saved `done` of its `count`."""

    def __init__(self, folder: Path, count: int, done: int, output: str | None) -> None:
        self.count, self.done = count, done
        self.files = OutputFolder(folder, "pairs", NAMES)
        if folder.is_dir():
            in_the_way = set(filter(self._is_to_come, [*os.listdir(folder), Path(output or "").name]))
            for name in sorted(in_the_way | self.files.earlier.keys()):
                claim(folder / name, f"{name} of --pairs", is_output=True)
            self.files.require_free(sorted(in_the_way))

    def save(self, group: Sequence[Generated]) -> None:
        with signals_held(), made_folder(self.files.folder), self.files as files:
            for number, each in enumerate(group, self.done + 1):
                puzzles = each.puzzle, Puzzle(each.geometry, each.solution)
                for name, puzzle in zip(self._names(number), puzzles, strict=True):
                    files.add(name, FORMATS["ss"].piece(puzzle))
            for kept in files.commit(extend=self.done > 0):
                click.echo(f"Kept {kept} of the earlier pairs, since it was changed", err=True)
        self.done += len(group)

    def _names(self, number: int) -> tuple[str, str]:
        stem = f"puzzle-{number:0{len(str(self.count))}}"
        return f"{stem}.ss", f"{stem}-solution.ss"

    def _is_to_come(self, name: str) -> bool:
        number = int("".join(filter(str.isdecimal, name)) or 0)
        return self.done < number <= self.count and name in self._names(number)
