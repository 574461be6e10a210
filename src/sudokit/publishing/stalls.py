"""Where a solver gets stuck in a puzzle, and the way on. Routine singles are passed over, unproved."""

from collections.abc import Iterator, Sequence
from contextlib import closing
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
from sudokit.grader.help.premises import premises, refreshed
from sudokit.grader.rules import Rules
from sudokit.grader.solving.conclusions import meaning_of
from sudokit.grader.solving.pool import solver_for
from sudokit.grader.solving.single_runs import after_singles, count_singles, easiest_singles, run_of_singles
from sudokit.grader.solving.trace import Move, open_conclusions, proved, solve_steps
from sudokit.reports.book.model import Stall
from sudokit.reports.reading.cross_hatching import lone_truth

_Moment = tuple[Position, Step]


class _Wave(NamedTuple):
    """The singles of the easiest kind that is open. `fresh` is the first that the clues alone don't give."""

    first: Move
    size: int
    fresh: Move | None


def stalls(puzzle: Puzzle, solution: bytes, rules: Rules) -> list[Stall]:
    """In the order met. Where singles never run out, those of them that are hardest to see."""
    finder = _Finder(puzzle, solution, rules)
    found = list(
        finder.among_singles() if finder.after_singles(finder.start).solved else finder.past_singles()
    )
    checked(moment for stall in found for moment in stall.moments)
    return found


class _Finder:
    def __init__(self, puzzle: Puzzle, solution: bytes, rules: Rules) -> None:
        self.puzzle, self.solution, self.rules = puzzle, solution, rules
        self.solver = solver_for(puzzle.geometry, rules)
        self.limit = count_singles(self.solver)
        played = as_played(puzzle)
        blank = bytes(len(solution))
        marks = tuple(mark or (1 << puzzle.size) - 1 for mark in played.marks or blank)
        self.unplayed = Position(puzzle.geometry, puzzle.givens, blank, marks, played.clue_marks is None)
        self.start = self.with_digits(puzzle.givens)

    def after_singles(self, position: Position, limit: int | None = None) -> Position:
        reached = after_singles(self.solver, position, self.limit if limit is None else limit)
        alphabet = self.puzzle.alphabet
        return reached if reached.alphabet == alphabet else replace(reached, alphabet=alphabet)

    def with_digits(self, digits: bytes) -> Position:
        """With every candidate that those digits leave."""
        return self.after_singles(replace(self.unplayed, digits=digits), 0)

    def past_singles(self) -> Iterator[Stall]:
        for _, group in groupby(self._replayed(self._needed()), lambda moment: moment[0].digits):
            moments = tuple(group)
            before, last = moments[-1]
            singles = run_of_singles(self.solver, before.after((), last.eliminations), self.limit, None)
            if opener := last if last.placements else next(singles, None):
                yield Stall(moments, opens=opener.placements[0].cell)

    def _path(self) -> Iterator[_Moment]:
        """The steps other than singles that the rating counts, which it takes on the canonical form."""
        transform = canonical(self.puzzle, self.solution)
        solver, position = solver_for(transform.target, self.rules), self.after_singles(self.start)
        digits, masks = transform.apply_digits(position.digits), transform.apply_masks(position.masks)
        form = Position(
            transform.target, transform.apply_digits(position.givens), digits, masks, position.unique
        )
        while not position.solved:
            with closing(solve_steps(solver, form)) as steps:
                found = next(steps, None)
            if found is None:
                return
            form = after_singles(solver, form.after(found[1].placements, found[1].eliminations), self.limit)
            step = transform.restore(found[1])
            yield position, step
            position = self.after_singles(position.after(step.placements, step.eliminations))

    def _needed(self) -> list[_Moment]:
        """Less the steps that neither a later one nor the singles rest on."""
        path = list(self._path())
        kept: list[_Moment] = []
        rested_on: set[Candidate] = set()
        while len(path) + len(kept) > 1 and path:
            before, step = path.pop()
            if step.placements or rested_on.intersection(step.eliminations) or not self._solves(before, kept):
                kept.insert(0, (before, step))
                rested_on |= premises(step, before, self.with_digits(before.digits)) if path else set()
        return path + kept

    def _solves(self, position: Position, moments: Sequence[_Moment]) -> bool:
        """Whether singles lead from each of these steps to the digits of the next, and then to the end."""
        for before, step in moments:
            if position.digits != before.digits:
                return False
            position = self.after_singles(position.after(step.placements, step.eliminations))
        return position.solved

    def _replayed(self, moments: Sequence[_Moment]) -> Iterator[_Moment]:
        position = self.start
        for _, step in moments:
            position = self.after_singles(position)
            yield position, refreshed(step, position)
            position = position.after(step.placements, step.eliminations)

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
            for placed in (meaning_of(shape, min(each))[0] for each in singles):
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
