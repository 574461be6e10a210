"""Singles, told from the digits on the board."""

from sudokit.core.words import N_, _, ngettext
from sudokit.messages.phrases import as_sentence, cells, digits, first_and_rest, house, in_cells, sentence
from sudokit.reports.facts import Facts, Lessons, Sentences
from sudokit.reports.families.arithmetic import name_of_clue
from sudokit.reports.families.passages import ruling_out

LESSONS: Lessons = {
    "full-house": N_(
        "Every row, column and box holds each digit once. When one of them has a single empty cell, the "
        "missing digit goes there."
    ),
    "hidden-single": N_(
        "Pick a digit and a box, row or column that lacks it. Cross out each empty cell that already has "
        "that digit in its row, column or box. If one cell is left, the digit goes there."
    ),
    "naked-single": N_(
        "Pick an empty cell and go through the digits in its row, its column and its box. If they rule out "
        "every digit but one, the cell takes that one."
    ),
}


def clue(s: Facts) -> Sentences:
    assert s.single
    if s.id == "full-house":
        yield _("It has one empty cell: which digit is missing?")
    elif s.single.house:
        yield _("Only one of its cells can still take {digit}.", digit=s.digit)
    else:
        yield _("Only one digit still fits in {cell}.", cell=s.single.placed.cell)


def pattern(s: Facts) -> Sentences:
    assert s.single
    cell, home = s.single.placed.cell, s.single.house
    if not home:
        yield _("{cell} can only be {digit}.", cell=cell, digit=s.digit)
    elif s.single.blockers or s.single.struck or s.single.clued:
        text = N_("{house} needs {a_digit}, and {cell} is the only place for it.")
        yield sentence(_(text, house=house(home), a_digit=s.a_digit, cell=cell))
    else:
        text = N_("{cell} is the last empty cell of {house}, and {digit} is the only digit missing.")
        yield _(text, cell=cell, house=house(home), digit=s.digit)


def reason(s: Facts) -> Sentences:
    assert s.single
    blockers, struck = s.single.blockers, s.single.struck
    if s.single.house:
        yield as_sentence(
            _(
                "the {digit} in {cell} rules out {cells}",
                digit=s.digit,
                cell=blocker.cell,
                cells=cells(rivals),
            )
            for blocker, rivals in blockers.items()
        )
        yield from _by_clues(s)
        if struck:
            yield _("{digit} has already been removed from {cells}.", digit=s.digit, cells=cells(struck))
        return
    texts = first_and_rest(N_("{house} already has {digits}"), N_("{house} has {digits}"))
    seen = s.by_house(s.single.placed, blockers)
    yield as_sentence(_(next(texts), house=house(home), digits=digits(held)) for home, held in seen.items())
    yield from _by_clues(s)
    if struck:
        yield ngettext(
            "{digits} has already been removed from it.",
            "{digits} have already been removed from it.",
            len(struck),
            digits=digits(struck),
        )


def _by_clues(s: Facts) -> Sentences:
    assert s.single
    for (clue, placed), rivals in s.single.clued.items():
        if placed:
            yield from ruling_out(s.position, [(placed, rival) for rival in rivals])
        else:
            named = name_of_clue(clue, rivals[0].cell)
            yield sentence(_("{clue} rules out {removed}.", clue=named, removed=in_cells(rivals)))
