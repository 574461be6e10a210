"""An attempt at a puzzle with clues of its own, such as cages or thermometers."""

from collections.abc import Iterable
from dataclasses import replace

from sudokit.core.constraints.draft import Draft
from sudokit.core.constraints.kinds import Constraint
from sudokit.core.engine.randomness import Random
from sudokit.core.geometry import Cell, Geometry, variants_of
from sudokit.generator.climb import Climber, Trial
from sudokit.generator.judge import Miss, Unmet
from sudokit.generator.patterns import images
from sudokit.generator.request import Request
from sudokit.grader.rules import Rules

# How much the first clues give away, by the level that is asked for.
EASE = {"beginner": 1.0, "easy": 0.85, "medium": 0.65, "hard": 0.5, "expert": 0.3, "extreme": 0.2, None: 0.65}
# Of the cells, how many the lines and marks of all kinds together may cover.
COVER = 0.55
# How often cages are redrawn to shut out a second solution, before the grid is given up.
MOST_REPAIRS = 20
# Looking in vain for places for a kind costs about as much as this many trials.
DRAFT_TRIALS = 20


class ClueClimber(Climber):
    """The kinds propose clues from a full grid. Givens are dug first, and then up to half the clues."""

    def __init__(self, request: Request, rules: Rules, geometry: Geometry, chance: Random) -> None:
        super().__init__(request, rules, geometry, chance)
        self.filler = self._new_digger(geometry.with_constraints(request.standing_rules.constraints))
        # On the largest grids, it takes long to show that all but easy clues have one solution.
        self.ease = EASE[request.highest_level or ("easy" if geometry.size > 12 else None)]
        variants = {kind.variant or kind.id for kind in request.kinds if not kind.tiles}
        share = COVER / max(len(variants), 1)
        moves = list(map(bytes, images(geometry.size, request.symmetry)))
        self.blank = Draft(geometry, b"", chance, moves, self.ease, share)
        # What a plug-in proposes is checked as any input is.
        self.is_trusted = all(kind.__module__.startswith("sudokit.") for kind in request.kinds)

    def start(self) -> Trial | None:
        if not (draft := self._drafted()):
            return None
        self._impose_clues(draft.clues)
        grid = draft.solution
        trial = Trial(self.geometry, self.digger.dig(grid, grid, self.floor), grid)
        return self._thinned(trial, len(draft.clues) // 2) if self.ease < EASE["easy"] else trial

    def _drafted(self) -> Draft | None:
        """A new grid with all the clues that the kinds propose."""
        if not (grid := self.fill()):
            return None
        draft = self._draft(grid, (), self.ease)
        for kind in self.request.kinds:
            draft.add(kind.propose(draft))
        if self._has_every_variant(draft.clues):
            return draft
        self.lack, self.tried = Unmet.DRAWN, self.tried + DRAFT_TRIALS
        return None

    def change(self, trial: Trial, miss: Miss) -> Trial | None:
        """If it is too easy, a given or a clue goes. Failing that, one trades places with others."""
        if miss.filled or miss.unmet == Unmet.MINIMAL:
            return super().change(trial, miss)
        self.impose(trial.geometry)
        clues = len(trial.givens) - trial.givens.count(0)
        if (givens := self.digger.dig(trial.givens, trial.grid, max(clues - 2, self.floor))) != trial.givens:
            return trial._replace(givens=givens)
        if clues and self.chance.below(2):
            return super().change(trial, miss)
        eased = self.digger.ease(trial.givens, trial.grid, trial.givens, 2)
        thinned = self._thinned(trial._replace(givens=eased), 2)
        return thinned._replace(givens=self.digger.dig(eased, trial.grid, self.floor))

    def _thinned(self, trial: Trial, most: int) -> Trial:
        """Without up to so many of the clues that one solution does not need."""
        clues = self._clues(trial)
        for clue in self.blank.shuffled(clue for clue in clues if not clue.tiles)[: 2 * most]:
            rest = [each for each in clues if each is not clue]
            if most and self._has_every_variant(rest):
                self._impose_clues(rest)
                if self.digger.other_solution(trial.givens, trial.grid) == b"":
                    clues, most = rest, most - 1
        self._impose_clues(clues)
        return trial._replace(geometry=self.geometry)

    def _draft(self, grid: bytes, clues: Iterable[Constraint], ease: float) -> Draft:
        draft = replace(self.blank, solution=grid, ease=min(max(ease, 0), 1), clues=[], taken=set())
        draft.add(clues)
        return draft

    def _clues(self, trial: Trial) -> list[Constraint]:
        return [each for each in trial.geometry.constraints if each not in self.base.constraints]

    def _impose_clues(self, clues: Iterable[Constraint]) -> None:
        self.impose(self.base.with_constraints((*self.base.constraints, *clues), self.is_trusted))

    def _has_every_variant(self, clues: Iterable[Constraint]) -> bool:
        return variants_of(clues) >= set(self.request.variants)


class TileClimber(ClueClimber):
    """For cages, which cover the grid and need no givens. A change redraws those around one cell."""

    def start(self) -> Trial | None:
        draft = self._drafted()
        return self._settled(draft) if draft else None

    def change(self, trial: Trial, miss: Miss) -> Trial | None:
        blanks = [
            cell
            for cell, digit in zip(self.base.cells, miss.filled or trial.givens, strict=True)
            if not digit
        ]
        ease = self.ease + (0.25 if miss.filled else -0.25)
        draft = self._redrawn(self._draft(trial.grid, self._clues(trial), ease), self.blank.pick(blanks))
        return None if set(draft.clues) <= set(trial.geometry.constraints) else self._settled(draft)

    def _settled(self, draft: Draft) -> Trial | None:
        """Redraws where a second solution differs, until there is none."""
        givens = bytes(len(draft.solution))
        for _ in range(MOST_REPAIRS):
            self._impose_clues(draft.clues)
            other = self.digger.other_solution(givens, draft.solution)
            if not other:
                return None if other is None else Trial(self.geometry, givens, draft.solution)
            rival = self._draft(other, (), 0)
            differing = [cell for cell in self.base.cells if rival.digit[cell] != draft.digit[cell]]
            doubtful = set(differing)
            for _ in range(MOST_REPAIRS):
                redrawn = self._redrawn(draft, draft.pick(differing))
                touched = (clue for clue in redrawn.clues if not doubtful.isdisjoint(clue.cells))
                if not all(map(rival.holds, touched)):
                    draft = redrawn
                    break
            else:
                return None
        return None

    def _redrawn(self, draft: Draft, cell: Cell) -> Draft:
        """With new cages for the cell and two of its neighbours."""
        cells = {cell, *draft.shuffled(self.base.beside(cell))[:2]}
        cells |= {self.base.cells[image[self.base.index(each)]] for image in draft.images for each in cells}
        kept = (clue for clue in draft.clues if not clue.tiles or cells.isdisjoint(clue.cells))
        draft = self._draft(draft.solution, kept, draft.ease)
        for kind in self.request.kinds:
            if kind.tiles:
                draft.add(kind.propose(draft))
        return draft
