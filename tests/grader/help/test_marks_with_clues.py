"""Entries and pencil marks on puzzles with constraints."""

from dataclasses import replace
from random import Random

import pytest

import sudokit


@pytest.fixture(scope="module", params=["killer", "kropki", "anti-knight"])
def moments(request):
    """Some positions of a solve, as puzzles with full notes, and the solution."""
    (puzzle,) = sudokit.generate(variant=request.param, level="medium", seed=2)
    solution = bytes(map(int, sudokit.solve(puzzle).solution))
    positions = [position for position, _ in sudokit.explain(puzzle, path="rated").moments()][:40:4]
    entries = [bytes(0 if g else d for g, d in zip(at.givens, at.digits, strict=True)) for at in positions]
    return [
        replace(puzzle, entries=e, marks=at.masks) for at, e in zip(positions, entries, strict=True)
    ], solution


def test_sound_notes_are_no_mistake_in_all_cells_or_in_some(moments):
    random = Random(0)
    for played in moments[0]:
        some = tuple(mask * (random.random() < 0.3) for mask in played.marks)
        assert {sudokit.hint(played).kind, sudokit.hint(replace(played, marks=some)).kind} == {"step"}


def test_an_erased_mark_and_a_wrong_entry_are_named(moments):
    positions, solution = moments
    for played in positions:
        index = max(range(81), key=lambda index: played.marks[index].bit_count())
        cell, left = played.geometry.cells[index], played.marks[index] & ~(1 << solution[index] - 1)
        erased = replace(played, marks=(*played.marks[:index], left, *played.marks[index + 1 :]))
        assert sudokit.hint(erased, notes="cell").cells == (cell,)
        entries = played.entries[:index] + bytes([left.bit_length()]) + played.entries[index + 1 :]
        assert sudokit.hint(replace(played, entries=entries)).cells == (cell,)
