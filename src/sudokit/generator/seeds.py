"""The seed of each part of a job, from the one that the user gives."""

from hashlib import blake2b


def seed_from(*parts: int | str | bytes) -> int:
    """A 64-bit seed; different parts give unrelated streams."""
    return int.from_bytes(blake2b(ascii(parts).encode(), digest_size=8).digest(), "little")
