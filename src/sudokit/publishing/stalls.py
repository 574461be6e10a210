"""Where a solver gets stuck in a puzzle, and the way on. Routine singles are passed over, unproved."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from sudokit.checker import checked
from sudokit.core.canonical.form import canonical
from sudokit.core.geometry import Candidate, Cell
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.model.step import Step
from sudokit.grader.help.mistakes import as_played
from sudokit.grader.help.pruning import between_singles, pruned
from sudokit.grader.rules import Rules
from sudokit.grader.solving.conclusions import meaning_of
from sudokit.grader.solving.pool import solver_for
from sudokit.grader.solving.single_runs import after_singles, count_singles, easiest_singles, run_of_singles
from sudokit.grader.solving.trace import Move, open_conclusions, proved, solve_moves
from sudokit.reports.book.model import Stall
from sudokit.reports.reading.cross_hatching import lone_truth


class _Wave(NamedTuple):
    """The singles of the easiest kind that is open. `fresh` is the first that the clues alone don't give."""

    first: Move
    size: int
    fresh: Move | None


def stalls(puzzle: Puzzle, solution: bytes, rules: Rules) -> list[Stall]:
    """In the order met. Where singles never run out, those of them that are hardest to see."""
    finder = _Finder(puzzle, solution, rules)
    found = list(finder.among_singles() if finder.past_opening.solved else finder.past_singles())
    checked(moment for stall in found for moment in stall.moments)
    return found


class _Finder:
    def __init__(self, puzzle: Puzzle, solution: bytes, rules: Rules) -> None:
        self.puzzle, self.solution, self.rules = puzzle, solution, rules
        self.solver = solver_for(puzzle.geometry, rules)
        self.limit = count_singles(self.solver)
        played = as_played(puzzle)
        marks, unique = played.marks or (0,) * len(solution), played.clue_marks is None
        self.unplayed = Position(
            puzzle.geometry, puzzle.givens, puzzle.givens, marks, unique, puzzle.alphabet
        )
        self.start = self.with_digits(puzzle.givens)
        self.past_opening = after_singles(self.solver, self.start, self.limit)

    def with_digits(self, digits: bytes) -> Position:
        """With every candidate that those digits leave."""
        return after_singles(self.solver, replace(self.unplayed, digits=digits), 0)

    def past_singles(self) -> Iterator[Stall]:
        path = between_singles(self.solver, self.past_opening, self._needed(), self.limit)
        for _, group in groupby(path, lambda moment: moment[0].digits):
            moments = tuple(group)
            before, last = moments[-1]
            singles = run_of_singles(self.solver, before.after((), last.eliminations), self.limit, None)
            if opener := last if last.placements else next(singles, None):
                yield Stall(moments, opens=opener.placements[0].cell)

    def _needed(self) -> list[Step]:
        """Of the steps that the rating counts, which it takes on the canonical form."""
        transform = canonical(self.puzzle, self.solution)
        solver, form = solver_for(transform.target, self.rules), transform.apply_position(self.past_opening)
        return list(map(transform.restore, pruned(solver, form, list(solve_moves(solver, form)), self.limit)))

    def among_singles(self) -> Iterator[Stall]:
        """Each time that no digit has a last place; failing that, the narrowest point after the opening."""
        waves = list(self._waves())
        hardest = max(wave.first.technique for wave in waves)
        waves = [wave for wave in waves if wave.first.technique == hardest]
        # With few cells left, few moves are open but none is hard to find.
        early = self.start.digits.count(0) // 3

        def narrowness(wave: _Wave) -> tuple[int, ...]:
            return (
                bool(wave.fresh),
                wave.first.position.digits.count(0) > early,
                wave.first.surcharge,
                -wave.size,
            )

        narrowest = self._stall(max(waves, key=narrowness))
        truth = lone_truth(narrowest.moments[0][1])
        yield from map(self._stall, waves) if truth and truth.cell and len(waves) > 1 else [narrowest]

    def _waves(self) -> Iterator[_Wave]:
        solver, position, shape = self.solver, self.start, self.start.geometry
        at_start = {each for index in range(self.limit) for each in open_conclusions(solver, position, index)}
        while singles := easiest_singles(solver, position, self.limit):
            moves = list(singles.values())
            yield _Wave(
                moves[0], len(moves), next((singles[each] for each in singles if each not in at_start), None)
            )
            digits = bytearray(position.digits)
            for placed, _ in map(meaning_of(shape), map(min, singles)):
                digits[shape.index(placed)] = placed.digit
            position = self.with_digits(bytes(digits))

    def _stall(self, wave: _Wave) -> Stall:
        position, step = wave.first.position, proved(self.solver, wave.fresh or wave.first)
        return Stall(((position, step),), after=self._groundwork(position, step))

    def _groundwork(self, position: Position, single: Step) -> tuple[Cell, ...]:
        """A few of the filled cells which, with the clues, make the single hold whatever else is empty."""
        start, placed, truth = self.start, single.placements[0], lone_truth(single)
        whole = (
            start.in_house(truth.house, placed.digit) if truth and truth.house else start.in_cell(placed.cell)
        )
        rivals, cells = set(whole.members) - {placed}, []
        entries = [
            Candidate(*cell, digit)
            for cell, digit, given in zip(start.geometry.cells, position.digits, start.digits, strict=True)
            if digit and not given
        ]
        while rivals:
            entry = max(entries, key=lambda each: len(rivals.intersection(start.rivals(each))))
            if rivals.isdisjoint(start.rivals(entry)):
                break  # a plug-in's single, of some other kind
            rivals.difference_update(start.rivals(entry))
            cells.append(entry.cell)
        return tuple(sorted(cells))
