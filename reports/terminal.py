"""The walkthrough as plain text."""

import re
from collections.abc import Sequence
from functools import lru_cache, partial
from textwrap import TextWrapper

from sudokit.core.geometry import Geometry
from sudokit.core.model.alphabets import spelled
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import to_line
from sudokit.core.model.results import OpenSteps, Rating, Walkthrough
from sudokit.core.words import _, ngettext, pgettext
from sudokit.formats.drafts.cells import group_of
from sudokit.formats.drawing import cut, framed
from sudokit.reports.clue_list import clue_list
from sudokit.reports.reading.outline import Outline
from sudokit.reports.templating import template

# These take two columns of a terminal, so each is padded while its line is measured.
_WIDE, _SECOND_HALF = "[\u3001-\u9fff\uff01-\uff60]", "\0"
# Chinese has no spaces, so a line may end beside any of its characters, but not before a stop.
_CHINESE_BREAK = f"( +|(?<={_SECOND_HALF})(?<![（《].)(?![ ，。、；：！？）》”])|(?<![（《“\\0])(?=[一-鿿]))"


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


def wrapped(text: object, indent: int = 0, label: str = "", width: int = 80) -> str:
    line, width = " ".join(str(text).split()), max(width, 40)
    if line and line.isascii() and max(indent, len(label)) + len(line) <= width:
        return label.rjust(indent) + line
    padded = line if line.isascii() else re.sub(_WIDE, f"\\g<0>{_SECOND_HALF}", line)
    wrapper = TextWrapper(
        width, label.rjust(indent), " " * indent,
        expand_tabs=False, replace_whitespace=False, break_long_words=False, break_on_hyphens=False,
    )  # fmt: skip
    wrapper.wordsep_simple_re = re.compile("( )" if padded == line else _CHINESE_BREAK)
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
    if position.geometry.grids:
        return _samurai_grid(position)
    heading = pgettext("heads the map of a jigsaw", "regions")
    return _grid_form(position.geometry.frame).format(
        *spelled(position.digits, position.alphabet), heading=heading
    )


@lru_cache(maxsize=8)
def _grid_form(shape: Geometry) -> str:
    """With a placeholder for each cell."""
    size = shape.size
    high, wide = shape.box or (size, size)
    pitch = len(str(size))

    def row(label: str, signs: Sequence[str], bar: str) -> str:
        groups = (signs[left : left + wide] for left in range(0, size, wide))
        body = f" {bar} ".join(" ".join(entry.rjust(pitch) for entry in group) for group in groups)
        return f"{label:>5} {bar} {body} {bar}".rstrip()

    rule = " " * 6 + "+" + ("-" * (wide * (pitch + 1) + 1) + "+") * (size // wide)
    lines = [row("c", [str(column + 1) for column in range(size)], " "), rule]
    for top in range(size):
        lines.append(row(f"r{top + 1}", [f"{{:>{pitch}}}"] * size, "|"))
        lines += [rule] * ((top + 1) % high == 0)
    if regions := shape.regions:
        pieces = to_line(bytes(region + 1 for region in regions))
        lines[0] += " " * 6 + "{heading}"
        for top in range(size):
            lines[top + 2] += "    " + " ".join(pieces[top * size : (top + 1) * size])
    return "\n".join(lines)


def _samurai_grid(position: Position) -> str:
    """A column's number reads downwards, so that the board fits in 80 columns. Gaps have no frame."""
    shape = position.geometry
    lines = [[" "] * (8 * shape.side // 3 + 1) for _ in range(4 * shape.side // 3 + 1)]
    signs = dict(zip(shape.cells, spelled(position.digits, position.alphabet), strict=True))
    for box in shape.boxes:
        top, left = box[0].row // 3 * 4, box[0].column // 3 * 8
        rows = [f"| {' '.join(signs[cell] for cell in box[at : at + 3])} |" for at in (0, 3, 6)]
        for down, text in enumerate(["+-------+", *rows, "+-------+"]):
            lines[top + down][left : left + 9] = text
    numbers = [f"{column:2}" for column in range(1, shape.side + 1)]
    heads = [
        "   ".join(" ".join(each[place] for each in three) for three in cut(numbers, 3)) for place in (0, 1)
    ]
    labels = (f"r{at - at // 4}" if at % 4 else "" for at in range(len(lines)))
    body = [f"{label:>5} {''.join(line)}".rstrip() for label, line in zip(labels, lines, strict=True)]
    return "\n".join([*(f"    c   {head}" for head in heads), *body])
