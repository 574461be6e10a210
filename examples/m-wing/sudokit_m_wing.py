"""The M-Wing, as a Sudokit plug-in."""

from collections.abc import Iterator
from itertools import permutations, product

from sudokit.techniques.plugin import Deduction, Position, technique

LESSON = "If a two-digit cell isn't a, it is b, which pushes b into a second cell and a into a third."


@technique("m-wing", "M-Wing", lesson=LESSON)
def m_wing(position: Position) -> Iterator[Deduction]:
    peers, digits = position.geometry.peers, range(1, position.geometry.size + 1)
    truths = (position.in_house(house, digit) for house in position.geometry.houses for digit in digits)
    pairs = [(t, *ends) for t in truths if len(t.members) == 2 for ends in permutations(t.members)]
    for (first, near, hinge), (second, pivot, end) in product(pairs, pairs):
        a, b = end.digit, near.digit
        if hinge.cell != pivot.cell or a == b:
            continue
        for start in peers[near.cell]:
            if set(position.candidates(start)) == {a, b} and start not in (hinge.cell, end.cell):
                yield Deduction(
                    eliminations=[(*cell, a) for cell in peers[start] if cell in peers[end.cell]],
                    truths=[position.in_cell(start), first, second],
                    text=f"If {start} isn't {a}, it is {b}; then {near.cell} isn't {b}, so {hinge.cell} is, "
                    f"and {end.cell} is {a}. So no cell that sees both {start} and {end.cell} can be {a}.",
                )
