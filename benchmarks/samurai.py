"""Samurai: the outside set against its solutions, then every open step along the solves of generated ones.

python benchmarks/samurai.py samurai.txt samurai-solutions.txt
"""

import sys
from collections import Counter
from pathlib import Path
from time import process_time

import sudokit
from sudokit.core.model.puzzle import from_line
from sudokit.core.model.results import LEVELS

PER_LEVEL, SURVEYED = 10, 3


def outside(puzzles: tuple[sudokit.Puzzle, ...], solutions: list[str]) -> None:
    for name, ask in (("solve", sudokit.solve), ("rate", sudokit.rate), ("explain", sudokit.explain)):
        ask(puzzles[0])
        start = process_time()
        for puzzle in puzzles:
            ask(puzzle)
        print(f"{name}: {len(puzzles) / (process_time() - start):,.0f} a second", flush=True)
    right = sum(sudokit.solve(each).solution == known for each, known in zip(puzzles, solutions, strict=True))
    searched = sum(sudokit.rate(each).searched for each in puzzles)
    print(f"{right} of {len(puzzles)} as published, {searched} with search")


def open_steps(puzzle: sudokit.Puzzle) -> Counter[bool]:
    """Whether each is true, wherever the solve needs a hard step. Listing them runs the checker."""
    shape, solution = puzzle.geometry, from_line(sudokit.solve(puzzle).solution or "")
    tally: Counter[bool] = Counter()
    for at, taken in sudokit.explain(puzzle, path="rated").moments():
        if taken.level in LEVELS[3:] and tally.total() < 1000:
            for step in sudokit.steps(sudokit.Puzzle(shape, at.givens, at.digits, at.masks)):
                truths = (solution[shape.index(each)] == each.digit for each in step.placements)
                lies = (solution[shape.index(each)] == each.digit for each in step.eliminations)
                tally[all(truths) and not any(lies)] += 1
    return tally


def main(puzzles: str, solutions: str) -> None:
    outside(sudokit.read(Path(puzzles)), Path(solutions).read_text().split())
    for level in LEVELS:
        start = process_time()
        made = list(sudokit.generate(PER_LEVEL, variant="samurai", level=level, seed=1))
        rate = PER_LEVEL / (process_time() - start)
        wrong = sum(sudokit.explain(each).rating.level != level for each in made)
        steps = sum(map(open_steps, made[:SURVEYED]), Counter[bool]())
        print(f"{level}: {rate:.1f} a second, {wrong} of another level;", end=" ")
        print(f"{steps.total()} open steps, {steps[False]} false", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
