"""What the tests of readers and writers share."""

from sudokit.formats import Block, ReadOptions, read_items

JIGSAWS = [
    "AAABCABBCCDBCDDD",
    "AAABBAABBBCCCDDCEEDDCEEED",
    "AAAABBCCCAAABBBCCCAABBBBCCCDDDEEEFFFDDDEEEFFFDDDEEEFFFGGGHHHIIIGGGHHHIIIGGGHHHIII",
]


def read(data, **options):
    """Puzzles and Unreadables, with Blocks unpacked."""
    items = read_items(data, ReadOptions(**options))
    return [each for item in items for each in (item.puzzles() if isinstance(item, Block) else [item])]
