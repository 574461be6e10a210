"""The built-in techniques. They reach the registry through an entry point, as a plug-in's do."""

from sudokit.techniques import (
    colouring,
    finned_fish,
    fish,
    intersections,
    kraken,
    search,
    single_digit,
    singles,
    subsets,
    templates,
    w_wing,
    wings,
)
from sudokit.techniques.base import Technique
from sudokit.techniques.forcing import chains as forcing_chains
from sudokit.techniques.forcing import cycles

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
    kraken,
    templates,
    cycles,
    forcing_chains,
    search,
)


def techniques() -> list[Technique]:
    return [technique for family in FAMILIES for technique in family.techniques()]
