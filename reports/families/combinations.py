"""A cage's combinations: which there are, why each is struck out, and what the rest agree on."""

from collections.abc import Sequence
from itertools import combinations

from sudokit.core.geometry import Candidate, Cell
from sudokit.core.model.position import Position
from sudokit.core.words import N_, _, by_count, listed, ngettext
from sudokit.messages.phrases import (
    cells,
    cells_of,
    digits,
    digits_of,
    in_cells,
    number_word,
    sentence,
    shortlist,
)
from sudokit.reports.facts import Sentences
from sudokit.reports.reading.sums import Combination

# With more, those that have a digit which no cell can take are not listed.
MOST_LISTED = 6


def all_of(every: Sequence[Combination], lacking: Sequence[int] = ()) -> str:
    """`lacking` are digits that the list does without."""
    size = len(every[0].digits)
    text = N_("{many} different digits make {total} only as {combinations}.")
    if lacking:
        text = N_("Without {lacking}, {many} different digits make {total} only as {combinations}.")
    said = _(
        text, many=number_word(size), total=sum(every[0].digits),
        combinations=shortlist(every, "or", most=16), lacking=digits(lacking, "or"),
    )  # fmt: skip
    return sentence(said)


def sifted(position: Position, every: Sequence[Combination], held: Sequence[int]) -> Sentences:
    """From all the combinations, which avoid the digits `held`, down to those that fit the candidates."""
    area = every[0].cells
    offered = {digit for cell in area for digit in position.candidates(cell)}
    if len(every) > MOST_LISTED and (absent := {d for each in every for d in each.digits} - offered):
        yield _("None of {cells} can be {digits}.", cells=cells(area), digits=digits(absent, "or"))
        every, held = [each for each in every if absent.isdisjoint(each.digits)], [*held, *absent]
    yield all_of(every, held)
    struck: dict[str, list[Combination]] = {}
    for each in every:
        if not each.fits:
            struck.setdefault(_obstacle(position, each, offered), []).append(each)
    for obstacle, alike in struck.items():
        yield by_count(
            "Strike out {combinations}: {why}.", len(alike), combinations=listed(alike), why=obstacle
        )
    if struck:
        yield left_over([each for each in every if each.fits])


def left_over(living: Sequence[Combination]) -> str:
    return _("That leaves {combinations}.", combinations=shortlist(living, "or", most=16))


def _obstacle(position: Position, unfit: Combination, offered: set[int]) -> str:
    """By Hall's theorem, some of the cells have too few of its digits between them."""
    if absent := set(unfit.digits) - offered:
        return _("there is no place for {digit}", digit=digits([min(absent)]))
    groups = (group for size in range(1, len(unfit.cells)) for group in combinations(unfit.cells, size))
    for group in groups:
        taken = {digit for cell in group for digit in position.candidates(cell)}
        if len(usable := taken.intersection(unfit.digits)) < len(group):
            if len(group) == 1:
                return _("{cell} can only be {digits}", cell=group[0], digits=digits(taken, "or"))
            text = N_("{cells} would have only {digits} between them")
            return _(text, cells=cells(group), digits=digits(usable))
    raise AssertionError("the combination fits")


def agreed(position: Position, living: Sequence[Combination], removed: Sequence[Candidate]) -> Sentences:
    """Why none of these combinations leaves room for what is removed."""
    area, used = living[0].cells, {digit for each in living for digit in each.digits}
    inside, outside = ([each for each in removed if (each.cell in area) == side] for side in (True, False))
    if unused := set(digits_of(inside)) - used:
        text = N_("So there is no {digits} in {cells}.")
        yield _(text, digits=digits(unused, "or"), cells=cells(area, "or"))
    for gone in (each for each in inside if each.digit in used):
        others = [cell for cell in area if cell != gone.cell]
        rests = ([d for d in each.digits if d != gone.digit] for each in living if gone.digit in each.digits)
        yield ngettext(
            "With {candidate}, {cells} would have to be {rest}, which it can't.",
            "With {candidate}, {cells} would have to be {rest}, which they can't.",
            len(others), candidate=in_cells([gone]), cells=cells(others),
            rest=listed(("+".join(map(str, rest)) for rest in rests), "or"),
        )  # fmt: skip
    if needed := digits_of(outside):
        yield from must_hold(
            [each for combination in living for each in combination.fits if each.digit in needed]
        )


def must_hold(places: Sequence[Candidate]) -> Sentences:
    """Each of their digits is in one of its places. Digits with the same places share a sentence."""
    alike: dict[tuple[Cell, ...], list[int]] = {}
    for digit in digits_of(places):
        alike.setdefault(tuple(cells_of(each for each in places if each.digit == digit)), []).append(digit)
    for area, held in alike.items():
        yield ngettext(
            "So {digits} must go in {cells}, and can't go in any cell that sees it.",
            "So {digits} must go in {cells}, and can't go in any cell that sees all of those.",
            len(area), cells=cells(area, "or"), digits=digits(held),
        )  # fmt: skip
