"""Rates and explains files of `puzzle ER EP ED`, and prints how they agree with the labels.

    python benchmarks/agreement.py mixed.txt graded.txt extreme.txt

Each step of each walkthrough goes through the checker and is compared with the solution. The exit status is 1
if a step is wrong or a puzzle is left unsolved.
"""

import resource
import sys
import time
from collections import Counter
from multiprocessing import Pool
from pathlib import Path

import sudokit
from sudokit.core.errors import ProofError
from sudokit.core.model.position import Position
from sudokit.core.model.step import SEARCH, Step
from sudokit.grader.help.diagnosis import require_unique
from sudokit.testing import verify

COLUMNS = ("puzzles", "ER", "EP", "ED", "ER within 0.3", "searched", "unsolved", "steps", "wrong steps")


def is_right(position: Position, step: Step, solution: bytes) -> bool:
    try:
        verify(position, step, solution)
    except ProofError:
        return False
    return True


def examine(line: str) -> tuple[Counter[str], float]:
    """What the puzzle adds to each column, and the seconds of its slowest call."""
    text, *labels = line.split()
    puzzle, tally = sudokit.Puzzle(text), Counter(puzzles=1)
    started = time.process_time()
    rating = sudokit.rate(puzzle, scale="se")
    rated = time.process_time()
    walkthrough = sudokit.explain(puzzle)
    slowest = max(rated - started, time.process_time() - rated)
    for name, value, label in zip(("ER", "EP", "ED"), (rating.er, rating.ep, rating.ed), labels, strict=True):
        tally[name] = value == float(label)
    tally["ER within 0.3"] = abs(rating.er - float(labels[0])) < 0.31
    tally["searched"] = walkthrough.rating.searched or any(s.technique == SEARCH for s in walkthrough.steps)
    solution, reached = require_unique(puzzle), walkthrough.start
    for position, step in walkthrough.moments():
        tally["steps"] += 1
        tally["wrong steps"] += not is_right(position, step, solution)
        reached = position.after(step.placements, step.eliminations)
    tally["unsolved"] = reached.digits != solution
    return tally, slowest


def main() -> int:
    failures = 0
    print("| file | " + " | ".join(COLUMNS) + " | slowest, s |\n|---|" + "--:|" * (len(COLUMNS) + 1))
    for path in map(Path, sys.argv[1:]):
        with Pool() as pool:
            results = pool.map(examine, path.read_text().splitlines(), chunksize=4)
        total = sum((tally for tally, _ in results), Counter[str]())
        figures = " | ".join(f"{total[column]:,}" for column in COLUMNS)
        print(f"| {path.name} | {figures} | {max(seconds for _, seconds in results):.2f} |", flush=True)
        failures += total["unsolved"] + total["wrong steps"]
    print(f"\nPeak memory of a process: {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024} MB")
    return min(failures, 1)


if __name__ == "__main__":
    sys.exit(main())
