from dataclasses import fields, is_dataclass, replace
from functools import cache
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sudokit.checker import check
from sudokit.core.errors import ProofError
from sudokit.core.geometry import Candidate, Cell, House, geometry
from sudokit.core.model.position import Position
from sudokit.core.model.step import Step
from sudokit.core.proof.lines import CandidateSet, Cases, Count, Deadly, Suppose
from sudokit.grader.help.open_steps import solver_of
from sudokit.grader.rules import load_rules
from sudokit.grader.solving.trace import open_steps
from sudokit.testing import sample_positions
from support.learner import STUCK

AT = Position.of(STUCK, unique=True)
COLUMNS, ROWS = AT.geometry.houses[9:18], AT.geometry.houses[18:]
GONE = Candidate(6, 6, 3)
ROW_5, ROW_8 = AT.in_house(ROWS[4], 3), AT.in_house(ROWS[7], 3)
COUNT = Count((ROW_5, ROW_8), (AT.in_house(COLUMNS[5], 3), AT.in_house(COLUMNS[7], 3)), (), (GONE,))
SUPPOSE = Suppose(
    GONE, True, (Count((ROW_5,), (), (Candidate(5, 8, 3),)), Count((ROW_8,), contradiction=True))
)
BRANCHES = (
    Suppose(Candidate(5, 6, 3), True, ()),
    Suppose(Candidate(5, 8, 3), True, (Count((ROW_8,), (), (Candidate(8, 6, 3),)),)),
)
CASES = Cases(ROW_5, BRANCHES, (), (GONE,))


def claim(*lines, eliminations=(GONE,), placements=()):
    return Step("trial", placements, eliminations, lines)


@pytest.mark.parametrize("line", [COUNT, SUPPOSE, CASES])
def test_one_x_wing_is_proved_three_ways(line):
    check(AT, claim(line))


@pytest.mark.parametrize(
    ("step", "complaint"),
    [
        (claim(), "does not reach"),
        (claim(COUNT, eliminations=()), "concludes nothing"),
        (claim(COUNT, eliminations=(Candidate(1, 3, 3),)), "not a candidate"),
        (claim(COUNT, eliminations=(Candidate(0, 0, 3),)), "not a candidate"),
        (claim(COUNT, eliminations=(GONE, Candidate(6, 6, 1))), "does not reach"),
        (claim(COUNT, placements=(Candidate(6, 6, 1),)), "does not reach"),
        (claim(replace(COUNT, truths=(ROW_5,))), "does not rule out"),
        (claim(replace(COUNT, links=COUNT.links[:1])), "does not rule out"),
        (claim(replace(COUNT, truths=(ROW_5, replace(ROW_8, members=ROW_8.members[:1])))), "nothing says"),
        (claim(replace(COUNT, truths=(ROW_5, CandidateSet(ROW_8.members)))), "nothing says"),
        (claim(replace(COUNT, truths=(ROW_5, AT.in_house(ROWS[0], 3)))), "has its digit"),
        (claim(replace(COUNT, truths=(ROW_5, AT.in_cell(Cell(1, 3))))), "is filled"),
        (claim(replace(COUNT, truths=(replace(ROW_5, house=House("row", 5, ())),))), "not a house"),
        (claim(replace(COUNT, links=(CandidateSet((GONE, Candidate(8, 8, 3))),))), "can both be true"),
        (claim(replace(COUNT, placements=ROW_5.members[:1])), "does not force"),
        (claim(replace(COUNT, contradiction=True)), "no contradiction"),
        (claim(replace(SUPPOSE, lines=SUPPOSE.lines[:1])), "leads to no contradiction"),
        (claim(replace(SUPPOSE, lines=SUPPOSE.lines[1:])), "shows no contradiction"),
        (claim(replace(SUPPOSE, holds=False)), "does not force"),
        (claim(SUPPOSE, placements=(Candidate(5, 8, 3),)), "does not reach"),
        (claim(replace(CASES, branches=BRANCHES[:1])), "case is left out"),
        (claim(replace(CASES, truth=None)), "case is left out"),
        (claim(replace(CASES, branches=(BRANCHES[0], replace(BRANCHES[1], lines=())))), "does not reach"),
        (claim(CASES, placements=(Candidate(8, 6, 3),)), "does not reach"),
    ],
)
def test_a_corrupted_proof_is_refused(step, complaint):
    with pytest.raises(ProofError, match=complaint):
        check(AT, step)


def rectangle(rows=(1, 2), columns=(1, 4), variant="classic"):
    """Three corners are 1 or 2, so the fourth must be 3."""
    shape, corners = geometry(variant=variant), [Cell(row, column) for row in rows for column in columns]
    masks = tuple(0b111 if cell == corners[3] else 0b11 if cell in corners else 511 for cell in shape.cells)
    escapes = (Candidate(*corners[3], 3),)
    deadly = Deadly(tuple(Candidate(*corner, digit) for corner in corners for digit in (1, 2)), escapes)
    step = claim(deadly, Count((CandidateSet(escapes),), (), escapes), eliminations=(), placements=escapes)
    return Position(shape, bytes(81), bytes(81), masks, unique=True), step


