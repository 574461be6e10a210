"""Turns any bytes into a position, and drives the whole engine over it."""

import sys
from contextlib import suppress
from dataclasses import replace
from functools import cache
from random import Random

from wild_clues import with_wild_clues

from sudokit import api
from sudokit.core.canonical.form import canonical_form
from sudokit.core.constraints.registry import named
from sudokit.core.errors import ProofError, SudokitError
from sudokit.core.geometry import Geometry, box_shapes, geometry
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.proof.witness import step_from
from sudokit.core.search.limits import SearchLimitError
from sudokit.core.search.solutions import Searcher
from sudokit.grader.help.open_steps import solver_of
from sudokit.grader.rules import load_rules, with_overrides
from sudokit.grader.solving.trace import open_conclusions, open_steps, set_up
from sudokit.techniques import registry
from sudokit.testing import verify

SIZES = (3, 4, 4, 5, 6, 6, 6, 7, 8, 8, 9, 9, 9, 9, 9, 10, 11, 12, 13, 14, 15, 16, 16, 16)
TECHNIQUES = tuple(entry.id for entry in load_rules().techniques)
CLUE_TECHNIQUES = tuple(id for id, each in registry.load(TECHNIQUES).items() if each.needs_clauses)
MOST_STEPS = 12
# Making a position gives up on a search after so many dead ends.
PATIENCE = 100


def only(*techniques):
    """The overrides that leave just these techniques on."""
    return {"techniques": {id: {"enabled": id in techniques} for id in TECHNIQUES}}


@cache
def rule_sets():
    small = {"budget": 200_000}
    guessing = only("hidden-single", "naked-single", "search")
    choices = small, small | {"uniqueness": False}, {"budget": 1000}, small | guessing
    return [with_overrides(overrides) for overrides in choices]


def any_geometry(random, size):
    box = random.choice([None, *box_shapes(size) * 3])
    variants = ["classic", "classic", "diagonal"] + ["windoku"] * bool(box and box[0] == box[1])
    return Geometry(size, box, None, geometry(size, box, random.choice(variants)).constraints)


def any_grid(random, shape):
    """A solved grid, or None if a short search finds none."""
    first_row = bytes(random.sample(range(1, shape.size + 1), shape.size))
    with suppress(SearchLimitError):
        found = Searcher(shape, 20 * PATIENCE).solutions(first_row.ljust(len(shape.cells), b"\0"), 8)
        return random.choice(found) if found else None
    return None


def as_jigsaw(random, shape, grid):
    """The boxes or rows, after trading cells of equal digit so that the grid still fits."""
    houses = [shape.houses_of[cell][0].number - 1 for cell in shape.cells]
    for _ in range(random.choice((1, shape.size, len(grid)))):
        digit = random.choice(grid)
        a, b = random.sample([index for index, held in enumerate(grid) if held == digit], 2)
        houses[a], houses[b] = houses[b], houses[a]
    return geometry(shape.size, regions=houses)


def dug(random, shape, grid, share, as_sukaku=False, patience=PATIENCE):
    """A puzzle with one solution. It tries to free that share of the cells, or of a sukaku's candidates."""
    search, size = Searcher(shape, patience), shape.size
    givens = bytearray(len(grid) if as_sukaku else grid)
    marks = [1 << digit - 1 for digit in grid] if as_sukaku else None
    clues = marks or givens
    spots = [(index, bit) for index in range(len(grid)) for bit in range(size if as_sukaku else 1)]
    for index, bit in random.sample(spots, round(share * len(spots))):
        before = clues[index]
        clues[index] = before | 1 << bit if as_sukaku else 0
        with suppress(SearchLimitError):
            if search.count(bytes(givens), 2, marks) == 1:
                continue
        clues[index] = before
    return Puzzle(shape, bytes(givens), None, marks and tuple(marks), as_sukaku)


def thinned(random, grid, share):
    return bytes(digit * (random.random() < share) for digit in grid)


def any_marks(random, size, grid):
    """From one candidate a cell to all of them, always with the grid's digit."""
    share = random.choice((0, 1 / size, 2 / size, 0.5, 0.9, 1))
    return tuple(sum(1 << bit for bit in range(size) if random.random() < share) | 1 << d - 1 for d in grid)


def spoilt(random, puzzle):
    """With a few givens, entries or marks changed at random."""
    field = random.choice([name for name in ("givens", "entries", "marks") if getattr(puzzle, name)])
    values = list(getattr(puzzle, field))
    for index in random.sample(range(len(values)), random.choice((1, 1, 2, puzzle.size))):
        values[index] = random.randrange(1 << puzzle.size if field == "marks" else puzzle.size + 1)
    return replace(puzzle, **{field: tuple(values) if field == "marks" else bytes(values)})


