"""For styles of pencil marks: how often sound marks are called a mistake, and an erased true mark is named.

python benchmarks/pencil_marks.py 1000
"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from typing import NamedTuple

import sudokit
from sudokit.core.geometry import geometry
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle
from sudokit.testing import sample_puzzles

FEWEST_BLANKS = 15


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
        moments = sudokit.explain(puzzle).moments()
        position = random.choice([at for at, _ in moments if at.digits.count(0) >= FEWEST_BLANKS])
        yield Moment(replace(puzzle, entries=position.digits), position, solution)


def cell_notes(position: Position, random: Random, share: float = 1, most: int = 9) -> list[int]:
    return [mask * (mask.bit_count() <= most and random.random() < share) for mask in position.masks]


def box_notes(position: Position, random: Random, share: float = 1, most: int = 2) -> list[int]:
    marks = [0] * 81
    for box in position.geometry.houses[:9]:
        for digit in range(1, 10):
            places = position.places(box, digit)
            for cell in places if 2 <= len(places) <= most and random.random() < share else ():
                marks[position.geometry.index(cell)] |= 1 << digit - 1
    return marks


def mixed(position: Position, random: Random, share: float = 1, most: int = 2) -> list[int]:
    both = cell_notes(position, random, share, most), box_notes(position, random, share)
    return [in_cell or in_box for in_cell, in_box in zip(*both, strict=True)]


STYLES: dict[str, Callable[[Position, Random], list[int]]] = {
    "cell notes": cell_notes,
    "cell notes in a third of the cells": lambda position, random: cell_notes(position, random, 1 / 3),
    "Snyder's notes": box_notes,
    "half of Snyder's notes": lambda position, random: box_notes(position, random, 1 / 2),
    "Snyder's and two-digit cells": mixed,
    "half of each, up to three digits": lambda position, random: mixed(position, random, 1 / 2, 3),
}


def score(style: str, moments: Sequence[Moment], random: Random) -> Score:
    false_alarms = named = erased = 0
    for puzzle, position, solution in moments:
        marks = STYLES[style](position, random)
        false_alarms += sudokit.hint(replace(puzzle, marks=tuple(marks))).kind == "mistake"
        true = [1 << digit - 1 for digit in solution]
        # Erasing a cell note's only mark leaves no note, and so no mistake.
        erasable = [i for i in range(81) if marks[i] & true[i] and position.masks[i] != true[i]]
        if erasable:
            index = random.choice(erasable)
            marks[index] &= ~true[index]
            found = sudokit.hint(replace(puzzle, marks=tuple(marks)))
            named += found.kind == "mistake" and found.cells == (puzzle.geometry.cells[index],)
            erased += 1
    return Score(false_alarms, named, erased)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("positions", type=int, nargs="?", default=1000)
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    moments = list(islice(positions(asked.seed), asked.positions))
    print(f"{'':36}false alarms  slips named")
    for style in STYLES:
        false_alarms, named, erased = score(style, moments, Random(asked.seed))
        print(f"{style:36}{false_alarms / len(moments):12.1%}{named / erased:13.1%}")


if __name__ == "__main__":
    main()
