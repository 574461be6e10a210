"""No rule is dropped, wherever an input states it, and no classic is refused for a word."""

import json

import pytest

import sudokit
from sudokit.core.errors import SudokitError
from sudokit.formats import Unreadable
from sudokit.formats.drafts.rules import rules_in_words
from support import FIXTURES
from support.formats import JIGSAWS, P, read, rows_of

FAULTS = FIXTURES / "faults"
DIAGONAL = "495763281712589364386421795864275139921634578537918426678152943143897652259346817"
GRID = rows_of(P)
SCF = "https://sudokupad.app/scf05bO981ueMcFBIaweGROHG87JYqK3"


def variants(text, **options):
    try:
        items = read(text, **options)
    except SudokitError as error:
        return [str(error)]
    return [item.message if isinstance(item, Unreadable) else item.geometry.variant for item in items]


def fpuzzles(**keys):
    cells = [{"value": int(sign), "given": True} if sign != "." else {} for sign in P]
    return json.dumps({"size": 9, "grid": [cells[at : at + 9] for at in range(0, 81, 9)], **keys})


@pytest.mark.parametrize("name", ["diagonal-in-words.json", "titled-sudoku-x.txt", "scf-diagonal.txt"])
def test_a_rule_in_words_is_applied(name):
    solved = sudokit.solve(*sudokit.read(FAULTS / name))
    assert (solved.status, solved.solution) == ("unique", DIAGONAL)


def test_two_variants_are_refused_by_both_names():
    lines = (FAULTS / "two-variants.txt").read_text().splitlines()
    both = [
        f"# variant=diagonal variant=windoku\n{GRID}",
        f"# variant=windoku\n{P} variant=diagonal",
        f"Windoku\n{GRID}# variant=diagonal",
        SCF + "*xw",
        json.dumps({"puzzle": P, "variant": ["diagonal", "windoku"]}),
        f'puzzle,variant\n{P},"diagonal, windoku"',
    ]
    for text in lines + both:
        assert "diagonal and windoku" in variants(text)[0], text
    assert "diagonal and windoku" in variants(P, variant="diagonal,windoku")[0]
    assert "diagonal and jigsaw" in variants(f"{P} variant=diagonal regions={JIGSAWS[2]}")[0]


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ((FAULTS / "killer-with-cages.txt").read_text(), "killer"),
        (f"{GRID}\n17: r2c1 r2c2\n", "killer"),
        (f"r2c1+r2c2 = 17\n{GRID}", "killer"),
        (f"Anti-knight sudoku\n{GRID}", "anti-knight"),
        (fpuzzles(ruleset="Shaded cells hold even digits."), "odd and even"),
        (fpuzzles(ruleset="Digits do not repeat on the marked diagonal."), "one diagonal"),
        (fpuzzles(metadata={"antiking": True}), "anti-king"),
        (fpuzzles(cage=[{"value": "rules: Digits in cages add up to 20."}]), "killer"),
        (json.dumps({"cages": [[1, 2]], "puzzles": [P]}), "killer"),
        ("2x2k:p,_a_____bbaa_aa__,4_5a6a5_8a9e3a", "killer"),
    ],
)
def test_another_rule_is_refused_by_name(text, rule):
    (message,) = variants(text)
    assert "not supported" in message and repr(rule) in message


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"X-Sudoku\n{GRID}\nPuzzle 2\n{GRID}\nClassic\n{GRID}", ["diagonal", "diagonal", "classic"]),
        (f"{GRID}Hyper Sudoku\n{GRID}", ["classic", "windoku"]),
        (f"{GRID}Both diagonals hold 1 to 9.\n\n{GRID}", ["diagonal", "classic"]),
        (f"{GRID}\nBoth diagonals hold 1 to 9.", ["diagonal"]),
        ("# Windoku pack\n" + f"{P}\n" * 40, ["windoku"] * 40),
        (f"{P}\n" * 20 + f"{P} Sudoku X\n{P}\n", ["classic"] * 20 + ["diagonal", "classic"]),
        (f"puzzle,type\n{P},diagonal\n{P},easy\n{P},\n", ["diagonal", "classic", "classic"]),
        (json.dumps({"title": "Windoku", "puzzles": [P, P]}), ["windoku"] * 2),
        (json.dumps({"puzzle": P, "diagonal": True}), ["diagonal"]),
        (f"{SCF}w\n{SCF}*tSix**w*x\n{SCF}*tBox*aMax", ["windoku", "diagonal", "classic"]),
        (fpuzzles(disabledlogic=["fishes"], metadata={"source": "a"}, cage=[{"value": "b: c"}]), ["classic"]),
    ],
)
def test_words_hold_for_the_puzzles_that_they_are_about(text, expected):
    assert variants(text) == expected


@pytest.mark.parametrize(
    "words",
    [
        "Normal sudoku rules apply. Even a beginner can do this one.",
        "An odd one out",
        "Hyperdrive",
        "Sudoku X-Wing practice",
        "A real killer!",
        "24 digits given, with diagonal symmetry",
        "Symmetry: Diagonal",
        "Not a killer sudoku",
        "Every row, column and box must contain the digits 1-9. There is no diagonal rule.",
        "King of the hill, by John Cage",
        "Even sudoku experts need an hour",
        "No digit repeats, even in a box",
    ],
)
def test_everyday_words_are_no_rule(words):
    assert rules_in_words(words) <= {"classic"}


def test_calling_a_puzzle_classic_overrules_its_words():
    assert variants(f"Killer Sudoku\n{GRID}", variant="classic") == ["classic"]
