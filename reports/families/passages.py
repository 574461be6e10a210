"""Chains and branches, line by line. A *node* is one digit in one or more cells."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from sudokit.core.geometry import Candidate, House
from sudokit.core.model.step import Chain, StrongLink
from sudokit.core.proof.lines import Cases
from sudokit.core.words import N_, _, ngettext, pgettext
from sudokit.messages.phrases import (
    cells,
    cells_of,
    digits,
    house,
    in_cells,
    paragraph,
    symbol,
)
from sudokit.reports.facts import Facts
from sudokit.reports.reading.branches import Branch, Move, Trial

# A refutation within a trial is told in one sentence if it has no more lines than this.
LONGEST_ASIDE = 9


@dataclass(frozen=True, slots=True)
class Passage:
    """A chain or a branch: a heading and numbered lines. `trials` has, by number, those within a line."""

    heading: str
    lines: tuple[tuple[int, str], ...]
    trials: Mapping[int, tuple["Passage", ...]] = field(default_factory=dict)


def is_true(node: Sequence[Candidate]) -> str:
    return _("{cells} is {digit}", cells=cells(node, "or"), digit=digits(node))


def is_false(node: Sequence[Candidate]) -> str:
    if len(node) == 1:
        return _("{cell} is not {digit}", cell=cells(node), digit=digits(node))
    if len(node) == 2:
        one, other = cells_of(node)
        return _("neither {one} nor {other} is {digit}", one=one, other=other, digit=digits(node))
    return _("none of {cells} is {digit}", cells=cells(node), digit=digits(node))


def one_must_hold(members: Sequence[Candidate], home: House | None) -> str:
    """Of a digit's places in a house, or else of a cell's candidates."""
    if home:
        text = N_("In {house}, {digit} must go in {cells}.")
        return _(text, house=house(home), digit=digits(members), cells=cells(members, "or"))
    return _("{cell} must be {digits}.", cell=cells(members), digits=digits(members, "or"))


def chain_passage(chain: Chain, heading: str = "") -> Passage:
    heading = heading or _("Suppose {fact}.", fact=is_false(chain.links[0].start))
    return Passage(heading, tuple((n, _link(link, n == 1)) for n, link in enumerate(chain.links, 1)))


def _link(link: StrongLink, first: bool) -> str:
    """The heading has told of the first link's start."""
    if link.house:
        opening = N_("Then the {digit} of {house} goes in {ends}.")
        later = N_("Then {cause}, so the {digit} of {house} goes in {ends}.")
    elif len(link.cells) == 1:
        opening, later = N_("Then it is {digit}."), N_("Then {cause}, so it is {digit}.")
    else:
        opening = N_("Then {cells} need all their other digits, and {ends} is {digit}.")
        later = N_("Then {cause}, so {cells} need all their other digits, and {ends} is {digit}.")
    names = {"cause": is_false(link.start), "digit": digits(link.end), "ends": cells(link.end, "or")}
    return _(
        opening if first else later, house=link.house and house(link.house), cells=cells(link.cells), **names
    )


def choice(split: Cases) -> str:
    """Why one of the cases must hold."""
    starts = [case.candidate for case in split.branches]
    if not split.truth:
        return _("Either {cell} is {digit} or it is not.", cell=cells(starts), digit=digits(starts))
    if split.truth.house or split.truth.cell:
        return one_must_hold(starts, split.truth.house)
    return _("There must be {extras}.", extras=in_cells(starts, "or"))


def branch_passages(s: Facts, with_trials: bool) -> list[Passage]:
    return list(_branches(s, s.branches, s.split, with_trials))


def _branches(s: Facts, branches: Sequence[Branch], split: Cases | None, deep: bool) -> Iterator[Passage]:
    for number, branch in enumerate(branches, 1):
        lines = [_move(s, move) for move in branch.moves]
        if lines and branch.moves[0].kind == "forced" and branch.moves[0].lost == ((branch.candidate, None),):
            lines[0] = _opening(branch.moves[0]) or lines[0]
        if split and not branch.fails:
            lines += _ending(branch, split)
        text = N_("Case {number}: suppose {fact}.") if split else N_("Suppose {fact}.")
        heading = _(text, number=number, fact=(is_true if branch.holds else is_false)([branch.candidate]))
        trials = {n: _trial(s, move.trial) for n, move in enumerate(branch.moves, 1) if deep and move.trial}
        yield Passage(heading, tuple(enumerate(lines, 1)), trials)


