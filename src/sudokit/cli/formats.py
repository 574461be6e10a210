"""The choices of `--format`: the writers, and those that need more than a writer may import."""

import json
import re
import sys
from collections.abc import Iterable
from math import ceil, sqrt
from typing import Any

import click

from sudokit.cli.options import Options, together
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


class Sheet(Writer):
    """A piece is a picture on one line; `sheet` makes one document of them."""

    def missing(self, words: str) -> bytes:
        return b""

    def sheet(self, pieces: Iterable[bytes]) -> bytes:
        pictures: list[bytes] = []
        for piece in pieces:
            pictures += piece.splitlines(keepends=True)
            if len(pictures) > MOST_PICTURES:
                raise SudokitError(
                    f"a file holds at most {MOST_PICTURES:,} pictures; -n takes the first ones"
                )
        return self.document(pictures) if pictures else b""

    def document(self, pictures: list[bytes]) -> bytes:
        raise NotImplementedError


class Print(Sheet):
    """A PDF or a PNG."""

    def __init__(self, kind: str, width: str | None, dpi: int | None) -> None:
        from sudokit.reports.sheets.size import Size

        self.kind, self.size = kind, Size.of(width, dpi)

    def piece(self, puzzle: Puzzle) -> bytes:
        from sudokit.reports.sheets.picture import picture

        return f"{json.dumps(picture(puzzle, self.size.side))}\n".encode()

    def document(self, pictures: list[bytes]) -> bytes:
        from sudokit.reports.sheets.picture import Picture
        from sudokit.reports.sheets.render import rendered

        return rendered([Picture(*json.loads(line)) for line in pictures], self.kind, self.size.dpi)


class Svg(Sheet):
    def piece(self, puzzle: Puzzle) -> bytes:
        from sudokit.reports.svg import puzzle_svg

        return f"{' '.join(puzzle_svg(puzzle).splitlines())}\n".encode()

    def document(self, pictures: list[bytes]) -> bytes:
        if len(pictures) == 1:
            return pictures[0]
        across, pitch = min(ceil(sqrt(len(pictures))), MOST_ACROSS), PICTURE_SIDE + PICTURE_GAP
        whole = across * pitch - PICTURE_GAP, ceil(len(pictures) / across) * pitch - PICTURE_GAP
        frames = (
            _SIZE.sub(_PLACE % (at % across * pitch, at // across * pitch, *[PICTURE_SIDE] * 2), picture, 1)
            for at, picture in enumerate(pictures)
        )
        start = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d">' % whole
        return start + b"".join(frames) + b"</svg>\n"


FORMATS: dict[str, Writer] = {**WRITERS, "svg": Svg(), "canonical": Canonical()}
PRINTS = ("pdf", "png")
NAMES = [*FORMATS, *PRINTS]

size_options = together(
    click.option(
        "--width", metavar="LENGTH", help="Of a picture for print: 90mm, 3.5in, 1200px. 90mm for a 9x9."
    ),
    click.option("--dpi", type=int, metavar="N", help="Of a PNG; 300 by default."),
)
format_options = together(
    click.option(
        "-f", "--format", "format_name", type=click.Choice(NAMES, case_sensitive=False), metavar="NAME",
        help=f"One of {', '.join(NAMES)}. By default, the one that -o's extension names.",
    ),
    size_options,
)  # fmt: skip


def puzzle_options(shared: dict[str, Any]) -> Options:
    """For a command that writes puzzles, whose `json` and `csv` are formats of puzzles."""
    return Options.of(shared, NAMES, records=["jsonl"])


def puzzle_writer(name: str, options: Options, width: str | None, dpi: int | None) -> Writer:
    if name not in PRINTS:
        if width is not None or dpi is not None:
            raise click.UsageError("--width and --dpi are for a PDF or a PNG; `assets` also sizes SVG.")
        return FORMATS[name]
    if options.output in (None, "-") and sys.stdout.isatty():
        raise click.UsageError(f"a terminal can't show a {name.upper()}: give -o FILE.{name}")
    return Print(name, width, dpi)
