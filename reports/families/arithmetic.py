"""Sums, written out: what a cage or the rule of 45 asks of its cells, and why a digit can't be part of it."""

from collections.abc import Iterable, Sequence

from sudokit.core.constraints.clauses import Clause
from sudokit.core.constraints.kinds import Constraint
from sudokit.core.geometry import Candidate, Cell
from sudokit.core.model.position import Position
from sudokit.core.proof.lines import Sum
from sudokit.core.words import N_, _, listed, ngettext
from sudokit.messages.phrases import cells, cells_of, digits, houses, in_cells, sentence
from sudokit.reports.facts import Sentences
from sudokit.reports.reading.sums import Equation, total_of_houses, totals_of_cages


def name_of_clue(clue: Constraint, cell: Cell) -> str:
    """A rule for the whole grid is named by the `cell` where it acts."""
    return clue.called(None if clue.cells else cell)


def name_of_ground(position: Position, ground: Clause | Sum) -> str:
    if isinstance(ground, Sum):
        return _(
            "the rule of {total} in {houses}",
            total=total_of_houses(ground) // len(ground.houses),
            houses=houses(ground.houses),
        )
    return name_of_clue(position.geometry.clauses[ground], ground.cells[0])


def written(equation: Equation) -> str:
    """Such as `r1c1 + r1c2 = r2c3 + 4`."""
    right = [*equation.minus, *[equation.total] * bool(equation.total or not equation.minus)]
    return f"{_added(equation.plus)} = {_added(right)}"


def _added(terms: Iterable[object]) -> str:
    return " + ".join(map(str, terms))


def _solved_for(cell: Cell, others: Equation) -> str:
    """Such as `r1c1 = r2c3 + 4 − r1c2`."""
    gains = [*others.minus, *[others.total] * (others.total > 0)]
    losses = [*others.plus, *[-others.total] * (others.total < 0)]
    return f"{cell} = " + " − ".join([_added(gains), *map(str, losses)])


def cover(ground: Sum) -> Sentences:
    """How the cages lie on the houses. It gives no result away."""
    count, total, totals = len(ground.houses), total_of_houses(ground), totals_of_cages(ground)
    yield sentence(
        ngettext(
            "{houses} adds up to {total}.", "{houses} add up to {count} × {each} = {total}.",
            count, houses=houses(ground.houses), each=total // count, total=total,
        )
    )  # fmt: skip
    if not totals:
        return
    innies, outies = (cells(c for c, weight in ground.weights.items() if weight == w) for w in (1, -1))
    names = {"sums": listed(totals), "innies": innies, "outies": outies}
    if not outies:
        yield ngettext(
            "The cage of {sums} lies inside, and leaves {innies} over.",
            "The cages of {sums} lie inside, and leave {innies} over.",
            len(totals), **names,
        )  # fmt: skip
    elif not innies:
        yield ngettext(
            "The cage of {sums} covers all of that, and sticks out at {outies}.",
            "The cages of {sums} cover all of that, and stick out at {outies}.",
            len(totals), **names,
        )  # fmt: skip
    else:
        yield ngettext(
            "The cage of {sums} covers all of that but {innies}, and sticks out at {outies}.",
            "The cages of {sums} cover all of that but {innies}, and stick out at {outies}.",
            len(totals), **names,
        )  # fmt: skip


def difference(ground: Sum, equation: Equation) -> Sentences:
    """From the houses and cages to the sum of what does not cancel."""
    whole, totals = total_of_houses(ground), totals_of_cages(ground)
    if not totals:
        return
    working = f"{max(whole, sum(totals))} − {min(whole, sum(totals))} = {equation.total}"
    if len(totals) > 1:
        yield _("The cages make {sums} = {total}.", sums=_added(totals), total=sum(totals))
    if equation.minus:
        yield _("The difference is {working}, so {equation}.", working=working, equation=written(equation))
    else:
        yield ngettext(
            "So {cells} is {working}.", "So {cells} add up to {working}.",
            len(equation.plus), cells=cells(equation.plus), working=working,
        )  # fmt: skip


def remainder(position: Position, equation: Equation) -> Sentences:
    """Takes the digits that are placed out of the sum."""
    left = equation.remainder(position)
    placed = [Candidate(*cell, position.digit(cell)) for cell in equation.cells if position.digit(cell)]
    if not placed:
        return
    named = listed(in_cells([each]) for each in placed)
    if equation.minus:
        yield _("With {placed}, that comes to {equation}.", placed=named, equation=written(left))
        return
    working = " − ".join(map(str, [equation.total, *(each.digit for each in placed)])) + f" = {left.total}"
    yield ngettext(
        "Take away {placed}. Then {cells} is {working}.",
        "Take away {placed}. Then {cells} add up to {working}.",
        len(left.cells), placed=named, cells=cells(left.cells), working=working,
    )  # fmt: skip


def misfits(position: Position, left: Equation, removed: Sequence[Candidate], apart: bool) -> Sentences:
    """Why each candidate can't be part of the sum. `apart` minds the conflicts among the other cells."""
    for cell in cells_of(removed) if len(left.cells) > 1 else ():
        others, gone = left.without(cell), [each.digit for each in removed if each.cell == cell]
        room = {others.total - made for made in others.reach(position, apart)}
        yield from _bounds(cell, others, min(room), max(room), gone)
        if gaps := [digit for digit in gone if min(room) < digit < max(room) and digit not in room]:
            yield _gap(cell, others, gaps)
        if clashing := [digit for digit in gone if digit in room]:
            yield _clash(cell, others, clashing)


def _bounds(cell: Cell, others: Equation, least: int, most: int, gone: list[int]) -> Sentences:
    is_high, is_low = max(gone) > most, min(gone) < least
    if others.minus:
        equation = _solved_for(cell, others)
        if is_high and is_low:
            yield _("{equation}, which is from {least} to {most}.", equation=equation, least=least, most=most)
        elif is_high:
            yield _("{equation}, which is at most {most}.", equation=equation, most=most)
        elif is_low:
            yield _("{equation}, which is at least {least}.", equation=equation, least=least)
        return
    rest = _added(others.plus)
    if is_high:
        text = N_("{rest} is at least {made}, so {cell} is at most {most}.")
        yield _(text, rest=rest, made=others.total - most, cell=cell, most=most)
    if is_low:
        text = N_("{rest} is at most {made}, so {cell} is at least {least}.")
        yield _(text, rest=rest, made=others.total - least, cell=cell, least=least)


def _gap(cell: Cell, others: Equation, gaps: list[int]) -> str:
    if others.minus:
        text = N_("{equation}, which can't come to {digits}.")
        return _(text, equation=_solved_for(cell, others), digits=digits(gaps, "or"))
    return _(
        "{rest} can't be {needed}, so {cell} is not {digits}.",
        rest=_added(others.plus),
        needed=listed((others.total - digit for digit in gaps), "or"),
        cell=cell,
        digits=digits(gaps, "or"),
    )


def _clash(cell: Cell, others: Equation, clashing: list[int]) -> str:
    text = N_("With {digits} in {cell}, {rest} would have to be {needed}, which means a clash.")
    if others.minus:
        text = N_("With {digits} in {cell}, the other cells can't balance that without a clash.")
    needed = listed((others.total - digit for digit in clashing), "or")
    return _(text, digits=digits(clashing, "or"), cell=cell, rest=_added(others.plus), needed=needed)
