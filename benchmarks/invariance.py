"""Shuffles puzzles into equivalent ones and counts the ratings that change.

python benchmarks/invariance.py 1000 --shuffles 5
"""

import argparse
import sys
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice
from random import Random

import sudokit
from sudokit.core.geometry import geometry
from sudokit.core.model.puzzle import Puzzle
from sudokit.testing import sample_puzzles


def shuffled(puzzle: Puzzle, random: Random) -> Puzzle:
    """A 9x9 puzzle with its digits, rows, columns, bands and stacks swapped, and perhaps transposed."""
    rows, columns = (
        [3 * block + line for block in random.sample(range(3), 3) for line in random.sample(range(3), 3)]
        for _ in range(2)
    )
    down, across = random.choice([(9, 1), (1, 9)])
    labels = [0, *random.sample(range(1, 10), 9)]
    cells = (row * down + column * across for row in rows for column in columns)
    return replace(puzzle, givens=bytes(labels[puzzle.givens[cell]] for cell in cells))


def changed(puzzles: Iterable[Puzzle], shuffles: int, seed: int) -> list[Puzzle]:
    """Those for which some shuffle changes any part of the rating."""
    random, found = Random(seed), []
    for puzzle in puzzles:
        rating = sudokit.rate(puzzle)
        others = (sudokit.rate(shuffled(puzzle, random)) for _ in range(shuffles))
        if any(replace(other, puzzle=puzzle) != rating for other in others):
            found.append(puzzle)
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("puzzles", type=int, nargs="?", default=1000)
    parser.add_argument("--shuffles", type=int, default=5)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--input", help="a file of classic 9x9 puzzles, in place of generated ones")
    asked = parser.parse_args()
    generated = (puzzle for puzzle, _ in sample_puzzles(geometry(), asked.seed))
    puzzles = list(islice(sudokit.read(asked.input) if asked.input else generated, asked.puzzles))
    found = changed(puzzles, asked.shuffles, asked.seed)
    for puzzle in found:
        print(puzzle)
    print(
        f"the rating changed for {len(found):,} of {len(puzzles):,} puzzles, shuffled {asked.shuffles} times"
    )
    return int(bool(found))


if __name__ == "__main__":
    sys.exit(main())
