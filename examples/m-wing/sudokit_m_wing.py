"""The M-Wing, as a Sudokit plug-in."""

from collections.abc import Iterator
from itertools import permutations, product

from sudokit.techniques.plugin import Deduction, Position, technique

LESSON = "If a two-digit cell isn't a, it is b, which pushes b into a second cell and a into a third."


@technique("m-wing", "M-Wing", lesson=LESSON)
def m_wing(position: Position) -> Iterator[Deduction]:
    grid = position.geometry
    for start in (cell for cell in grid.cells if len(position.candidates(cell)) == 2):
        for (a, b), first in product(permutations(position.candidates(start)), grid.houses):
            places = position.places(first, b)
            for near, hinge in permutations(places if len(places) == 2 else ()):
                if near not in grid.peers[start] or hinge == start:
                    continue
                for second in grid.houses_of[hinge]:
                    ends = set(position.places(second, a))
                    if len(ends) == 2 and hinge in ends and start not in ends:
                        (end,) = ends - {hinge}
                        seen = set(grid.peers[start]) & set(grid.peers[end])
                        yield Deduction(
                            eliminations=[(*cell, a) for cell in seen],
                            truths=[
                                position.in_cell(start),
                                position.in_house(first, b),
                                position.in_house(second, a),
                            ],
                            text=f"If {start} isn't {a}, it is {b}; then {near} isn't {b}, so {hinge} is, and {end} "
                            f"is {a}. So a cell that sees both {start} and {end} can't be {a}.",
                        )
