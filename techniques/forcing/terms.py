"""The numbers and records of forcing chains. The compiled engine takes them from terms.pxd."""

from typing import NamedTuple, NewType

from sudokit.techniques.chains.terms import Node, Truth

# A candidate taken as true, or `on`, or as false, or `off`.
Literal = NewType("Literal", int)
NO_LITERAL = Literal(-1)
ANY_SIZE = 1 << 24

# Which contradiction ends a run: any, only the opposite of what was assumed, or none.
ANY_CLASH, OWN_OPPOSITE, NO_CLASH = range(3)
# The kinds of proof, in the order that settles a tie in size.
BOTH_WAYS, BY_CELL, BY_REGION, BY_GUARDIANS, CONTRADICTION, PROOF_KINDS = range(6)


class Clash(NamedTuple):
    """A literal that contradicts an earlier one, and the size of their two proofs together."""

    literal: Literal
    size: int
    cause: int


class Stage(NamedTuple):
    """A consequence of an assumption, as `Propagation` describes it."""

    literal: Literal
    size: int
    cause: int


class Basis(NamedTuple):
    """What a proof starts from: each member of a `truth`, or else a `source` that it assumes."""

    kind: int
    truth: Truth
    source: Literal


def on(node: Node) -> Literal:
    return Literal(2 * node + 1)


def off(node: Node) -> Literal:
    return Literal(2 * node)


def node_of(literal: Literal) -> Node:
    return Node(literal >> 1)


def is_on(literal: Literal) -> bool:
    return literal & 1 == 1


def opposite(literal: Literal) -> Literal:
    return Literal(literal ^ 1)
