"""Lays a user's settings over the default ones, whose keys and types are the schema."""

from math import isfinite
from typing import Any

from sudokit.core.errors import RulesError
from sudokit.core.model.results import LEVELS
from sudokit.techniques import registry

FORMAT = 1
# Any technique may have any of these keys.
BLANK_ENTRY: dict[str, Any] = {"order": 0.0, "cost": 0.0, "level": "", "enabled": True}


def merged(default: Any, override: Any, path: tuple[str, ...] = ()) -> Any:
    if not isinstance(default, dict):
        return _checked(default, override, path)
    if not isinstance(override, dict):
        raise RulesError(f"{'.'.join(path) or 'the file'} must hold keys and values")
    known = BLANK_ENTRY if path[-2:-1] == ("techniques",) else default
    result = dict(default)
    for key, value in override.items():
        if path[-1:] == ("techniques",):
            registry.load([key])
        elif key not in known:
            raise registry.unknown(f"key in {'.'.join(path)}:" if path else "key", key, known)
        result[key] = merged(known.get(key, {}), value, (*path, key))
    return result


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
