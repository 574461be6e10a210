"""Almost locked sets. They are lettered in the order of the step's parts, as the picture letters them."""

from itertools import pairwise
from string import ascii_uppercase as LETTERS

from sudokit.core.geometry import Cell
from sudokit.core.model.step import Part
from sudokit.core.words import N_, _, by_count
from sudokit.messages.phrases import (
    a_digit,
    as_sentence,
    cells,
    cells_of,
    clauses,
    digits,
    digits_of,
    first_and_rest,
    house,
    number_word,
    slashed,
    symbol,
)
from sudokit.reports.facts import Facts, Lessons, Sentences

_ALMOST = N_(
    "An almost locked set is some cells in one house with one digit more than there are cells: take any "
    "digit away, and the cells must use all the others."
)
_ENDS = N_("Any other digit that the two end sets share is then in one of them.")
LESSONS: Lessons = {
    "als-xz": (
        _ALMOST,
        N_(
            "Find two such sets with a digit X that only one of them can have, because all its places see "
            "each other. One set must do without X, so any other digit Z that they share is in one of them, "
            "and a cell that sees all their Zs can't be Z."
        ),
    ),
    "als-xy-wing": (
        _ALMOST,
        N_("Link three such sets in a row, each to the next by a digit that only one of the two can have."),
        _ENDS,
    ),
    "als-chain": (
        _ALMOST,
        N_(
            "Link four or more such sets in a row, each to the next by a digit that only one of the two can "
            "have."
        ),
        _ENDS,
    ),
    "death-blossom": (
        _ALMOST,
        N_(
            "Each candidate of one cell, the stem, would take a digit away from such a set, its petal. A "
            "digit that all the petals share is therefore in one of them."
        ),
    ),
    "sue-de-coq": N_(
        "Take two or three cells where a box meets a line, and add cells from the rest of the box and of "
        "the line, until there are as many cells as digits and no digit can be used twice. Then every digit "
        "is used, so it can go from the rest of the box or line that it belongs to."
    ),
}


def pattern(s: Facts) -> Sentences:
    if s.id == "sue-de-coq":
        first, second = map(house, s.houses("house"))
        some, others = (s.with_options(each.cells) for each in s.parts("set"))
        text = N_(
            "{core} lie in both {first} and {second}. Add {some} from {first}, and {others} from {second}."
        )
        yield _(
            text, core=s.with_options(s.part("core")), first=first, second=second, some=some, others=others
        )
    elif s.id == "death-blossom":
        yield _("The stem is {cell}.", cell=s.with_options(s.part("stem")))
        yield _("Its petals each have one digit more than they have cells: {sets}.", sets=_named(_petals(s)))
    else:
        yield _(
            "These sets each have one digit more than they have cells: {sets}.", sets=_named(s.parts("als"))
        )


def reason(s: Facts) -> Sentences:
    if s.id == "sue-de-coq":
        yield from _sue_de_coq(s)
    elif s.id == "death-blossom":
        yield from _death_blossom(s)
    elif s.chains[0].loop:
        text = N_(
            "A and B can't both have {digits}, since all the places for each see one another. Neither set "
            "can spare two digits, so each takes one of them and all its other digits too. A candidate that "
            "sees all the places of one of those digits is false."
        )
        yield _(text, digits=digits(s.part("restricted-common"), "or"))
    else:
        yield from _chain(s)


def _petals(s: Facts) -> list[Part]:
    """One set may serve several of the stem's digits."""
    petals: dict[tuple[Cell, ...], Part] = {}
    for petal in s.parts("petal"):
        petals.setdefault(petal.cells, petal)
    return list(petals.values())


def _named(sets: list[Part]) -> str:
    return clauses(
        _("{set} is {cells} ({digits})", set=letter, cells=cells(each.cells), digits=slashed(each.digits))
        for letter, each in zip(LETTERS, sets, strict=False)
    )


def _sue_de_coq(s: Facts) -> Sentences:
    one, other = s.parts("set")
    first, second = map(house, s.houses("house"))
    core, count = set(digits_of(s.part("core"))), len(cells_of(s.part("core", "set")))
    some = digits(core.difference(other.digits).union(one.digits))
    others = digits(core.difference(one.digits).union(other.digits))
    yield by_count(
        "These {many} cells have only just enough digits to go round, so all are used: {some} in "
        "{first}, and {others} in {second}. No other cell there can have them.",
        count, many=number_word(count), some=some, first=first, others=others, second=second,
    )  # fmt: skip


def _death_blossom(s: Facts) -> Sentences:
    order, z = [petal.cells for petal in _petals(s)], digits(s.eliminations)
    texts = first_and_rest(
        N_("If the stem is {digit}, {set} loses that digit and needs its {z}"),
        N_("if it is {digit}, {set} loses that digit and needs its {z}"),
    )
    yield as_sentence(
        _(text, digit=symbol(stem.digit), set=LETTERS[order.index(petal.cells)], z=z)
        for text, stem, petal in zip(texts, s.part("stem"), s.parts("petal"), strict=False)
    )
    yield _("So a cell that sees every {z} in the petals can't have it.", z=z)


def _chain(s: Facts) -> Sentences:
    texts = first_and_rest(
        N_("Only one of {set} and {next} can have {digits}, because all its places in them see each other"),
        N_("only one of {set} and {next} can have {digits}"),
    )
    yield as_sentence(
        _(next(texts), set=LETTERS[place], next=LETTERS[place + 1], digits=digits(common.digits))
        for place, common in enumerate(s.parts("restricted-common"))
    )
    links, z = s.chains[0].links, s.chains[0].links[0].start[0].digit
    start = _("If A has no {z}, it needs its {digit}", z=symbol(z), digit=digits(links[0].end))
    text = N_("that takes {lost} from {set}, which then needs its {digit}")
    onward = (
        _(text, lost=digits(before.end), set=LETTERS[place], digit=digits(link.end))
        for place, (before, link) in enumerate(pairwise(links), 1)
    )
    yield as_sentence([start, *onward])
    text = N_("So A or {last} holds {a_digit}, and a cell that sees all its places in both can't.")
    yield _(text, last=LETTERS[len(s.parts("als")) - 1], a_digit=a_digit(z))
    if others := [chain.links[0].start[0] for chain in s.chains[1:]]:
        yield _("The same goes for {digits}.", digits=digits(others))
