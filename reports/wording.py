"""Puts steps into words, in the current language and the position's own symbols.

The sentences are in `families`, one module a family. Each has `LESSONS` by technique id, and two functions
of a step's `Facts` that yield sentences: `pattern`, which gives no result away, and `reason`. It may have
`clue`, a pattern for hints, and `links`, which tells the step's chains link by link.
"""

from dataclasses import dataclass, replace
from functools import cache
from importlib import import_module
from types import ModuleType

from sudokit.core.model.position import Position
from sudokit.core.model.step import Step
from sudokit.core.words import _, by_count, in_symbols
from sudokit.messages.phrases import in_cells, paragraph
from sudokit.messages.technique_names import NAMES, technique_name
from sudokit.reports.eureka import eureka_lines
from sudokit.reports.facts import Facts, Sentences
from sudokit.reports.families.passages import Passage, branch_passages, clue_sightings
from sudokit.reports.reading.links import links_of

# Past these, a summary counts the eliminations.
MOST_LISTED = 3


@dataclass(frozen=True, slots=True)
class Explanation:
    """A step's words, in reading order. `notation` is Eureka, one string a chain."""

    pattern: str
    passages: tuple[Passage, ...] = ()
    reason: str = ""
    result: str = ""
    notation: tuple[str, ...] = ()

    def __str__(self) -> str:
        passages = [part for each in self.passages for part in (each.heading, *(t for _n, t in each.lines))]
        notation = [f"[{chain}]" for chain in self.notation]
        return paragraph([self.pattern, *passages, self.reason, self.result, *notation])


def name_of(step: Step) -> str:
    return technique_name(step.technique, step.name)


def describe(position: Position, step: Step) -> str:
    """The pattern, why it holds and what follows, as one paragraph."""
    return _own_text(step) or str(explanation(position, step))


def worded(position: Position, step: Step) -> Step:
    """The step as the API gives it: with its name, text, Eureka and links."""
    facts = Facts(position, step)
    told = _explanation(facts, with_trials=False)
    text, links = _own_text(step) or str(told), links_of(position, step, facts.branches)
    return replace(step, name=name_of(step), text=text, eureka=told.notation, links=links)


def explanation(position: Position, step: Step, with_trials: bool = False) -> Explanation:
    """`with_trials` also tells each trial within a trial, move by move."""
    return _explanation(Facts(position, step), with_trials)


def _explanation(facts: Facts, with_trials: bool) -> Explanation:
    position, step, family = facts.position, facts.step, _family(facts.id, facts.step.family)
    with in_symbols(position.symbols):
        passages = branch_passages(facts, with_trials)
        told = Explanation(
            paragraph(family.pattern(facts)),
            (*passages, *(family.links(facts) if hasattr(family, "links") else ())),
            paragraph([*family.reason(facts), *clue_sightings(facts)]),
            paragraph(_result(step)),
            eureka_lines(position, step),
        )
    # The API fills `text` with this very wording where a plug-in brings none.
    own = _own_text(step)
    return replace(told, pattern=own, reason="") if own and own != str(told) else told


def summary(step: Step) -> str:
    """The conclusions alone, such as `6 in r4c5`, in the current symbols."""
    if step.placements:
        return in_cells(step.placements)
    if len(step.eliminations) > MOST_LISTED:
        return by_count("removes {count} candidates", len(step.eliminations))
    return _("removes {removed}", removed=in_cells(step.eliminations, link="from"))


def lesson(technique: str, family: str) -> str:
    """A few sentences that teach a built-in technique; empty for any other."""
    texts = getattr(_family(technique, family), "LESSONS", {}).get(technique, ())
    texts = texts if isinstance(texts, tuple) else [texts]
    return paragraph(_(text) if isinstance(text, str) else str(text) for text in texts)


def clue(position: Position, step: Step) -> str:
    """The pattern, as far as a hint may show it."""
    family = _family(step.technique, step.family)
    with in_symbols(position.symbols):
        return paragraph(getattr(family, "clue", family.pattern)(Facts(position, step)))


def _result(step: Step) -> Sentences:
    if step.placements:
        yield _("Place {placed}.", placed=in_cells(step.placements))
    if step.eliminations:
        yield _("Remove {removed}.", removed=in_cells(step.eliminations, link="from"))


def _own_text(step: Step) -> str:
    return "" if step.technique in NAMES else step.text


@cache
def _family(technique: str, family: str) -> ModuleType:
    """A plug-in is told from its proof even if it joins a built-in family: its parts may be anything."""
    family = "killer" if technique == "last-cell" else family
    name = family.replace("-", "_") if technique in NAMES and family else "plugin"
    return import_module(f"sudokit.reports.families.{name}")
