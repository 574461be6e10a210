"""Steps on cages and other clues. Each is one `Local` line, and is worded from that line's grounds."""

from collections.abc import Collection, Sequence
from functools import partial

from sudokit.checker.claim import Claim, Shape, cells_of, digits_of, exactly, only, with_digit
from sudokit.checker.fillings import Demand, used
from sudokit.checker.proof import Knowledge, require
from sudokit.core.constraints.clauses import Clause, Total
from sudokit.core.errors import ProofError
from sudokit.core.geometry import Candidate, Cell
from sudokit.core.proof.lines import CandidateSet, Ground, Local, Sum


def last_cell(claim: Claim) -> None:
    blank = only("empty cells", _blanks(claim, _cage(only("grounds", _grounds(claim)))))
    require(cells_of(claim.placed) == {blank} and not claim.removed, "it does not fill that cell")


def on_its_own(claim: Claim, *, cage: bool) -> None:
    clause = only("grounds", _grounds(claim))
    _require_within(claim, _clause(clause, cage).cells)


def sole_combination(claim: Claim) -> None:
    cage = _cage(only("grounds", _grounds(claim)))
    _require_within(claim, cage.cells)
    held = {cell: claim.position.digit(cell) for cell in cage.cells}
    choices = [
        frozenset(Candidate(*cell, d) for d in claim.grid.digits if held[cell] in (0, d)) for cell in held
    ]
    digits = digits_of(used(claim.grid, [Demand(choices, cage.rule)]) or ())
    exactly(len(cage.cells), "digits that make the sum", digits)


def must_hold(claim: Claim, *, cage: bool) -> None:
    """The clue can't do without the digit, and what goes sees every place that it has there."""
    ground = only("grounds", _grounds(claim))
    demand = Knowledge(claim.grid).demand(_clause(ground, cage))
    possible = used(claim.grid, [demand]) or frozenset()
    for digit in digits_of(claim.removed):
        places = with_digit(digit, possible)
        require(used(claim.grid, [demand], places) is None, "it need not hold {}", digit)
    claim.require_removes(lambda gone: claim.sees_all(gone, with_digit(gone.digit, possible)))


def cage_overlap(claim: Claim) -> None:
    cage, truth = exactly(2, "grounds", _grounds(claim))
    inside = (
        isinstance(truth, CandidateSet) and truth.house and cells_of(truth.members) <= {*_cage(cage).cells}
    )
    require(bool(inside), "no house has a digit only in the cage")


def cage_clash(claim: Claim) -> None:
    cage, other = exactly(2, "grounds", _grounds(claim))
    _cage(cage)
    require(
        other.cell is not None if isinstance(other, CandidateSet) else _cage(other) != cage, "nothing clashes"
    )


def hidden_cage(claim: Claim) -> None:
    grounds = _grounds(claim)
    sums = only("sums", [ground for ground in grounds if isinstance(ground, Sum)])
    require(len(grounds) <= 2 and len(set(sums.weights.values())) == 1, "its sum is no cage")
    require(len(_blanks(claim, sums)) > 1, "its sum has one cell")
    twins = [Candidate(*cell, 1) for cell in sums.cells]
    require(
        all(claim.sees_all(one, twins[:at]) for at, one in enumerate(twins) if at), "its digits may repeat"
    )


def rule_of_45(
    claim: Claim, *, signs: Collection[Sequence[int]], blanks: range, splits: bool = False
) -> None:
    """`signs` are the weights that the sum may have: 1 for innies, and -1 for outies."""
    ground = only("grounds", _grounds(claim))
    if not isinstance(ground, Sum):
        raise ProofError("it is no sum of houses")
    require(sorted(set(ground.weights.values())) in signs, "its cells are on the wrong side")
    require(len(_blanks(claim, ground)) in blanks, "it has too many empty cells, or too few")
    _require_within(claim, ground.cells)
    if splits:
        clauses = claim.position.geometry.clauses_of[ground.cells[0]]
        require(any({*ground.cells} <= {*each.cells} for each in clauses), "it splits no cage")


def common_rival(claim: Claim) -> None:
    require(bool(claim.position.geometry.clauses), "the puzzle has no clue")
    truth = only("truths", only("counts", claim.counts()).truths)
    claim.require_removes(lambda gone: claim.sees_all(gone, truth.members))


def _grounds(claim: Claim) -> tuple[Ground, ...]:
    line = only("lines", claim.step.proof)
    if not isinstance(line, Local):
        raise ProofError("it rests on no clue")
    return line.grounds


def _clause(ground: Ground, cage: bool) -> Clause:
    if not isinstance(ground, Clause):
        raise ProofError("it starts from no clue")
    is_cage = isinstance(ground.rule, Total) and ground.rule.distinct and not ground.rule.weights
    require(is_cage == cage, "its clue is of another kind")
    return ground


def _cage(ground: Ground) -> Clause:
    return _clause(ground, cage=True)


def _blanks(claim: Claim, ground: Clause | Sum) -> list[Cell]:
    return [cell for cell in ground.cells if not claim.position.digit(cell)]


def _require_within(claim: Claim, cells: Collection[Cell]) -> None:
    require(cells_of(claim.placed | claim.removed) <= set(cells), "it rules on other cells")


_IN, _OUT, _BOTH = [1], [-1], [-1, 1]
SHAPES: dict[str, Shape] = {
    "last-cell": last_cell,
    "sole-combination": sole_combination,
    "cage-combinations": partial(on_its_own, cage=True),
    "cage-digit": partial(must_hold, cage=True),
    "cage-overlap": cage_overlap,
    "cage-clash": cage_clash,
    "hidden-cage": hidden_cage,
    "innie": partial(rule_of_45, signs=[_IN], blanks=range(1, 2)),
    "outie": partial(rule_of_45, signs=[_OUT], blanks=range(1, 2)),
    "innies": partial(rule_of_45, signs=[_IN], blanks=range(2, 5)),
    "outies": partial(rule_of_45, signs=[_OUT], blanks=range(2, 5)),
    "cage-splitting": partial(rule_of_45, signs=[_IN, _OUT], blanks=range(2, 5), splits=True),
    "innies-and-outies": partial(rule_of_45, signs=[_BOTH], blanks=range(1, 5)),
    "sum-bounds": partial(rule_of_45, signs=[_IN, _OUT, _BOTH], blanks=range(5, 9)),
    "clue-candidates": partial(on_its_own, cage=False),
    "clue-combinations": partial(on_its_own, cage=False),
    "clue-digit": partial(must_hold, cage=False),
    "common-rival": common_rival,
}
