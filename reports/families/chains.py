"""Chains and loops of strong and weak links."""

from itertools import pairwise

from sudokit.core.model.step import StrongLink
from sudokit.core.words import N_, _, listed
from sudokit.messages.phrases import cells, clauses, digits, digits_of, in_cells
from sudokit.reports.facts import Facts, Lessons, Sentences
from sudokit.reports.families.passages import Passage, chain_passage, is_false, is_true

_LINKS = N_(
    "A strong link says “if not this, then that”: a digit's only two places in a row, column or box, or a "
    "cell's only two candidates. A weak link says “if this, then not that”."
)
_CHAIN = N_(
    "A chain takes them in turn, starting and ending strong, so one of its two ends is true and whatever "
    "clashes with both ends is false."
)
_CLOSED = N_(
    "When they alternate all the way round a loop, every weak link has one true end, so whatever clashes "
    "with both ends of any weak link is false."
)
_BROKEN = N_(
    "Follow them in turn from a candidate back to its own cell. If the chain contradicts its starting "
    "point, that starting point is wrong."
)
_GROUPS = N_(
    "Here a link may also join a group: a digit's two or three places where a box meets a line, taken as one."
)
_SETS = N_(
    "A strong link may also run through an almost locked set: cells with one digit more than their number, "
    "which take all their other digits once they lose one."
)
_EXPLAINER = N_(
    "This is Sudoku Explainer's form of the chain: it leads from a candidate to that candidate's own "
    "opposite, or else closes into a loop."
)
LESSONS: Lessons = {
    "remote-pair": N_(
        "Find a chain of four or more cells that all have the same two candidates, each seeing the next. "
        "The two digits alternate along it, so a cell that sees an odd and an even cell of the chain can "
        "have neither."
    ),
    "x-chain": (_LINKS, _CHAIN, N_("An X-Chain keeps to one digit.")),
    "xy-chain": N_(
        "Link cells that have two candidates each, so that one digit in a cell forces the other digit in "
        "the next. If the chain starts and ends on the same digit, one of its two end cells holds it, and a "
        "cell that sees both can't."
    ),
    "aic": (_LINKS, _CHAIN),
    "grouped-aic": (_LINKS, _CHAIN, _GROUPS),
    "als-aic": (_LINKS, _CHAIN, _SETS),
    "continuous-nice-loop": (_LINKS, _CLOSED),
    "grouped-continuous-nice-loop": (_LINKS, _CLOSED, _GROUPS),
    "discontinuous-nice-loop": (_LINKS, _BROKEN),
    "grouped-discontinuous-nice-loop": (_LINKS, _BROKEN, _GROUPS),
    "static-forcing-chain": (_LINKS, _EXPLAINER),
}
# By whether the chain is a loop, and whether it keeps to one digit.
_ROUTES = {
    (False, False): N_("A chain runs through {cells}."),
    (False, True): N_("A chain on the digit {digit} runs through {cells}."),
    (True, False): N_("A loop runs through {cells}."),
    (True, True): N_("A loop on the digit {digit} runs through {cells}."),
}


def pattern(s: Facts) -> Sentences:
    if s.id == "remote-pair":
        text = N_("{cells} can each only be {digits}, and each sees the next.")
        yield _(text, cells=listed(s.route), digits=digits(s.options(s.route), "or"))
    else:
        used = digits_of(each for link in s.chains[0].links for each in link.start + link.end)
        yield _(_ROUTES[s.chains[0].loop, len(used) == 1], digit=digits(used), cells=listed(s.route))


def links(s: Facts) -> list[Passage]:
    return [] if s.id == "remote-pair" else [chain_passage(s.position, chain) for chain in s.chains]


def reason(s: Facts) -> Sentences:
    start, end = s.chains[0].links[0].start, s.chains[0].links[-1].end
    if s.id == "remote-pair":
        text = N_("So the digits alternate: {odd} take one, and {even} the other.")
        yield _(text, odd=cells(s.route[::2]), even=cells(s.route[1::2]))
        yield _("A cell that sees one of each kind can have neither.")
    elif s.chains[0].loop:
        yield from _loop(s.chains[0].links)
    elif start == end:
        yield _("That contradicts the start, so {fact} after all.", fact=is_true(start))
    else:
        yield _("So either {one}, or {other}.", one=is_true(start), other=is_true(end))
        if not s.eliminations:
            yield _("Either way, there is no room for anything else.")
        elif start[0].digit == end[0].digit:
            yield _("A cell that sees both ends can't be {digit}.", digit=digits(start))
        else:
            yield _("Either way, there is no room for {removed}.", removed=in_cells(s.eliminations, "or"))


def _loop(ring: tuple[StrongLink, ...]) -> Sentences:
    yield _("That in turn means that {fact}, which closes the loop.", fact=is_false(ring[0].start))
    joints = (in_cells(link.end + after.start, "or") for link, after in pairwise((*ring, ring[0])))
    text = N_("Either all of this happens or just the opposite does, and both ways there is {candidates}.")
    yield _(text, candidates=clauses(joints))
    if any(len(link.cells) > 1 for link in ring):
        yield _("Each set of cells also keeps all its other digits.")
    yield _("Whatever would prevent one of those is false.")
