"""Reads rules.yaml, and a user's file over it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from hashlib import sha256
from math import isfinite
from os import PathLike
from pathlib import Path
from typing import Any

import yaml

from sudokit.core.errors import RulesError
from sudokit.core.model.results import LEVELS
from sudokit.core.yaml_file import yaml_document
from sudokit.techniques import registry

FORMAT = 1
_DEFAULTS = Path(__file__).parent.parent / "rules.yaml"
_BLANK_ENTRY: dict[str, Any] = {"order": 0.0, "cost": 0.0, "level": "", "enabled": True}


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


def load_rules(path: str | PathLike[str] | None = None) -> Rules:
    """The default rules, with the keys that the file at `path` names overridden."""
    if path is None:
        return _default_rules()
    with yaml_document(path, "rules", RulesError) as document:
        return with_overrides(document or {})


def with_overrides(overrides: Mapping[str, Any], base: Rules | None = None) -> Rules:
    return _rules(_merge((base or _default_rules()).settings, overrides, ()))


@cache
def _default_rules() -> Rules:
    return _rules(yaml.load(_DEFAULTS.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader)))


def _merge(default: Any, override: Any, path: tuple[str, ...]) -> Any:
    if not isinstance(default, dict):
        return _checked(default, override, path)
    if not isinstance(override, dict):
        raise RulesError(f"{'.'.join(path) or 'the file'} must hold keys and values")
    merged = dict(default)
    for key, value in override.items():
        if path[-1:] == ("techniques",):
            registry.load([key])
            merged[key] = _merge(default.get(key, {}), value, (*path, key))
        elif path[-2:-1] == ("techniques",) and key in _BLANK_ENTRY:
            merged[key] = _checked(_BLANK_ENTRY[key], value, (*path, key))
        elif key in default:
            merged[key] = _merge(default[key], value, (*path, key))
        else:
            known = _BLANK_ENTRY if path[-2:-1] == ("techniques",) else default
            raise registry.unknown(f"key in {'.'.join(path)}:" if path else "key", key, known)
    return merged


def _checked(default: object, value: Any, path: tuple[str, ...]) -> Any:
    name = ".".join(path)
    if isinstance(default, bool):
        fits, expected = isinstance(value, bool), "true or false"
    elif isinstance(default, int | float):
        fits = type(value) in (int, float) and abs(value) < 1e18 and isfinite(value)
        expected = "a number"
    else:
        fits, expected = isinstance(value, type(default)), "text" if isinstance(default, str) else "a list"
    if not fits:
        raise RulesError(f"{name} must be {expected}")
    if path[-1] == "level" and value not in LEVELS:
        raise registry.unknown(f"level in {name}:", value, LEVELS)
    if path[-1] == "cost" and not 0 <= value <= 100:
        raise RulesError(f"{name} must be from 0 to 100")
    if path == ("format",) and value != FORMAT:
        raise RulesError(f"this release reads rules of format {FORMAT}, not {value}")
    return value


def _rules(settings: dict[str, Any]) -> Rules:
    techniques = _entries(settings["techniques"], {"cost", "level"})
    se = _entries(settings["profiles"]["se"]["techniques"], {"cost"})
    digest = sha256(json.dumps(settings).encode()).hexdigest()[:12]
    return Rules(digest, techniques, se, settings)


def _entries(table: dict[str, dict[str, Any]], required: set[str]) -> tuple[Entry, ...]:
    for id, given in table.items():
        if missing := required - given.keys():
            raise RulesError(f"technique {id!r} needs a {' and a '.join(sorted(missing))}")
    entries = [Entry(id, **(_BLANK_ENTRY | {"order": given["cost"]} | given)) for id, given in table.items()]
    return tuple(sorted(entries, key=lambda entry: entry.order))
