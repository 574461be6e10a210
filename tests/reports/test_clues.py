"""The drawing and the words of cages and other clues."""

import re
from dataclasses import replace
from random import Random

import pytest

import sudokit
from sudokit.core.constraints.figures import Tag
from sudokit.core.constraints.interchange import from_json
from sudokit.core.geometry import Candidate, Cell, geometry
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle
from sudokit.messages.variants import kind_of, rules_of
from sudokit.reports.clue_list import clue_list
from sudokit.reports.collection import collection_html
from sudokit.reports.pictures import clues, lettering
from sudokit.reports.reading.grounds import ways
from sudokit.reports.reading.sums import Equation, combinations_of
from sudokit.reports.svg import puzzle_svg
from sudokit.reports.terminal import walkthrough_text
from sudokit.reports.walkthrough import walkthrough_html
from sudokit.reports.wording import describe
from support import steps_of
from support.showcase import example

LINE, PAIR = [{"lines": [["R1C1", "R1C2", "R2C3"]]}], ["R1C1", "R1C2"]
DRAWN = {
    **dict.fromkeys(("thermometer", "renban", "whispers", "palindrome", "betweenline"), LINE),
    **{key: [{"cell": "R2C2"}] for key in ("odd", "even", "minimum", "maximum")},
    **{key: [{"cells": PAIR}] for key in ("difference", "ratio", "extraregion")},
    "killercage": [{"cells": PAIR, "value": "7"}],
    "xv": [{"cells": PAIR, "value": "V"}],
    "arrow": [{"cells": ["R1C1"], **LINE[0]}],
    "clone": [{"cells": PAIR, "cloneCells": ["R5C5", "R5C6"]}],
    "quadruple": [{"cells": [*PAIR, "R2C1", "R2C2"], "values": [1, 2]}],
    "sandwichsum": [{"cell": "R0C3", "value": "15"}],
    "littlekillersum": [{"cell": "R0C5", "direction": "DR", "value": "25"}],
    "diagonal+": True,
    "diagonal-": True,
}


def blank(data):
    return Puzzle(geometry(9, constraints=from_json(data, 9)), bytes(81))


def killer():
    at, _ = example("innie")
    return Puzzle(at.geometry, at.givens)


def test_each_kind_has_a_look_of_its_own():
    pictures = {puzzle_svg(blank({key: value})) for key, value in DRAWN.items()}
    assert len(pictures | {puzzle_svg(blank({}))}) == len(DRAWN) + 1


def test_only_clues_outside_the_grid_take_a_margin():
    wide = {key for key, value in DRAWN.items() if clues.margin_of(blank({key: value}).geometry)}
    assert wide == {"sandwichsum", "littlekillersum"}


@pytest.mark.parametrize("size", [4, 6, 9, 12, 16])
def test_pencil_marks_keep_clear_of_a_sum(size):
    assert Tag(Cell(1, 1), "7") in clues.figures_of(blank({"killercage": DRAWN["killercage"]}).geometry)
    half = lettering.mark_size(size, lowered=True) * 0.36
    heights = [lettering.mark_at(Candidate(1, 1, d), size, lowered=True).imag for d in range(1, size + 1)]
    assert min(heights) - half >= 15 and max(heights) + half <= 56


def test_the_rules_come_from_the_kinds():
    puzzle = blank({"thermometer": LINE, "antiknight": True})
    assert kind_of(puzzle) == "9×9 Sudoku: Anti-knight and Thermo"
    assert {each.rule for each in puzzle.geometry.constraints} < set(rules_of(puzzle))
    assert clue_list(puzzle.geometry) == "The thermometer from r1c1: r1c1 r1c2 r2c3"


def test_the_rule_of_45_is_written_out():
    cages = [("12", "12"), ("345", "9"), ("678", "17")]
    at = Position.of(
        blank({"killercage": [{"cells": [f"R1C{c}" for c in cs], "value": v} for cs, v in cages]})
    )
    assert describe(at, steps_of("innie", at)[0]) == (
        "Row 1 adds up to 45. The cages of 12, 9 and 17 lie inside, and leave r1c9 over. The cages make "
        "12 + 9 + 17 = 38. So r1c9 is 45 − 38 = 7. Place 7 in r1c9."
    )


def test_a_struck_combination_has_its_reason():
    at = Position.of(blank({"killercage": DRAWN["killercage"]}))
    at = at.after((), [Candidate(1, 1, 3), Candidate(1, 1, 4), Candidate(1, 1, 6), Candidate(1, 2, 6)])
    text = describe(at, steps_of("cage-combinations", at)[0])
    assert "make 7 only as 1+6, 2+5 or 3+4. Strike out 1+6: there is no place for 6." in text
    assert "Strike out 3+4: r1c1 can only be 1, 2, 5, 7, 8 or 9. That leaves 2+5." in text


@pytest.mark.parametrize("seed", range(20))
def test_combinations_fit_as_their_fillings_do(seed):
    random, cells = Random(seed), ["R1C3", "R1C4", "R2C4", "R3C4"]
    at = Position.of(blank({"killercage": [{"cells": cells, "value": random.randint(12, 28)}]}))
    (cage,) = at.geometry.clauses
    at = at.after((), [Candidate(*cell, d) for cell in cage.cells for d in random.sample(range(1, 10), 4)])
    fits = {each for combination in combinations_of(at, Equation.of(cage)) for each in combination.fits}
    assert fits == {
        Candidate(*cell, d) for way in ways(at, *cage) for cell, d in zip(cage.cells, way, strict=True)
    }


def test_a_single_names_the_clue_that_it_rests_on():
    givens = bytes([0, 0, *range(3, 10)]) + bytes(72)
    at = Position.of(replace(blank({"difference": [{"cells": ["R1C2", "R1C3"]}]}), givens=givens))
    assert "Because of the white dot at r1c2, 3 in r1c3 rules out 1 in r1c2." in describe(
        at, steps_of("naked-single", at)[0]
    )


def test_the_roles_of_a_sum_are_its_houses_cages_and_innies():
    _, step = example("innie")
    (ground,) = step.proof[0].grounds
    assert {part.role for part in step.roles} == {"base", "cage", "innie"}
    assert step.pattern == ground.cells == next(part.cells for part in step.roles if part.role == "innie")


def test_a_killer_shows_no_minutes():
    walkthrough = sudokit.explain(killer())
    for shown in (
        walkthrough_text(walkthrough),
        walkthrough_html(walkthrough),
        collection_html([walkthrough.rating]),
    ):
        assert "uncalibrated" in shown
        assert not re.search(r"\d minute|Minutes|None", shown)
