import re

import pytest

import sudokit
from sudokit.core.model.puzzle import to_line
from sudokit.reports.book.fonts import typefaces
from support.books import texts
from support.commands import GIVENS, call, records
from support.languages import leaks, pseudo_language
from support.sheets import millimetres


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def holds(page, grid):
    return grid.replace(".", "") in re.sub(r"\D", "", page)


def test_a_sheet_has_a_name_line_and_the_rules_and_its_answers_are_apart():
    made = records(call("worksheet", "-n", 4, "--levels", "easy", "-o", "w.pdf", "--seed", 1, "--json"))
    sheet, answers = texts("w.pdf")
    assert [each["level"] for each in made] == ["easy"] * 4
    assert sheet.startswith("Name Date") and "every row" in sheet and "Answers" in answers
    for each in made:
        assert holds(sheet, each["puzzle"]) and not holds(sheet, each["solution"])
        assert sudokit.solve(each["puzzle"]).solution == each["solution"]
    assert millimetres("w.pdf") == [210, 297]


def test_the_answers_are_those_of_the_puzzles():
    (entry,) = sudokit.worksheet(n=1, seed=1, paper="letter").entries
    answers = texts("worksheet.pdf")[1]
    assert sorted(re.sub(r"\D", "", answers)) == sorted("1" + to_line(entry.solution))
    assert holds(answers, entry.puzzle.line)
    assert millimetres("worksheet.pdf") == [215.9, 279.4]


def test_every_page_of_puzzles_can_be_handed_out_alone():
    title, text = "#panic() <b>2B</b> *x*", "Work in $pairs$."
    sudokit.worksheet(n=3, per_page=2, variant="diagonal", title=title, text=text, seed=1)
    *sheets, answers = texts("worksheet.pdf")
    assert len(sheets) == 2 and title in answers
    assert all(words in page for page in sheets for words in ("Name", title, text, "diagonal"))


def test_no_english_leaks_into_a_worksheet(monkeypatch):
    seen = {}
    monkeypatch.setattr("sudokit.reports.sheets.worksheet.typefaces", lambda _: typefaces(()))
    monkeypatch.setattr(
        "sudokit.reports.sheets.worksheet.typeset", lambda _, data, __: seen.update(data) or b""
    )
    with pseudo_language():
        sudokit.worksheet(n=1, variant="windoku", seed=1)
    words = [seen["title"], *map(str, seen["words"].values()), seen["puzzles"][0]["caption"]]
    assert leaks(re.sub(r"</?\w+>", "", " ".join(words))) == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["-o", "w.png"], "must end in .pdf"),
        (["--levels", "eazy"], "did you mean 'easy'"),
        (["--paper", "5x8", "--per-page", 6], "mm wide"),
        (["--text", "Line.\n" * 60], "too little room"),
        (["-i", "mine.txt", "-o", "mine.txt"], "same file"),
        (["-m", 4, "-n", 1, "--levels", "extreme"], "none was of that level"),
    ],
)
def test_a_refusal_leaves_the_old_sheet_and_the_ledger(arguments, cause, tmp_path):
    (tmp_path / "mine.txt").write_text(GIVENS)
    (tmp_path / "worksheet.pdf").write_text("old")
    result = call("worksheet", "--ledger", "ledger.json", *arguments)
    assert result.exit_code == 2 and cause in result.stderr and "chapter" not in result.stderr
    assert (tmp_path / "worksheet.pdf").read_text() == "old" and not (tmp_path / "ledger.json").exists()
