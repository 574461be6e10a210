"""Times `sudokit generate` with constraints, and has `sudokit rate` confirm each puzzle's level.

python benchmarks/variant_generation.py killer -n 200 --peer 'sgt-solo --generate {n} 3x3k#1'
python benchmarks/variant_generation.py kropki thermo anti-knight,killer -n 20
"""

import argparse
import json
import shlex
import sys
import tempfile
from pathlib import Path

from measure import SUDOKIT, run

from sudokit.core.model.results import LEVELS

TIMEOUT = 900
# Puzzles of any level come quicker, so it takes more of them to hide the start-up.
ANY_LEVEL_FACTOR = 15


def timed(variant: str, level: str | None, count: int, folder: Path) -> tuple[float, int]:
    """Puzzles a CPU second, and how many of them are not unique or not of the level."""
    made, judged = folder / "made.txt", folder / "judged.jsonl"
    wishes = ["--variant", variant, "-n", count, *(["--level", level] if level else [])]
    cost = run([*SUDOKIT, "generate", *wishes, "--seed", 1, "--jobs", 1], TIMEOUT, stdout=made)
    run([*SUDOKIT, "rate" if level else "solve", made, "--json", "--jobs", 1], TIMEOUT, stdout=judged)
    records = map(json.loads, judged.read_text().splitlines())
    return count / cost.cpu, count - sum(r["status"] == "unique" and r.get("level") == level for r in records)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("variants", nargs="+")
    parser.add_argument("-n", type=int, default=20, help="puzzles at each level")
    parser.add_argument("--peer", help="a command that makes {n} puzzles of any level")
    asked, faults = parser.parse_args(), 0
    many = asked.n * ANY_LEVEL_FACTOR
    with tempfile.TemporaryDirectory() as folder:
        for variant in asked.variants:
            for level in (None, *LEVELS[:-1]):
                rate, wrong = timed(variant, level, asked.n if level else many, Path(folder))
                print(f"{variant} {level or 'any'}: {rate:,.1f} a second, {wrong} wrong", flush=True)
                faults += wrong
    if asked.peer:
        print(f"peer: {many / run(shlex.split(asked.peer.format(n=many)), TIMEOUT).cpu:,.1f} a second")
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main())
