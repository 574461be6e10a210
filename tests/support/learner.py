"""A learner who is stuck: nothing simpler than an X-Wing opens a digit."""

from dataclasses import replace

from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle, from_line

GIVENS = "....4.8.3.6...8..29.86.5..1235.........7..2.........96..2......8.12..7...9......."
STATE = "..7942863463178952928635471235...1.76.97..2....4.2..96..2...61.8.12..7...96....2."
SOLUTION = from_line("157942863463178952928635471235469187619783245784521396572394618841256739396817524")
PUZZLE = Puzzle.from_line(GIVENS)
STUCK = replace(PUZZLE, entries=from_line(STATE))


def entered(puzzle, *triples):
    """With these (row, column, digit) entered too."""
    entries = bytearray(puzzle.digits)
    for triple in triples:
        entries[puzzle.geometry.index(triple)] = triple[2]
    return replace(puzzle, entries=bytes(entries))


def marked(puzzle, *erased):
    """With every candidate marked but these."""
    return replace(puzzle, marks=Position.of(puzzle).after((), erased).masks)
