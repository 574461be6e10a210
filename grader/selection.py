"""`--only` and `--without`: the rules, cut down to the techniques that someone knows."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

from sudokit.core.errors import RulesError
from sudokit.core.model.results import LEVELS
from sudokit.core.model.step import SEARCH
from sudokit.grader.rules import Rules, with_overrides
from sudokit.techniques import registry

# Technique ids, families and levels: several strings, or one with commas.
Names: TypeAlias = str | Iterable[str] | None


def selected(rules: Rules, only: Names = None, without: Names = None, to_solve: bool = True) -> Rules:
    """In `only`, a level takes in those below it, and an id turns on a technique that the rules leave off.

    `to_solve` keeps what no solve can do without: the singles if `only` names none, and search.
    """
    if only is None and without is None:
        return rules
    known = None if only is None else names_in(only)
    return _selected(rules, known, names_in(without or ()), to_solve)


def names_in(names: str | Iterable[str]) -> tuple[str, ...]:
    text = names if isinstance(names, str) else ",".join(names)
    return tuple(text.lower().replace(",", " ").split())


@lru_cache(maxsize=16)
def _selected(rules: Rules, only: tuple[str, ...] | None, without: tuple[str, ...], to_solve: bool) -> Rules:
    groups = _groups(rules)
    for name in (*(only or ()), *without):
        if name not in groups:
            raise _unknown(name, groups)
    enabled = {entry.id for entry in rules.techniques if entry.enabled}
    kept = enabled
    if only is not None:
        if not only:
            raise RulesError("`only` names no technique, family or level")
        levels = LEVELS[: max((LEVELS.index(name) + 1 for name in only if name in LEVELS), default=0)]
        kept = {id for level in levels for id in groups[level] & enabled}
        for name in set(only).difference(LEVELS):
            kept |= (groups[name] & (enabled | {name})) or groups[name]
        if to_solve:
            kept |= enabled & {SEARCH, *(groups["singles"] if kept.isdisjoint(groups["singles"]) else ())}
    kept = kept.difference(*(groups[name] for name in without))
    if not kept - {SEARCH} and SEARCH not in (only or ()):
        raise RulesError("`only` and `without` leave no technique")
    changes = {entry.id: {"enabled": entry.id in kept} for entry in rules.techniques}
    return with_overrides({"techniques": {id: changes[id] for id in kept ^ enabled}}, rules)


def _groups(rules: Rules) -> dict[str, set[str]]:
    """The ids that each name stands for."""
    techniques = registry.load([entry.id for entry in rules.techniques])
    groups: dict[str, set[str]] = {level: set() for level in LEVELS}
    for entry in rules.techniques:
        # Search is what is left when the techniques give out, so it goes by no level.
        for name in (entry.id, techniques[entry.id].family, *([entry.level] if entry.id != SEARCH else ())):
            groups.setdefault(name, set()).add(entry.id)
    return groups


def _unknown(name: str, known: Iterable[str]) -> RulesError:
    if name in registry.load():
        return RulesError(f"the rules give {name} no cost and level: add it to a rules file")
    return registry.unknown("technique, family or level", name, known)
