"""Cages and the rule of 45. `arithmetic` writes out the sums, and `combinations` goes through a cage's."""

from sudokit.core.constraints.clauses import Clause
from sudokit.core.proof.lines import CandidateSet, Sum
from sudokit.core.words import N_, _, by_count, listed
from sudokit.messages.phrases import cells, house, number_word, sentence, symbol
from sudokit.reports.facts import Facts, Lessons, Sentences
from sudokit.reports.families import arithmetic, combinations
from sudokit.reports.families.passages import one_must_hold
from sudokit.reports.reading.sums import Combination, Equation, combinations_of

_COMBINATIONS = N_(
    "A cage's digits differ and make its sum, so they are one of a few combinations: two cells that make 7 "
    "are 1+6, 2+5 or 3+4."
)
_RULE_OF_45 = N_(
    "Every row, column and box holds each digit once, so its sum is known: 45 on a 9×9 grid, and 90 for two "
    "of them. This is the rule of 45."
)
_INNIES = N_(
    "Take away the cages that lie wholly inside, and what is left is the sum of the other cells, the innies."
)
_OUTIES = N_(
    "Add up the cages that cover it, and the excess is the sum of the cells that stick out, the outies."
)
_ONE_EMPTY = N_("If only one of those is empty, you have its digit.")
_SEVERAL = N_(
    "A candidate that can't be part of that sum is false. Cells that don't see each other may repeat a digit."
)
_AGREE = N_("Whatever all the other combinations rule out is false.")
LESSONS: Lessons = {
    "last-cell": N_(
        "When a cage has one empty cell, take its other digits from its sum. The rest goes there."
    ),
    "sole-combination": N_(
        "Some sums can be made in only one way: two different digits that make 4 are 1 and 3, and three that "
        "make 7 are 1, 2 and 4. Such a cage has no room for any other digit."
    ),
    "cage-combinations": (
        _COMBINATIONS,
        N_("Strike out those that its cells can't take. A candidate that none of the rest can use is false."),
    ),
    "cage-digit": (
        _COMBINATIONS,
        N_("If all that still fit share a digit, a cell that sees all its places in the cage can't have it."),
    ),
    "cage-overlap": (
        N_(
            "When a digit's places in a row, column or box all lie in one cage, strike out the cage's "
            "combinations that can't put it there."
        ),
        _AGREE,
    ),
    "cage-clash": (
        N_(
            "Strike out a cage's combination if it would leave a nearby cell with no candidate, or another "
            "cage with no combination."
        ),
        _AGREE,
    ),
    "hidden-cage": (
        _RULE_OF_45,
        N_(
            "When the cells whose sum it gives all see each other, they are a cage in all but the drawing, "
            "and have combinations like any other."
        ),
    ),
    "innie": (_RULE_OF_45, _INNIES, _ONE_EMPTY),
    "outie": (_RULE_OF_45, _OUTIES, _ONE_EMPTY),
    "innies": (_RULE_OF_45, _INNIES, _SEVERAL),
    "outies": (_RULE_OF_45, _OUTIES, _SEVERAL),
    "cage-splitting": (
        _RULE_OF_45,
        N_(
            "If just one cage crosses the edge, that splits it into two smaller cages, each with a known sum."
        ),
    ),
    "innies-and-outies": (
        _RULE_OF_45,
        N_(
            "When the cages that you add up miss some cells inside and take in some outside, you learn the "
            "difference between those two groups. A candidate that can't keep that difference is false."
        ),
    ),
    "sum-bounds": (
        _RULE_OF_45,
        N_(
            "With many cells left over, try the others at their lowest and at their highest. A candidate "
            "that still overshoots, or still falls short, is false."
        ),
    ),
}
_BY_COMBINATIONS = ("cage-combinations", "cage-digit", "cage-overlap", "cage-clash", "hidden-cage")


def pattern(s: Facts) -> Sentences:
    assert s.local
    for ground in s.local.grounds:
        if isinstance(ground, CandidateSet):
            yield one_must_hold(ground.members, ground.house)
        elif isinstance(ground, Sum):
            yield from arithmetic.cover(ground)
        else:
            yield _cage(s, ground)


def reason(s: Facts) -> Sentences:
    assert s.local
    ground, *others = s.local.grounds
    assert not isinstance(ground, CandidateSet)
    whole = _equation(ground)
    yield from _working(s, ground)
    if s.id == "sole-combination":
        yield combinations.all_of(combinations_of(s.position, whole), _held(s, whole))
    elif s.id in _BY_COMBINATIONS:
        yield from _combinations(s, ground)
        living = _living(s, ground)
        for other in others:
            blocked = [each for each in living if _blocks(s, other, each)]
            living = [each for each in living if each not in blocked]
            yield from _clash(s, other, blocked)
            yield combinations.left_over(living)
        yield from combinations.agreed(s.position, living, s.eliminations)
    else:
        left = whole.remainder(s.position)
        yield from arithmetic.misfits(s.position, left, s.eliminations, apart=s.id != "sum-bounds")


def _equation(ground: Clause | Sum) -> Equation:
    equation = Equation.of(ground)
    assert equation
    return equation


def _held(s: Facts, whole: Equation) -> list[int]:
    return [digit for digit in map(s.position.digit, whole.cells) if digit]


def _cage(s: Facts, cage: Clause) -> str:
    names = {"cage": arithmetic.name_of_ground(s.position, cage), "total": _equation(cage).total}
    if s.id == "last-cell":
        return sentence(_("{cage} adds up to {total}, and has one empty cell.", **names))
    count = len(cage.cells)
    return sentence(
        by_count("{cage} adds up to {total} in {many} cells.", count, many=number_word(count), **names)
    )


def _working(s: Facts, ground: Clause | Sum) -> Sentences:
    if isinstance(ground, Sum):
        yield from arithmetic.difference(ground, _equation(ground))
    yield from arithmetic.remainder(s.position, _equation(ground))


def _combinations(s: Facts, ground: Clause | Sum) -> Sentences:
    whole = _equation(ground)
    if isinstance(ground, Sum):
        yield _("They all see each other, so they act as a cage.")
    yield from combinations.sifted(s.position, combinations_of(s.position, whole), _held(s, whole))


def _living(s: Facts, ground: Clause | Sum) -> list[Combination]:
    return [each for each in combinations_of(s.position, _equation(ground)) if each.fits]


def _blocks(s: Facts, other: Clause | Sum | CandidateSet, combination: Combination) -> bool:
    if isinstance(other, CandidateSet):
        return combination.denies_all(s.position, other.members)
    return all(combination.excludes(s.position, each) for each in _living(s, other))


def _clash(s: Facts, other: Clause | Sum | CandidateSet, blocked: list[Combination]) -> Sentences:
    count, named = len(blocked), listed(blocked, "or")
    if not isinstance(other, CandidateSet):
        theirs = _living(s, other)
        if isinstance(other, Sum):
            yield from _working(s, other)
        yield by_count(
            "But {cells} can only be {theirs}, and {combinations} would leave no room for that.",
            count, cells=cells(theirs[0].cells), theirs=listed(theirs, "or"), combinations=named,
        )  # fmt: skip
    elif other.house and other.digit:
        yield by_count(
            "But {combinations} would leave {house} with no place for {digit}.",
            count, combinations=named, house=house(other.house), digit=symbol(other.digit),
        )  # fmt: skip
    else:
        yield by_count(
            "But {combinations} would leave {cell} with no candidate.",
            count,
            combinations=named,
            cell=other.cell,
        )
