"""A puzzle's printed hint: a line for each time that a solver is stuck, with each step's digits and place."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from sudokit.core.constraints.clauses import Clause
from sudokit.core.model.position import Position
from sudokit.core.model.results import LEVELS
from sudokit.core.model.step import Step
from sudokit.core.proof.lines import Sum
from sudokit.core.words import _, by_count, in_symbols, listed, pgettext
from sudokit.messages.phrases import cells, cells_of, clauses, digits, houses, in_cells
from sudokit.messages.technique_names import technique_name
from sudokit.reports.book.model import Hint, Stall, Term
from sudokit.reports.facts import Facts
from sudokit.reports.families.arithmetic import name_of_ground
from sudokit.reports.reading.cross_hatching import lone_truth
from sudokit.reports.wording import lesson, name_of

# Past these, a hint would be a walkthrough.
MOST_LINES, MOST_STEPS, MOST_IN_A_LINE = 3, 6, 12
MOST_CELLS = 4
# Steps on cages come by the dozen, and take more words.
MOST_WITH_CLUES = 5


def hint_of(
    stalls: Sequence[Stall], own_lessons: Mapping[str, str], for_children: bool = False
) -> Hint | None:
    """The first stalls, and the one with the hardest step. `own_lessons` are those of plug-ins, by id."""
    if not stalls:
        return None
    key = max(stalls, key=lambda stall: max(_hardness(step) for _position, step in stall.moments))
    shown = _first_few(stalls, key)
    lines, named = [], []
    with in_symbols(key.moments[0][0].symbols):
        for stall, in_turn in zip(shown, stalls, strict=False):
            moments = _hardest_few(stall.moments)
            lead = _lead(stall, is_next=stall is in_turn)
            if for_children and not stall.opens:
                lines.append((lead, _for_a_child(*moments[0])))
                continue
            lines.append((lead, _way(moments, len(stall.moments) - len(moments))))
            named += [step for _position, step in moments]
    terms = {
        step.technique: term(
            step.technique, step.family, step.name, step.cost, own_lessons.get(step.technique, "")
        )
        for step in sorted(named, key=_hardness)
    }
    return Hint(tuple(lines), tuple(terms.values()), bool(key.opens), shown[-1] is not stalls[len(shown) - 1])


def _hardness(step: Step) -> tuple[int, float]:
    return LEVELS.index(step.level), step.cost


def term(technique: str, family: str, name: str, cost: float, own_lesson: str) -> Term:
    unknown = _("A special pattern, which the hints give with its digits and its place.")
    return Term(cost, technique_name(technique, name), lesson(technique, family) or own_lesson or unknown)


def _first_few(stalls: Sequence[Stall], key: Stall) -> list[Stall]:
    shown: list[Stall] = []
    for stall in stalls:
        with_key = [*shown, stall] if key in (*shown, stall) else [*shown, stall, key]
        too_long = len(with_key) > MOST_LINES or sum(len(each.moments) for each in with_key) > MOST_STEPS
        if shown and too_long:
            break
        shown.append(stall)
    return shown if key in shown else [*shown, key]


def _hardest_few(moments: Sequence[tuple[Position, Step]]) -> list[tuple[Position, Step]]:
    most = MOST_WITH_CLUES if moments[0][0].geometry.clauses else MOST_IN_A_LINE
    places = sorted(range(len(moments)), key=lambda place: _hardness(moments[place][1]), reverse=True)
    return [moments[place] for place in sorted(places[:most])]


def _lead(stall: Stall, is_next: bool) -> str:
    if stall.opens:
        return _("For {cell}:", cell=stall.opens) if is_next else _("Later, for {cell}:", cell=stall.opens)
    return _("After {cells}:", cells=cells(stall.after)) if stall.after else _("From the clues alone:")


def _way(moments: Sequence[tuple[Position, Step]], left_out: int) -> str:
    steps = list(_steps(moments))
    if left_out:
        return by_count("{steps}, among {count} steps in all.", len(moments) + left_out, steps=listed(steps))
    return pgettext("the steps of a hint", "{steps}.", steps=listed(steps, "and then"))


def _steps(moments: Sequence[tuple[Position, Step]]) -> Iterator[str]:
    for name, alike in groupby(moments, lambda moment: name_of(moment[1])):
        places = clauses(dict.fromkeys(_digits_and_place(Facts(*moment)) for moment in alike))
        yield pgettext("a step in a hint", "{technique} ({places})", technique=name, places=places)


def _digits_and_place(s: Facts) -> str:
    if s.single:
        return _(
            "{digits} in {houses}",
            digits=s.digit,
            houses=houses([s.single.house or s.shared(s.placements)[0]]),
        )
    ground = s.local.grounds[0] if s.local else None
    if isinstance(ground, Clause):
        return name_of_ground(s.position, ground)
    if isinstance(ground, Sum):
        return houses(ground.houses)
    if s.branches:
        return _(
            "{digits} in {houses}", digits=digits([s.branches[0].candidate]), houses=houses(s.whereabouts)
        )
    if s.step.family == "chains" and s.chains and not s.chains[0].loop:
        links = s.chains[0].links
        return _("from {start} to {end}", start=in_cells(links[0].start), end=in_cells(links[-1].end))
    named = [candidate for part in s.step.parts for candidate in part.candidates]
    pattern = s.deadly.pattern if s.deadly else named or s.members or s.eliminations
    if len(cells_of(pattern)) > MOST_CELLS or len({each.digit for each in pattern}) == 1:
        return _(
            "{digits} in {houses}",
            digits=digits(s.eliminations or s.placements),
            houses=houses(s.whereabouts),
        )
    return _("{digits} in {cells}", digits=digits(pattern), cells=cells(pattern))


def _for_a_child(position: Position, single: Step) -> str:
    s, truth = Facts(position, single), lone_truth(single)
    if truth and truth.house:
        return _("Find the only place for {digit} in {house}.", digit=s.digit, house=houses([truth.house]))
    row = s.shared(s.placements)[:1]
    return _("Find the square in {house} where only {digit} fits.", digit=s.digit, house=houses(row))
