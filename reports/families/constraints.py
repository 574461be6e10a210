"""Steps on any clue but a cage, told from its clause and its kind's own sentence of rules."""

from itertools import islice, pairwise

from sudokit.core.constraints.clauses import Along, Clause
from sudokit.core.geometry import Candidate, Cell
from sudokit.core.words import N_, _, listed, ngettext
from sudokit.messages.phrases import (
    cells,
    cells_of,
    digits,
    digits_of,
    in_cells,
    number_word,
    slashed,
    symbol,
)
from sudokit.reports.facts import Facts, Lessons, Sentences
from sudokit.reports.families import arithmetic
from sudokit.reports.families.combinations import must_hold
from sudokit.reports.families.passages import one_must_hold, ruling_out
from sudokit.reports.reading.grounds import are_few, options, ways
from sudokit.reports.reading.sums import Equation

MOST_WAYS_LISTED = 8
LESSONS: Lessons = {
    "clue-candidates": N_(
        "Take one clue, such as a dot, a line or an arrow, and try each candidate of its cells. If the other "
        "cells can't then keep the clue's rule, that candidate is false."
    ),
    "clue-combinations": N_(
        "Go through the ways to fill one clue's cells, minding that cells which see each other must differ. "
        "A candidate that is in none of those ways is false."
    ),
    "clue-digit": N_(
        "Sometimes every way to fill a clue uses the same digit. Then a cell that sees all of that digit's "
        "places in the clue can't have it."
    ),
    "common-rival": N_(
        "A cell must take one of its candidates, and a digit one of its places in a row, column or box. If "
        "each of those options would rule out the same candidate, by a clue or in the usual way, it is false."
    ),
}


def pattern(s: Facts) -> Sentences:
    if not s.local:
        yield one_must_hold(s.truths[0].members, s.truths[0].house)
        return
    clause, shape = _clause(s), s.position.geometry
    yield _("Look at {clue}.", clue=arithmetic.name_of_ground(s.position, clause))
    yield shape.clauses[clause].sentence(shape)


def reason(s: Facts) -> Sentences:
    if not s.local:
        yield _("Whichever it is, it rules out {removed}.", removed=in_cells(s.eliminations))
        yield from ruling_out(s.position, [(one, gone) for one in s.members for gone in s.eliminations])
        return
    clause = _clause(s)
    if s.id == "clue-digit":
        yield from _needed_digits(s, clause)
    elif equation := Equation.of(clause):
        yield _("Here {equation}.", equation=arithmetic.written(equation))
        yield from arithmetic.remainder(s.position, equation)
        left, apart = equation.remainder(s.position), s.id == "clue-combinations"
        yield from arithmetic.misfits(s.position, left, s.eliminations, apart)
    elif s.id == "clue-candidates" and (len(clause.cells) == 2 or isinstance(clause.rule, Along)):
        yield from _neighbours(s, clause)
    else:
        yield from _ways(s, clause) or _leavings(s)


def _clause(s: Facts) -> Clause:
    assert s.local
    (clause,) = s.local.grounds
    assert isinstance(clause, Clause)
    return clause


def _needed_digits(s: Facts, clause: Clause) -> Sentences:
    yield from _ways(s, clause)
    yield _("However it is filled, it has {digits}.", digits=digits(s.eliminations))
    for digit in digits_of(s.eliminations):
        gone = [each for each in s.eliminations if each.digit == digit]
        places = [each for cell in clause.cells if s.position.has(each := Candidate(*cell, digit))]
        yield from must_hold([one for one in places if all(s.position.conflicts(one, each) for each in gone)])


def _neighbours(s: Facts, clause: Clause) -> Sentences:
    """Along the line and back: each cell keeps what goes with something left in the one before."""
    left = {cell: options(s.position, cell) for cell in clause.cells}
    for order in (1, -1):
        for before, cell in pairwise(clause.cells[::order]):
            fits = [d for d in left[cell] if any(clause.rule.allows(*(b, d)[::order]) for b in left[before])]
            if gone := set(left[cell]) - set(fits):
                yield _beside(before, left[before], cell, gone)
                left[cell] = tuple(fits)


def _beside(before: Cell, held: tuple[int, ...], cell: Cell, gone: set[int]) -> str:
    text = N_("With {other} as {options}, {cell} can't be {digits}.")
    return _(text, other=before, options=slashed(held), cell=cell, digits=digits(gone, "or"))


def _ways(s: Facts, clause: Clause) -> list[str]:
    """A sentence that lists them, if they are few."""
    if not are_few(s.position, clause.cells):
        return []
    found = list(islice(ways(s.position, *clause), MOST_WAYS_LISTED + 1))
    said = ngettext(
        "There is one way to fill {cells}, in that order: {ways}.",
        "There are {many} ways to fill {cells}, in that order: {ways}.",
        len(found), many=number_word(len(found)),
        cells=listed(clause.cells), ways=listed("-".join(map(symbol, way)) for way in found),
    )  # fmt: skip
    return [said] * (len(found) <= MOST_WAYS_LISTED)


def _leavings(s: Facts) -> Sentences:
    after = s.position.after((), s.eliminations)
    kept = listed(f"{cell} ({slashed(after.candidates(cell))})" for cell in cells_of(s.eliminations))
    blanks = cells(cell for cell in _clause(s).cells if not s.position.digit(cell))
    yield _("The ways to fill {cells} that keep this rule leave only {kept}.", cells=blanks, kept=kept)
