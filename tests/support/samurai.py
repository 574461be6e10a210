"""Samurai from our own generator, by level."""

from pathlib import Path

from sudokit.core.model.puzzle import Puzzle

_LINES = (Path(__file__).parents[1] / "fixtures/samurai.txt").read_text().split()
SAMURAI = dict(
    zip(("beginner", "medium", "hard", "expert", "extreme"), map(Puzzle.from_line, _LINES), strict=True)
)
