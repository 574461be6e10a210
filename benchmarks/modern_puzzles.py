"""Puzzles that hold the modern patterns, which generated ones hardly ever do, and positions near them."""

from collections.abc import Iterator
from itertools import cycle
from random import Random

from sudokit.core.geometry import Candidate, geometry
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle, from_line
from sudokit.core.search.solutions import solutions

TECHNIQUES = ("fireworks", "sk-loop", "junior-exocet", "msls", "tridagon")
# By JPF, tarek, coloin and Arto Inkala.
EASTER_MONSTER = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1"
GOLDEN_NUGGET = ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7....."
PLATINUM_BLONDE = ".......12........3..23..4....18....5.6..7.8.......9.....85.....9...4.5..47...6..."
INKALA = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
# Made here, from grids with a planted pattern.
FIREWORKS = (
    "...4816...9.....1........87.69.5.3.13...4...67...1...228..9.........8....4132....",
    ".3.6.417..7....3.58.............8.47........65...6.8.94...3.........972..1.872...",
)
TRIDAGONS = (
    "45.1............9..19.73....3..14..9.4..9.71......5....9....36..7.5.1.2.....37..5",
    "..8.2...4..3...6...2.3.4..7....4.3..8..6...7.2....7.4..7...8.......6.789..6.3...5",
    ".8547.2.....2.....2...56.7.5...2478.7...6.....48.....6..7.8.4...6.7...39.......5.",
)
PUZZLES = (EASTER_MONSTER, GOLDEN_NUGGET, PLATINUM_BLONDE, INKALA, *FIREWORKS, *TRIDAGONS)


def positions_near(seed: int) -> Iterator[tuple[Position, bytes]]:
    """Endless positions, each with one of its solutions.

    A puzzle loses up to two givens, which may spoil its pattern narrowly. Then a few candidates are settled.
    """
    random, shape = Random(seed), geometry()
    for line in cycle(PUZZLES):
        givens = bytearray(from_line(line))
        for index in random.sample(range(len(givens)), random.choice((0, 2))):
            givens[index] = 0
        puzzle = Puzzle(shape, bytes(givens))
        solution = random.choice(solutions(puzzle, 200))
        true = {Candidate(*cell, digit) for cell, digit in zip(shape.cells, solution, strict=True)}
        position = Position.of(puzzle)
        left = [member for cell in shape.cells for member in position.in_cell(cell).members]
        ruled = random.sample(left, random.randrange(len(left) // 6))
        yield position.after(true.intersection(ruled[::3]), set(ruled) - true), solution
