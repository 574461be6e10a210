"""The numbers and records of the simulation. Compiled code takes them from terms.pxd.

A table has a row of `STRIDE` words for each kind of group or view, so that the compiler can work on several
blanks at once.
"""

from sudokit.core.engine.numbers import MOST_CELLS

# A little more than is needed, so that the rows don't compete for the same lines of the cache.
STRIDE = MOST_CELLS + 8
# Where a true candidate's rivals lie. A *group* is a blank plus one of these. Nothing reads `NOWHERE`.
USUAL_KINDS, KINDS = 6, 9
CELL, BOX_ROW, BOX_COLUMN, BOX_REST, ROW_REST, COLUMN_REST = range(0, USUAL_KINDS * STRIDE, STRIDE)
EXTRA, SECOND_EXTRA, NOWHERE = range(USUAL_KINDS * STRIDE, KINDS * STRIDE, STRIDE)
GROUPS = KINDS * STRIDE
# Where a single is seen. A *view* is a blank plus one of these; the last two sum up its moves.
BOX, ROW, COLUMN, NAKED, ANY_SINGLE, INTERSECTION, VIEWS = range(0, 7 * STRIDE, STRIDE)


def candidate_in(blank: int, digit: int) -> int:
    return blank << 4 | digit


def blank_of(candidate: int) -> int:
    return candidate >> 4


def record(first: int, second: int, third: int, fourth: int) -> int:
    """Four small numbers in a Word, which takes one load where a struct would take four."""
    return first | second << 16 | third << 32 | fourth << 48


def field(packed: int, index: int) -> int:
    return packed >> 16 * index & 0xFFFF
