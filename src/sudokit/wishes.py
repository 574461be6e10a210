"""The keywords of `generate`, and the generator's request that they stand for."""

from math import isqrt
from typing import Any, TypedDict, Unpack

from sudokit.core.errors import SudokitError
from sudokit.core.geometry import geometry
from sudokit.formats.regions import labels_in, read_regions
from sudokit.generator import Request, read_pattern


class Wishes(TypedDict, total=False):
    """A range is one number, or (lowest, highest). `pattern` and `regions` are text, a symbol a cell.

    The variant `jigsaw` with no `regions` gives each puzzle regions of its own.
    """

    level: str | None
    technique: str | None
    practice: bool
    difficulty: float | tuple[float, float] | None
    se: float | tuple[float, float] | None
    clues: int | tuple[int, int] | None
    minimal: bool
    symmetry: str
    pattern: str | None
    full: bool
    first_digit: int | None
    seed: int | None
    budget: int | None
    size: int | None
    box: tuple[int, int] | None
    variant: str | None
    regions: str | None


def request_for(count: int, **wishes: Unpack[Wishes]) -> Request:
    if unknown := wishes.keys() - Wishes.__annotations__.keys():
        raise TypeError(f"generate() has no keyword {min(unknown)!r}")
    given: dict[str, Any] = {name: value for name, value in wishes.items() if value is not None}
    for name in given.keys() & {"difficulty", "se", "clues"}:
        given[name] = (given[name],) * 2 if isinstance(given[name], int | float) else tuple(given[name])
    if "pattern" in given:
        given["pattern"] = read_pattern(given["pattern"])
    regions = read_regions(labels_in(given.pop("regions"))) if "regions" in given else None
    box, variant = given.pop("box", None), given.pop("variant", "jigsaw" if regions else "classic")
    if (regions and variant != "jigsaw") or (variant == "jigsaw" and box):
        raise SudokitError("a jigsaw, and only a jigsaw, has regions in place of boxes")
    implied = box[0] * box[1] if box else isqrt(len(regions or given.get("pattern", b""))) or 9
    is_random = variant == "jigsaw" and not regions
    shape = geometry(given.pop("size", implied), box, "classic" if is_random else variant, regions)
    return Request(count=count, geometry=shape, jigsaw=is_random, **given)
