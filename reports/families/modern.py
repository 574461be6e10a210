"""Fireworks, the SK loop, multi-sector locked sets and the Junior Exocet."""

from collections.abc import Iterable

from sudokit.core.geometry import House
from sudokit.core.model.step import Part
from sudokit.core.proof.lines import CandidateSet
from sudokit.core.words import N_, _, by_count, listed
from sudokit.messages.phrases import cells, cells_of, clauses, digits, digits_of, house, houses, symbol
from sudokit.reports.facts import Facts, Lessons, Sentences

_LOCKED = N_(
    "A house can give those cells each digit only once. If all the houses together can give them just as "
    "many digits as there are cells, every one is needed there, and leaves the rest of its house."
)
LESSONS: Lessons = {
    "fireworks": N_(
        "A row and a column cross at a hub. If outside the hub's box a digit has one place in each, the "
        "wings, it must be in the hub or a wing: the box can't give it to both lines in any other cell. "
        "Three such digits fill those three cells. Two at one hub, and two at another with the same wings, "
        "fill all four."
    ),
    "sk-loop": (
        N_(
            "Four filled cells form a rectangle in four boxes. The other cells of their rows and columns "
            "within those boxes make a loop of eight pairs, joined in turn by a box and by a line."
        ),
        _LOCKED,
    ),
    "msls": (
        N_(
            "A multi-sector locked set is a naked subset that spans several houses. Take the empty cells "
            "where some rows and columns cross, and cover each digit's candidates there with as few houses "
            "as you can."
        ),
        _LOCKED,
    ),
    "junior-exocet": N_(
        "Two base cells in one box and line have three or four digits. Each other box along that line has a "
        "target, and three cross lines run through the targets and beside the base. Suppose that, beyond "
        "those three boxes, each base digit fits into the cross lines at most twice, and that within them "
        "only the targets offer it a place that doesn't see the base. Then the targets take the same two "
        "digits as the base."
    ),
}


def pattern(s: Facts) -> Sentences:
    return {"fireworks": _fireworks, "sk-loop": _loop, "msls": _set, "junior-exocet": _exocet}[s.id](s)


def reason(s: Facts) -> Sentences:
    return {"fireworks": _filled_by_fireworks, "junior-exocet": _targets_match}.get(s.id, _locked)(s)


def _fireworks(s: Facts) -> Sentences:
    for hub in s.parts("hub"):
        box, *lines = s.shared(hub.cells)[:3]
        yield _(
            "At {hub}, {lines} cross. Outside {box}, they have {digits} only in {wings}.",
            box=house(box),
            lines=houses(lines),
            digits=digits(hub.digits),
            wings=cells(s.part("wing")),
            hub=cells(hub.cells),
        )


def _filled_by_fireworks(s: Facts) -> Sentences:
    yield _("A digit that is in neither wing must be where its lines cross, for one box to give it to both.")
    pattern = s.part("hub", "wing")
    yield _("So {digits} fill {cells} between them.", digits=digits(pattern), cells=cells(pattern))
    if len(hubs := s.parts("hub")) > 1:
        for hub in hubs:
            yield _("{cell} must be {digits}.", cell=cells(hub.cells), digits=digits(hub.digits, "or"))
    for hub, others in zip(hubs, s.parts("firework"), strict=True):
        yield _(
            "No digit takes both wings, so {box} has {digits} on those two lines, in {cells}.",
            digits=digits(hub.digits),
            box=house(s.shared(hub.cells)[0]),
            cells=cells(hub.cells + others.cells, "or"),
        )


def _loop(s: Facts) -> Sentences:
    text = N_("Round {corners} runs a loop of {size} cells: {cells}.")
    yield _(text, corners=cells(s.part("corner")), size=len(s.truths), cells=cells(s.members))
    yield _covered(s.links)


def _set(s: Facts) -> Sentences:
    lines = [line for cell in cells_of(s.members) for line in s.shared([cell])]
    rows, columns = (houses(line for line in lines if line.kind == kind) for kind in ("row", "column"))
    text = N_("Where {rows} cross {columns} there are {size} empty cells: {cells}.")
    yield _(text, rows=rows, columns=columns, size=len(s.truths), cells=cells(s.members))
    yield _covered(s.links)


def _covered(links: Iterable[CandidateSet]) -> str:
    covers: dict[House, list[int]] = {}
    for link in links:
        if link.house and link.digit:
            covers.setdefault(link.house, []).append(link.digit)
    each = (
        _("{digits} in {house}", digits=digits(covers[home]), house=house(home)) for home in sorted(covers)
    )
    return _("All their candidates are among these: {covers}.", covers=clauses(each))


def _locked(s: Facts) -> Sentences:
    yield by_count(
        "That makes {count} digits for {count} cells, since a house has each digit once. So the cells need "
        "them all, and none of those digits goes elsewhere in its house.",
        len(s.truths),
    )
    if not set(s.members).isdisjoint(s.eliminations):
        yield _("Nor can one cell use up a digit of two of those houses at once.")


def _exocet(s: Facts) -> Sentences:
    base = s.part("exocet base")
    yield _("The base cells {cells} take two of {digits}.", cells=cells(base), digits=digits(base))
    yield _(
        "Within {boxes}, the only cells of {lines} that have those digits and don't see the base are the "
        "targets, {targets}.",
        boxes=houses(s.shared([cell])[0] for cell in cells_of(s.part("exocet base", "target"))),
        lines=houses(s.houses("cross line")),
        targets=cells(s.part("target")),
    )


def _targets_match(s: Facts) -> Sentences:
    for digit in digits_of(s.part("exocet base")):
        lines = [line for line in s.houses("cross line") if s.position.places(line, digit)]
        groups = [_group(s, part) for part in s.parts("outside") if part.digits == (digit,)]
        text = N_("{digit} is needed in {lines}, but beyond those boxes they offer only {groups}.")
        if not groups:
            text = N_("{digit} is needed in {lines}, but beyond those boxes they offer no place.")
        yield _(text, digit=symbol(digit), lines=houses(lines), groups=listed(groups))
    yield _(
        "Each digit is a place short there, so if it is in the base it is in a target too. The targets take "
        "the same two digits as the base."
    )
    for mirror in s.parts("mirror"):
        yield from _mirrored(s, mirror)
    if homeless := set(s.eliminations).intersection(s.part("exocet base")):
        yield _("No target can be {digits}, so no base cell can.", digits=digits(homeless, "or"))


def _group(s: Facts, part: Part) -> str:
    """Places of which only one can be true."""
    if len(part.cells) == 1:
        return cells(part.cells)
    return _("{house} ({cells})", house=house(s.shared(part.cells)[-1]), cells=cells(part.cells, "or"))


def _mirrored(s: Facts, mirror: Part) -> Sentences:
    box = s.shared(mirror.cells)[0]
    target = [each for each in s.part("target") if each.cell not in box.cells]
    text = N_("The digit of {target} is needed in {box} as well, where only {mirror} are left for it.")
    yield _(text, target=cells(target), box=house(box), mirror=cells(mirror.cells))
    if lacking := set(digits_of(target)).difference(mirror.digits):
        yield _("They have no {digits}.", digits=digits(lacking, "or"))
    if host := [each for each in s.eliminations if each.cell in mirror.cells]:
        yield _("Only {cell} can take it, and so equals {target}.", cell=cells(host), target=cells(target))
