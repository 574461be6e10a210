"""What each built-in technique is, by its id. A definition sees a step whose proof and links hold already.

A step may fit several, as an X-Chain is also an AIC. A part that the definition never asks for is refused.
"""

from sudokit.checker.claim import Shape
from sudokit.checker.shapes import (
    als,
    basic,
    chains,
    clues,
    colouring,
    fish,
    forcing,
    modern,
    single_digit,
    uniqueness,
    wings,
)

_FAMILIES = (als, basic, chains, clues, colouring, fish, forcing, modern, single_digit, uniqueness, wings)
SHAPES: dict[str, Shape] = {id: shape for family in _FAMILIES for id, shape in family.SHAPES.items()}
