"""What the explain page's board holds. Unlike a Puzzle it may be unfinished, or break its own rules."""

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, NamedTuple, Self

from pydantic import BaseModel, Field, TypeAdapter, model_validator

from sudokit.constraints.cage import Cage
from sudokit.core.constraints.kinds import Constraint, Negative
from sudokit.core.constraints.registry import kinds
from sudokit.core.errors import PuzzleError
from sudokit.core.geometry import MAX_SIZE, MIN_SIZE, SAMURAI, Geometry, block, geometry
from sudokit.core.model.alphabets import USUAL
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.samurai import BOARD, CELL_COUNT
from sudokit.core.words import _, ngettext
from sudokit.formats.apps.fpuzzles import read_constraints
from sudokit.formats.drafts.cells import known_alphabet
from sudokit.formats.drafts.regions import patches_of
from sudokit.messages.phrases import sentence

Digits = tuple[Annotated[int, Field(ge=0, le=MAX_SIZE)], ...]
_KEYS = TypeAdapter(dict[str, object])


def switches() -> dict[str, type[Constraint]]:
    """The kinds of constraint that need no clues, by id."""
    return {id: kind for id, kind in kinds().items() if kind.everywhere(9) and not issubclass(kind, Negative)}


class Flaw(NamedTuple):
    """`cells` are to be framed. They count from 0 in reading order, as all of a sketch's do."""

    text: str
    cells: tuple[int, ...] = ()


class Clue(BaseModel, frozen=True):
    """A cage is its `cells` and `value`. Any other kind is its `source`, which the page only carries."""

    cells: tuple[Annotated[int, Field(ge=0)], ...]
    value: Annotated[int, Field(ge=0, le=99_999)] | None = None
    name: str = ""
    source: str = ""

    @model_validator(mode="after")
    def _holds_json(self) -> Self:
        _KEYS.validate_json(self.source or "{}")
        return self

    @classmethod
    def of(cls, constraint: Constraint, grid: Geometry) -> Self:
        cells = tuple(map(grid.index, constraint.cells))
        if isinstance(constraint, Cage):
            return cls(cells=cells, value=constraint.value)
        value = constraint.value if isinstance(constraint.value, int) else None
        name = sentence(constraint.called()) if constraint.noun and cells else _(constraint.name)
        return cls(cells=cells, value=value, name=name, source=json.dumps(constraint.to_json(grid.size)))

    def constraints(self, size: int) -> list[Constraint]:
        if not self.source:
            return [Cage(tuple(block(0, 0, size, size)[cell] for cell in self.cells), self.value)]
        found = read_constraints(json.loads(self.source), size)
        return found if self.value is None else [replace(each, value=self.value) for each in found]


class Outline(BaseModel, frozen=True):
    """The empty grid. `rules` are ids from `switches`, and `regions` has a jigsaw's number for each cell."""

    size: int = Field(default=9, ge=MIN_SIZE, le=MAX_SIZE)
    box: tuple[int, int] | None = (3, 3)
    samurai: bool = False
    regions: Digits | None = None
    alphabet: str = USUAL
    rules: tuple[str, ...] = ()
    clues: tuple[Clue, ...] = ()

    @model_validator(mode="after")
    def _is_on_the_grid(self) -> Self:
        known_alphabet(self.alphabet)
        count = self.size**2
        if any(cell >= count for clue in self.clues for cell in clue.cells):
            raise ValueError("a clue leaves the grid")
        if self.regions is not None and len(self.regions) != count:
            raise ValueError(f"the map of regions needs {count} cells")
        if not switches().keys() >= set(self.rules):
            raise ValueError(f"the rules are among {', '.join(switches())}")
        return self

    @classmethod
    def of(cls, puzzle: Puzzle) -> Self:
        grid, rules, left = puzzle.geometry, [], list(puzzle.constraints)
        for id, kind in switches().items():
            if (whole := kind.everywhere(grid.size)) and set(whole) <= set(left):
                rules.append(id)
                left = [each for each in left if each not in whole]
        return cls(
            size=grid.size,
            box=grid.box,
            samurai=grid == BOARD,
            regions=grid.regions and tuple(region + 1 for region in grid.regions),
            alphabet=puzzle.alphabet,
            rules=tuple(rules),
            clues=tuple(Clue.of(each, grid) for each in left),
        )

    def built(self) -> tuple[Geometry, list[Flaw]]:
        """As much of it as can stand, so that it can be drawn, and what is wrong with the rest."""
        flaws = list(self._faulty_regions())
        plain = geometry(
            self.size, self.box, SAMURAI if self.samurai else "classic", None if flaws else self.regions
        )
        kept = [each for id in self.rules for each in switches()[id].everywhere(self.size)]
        for clue in self.clues:
            for each in clue.constraints(self.size):
                try:
                    kept += plain.with_constraints([each]).constraints
                except PuzzleError as error:
                    flaws.append(Flaw(str(error), clue.cells))
                    if isinstance(each, Cage) and 0 < len(each.cells) <= self.size:
                        kept.append(Cage(each.cells))
        try:
            return plain.with_constraints(kept), flaws
        except PuzzleError as error:
            return plain, [*flaws, Flaw(str(error))]

    def _faulty_regions(self) -> Iterator[Flaw]:
        """The largest first, since one of its cells belongs elsewhere."""
        if not (regions := self.regions):
            return
        patches = patches_of([*map(str, regions)])
        for region in sorted(set(regions), key=regions.count, reverse=True):
            cells = tuple(cell for cell, each in enumerate(regions) if each == region)
            if len(cells) != self.size:
                text = ngettext(
                    "region {number} has {count} cell, and needs {size}",
                    "region {number} has {count} cells, and needs {size}",
                    len(cells),
                    number=region,
                    size=self.size,
                )
                yield Flaw(text, cells)
            elif len({patches[cell] for cell in cells}) > 1:
                yield Flaw(_("region {number} is in pieces", number=region), cells)


class Sketch(BaseModel, frozen=True):
    """`digits` are the givens and the entries together, and `marks` has a mask for each cell."""

    outline: Outline = Outline()
    givens: Digits = (0,) * 81
    digits: Digits = (0,) * 81
    marks: tuple[int, ...] = (0,) * 81
    marks_are_clues: bool = False

    @model_validator(mode="after")
    def _fills_the_grid(self) -> Self:
        count = CELL_COUNT if self.outline.samurai else self.outline.size**2
        if {len(self.givens), len(self.digits), len(self.marks)} != {count}:
            raise ValueError(f"givens, digits and marks need {count} cells each")
        return self

    @classmethod
    def of(cls, puzzle: Puzzle) -> Self:
        return cls(
            outline=Outline.of(puzzle),
            givens=tuple(puzzle.givens),
            digits=tuple(puzzle.digits),
            marks=puzzle.marks or (0,) * len(puzzle.givens),
            marks_are_clues=puzzle.marks_are_clues,
        )

    def read(self) -> Puzzle:
        grid, flaws = self.outline.built()
        if flaws:
            raise PuzzleError(flaws[0].text)
        entries = bytes(0 if given else digit for given, digit in zip(self.givens, self.digits, strict=True))
        # A digit hides the marks beneath it, but clues outlast an entry.
        filled = self.givens if self.marks_are_clues else self.digits
        marks = tuple(0 if digit else mask for digit, mask in zip(filled, self.marks, strict=True))
        return Puzzle(
            grid,
            bytes(self.givens),
            entries if any(entries) else None,
            marks if any(marks) else None,
            self.marks_are_clues and any(marks),
            known_alphabet(self.outline.alphabet),
        )
