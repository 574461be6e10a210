"""Clues for a terminal, which can't draw them: cages as a map of letters, and the rest as a list."""

from collections.abc import Iterator
from itertools import chain, product
from string import ascii_letters

from sudokit.core.constraints.figures import Fence
from sudokit.core.constraints.kinds import Constraint
from sudokit.core.geometry import Geometry
from sudokit.core.words import _
from sudokit.messages.phrases import sentence

_SUMS_IN_A_LINE = 10


def clue_list(shape: Geometry) -> str:
    """Empty if its rules say it all."""
    clues = [each for each in shape.constraints if each.cells and shape.has_clues]
    cages = [each for each in clues if any(isinstance(figure, Fence) for figure in each.figures(shape))]
    return "\n".join([*_map(shape, cages), *(_line(each) for each in clues if each not in cages)])


def _map(shape: Geometry, cages: list[Constraint]) -> Iterator[str]:
    if not cages:
        return
    names = chain(ascii_letters, map("".join, product(ascii_letters, repeat=2)))
    letters = dict(zip(cages, names, strict=False))
    at = {cell: letter for cage, letter in letters.items() for cell in cage.cells}
    width = len(letters[cages[-1]])
    yield _("The cages, and their sums:")
    for row in range(1, shape.size + 1):
        signs = (at.get(cell, ".").rjust(width) for cell in shape.cells if cell.row == row)
        yield f"{f'r{row}':>5}   {' '.join(signs)}"
    sums = [f"{letter}={cage.value}" for cage, letter in letters.items() if cage.value is not None]
    for start in range(0, len(sums), _SUMS_IN_A_LINE):
        yield "   " + " ".join(sums[start : start + _SUMS_IN_A_LINE])


def _line(clue: Constraint) -> str:
    value = " ".join(map(str, clue.value)) if isinstance(clue.value, tuple) else clue.value
    named = clue.called() if clue.noun else _(clue.name)
    cells = " ".join(map(str, clue.cells))
    return sentence(_("{clue}: {cells}", clue=named, cells=cells)) + f" ({value})" * (value is not None)
