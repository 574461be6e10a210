"""Rates files of hard puzzles without the modern patterns and with them, and prints what each solve uses.

python benchmarks/modern_use.py tridagons.txt
"""

import sys
import time
from pathlib import Path

from modern_puzzles import TECHNIQUES

import sudokit


def report(puzzles: list[str], without: str | None) -> str:
    started = time.process_time()
    solves = [sudokit.rate(puzzle, without=without).techniques for puzzle in puzzles]
    nested = [sum(uses for id, uses in solve.items() if id.startswith("nested")) for solve in solves]
    users = [f"{id} in {count}" for id in TECHNIQUES if (count := sum(id in solve for solve in solves))]
    chains = f"{sum(nested)} nested chains in {sum(map(bool, nested))} of {len(puzzles)} puzzles"
    return ", ".join([chains, *users, f"{time.process_time() - started:.1f} s"])


def main() -> None:
    for name in sys.argv[1:]:
        puzzles = [line.split()[0] for line in Path(name).read_text().splitlines() if line.strip()]
        print(f"{name}\n  without: {report(puzzles, ','.join(TECHNIQUES))}\n  with: {report(puzzles, None)}")


if __name__ == "__main__":
    main()
