"""The links of a step, from its chains, its colouring or its branches."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from sudokit.core.model.position import Position
from sudokit.core.model.step import Arrow, Chain, Step
from sudokit.core.proof.lines import Count
from sudokit.reports.reading.branches import Branch
from sudokit.reports.reading.colours import Colouring


def links_of(position: Position, step: Step, paths: Sequence[Branch]) -> tuple[Arrow, ...]:
    """`paths` are the step's branches."""
    if step.chains:
        found = [chain_arrows(chain) for chain in step.chains]
    elif paths:
        found = [_joined(branch_arrows(position, step, path)) for path in paths]
    elif step.parts and (colouring := Colouring(position, step)).letters:
        ties = [Arrow((start,), (end,), True) for start, end, _house in colouring.ties()]
        found = [ties + [Arrow((start,), (end,), False) for start, end in colouring.clashes()]]
    else:
        found = [spokes(line) for line in step.proof if isinstance(line, Count)]
    return tuple(Arrow(*arrow[:3], path) for path, arrows in enumerate(found, 1) for arrow in arrows)


def chain_arrows(chain: Chain) -> list[Arrow]:
    """In the order met."""
    arrows = [Arrow(chain.links[0].start, chain.links[0].end, True)]
    for before, after in pairwise(chain.links):
        arrows += [Arrow(before.end, after.start, False), Arrow(after.start, after.end, True)]
    return arrows + [Arrow(chain.links[-1].end, chain.links[0].start, False)] * chain.loop


def branch_arrows(position: Position, step: Step, branch: Branch) -> list[Arrow]:
    return list(dict.fromkeys([*_moves(branch), *(() if branch.fails else _endings(position, step, branch))]))


def _joined(arrows: list[Arrow]) -> list[Arrow]:
    """A picture has an arrow from each candidate that a move has lost; as logic, they are one link."""
    joined: dict[object, Arrow] = {}
    for arrow in arrows:
        key = arrow.end if arrow.strong else arrow
        earlier = joined.pop(key).start if key in joined else ()
        joined[key] = arrow._replace(start=earlier + arrow.start)
    return list(joined.values())


def _moves(branch: Branch) -> Iterator[Arrow]:
    for move in branch.moves:
        if move.kind in ("forced", "stuck"):
            yield from (Arrow((rival,), (lost,), False) for lost, rival in move.lost if rival)
            yield from (Arrow((lost,), move.placements, True) for lost, _ in move.lost if move.placements)


def _endings(position: Position, step: Step, branch: Branch) -> Iterator[Arrow]:
    true, false = branch.true, branch.false
    for gone in step.eliminations:
        if gone not in false and (rival := next((c for c in true if position.conflicts(c, gone)), None)):
            yield Arrow((rival,), (gone,), False)


def spokes(line: Count) -> list[Arrow]:
    """The links that lead from the first truth, such as a wing's pivot, to the others."""
    hub = line.truths[0].members if line.truths else ()
    loose = (link.members for link in line.links if not link.house and not link.cell)
    ends = ((tuple(m for m in link if m in hub), tuple(m for m in link if m not in hub)) for link in loose)
    return [Arrow(start, end, False) for start, end in ends if start and end]
