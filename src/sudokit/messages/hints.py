"""What a hint says, where it is not a step."""

from sudokit.core.geometry import Cell
from sudokit.core.words import Message, _, message
from sudokit.messages.phrases import cells, symbol


@message
def mistake(complaint: Message | str) -> str:
    return _("There is a mistake: {complaint}.", complaint=complaint)


@message
def mistake_in(wrong: tuple[Cell, ...]) -> str:
    return _("There is a mistake: check {cells}.", cells=cells(wrong))


@message
def solved() -> str:
    return _("The puzzle is solved.")


@message
def digit_checked(cell: Cell, digit: int, right: bool) -> str:
    if right:
        return _("Yes, {cell} is {digit}.", cell=cell, digit=symbol(digit))
    return _("No, {cell} is not {digit}.", cell=cell, digit=symbol(digit))


@message
def marks_checked(cell: Cell, right: bool) -> str:
    if right:
        return _("Yes, the marks in {cell} are sound.", cell=cell)
    return _("No, the marks in {cell} lack its digit.", cell=cell)


@message
def nothing_to_check(cell: Cell) -> str:
    return _("{cell} is empty, so there is nothing to check", cell=cell)
