"""Killers and other puzzles with drawn clues, in books and on sheets."""

import json
from collections import Counter
from xml.etree import ElementTree

import pytest

import sudokit
from sudokit.reports.book.measure import measured
from sudokit.reports.sheets.picture import picture
from support.books import grids, small_book, texts


@pytest.fixture(scope="module")
def killers(tmp_path_factory):
    folder = tmp_path_factory.mktemp("killers")
    return small_book(folder, variant="killer", hints=True, ledger=folder / "ledger.json")


def test_a_killer_book_gives_its_rule_and_no_minutes(killers):
    pages = texts(killers.interior)
    opener = next(page for page in pages if page.replace(" ", "").startswith("CHAPTER1"))
    assert "Killer. The digits in a dashed cage add up" in opener
    whole = " ".join(pages + texts(killers.cover))
    untrue = ("arithmetic", " min ", "M I N U T E S", "The time given", "people find it", "are in bold")
    assert [words for words in untrue if words in whole] == []


def test_every_sum_is_printed(killers):
    puzzle = killers.chapters[0].entries[0].puzzle
    page = next(page for page in texts(killers.interior) if "My time" in page)
    assert not any(puzzle.givens)
    assert Counter("".join(str(cage.value) for cage in puzzle.geometry.constraints)) <= Counter(page)


def test_hints_name_cages_and_the_glossary_their_techniques(killers):
    hints = [entry.hint for entry in killers.chapters[0].entries]
    glossary = next(page for page in texts(killers.interior) if page.startswith("The techniques"))
    assert any("the cage at r" in way for hint in hints for _when, way in hint.lines)
    assert all(f"{term.name}." in glossary for hint in hints for term in hint.terms)


def test_its_puzzles_read_back_and_are_in_the_ledger(killers, tmp_path):
    again = sudokit.book(output=tmp_path, file=killers.puzzles, hints=False)
    assert [each.form for each in again.chapters[0].entries] == [
        each.form for each in killers.chapters[0].entries
    ]
    with pytest.raises(sudokit.SudokitError, match="no unused puzzle"):
        sudokit.book(output=tmp_path, file=killers.puzzles, ledger=killers.puzzles.parent / "ledger.json")


def test_a_mixed_book_times_only_its_classic_puzzles(tmp_path):
    chapters = [
        {"level": "easy", "variant": name} for name in ("classic", "sandwich", ["thermo", "diagonal"])
    ]
    (file := tmp_path / "book.yaml").write_text(json.dumps({"chapters": chapters}))
    pages = texts(sudokit.book(file, tmp_path, n=3, seed=1, hints=False).interior)
    assert [" min" in page for page in pages if "My time" in page] == [True, False, False]


def test_large_print_has_large_sums_or_is_refused(tmp_path):
    made = small_book(tmp_path, variant="killer", n=1, large_print=True)
    assert min(page.least_type for page in measured(made.interior.read_bytes())) > 17.9
    with pytest.raises(sudokit.SudokitError, match="won't fit"):
        small_book(tmp_path, variant="killer", n=1, large_print=True, trim="6x9")


def test_sums_need_digits(tmp_path):
    with pytest.raises(sudokit.SudokitError, match="killer puzzles need digits"):
        small_book(tmp_path, variant="killer", symbols="pictures")


def test_a_picture_keeps_the_clues_outside_its_grid():
    root = ElementTree.fromstring(picture(sudokit.generate(variant="sandwich", seed=1)[0]).svg)
    places = [float(text.get(axis)) for text in root.findall(".//{*}text") for axis in "xy"]
    assert float(root.get("viewBox").split()[0]) + 10 < min(places) < 0


def test_a_worksheet_gives_the_rule(tmp_path):
    made = sudokit.worksheet(tmp_path / "sheet.pdf", n=1, variant="killer", seed=1)
    sheet, _answers = texts(made.files[0])
    assert "dashed cage" in sheet and "arithmetic" not in sheet


def test_a_samurai_and_its_answer_print_cell_for_cell(tmp_path):
    made = small_book(tmp_path, variant="samurai", n=1, hints=True, omit=["notes"])
    (entry,) = made.chapters[0].entries
    cells = [21 * (row - 1) + column - 1 for row, column in entry.puzzle.geometry.cells]
    printed = ["".join(grid.digits[cell] for cell in cells) for grid in grids(made.interior, 21)]
    assert printed == [entry.puzzle.line, "".join(map(str, entry.solution))]
    assert entry.hint and "Samurai. Each of the five" in " ".join(texts(made.interior))
