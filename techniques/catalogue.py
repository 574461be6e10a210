"""The built-in techniques. They reach the registry through an entry point, as a plug-in's do."""

from sudokit.techniques import (
    aligned,
    als_chains,
    als_xz,
    bug,
    colouring,
    death_blossom,
    finned_fish,
    fish,
    intersections,
    kraken,
    rectangles,
    search,
    single_digit,
    singles,
    subsets,
    sue_de_coq,
    templates,
    unique_loops,
    w_wing,
    wings,
)
from sudokit.techniques.base import Technique
from sudokit.techniques.chains import alternating, remote_pairs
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
    remote_pairs,
    alternating,
    rectangles,
    unique_loops,
    bug,
    aligned,
    als_xz,
    als_chains,
    death_blossom,
    sue_de_coq,
    cycles,
    forcing_chains,
    search,
)


def techniques() -> list[Technique]:
    return [technique for family in FAMILIES for technique in family.techniques()]
