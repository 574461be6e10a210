"""Puts steps from generated puzzles through the checker, and compares each with the solution.

python benchmarks/soundness.py 1000000
python benchmarks/soundness.py 1000 --puzzles --size 12 --variant diagonal
python benchmarks/soundness.py 100000 --constraints
"""

import argparse
import os
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from itertools import count, cycle, islice
from random import Random

import modern_puzzles
from wild_clues import with_wild_clues

from sudokit.core.constraints.registry import variants
from sudokit.core.engine.randomness import Random as EngineRandom
from sudokit.core.errors import ProofError, SudokitError
from sudokit.core.geometry import MAX_SIZE, MIN_SIZE, VARIANTS, Geometry, box_shapes, geometry
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.model.step import Step
from sudokit.core.search.solutions import solutions
from sudokit.generator import generate
from sudokit.generator.digger import Digger
from sudokit.generator.patterns import orbits
from sudokit.generator.regions import random_jigsaw
from sudokit.generator.request import request_for
from sudokit.grader.rules import load_rules, with_overrides
from sudokit.grader.solving.pool import solver_for
from sudokit.grader.solving.solver import Solver
from sudokit.grader.solving.trace import open_steps, solve_steps
from sudokit.testing import sample_puzzles, verify, where

# A solve is mostly singles. So wherever they give out, a few techniques show steps that it would pass over.
# A run that counts puzzles checks just their solves.
SIDE_LOOKS, SIDE_STEPS, SIDE_BUDGET = 4, 8, 2_000_000
CHUNK_STEPS, CHUNK_PUZZLES = 2000, 20
# A run that counts steps on the classic grid adds one in so many from puzzles with the modern patterns.
MODERN_SHARE = 50
CONSTRAINED_SIZES = 4, 5, 6, 6, 7, 8, 9, 9
# Killers have most of the techniques on clues, and so get more turns.
CONSTRAINTS = (*(name for name in variants() if name not in VARIANTS), *["killer"] * 4)
NETS = ("dynamic-forcing-chain-plus", "nested-forcing-chain-2")
# How many steps of each technique were checked, and what was wrong with any of them.
Audit = tuple[Counter[str], list[str]]


def shapes() -> list[tuple[int, str]]:
    """Every size with every variant that has puzzles of that size."""
    sizes = range(MIN_SIZE, MAX_SIZE + 1)
    absent = {(3, "diagonal"), *((size, "windoku") for size in sizes if size not in (4, 9, 16))}
    return [(size, variant) for size in sizes for variant in VARIANTS if (size, variant) not in absent]


def grid(size: int, variant: str, seed: int) -> Geometry:
    if variant == "jigsaw":
        chance = EngineRandom()
        chance.reseed(seed)
        return random_jigsaw(size, chance)
    boxes = box_shapes(size) if variant == "classic" else []
    return geometry(size, boxes[seed % len(boxes)] if boxes else None, variant)


def constrained_puzzles(variant: str, seed: int) -> Iterator[tuple[Puzzle, bytes]]:
    """On small grids by turns: as generated, with a second rule, and with wild clues for a few givens."""
    random = Random(f"{variant} {seed}")
    for turn in count():
        names = [variant, random.choice(variants())][: 1 + (turn % 3 == 1)]
        shape = geometry(random.choice(CONSTRAINED_SIZES))
        try:
            request = request_for(1, size=shape.size, variant=",".join(names), budget=300)
            (made,) = generate(replace(request, seed=random.getrandbits(32)), load_rules())
            shape = made.geometry
            if turn % 3 == 2 and not shape.grids:
                shape = with_wild_clues(shape, made.solution, random)
        except SudokitError:
            continue  # no such grid, or wild cages that overlap the others
        digger = Digger(shape, orbits(shape.size, "none"), EngineRandom(seed), 100)
        puzzle = Puzzle(shape, digger.dig(made.givens, made.solution, 0))
        # A wild dot may lift a negative rule, and so let in a second solution.
        if solutions(puzzle) == [made.solution]:
            yield puzzle, made.solution


def steps_on(
    made: Iterable[tuple[Puzzle, bytes]], seed: int, side_looks: int = SIDE_LOOKS
) -> Iterator[tuple[Position, Step, bytes]]:
    rules, random = load_rules(), Random(seed)
    everything = {entry.id: {"enabled": True} for entry in rules.techniques}
    side_rules = with_overrides({"budget": SIDE_BUDGET, "techniques": everything})
    for puzzle, solution in made:
        shape = puzzle.geometry
        side = solver_for(shape, side_rules)
        on_clues = [index for index, technique in enumerate(side.techniques) if technique.needs_clauses]
        for position, step in solve_steps(solver_for(shape, rules), Position.of(puzzle, unique=True)):
            yield position, step, solution
            # The last technique is search, which has no budget.
            looks = 0 if step.family == "singles" else side_looks
            others = random.sample(range(side.length - 1), looks)
            for index in others + random.sample(on_clues, min(looks, len(on_clues))):
                yield from (
                    (position, other, solution) for other in open_steps(side, position, index, SIDE_STEPS)
                )


