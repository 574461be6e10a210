"""The choices of `--format`: the writers, and two that need more than a writer may import."""

import re
from collections.abc import Iterable
from math import ceil, sqrt
from typing import Any

import click

from sudokit.cli.options import Options
from sudokit.core.errors import SudokitError
from sudokit.core.model.puzzle import Puzzle
from sudokit.formats import WRITERS, Writer

MOST_PICTURES = 1000
PICTURE_SIDE, PICTURE_GAP, MOST_ACROSS = 360, 30, 4
_SIZE, _PLACE = re.compile(rb' width="[^"]*" height="[^"]*"'), b' x="%d" y="%d" width="%d" height="%d"'


class Canonical(Writer):
    def piece(self, puzzle: Puzzle) -> bytes:
        from sudokit.core.canonical.form import canonical_form

        return f"{canonical_form(puzzle)}\n".encode()


class Svg(Writer):
    """A piece is a picture on one line; `sheet` makes one document of them."""

    def piece(self, puzzle: Puzzle) -> bytes:
        from sudokit.reports.svg import puzzle_svg

        return f"{' '.join(puzzle_svg(puzzle).splitlines())}\n".encode()

    def missing(self, words: str) -> bytes:
        return b""

    def sheet(self, pieces: Iterable[bytes]) -> bytes:
        pictures: list[bytes] = []
        for piece in pieces:
            pictures += piece.splitlines(keepends=True)
            if len(pictures) > MOST_PICTURES:
                raise SudokitError(f"an SVG holds at most {MOST_PICTURES:,} puzzles; -n takes the first ones")
        if len(pictures) < 2:
            return b"".join(pictures)
        across, pitch = min(ceil(sqrt(len(pictures))), MOST_ACROSS), PICTURE_SIDE + PICTURE_GAP
        whole = across * pitch - PICTURE_GAP, ceil(len(pictures) / across) * pitch - PICTURE_GAP
        frames = (
            _SIZE.sub(_PLACE % (at % across * pitch, at // across * pitch, *[PICTURE_SIDE] * 2), picture, 1)
            for at, picture in enumerate(pictures)
        )
        start = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d">' % whole
        return start + b"".join(frames) + b"</svg>\n"


FORMATS: dict[str, Writer] = {**WRITERS, "svg": Svg(), "canonical": Canonical()}

format_option = click.option(
    "-f", "--format", "format_name", type=click.Choice(list(FORMATS), case_sensitive=False), metavar="NAME",
    help=f"One of {', '.join(FORMATS)}. By default, the one that -o's extension names.",
)  # fmt: skip


def puzzle_options(shared: dict[str, Any]) -> Options:
    """For a command that writes puzzles, whose `json` and `csv` are formats of puzzles."""
    return Options.of(shared, FORMATS, records=["jsonl"])
