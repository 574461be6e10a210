"""Forcing chains and search. They are worded from their proof: one supposition, or one split into cases."""

from collections.abc import Sequence
from functools import partial

from sudokit.checker.claim import Claim, Shape, only, truths_in
from sudokit.checker.proof import require
from sudokit.checker.shapes.tridagon import require_tridagons
from sudokit.core.model.step import SEARCH
from sudokit.core.proof.lines import Cases, Count, Line, Local, Suppose, all_lines


def net(claim: Claim, *, depth: int | None, with_clues: bool = False) -> None:
    """Suppositions go at most so deep, which is what tells a chain from search."""
    require(claim.step.family != SEARCH, "it is told as search")
    only("conclusions", claim.placed | claim.removed)
    reached = _depth([only("lines", claim.step.proof)])
    require(reached > 0, "it supposes nothing")
    require(depth is None or reached <= depth, "its suppositions go {} deep", reached)
    for line in all_lines(claim.step.proof):
        is_single = isinstance(line, Count) and len(line.truths) == 1 and not line.links
        is_single |= with_clues and isinstance(line, Local) and len(line.grounds) == 1
        require(is_single or isinstance(line, Suppose | Cases), "a move is not a single")
    require_tridagons(claim)


def tridagon(claim: Claim) -> None:
    """What all the guardians agree on: at once, or through a net."""
    require(bool(claim.parts("tridagon")), "it has no pattern")
    line = only("lines", claim.step.proof)
    if not isinstance(line, Count):
        return net(claim, depth=1)
    require(bool(only("truths", line.truths).guarded) and not line.links, "it counts more than the guardians")
    return require_tridagons(claim)


def net_with_clues(claim: Claim) -> None:
    require(bool(claim.position.geometry.clauses), "the puzzle has no clue")
    net(claim, depth=1, with_clues=True)


def net_with_patterns(claim: Claim) -> None:
    """An inner supposition proves a pattern of two truths, and may end in a cell with no candidate."""
    net(claim, depth=2)
    inner = [line for line in all_lines(claim.step.proof) if isinstance(line, Suppose)]
    patterns = (line for line in inner if line is not claim.step.proof[0])
    require(all(len(set(truths_in(line.lines))) <= 3 for line in patterns), "a move is a chain of its own")


def static_chains(claim: Claim, *, starts: Sequence[str]) -> None:
    """Each move is along a strong link that the position has already."""
    net(claim, depth=1)
    require(not claim.parts("tridagon"), "it uses a tridagon")
    (line,) = claim.step.proof
    require(_start(line) in starts, "it starts from a {}", _start(line))
    moves = (move for move in all_lines([line]) if isinstance(move, Count) and move.placements)
    require(all(len(move.truths[0].members) <= 2 for move in moves), "a move leans on several others")


def nishio(claim: Claim) -> None:
    """One supposition, followed on its own digit alone."""
    net(claim, depth=1)
    require(_start(claim.step.proof[0]) == "supposition", "it splits into cases")
    require({truth.digit for truth in truths_in(claim.step.proof)} == {claim.digit()}, "it leaves its digit")


def search(claim: Claim) -> None:
    only("eliminations", claim.removed)
    require(_start(only("lines", claim.step.proof)) == "supposition", "it makes no guess")


def _start(line: Line) -> str:
    if isinstance(line, Cases):
        return "candidate" if not line.truth else "cell" if line.truth.cell else "house"
    return "supposition" if isinstance(line, Suppose) else "pattern"


def _depth(lines: Sequence[Line]) -> int:
    branches = [branch for line in lines if isinstance(line, Cases) for branch in line.branches]
    branches += [line for line in lines if isinstance(line, Suppose)]
    return max((1 + _depth(branch.lines) for branch in branches), default=0)


SHAPES: dict[str, Shape] = {
    "nishio": nishio,
    "contradiction-chain": partial(static_chains, starts=["supposition"]),
    "cell-forcing-chain": partial(static_chains, starts=["cell"]),
    "region-forcing-chain": partial(static_chains, starts=["house"]),
    "multiple-forcing-chain": partial(static_chains, starts=["cell", "house"]),
    "tridagon": tridagon,
    "clue-forcing-chain": net_with_clues,
    "dynamic-forcing-chain": partial(net, depth=1),
    "dynamic-forcing-chain-plus": net_with_patterns,
    "nested-forcing-chain-2": partial(net, depth=2),
    "nested-forcing-chain-3": partial(net, depth=2),
    "nested-forcing-chain-4": partial(net, depth=3),
    "nested-forcing-chain-5": partial(net, depth=None),
    SEARCH: search,
}
