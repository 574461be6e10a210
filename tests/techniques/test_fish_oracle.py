"""The fish search prunes hard, so compare it with trying every choice of bases and covers."""

from collections import Counter, defaultdict
from itertools import combinations

import pytest

from sudokit.core.geometry import Candidate
from support import FIXTURES, position, steps_of

FORMS = ("finned", "sashimi", "franken", "finned-franken", "mutant", "finned-mutant")


def forms_of(bases, covers, fins, places):
    down, across = ({house.kind for house in side} - {"box"} for side in (bases, covers))
    prefix = "finned-" if fins else ""
    mutant = len(down) > 1 or len(across) > 1 or down & across
    if mutant or not down or not across:
        yield prefix + "mutant"
    if not mutant and any(house.kind == "box" for house in bases + covers):
        yield prefix + "franken"
    elif not mutant and fins:
        yield "sashimi" if any(len(places[base] - fins) == 1 for base in bases) else "finned"


def every_x_wing(at):
    found = defaultdict(set)
    for digit in range(1, 10):
        places = {house: set(at.places(house, digit)) for house in at.geometry.houses}
        for bases in combinations([house for house in places if len(places[house]) > 1], 2):
            body = Counter(cell for base in bases for cell in places[base])
            touching = [house for house in places if house not in bases and places[house] & body.keys()]
            for covers in combinations(touching, 2):
                covered = Counter(cell for cover in covers for cell in places[cover])
                fins = {cell for cell, times in body.items() if times > 1 or cell not in covered}
                victims = [cell for cell in covered - body if fins.issubset(at.geometry.peers[cell])]
                if victims and all(places[base] - fins for base in bases):
                    for form in forms_of(bases, covers, fins, places):
                        found[form].add(frozenset(Candidate(*cell, digit) for cell in victims))
    return found


@pytest.mark.parametrize("form", FORMS)
def test_finds_just_what_brute_force_finds(form):
    lines = (FIXTURES / "techniques" / "fish.txt").read_text().splitlines()
    fixture = next(line for line in lines if line.startswith(f"{form}-x-wing fires"))
    _, _, grid, *removed = fixture.partition("=>")[0].split()
    at = position(grid, " ".join(removed))
    expected = every_x_wing(at)
    assert expected[form]
    for each in FORMS:
        steps = steps_of(f"{each}-x-wing", at)
        assert {frozenset(step.eliminations) for step in steps if len(step.proof) == 1} == expected[each]
