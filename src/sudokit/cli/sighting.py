"""Shows what was read from a picture, so that it can be checked."""

import click

from sudokit.core.model.puzzle import Puzzle
from sudokit.formats.drawing import framed
from sudokit.messages import pictures as words


def show_sighting(puzzle: Puzzle) -> None:
    """On standard error, and only for a puzzle that came from a picture."""
    if puzzle.doubtful is None:
        return
    cells = [
        f"{'+' if digit and not given else ' '}{digit or '.'}{'?' if cell in puzzle.doubtful else ' '}"
        for cell, given, digit in zip(puzzle.geometry.cells, puzzle.givens, puzzle.digits, strict=True)
    ]
    lines: list[object] = [words.was_read(), framed(cells, puzzle.geometry).rstrip()]
    if regions := puzzle.geometry.regions:
        letters = [f" {chr(ord('a') + region)} " for region in regions]
        lines += [words.regions_read(), framed(letters, puzzle.geometry).rstrip()]
    if puzzle.entries:
        lines.append(words.entries_key())
    if puzzle.marks:
        lines.append(words.marks_read(sum(map(bool, puzzle.marks))))
    if puzzle.doubtful:
        lines.append(words.check_cells(puzzle.doubtful))
    click.echo("".join(f"{line}\n" for line in lines), err=True)
