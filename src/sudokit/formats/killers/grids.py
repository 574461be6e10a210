"""Killers of several lines, typed, Janko's or ISS's. Each is folded into one line, for the scanner."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from sudokit.formats.drafts.draft import TAG
from sudokit.formats.model import SIZES
from sudokit.formats.source import plain, whole_lines

_PAIR = re.compile(r"(?<!\w)(r\d\d?c\d\d?|[A-Za-z]{1,2}|\d{1,3})\s*[=:]\s*([0-9?][^\s,;]*)", re.IGNORECASE)
_FILLER = re.compile(r"(?i)(?:\W|_|sums?|cages|givens|totals)*")
_JANKO = re.compile(r"\s*(\d\d?)\s+\1\s*")
_ISS_ITEMS = re.compile(r"\s*\.(?:[A-Z][a-z]{3}|[XV]?~)\S*\s*")
_BLANKS = ("-", ".", "0", "_")
# A grid of 16 rows, with a ruled or blank line after each, twice over.
_REACH = 70
_MOST_ITEMS = 3000


def folded(texts: Iterable[str]) -> Iterator[str]:
    """The same number of lines, so that errors name the right one."""
    source = (plain(line) for text in whole_lines(texts) for line in text.split("\n")[:-1])
    ahead: deque[str] = deque()
    behind: list[str] = []

    def has_more() -> bool:
        ahead.extend(islice(source, 0 if ahead else 1))
        return bool(ahead)

    def take_while(belongs: Callable[[str], object]) -> list[str]:
        taken: list[str] = []
        while len(taken) < _MOST_ITEMS and has_more() and belongs(ahead[0]):
            taken.append(ahead.popleft())
        return taken

    while has_more():
        if (size := _JANKO.fullmatch(ahead[0])) and int(size[1]) in SIZES:
            ahead.extend(islice(source, max(0, _REACH - len(ahead))))
            ahead = deque(_janko(list(ahead), int(size[1])))
            behind.append(ahead.popleft())
        elif _is_sums(ahead[0]) and (start := _map_start(behind, _PAIR.findall(ahead[0])[0][0])) is not None:
            sums = take_while(_goes_on)
            # Tags after a gap are for the puzzles that follow.
            while len(sums) > 1 and not (sums[-1].strip() and (sums[-2].strip() or _is_sums(sums[-1]))):
                ahead.appendleft(sums.pop())
            behind = _typed(behind, start, sums)
        else:
            behind += _iss(take_while(_ISS_ITEMS.fullmatch)) or [ahead.popleft()]
        if len(behind) > 2 * _REACH:
            yield "\n".join([*behind[:-_REACH], ""])
            del behind[:-_REACH]
    yield "\n".join([*behind, ""])


def _is_sums(line: str) -> bool:
    rest, count = _PAIR.subn("", TAG.sub("", line))
    return count > 0 and bool(_FILLER.fullmatch(rest))


def _goes_on(line: str) -> bool:
    """More sums, givens or tags."""
    return (
        not line.strip() or _is_sums(line) or bool(TAG.search(line) and _FILLER.fullmatch(TAG.sub("", line)))
    )


def _labels(line: str) -> list[str]:
    """Spaced, or run together as in `aab bcc dde`."""
    if len(line) > 200 or not re.fullmatch(r"[\w\s.,;|│\"-]*", line) or re.fullmatch(r"[\s|,;-]*", line):
        return []
    words = re.findall(r"[^\W_]+|[._-]", line)
    is_spaced = max(map(len, words), default=0) < 3 and len(words) > 2 and not re.search(r"\w\.|\.\w", line)
    return ["." if label in "-_" else label for label in (words if is_spaced else "".join(words))]


def _rows_above(lines: list[str], end: int) -> list[int]:
    """Where the rows of the grid that ends before `end` stand. One may be a cell short or long."""
    rows: list[int] = []
    for at in reversed(range(end)):
        labels = _labels(lines[at])
        if _FILLER.fullmatch(lines[at]) and set(labels) != {"."}:
            continue
        widths = sorted(len(_labels(lines[row])) for row in rows) or [len(labels)]
        width = widths[len(widths) // 2]
        if len(labels) < 3 or abs(len(labels) - width) > 1 or len(rows) >= width:
            break
        rows.insert(0, at)
    return rows


def _map_start(lines: list[str], label: str) -> int | None:
    rows = _rows_above(lines, len(lines))
    return rows[0] if len(rows) > 2 and any(label in _labels(lines[row]) for row in rows) else None


def _typed(lines: list[str], start: int, sums: list[str]) -> list[str]:
    rows = [_labels(lines[row]) for row in _rows_above(lines, len(lines))]
    text = " ".join(sums)
    words = [f"{name}={value}" for name, value in _PAIR.findall(TAG.sub("", text)) + TAG.findall(text)]
    above = _rows_above(lines, start)
    givens = [_labels(lines[row]) for row in above]
    # A grid of digits has the givens, unless a bare gap makes it a puzzle of its own.
    between = "".join(lines[above[-1] + 1 : start]) if above else ""
    is_joined = above and (above[-1] + 1 == start or "cages" in between.lower())
    if is_joined and [len(row) for row in givens] == [len(rows)] * len(rows):
        start = above[0]
        for row, digits in enumerate(givens, 1):
            words += [f"r{row}c{at}={digit}" for at, digit in enumerate(digits, 1) if digit not in _BLANKS]
    return [*lines[:start], _line(rows, words), *[""] * (len(lines) + len(sums) - start - 1)]


def _janko(lines: list[str], size: int) -> list[str]:
    """Under the size, a grid of sums and a grid of labels. Any other lines are left as they are."""
    places = [at for at, line in enumerate(lines) if line.strip()][1 : 1 + 2 * size]
    rows = [lines[at].split() for at in places]
    totals, labels = ([word for row in half for word in row] for half in (rows[:size], rows[size:]))
    if not len(totals) == len(labels) == size * size or not all(map(str.isalnum, labels)):
        return lines
    pairs = [(label, total) for label, total in zip(labels, totals, strict=True) if total not in _BLANKS]
    # A jigsaw, or a puzzle above its solution, has the same layout but only a label for each digit.
    if len(set(labels)) <= size:
        return lines
    line = _line(rows[size:], [f"{label}={total}" for label, total in pairs])
    return [line, *[""] * places[-1], *lines[places[-1] + 1 :]]


def _iss(lines: list[str]) -> list[str]:
    """A line of just one item shows that the lines are one puzzle, and not a list."""
    is_one = any(line.count(".") == 1 for line in lines)
    return ["".join(map(str.strip, lines)), *[""] * (len(lines) - 1)] if is_one else lines


def _line(rows: list[list[str]], words: list[str]) -> str:
    return " ".join(["/".join(map(",".join, rows)), *words])
