"""The built-in techniques. They reach the registry through an entry point, as a plug-in's do."""

from sudokit.techniques import (
    colouring,
    finned_fish,
    fish,
    intersections,
    search,
    single_digit,
    singles,
    subsets,
    templates,
    w_wing,
    wings,
)
from sudokit.techniques.base import Technique

FAMILIES = (
    singles,
    intersections,
    subsets,
    fish,
    wings,
    single_digit,
    w_wing,
    colouring,
    finned_fish,
    templates,
    search,
)


def techniques() -> list[Technique]:
    return [technique for family in FAMILIES for technique in family.techniques()]
