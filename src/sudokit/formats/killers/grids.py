"""Killers of several lines, typed, Janko's or ISS's. Each is folded into one line, for the scanner."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from sudokit.formats.drafts.draft import TAG
from sudokit.formats.model import SIZES
from sudokit.formats.source import plain, whole_lines

Rows = dict[int, list[str]]  # each line's labels, by where it stands

_LABELS, _RULED = re.compile(r'[\w\s.,;|│"-]*'), re.compile(r"[\s|,;-]*")
_WORD, _DOTTED = re.compile(r"[^\W_]+|[._-]"), re.compile(r"\w\.|\.\w")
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
        elif _is_sums(ahead[0]) and (rows := _map_above(behind, ahead[0])):
            sums = take_while(_goes_on)
            # Tags after a gap are for the puzzles that follow.
            while len(sums) > 1 and not (sums[-1].strip() and (sums[-2].strip() or _is_sums(sums[-1]))):
                ahead.appendleft(sums.pop())
            behind = _typed(behind, rows, sums)
        else:
            behind += _iss(take_while(_ISS_ITEMS.fullmatch)) or [ahead.popleft()]
        if len(behind) > 2 * _REACH:
            yield "\n".join([*behind[:-_REACH], ""])
            del behind[:-_REACH]
    yield "\n".join([*behind, ""])


def _is_sums(line: str) -> bool:
    if "=" not in line and ":" not in line:
        return False
    rest, count = _PAIR.subn("", TAG.sub("", line))
    return count > 0 and bool(_FILLER.fullmatch(rest))


def _goes_on(line: str) -> bool:
    """More sums, givens or tags."""
    return (
        not line.strip() or _is_sums(line) or bool(TAG.search(line) and _FILLER.fullmatch(TAG.sub("", line)))
    )


def _labels(line: str) -> list[str]:
    """Spaced, or run together as in `aab bcc dde`."""
    if len(line) > 200 or not _LABELS.fullmatch(line) or _RULED.fullmatch(line):
        return []
    words = _WORD.findall(line)
    is_spaced = max(map(len, words), default=0) < 3 and len(words) > 2 and not _DOTTED.search(line)
    return ["." if label in "-_" else label for label in (words if is_spaced else "".join(words))]


def _rows_above(lines: list[str], end: int) -> Rows:
    """The grid that ends before `end`. One row may be a cell short or long."""
    rows: Rows = {}
    for at in filter(lines.__getitem__, reversed(range(end))):
        labels = _labels(lines[at])
        if _FILLER.fullmatch(lines[at]) and set(labels) != {"."}:
            continue
        widths = sorted(map(len, rows.values())) or [len(labels)]
        width = widths[len(widths) // 2]
        if len(labels) < 3 or abs(len(labels) - width) > 1 or len(rows) >= width:
            break
        rows[at] = labels
    return dict(reversed(rows.items()))


def _map_above(lines: list[str], sums: str) -> Rows:
    """Empty unless it has the label of the first sum."""
    rows, label = _rows_above(lines, len(lines)), next(_PAIR.finditer(sums))[1]
    return rows if len(rows) > 2 and any(label in row for row in rows.values()) else {}


def _typed(lines: list[str], rows: Rows, sums: list[str]) -> list[str]:
    start, text = min(rows), " ".join(sums)
    words = list(map("=".join, _PAIR.findall(TAG.sub("", text)) + TAG.findall(text)))
    givens = _rows_above(lines, start)
    # A grid of digits has the givens, unless a bare gap makes it a puzzle of its own.
    between = lines[max(givens, default=start) + 1 : start]
    is_joined = not between or "cages" in "".join(between).lower()
    if is_joined and [len(row) for row in givens.values()] == [len(rows)] * len(rows):
        start = min(givens)
        for row, digits in enumerate(givens.values(), 1):
            words += [f"r{row}c{at}={digit}" for at, digit in enumerate(digits, 1) if digit not in _BLANKS]
    return [*lines[:start], _line(rows.values(), words), *[""] * (len(lines) + len(sums) - start - 1)]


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


def _line(rows: Iterable[list[str]], words: list[str]) -> str:
    return " ".join(["/".join(map(",".join, rows)), *words])
