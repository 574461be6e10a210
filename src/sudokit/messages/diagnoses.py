"""What is wrong with a puzzle, or with a player's work on it. Each is a clause."""

from collections.abc import Sequence
from typing import Literal

from sudokit.core.constraints.kinds import Constraint
from sudokit.core.geometry import Candidate, Cell, House
from sudokit.core.words import N_, Conjunction, Message, _, by_count, message, ngettext
from sudokit.messages.phrases import clauses, house, in_cells, shortlist, symbol

Cause = Literal["missing", "mistyped", "either"]
# Each with the value that it may have been meant to have.
Suspects = Sequence[tuple[Constraint, int | None]]
_CAUSES = {
    "missing": N_("{solutions}, so a clue is probably missing"),
    "mistyped": N_("{solutions}, so a clue is probably mistyped"),
    "either": N_("{solutions}, so a clue is probably missing or mistyped"),
}


def _each_in_its_cell(candidates: Sequence[Candidate], word: Conjunction = "and") -> str:
    return shortlist((in_cells([candidate]) for candidate in candidates), word)


@message
def wrong_entries(entries: Sequence[Candidate]) -> str:
    named = _each_in_its_cell(entries)
    return ngettext("the {entries} is wrong", "the {entries} are wrong", len(entries), entries=named)


@message
def lost_marks(marks: Sequence[Candidate]) -> str:
    named = _each_in_its_cell(marks)
    return by_count("the pencil marks lack {marks}, which can't be ruled out", len(marks), marks=named)


@message
def mistaken_position(mistake: Message) -> str:
    return _("the position has a mistake: {mistake}", mistake=mistake)


@message
def clashing_clues(within: House, first: Cell, second: Cell, digit: int) -> str:
    names = {"first": first, "second": second, "digit": symbol(digit), "house": house(within)}
    return _("the clues clash: {first} and {second} are both {digit} in {house}", **names)


@message
def several_solutions(
    count: int,
    complete: bool,
    cause: Cause,
    differing: Sequence[Cell],
    settling: Sequence[Cell],
    suspects: Sequence[Cell],
) -> str:
    if complete:
        solutions = by_count("the puzzle has {count} solutions", count)
        differences = _("they differ in {cells}", cells=shortlist(differing))
    else:
        solutions = by_count("the puzzle has {count} or more solutions", count)
        differences = _("some of them differ in {cells}", cells=shortlist(differing))
    parts = [_(_CAUSES[cause], solutions=solutions), differences]
    if settling:
        parts.append(_("one more clue could settle it in {cells}", cells=shortlist(settling, "or")))
    if suspects:
        named = shortlist(suspects, "or")
        parts.append(_("another digit for the clue in {cells} would leave one solution", cells=named))
    return clauses(parts)


@message
def lost_candidates(candidates: Sequence[Candidate]) -> str:
    named = _each_in_its_cell(candidates)
    return _("the candidates leave no solution: they lack the true {candidates}", candidates=named)


@message
def maybe_lost_candidates(candidates: Sequence[Candidate]) -> str:
    named = _each_in_its_cell(candidates, "or")
    return _("the candidates leave no solution: they may lack {candidates}", candidates=named)


@message
def no_cell_to_blame() -> str:
    return _("the candidates leave no solution, and no one cell is to blame")


@message
def likely_typo(suspects: Sequence[Cell]) -> str:
    named = shortlist(suspects, "or")
    return _("the puzzle has no solution; the likely typo is the clue in {cells}", cells=named)


@message
def several_typos() -> str:
    return _("the puzzle has no solution, and several clues must be wrong")


@message
def no_typo_found() -> str:
    return _("the puzzle has no solution, and a short search found no one clue to blame")


@message
def broken_clue(clue: Constraint, givens: Sequence[Cell]) -> str:
    named = clue.called(None if clue.cells else givens[0])
    return ngettext(
        "the given in {cells} breaks {clue}", "the givens in {cells} break {clue}",
        len(givens), cells=shortlist(givens), clue=named,
    )  # fmt: skip


@message
def wrong_total(total: int, expected: int, suspects: Suspects) -> str:
    said = _("the cages add up to {total}, but the grid holds {expected}", total=total, expected=expected)
    if not suspects:
        return clauses([said, _("a short search found no one sum to blame")])
    return clauses([said, _("the likely typo is {clues}", clues=_suspected(suspects))])


@message
def likely_clue(suspects: Suspects, givens: Sequence[Cell]) -> str:
    parts = [_("the puzzle has no solution; the likely mistake is {clues}", clues=_suspected(suspects))]
    if givens:
        parts.append(_("or else it is the given in {cells}", cells=shortlist(givens, "or")))
    return clauses(parts)


@message
def missing_cage(solutions: Message, bare: Sequence[Cell]) -> str:
    return clauses([str(solutions), _("no cage's sum covers {cells}", cells=shortlist(bare))])


def _suspected(suspects: Suspects) -> str:
    def named(clue: Constraint, meant: int | None) -> str:
        if meant is not None:
            return _(
                "{clue} ({meant} in place of {value})", clue=clue.called(), meant=meant, value=clue.value
            )
        return clue.called() if clue.cells else _("the rule “{name}”", name=_(clue.name))

    return shortlist((named(*each) for each in suspects), "or", most=6)
