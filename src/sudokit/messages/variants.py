"""What kind of Sudoku a puzzle is, and the rules that it adds."""

from sudokit.core.geometry import Geometry
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.words import N_, _, listed

# How the steps tell one house of a kind from another.
_NUMBERING = {
    "diagonal": N_("Diagonal 1 starts at the top left."),
    "window": N_("Windows are numbered as boxes are."),
    "group": N_("Group 1 is the first cell of every box, group 2 the second, and so on."),
    "extra": N_("Extra regions are numbered as their first cells come, row by row."),
}


def variant_names(shape: Geometry) -> list[str]:
    names = [_("Samurai")] * bool(shape.grids) + [_("Jigsaw")] * bool(shape.regions)
    return list(dict.fromkeys(names + [_(each.name) for each in shape.constraints]))


def kind_of(puzzle: Puzzle) -> str:
    """Such as `9×9 Jigsaw Sudoku`."""
    shape = puzzle.geometry
    if shape.grids:
        return _("Samurai Sudoku")
    if shape.variant == "windoku":
        return _("{size}×{size} Windoku", size=shape.size)
    if len(names := variant_names(shape)) > 1:
        return _("{size}×{size} Sudoku: {kinds}", size=shape.size, kinds=listed(names))
    if names:
        return _("{size}×{size} {kind} Sudoku", size=shape.size, kind=names[0])
    return _(N_("{size}×{size} Sudoku") if shape.box else N_("{size}×{size} Latin square"), size=shape.size)


def clue_rules(shape: Geometry) -> list[str]:
    """A sentence for each kind of constraint on it."""
    if shape.grids:
        return [_("Each of the five 9×9 grids is a Sudoku, and a box where two overlap belongs to both.")]
    return list(dict.fromkeys(each.sentence(shape) for each in shape.constraints))


def rules_of(puzzle: Puzzle) -> list[str]:
    """Sentences on how it differs from a classic Sudoku."""
    shape = puzzle.geometry
    rules = [_("Irregular regions take the place of boxes.")] * bool(shape.regions) + clue_rules(shape)
    kinds = [house.kind for house in shape.houses]
    rules += [_(text) for kind, text in _NUMBERING.items() if kinds.count(kind) > 1]
    if any(clause.rule.distinct for clause in shape.clauses):
        rules.append(_("Cells that a clue keeps from holding the same digit see each other too."))
    if shape.grids:
        rules.append(
            _("Rows and columns count from 1 to 21 across the board, and boxes 1 to 9 in each grid.")
        )
    if not shape.box and not shape.regions:
        rules.append(_("It has no boxes."))
    if puzzle.clue_marks:
        rules.append(_("The pencil marks are clues: each cell takes one of its own."))
    return rules
