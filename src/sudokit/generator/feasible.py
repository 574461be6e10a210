"""Refuses at once the requests that are malformed, or that no puzzle can meet."""

from contextlib import suppress
from itertools import combinations

from sudokit.core.errors import SudokitError
from sudokit.core.geometry import Geometry
from sudokit.core.model.results import LEVELS
from sudokit.core.search.limits import SearchLimitError
from sudokit.core.search.solutions import Searcher
from sudokit.generator.filler import digits_may_swap
from sudokit.generator.patterns import SYMMETRIES, orbits_on
from sudokit.generator.request import Request
from sudokit.grader.rules import Rules, with_overrides
from sudokit.grader.selection import selected
from sudokit.techniques import registry

MOST_COUNT = 100_000_000
_PATIENCE = 100_000
# By box area and shorter side. Each was settled by exhaustive search; 9x9 by McGuire, Tugemann and Civario.
_FEWEST_CLUES = {(2, 2): 4, (2, 3): 8, (3, 3): 17}
_PUZZLE_OPTIONS = (
    "level",
    "difficulty",
    "se",
    "clues",
    "minimal",
    "pattern",
    "technique",
    "practice",
    "only",
    "without",
)


def check(request: Request) -> None:
    shape = request.geometry
    _require(0 <= request.count <= MOST_COUNT, f"the number of puzzles must be from 0 to {MOST_COUNT:,}")
    _require(request.budget is None or request.budget > 0, "the budget must be at least 1")
    if request.level is not None and request.level not in LEVELS:
        raise registry.unknown("level", request.level, LEVELS)
    if request.symmetry not in SYMMETRIES:
        raise SudokitError(f"unknown symmetry {request.symmetry!r}: choose from {', '.join(SYMMETRIES)}")
    for name, span in (("difficulty", request.difficulty), ("SE", request.se), ("clue", request.clues)):
        _require(not span or 0 <= span[0] <= span[1], f"the {name} range must run upwards, from 0 or more")
    _require(bool(request.technique) or not request.practice, "practice needs a technique")
    if request.first_digit is not None:
        _require(request.full, "a first digit can be fixed only for full grids")
        _require(1 <= request.first_digit <= shape.size, f"the first digit must be from 1 to {shape.size}")
    if shape.grids:
        _require(not (request.jigsaw or request.variants), "a samurai can have no other rules or clues")
        _require(not (request.se or request.pattern), "`se` and `pattern` can't go with a samurai")
    if request.jigsaw:
        _require(shape.size > 3, "a jigsaw needs at least 4 rows")
    if not request.jigsaw or shape.constraints:
        _check_fills(request.standing_rules)
    for name in ("full", "pattern") if request.variants else ():
        _require(not getattr(request, name), f"`{name}` can't go with {' and '.join(request.variants)} clues")
    _require(not (request.se and request.has_clauses), "the SE scale has no ratings for these rules")
    if request.full:
        asked = [name for name in _PUZZLE_OPTIONS if getattr(request, name)]
        _require(not asked, f"full grids have no blanks, so {' and '.join(asked)} can't apply")
    else:
        _check_clues(request)


def rules_for(request: Request, rules: Rules) -> Rules:
    """The rules, with the techniques that are asked for switched on, and those ruled out off."""
    rules = selected(rules, request.only, request.without)
    if not request.technique:
        return rules
    technique = registry.load([request.technique])[request.technique]
    entry = rules.entry(technique.id)
    if entry is None:
        raise SudokitError(f"the rules give {technique.id} no cost and level: add it to a rules file")
    served = request.has_clauses or not technique.needs_clauses
    _require(served, f"{entry.id} works on clues such as cages: ask for a variant that has them")
    usable = rules.settings["uniqueness"] or not technique.needs_uniqueness
    _require(usable, f"{entry.id} leans on uniqueness, which the rules turn off")
    fits = LEVELS.index(request.level or entry.level) >= LEVELS.index(entry.level)
    _require(fits, f"a puzzle that needs {entry.id} is {entry.level}, not {request.level}")
    _require(entry.enabled or not request.selects, f"`only` or `without` rules out {entry.id}")
    return rules if entry.enabled else with_overrides({"techniques": {entry.id: {"enabled": True}}}, rules)


def _require(condition: bool, complaint: str) -> None:
    if not condition:
        raise SudokitError(complaint)


def _check_fills(shape: Geometry) -> None:
    """Where digits may swap, any first row is as good as another. A search that gives up shows nothing."""
    if shape.variant != "classic":
        first_row = bytes(range(1, shape.size + 1)) if digits_may_swap(shape) else b""
        with suppress(SearchLimitError):
            solvable = Searcher(shape, _PATIENCE).count(first_row.ljust(len(shape.cells), b"\0"), 1) > 0
            _require(solvable, f"this {shape.size}x{shape.size} {shape.variant} grid can't be filled at all")


def _check_clues(request: Request) -> None:
    shape, pattern = request.geometry, request.pattern
    size, cells = shape.size, len(shape.cells)
    classic = shape.variant == "classic" and not request.jigsaw and not request.variants
    low, high = request.clues or (0, cells)
    groups = orbits_on(shape, request.symmetry)
    if pattern is not None:
        _require(len(pattern) == cells, f"the pattern has {len(pattern)} cells, {cells} expected")
        clues = cells - pattern.count(0)
        _require(low <= clues <= high, f"the pattern has {clues} clues, outside the range asked for")
        low = high = clues
        kept = all(len({pattern[cell] == 0 for cell in group}) == 1 for group in groups)
        _require(kept, f"the pattern does not have {request.symmetry} symmetry")
    # With two digits missing from the clues, swapping them gives a second solution.
    known = _FEWEST_CLUES.get((min(shape.box), max(shape.box))) if classic and shape.box else None
    fewest = 0 if request.has_clauses else known or size - 1
    _require(high >= fewest, f"no {size}x{size} puzzle with fewer than {fewest} clues has just one solution")
    _require(low < cells, f"a {size}x{size} puzzle has at most {cells - 1} clues")
    totals = {0}
    for group in groups if request.clues else ():
        totals |= {total + len(group) for total in totals}
    reachable = not request.clues or any(
        max(low, fewest) <= total <= min(high, cells - 1) for total in totals
    )
    _require(reachable, f"{request.symmetry} symmetry does not allow that number of clues")
    if pattern is not None and classic:
        _check_empty_lines(shape, pattern)


def _check_empty_lines(shape: Geometry, pattern: bytes) -> None:
    high, wide = shape.box or (shape.size, shape.size)
    empty = [house for house in shape.houses if not any(pattern[shape.index(cell)] for cell in house.cells)]
    for kind, side in (("row", high), ("column", wide)):
        for a, b in combinations([house.number for house in empty if house.kind == kind], 2):
            apart = (a - 1) // side != (b - 1) // side
            _require(
                apart, f"the pattern has no clue in {kind}s {a} and {b}, so they could always be swapped"
            )
