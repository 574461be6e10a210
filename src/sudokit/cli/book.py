"""`sudokit book`."""

from functools import partial
from pathlib import Path
from typing import Any

import click

from sudokit.cli.options import LANGUAGE_HELP, jobs_option, rules_option, shape_options
from sudokit.cli.printing import conclude, say, take_run
from sudokit.core.model.puzzle import to_line
from sudokit.core.words import ngettext
from sudokit.records import json_line, to_record
from sudokit.reports.book.model import COLOURS, COVERS, STOCK
from sudokit.reports.book.printer import SPINE_TEXT_PAGES, TRIMS

EXAMPLES = """\b
Examples:
  sudokit book -n 200 --levels easy,medium,hard,expert --title "Sudoku One" -o one
  sudokit book volume-2.yaml --ledger series.json -o two
  sudokit book -i my-puzzles.txt --trim a5 --per-page 1 -o mine
  sudokit book --techniques pointing,x-wing,xy-wing --qr https://example.com/lessons
"""
_NO_ROOM = ": it is omitted, or the title won't fit there in the smallest type allowed"
# None leaves the choice to the book file.
switch = partial(click.option, is_flag=True, default=None)


@click.command(epilog=EXAMPLES)
@click.argument("book_file", metavar="[BOOK.yaml]", required=False)
@click.option("-o", "--output", default="book", metavar="DIR", help="Write here; `book` by default.")
@click.option("-n", "count", metavar="N", help="How many puzzles in all; 100 by default.")
@click.option("--levels", metavar="A,B,C", help="A chapter for each; easy to expert by default.")
@click.option("--techniques", metavar="A,B,C", help="A teaching chapter for each of these ids.")
@click.option("-i", "--input", "file", metavar="FILE", help="Print your own puzzles, sorted into levels.")
@switch("--skip-bad", help="Leave out those that are unreadable or have no single solution.")
@shape_options
@click.option("--symmetry", metavar="NAME", help="Of the clues; rotational by default.")
@click.option("--clues", metavar="RANGE", help="Such as 30-36, or any; by default it falls with the level.")
@click.option("--order", metavar="NAME", help="rising (default), or given: as the file has them.")
@click.option("--first-date", metavar="DATE", help="Date the puzzles, from this day on, such as 2027-01-01.")
@click.option("--language", metavar="CODE", help=LANGUAGE_HELP)
@click.option("--audience", metavar="WHO", help="adults (default) or children, which sets the book's words.")
@click.option("--symbols", metavar="KIND", help="digits (default), letters or pictures.")
@click.option("--title", metavar="TEXT", help="It prints as typed.")
@click.option("--subtitle", metavar="TEXT")
@click.option("--volume", metavar="N", help="Its number in a series, for the cover and the title page.")
@click.option("--author", metavar="TEXT")
@click.option("--trim", metavar="SIZE", help=f"{', '.join(TRIMS)}, or such as 170x240mm; 6x9 by default.")
@click.option("--paper", metavar="KIND", help="white or cream, which sets the spine's width.")
@click.option("--per-page", metavar="N", help="1, 2, 4 or 6; by default as many as leave room to write.")
@switch("--large-print", help="18 pt sans serif for everything, on 8.5x11 by default.")
@switch("--hints/--no-hints", help="Where to look when stuck; on by default.")
@click.option("--omit", metavar="A,B,C", help=f"Leave out any of {', '.join(STOCK)}.")
@click.option("--cover", metavar="DESIGN", help=f"{', '.join(COVERS)}; tiles by default.")
@click.option("--cover-image", metavar="FILE", help="Your picture for the whole front, of 300 dpi or more.")
@click.option("--logo", metavar="FILE", help="Yours, for the back cover and the title page.")
@click.option("--colour", metavar="NAME", help=f"The cover's: {', '.join(COLOURS)} or #rrggbb.")
@click.option("--font", metavar="FAMILY", help="An installed font for the title and your other text.")
@switch("--html", help="Also write an HTML edition with each puzzle's walkthrough.")
@click.option("--qr", metavar="URL", help="Print QR codes for the HTML edition, which you put at URL.")
@click.option("--seed", metavar="N", help="The same seed gives the same book.")
@click.option("--ledger", metavar="FILE", help="Use no puzzle that it lists, and add this book's.")
@switch("--replace-last", help="Replace the ledger's volume that has this book's title or seed.")
@click.option("--replace-volume", metavar="N", help="Replace the ledger's volume N.")
@click.option("--json", "as_json", is_flag=True, help="Write one JSON object for each puzzle in the book.")
@rules_option
@jobs_option
def command(book_file: str | None, output: str, as_json: bool, **given: Any) -> None:
    """Make a print-ready book: interior.pdf, cover.pdf, front-cover.jpg and puzzles.txt.

    Options override the book file, which has more settings: see docs/publishing.md.
    """
    from sudokit.publishing.run import publish

    run = take_run(given)
    made = publish(book_file, Path(output), given, run)
    placed = [(chapter, entry) for chapter in made.chapters for entry in chapter.entries]
    for number, (chapter, entry) in enumerate(placed if as_json else (), 1):
        record = {"number": number, "chapter": chapter.title, "solution": to_line(entry.solution)}
        click.echo(json_line(record | to_record(entry.rating)), nl=False)
    puzzles = ngettext("{count} puzzle", "{count} puzzles", len(placed))
    say(
        f"Wrote {puzzles} on {made.pages} pages to {output} (spine {made.spine:.3f} in, seed {made.seed}).\n"
        f"The cover is {_size(*made.cover_size)}, bleed included."
    )
    if not made.has_spine_text:
        why = f": that takes {SPINE_TEXT_PAGES} pages" if made.pages < SPINE_TEXT_PAGES else _NO_ROOM
        say(f"The spine has no text{why}.")
    say("The preflight passed; run your printer's previewer too.")
    conclude(made)


def _size(width: float, height: float) -> str:
    return f"{width:.3f} x {height:.3f} in ({width * 25.4:.1f} x {height * 25.4:.1f} mm)"
