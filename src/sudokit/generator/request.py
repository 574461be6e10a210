"""What to generate, and what comes back."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from math import inf, isqrt
from typing import Annotated, Any, NamedTuple, TypedDict, Unpack

from sudokit.core.constraints.kinds import Constraint
from sudokit.core.constraints.registry import kinds
from sudokit.core.errors import SudokitError
from sudokit.core.geometry import Geometry, geometry
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.model.results import LEVELS, Rating, SERating
from sudokit.formats.drafts.regions import labels_in, read_regions
from sudokit.generator.patterns import SYMMETRIES, read_pattern
from sudokit.grader.selection import names_in


class Setting(NamedTuple):
    """A keyword as text: one of `choices`, a range whose open end is `top`, or else a `kind`."""

    help: str
    metavar: str | None = None
    kind: type = str
    choices: tuple[str, ...] = ()
    top: float | None = None


class Keywords(TypedDict, total=False):
    """What `generate` takes. A range is one number, or (lowest, highest).

    `pattern` and `regions` are text, a symbol a cell. The variant `jigsaw` with no `regions` gives each
    puzzle regions of its own. `variant` may name several rules, as in `anti-knight,killer`.
    """

    level: Annotated[str | None, Setting(", ".join(LEVELS) + ".", "NAME", choices=LEVELS)]
    technique: Annotated[str | None, Setting("Puzzles that need it, and nothing harder.", "ID")]
    practice: Annotated[
        bool, Setting("With --technique: the position at which it is the next move.", kind=bool)
    ]
    only: Annotated[
        str | Iterable[str] | None,
        Setting("Puzzles that these techniques solve: ids, families or levels, split by commas.", "LIST"),
    ]
    without: Annotated[str | Iterable[str] | None, Setting("Puzzles that need none of these.", "LIST")]
    difficulty: Annotated[
        float | tuple[float, float] | None,
        Setting("The difficulty that `rate` gives, such as 2.5-3.5.", "RANGE", top=inf),
    ]
    se: Annotated[
        float | tuple[float, float] | None,
        Setting("The Sudoku Explainer rating, such as 7.0-8.5.", "RANGE", top=inf),
    ]
    clues: Annotated[
        int | tuple[int, int] | None, Setting("The number of clues, such as 24 or 24-28.", "RANGE", top=369)
    ]
    minimal: Annotated[bool, Setting("No clue could be left out.", kind=bool)]
    symmetry: Annotated[str, Setting(", ".join(SYMMETRIES) + ".", "NAME", choices=tuple(SYMMETRIES))]
    pattern: Annotated[str | None, Setting("Where the clues stand: x for a clue, . for a blank.", "FILE")]
    full: Annotated[bool, Setting("Complete grids, all different.", kind=bool)]
    first_digit: Annotated[int | None, Setting("With --full: the digit in r1c1.", "D", int)]
    seed: Annotated[int | None, Setting("The same seed gives the same puzzles.", "N", int)]
    budget: Annotated[int | None, Setting("Give up after N trials in a row bring nothing new.", "N", int)]
    # The grid's shape, which is given as it is for reading puzzles.
    size: int | None
    box: tuple[int, int] | None
    variant: str | None
    regions: str | None


SETTINGS: dict[str, Setting] = {
    name: hint.__metadata__[0]
    for name, hint in Keywords.__annotations__.items()
    if hasattr(hint, "__metadata__")
}


@dataclass(frozen=True, kw_only=True)
class Request:
    """`Keywords`, worked out. Ranges include both ends. Without a `seed`, every run differs.

    With `jigsaw`, each puzzle gets new random regions and `geometry` gives the size and any other rules.
    Likewise it gets clues of its own for each of the `variants`, such as `killer`. `pattern` holds one
    byte a cell, not 0 for a clue. A puzzle for a `technique` needs no others than those `known`, if they
    are given. `budget` is how many trials in a row may bring nothing new.
    """

    count: int = 1
    geometry: Geometry = field(default_factory=geometry)
    jigsaw: bool = False
    variants: tuple[str, ...] = ()
    level: str | None = None
    difficulty: tuple[float, float] | None = None
    se: tuple[float, float] | None = None
    clues: tuple[int, int] | None = None
    minimal: bool = False
    symmetry: str = "none"
    pattern: bytes | None = None
    technique: str | None = None
    known: frozenset[str] | None = None
    practice: bool = False
    only: tuple[str, ...] | None = None
    without: tuple[str, ...] | None = None
    full: bool = False
    first_digit: int | None = None
    seed: int | None = None
    budget: int | None = None

    @cached_property
    def kinds(self) -> list[type[Constraint]]:
        """Those that propose clues."""
        known = kinds().values() if self.variants else ()  # looking for plug-ins takes a while
        return [kind for kind in known if (kind.variant or kind.id) in self.variants]

    @cached_property
    def tiles(self) -> bool:
        """Whether cages stand in for all the givens."""
        return not self.clues and any(kind.tiles for kind in self.kinds)

    @cached_property
    def standing_rules(self) -> Geometry:
        """What a full grid must meet. "No dot, so not consecutive" is met later, by drawing every dot."""
        rules = self.geometry.constraints
        return self.geometry.with_constraints(each for each in rules if each.lifted_by not in self.variants)

    @property
    def highest_level(self) -> str | None:
        """The level, or that of the top of the range of difficulty, whose whole part counts the levels."""
        if self.level or not self.difficulty:
            return self.level
        return LEVELS[int(min(max(self.difficulty[1], 1), len(LEVELS))) - 1]

    @property
    def has_clauses(self) -> bool:
        return bool(self.geometry.clauses) or any(not kind.house for kind in self.kinds)

    @cached_property
    def is_usual(self) -> bool:
        """Whether its puzzles are of one of the four `VARIANTS`."""
        shape = self.geometry
        return shape.is_usual and not self.variants and not (self.jigsaw and shape.constraints)

    @cached_property
    def selects(self) -> bool:
        return self.only is not None or self.without is not None

    @property
    def graded(self) -> bool:
        return bool(self.level or self.difficulty or self.se or self.technique or self.selects)

    @cached_property
    def trials(self) -> int:
        """The budget, or the default: small grids run out of puzzles soon, and large ones try slowly."""
        size = self.geometry.size
        if not self.is_usual:
            return self.budget or 10_000
        return self.budget or (30_000 if size <= 5 else 300_000 if size <= 9 else 20_000)


def request_for(count: int, **keywords: Unpack[Keywords]) -> Request:
    if unknown := keywords.keys() - Keywords.__annotations__.keys():
        raise TypeError(f"generate() has no keyword {min(unknown)!r}")
    given: dict[str, Any] = {name: value for name, value in keywords.items() if value is not None}
    for name in given.keys() & {name for name, setting in SETTINGS.items() if setting.top}:
        given[name] = (given[name],) * 2 if isinstance(given[name], int | float) else tuple(given[name])
    for name in given.keys() & {"only", "without"}:
        given[name] = names_in(given[name])
    if "pattern" in given:
        given["pattern"] = read_pattern(given["pattern"])
    regions = read_regions(labels_in(given.pop("regions"))) if "regions" in given else None
    box, variant = given.pop("box", None), given.pop("variant", "jigsaw" if regions else "classic")
    names = {name.strip().lower() for name in variant.split(",")}
    if (regions and "jigsaw" not in names) or ("jigsaw" in names and box):
        raise SudokitError("a jigsaw, and only a jigsaw, has regions in place of boxes")
    implied = box[0] * box[1] if box else isqrt(len(regions or given.get("pattern", b""))) or 9
    size, is_random = given.pop("size", implied), "jigsaw" in names and not regions
    drawn = names & _needing_clues() if names - {"classic", "jigsaw"} else set()
    shape = geometry(size, box, ",".join(names - drawn - {"jigsaw"}) or "classic", regions)
    return Request(count=count, geometry=shape, jigsaw=is_random, variants=tuple(sorted(drawn)), **given)


def _needing_clues() -> set[str]:
    return {kind.variant or kind.id for kind in kinds().values() if not kind.everywhere(9)}


class Generated(NamedTuple):
    """`form` is the puzzle's `canonical_form`, or empty for a full grid.

    `rating` is there if a level, difficulty or technique was asked for, `se` if an SE rating was, and
    `position` for practice.
    """

    geometry: Geometry
    givens: bytes
    solution: bytes
    form: str = ""
    rating: Rating | None = None
    se: SERating | None = None
    position: Position | None = None

    @property
    def puzzle(self) -> Puzzle:
        """For practice, with the entries and pencil marks of `position`."""
        if self.position is None:
            return Puzzle(self.geometry, self.givens)
        entries = bytes(digit - given for digit, given in zip(self.position.digits, self.givens, strict=True))
        return Puzzle(self.geometry, self.givens, entries, self.position.masks)
