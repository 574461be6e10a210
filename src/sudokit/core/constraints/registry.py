"""Finds the kinds of constraint through the entry-point group `sudokit.constraints`.

An entry point names a subclass of `Constraint`, or a list of them.
"""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from sudokit.core.errors import PluginError, PuzzleError

if TYPE_CHECKING:
    from sudokit.core.constraints.kinds import Constraint

GROUP = "sudokit.constraints"


@cache
def kinds() -> dict[str, type[Constraint]]:
    """By id."""
    from importlib.metadata import entry_points

    found: dict[str, type[Constraint]] = {}
    for point in sorted(entry_points(group=GROUP), key=lambda point: (point.name != "sudokit", point.name)):
        try:
            loaded = point.load()
            listed: list[type[Constraint]] = [loaded] if isinstance(loaded, type) else loaded
            offered = [(kind.id, kind) for kind in listed]
        except (Exception, SystemExit) as error:
            raise PluginError(f"plug-in {point.name!r} failed to load: {error!r}") from error
        for id, kind in offered:
            if found.setdefault(id, kind) is not kind:
                raise PluginError(f"plug-in {point.name!r} repeats the constraint id {id!r}")
    return found


def named(name: str, size: int) -> list[Constraint]:
    """What a variant's name stands for, where it needs no clues."""
    if name not in variants():
        raise PuzzleError(f"unknown variant {name!r}: choose from {', '.join(variants())}")
    alike = (kind for kind in kinds().values() if (kind.variant or kind.id) == name)
    if constraints := [each for kind in alike for each in kind.everywhere(size)]:
        return constraints
    raise PuzzleError(f"the puzzle is said to be {name}, but has no such clues")


def variants() -> tuple[str, ...]:
    """Every name that a variant may be made of."""
    return ("classic", "jigsaw", "samurai", *sorted({kind.variant or kind.id for kind in kinds().values()}))
