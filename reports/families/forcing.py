"""Forcing chains and nets. `passages` tells their branches."""

from sudokit.core.words import N_, _, by_count
from sudokit.messages.phrases import in_cells, number_word
from sudokit.reports.facts import Facts, Lessons, Sentences
from sudokit.reports.families import tridagon
from sudokit.reports.families.passages import choice

_CASES = N_("Follow each case in turn. Whatever they all agree on is true, whichever case is the real one.")
_NET = N_(
    "Suppose something and follow what it forces, remembering every candidate ruled out on the way, so that "
    "several facts can combine. A supposition that ends in the impossible is wrong, and what all the cases "
    "of a cell or a house agree on is right."
)
_NESTED = N_(
    "In a nested chain, single moves rest on further chains of their own. Only the very hardest puzzles "
    "need this, and few people would do it by hand."
)
_EITHER = N_("A cell must take one of its candidates, and a digit one of its places in a row, column or box.")
_PLUS = N_("The Plus form also uses pointing, claiming, pairs and X-Wings on the way.")
LESSONS: Lessons = {
    "nishio": N_(
        "Suppose that a digit goes in some cell, and follow that one digit alone round the grid. If a row, "
        "column or box runs out of places for it, the supposition was wrong."
    ),
    "contradiction-chain": N_(
        "Suppose that a candidate is true, or that it is false, and follow the chains that start there. If "
        "they end in something impossible, the opposite holds."
    ),
    "cell-forcing-chain": (N_("A cell must take one of its candidates."), _CASES),
    "region-forcing-chain": (N_("A digit must go in one of its places in a row, column or box."), _CASES),
    "multiple-forcing-chain": (_EITHER, _CASES),
    "tridagon": tridagon.LESSON,
    "clue-forcing-chain": N_(
        "Suppose that a candidate is true, and follow what it forces, through cages and other clues as well "
        "as singles. If a cell, a house or a clue is left with no way to be filled, the candidate is false."
    ),
    "dynamic-forcing-chain": _NET,
    "dynamic-forcing-chain-plus": (_NET, _PLUS),
    "nested-forcing-chain-2": (_NET, _NESTED, N_("At level 2 the inner chains are plain ones.")),
    "nested-forcing-chain-3": (_NET, _NESTED, N_("At level 3 the inner chains may split into cases.")),
    "nested-forcing-chain-4": (_NET, _NESTED, N_("At level 4 the inner chains are nets themselves.")),
    "nested-forcing-chain-5": (_NET, _NESTED, N_("At level 5 the inner chains may be nested in turn.")),
}
# By whether the step places a digit, and whether a case is impossible.
_AGREEMENTS = {
    (True, False): N_("Every case ends with {placed}."),
    (True, True): N_("Every case that is possible at all ends with {placed}."),
    (False, False): N_("Every case ends with no {removed}."),
    (False, True): N_("Every case that is possible at all ends with no {removed}."),
}


def pattern(s: Facts) -> Sentences:
    yield from tridagon.patterns(s)
    if not s.branches and s.parts("tridagon"):
        return
    yield from tridagon.guardians(s)
    starts = [branch.candidate for branch in s.branches] or s.eliminations or s.placements
    if not s.split:
        yield _("Test the candidates of {cell} by following what they force.", cell=s.with_options(starts))
        return
    if not (s.split.truth and s.split.truth.guarded and len(s.parts("guardian")) == 1):
        yield choice(s.split)
    yield by_count("Follow each of the {many} cases.", len(starts), many=number_word(len(starts)))


def reason(s: Facts) -> Sentences:
    if not s.branches and s.parts("tridagon"):
        yield from tridagon.guardians(s)
        if s.eliminations:
            yield _("Each of them rules out {removed}.", removed=in_cells(s.eliminations))
    elif not s.branches:
        yield _("The opposite would end in something impossible.")
    elif not s.split:
        yield _("So the supposition is wrong.")
    else:
        text = _AGREEMENTS[bool(s.placements), any(branch.fails for branch in s.branches)]
        yield _(text, placed=in_cells(s.placements), removed=in_cells(s.eliminations, "or"))
