"""Puts steps and hints into words. The words themselves are in templates/wording, one file a family.

A family's file has `lessons` by technique id, and the macros `pattern(s)`, which gives no result away, and
`reason(s)`. It may have `clue(s)`, a pattern for hints; `spells_out(s)`, any text in which has the chains
told link by link; and `opening(s, chain)`, the heading for that.
"""

import re
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from sudokit.core.errors import SudokitError
from sudokit.core.model.position import Position
from sudokit.core.model.results import Hint
from sudokit.core.model.step import Chain, Step
from sudokit.reports.facts import Facts
from sudokit.reports.phrases import eureka
from sudokit.reports.reading.branches import Branch
from sudokit.reports.templating import TEMPLATES, template

DETAILS = (1, 2, 3, 4)
# A longer branch keeps its first and last moves.
MOST_MOVES = 40


@dataclass(frozen=True, slots=True)
class Passage:
    """A chain or a branch: a heading and numbered lines. A line numbered 0 stands for some left out."""

    heading: str
    lines: tuple[tuple[int, str], ...]


@dataclass(frozen=True, slots=True)
class Explanation:
    """A step's words, in reading order. `notation` is Eureka, one string a chain."""

    pattern: str
    passages: tuple[Passage, ...] = ()
    reason: str = ""
    result: str = ""
    notation: tuple[str, ...] = ()

    def __str__(self) -> str:
        passages = [part for each in self.passages for part in (each.heading, *(t for _, t in each.lines))]
        notation = [f"[{chain}]" for chain in self.notation]
        return " ".join(filter(None, [self.pattern, *passages, self.reason, self.result, *notation]))


def describe(position: Position, step: Step) -> str:
    """The pattern, why it holds and what follows, as one paragraph."""
    own = step.text if _family(step.technique, step.family) is None else ""
    return own or str(explanation(position, step))


def explanation(position: Position, step: Step) -> Explanation:
    facts, family = Facts(position, step), _family(step.technique, step.family)
    words = family or _macros("plugin")
    passages = [_branch(facts, branch) for branch in facts.branches]
    if hasattr(words, "spells_out") and _tidy(words.spells_out(facts)):
        passages += [_chain(facts, chain, words) for chain in step.chains]
    told = Explanation(
        _tidy(words.pattern(facts)),
        tuple(passages),
        _tidy(words.reason(facts)),
        _tidy(_macros("common").result(facts)),
        tuple(map(eureka, step.chains)),
    )
    # The API fills `text` with this very wording where a plug-in brings none.
    return told if family or step.text in ("", str(told)) else replace(told, pattern=step.text, reason="")


def summary(step: Step) -> str:
    """The conclusions alone, such as `r4c5 = 6`."""
    return _tidy(_macros("common").summary(step))


def lesson(technique: str, family: str) -> str:
    """A few sentences that teach a built-in technique; empty for any other."""
    words = _family(technique, family)
    return _tidy(words.lessons[technique]) if words else ""


def hint_text(hint: Hint, detail: int = 4) -> str:
    """1 says where to look, 2 names the technique, 3 shows the pattern and 4 gives the result."""
    if detail not in DETAILS:
        raise SudokitError(f"a hint's detail is from 1 to 4, not {detail}")
    position = hint.position
    if hint.kind == "mistake" and detail < 4:
        return _tidy(_macros("hints").mistake(hint.cells))
    if hint.kind != "step" or not hint.steps or position is None:
        return hint.text
    if detail < 4:
        # Later steps rest on the first one's result, so their patterns would give it away.
        facts = Facts(position, hint.steps[0])
        words = _family(facts.id, facts.step.family) or _macros("plugin")
        clue = getattr(words, "clue", words.pattern)(facts) if detail == 3 else ""
        return _tidy(_macros("hints").partial(facts, hint.steps[1:], detail, clue))
    return "\n".join(
        f"{step.name or step.technique}: {step.text or describe(before, step)}"
        for before, step in position.replay(hint.steps)
    )


def _branch(facts: Facts, branch: Branch) -> Passage:
    words = _macros("passages")
    numbered = list(enumerate(branch.moves, 1))
    skipped = len(numbered) - MOST_MOVES
    if skipped > 1:
        del numbered[MOST_MOVES - 8 : -8]
    lines = [(number, _tidy(words.move(facts, move))) for number, move in numbered]
    if skipped > 1:
        lines.insert(-8, (0, _tidy(words.skipped(skipped))))
    if ending := _tidy(words.ending(facts, branch)):
        lines.append((len(branch.moves) + 1, ending))
    return Passage(_tidy(words.assumption(facts, branch)), tuple(lines))


def _chain(facts: Facts, chain: Chain, family: Any) -> Passage:
    words, links = _macros("passages"), chain.links
    lines = (_tidy(words.link(link, before)) for link, before in zip(links, (None, *links), strict=False))
    opening = getattr(family, "opening", words.opening)
    return Passage(_tidy(opening(facts, chain)), tuple(enumerate(lines, 1)))


def _family(technique: str, family: str) -> Any:
    """None for a plug-in, even one that joins a built-in family: its parts may be anything."""
    words = _macros(f"families/{family}") if family in _families() else None
    return words if words and technique in words.lessons else None


@cache
def _families() -> set[str]:
    return {path.stem for path in (TEMPLATES / "wording" / "families").iterdir()}


@cache
def _macros(name: str) -> Any:
    return template(f"wording/{name}.j2").module


def _tidy(text: str) -> str:
    """Templates are laid out for their readers, so their white space means nothing."""
    return re.sub(r" (?=[,.;:)])", "", " ".join(text.split()))
