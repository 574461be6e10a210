"""HoDoKu's regression library: the technique that claims a code must give exactly its conclusions."""

from functools import cache

from sudokit.checker import check
from sudokit.core.geometry import geometry
from sudokit.grader.rules import load_rules
from sudokit.grader.solving.solver import Solver
from sudokit.grader.solving.trace import open_steps
from sudokit.techniques import catalogue
from support import SHARED, candidates, needs_shared, position

pytestmark = needs_shared
KNOWN_MISSES = [
    "0706@418",  # Sudokit removes two more candidates from this loop
    "0709-2@458",  # needs a link in which one almost locked set removes two digits from a cell
]


def library(negative):
    """Each case's line number, code, position, and eliminations and placements."""
    lines = (SHARED / "hodoku" / "reglib-half.txt").read_text().splitlines()
    for number, line in enumerate(lines, 1):
        _, code, _, grid, removed, eliminations, placements, *_ = line.split(":")
        if code.endswith("-x") == negative:
            yield number, code, position(grid, removed), (candidates(eliminations), candidates(placements))


@cache
def claimants(code):
    rules = load_rules()
    entries = [rules.entry(technique.id) for technique in catalogue.techniques() if code in technique.hodoku]
    return Solver(geometry(), rules, entries)


def steps_for(code, at):
    solver = claimants(code[:4])
    return (step for index in range(len(solver.entries)) for step in open_steps(solver, at, index))


def test_positive_cases_are_found_exactly():
    cases, missed = list(library(negative=False)), []
    for number, code, at, wanted in cases:
        matches = (s for s in steps_for(code, at) if (set(s.eliminations), set(s.placements)) == wanted)
        if step := next(matches, None):
            check(at, step)
        else:
            missed.append(f"{code}@{number}")
    assert cases
    assert missed == KNOWN_MISSES


def test_negative_cases_do_not_fire():
    cases = list(library(negative=True))
    assert cases
    assert [f"{code}@{number}" for number, code, at, _ in cases if any(steps_for(code, at))] == []
