"""Times the Python API in a process of its own, for run.py: `calls.py call|batch FEATURE COUNT ARGUMENT`.

ARGUMENT is a file of puzzles, or for `generate` its keywords as JSON. Prints CPU seconds as a JSON list:
one figure for each call, or one for the batch. Imports and set-up are left out by a first, untimed call.
"""

import json
import sys
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from time import process_time
from typing import Any

import sudokit

CALLS: dict[str, Callable[[str], object]] = {
    "solve": sudokit.solve,
    "rate": sudokit.rate,
    "rate-se": partial(sudokit.rate, scale="se"),
    "explain": sudokit.explain,
    "hint": sudokit.hint,
    "steps": sudokit.steps,
    "convert": sudokit.parse,
    "read": sudokit.read,
}
BATCHES: dict[str, Callable[[Path], Iterable[object]]] = {
    "solve": sudokit.solve_lines,
    "rate": sudokit.rate_many,
    "rate-se": partial(sudokit.rate_many, scale="se"),
    "explain": sudokit.explain_many,
    "convert": sudokit.read,
}


def timed(call: Callable[[Any], object], argument: object) -> float:
    start = process_time()
    call(argument)
    return process_time() - start


def drain(results: Iterable[object]) -> None:
    for result in results:
        if result is None or isinstance(result, sudokit.Failure):
            sys.exit(f"no answer: {result}")


def main(interface: str, feature: str, count: int, argument: str) -> list[float]:
    if feature == "generate":
        wishes = json.loads(argument)
        sudokit.generate(**wishes)
        if interface == "batch":
            return [timed(drain, sudokit.generate_many(count, **wishes))]
        return [
            timed(lambda seed: sudokit.generate(**wishes | {"seed": seed}), wishes["seed"] + n)
            for n in range(count)
        ]
    with open(argument) as file:
        lines = [
            line.strip() for _, line in zip(range(count if interface == "call" else 1), file, strict=False)
        ]
    CALLS[feature](lines[0])
    if interface == "batch":
        return [timed(lambda path: drain(BATCHES[feature](path)), Path(argument))]
    return [timed(CALLS[feature], line) for line in lines]


if __name__ == "__main__":
    print(json.dumps(main(sys.argv[1], sys.argv[2], int(sys.argv[3]), sys.argv[4])))
