"""Words a hint. Below full detail it leads towards the obstacle, the hardest step on the way to the digit."""

from collections import Counter
from collections.abc import Sequence

from sudokit.core.errors import SudokitError
from sudokit.core.geometry import Cell
from sudokit.core.model.position import Position
from sudokit.core.model.results import Hint
from sudokit.core.model.step import SEARCH, Step
from sudokit.core.words import _, by_count, in_symbols, listed
from sudokit.messages import hints
from sudokit.messages.phrases import houses, in_cells, paragraph
from sudokit.messages.technique_names import NAMES
from sudokit.reports.eureka import eureka
from sudokit.reports.facts import Facts, Sentences
from sudokit.reports.wording import clue, describe, name_of

WHERE, TECHNIQUE, PATTERN, RESULT = DETAILS = (1, 2, 3, 4)
# More steps than these are counted by technique, and not told one by one.
MOST_LISTED = 3


def hint_text(hint: Hint, detail: int = RESULT) -> str:
    """1 says where to look, 2 names the technique, 3 shows the pattern and 4 gives the result."""
    if detail not in DETAILS:
        raise SudokitError(f"a hint's detail is from 1 to 4, not {detail}")
    if hint.kind == "mistake" and detail < RESULT:
        return str(hints.mistake_in(hint.cells))
    if not hint.steps or hint.position is None:
        return str(hint.message or hint.text)
    if detail < RESULT:
        with in_symbols(hint.position.symbols):
            return paragraph(_nudge(hint, detail))
    return "\n".join(
        _("{technique}: {text}", technique=name_of(step), text=step.text or describe(position, step))
        for position, step in hint.moments()
    )


def hint_look(hint: Hint, detail: int = RESULT) -> tuple[Cell, ...]:
    """The cells that the words point to: a mistake, the houses to search, and from detail 3 the pattern."""
    if not hint.steps:
        return hint.cells
    position, step = hint.moments()[hint.obstacle]
    # A single's pattern is its answer.
    if detail >= RESULT or (detail == PATTERN and step.family != "singles"):
        return step.pattern or tuple(placed.cell for placed in step.placements)
    return tuple(sorted({cell for house in Facts(position, step).whereabouts for cell in house.cells}))


def _nudge(hint: Hint, detail: int) -> Sentences:
    moments = hint.moments()
    earlier, (position, step) = moments[: hint.obstacle], moments[hint.obstacle]
    where = houses(Facts(position, step).whereabouts)
    if earlier:
        yield from _lead_up(earlier, detail)
        yield _("Then look at {houses}.", houses=where)
    else:
        yield _("Look at {houses}.", houses=where)
    if detail == WHERE:
        return
    if step.technique == SEARCH:
        yield _("No technique in use applies here, so the next step takes trial and error.")
    else:
        yield _("The technique to use is {technique}.", technique=name_of(step))
    if detail == PATTERN:
        yield clue(position, step)
        if step.family == "chains" and step.technique in NAMES:
            yield _("In Eureka notation: {chain}.", chain=eureka(position, step.chains[0]))
    if later := hint.steps[hint.obstacle + 1 :]:
        names = listed(map(name_of, later), "and then") if len(later) <= MOST_LISTED else _tally(later)
        yield by_count("After that, {techniques} will give a digit.", len(later), techniques=names)


def _lead_up(earlier: Sequence[tuple[Position, Step]], detail: int) -> Sentences:
    """The obstacle's pattern rests on what these steps remove, so that is told along with it."""
    steps = [step for _position, step in earlier]
    is_routine = not any(step.advanced for step in steps)
    if detail == WHERE:
        if is_routine:
            yield _("Some routine work on the candidates comes first.")
        else:
            yield _("Some easier work on the candidates comes first.")
        return
    told = _tally(steps)
    if len(steps) <= MOST_LISTED:
        told = listed(
            _("{technique} in {houses}", technique=name_of(step), houses=houses(Facts(at, step).whereabouts))
            for at, step in earlier
        )
    if is_routine:
        yield _("Routine work comes first: {steps}.", steps=told)
    else:
        yield _("Easier work comes first: {steps}.", steps=told)
    if detail == PATTERN:
        removed = sorted(gone for step in steps for gone in step.eliminations)
        yield _("That removes {removed}.", removed=in_cells(removed, link="from"))


def _tally(steps: Sequence[Step]) -> str:
    return listed(
        by_count("{technique} {count} times", times, technique=name) if times > 1 else name
        for name, times in Counter(map(name_of, steps)).items()
    )
