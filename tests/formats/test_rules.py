"""No rule is dropped, wherever an input states it, and no classic is refused for a word."""

import json

import pytest

import sudokit
from sudokit.core.errors import SudokitError
from sudokit.formats import Unreadable
from sudokit.formats.drafts.prose import rules_in_words
from support import FIXTURES
from support.formats import JIGSAWS, P, read, rows_of

FAULTS = FIXTURES / "faults"
DIAGONAL = "495763281712589364386421795864275139921634578537918426678152943143897652259346817"
BOTH = "795361842162584937438792615319428756847615293256973481924137568673859124581246379"
CAGE = [{"cells": ["R1C1", "R1C2"], "value": "7"}]
LINE = [{"lines": [["R1C1", "R1C2"]]}]
DOT = [{"cells": ["R1C1", "R1C2"]}]
LITTLE = [{"cell": "R0C3", "direction": "DL", "value": "14"}]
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


def test_two_variants_hold_together():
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
        assert variants(text) == ["diagonal,windoku"], text
    assert {sudokit.solve(line).solution for line in lines} == {BOTH}
    assert variants(P, variant="Windoku, diagonal") == ["diagonal,windoku"]
    assert variants(f"{P} variant=diagonal regions={JIGSAWS[2]}") == ["diagonal,jigsaw"]
    assert variants(P, variant="anti-knight", regions=JIGSAWS[2]) == ["anti-knight,jigsaw"]


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        (fpuzzles(ruleset="Shaded cells hold even digits."), "odd and even"),
        (fpuzzles(ruleset="Digits do not repeat on the marked diagonal."), "one diagonal"),
        (fpuzzles(cage=[{"value": "rules: Digits in cages add up to 20."}]), "killer"),
        (json.dumps({"cages": [[1, 2]], "puzzles": [P]}), "killer"),
        (f"Killer Sudoku\n{GRID}", "killer"),
        (f"{P} variant=upside-down", "upside-down"),
        (fpuzzles(killercage=CAGE, entropicline=LINE), "entropicline"),
        (fpuzzles(killercage=CAGE, ruleset="Digits rise along thermometers."), "thermo"),
        (fpuzzles(killercage=CAGE, ruleset="Digits may repeat in cages."), "cages with repeats"),
        (fpuzzles(killercage=CAGE, ruleset="Cells a knight's move apart don't sum to 5."), "knight's move"),
        (fpuzzles(difference=DOT, ruleset="All white dots are given."), "all marks given"),
        (fpuzzles(littlekillersum=LITTLE, ruleset="No digit repeats on the marked diagonals."), "diagonal"),
        (fpuzzles(ruleset="No digit repeats on both diagonals.", **{"diagonal+": True}), "both diagonals"),
        (fpuzzles(killercage=CAGE, line=[{"lines": [["R4C1", "R5C2"]]}]), "'line' at r4c1"),
        (fpuzzles(difference=DOT, ruleset="Digits without a dot cannot be consecutive."), "all marks given"),
        (fpuzzles(circle=DOT), "'circle' at r1c1"),
        (fpuzzles(cage=CAGE), "'cage' at r1c1"),
        (fpuzzles(killercage=[*CAGE, {"cells": ["R1C2", "R1C3"]}]), "overlaps another, at r1c2"),
        (fpuzzles(killercage=[{"cells": ["R9C9", "R10C9"]}]), "leaves the grid, at r10c9"),
        (fpuzzles(killercage=[{**CAGE[0], "value": "18"}]), "can't add up to 18"),
        (fpuzzles(thermometer=[{"cells": []}]), "malformed, among 'thermometer'"),
    ],
)
def test_another_rule_is_refused_by_name(text, rule):
    (message,) = variants(text)
    assert message.startswith("line ") and rule in message


@pytest.mark.parametrize(
    ("words", "keys", "expected"),
    [
        ("Digits in a cage cannot repeat and must sum to its small clue.", {"killercage": CAGE}, "killer"),
        (
            "Killer cages. Cells a chess knight’s move apart cannot contain the same digit.",
            {"killercage": CAGE},
            "anti-knight,killer",
        ),
        (
            "Little killer: clues outside the grid give the sum of the digits along the diagonals that the "
            "arrows indicate. Digits may repeat on those diagonals, if other rules allow.",
            {"littlekillersum": LITTLE},
            "little-killer",
        ),
        (
            "Digits along a thermometer strictly increase from the bulb, and need not be consecutive.",
            {"thermometer": LINE},
            "thermo",
        ),
        (
            "Cells joined by a white dot hold consecutive digits, and by a black dot have a 1:2 ratio. Not "
            "all dots are given, so there is no negative constraint.",
            {"difference": DOT},
            "kropki",
        ),
        (
            "Each purple line holds a set of non-repeating consecutive digits in any order.",
            {"renban": LINE, "line": [{**LINE[0], "isNewConstraint": True}]},
            "renban",
        ),
        (
            "Adjacent digits along a green German whispers line must differ by at least 5.",
            {"whispers": LINE, "line": [{"lines": [["R3C3", "R3C4"]], "fromConstraint": "Whispers"}]},
            "whispers",
        ),
        ("Orthogonally adjacent cells cannot contain consecutive digits.", {}, "non-consecutive"),
        ("Digits do not repeat on the marked diagonal.", {"diagonal+": True}, "diagonal"),
        ("Digits in the grey region cannot repeat.", {"extraregion": DOT}, "extra-regions"),
        ("A digit in a grey circle must be odd.", {"odd": [{"cell": "R1C1"}]}, "odd-even"),
        (
            "Digits in grey cells are greater than their orthogonally adjacent digits.",
            {"maximum": [{"cell": "R1C1"}]},
            "min-max",
        ),
        (
            "Clues outside the grid show the sum of the digits sandwiched between the 1 and the 9.",
            {"sandwichsum": [{"cell": "R0C1", "value": "5"}]},
            "sandwich",
        ),
        ("", {"metadata": {"antiking": True}}, "anti-king"),
    ],
)
def test_a_setters_words_describe_the_clues_or_add_a_plain_rule(words, keys, expected):
    assert variants(fpuzzles(ruleset=f"Normal sudoku rules apply. {words}", **keys)) == [expected]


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
        "Grey cells are givens",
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
    worded = fpuzzles(killercage=CAGE, title="Sandwich")
    assert "--variant classic,killer" in variants(worded)[0]
    assert variants(worded, variant="classic,killer") == ["killer"]
    assert "the puzzle is killer" in variants(worded, variant="classic")[0]
