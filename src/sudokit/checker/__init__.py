"""Verifies all that a step tells people: its proof, chains, parts and technique.

It is plain Python on sets, and shares no table with the finders.
"""

from collections.abc import Iterable

from sudokit.checker import chains
from sudokit.checker.claim import Claim
from sudokit.checker.proof import prove
from sudokit.checker.shapes import SHAPES
from sudokit.core.errors import ProofError
from sudokit.core.model.position import Position
from sudokit.core.model.step import Step


def check(position: Position, step: Step) -> None:
    """Raise `ProofError` unless the step is proved, and is the pattern that it says it is."""
    claim = Claim(position, step, prove(position, step))
    claim.require_real_parts()
    for chain in step.chains:
        chains.require_sound(claim, chain)
    if shape := SHAPES.get(step.technique):
        try:
            shape(claim)
            claim.require_nothing_else()
        except ProofError as error:
            raise ProofError(f"this is no {step.technique}: {error}") from None
    elif step.chains:
        chains.require_conclusive(claim, step.chains)


def checked(moments: Iterable[tuple[Position, Step]]) -> tuple[Step, ...]:
    """The steps, each checked in its position. Every step that people are shown comes through here."""
    steps = []
    for position, step in moments:
        check(position, step)
        steps.append(step)
    return tuple(steps)
