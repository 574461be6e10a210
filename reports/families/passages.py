"""Chains and branches, line by line. A *node* is one digit in one or more cells."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise, product

from sudokit.core.constraints.kinds import Constraint
from sudokit.core.geometry import Candidate, House
from sudokit.core.inflection import joined
from sudokit.core.model.position import Position
from sudokit.core.model.step import Chain, StrongLink
from sudokit.core.proof.lines import Cases
from sudokit.core.words import N_, _, listed, ngettext, pgettext, with_commas
from sudokit.messages.phrases import (
    cells,
    cells_of,
    digits,
    house,
    in_cells,
    paragraph,
    slashed,
    symbol,
)
from sudokit.messages.technique_names import NAMES
from sudokit.reports.facts import Facts, Sentences
from sudokit.reports.families.arithmetic import name_of_clue, name_of_ground, written
from sudokit.reports.reading.branches import Branch, Move, Trial
from sudokit.reports.reading.colours import Colouring
from sudokit.reports.reading.grounds import clue_between
from sudokit.reports.reading.sums import Equation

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


def ruling_out(position: Position, pairs: Iterable[tuple[Candidate, Candidate]]) -> Sentences:
    """Names the clue, for each of these pairs that conflicts by one."""
    found: dict[tuple[Candidate, Constraint], list[Candidate]] = {}
    for one, other in pairs if position.geometry.clauses else ():
        if clue := clue_between(position.geometry, one, other):
            found.setdefault((one, clue), []).append(other)
    for (one, clue), others in found.items():
        text = N_("Because of {clue}, {candidate} rules out {removed}.")
        yield _(text, clue=name_of_clue(clue, one.cell), candidate=in_cells([one]), removed=in_cells(others))


def clue_sightings(s: Facts) -> Sentences:
    """The conflicts by clues that a result rests on, where no passage or family tells them."""
    if not s.position.geometry.clauses or s.branches:
        return
    pairs = [*Colouring(s.position, s.step).clashes(), *product(s.part("guardian"), s.eliminations)]
    # The finders of wings and sets see by houses alone.
    for chain in s.chains if s.step.family in ("chains", "fish") or s.id not in NAMES else ():
        first, last = chain.links[0].start, chain.links[-1].end
        joints = [link.end + after.start for link, after in pairwise(chain.links)] if chain.loop else []
        pairs += product(last, first) if chain.loop else ()
        for ends, gone in product([*joints, first + last], s.eliminations):
            if all(s.position.conflicts(end, gone) for end in ends):
                pairs += product(ends, [gone])
    yield from ruling_out(s.position, pairs)


def chain_passage(position: Position, chain: Chain, heading: str = "") -> Passage:
    heading = heading or _("Suppose {fact}.", fact=is_false(chain.links[0].start))
    lines = [_link(chain.links[0], True)]
    for before, link in pairwise(chain.links):
        lines.append(paragraph([*ruling_out(position, product(before.end, link.start)), _link(link, False)]))
    return Passage(heading, tuple(enumerate(lines, 1)))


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
        lines = [paragraph([*_losses(s, move), _move(s, move)]) for move in branch.moves]
        if lines and branch.moves[0].kind == "forced" and branch.moves[0].lost == ((branch.candidate, None),):
            lines[0] = _opening(branch.moves[0]) or lines[0]
        if split and not branch.fails:
            lines += _ending(s, branch, split)
        text = N_("Case {number}: suppose {fact}.") if split else N_("Suppose {fact}.")
        heading = _(text, number=number, fact=(is_true if branch.holds else is_false)([branch.candidate]))
        trials = {n: _trial(s, move.trial) for n, move in enumerate(branch.moves, 1) if deep and move.trial}
        yield Passage(heading, tuple(enumerate(lines, 1)), trials)


def _opening(move: Move) -> str:
    """A first move whose whole cause the heading has just told."""
    (truth,), ((lost, _rival),) = move.truths, move.lost
    link = StrongLink((lost,), move.placements, truth.house, (lost.cell,))
    return _link(link, True) if truth.house or truth.cell else ""


def _ending(s: Facts, branch: Branch, split: Cases) -> Iterator[str]:
    if unsaid := [gone for gone in split.eliminations if not branch.moves or gone not in branch.false]:
        causes = ((next((c for c in branch.true if s.position.conflicts(c, g)), g), g) for g in unsaid)
        said = _("That rules out {removed}.", removed=in_cells(unsaid))
        yield paragraph([said, *ruling_out(s.position, causes)])
    elif not branch.moves:
        yield _("That is the result itself.")


def _trial(s: Facts, trial: Trial) -> tuple[Passage, ...]:
    split = trial.line if isinstance(trial.line, Cases) else None
    first, *others = _branches(s, trial.branches, split, True)
    return replace(first, heading=paragraph([choice(split) if split else "", first.heading])), *others


def _losses(s: Facts, move: Move) -> Sentences:
    return ruling_out(s.position, ((rival, lost) for lost, rival in move.lost if rival))


def _demand(move: Move) -> str:
    """What a clue asks of the candidates that are left by this move."""
    assert move.ground and move.at
    at, clue = move.at, name_of_ground(move.at, move.ground)
    blanks = [cell for cell in move.ground.cells if not at.digit(cell)]
    left = listed(f"{cell} ({slashed(at.candidates(cell)) or '–'})" for cell in blanks)
    equation = Equation.of(move.ground)
    if not blanks:
        held = listed(in_cells([Candidate(*cell, at.digit(cell))]) for cell in move.ground.cells)
        return _("{clue} has {digits}", clue=clue, digits=held)
    if not equation:
        return _("{clue} must be filled from {cells}", clue=clue, cells=left)
    if (rest := equation.remainder(at)).minus:
        return _("{clue} needs {equation} from {cells}", clue=clue, equation=written(rest), cells=left)
    return _("{clue} needs {total} from {cells}", clue=clue, total=rest.total, cells=left)


def _move(s: Facts, move: Move) -> str:
    if move.ground and move.kind == "stuck":
        return _("Now {demand}, which is impossible.", demand=_demand(move))
    if move.ground:
        return _("Now {demand}, so {fact}.", demand=_demand(move), fact=_outcome(move))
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
        in_turn = joined(pgettext("between events", ", then "), forced)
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
    return with_commas(facts)


def _trouble(s: Facts, move: Move) -> str:
    """What a contradiction leaves."""
    if move.ground:
        return _("no way to meet {clue}", clue=name_of_ground(s.position, move.ground))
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
