"""Shows that a change leaves the answers alone, by hashing those of two installs.

    python benchmarks/fingerprints.py OTHER/bin/sudokit LIST...

Each LIST has a puzzle at the start of each line. Seeded puzzles of every size and variant are added.
"""

import argparse
import json
import subprocess
import sys
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path

OURS = str(Path(sys.executable).with_name("sudokit"))
SHAPES = [
    *(f"--size {size}" for size in (*range(3, 10), 12, 16)),
    "--size 6 --box 3x2",
    *(f"--size {size} --variant {name}" for size in (4, 9) for name in ("diagonal", "windoku")),
    *(f"--size {size} --variant jigsaw" for size in (6, 9)),
]
# Each job's command, the keys that are compared, and how many of a list's puzzles it takes at most.
JOBS = {
    "ratings": ("rate", "level difficulty minutes hardest techniques searched", 10_000),
    "SE ratings": ("rate --scale se", "er ep ed", 10_000),
    "canonical forms": ("convert --format canonical", "", 10_000),
    "walkthroughs": ("explain", "steps", 40),
    "hints": ("hint", "kind steps", 40),
}


def answers(program: str, command: str, keys: str, text: str) -> list[str]:
    arguments = [program, *command.split(), "--jobs", "1", *(["--json"] if keys else [])]
    lines = subprocess.run(
        arguments, input=text, capture_output=True, text=True, check=True
    ).stdout.splitlines()
    return (
        [repr([essence(json.loads(line)[key]) for key in keys.split()]) for line in lines] if keys else lines
    )


def essence(value: object) -> object:
    """Steps are compared by their deductions and their words."""
    if isinstance(value, list):
        return [[step[key] for key in ("technique", "placements", "eliminations", "text")] for step in value]
    return value


def cases(other: str, lists: list[str]) -> Iterator[tuple[str, str, str, str]]:
    for path in lists:
        puzzles = [line[:81] for line in Path(path).read_text("utf-8").splitlines()]
        for job, (command, keys, most) in JOBS.items():
            yield job, f"{command} -", keys, "\n".join(puzzles[:: len(puzzles) // most + 1])
    for shape in SHAPES:
        size = int(shape.split()[1])
        count, level = (1, "") if size < 5 else (12, "") if size < 10 else (2, "--level medium")
        generate = f"generate -n {count} --seed 1 {shape} {level}"
        yield "seeded puzzles", generate, "puzzle solution", ""
        records = "\n".join(answers(other, f"{generate} --json", "", ""))
        for job, (command, keys, _) in JOBS.items():
            yield job, f"{command} -", keys, records


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("other")
    parser.add_argument("lists", nargs="*")
    options = parser.parse_args()
    found: dict[str, tuple[list[str], list[str]]] = {}
    for job, *case in cases(options.other, options.lists):
        for kept, program in zip(found.setdefault(job, ([], [])), (options.other, OURS), strict=True):
            kept += answers(program, *case)
    for job, both in found.items():
        theirs, ours = (sha256("\n".join(each).encode()).hexdigest()[:12] for each in both)
        differing = sum(a != b for a, b in zip(*both, strict=True))
        print(f"{job:16} {theirs} {ours} {differing} of {len(both[0])} differ")
    return any(theirs != ours for theirs, ours in found.values())


if __name__ == "__main__":
    sys.exit(main())
