"""The rules that an input states, as a set of names. Readers only gather them; `variant_of` decides."""

import re
from collections.abc import Collection
from functools import cache
from typing import TYPE_CHECKING

from sudokit.core.constraints.registry import kinds, variants
from sudokit.core.errors import PuzzleError, SudokitError
from sudokit.core.geometry import VARIANTS, variants_of
from sudokit.formats.drafts.cells import shown
from sudokit.formats.drafts.prose import CLASSIC, EXPLAINED_BY, rules_in_words
from sudokit.formats.option_names import option

if TYPE_CHECKING:
    from sudokit.core.constraints.kinds import Constraint

_OTHER_NAMES = {
    **dict.fromkeys(["standard", "normal", "regular", "plain", "sudoku"], CLASSIC),
    **dict.fromkeys(["x", "xsudoku", "sudokux", "diagonals"], "diagonal"),
    **dict.fromkeys(["hyper", "hypersudoku"], "windoku"),
    "irregular": "jigsaw",
    **dict.fromkeys(["killersudoku", "cages"], "killer"),
    **dict.fromkeys(["thermos", "thermometer", "thermometers"], "thermo"),
    "arrows": "arrow",
    "antiknight": "anti-knight",
    "antiking": "anti-king",
    **dict.fromkeys(["nonconsecutive", "anti-consecutive"], "non-consecutive"),
    **dict.fromkeys(["disjoint", "disjointgroups"], "disjoint-groups"),
}
_NEED_NO_CLUES = (
    "diagonal", "windoku", "jigsaw", "anti-knight", "anti-king", "non-consecutive", "disjoint-groups"
)  # fmt: skip
# Beside these clues, the same words may be about the clues.
_RIVALS = {"diagonal": ("little-killer",), "windoku": ("extra-regions",)}


def rules_listed(value: str) -> set[str]:
    """From the value of a tag, a key or an option, such as `diagonal,windoku`."""
    words = re.sub(r"[- _]?sudoku[- _]?", "sudoku", re.sub(r"\b(anti|non)[ _]", r"\1-", value.lower()))
    names = re.findall(r"[^\W_]+(?:-[^\W_]+)*", words)
    bare = (name if name in _OTHER_NAMES else name.removesuffix("sudoku") for name in names if name != "and")
    return {_OTHER_NAMES.get(name, name) for name in bare}


def checked_variant(value: str) -> str:
    """An option's value in its usual spelling."""
    rules = rules_listed(value)
    if not rules or _unknown(rules):
        raise SudokitError(f"the variant can't be {value!r}: choose from {', '.join(variants())}")
    return ",".join(sorted(rules))


def _unknown(rules: set[str]) -> set[str]:
    # The usual variants are known without loading any constraint.
    others = rules.difference(VARIANTS)
    return others and others.difference(variants())


def unsupported(rules: Collection[str]) -> PuzzleError:
    names = ", ".join(map(shown, sorted(rules)[:8]))
    return PuzzleError(f"the puzzle has rules that are not supported: {names}")


def variant_of(stated: set[str], mentioned: set[str], constraints: "Collection[Constraint]") -> str:
    """The variant that has all these rules. This is the one place that refuses any."""
    if unknown := _unknown(stated):
        raise unsupported(unknown)
    rules = stated | _switched_on(mentioned - stated - {CLASSIC}, stated, constraints)
    return ",".join(sorted(rules - {CLASSIC})) or CLASSIC


def _switched_on(mentioned: set[str], stated: set[str], constraints: "Collection[Constraint]") -> set[str]:
    """Words either describe a rule that the puzzle has, or plainly state one that needs no clues."""
    if not mentioned:
        return mentioned
    held = stated | variants_of(constraints)
    added = {
        rule for rule in mentioned - held if rule in _NEED_NO_CLUES and held.isdisjoint(_RIVALS.get(rule, ()))
    }
    held |= added
    described = {term for name in held - {"jigsaw", "samurai", CLASSIC} for term in _terms_of(name)}
    if sum(each.id == "diagonal" for each in constraints) != 1 and "diagonal" in held:
        described.add("both diagonals")
    if left := {term for term in mentioned - held - described if held.isdisjoint(EXPLAINED_BY.get(term, ()))}:
        names = ", ".join(map(shown, sorted(left)[:8]))
        overruling = ",".join([CLASSIC, *sorted(held - added - {CLASSIC})])
        raise PuzzleError(
            f"the puzzle's words name rules that are not supported, or whose clues it lacks: {names} "
            f"(if the words are no rules, give {option('variant', overruling)})"
        )
    return added


@cache
def _terms_of(variant: str) -> set[str]:
    """What a rule's own name and sentence mention. So a plug-in's words are understood too."""
    alike = (kind for kind in kinds().values() if (kind.variant or kind.id) == variant)
    words = (f"{kind.name} sudoku. {kind.name} rules. {kind.rule}" for kind in alike)
    return rules_in_words(" ".join(words)) - {*_NEED_NO_CLUES, "killer"}
