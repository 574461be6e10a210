"""Reads rules.yaml, and a user's file over it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from hashlib import sha256
from os import PathLike
from pathlib import Path
from typing import Any

import yaml

from sudokit.core.errors import RulesError
from sudokit.core.yaml_file import yaml_document
from sudokit.grader.overrides import BLANK_ENTRY, merged

_DEFAULTS = Path(__file__).parent.parent / "rules.yaml"


@dataclass(frozen=True, slots=True)
class Entry:
    id: str
    order: float
    cost: float
    level: str
    enabled: bool


@dataclass(frozen=True)
class Rules:
    """`techniques` and `se` are in the order tried. `settings` is the whole merged file."""

    digest: str
    techniques: tuple[Entry, ...] = field(compare=False)
    se: tuple[Entry, ...] = field(compare=False)
    settings: Mapping[str, Any] = field(compare=False, repr=False)

    def entry(self, id: str) -> Entry | None:
        return next((entry for entry in self.techniques if entry.id == id), None)

    def for_players(self, players: str | None) -> "Rules":
        """With the difficulty that was fitted to one crowd, if one is named."""
        if players is None:
            return self
        if players not in self._by_players:
            raise RulesError(f"unknown players {players!r}: choose from {', '.join(self._by_players)}")
        return self._by_players[players]

    @cached_property
    def _by_players(self) -> dict[str, "Rules"]:
        return {
            name: with_overrides({"difficulty": fit}, self) for name, fit in self.settings["players"].items()
        }


def load_rules(path: str | PathLike[str] | None = None) -> Rules:
    """The default rules, with the keys that the file at `path` names overridden."""
    if path is None:
        return _default_rules()
    with yaml_document(path, "rules", RulesError) as document:
        return with_overrides(document or {})


def with_overrides(overrides: Mapping[str, Any], base: Rules | None = None) -> Rules:
    return _rules(merged((base or _default_rules()).settings, overrides))


@cache
def _default_rules() -> Rules:
    return _rules(yaml.load(_DEFAULTS.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader)))


def _rules(settings: dict[str, Any]) -> Rules:
    techniques = _entries(settings["techniques"], {"cost", "level"})
    se = _entries(settings["profiles"]["se"]["techniques"], {"cost"})
    # A crowd's fit decides nothing until it is laid over `difficulty`.
    in_force = {key: value for key, value in settings.items() if key != "players"}
    digest = sha256(json.dumps(in_force).encode()).hexdigest()[:12]
    return Rules(digest, techniques, se, settings)


def _entries(table: dict[str, dict[str, Any]], required: set[str]) -> tuple[Entry, ...]:
    for id, given in table.items():
        if missing := required - given.keys():
            raise RulesError(f"technique {id!r} needs a {' and a '.join(sorted(missing))}")
    entries = [Entry(id, **(BLANK_ENTRY | {"order": given["cost"]} | given)) for id, given in table.items()]
    return tuple(sorted(entries, key=lambda entry: entry.order))
