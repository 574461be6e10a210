"""For a technique with no words of its own: all that can be said from the proof."""

from sudokit.core.proof.lines import CandidateSet, Sum
from sudokit.core.words import N_, _, listed
from sudokit.messages.phrases import cells, clauses, digits, house, in_cells
from sudokit.reports.facts import Facts, Sentences
from sudokit.reports.families.arithmetic import cover, name_of_ground
from sudokit.reports.families.passages import Passage, chain_passage, one_must_hold

MOST_TRUTHS = 20


def pattern(s: Facts) -> Sentences:
    # A plug-in names its parts as it likes, so their roles stay as they are.
    if parts := [f"{p.role} {house(p.house) if p.house else in_cells(p.candidates)}" for p in s.step.parts]:
        yield _("The pattern: {parts}.", parts=clauses(parts))
    if s.deadly:
        text = N_(
            "If {cells} held only {digits}, the digits could swap places and the puzzle would have two "
            "solutions, so it needs {extras}."
        )
        deadly, extras = s.deadly.pattern, in_cells(s.deadly.escapes, "or")
        yield _(text, cells=cells(deadly), digits=digits(deadly), extras=extras)
    for truth in s.every_truth:
        if truth.guarded:
            text = N_("{cells} can't all be filled without {guardians}.")
            yield _(text, cells=cells(truth.guarded), guardians=in_cells(truth.members, "or"))
    if starts := cells(branch.candidate for branch in s.branches):
        yield _("Try the options in {cells} and follow what each one forces.", cells=starts)
    elif s.local:
        for ground in s.local.grounds:
            if isinstance(ground, CandidateSet):
                yield one_must_hold(ground.members, ground.house)
            elif isinstance(ground, Sum):
                yield from cover(ground)
            else:
                yield _("Look at {clue}.", clue=name_of_ground(s.position, ground))
    elif s.chains:
        yield _("Follow the chain through {cells}.", cells=listed(s.route))
    elif s.single and s.single.house:
        yield _("One option is left in {house}.", house=house(s.single.house))
    elif s.single:
        yield _("One option is left in {cell}.", cell=s.single.placed.cell)
    else:
        truths = s.every_truth[:MOST_TRUTHS]
        yield from (
            one_must_hold(truth.members, truth.house) for truth in truths if truth.house or truth.cell
        )


def links(s: Facts) -> list[Passage]:
    return [chain_passage(s.position, chain) for chain in s.chains]


def reason(s: Facts) -> Sentences:
    if s.split:
        yield _("One of these cases is true, and all that are possible end the same way.")
    elif s.branches:
        yield _("What leads to the impossible is wrong.")
    elif s.chains:
        yield _("So one end of the chain is true, and what clashes with both ends is false.")
    elif removed := in_cells(s.eliminations, "or"):
        yield _("With {removed}, there would be no way to meet all of that.", removed=removed)
    elif not s.single:
        yield _("Every way to meet all of that has {placed}.", placed=in_cells(s.placements))
