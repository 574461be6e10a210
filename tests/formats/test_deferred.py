"""Puzzles with clues are left for a batch's workers to read, and come out as they would alone."""

import json
import pickle

import pytest

from sudokit import Puzzle
from sudokit.core.constraints.interchange import to_json
from sudokit.formats import Deferred, Unreadable, read_items
from sudokit.formats.apps.fpuzzles import write_fpuzzles
from sudokit.formats.apps.links import link_to
from sudokit.formats.killers.typed import typed_grid
from sudokit.formats.spelling import FPUZZLES
from support import FIXTURES

FORUM = (FIXTURES / "killers" / "9-forum.txt").read_text().strip()
KILLER = Puzzle(FORUM)
SIX = "aabbcc/ddeeff/gghhii/jjkkll/mmnnoo/ppqqrr " + " ".join(f"{label}=7" for label in "abcdefghijklmnopqr")
FORMS = {
    "typed": KILLER.text,
    "typed in rows": typed_grid(KILLER),
    "with its boxes": f"{SIX} box=3x2",
    "forum": FORUM,
    "iss": ".Cage~4~R1C1~R2C1.AntiKnight",
    "link": link_to(FPUZZLES, write_fpuzzles(KILLER)),
    "f-puzzles": json.dumps(write_fpuzzles(KILLER)),
    "record": json.dumps({"puzzle": KILLER.line, "constraints": to_json(KILLER.constraints, 9)}),
}


def deferred_in(*lines):
    return [item for item in read_items("\n".join(lines) + "\n").deferring() if isinstance(item, Deferred)]


@pytest.mark.parametrize("form", FORMS)
def test_a_worker_reads_the_same_puzzle(form):
    sent = pickle.loads(pickle.dumps(deferred_in(*[FORMS[form]] * 5)))
    assert len(sent) >= 3
    assert {each.read() for each in sent} == {Puzzle(FORMS[form])}


@pytest.mark.parametrize("above", ["# variant=diagonal", "Diagonal sudoku"])
def test_what_stands_above_the_list_holds(above):
    sent = deferred_in(above, *[KILLER.text] * 4)
    assert [each.read().geometry.variant for each in sent] == ["diagonal,killer"] * 2


def test_what_stands_below_a_puzzle_still_belongs_to_it():
    lines = [KILLER.text, KILLER.text, KILLER.text, "I003", KILLER.text, KILLER.text]
    assert [puzzle.digits[0] for puzzle in read_items("\n".join(lines))] == [0, 0, 3, 0, 0]


def test_boxes_that_only_the_clues_tell_are_not_left_to_a_worker():
    assert deferred_in(KILLER.text, SIX, SIX, SIX) == []


def test_a_fault_names_its_line():
    (sent,) = deferred_in(KILLER.text, "", f"{KILLER.text} ZZ=4", KILLER.text)
    assert sent.read() == Unreadable(3, "line 3: there is a sum for cage 'ZZ', but no cell has that label")


@pytest.mark.parametrize("above", ["# exported\n", "// one\n\n// two\n", "```jsonl\n"])
def test_json_lines_keep_their_clues_below_a_comment_or_a_fence(above):
    reading = read_items(f"{above}{FORMS['record']}\n")
    assert (list(reading), reading.line) == ([KILLER], above.count("\n") + 1)
