"""What the tests of readers and writers share."""

from sudokit.core.errors import SudokitError
from sudokit.formats import Block, ReadOptions, Unreadable, read_items, writer

P = ".57...4..9816..........2..8...5.1.8.6...8..........6.7..4..7.6.879.4...2........3"
JIGSAWS = [
    "AAABCABBCCDBCDDD",
    "AAABBAABBBCCCDDCEEDDCEEED",
    "AAAABBCCCAAABBBCCCAABBBBCCCDDDEEEFFFDDDEEEFFFDDDEEEFFFGGGHHHIIIGGGHHHIIIGGGHHHIII",
]


def read(data, **options):
    """Puzzles and Unreadables, with Blocks unpacked."""
    items = read_items(data, ReadOptions(**options))
    return [each for item in items for each in (item.puzzles() if isinstance(item, Block) else [item])]


OPTIONS = [
    {},
    {},
    {},
    {},
    {"size": 4},
    {"size": 8, "tie_box": (4, 2)},
    {"variant": "jigsaw"},
    {"alphabet": "0-F"},
]


def check_any_input(data):
    """Any bytes give a printable error or puzzles, and those survive being written."""
    try:
        items = read(data, **OPTIONS[len(data) % len(OPTIONS)])
    except SudokitError as error:
        items = [Unreadable(1, str(error))]
    assert items
    for item in items[:8]:
        if isinstance(item, Unreadable):
            assert item.message.isprintable()
            assert 10 < len(item.message) < 400
        else:
            assert read(writer("json").piece(item)) == [item]


def rows_of(line, size=9):
    return "".join(line[at : at + size] + "\n" for at in range(0, len(line), size))
