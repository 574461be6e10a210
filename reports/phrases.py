"""Names for cells, digits, houses and chains: the filters of the templates."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from sudokit.core.geometry import SYMBOLS, Candidate, Cell, House
from sudokit.core.model.step import Chain, StrongLink
from sudokit.core.words import listed


def symbol(digit: int) -> str:
    return SYMBOLS[digit - 1]


def cells_of(candidates: Iterable[Candidate | Cell]) -> list[Cell]:
    return sorted({Cell(*each[:2]) for each in candidates})


def digits_of(candidates: Iterable[Candidate | int]) -> list[int]:
    return sorted({each if isinstance(each, int) else each.digit for each in candidates})


def cells(candidates: Iterable[Candidate | Cell], word: str = "and") -> str:
    return listed(cells_of(candidates), word)


def digits(candidates: Iterable[Candidate | int], word: str = "and") -> str:
    return listed(map(symbol, digits_of(candidates)), word)


def houses(named: Iterable[House], word: str = "and") -> str:
    """Such as `rows 2 and 5 and box 3`."""
    numbers: dict[str, set[int]] = {}
    for house in named:
        numbers.setdefault(house.kind, set()).add(house.number)
    kinds = []
    for kind, each in numbers.items():
        plural = "" if len(each) == 1 or word == "or" else "es" if kind == "box" else "s"
        kinds.append(f"{kind}{plural} {listed(sorted(each), word)}")
    return listed(kinds, word)


def in_cells(candidates: Iterable[Candidate], link: str = "in", word: str = "and") -> str:
    """Such as `3 in r1c2 and r1c5, and 4 and 7 in r2c2`: by digit or by cell, whichever is shorter."""
    members = sorted(set(candidates))
    if len(members) == 1:
        return f"{symbol(members[0].digit)} {link} {members[0].cell}"
    by_digit = _alike(
        {digit: [c for c in members if c.digit == digit] for digit in digits_of(members)}, cells
    )
    by_cell = _alike({cell: [c for c in members if c.cell == cell] for cell in cells_of(members)}, digits)
    phrases = [
        f"{digits(group, word)} {link} {cells(group, word)}" for group in min(by_digit, by_cell, key=len)
    ]
    return listed([f"{phrase}," for phrase in phrases[:-1]] + phrases[-1:], word).replace(",,", ",")


def _alike(groups: Mapping[Any, list[Candidate]], name: Callable[..., str]) -> list[list[Candidate]]:
    """Merges the groups that have the same name."""
    merged: dict[str, list[Candidate]] = {}
    for group in groups.values():
        merged.setdefault(name(group), []).extend(group)
    return list(merged.values())


def eureka(chain: Chain) -> str:
    """The forums' notation: `=` is a strong link and `-` a weak one, as in `(5)r1c2=(5)r1c7-(5=4)r3c7`."""
    return " - ".join([*map(_strong_link, chain.links), *["loop"] * chain.loop])


def _strong_link(link: StrongLink) -> str:
    start, end = symbol(link.start[0].digit), symbol(link.end[0].digit)
    if link.cells and start != end:
        return f"({start}={end}){_compact(link.cells)}"
    return f"({start}){_compact(link.start)} = ({end}){_compact(link.end)}"


def _compact(members: Iterable[Candidate | Cell]) -> str:
    """Such as `r1c23`, where every number is one character."""
    named = cells_of(members)
    rows, columns = sorted({row for row, _ in named}), sorted({column for _, column in named})
    if len(rows) * len(columns) == len(named) and max(*rows, *columns) < 10:
        return f"r{''.join(map(str, rows))}c{''.join(map(str, columns))}"
    if len(rows) > 1:
        return ",".join(_compact(cell for cell in named if cell.row == row) for row in rows)
    return ",".join(map(str, named))


def article(name: str) -> str:
    """The name after `a` or `an`. Initials go by the sound of their first letter."""
    spelled = not name[1:2].islower()
    vowel = name[:1].upper() in ("8AEFHILMNORSX" if spelled and not name.startswith("BUG") else "AEIO")
    return f"{'an' if vowel else 'a'} {name}"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def number_word(number: int) -> str:
    words = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
    return words[number] if number < len(words) else str(number)


def duration(minutes: float) -> str:
    return counted(max(1, round(minutes)), "minute")


def sentence(text: object) -> str:
    """With a capital first letter, and the rest as it is."""
    return str(text)[:1].upper() + str(text)[1:]


FILTERS: dict[str, Callable[..., Any]] = {
    each.__name__: each
    for each in (
        *(symbol, listed, cells_of, digits_of, cells, digits, houses, in_cells),
        *(eureka, article, counted, number_word, duration, sentence),
    )
}
