"""A puzzle's constraints to and from f-puzzles' JSON, which is how any of them is stored."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, Any

from sudokit.core.constraints.registry import kinds

if TYPE_CHECKING:
    from sudokit.core.constraints.kinds import Constraint, Json


def _kinds_by_key() -> dict[str, list[type[Constraint]]]:
    registered: Any = tuple(kinds().values())  # mypy takes a class for unhashable
    return _by_key(registered)


@cache
def _by_key(registered: tuple[type[Constraint], ...]) -> dict[str, list[type[Constraint]]]:
    found: dict[str, list[type[Constraint]]] = {}
    for kind in registered:
        for key in kind.keys:
            found.setdefault(key, []).append(kind)
    return found


def from_json(data: Json, size: int) -> list[Constraint]:
    by_key = _kinds_by_key()
    present = dict.fromkeys(kind for key in data for kind in by_key.get(key, ()))
    return [each for kind in present for each in kind.from_json(data, size)]


def to_json(constraints: Iterable[Constraint], size: int) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for constraint in constraints:
        for key, share in constraint.to_json(size).items():
            if isinstance(share, list):
                data.setdefault(key, []).extend(share)
            else:
                data[key] = share
    return data


def unknown_in(data: Json) -> set[str]:
    """The keys that no kind reads, and the `negative` rules that none stands for."""
    by_key = _kinds_by_key()
    marks = [getattr(kind, "marks", None) for kind in by_key["negative"]]
    negatives = data.get("negative") or []
    unmarked = [mark for mark in (negatives if isinstance(negatives, list) else [""]) if mark not in marks]
    return data.keys() - by_key.keys() | {f"negative {mark}" for mark in unmarked}
