"""The built-in techniques. They reach the registry through an entry point, as a plug-in's do."""

from sudokit.techniques import fish, intersections, search, singles, subsets, wings
from sudokit.techniques.base import Technique

FAMILIES = (
    singles,
    intersections,
    subsets,
    fish,
    wings,
    search,
)


def techniques() -> list[Technique]:
    return [technique for family in FAMILIES for technique in family.techniques()]
