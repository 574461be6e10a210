"""Answers that are remembered for the latest few geometries."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import TypeVar

from sudokit.core.geometry import Geometry

Key = TypeVar("Key")
Answer = TypeVar("Answer")

GEOMETRIES_KEPT = 8


def by_geometry(function: Callable[[Geometry, Key], Answer]) -> Callable[[Geometry], Callable[[Key], Answer]]:
    """Call the result as `function(geometry)(key)`.

    One cache for both arguments could hold a geometry for each of its answers, and each jigsaw has its own.
    """
    return lru_cache(GEOMETRIES_KEPT)(lambda geometry: cache(partial(function, geometry)))
