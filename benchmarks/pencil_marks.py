"""For styles of pencil marks: how often sound marks are called a mistake, and an erased true mark is named.

python benchmarks/pencil_marks.py 1000
"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial, reduce
from itertools import islice
from operator import or_
from random import Random
from typing import NamedTuple

import sudokit
from sudokit.core.geometry import Cell, geometry
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Notes, Puzzle
from sudokit.grader.help.mistakes import read
from sudokit.testing import sample_puzzles

FEWEST_BLANKS = 15
Style = Callable[[Position, Random], list[int]]


class Moment(NamedTuple):
    """`position` has the eliminations that the solve has made so far."""

    puzzle: Puzzle
    position: Position
    solution: bytes


class Score(NamedTuple):
    false_alarms: int
    named: int
    erased: int


def positions(seed: int) -> Iterator[Moment]:
    random = Random(seed)
    for puzzle, solution in sample_puzzles(geometry(), seed):
        moments = sudokit.explain(puzzle, path="rated").moments()
        position = random.choice([at for at, _ in moments if at.digits.count(0) >= FEWEST_BLANKS])
        yield Moment(replace(puzzle, entries=position.digits), position, solution)


def cell_notes(position: Position, random: Random, share: float = 1, most: int = 9) -> list[int]:
    return [mask * (mask.bit_count() <= most and random.random() < share) for mask in position.masks]


def house_notes(
    position: Position, random: Random, kinds: Sequence[str], share: float | None = 1, most: int = 2
) -> list[int]:
    """With no `share`, any number of notes from one up, and few as often as many."""
    houses = [house for house in position.geometry.houses if house.kind in kinds]
    notes = [(digit, position.places(house, digit)) for house in houses for digit in range(1, 10)]
    notes = [(digit, places) for digit, places in notes if 2 <= len(places) <= most]
    count = len(notes) ** random.random() if share is None and notes else len(notes) * (share or 0)
    marks = [0] * 81
    for digit, places in random.sample(notes, round(count)):
        for cell in places:
            marks[position.geometry.index(cell)] |= 1 << digit - 1
    return marks


def digit_notes(position: Position, random: Random) -> list[int]:
    chosen = sum(1 << bit for bit in random.sample(range(9), random.randint(1, 8)))
    return [mask & chosen for mask in position.masks]


def mix(*styles: Style) -> Style:
    def mixed(position: Position, random: Random) -> list[int]:
        layers = [style(position, random) for style in styles]
        return [reduce(or_, masks) for masks in zip(*layers, strict=True)]

    return mixed


box_notes = partial(house_notes, kinds=["box"])
line_notes = partial(house_notes, kinds=["row", "column"])
# Each with the name that a caller would give it.
PURE: dict[str, tuple[Style, str]] = {
    "cell notes": (cell_notes, "cell"),
    "cell notes in a third of the cells": (partial(cell_notes, share=1 / 3), "cell"),
    "Snyder's pairs": (box_notes, "box"),
    "Snyder's pairs, from one up": (partial(box_notes, share=None), "box"),
    "box pairs and triples": (partial(box_notes, most=3), "box"),
    "box pairs and triples, from one up": (partial(box_notes, share=None, most=3), "box"),
    "every place of some digits": (digit_notes, "box"),
    "line pairs": (line_notes, "line"),
    "line pairs, from one up": (partial(line_notes, share=None), "line"),
    "line pairs and triples": (partial(line_notes, most=3), "line"),
}
MIXED: dict[str, Style] = {
    "Snyder's and two-digit cells": mix(box_notes, partial(cell_notes, most=2)),
    "half of each, up to three digits": mix(
        partial(box_notes, share=1 / 2), partial(cell_notes, share=1 / 2, most=3)
    ),
    "Snyder's and half of all cells": mix(box_notes, partial(cell_notes, share=1 / 2)),
    "triples and three-digit cells": mix(partial(box_notes, most=3), partial(cell_notes, most=3)),
    "box pairs, line pairs, two-digit cells": mix(box_notes, line_notes, partial(cell_notes, most=2)),
    "half of each of those": mix(
        partial(box_notes, share=1 / 2),
        partial(line_notes, share=1 / 2),
        partial(cell_notes, share=1 / 2, most=2),
    ),
}
STYLES = {name: style for name, (style, _) in PURE.items()} | MIXED


def mistakes(moment: Moment, marks: Sequence[int], told: str | None) -> tuple[Cell, ...]:
    """The cells that `hint` would name."""
    notes = (Notes(told, tuple(marks)),) if told else ()
    return read(replace(moment.puzzle, marks=tuple(marks), notes=notes), moment.solution).mistakes


def score(style: str, moments: Sequence[Moment], random: Random, told: str | None = None) -> Score:
    false_alarms = named = erased = 0
    for moment in moments:
        puzzle, position, solution = moment
        marks = STYLES[style](position, random)
        false_alarms += bool(mistakes(moment, marks, told))
        true = [1 << digit - 1 for digit in solution]
        # Erasing a cell note's only mark leaves no note, and so no mistake.
        erasable = [i for i in range(81) if marks[i] & true[i] and position.masks[i] != true[i]]
        if erasable:
            index = random.choice(erasable)
            marks[index] &= ~true[index]
            named += mistakes(moment, marks, told) == (puzzle.geometry.cells[index],)
            erased += 1
    return Score(false_alarms, named, erased)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("positions", type=int, nargs="?", default=1000)
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    moments = list(islice(positions(asked.seed), asked.positions))
    print(f"{'':40}false alarms  slips named   told: false        named")
    for style in STYLES:
        line = f"{style:40}"
        for told in (None, PURE[style][1]) if style in PURE else (None,):
            false_alarms, named, erased = score(style, moments, Random(asked.seed), told)
            line += f"{false_alarms:12,}{named / erased:13.1%}"
        print(line)


if __name__ == "__main__":
    main()
