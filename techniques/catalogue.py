"""The built-in techniques."""

from sudokit.techniques import last_resort
from sudokit.techniques.als import aligned_exclusion, death_blossom, sue_de_coq, xz
from sudokit.techniques.als import chains as als_chains
from sudokit.techniques.base import Technique
from sudokit.techniques.basic import intersections, singles, subsets
from sudokit.techniques.chains import alternating, remote_pairs
from sudokit.techniques.clues import common_rival, fitting
from sudokit.techniques.colouring import traps_and_wraps
from sudokit.techniques.fish import basic as basic_fish
from sudokit.techniques.fish import finned, kraken
from sudokit.techniques.forcing import chains as forcing_chains
from sudokit.techniques.forcing import cycles
from sudokit.techniques.killer import cage, overlaps, rule_of_45
from sudokit.techniques.modern import exocet, fireworks, msls, sk_loop, tridagon
from sudokit.techniques.single_digit import templates, two_links
from sudokit.techniques.uniqueness import bug, loops, rectangles
from sudokit.techniques.wings import w_wing, xy_wing

FAMILIES = (
    singles,
    intersections,
    subsets,
    basic_fish,
    xy_wing,
    two_links,
    w_wing,
    traps_and_wraps,
    finned,
    kraken,
    templates,
    remote_pairs,
    alternating,
    rectangles,
    loops,
    bug,
    aligned_exclusion,
    xz,
    als_chains,
    death_blossom,
    sue_de_coq,
    fireworks,
    sk_loop,
    msls,
    exocet,
    tridagon,
    cycles,
    forcing_chains,
    last_resort,
    cage,
    rule_of_45,
    overlaps,
    fitting,
    common_rival,
)


def techniques() -> list[Technique]:
    return [technique for family in FAMILIES for technique in family.techniques()]
