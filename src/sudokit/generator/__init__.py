"""Makes new puzzles and full grids. docs/generating.md describes the search."""

from sudokit.generator.merge import Shortfall, full_grids, generate, generate_as
from sudokit.generator.patterns import SYMMETRIES, read_pattern
from sudokit.generator.request import Generated, Request

__all__ = [
    "SYMMETRIES",
    "Generated",
    "Request",
    "Shortfall",
    "full_grids",
    "generate",
    "generate_as",
    "read_pattern",
]
