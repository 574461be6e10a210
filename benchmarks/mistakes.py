"""Plants a wrong entry in random positions and counts how often `hint` names it; miscopies a clue of
other puzzles, and counts what the diagnosis says of those with several solutions; then times hints.

python benchmarks/mistakes.py 1000
"""

import argparse
import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import islice
from random import Random
from statistics import median
from typing import Any

from measure import percentile

import sudokit
from sudokit.core.geometry import Cell, geometry
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.search.solutions import count_solutions
from sudokit.generator import Request, generate
from sudokit.grader.help.diagnosis import FlawedPuzzle, require_unique
from sudokit.grader.rules import load_rules
from sudokit.testing import sample_puzzles


def planted(seed: int, size: int = 9) -> Iterator[tuple[Puzzle, Cell]]:
    """Positions with right entries and one wrong one, which clashes with nothing where that can be had."""
    random, shape = Random(seed), geometry(size)
    for puzzle, solution in sample_puzzles(shape, seed):
        blanks = [index for index, given in enumerate(puzzle.givens) if not given]
        target, *filled = random.sample(blanks, random.randint(1, len(blanks)))
        entries = bytearray(digit * (index in filled) for index, digit in enumerate(solution))
        fitting = Position.of(replace(puzzle, entries=bytes(entries))).candidates(shape.cells[target])
        others = fitting if len(fitting) > 1 else range(1, size + 1)
        entries[target] = random.choice([digit for digit in others if digit != solution[target]])
        yield replace(puzzle, entries=bytes(entries)), shape.cells[target]


def count_named(positions: Iterable[tuple[Puzzle, Cell]]) -> int:
    hints = ((sudokit.hint(puzzle), cell) for puzzle, cell in positions)
    return sum(h.kind == "mistake" and h.cells == (cell,) and str(cell) in h.text for h, cell in hints)


def miscopied(puzzle: Puzzle, left_out: bool) -> Iterator[tuple[Cell, Mapping[str, Any]]]:
    """Each one-digit typo or lost clue that leaves several solutions, with the data of its diagnosis."""
    for index, given in enumerate(puzzle.givens):
        for digit in ([0] if left_out else range(1, puzzle.size + 1)) if given else ():
            typed = replace(
                puzzle, givens=puzzle.givens[:index] + bytes([digit]) + puzzle.givens[index + 1 :]
            )
            if count_solutions(typed, 2) == 2:
                try:
                    require_unique(typed)
                except FlawedPuzzle as flaw:
                    yield puzzle.geometry.cells[index], flaw.message.data


def report_diagnoses(puzzles: list[Puzzle]) -> None:
    typos = [each for puzzle in puzzles for each in miscopied(puzzle, left_out=False)]
    framed = sum(cell in said["suspects"] for cell, said in typos)
    suspects = median(len(said["suspects"]) for _, said in typos)
    print(f"a mistyped clue was a suspect in {framed:,} of {len(typos):,}, among a median of {suspects:g}")
    causes = Counter(said["cause"] for puzzle in puzzles for _, said in miscopied(puzzle, left_out=True))
    print(f"a lost clue was called: {dict(causes)}")


def time_hints(level: str, puzzles: int, seed: int) -> dict[str, list[float]]:
    """CPU milliseconds for a hint after each digit; `stuck` are the positions without a single."""
    times: dict[str, list[float]] = {"all": [], "stuck": []}
    for made in generate(Request(count=puzzles, level=level, seed=seed), load_rules()):
        for digits in dict.fromkeys(
            at.digits for at, _ in sudokit.explain(made.puzzle, path="rated").moments()
        ):
            began = time.process_time()
            found = sudokit.hint(replace(made.puzzle, entries=digits))
            times["all"].append(1000 * (time.process_time() - began))
            times["stuck"] += times["all"][-1:] * (len(found.steps) > 1)
    return times


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("positions", type=int, nargs="?", default=1000)
    parser.add_argument("--puzzles", type=int, default=50, help="to miscopy, and of each level to time")
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    named = count_named(islice(planted(asked.seed), asked.positions))
    print(f"the wrong entry was named in {named:,} of {asked.positions:,} positions")
    report_diagnoses([puzzle for puzzle, _ in islice(sample_puzzles(geometry(), asked.seed), asked.puzzles)])
    for level in ("medium", "hard", "expert"):
        for kind, times in time_hints(level, asked.puzzles, asked.seed).items():
            if len(times) > 1:
                middle, slow = percentile(times, 0.5), percentile(times, 0.95)
                print(f"{level}, {kind}: {len(times):,} hints, median {middle:.1f} ms, 95% {slow:.1f} ms")
    return int(named < asked.positions)


if __name__ == "__main__":
    sys.exit(main())