def any_puzzle(random, size, constrained=False):
    """A puzzle, and a grid that fits all of it unless it has been spoilt."""
    shape = any_geometry(random, size)
    if constrained and random.random() < 0.25:
        rule = random.choice(["anti-knight", "anti-king", "disjoint-groups" if shape.box else "anti-king"])
        shape = shape.with_constraints(named(rule, size))
    grid = any_grid(random, shape)
    if grid is None:
        return Puzzle(shape, bytes(size * size)), None
    if random.random() < 0.25:
        shape = as_jigsaw(random, shape, grid)
    if constrained:
        shape = with_wild_clues(shape, grid, random)
    kind = random.choice(("dug", "dug", "dug", "sukaku", "thinned", "marked"))
    if kind in ("dug", "sukaku"):
        deepest = 1 if size <= 9 else 0.65 if kind == "dug" else 0.3
        puzzle = dug(random, shape, grid, deepest * random.choice((0.6, 1, 1)), kind == "sukaku")
    else:
        puzzle = Puzzle(shape, thinned(random, grid, random.choice((0, 0.02, 0.2, 0.4, 0.9, 1))))
    if kind == "marked" or (kind == "dug" and random.random() < 0.3):
        puzzle = replace(puzzle, marks=any_marks(random, size, grid), marks_are_clues=kind == "marked")
    if random.random() < 0.3:
        entries = zip(puzzle.givens, thinned(random, grid, random.choice((0.1, 0.4, 1))), strict=True)
        puzzle = replace(puzzle, entries=bytes(0 if given else entry for given, entry in entries))
    return (spoilt(random, puzzle), None) if random.random() < 0.25 else (puzzle, grid)


def drive_technique(technique, position, grid, rules):
    """The first step and all steps, with proofs and without. On a broken board it need only survive."""
    solver = solver_of(position.geometry, rules, technique)
    outcomes = []
    for solver.out.proving in (False, True):
        set_up(solver, position)
        if solver.run(0) or solver.find(1) < 0:
            outcomes.append(position.masks)
            continue
        if solver.out.proving and grid:
            verify(position, step_from(technique, position, solver.out.witness), grid)
        solver.apply(0)
        outcomes.append(solver.board.position().masks)
    assert outcomes[0] == outcomes[1], f"proving changes the step of {technique}"
    conclusions = open_conclusions(solver, position, 0, MOST_STEPS)
    steps = open_steps(solver, position, 0, MOST_STEPS)
    if grid:
        for step, _ in zip(steps, conclusions, strict=True):
            verify(position, step, grid)
    return outcomes[0], [(sorted(key), rank) for key, rank in conclusions.items()]


def drive_api(puzzle, grid, rules):
    """Each call gives an answer or a clear error, and each step holds."""

    def verified(position, steps, in_turn=True):
        for step in steps if grid else ():
            verify(position, step, grid)
            position = position.after(step.placements, step.eliminations) if in_turn else position
        return [step.text for step in steps]

    calls = {
        "solve": lambda: api.solve(puzzle, 3),
        "canonical": lambda: canonical_form(puzzle),
        "rate": lambda: api.rate(puzzle, rules=rules),
        "se": lambda: api.rate(puzzle, "se", rules=rules),
        "hint": lambda: (verified((hint := api.hint(puzzle, rules=rules)).position, hint.steps), hint.text),
        "steps": lambda: verified((found := api.steps(puzzle, rules=rules)).position, found.steps, False),
        "explain": lambda: verified((walk := api.explain(puzzle, rules=rules)).start, walk.steps),
    }
    for name, call in calls.items():
        try:
            yield name, call()
        except ProofError:
            raise
        except SudokitError as error:
            yield name, str(error)
            if name == "solve":
                return  # the search is at its limit, and each other call would wait for it again


def check_any_position(data, sizes=SIZES, techniques=16, constrained=None):
    """What the engine answers, which must be the same whether or not it is compiled."""
    random = Random(data)
    constrained = random.random() < 0.4 if constrained is None else constrained
    puzzle, grid = any_puzzle(random, random.choice(sizes), constrained)
    rules = random.choice(rule_sets())
    answers, ignored = {"puzzle": puzzle}, []
    # A compiled function that may not raise only prints its exception.
    hook, sys.unraisablehook = sys.unraisablehook, ignored.append
    try:
        answers.update(drive_api(puzzle, grid, rules))
        unique = puzzle.clue_marks is None and getattr(answers["solve"], "status", "") == "unique"
        position = Position.of(puzzle, unique or grid is None)
        # Search and the engine's boards are never given digits that clash.
        if not Puzzle(puzzle.geometry, puzzle.digits).clash():
            drawn = random.sample(TECHNIQUES, min(techniques, len(TECHNIQUES)))
            for technique in dict.fromkeys([*drawn, *CLUE_TECHNIQUES * constrained]):
                answers[technique] = drive_technique(technique, position, grid, rule_sets()[0])
    except Exception as error:
        error.add_note(f"from {data!r}: {puzzle!r}")
        raise
    finally:
        sys.unraisablehook = hook
    assert not ignored, f"from {data!r}: {ignored[0].exc_value!r} was ignored in {ignored[0].object}"
    return answers
