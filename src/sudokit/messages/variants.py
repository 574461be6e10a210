"""What kind of Sudoku a puzzle is, and the rules that it adds."""

from sudokit.core.model.puzzle import Puzzle
from sudokit.core.words import N_, _

_KINDS = {
    "classic": N_("{size}×{size} Sudoku"),
    "diagonal": N_("{size}×{size} Diagonal Sudoku"),
    "jigsaw": N_("{size}×{size} Jigsaw Sudoku"),
    "windoku": N_("{size}×{size} Windoku"),
}
_RULES = {
    "diagonal": N_("Both long diagonals also hold every digit once. Diagonal 1 starts at the top left."),
    "jigsaw": N_("Irregular regions take the place of boxes."),
    "windoku": N_("Each window also holds every digit once. Windows are numbered as boxes are."),
}


def kind_of(puzzle: Puzzle) -> str:
    """Such as `9×9 Jigsaw Sudoku`."""
    shape = puzzle.geometry
    boxless = shape.variant == "classic" and not shape.box
    return _(N_("{size}×{size} Latin square") if boxless else _KINDS[shape.variant], size=shape.size)


def rules_of(puzzle: Puzzle) -> list[str]:
    """Sentences on how it differs from a classic Sudoku."""
    shape = puzzle.geometry
    rules = [_(_RULES[shape.variant])] if shape.variant in _RULES else []
    if not shape.box and not shape.regions:
        rules.append(_("It has no boxes."))
    if puzzle.clue_marks:
        rules.append(_("The pencil marks are clues: each cell takes one of its own."))
    return rules
