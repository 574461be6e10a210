"""Remembers what a run has given out, in about 16 bytes an item."""

import cython

if not cython.compiled:
    from sudokit.core.engine.raw import *
    from sudokit.core.engine.vocabulary import *


@cython.final
@cython.cclass
class Seen:
    """A set of 64-bit fingerprints. A repeat is always caught; a clash would only cost one new item."""

    memory: list[bytes]
    slots: Words
    capacity: Long
    used: Long

    def __init__(self) -> None:
        self.memory = []
        self.capacity, self.used = 1024, 0
        self.slots = Words(self.memory, self.capacity)

    def add(self, item: bytes) -> bool:
        """Whether it is new."""
        return self.insert(fingerprint(reading(item), len(item)))

    def add_packed(self, items: bytes, length: Int) -> bytes:
        """Those of the packed items that are new."""
        fresh = bytearray(len(items))
        kept: Long = 0
        for index in range(len(items) // length):
            item = skip(reading(items), index * length)
            if self.insert(fingerprint(item, length)):
                copy_raw(skip(writing(fresh), kept), item, length)
                kept += length
        return as_bytes(writing(fresh), kept)

    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def insert(self, mark: Word) -> Bool:
        slot: Long = mark >> 16 & self.capacity - 1
        while self.slots[slot]:
            if self.slots[slot] == mark:
                return False
            slot = slot + 1 & self.capacity - 1
        self.slots[slot] = mark
        self.used += 1
        if 4 * self.used > 3 * self.capacity:
            old_memory, old_slots, old_capacity = self.memory, self.slots, self.capacity
            self.memory = []
            self.slots = Words(self.memory, 2 * old_capacity)
            self.capacity, self.used = 2 * old_capacity, 0
            for slot in range(old_capacity):
                if old_slots[slot]:
                    self.insert(old_slots[slot])
            old_memory.clear()
        return True


@cython.cfunc
def fingerprint(item: Raw, length: Long) -> Word:
    """FNV-1a, and never 0."""
    whole: Word = 0xFFFFFFFFFFFFFFFF
    prime: Word = 0x100000001B3
    mark: Word = 0xCBF29CE484222325
    for index in range(length):
        mark = (mark ^ item[index]) * prime & whole
    return mark or 1
