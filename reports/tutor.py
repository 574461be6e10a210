"""A hint and a lesson for a beginner at a terminal: with the board, and the terms in plain words."""

import re
from collections.abc import Iterable, Iterator

from sudokit.core.model.position import Position
from sudokit.core.model.results import Hint, Lesson
from sudokit.core.model.step import Step
from sudokit.core.words import N_, _, pgettext
from sudokit.messages.phrases import level_name, paragraph
from sudokit.reports.hints import PATTERN, RESULT
from sudokit.reports.reading.cross_hatching import needs_marks
from sudokit.reports.terminal import candidate_grid, with_clues, wrapped
from sudokit.reports.wording import explanation, name_of

# Of the scripts that put spaces between words.
_LETTER = "[a-zà-ӿ]"
# It looks behind only once it has met an r, which is far quicker.
_CELL = re.compile(r"r(?<!\wr)(\d+)c(\d+)\b", re.ASCII)


def hint_sheet(hint: Hint, detail: int) -> str:
    """`hint.text` is of that detail. Candidates are shown along with the words that rest on them."""
    moments = hint.moments()
    if not moments:
        return hint.text
    blocks = [with_clues(moments[0][0])]
    if detail < RESULT:
        told = [wrapped(hint.text)]
        if detail == PATTERN:
            blocks += _candidates(*moments[hint.obstacle], _("The candidates that the pattern assumes:"))
    else:
        told = [_told(*moment) for moment in moments]
        blocks += _candidates(*moments[0], _("The candidates that these steps start from:"))
    return _joined([*blocks, *told, _glossary(" ".join(blocks + told))])


def lesson_sheet(lesson: Lesson) -> str:
    technique = lesson.technique
    blocks = [f"{technique.name} ({technique.id})", wrapped(lesson.text)]
    if technique.level:
        facts = N_("Family: {family}. Level: {level}.")
        if not technique.enabled:
            facts = N_("Family: {family}. Level: {level}. It is off, unless --only names it.")
        blocks[0] += "\n" + _(facts, family=technique.family, level=level_name(technique.level))
    if lesson.position and lesson.step:
        example = lesson.position, lesson.step
        blocks += [_("An example:") + "\n" + with_clues(lesson.position)]
        blocks += [*_candidates(*example, _("Its candidates:")), _told(*example)]
    return _joined([*blocks, _glossary(" ".join(blocks[1:]))])


def _candidates(position: Position, step: Step, heading: str) -> list[str]:
    return [f"{heading}\n{candidate_grid(position)}"] if needs_marks(position, step) else []


def _told(position: Position, step: Step) -> str:
    words = explanation(position, step)
    opening, ending = _("{technique}: {text}", technique=name_of(step), text=words.pattern), words.reason
    lines = [wrapped(opening)] if words.passages else []
    for passage in words.passages:
        lines += [wrapped(passage.heading), *(wrapped(line, 4, "- ") for _number, line in passage.lines)]
    lines.append(wrapped(paragraph(["" if words.passages else opening, ending, words.result])))
    return "\n".join([*lines, *(_("Eureka: {chain}", chain=chain) for chain in words.notation)])


def _glossary(text: str) -> str:
    """Only of the terms that the text uses."""
    return "\n".join(wrapped(meaning, 2, "* ") for meaning in _meanings(text))


def _meanings(text: str) -> Iterator[str]:
    if cell := _CELL.search(text):
        meaning = N_("{cell} is the cell in row {row}, column {column}.")
        yield _(meaning, cell=cell[0], row=cell[1], column=cell[2])
    text = text.lower()
    for forms, meaning in _terms():
        for form in forms.lower().split("|"):
            if form in text and re.search(rf"{form}(?<!{_LETTER}{form})(?!{_LETTER})", text):
                yield _(meaning)
                break


def _terms() -> list[tuple[str, str]]:
    """Each term's forms, split by |, with its meaning."""
    return [
        (
            pgettext("forms of a term", "box|boxes"),
            N_("Boxes are numbered in reading order, from 1 at the top left."),
        ),
        (
            pgettext("forms of a term", "candidate|candidates"),
            N_("A candidate is a digit that a cell could still take."),
        ),
        (
            pgettext("forms of a term", "house|houses"),
            N_("A house is a group of cells that holds each digit once, such as a row."),
        ),
        (
            pgettext("forms of a term", "see|sees|seeing"),
            N_("A cell sees those in its row, column and box, and can't have the same digit as any."),
        ),
        (
            pgettext("forms of a term", "cage|cages"),
            N_("A cage is a group of cells whose digits differ and add up to a given sum."),
        ),
        (
            pgettext("forms of a term", "pivot"),
            N_("The pivot is the cell in the middle of the pattern, which sees the others."),
        ),
        (
            pgettext("forms of a term", "pincer|pincers"),
            N_("The pincers are the cells at the pattern's two ends."),
        ),
        (
            pgettext("forms of a term", "fin|fins"),
            N_("A fin is an extra place for the digit, just outside the pattern."),
        ),
        (
            pgettext("forms of a term", "Eureka"),
            N_("In Eureka, = reads “if not this, then that”, and - “if this, then not that”."),
        ),
    ]


def _joined(blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, blocks))
