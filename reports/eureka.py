"""The forums' notation for chains: `=` is a strong link and `-` a weak one."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from sudokit.core.geometry import Candidate, Cell
from sudokit.core.model.position import Position
from sudokit.core.model.step import Chain, Step, StrongLink
from sudokit.core.words import pgettext
from sudokit.messages.phrases import cells_of, digits_of, symbol


def eureka_lines(position: Position, step: Step) -> tuple[str, ...]:
    """Each of the step's chains with what it proves, such as `(1=7)r5c2 - (7=1)r1c4 => -1 r5c4`."""
    lines = []
    for chain in step.chains:
        removed = step.eliminations
        # These chains prove no more than their own ends do: a fish or another chain does the rest.
        if len(step.chains) > 1 or step.family == "fish":
            ends = chain.links[0].start + chain.links[-1].end
            removed = tuple(gone for gone in removed if all(position.conflicts(gone, end) for end in ends))
        results = ", ".join([*_results("+", step.placements), *_results("-", removed)])
        lines.append(eureka(position, chain) + f" => {results}" * bool(results))
    return tuple(lines)


def eureka(position: Position, chain: Chain) -> str:
    """Such as `(5)r1c2 = (5-4)r1c7 = (4)r3c7 - (4=258)r3c123`."""
    terms, *later = (_terms(position, link) for link in chain.links)
    for (digits, place), *rest in later:
        held, last_place = terms[-1]
        if place == last_place and rest and "=" not in held:
            terms[-1] = f"{held}-{digits}", place
        else:
            terms += [(" - ", ""), (digits, place)]
        terms += rest
    written = "".join(f"({digits}){place}" if place else digits for digits, place in terms)
    return " - ".join([written, *[pgettext("Eureka notation", "loop")] * chain.loop])


def _terms(position: Position, link: StrongLink) -> list[tuple[str, str]]:
    """Digits with their cells, and signs with none. A set has all its digits, and last the one passed on."""
    start, end = link.start[0].digit, link.end[0].digit
    if not link.cells or start == end:
        return [(symbol(start), _compact(link.start)), (" = ", ""), (symbol(end), _compact(link.end))]
    held = digits_of(digit for cell in link.cells for digit in position.candidates(cell))
    kept = [symbol(digit) for digit in held if digit not in (start, end)]
    gap = "," if len(position.symbols[-1]) > 1 else ""
    return [(f"{symbol(start)}={gap.join([*kept, symbol(end)])}", _compact(link.cells))]


def _results(sign: str, candidates: Sequence[Candidate]) -> Iterator[str]:
    for digit, alike in groupby(sorted(candidates, key=lambda each: each.digit), lambda each: each.digit):
        yield f"{sign}{symbol(digit)} {_compact(alike)}"


def _compact(members: Iterable[Candidate | Cell]) -> str:
    """Such as `r1c23`, where every number is one character."""
    named = cells_of(members)
    if len(named) == 1:
        return str(named[0])
    rows, columns = sorted({row for row, _ in named}), sorted({column for _, column in named})
    if len(rows) * len(columns) == len(named) and max(*rows, *columns) < 10:
        return f"r{''.join(map(str, rows))}c{''.join(map(str, columns))}"
    if len(rows) > 1 and len(columns) > 1:
        across = ",".join(_compact(cell for cell in named if cell.row == row) for row in rows)
        down = ",".join(_compact(cell for cell in named if cell.column == column) for column in columns)
        return min(across, down, key=len)
    return ",".join(map(str, named))