def test_a_deadly_pattern_is_accepted():
    check(*rectangle())


def corrupted_rectangles():
    at, step = rectangle()
    deadly, count = step.proof
    yield replace(at, unique=False), step, "exactly one solution"
    yield replace(at, givens=b"\1" + bytes(80), digits=b"\1" + bytes(80)), step, "is a given"
    yield replace(at, digits=b"\5" + bytes(80)), step, "has escaped"
    yield replace(at, masks=(0b1011, *at.masks[1:])), step, "escape is left out"
    yield at, replace(step, proof=(replace(deadly, pattern=deadly.pattern[1:]), count)), "two digits"
    yield at, replace(step, proof=(replace(deadly, pattern=deadly.pattern[2:]), count)), "would break"
    yield at, replace(step, proof=(count,)), "nothing says"
    yield *rectangle(rows=(1, 4)), "would break box"
    yield *rectangle(variant="diagonal"), "would break diagonal"
    yield *rectangle(variant="windoku"), "would break window"


@pytest.mark.parametrize(("at", "step", "complaint"), list(corrupted_rectangles()))
def test_a_false_deadly_pattern_is_refused(at, step, complaint):
    with pytest.raises(ProofError, match=complaint):
        check(at, step)


@cache
def real_steps(technique):
    solver, found = solver_of(geometry(), load_rules(), technique), []
    for at, solution in islice(sample_positions(geometry()), 1500):
        found += [(at, step, solution) for step in open_steps(solver, at, 0, 1)]
        if len(found) == 12:
            break
    return found


def rewritten(part, change):
    """The proof with `change` applied to each piece of it, innermost first."""
    if is_dataclass(part):
        part = replace(part, **{f.name: rewritten(getattr(part, f.name), change) for f in fields(part)})
    elif type(part) is tuple:
        part = tuple(rewritten(item, change) for item in part)
    return change(part)


def falsified(at, step, solution, random):
    """The step with one conclusion swapped, throughout its proof, for a false one; then damaged at random."""
    old = random.choice((*step.placements, *step.eliminations))
    left = [member for cell in at.geometry.cells for member in at.in_cell(cell).members]
    wrong = [c for c in left if (solution[at.geometry.index(c)] == c.digit) != (old in step.placements)]
    near = [c for c in wrong if c.cell == old.cell or c.cell in at.geometry.peers[old.cell]]
    new, rate = random.choice(near or wrong), random.choice([0, 0.02, 0.1])

    def swap(candidates):
        return tuple(new if candidate == old else candidate for candidate in candidates)

    def change(part):
        if isinstance(part, Step | Count | Cases):
            part = replace(part, placements=swap(part.placements), eliminations=swap(part.eliminations))
        if isinstance(part, Suppose) and part.candidate == old:
            part = replace(part, candidate=new)
        if random.random() >= rate:
            return part
        if type(part) is tuple and part:
            cut = random.randrange(len(part))
            return random.choice([part[:cut] + part[cut + 1 :], (*part, part[cut])])
        if isinstance(part, CandidateSet):
            return random.choice([replace(part, members=(*part.members, new)), at.in_cell(new.cell)])
        return not part if isinstance(part, bool) else part

    damaged = rewritten(step, change)
    return replace(damaged, placements=swap(step.placements), eliminations=swap(step.eliminations))


KINDS = {
    "naked-pair": Count,
    "finned-x-wing": Count,
    "xy-chain": Count,
    "unique-rectangle-1": Deadly,
    "nishio": Suppose,
    "cell-forcing-chain": Cases,
}


@pytest.mark.parametrize("technique", KINDS)
@settings(max_examples=120, derandomize=True, deadline=None, database=None)
@given(seed=st.integers(0, 1 << 32))
def test_no_false_claim_passes(technique, seed):
    random = Random(seed)
    at, step, solution = random.choice(real_steps(technique))
    check(at, step)
    with pytest.raises(ProofError):
        check(at, falsified(at, step, solution, random))


@pytest.mark.parametrize(("technique", "kind"), KINDS.items())
def test_the_mutated_steps_cover_each_kind_of_line(technique, kind):
    assert any(isinstance(line, kind) for _, step, _ in real_steps(technique) for line in step.proof)


@pytest.mark.parametrize("technique", ["naked-pair", "finned-x-wing", "nishio", "cell-forcing-chain"])
def test_a_proof_fails_where_its_conclusion_is_false(technique):
    """With every candidate back, the grid has a solution that holds any given one."""
    blank = Position(geometry(), bytes(81), bytes(81), (511,) * 81)
    for _, step, _ in real_steps(technique):
        with pytest.raises(ProofError):
            check(blank, step)
