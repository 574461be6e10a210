"""Each technique on positions where it must fire, and on near misses where it must not.

A line of fixtures/techniques/*.txt is `id fires|quiet GRID REMOVED...`, as `support.position` takes them.
One that fires goes on with ` => ` and what the step of a solve concludes, in digit-row-column triples with
`+` for a placement. If more steps are open, a second ` => ` lists them all, in order and with commas between.
"""

import pytest

from sudokit.checker import check
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.model.step import SEARCH
from sudokit.core.search.solutions import solutions
from sudokit.techniques import catalogue
from support import position, steps_of
from support.showcase import FIELDS, LINES, first_step


def cases(kind):
    return [
        pytest.param(technique, position(grid, " ".join(removed)), id=f"{technique}@{where}")
        for where, (technique, verdict, grid, *removed) in LINES.items()
        if verdict == kind
    ]


def written(step):
    placed = [f"+{digit}{row}{column}" for row, column, digit in step.placements]
    return " ".join(placed + [f"{digit}{row}{column}" for row, column, digit in step.eliminations])


def test_every_built_in_has_both_kinds_of_fixture():
    ids = {technique.id for technique in catalogue.techniques()} - {SEARCH}
    wanted = {(technique, verdict) for technique in ids for verdict in ("fires", "quiet")}
    present = {(technique, verdict) for technique, verdict, *_ in LINES.values()}
    assert present == wanted, ", ".join(" ".join(odd) for odd in sorted(present ^ wanted))


@pytest.mark.parametrize("where", [where for where, line in LINES.items() if line[1] == "fires"])
def test_fires_with_exactly_these_conclusions(where):
    technique, _, grid, *removed = LINES[where]
    at = position(grid, " ".join(removed))
    steps, first = steps_of(technique, at), first_step(technique, at)
    assert written(first) == FIELDS[where][1]
    assert [written(step) for step in steps] == FIELDS[where][-1].split(", ")
    check(at, first)
    solution = solutions(Puzzle(at.geometry, at.givens))[0]
    for step in (first, *steps):
        assert all(solution[at.geometry.index(placed)] == placed.digit for placed in step.placements)
        assert all(solution[at.geometry.index(gone)] != gone.digit for gone in step.eliminations)


@pytest.mark.parametrize(("technique", "at"), cases("quiet"))
def test_stays_quiet(technique, at):
    assert steps_of(technique, at) == []
    assert first_step(technique, at) is None


@pytest.mark.parametrize(
    ("technique", "role"),
    [
        ("sashimi-swordfish", "twin fin"),
        ("finned-franken-swordfish", "endo fin"),
        ("finned-franken-swordfish", "cannibal"),
        ("kraken-fish", "kraken cover"),
        ("simple-colouring", "clash"),
        ("3d-medusa", "clash"),
        ("3d-medusa", "emptied"),
        ("3d-medusa", "emptied house"),
        ("template-set", "taken"),
        ("template-delete", "taken"),
    ],
)
def test_special_forms_name_their_parts(technique, role):
    positions = [case.values[1] for case in cases("fires") if case.values[0] == technique]
    assert role in {part.role for at in positions for step in steps_of(technique, at) for part in step.parts}
