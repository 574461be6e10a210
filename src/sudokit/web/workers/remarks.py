"""What a game says of faulty notes. It names one place and no true digit, since it costs no hint."""

from dataclasses import replace

from sudokit.core.model.puzzle import Puzzle
from sudokit.core.model.results import Hint
from sudokit.core.words import _
from sudokit.grader.help.mistakes import read
from sudokit.messages import phrases


def remark_on_notes(puzzle: Puzzle, solution: bytes) -> Hint | None:
    """None if the notes are sound, or a digit is wrong, which comes first."""
    layers = [replace(puzzle, marks=notes.marks, notes=(notes,)) for notes in puzzle.notes]
    for noted in layers or [puzzle]:
        if not (lost := read(noted, solution).lost_marks):
            continue
        cell, digit, shape = lost[0].cell, lost[0].digit, puzzle.geometry
        if not noted.notes or noted.notes[0].style != "box":
            text = _("There is a mistake: the notes in {cell} lack its digit.", cell=cell)
            return Hint(noted, "mistake", (cell,), (), text, look=(cell,))
        box, marks = shape.houses_of[cell][0], noted.notes[0].marks
        places = tuple(each for each in box.cells if marks[shape.index(each)] >> digit - 1 & 1)
        text = _(
            "There is a mistake: in {house}, the corner notes of {digit} leave out its true cell.",
            house=phrases.house(box),
            digit=phrases.symbol(digit),
        )
        return Hint(noted, "mistake", places, (), text, look=places)
    return None
