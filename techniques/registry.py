"""Finds techniques: the built-in ones, and plug-ins through the entry-point group `sudokit.techniques`.

An entry point names a function that returns new techniques, or a technique's class.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from functools import cache
from typing import TYPE_CHECKING

from sudokit.core.errors import PluginError, RulesError
from sudokit.techniques.base import Technique

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

GROUP = "sudokit.techniques"


@cache
def _entry_points() -> list[EntryPoint]:
    from importlib.metadata import entry_points

    return sorted(entry_points(group=GROUP), key=lambda point: point.name)


def _load(point: EntryPoint) -> list[Technique]:
    try:
        made = point.load()()
        loaded = [made] if isinstance(made, Technique) else list(made)
    except (Exception, SystemExit) as error:
        raise PluginError(f"plug-in {point.name!r} failed to load: {error!r}") from error
    for technique in loaded:
        if not isinstance(technique, Technique) or not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", technique.id):
            raise PluginError(f"plug-in {point.name!r} must give techniques with ids such as 'x-wing'")
    return loaded


def load(wanted: Collection[str] | None = None) -> dict[str, Technique]:
    """New instances, by id: all of them, or at least those `wanted`.

    Loading stops once the wanted ones are there, so a plug-in that nothing names is never even imported.
    """
    from sudokit.techniques import catalogue

    found = {technique.id: technique for technique in catalogue.techniques()}

    def is_enough() -> bool:
        return wanted is not None and found.keys() >= set(wanted)

    for point in () if is_enough() else _entry_points():
        for technique in _load(point):
            if found.setdefault(technique.id, technique) is not technique:
                raise PluginError(f"plug-in {point.name!r} repeats the technique id {technique.id!r}")
        if is_enough():
            break
    for id in wanted or ():
        if id not in found:
            raise unknown("technique", id, found)
    return found


def unknown(what: str, name: object, known: Iterable[str]) -> RulesError:
    from difflib import get_close_matches

    nearest = get_close_matches(str(name).lower(), list(known), n=1, cutoff=0.7)
    return RulesError(f"unknown {what} {name!r}" + (f"; did you mean {nearest[0]!r}?" if nearest else ""))
