"""How far logic gets on files of puzzles: by patterns alone, with forcing chains, or only by search.

python benchmarks/logic_reach.py killer-krazydad.jsonl samurai.txt
"""

import sys
from collections import Counter
from pathlib import Path
from time import process_time

import sudokit

FAMILIES = {technique.id: technique.family for technique in sudokit.list_techniques()}


def reach(rating: sudokit.Rating) -> str:
    if rating.searched:
        return "search"
    return "forcing" if "forcing" in map(FAMILIES.get, rating.techniques) else "patterns"


def main(*paths: str) -> None:
    print("| File | Puzzles | Patterns alone | With forcing chains | Search | CPU seconds |")
    print("|---|--:|--:|--:|--:|--:|")
    for path in map(Path, paths):
        start = process_time()
        tally = Counter(reach(sudokit.rate(puzzle)) for puzzle in sudokit.read(path))
        counts = " | ".join(str(tally[each]) for each in ("patterns", "forcing", "search"))
        print(f"| {path.stem} | {tally.total()} | {counts} | {process_time() - start:.1f} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
