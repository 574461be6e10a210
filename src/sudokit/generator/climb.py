"""One attempt at a puzzle: take a new grid, and keep each small change that brings it no further off."""

from typing import NamedTuple

from sudokit.core.engine.randomness import Random
from sudokit.core.geometry import Geometry
from sudokit.core.model.results import LEVELS
from sudokit.core.search.limits import SearchLimitError
from sudokit.core.search.solutions import Searcher
from sudokit.generator.digger import Digger
from sudokit.generator.judge import WORK_PER_TRIAL, Judge, Miss, Unmet
from sudokit.generator.patterns import orbits_on
from sudokit.generator.request import Generated, Request
from sudokit.grader.rules import Rules

# Fresh starts before any climbing, so that common kinds of puzzle come as they fall.
DRAWS = 6
# An attempt ends after this many trials without getting nearer. With constraints each costs far more.
STALL, CONSTRAINED_STALL = 1200, 150
MOST_COUNTED = 2000


class Trial(NamedTuple):
    """A puzzle, and its solution."""

    geometry: Geometry
    givens: bytes
    grid: bytes


class Climber:
    """Each attempt gives at most one puzzle, so no two in a run descend from the same start."""

    def __init__(self, request: Request, rules: Rules, geometry: Geometry, chance: Random) -> None:
        self.request, self.base, self.geometry, self.chance = request, geometry, geometry, chance
        self.digger = self.filler = self._new_digger(geometry)
        self.judge = Judge(request, rules, geometry, self.digger)
        self.draws = DRAWS if geometry.size <= 9 and request.is_usual else 1
        self.stall = STALL if request.is_usual else CONSTRAINED_STALL
        self.floor = self.tried = 0
        self.setback = False
        # What the last start lacked, if it gave no puzzle.
        self.lack = Unmet.UNIQUE

    @property
    def trials(self) -> int:
        """What the last attempt took."""
        return self.tried + self.judge.work // WORK_PER_TRIAL

    def impose(self, geometry: Geometry) -> None:
        """Dig and judge under these rules from now on: those of the `base`, with a puzzle's own clues."""
        if geometry is self.geometry:
            return
        if geometry.clauses and self.geometry.clauses and geometry.frame is self.geometry.frame:
            self.digger.impose(geometry)
        else:
            self.digger = self.judge.digger = self._new_digger(geometry)
        self.geometry = self.judge.geometry = geometry

    def _new_digger(self, geometry: Geometry) -> Digger:
        groups = orbits_on(self.base, self.request.symmetry)
        return Digger(geometry, groups, self.chance, _patience(self.request))

    def attempt(self) -> Generated | Unmet:
        """A puzzle, or what the nearest one lacked."""
        self.tried = self.judge.work = 0
        self.floor = self._floor()
        best, held = Miss(Unmet.UNIQUE, float("inf")), None
        progress = blanks = 0
        self.setback = False
        while self.tried < progress + self.stall and self.trials < self.request.trials:
            self.tried += 1
            drawing = held is None or self.tried <= self.draws
            trial = self.start() if held is None or drawing else self.change(held, best)
            self.setback = True
            if trial is None:
                continue
            blanks = trial.givens.count(0) if drawing else blanks
            self.impose(trial.geometry)
            verdict = self.weigh(trial.givens, trial.grid, best)
            if isinstance(verdict, Generated):
                return self._relaxed(verdict, blanks - verdict.givens.count(0))
            if verdict.no_worse_than(best):
                progress = progress if best.no_worse_than(verdict) else self.tried
                best, held, self.setback = verdict, trial, False
        return best.unmet if held else self.lack

    def fill(self) -> bytes:
        """A new grid. If the search finds none, that ends the attempt."""
        grid = self.filler.fill()
        self.tried += 0 if grid else STALL
        self.lack = Unmet.UNIQUE if grid else Unmet.FILLED
        return grid

    def start(self) -> Trial | None:
        grid = self.fill()
        return Trial(self.geometry, self.digger.dig(grid, grid, self.floor), grid) if grid else None

    def change(self, trial: Trial, miss: Miss) -> Trial | None:
        self.impose(trial.geometry)
        chance, digger, (_, givens, grid) = self.chance, self.digger, trial
        on_course = not self.setback and miss.unmet != Unmet.TECHNIQUE
        if miss.filled and not self.request.minimal and (on_course or chance.below(4)):
            changed = digger.ease(givens, grid, miss.filled, 1)
        else:
            changed, grid = digger.reroute(givens, grid)
            changed = digger.dig(changed, grid, self.floor)
        return Trial(self.geometry, changed, grid) if changed != givens and 0 in changed else None

    def weigh(self, givens: bytes, grid: bytes, best: Miss) -> Generated | Miss:
        return self.judge.verdict(givens, grid)

    def _relaxed(self, found: Generated, added: int) -> Generated:
        """Adding clues stops at the hard edge of a level. Going on, up to twice as far, spreads them out."""
        if added <= 0 or not self.request.level or self.request.technique:
            return found
        # Many more givens would leave the constraints nothing to do.
        further = 2 * added if self.request.is_usual else min(added, 4)
        fewest_blanks = found.givens.count(0) - self.chance.below(further)
        while found.givens.count(0) > max(fewest_blanks, len(found.givens) // 3):
            easier = self.digger.ease(found.givens, found.solution, found.givens, 1)
            verdict = self.judge.verdict(easier, found.solution)
            if isinstance(verdict, Miss):
                break
            found = verdict
        return found

    def _floor(self) -> int:
        """The number of clues at which digging stops."""
        request, size = self.request, self.geometry.size
        if request.minimal:
            return 0
        if request.clues:
            low, high = request.clues[0], min(request.clues[1], len(self.geometry.cells) - 1)
            return low + self.chance.below(high - low + 1)
        # The smallest grids have too few minimal puzzles: a 4x4 has 36.
        return self.chance.below(size * size * 5 // 8) if size <= 5 and request.is_usual else 0


class PatternClimber(Climber):
    """The clue cells are fixed, so it changes their digits, at first towards fewer solutions."""

    def __init__(self, request: Request, rules: Rules, geometry: Geometry, chance: Random) -> None:
        super().__init__(request, rules, geometry, chance)
        self.cells = [cell for cell, clue in enumerate(request.pattern or b"") if clue]
        self.peers = [[geometry.index(peer) for peer in geometry.peers[cell]] for cell in geometry.cells]
        self.searcher = Searcher(geometry, 2000)
        self.draws = 1

    def start(self) -> Trial | None:
        if not (grid := self.fill()):
            return None
        cells = zip(grid, self.request.pattern or b"", strict=True)
        return Trial(self.geometry, bytes(digit if clue else 0 for digit, clue in cells), grid)

    def change(self, trial: Trial, miss: Miss) -> Trial | None:
        """Draws again and again, as most changes leave no solution and cost next to nothing."""
        chance, size, givens = self.chance, self.geometry.size, trial.givens
        for _ in range(20):
            digits = bytearray(givens)
            cells = [self.cells[chance.below(len(self.cells))] for _ in range(1 + chance.below(3))]
            for cell in cells:
                digits[cell] = 0
            for cell in cells:
                taken = {digits[peer] for peer in self.peers[cell]}
                free = [digit for digit in range(1, size + 1) if digit not in taken] or [1]
                digits[cell] = free[chance.below(len(free))]
            if digits != givens and self._count(changed := bytes(digits), 1):
                return Trial(self.geometry, changed, self.searcher.solution())
        return None

    def weigh(self, givens: bytes, grid: bytes, best: Miss) -> Generated | Miss:
        limit = int(min(best.gap + 1, MOST_COUNTED)) if best.unmet == Unmet.UNIQUE else 2
        found = self._count(givens, limit) or limit
        self.tried += found // 500
        return self.judge.verdict(givens, grid) if found == 1 else Miss(Unmet.UNIQUE, found)

    def _count(self, givens: bytes, limit: int) -> int:
        try:
            return self.searcher.count(givens, limit)
        except SearchLimitError:
            self.tried += 20
            return 0


def _patience(request: Request) -> int:
    """Showing that the last clues of a large grid can go takes long, and only makes it harder."""
    if request.geometry.grids and not request.minimal:
        return 300 if request.clues or request.level in (None, *LEVELS[-2:]) else 10
    if request.minimal or (request.geometry.size <= 9 and not request.has_clauses):
        return 100_000
    if request.tiles:
        return 300
    if request.has_clauses:
        return 300 if request.clues or request.level == LEVELS[-1] else 10
    return 3 if request.level in LEVELS[:-1] else 300 if request.clues else 30
