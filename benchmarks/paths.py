"""Measures the choice of steps: in walkthroughs, in hints, and the time that it takes.

    python benchmarks/paths.py steps paths.txt     lines of `puzzle ER`, HoDoKu's advanced steps, then 0.1.0's
                                                   advanced steps and their words
    python benchmarks/paths.py hints graded.txt    lines of `puzzle ER ...`
    python benchmarks/paths.py times graded.txt

Times are of the CPU. The search was tuned on the odd lines of paths.txt, so `steps`
reports the odd and the even lines apart.
"""

import argparse
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from measure import SUDOKIT, percentile, run

import sudokit
from sudokit import LEVELS, Puzzle, Step

Rows = Sequence[Sequence[str]]


def spread(rows: Rows, low: float, high: float, count: int) -> list[Puzzle]:
    """So many puzzles of that ER, evenly from the easiest to the hardest."""
    fitting = sorted((row for row in rows if low <= float(row[1]) <= high), key=lambda row: float(row[1]))
    count = min(count, len(fitting))
    return [Puzzle(fitting[index * len(fitting) // count][0]) for index in range(count)]


def report_steps(rows: Rows, _count: int | None) -> None:
    print("| lines | path | advanced steps | of HoDoKu's | words | of 0.1.0's |\n|---|---|--:|--:|--:|--:|")
    for name, half in (("odd", rows[::2]), ("even", rows[1::2])):
        hodoku, old_words = (sum(int(row[column]) for row in half) for column in (2, 4))
        for path in ("rated", "easy", "short"):
            steps = [
                step for row in half for step in sudokit.explain(row[0], path=path).steps if step.advanced
            ]
            words = sum(len(step.text.split()) for step in steps)
            figures = f"{len(steps)} | {len(steps) / hodoku:.1%} | {words:,} | {words / old_words:.1%}"
            print(f"| {name} | {path} | {figures} |", flush=True)


def stuck_moments(puzzle: Puzzle) -> Iterator[tuple[Puzzle, Step]]:
    """Each advanced step of the rating's path, with the digits before it and no pencil marks."""
    for position, step in sudokit.explain(puzzle, path="rated").moments():
        if step.advanced:
            yield replace(puzzle, entries=position.digits), step


def report_hints(rows: Rows, count: int | None) -> None:
    tally, words, milliseconds = Counter[str](), [], []
    for puzzle in spread(rows, 6.6, 7.3, count or 200):
        moments = list(stuck_moments(puzzle))
        stuck = moments[0][0]
        full = sudokit.hint(stuck)
        hardest = max(full.steps, key=lambda step: step.cost)
        tally["first hard moments"] += 1
        tally["detail 2 names the hardest technique"] += hardest.name in sudokit.hint(stuck, detail=2).text
        tally["routes with one advanced step"] += sum(step.advanced for step in full.steps) == 1
        words.append(len(full.text.split()))
        stuck, step = max(moments, key=lambda moment: moment[1].cost)
        if LEVELS.index(step.level) <= LEVELS.index("expert"):
            began = time.process_time()
            sudokit.hint(stuck)
            milliseconds.append(1000 * (time.process_time() - began))
    for name, total in tally.items():
        print(f"{name}: {total}")
    print(f"words at full detail: median {percentile(words, 0.5)}, 95% {percentile(words, 0.95)}")
    middle, slow = percentile(milliseconds, 0.5), percentile(milliseconds, 0.95)
    print(f"{len(milliseconds)} hardest moments, to expert: median {middle:.0f} ms, 95% {slow:.0f} ms")


def report_times(rows: Rows, count: int | None) -> None:
    """Only puzzles from ER 6.2 count, since easier ones take less."""
    with tempfile.TemporaryDirectory() as folder:
        page = Path(folder, "walkthrough.html")
        for path in ("easy", "short"):
            seconds = [
                run([*SUDOKIT, "explain", puzzle.line, "--path", path, "-o", page], timeout=120).cpu
                for puzzle in spread(rows, 6.2, 9.1, count or 40)
            ]
            middle, slow = percentile(seconds, 0.5), percentile(seconds, 0.95)
            print(
                f"{path}: median {middle:.2f} s, 95% {slow:.2f} s, most {max(seconds):.2f} s",
                flush=True,
            )


REPORTS = {"steps": report_steps, "hints": report_hints, "times": report_times}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("report", choices=REPORTS)
    parser.add_argument("file", type=Path)
    parser.add_argument("-n", type=int, help="puzzles for `hints` (200) or `times` (40)")
    asked = parser.parse_args()
    REPORTS[asked.report]([line.split() for line in asked.file.read_text().splitlines()], asked.n)


if __name__ == "__main__":
    main()
