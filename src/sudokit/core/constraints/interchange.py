"""A puzzle's constraints to and from f-puzzles' JSON, which is how any of them is stored."""

from collections.abc import Iterable
from typing import Any

from sudokit.core.constraints.kinds import Constraint, Json
from sudokit.core.constraints.registry import kinds


def from_json(data: Json, size: int) -> list[Constraint]:
    return [
        each for kind in kinds().values() if kind.keys & data.keys() for each in kind.from_json(data, size)
    ]


def to_json(constraints: Iterable[Constraint], size: int) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for constraint in constraints:
        for key, share in constraint.to_json(size).items():
            data[key] = data.get(key, []) + share if isinstance(share, list) else share
    return data


def unknown_in(data: Json) -> set[str]:
    """The keys that no kind reads, and the `negative` rules that none stands for."""
    known = {key for kind in kinds().values() for key in kind.keys}
    marks = {getattr(kind, "marks", None) for kind in kinds().values()}
    return data.keys() - known | {
        f"negative {mark}" for mark in data.get("negative") or () if mark not in marks
    }
