"""The kinds of fish, and what a search keeps of one. Compiled code takes the types from kinds.pxd."""

from enum import IntEnum
from typing import NamedTuple

from sudokit.core.engine.numbers import House
from sudokit.core.engine.sets import Cells, Houses

FISH_BY_SIZE = {2: "x-wing", 3: "swordfish", 4: "jellyfish", 5: "squirmbag", 6: "whale", 7: "leviathan"}


class Shape(IntEnum):
    """Rows against columns; the same with blocks on either side; or any other houses."""

    BASIC = 0
    FRANKEN = 1
    MUTANT = 2


class Fins(IntEnum):
    """A fish with fins is sashimi if some base has just one other place. A technique may take `EITHER`."""

    NONE = 0
    FINNED = 1
    SASHIMI = 2
    EITHER = 3


class Covering(NamedTuple):
    """A way to make a fish of the bases in hand."""

    covers: Houses
    fins: Cells
    victims: Cells
    kind: Fins


class KrakenFish(NamedTuple):
    """The victim rules out the fins, and the places of the `body` in `cover`."""

    bases: Houses
    body: Cells
    covers: Houses
    cover: House