def _opening(move: Move) -> str:
    """A first move whose whole cause the heading has just told."""
    (truth,), ((lost, _rival),) = move.truths, move.lost
    link = StrongLink((lost,), move.placements, truth.house, (lost.cell,))
    return _link(link, True) if truth.house or truth.cell else ""


def _ending(branch: Branch, split: Cases) -> Iterator[str]:
    if unsaid := [gone for gone in split.eliminations if not branch.moves or gone not in branch.false]:
        yield _("That rules out {removed}.", removed=in_cells(unsaid))
    elif not branch.moves:
        yield _("That is the result itself.")


def _trial(s: Facts, trial: Trial) -> tuple[Passage, ...]:
    split = trial.line if isinstance(trial.line, Cases) else None
    first, *others = _branches(s, trial.branches, split, True)
    return replace(first, heading=paragraph([choice(split) if split else "", first.heading])), *others


def _move(s: Facts, move: Move) -> str:
    if move.kind == "forced":
        return _forced(move)
    if move.kind == "stuck":
        return _("That leaves {trouble}, which is impossible.", trouble=_trouble(s, move))
    if not move.trial:
        return _("Given what is left of {extent}, {fact}.", extent=s.extent(move.truths), fact=_outcome(move))
    if move.trial.size <= LONGEST_ASIDE and not isinstance(move.trial.line, Cases):
        (inner,) = move.trial.branches
        forced = [in_cells([placed]) for each in inner.moves for placed in each.placements]
        text = N_("Now {fact}: otherwise it would leave {trouble}.")
        if forced:
            text = N_("Now {fact}: otherwise it would force {forced}, and leave {trouble}.")
        in_turn = pgettext("between events", ", then ").join(forced)
        if inner.fails:
            return _(text, fact=_outcome(move), forced=in_turn, trouble=_trouble(s, inner.moves[-1]))
    return ngettext(
        "A trial within the trial, of {count} deduction, shows that {fact}.",
        "A trial within the trial, of {count} deductions, shows that {fact}.",
        move.trial.size,
        fact=_outcome(move),
    )


def _forced(move: Move) -> str:
    truth, lost = move.truths[0], [member for member, _rival in move.lost]
    names = {"digit": digits(move.placements), "ends": cells(move.placements)}
    if truth.house and 0 < len(lost) < 4:
        text = N_("Then {cause}, so the {digit} of {house} goes in {ends}.")
        return _(text, cause=is_false(lost), house=house(truth.house), **names)
    if truth.house:
        return _("Then the {digit} of {house} can only go in {ends}.", house=house(truth.house), **names)
    if truth.cell and lost:
        return _(
            "Then {cell} is not {lost}, so it is {digit}.", cell=truth.cell, lost=digits(lost, "or"), **names
        )
    if truth.guarded:
        return _("Then {fact}, the tridagon's last guardian.", fact=is_true(move.placements))
    return _("Then {fact}, the last option left.", fact=is_true(move.placements))


def _outcome(move: Move) -> str:
    facts = [is_true([placed]) for placed in move.placements]
    if len(move.eliminations) == 1:
        facts.append(is_false(move.eliminations))
    elif move.eliminations:
        facts.append(_("there is no {removed}", removed=in_cells(move.eliminations, "or")))
    return pgettext("between the items of a list", ", ").join(facts)


def _trouble(s: Facts, move: Move) -> str:
    """What a contradiction leaves."""
    truth = move.truths[0]
    if len(move.truths) > 1:
        return _("too few candidates in {extent}", extent=s.extent(move.truths))
    if truth.guarded:
        return _("the tridagon with no guardian")
    if truth.house and truth.digit:
        return _("{house} with no place for {digit}", house=house(truth.house), digit=symbol(truth.digit))
    return (
        _("{cell} with no candidate", cell=truth.cell) if truth.cell else _("the puzzle with two solutions")
    )
