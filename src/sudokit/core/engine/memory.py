"""The blocks behind the compiled engine's arrays."""

from mmap import ACCESS_COPY, mmap

_LARGE = 64 * 1024


def zeroed(owner: list[object], size: int) -> bytearray | mmap:
    """A large block is mapped, so that only the pages in use count, and generous limits cost nothing."""
    block = bytearray(size + 8) if size < _LARGE else mmap(-1, size, access=ACCESS_COPY)
    owner.append(block)
    return block
