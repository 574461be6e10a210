"""The names that fill the placeholders of sentences: digits, cells, houses, numbers and levels."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import chain, repeat
from typing import Any, Literal

from sudokit.core.geometry import SYMBOLS, Candidate, Cell, House
from sudokit.core.inflection import capitalised, in_every_form, joined
from sudokit.core.words import (
    N_,
    Conjunction,
    _,
    by_count,
    listed,
    ngettext,
    own_symbols,
    pgettext,
    with_commas,
    worded,
)

_NUMBER_WORDS = (
    *(N_("no"), N_("one"), N_("two"), N_("three"), N_("four")),
    *(N_("five"), N_("six"), N_("seven"), N_("eight"), N_("nine")),
)
_LEVELS = {
    N_("beginner"): N_("A beginner puzzle"),
    N_("easy"): N_("An easy puzzle"),
    N_("medium"): N_("A medium puzzle"),
    N_("hard"): N_("A hard puzzle"),
    N_("expert"): N_("An expert puzzle"),
    N_("extreme"): N_("An extreme puzzle"),
}
_HOUSES: dict[str, Callable[[int, str], str]] = {
    "row": lambda count, named: ngettext("row {numbers}", "rows {numbers}", count, numbers=named),
    "column": lambda count, named: ngettext("column {numbers}", "columns {numbers}", count, numbers=named),
    "box": lambda count, named: ngettext("box {numbers}", "boxes {numbers}", count, numbers=named),
    "region": lambda count, named: ngettext("region {numbers}", "regions {numbers}", count, numbers=named),
    "window": lambda count, named: ngettext("window {numbers}", "windows {numbers}", count, numbers=named),
    "group": lambda count, named: ngettext("group {numbers}", "groups {numbers}", count, numbers=named),
    "extra": lambda count, named: ngettext(
        "extra region {numbers}", "extra regions {numbers}", count, numbers=named
    ),
    "diagonal": lambda count, named: ngettext(
        "diagonal {numbers}", "diagonals {numbers}", count, numbers=named
    ),
}
_GRIDS = {
    "top left": N_("{houses} (top left grid)"),
    "top right": N_("{houses} (top right grid)"),
    "middle": N_("{houses} (middle grid)"),
    "bottom left": N_("{houses} (bottom left grid)"),
    "bottom right": N_("{houses} (bottom right grid)"),
}
_CANDIDATES = {"in": N_("{digits} in {cells}"), "from": N_("{digits} from {cells}")}
_cell_at = cache(Cell._make)


def symbol(digit: int) -> str:
    return (own_symbols() or SYMBOLS)[digit - 1]


def a_digit(digit: int) -> str:
    """Such as `a 5` or `an 8`."""
    sign = symbol(digit)
    vowel = sign in ("8", "11", *"AEFHILMNO")
    return _("an {digit}", digit=sign) if vowel else _("a {digit}", digit=sign)


def cells_of(candidates: Iterable[Candidate | Cell]) -> list[Cell]:
    return list(map(_cell_at, sorted({each[:2] for each in candidates})))


def digits_of(candidates: Iterable[Candidate | int]) -> list[int]:
    return sorted({each if isinstance(each, int) else each.digit for each in candidates})


def cells(candidates: Iterable[Candidate | Cell], word: Conjunction = "and") -> str:
    return listed(cells_of(candidates), word)


def digits(candidates: Iterable[Candidate | int], word: Conjunction = "and") -> str:
    return listed(map(symbol, digits_of(candidates)), word)


def slashed(options: Iterable[int]) -> str:
    """Such as `3/5`."""
    return "/".join(map(symbol, options))


def house(named: House) -> str:
    return _in_grid(_HOUSES[named.kind](1, str(named.number)), named.grid)


def houses(named: Iterable[House], word: Conjunction = "and") -> str:
    """Such as `rows 2 and 5 and box 3`."""
    grids: dict[str, list[House]] = {}
    for each in named:
        grids.setdefault(each.grid, []).append(each)
    return listed((_in_grid(_of_one_grid(alike, word), grid) for grid, alike in grids.items()), word)


def _in_grid(named: str, grid: str) -> str:
    return _(_GRIDS[grid], houses=named) if grid else named


def _of_one_grid(named: Iterable[House], word: Conjunction) -> str:
    numbers: dict[str, set[int]] = {}
    for each in named:
        numbers.setdefault(each.kind, set()).add(each.number)
    kinds = (
        _HOUSES[kind](1 if word == "or" else len(alike), listed(sorted(alike), word))
        for kind, alike in numbers.items()
    )
    return listed(kinds, word)


def in_cells(
    candidates: Iterable[Candidate], word: Conjunction = "and", link: Literal["in", "from"] = "in"
) -> str:
    """Such as `3 in r1c2 and r1c5, and 4 and 7 in r2c2`: by digit or by cell, whichever is shorter."""
    members = sorted(set(candidates))
    if len(members) == 1:
        return _(_CANDIDATES[link], digits=symbol(members[0].digit), cells=members[0].cell)
    if len(used := digits_of(members)) == 1:
        return _(_CANDIDATES[link], digits=symbol(used[0]), cells=cells(members, word))
    by_digit = {digit: [c for c in members if c.digit == digit] for digit in used}
    by_cell = {cell: [c for c in members if c.cell == cell] for cell in cells_of(members)}
    groups = min(_alike(by_digit, cells_of), _alike(by_cell, digits_of), key=len)
    named = [_(_CANDIDATES[link], digits=digits(group, word), cells=cells(group, word)) for group in groups]
    return listed_apart(named, word)


def _alike(groups: Mapping[Any, list[Candidate]], key: Callable[..., list[Any]]) -> list[list[Candidate]]:
    """Merges the groups that have the same key."""
    merged: dict[tuple[Any, ...], list[Candidate]] = {}
    for group in groups.values():
        merged.setdefault(tuple(key(group)), []).extend(group)
    return list(merged.values())


def listed_apart(items: Sequence[str], word: Conjunction = "and") -> str:
    """`a, b, and c`, for items that may be lists themselves."""
    if len(items) < 2:
        return listed(items)
    last_two = N_("{others}, or {last}") if word == "or" else N_("{others}, and {last}")
    return _(last_two, others=with_commas(items[:-1]), last=items[-1])


def shortlist(things: Iterable[object], word: Conjunction = "and", most: int = 12) -> str:
    """`a, b and 5 more`."""
    named = list(things)
    if len(named) > most:
        named[most - 1 :] = [by_count("{count} more", len(named) - most + 1)]
    return listed(named, word)


def clauses(parts: Iterable[str]) -> str:
    """Whole clauses, side by side in one sentence."""
    return joined(pgettext("between clauses", "; "), parts)


def as_sentence(parts: Iterable[str]) -> str:
    """One sentence of whole clauses; empty if there are none."""
    said = clauses(parts)
    return said and _("{clauses}.", clauses=sentence(said))


def first_and_rest(first: str, rest: str) -> Iterator[str]:
    """The texts for a series of clauses, whose first is told more fully."""
    return chain([first], repeat(rest))


def paragraph(sentences: Iterable[str]) -> str:
    return side_by_side(filter(None, sentences))


def side_by_side(texts: Iterable[str]) -> str:
    """With a space between them, in a language that has spaces."""
    return _("{one} {next}", one="", next="").join(texts)


def sentence(text: object) -> str:
    """With a capital first letter, unless it starts with a cell's name."""
    return in_every_form(capitalised, worded(text))


def number_word(number: int) -> str:
    return _(_NUMBER_WORDS[number]) if number < len(_NUMBER_WORDS) else str(number)


def level_name(level: str) -> str:
    return _(level) if level in _LEVELS else level


def a_puzzle_of(level: str) -> str:
    return _(_LEVELS[level])


def duration(minutes: float) -> str:
    return ngettext("{count} minute", "{count} minutes", max(1, round(minutes)))
