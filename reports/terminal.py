"""The walkthrough as plain text."""

import re
from collections.abc import Sequence
from functools import partial
from textwrap import TextWrapper

from sudokit.core.model.alphabets import spelled
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import to_line
from sudokit.core.model.results import OpenSteps, Rating, Walkthrough
from sudokit.core.words import _, ngettext, pgettext
from sudokit.formats.drafts.cells import group_of
from sudokit.formats.drawing import framed
from sudokit.reports.clue_list import clue_list
from sudokit.reports.reading.outline import Outline
from sudokit.reports.templating import template

# These take two columns of a terminal, so each is padded while its line is measured.
_WIDE, _SECOND_HALF = re.compile("[\u3001-\u9fff\uff01-\uff60]"), "\0"


def walkthrough_text(walkthrough: Walkthrough, width: int = 80, candidates: bool = False) -> str:
    """Runs of singles fold, and an advanced step has its candidates. With `candidates`, every step has."""
    text = template("pages/walkthrough.txt").render(
        outline=Outline(walkthrough),
        puzzle=walkthrough.puzzle,
        rating=walkthrough.rating,
        candidates=candidates,
        digit_grid=digit_grid,
        with_clues=with_clues,
        candidate_grid=candidate_grid,
        wrapped=partial(wrapped, width=width),
    )
    return text + "\n"


class _Wrapper(TextWrapper):
    """Chinese has no spaces, so a line may end beside any of its characters, but not before a stop."""

    wordsep_simple_re = re.compile(
        f"( +|(?<={_SECOND_HALF})(?<![（《].)(?![ ，。、；：！？）》”])|(?<![（《“\\0])(?=[一-鿿]))"
    )


def wrapped(text: object, indent: int = 0, label: str = "", width: int = 80) -> str:
    wrapper = _Wrapper(
        max(width, 40), label.rjust(indent), " " * indent, break_long_words=False, break_on_hyphens=False
    )
    padded = _WIDE.sub(f"\\g<0>{_SECOND_HALF}", " ".join(str(text).split()))
    return wrapper.fill(padded).replace(_SECOND_HALF, "")


def steps_text(found: OpenSteps) -> str:
    """A line for each step, which must be worded already."""
    names = [step.name for step in found]
    for place, digits in enumerate(found.progress):
        names[place] = ngettext(
            "{technique} (leads to {count} digit)",
            "{technique} (leads to {count} digits)",
            digits,
            technique=names[place],
        )
    return "\n".join(
        _("{technique}: {text}", technique=name, text=step.text)
        for name, step in zip(names, found, strict=True)
    )


def grade_text(rating: Rating) -> str:
    return template("pages/grade.txt").render(rating=rating)


def candidate_grid(position: Position) -> str:
    """As forums post it, and as solvers read it back."""
    cells = zip(position.digits, position.masks, strict=True)
    groups = [group_of(1 << digit - 1 if digit else mask, position.alphabet) for digit, mask in cells]
    return framed(groups, position.geometry, " ").rstrip()


def with_clues(position: Position) -> str:
    """The digits, and under them any clues."""
    return "\n\n".join(filter(None, [digit_grid(position), clue_list(position.geometry)]))


def digit_grid(position: Position) -> str:
    """With the numbers of the rows and columns, by which the steps name cells."""
    size = position.geometry.side
    entries = position.geometry.in_rows(spelled(position.digits, position.alphabet), "")
    high, wide = position.geometry.box or (size, size)
    pitch = len(str(size))

    def row(label: str, signs: Sequence[str], bar: str) -> str:
        groups = (signs[left : left + wide] for left in range(0, size, wide))
        body = f" {bar} ".join(" ".join(entry.rjust(pitch) for entry in group) for group in groups)
        return f"{label:>5} {bar} {body} {bar}".rstrip()

    rule = " " * 6 + "+" + ("-" * (wide * (pitch + 1) + 1) + "+") * (size // wide)
    lines = [row("c", [str(column + 1) for column in range(size)], " "), rule]
    for top in range(size):
        lines.append(row(f"r{top + 1}", entries[top], "|"))
        lines += [rule] * ((top + 1) % high == 0)
    if regions := position.geometry.regions:
        pieces = to_line(bytes(region + 1 for region in regions))
        lines[0] += " " * 6 + pgettext("heads the map of a jigsaw", "regions")
        for top in range(size):
            lines[top + 2] += "    " + " ".join(pieces[top * size : (top + 1) * size])
    return "\n".join(lines)
