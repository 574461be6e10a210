"""Any bytes give puzzles or a clear error."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import FIXTURES
from support.formats import check_any_input

SAMPLES = [
    path.read_bytes() for path in sorted((FIXTURES / "inputs").glob("[!.]*")) if path.stat().st_size < 2000
]
SIGNS = b'0123456789.,;|-+*_ \t\n\n\r"[]{}<>:#=/uxAGEI\xff\0'
quickly = settings(derandomize=True, max_examples=150, deadline=None, database=None)


def damaged(chance, samples=SAMPLES):
    data = bytearray(chance.choice(samples))
    for _ in range(chance.randint(1, 4)):
        at, donor = chance.randint(0, len(data)), chance.choice([data, chance.choice(samples)])
        start = chance.randint(0, len(donor))
        inserts = [b"", bytes([chance.choice(SIGNS)]), donor[start : start + chance.randint(1, 200)]]
        data[at : at + chance.choice([0, 1, 1, 20, 500])] = chance.choice(inserts)
    return bytes(data)


@quickly
@given(st.binary(max_size=300) | st.lists(st.sampled_from(SIGNS), max_size=300).map(bytes))
def test_any_bytes(data):
    check_any_input(data)


def test_damaged_files():
    chance = random.Random(1)
    for _ in range(800):
        check_any_input(damaged(chance))


def test_damaged_killers():
    samples = [path.read_bytes() for path in sorted((FIXTURES / "killers").iterdir())]
    chance = random.Random(1)
    for _ in range(1500):
        check_any_input(damaged(chance, samples))


AWKWARD = [
    b'["1,2,3\\r4,5", "1,2\\n3,4", "1,2,3"]',
    b"a,b," + "\ufdfa".encode() * 20_000,
    *(b'{"size": 9, "grid": ' + b"[" * depth + b"]" * depth + b"}" for depth in (500, 900, 950)),
    b'<?xml version="1.0" encoding="none"?><opensudoku><game/></opensudoku>',
    b"puzzle,box,variant,regions\n4...3......4..3.,2x2,winok\t",
]


@pytest.mark.parametrize("data", AWKWARD, ids=lambda data: str(len(data)))
def test_awkward_input(data):
    check_any_input(data)