def modern_steps(seed: int) -> Iterator[tuple[Position, Step, bytes]]:
    """The modern patterns where they abound, and the nets that lean on a tridagon's guardians."""
    rules = load_rules()
    ids = (*modern_puzzles.TECHNIQUES, *NETS)
    side = Solver(geometry(), with_overrides({"budget": SIDE_BUDGET}), [rules.entry(id) for id in ids])
    for position, solution in modern_puzzles.positions_near(seed):
        for index, id in enumerate(ids):
            steps = list(open_steps(side, position, index, SIDE_STEPS))
            yield from ((position, step, solution) for step in steps if step.parts)
            if id == "tridagon" and not steps:
                break


def audit(size: int, variant: str, seed: int, steps: int | None, puzzles: int | None = None) -> Audit:
    made = islice(sample_puzzles(grid(size, variant, seed), seed), puzzles)
    return verified(islice(steps_on(made, seed, 0 if puzzles else SIDE_LOOKS), steps))


def audit_constraint(variant: str, seed: int, steps: int) -> Audit:
    """Most steps on clues are not singles, so each gets fewer side looks."""
    return verified(islice(steps_on(constrained_puzzles(variant, seed), seed, SIDE_LOOKS // 2), steps))


def audit_modern(seed: int, steps: int) -> Audit:
    return verified(islice(modern_steps(seed), steps))


def verified(steps: Iterable[tuple[Position, Step, bytes]]) -> Audit:
    checked, faults = Counter[str](), []
    for position, step, solution in steps:
        checked[step.technique] += 1
        try:
            verify(position, step, solution)
        except ProofError as error:
            faults.append(f"{step.technique}: {error}\n{where(position)}")
    return checked, faults


def shares(total: int, chunk: int) -> list[int]:
    return [min(chunk, total - done) for done in range(0, total, chunk)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("count", type=int, help="steps in all")
    parser.add_argument(
        "--puzzles", action="store_true", help="count puzzles of each size and variant instead"
    )
    parser.add_argument("--size", type=int, action="append", help="may be repeated; default: every size")
    parser.add_argument("--variant", choices=VARIANTS, action="append", help="likewise")
    parser.add_argument("--constraints", action="store_true", help="each constraint and random pairs instead")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    asked = parser.parse_args()
    chosen = [(s, v) for s, v in shapes() if s in (asked.size or [s]) and v in (asked.variant or [v])]
    if not chosen or asked.count < 1:
        parser.error("there is nothing to check for that size, variant and count")
    checked, unsound = Counter[str](), 0
    with ProcessPoolExecutor(asked.jobs) as pool:
        work: list[tuple[tuple[int, str], int | None, int | None]]
        if asked.constraints:
            work = []
        elif asked.puzzles:
            work = [(shape, None, share) for shape in chosen for share in shares(asked.count, CHUNK_PUZZLES)]
        else:
            work = [(shape, n, None) for shape, n in zip(cycle(chosen), shares(asked.count, CHUNK_STEPS))]
        audits = [pool.submit(audit, *shape, asked.seed + i, *most) for i, (shape, *most) in enumerate(work)]
        if asked.constraints:
            turns = enumerate(zip(cycle(CONSTRAINTS), shares(asked.count, CHUNK_STEPS)), asked.seed)
            audits = [pool.submit(audit_constraint, name, seed, share) for seed, (name, share) in turns]
        elif (9, "classic") in chosen and not asked.puzzles:
            modern = shares(asked.count // MODERN_SHARE, CHUNK_STEPS)
            audits += [pool.submit(audit_modern, asked.seed + i, share) for i, share in enumerate(modern)]
        for counts, faults in (each.result() for each in audits):
            checked += counts
            unsound += len(faults)
            for fault in faults:
                print(fault, file=sys.stderr)
    for technique, times in checked.most_common():
        print(f"{times:>10,} {technique}")
    print(f"{checked.total():,} steps of {len(checked)} techniques, {unsound} unsound")
    return int(unsound > 0)


if __name__ == "__main__":
    sys.exit(main())
