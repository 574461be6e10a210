import json
import subprocess
from datetime import date

import pytest

import sudokit
from sudokit.publishing.week import dates, rising_week
from support.books import contents_of
from support.commands import AMBIGUOUS, GIVENS, SUDOKIT, call
from support.sheets import index_of, millimetres, pictured

MONDAY = "2030-01-07"


@pytest.fixture(scope="module")
def month(tmp_path_factory):
    """Through a real process with two jobs, where Typst could hang."""
    folder = tmp_path_factory.mktemp("dailies")
    options = f"--start {MONDAY} --days 28 --seed 1 --width 80mm --solution-width 40mm -j 2".split()
    subprocess.run([*SUDOKIT, "dailies", *options], cwd=folder, check=True, timeout=120)
    return folder / f"dailies-{MONDAY}"


def test_each_row_names_the_pictures_of_its_puzzle_and_solution(month):
    rows = index_of(month)
    assert [row["date"] for row in rows] == list(map(str, dates(MONDAY, 28)))
    for row, before in zip(rows, [{"solution_file": ""}, *rows], strict=False):
        solution = sudokit.solve(row["puzzle"]).solution
        assert (row["puzzle_file"], pictured(month / row["puzzle_file"])) == (
            f"{row['date']}.pdf",
            row["puzzle"],
        )
        assert pictured(month / row["solution_file"]) == row["solution"].replace("/", "") == solution
        assert row["previous_solution_file"] == before["solution_file"]
    assert [millimetres(month / rows[0][key])[0] for key in ("puzzle_file", "solution_file")] == [80, 40]


def test_every_week_rises_to_saturday_and_sunday_is_like_thursday(month):
    rows = index_of(month)
    ratings = [sudokit.rate(row["puzzle"]) for row in rows]
    assert [row["level"] for row in rows] == [rating.level for rating in ratings]
    for monday in range(0, 28, 7):
        week = [rating.difficulty for rating in ratings[monday : monday + 6]]
        assert week == sorted(week) and week[0] < week[-1]
        assert (rows[monday + 6]["weekday"], rows[monday + 6]["level"]) == (
            "Sunday",
            rows[monday + 3]["level"],
        )


def test_the_index_needs_no_apostrophe_in_a_spreadsheet_and_reads_back(month):
    rows = index_of(month)
    for field in [*rows[0], *(value for row in rows for value in row.values())]:
        assert not field.startswith(tuple("'=+-@"))
        assert len(field) < 16 or not field.replace(".", "", 1).isdigit()
    assert [puzzle.text for puzzle in sudokit.read(month / "index.csv")] == [row["puzzle"] for row in rows]


def test_indesign_gets_the_same_table_with_its_pictures_marked(month):
    header, *lines = (line.split("\t") for line in (month / "indesign.txt").read_text("utf-16").splitlines())
    assert header[-3:] == ["@puzzle_file", "@solution_file", "@previous_solution_file"]
    assert lines == [list(row.values()) for row in index_of(month)]


@pytest.mark.parametrize(
    ("start", "days"), [("2030-01-01", 365), ("2032-01-01", 366), ("2031-03-01", 366), ("2032-02-29", 366)]
)
def test_a_year_ends_on_the_eve_of_its_anniversary(start, days):
    assert len(dates(start, None)) == days


def test_levels_are_spread_over_the_week():
    spread = ["".join(rising_week(levels)) for levels in ("a", "abc", "abcd", "abcdef")]
    assert spread == ["aaaaaaa", "aabbccb", "aabbcdb", "abcdefd"]


def test_a_week_may_have_days_off(tmp_path):
    week = "hard,off,off,off,off,off,Easy"
    sudokit.dailies(tmp_path, start=date(2030, 1, 7), days=8, week=week, format="svg", seed=1)
    found = [(row["date"][-2:], row["level"]) for row in index_of(tmp_path)]
    assert found == [("07", "hard"), ("13", "easy"), ("14", "hard")]


def test_a_ledger_keeps_one_seed_from_repeating_and_a_volume_can_be_remade(tmp_path):
    ledger = tmp_path / "ledger.json"

    def forms(**more):
        made = sudokit.dailies(
            tmp_path / "d", start=MONDAY, days=3, format="svg", seed=1, ledger=ledger, **more
        )
        return {entry.form for entry in made.entries}

    first, second = forms(), forms()
    assert not first & second
    assert forms(replace_volume=1) == first
    assert [set(volume["puzzles"]) for volume in json.loads(ledger.read_text())["volumes"]] == [first, second]


def test_a_users_file_is_never_replaced_and_the_ledger_waits(tmp_path):
    (tmp_path / f"{MONDAY}.svg").write_text("mine")
    before = contents_of(tmp_path)
    with pytest.raises(sudokit.SudokitError, match="won't replace"):
        sudokit.dailies(tmp_path, start=MONDAY, days=2, format="svg", ledger=tmp_path / "ledger.json")
    assert contents_of(tmp_path) == before


def test_a_new_set_replaces_the_old_one_whole(tmp_path):
    sudokit.assets(tmp_path, n=2, levels="easy", format="png,svg", width="20mm")
    (tmp_path / "notes.txt").write_text("mine")
    made = sudokit.assets(tmp_path, n=1, levels="easy")
    names = {"puzzle-001.pdf", "puzzle-001-solution.pdf", "index.csv", "indesign.txt"}
    assert {path.name for path in made.files} == names
    assert {path.name for path in tmp_path.glob("[!.]*")} == {*names, "notes.txt"}


def test_own_puzzles_keep_their_order_and_rules(tmp_path):
    lines = [GIVENS, sudokit.generate(size=6, variant="jigsaw", seed=1)[0].text]
    arguments = "assets", "-i", "-", "-o", tmp_path, "-f", "svg"
    given = "\n".join([lines[0], AMBIGUOUS, lines[1]])
    assert call(*arguments, stdin=given).exit_code == 2 and not any(tmp_path.iterdir())
    assert call(*arguments, "--skip-bad", stdin=given).exit_code == 1
    assert [row["puzzle"] for row in index_of(tmp_path)] == lines


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--start 31/01/2030", "such as 2030-01-31"),
        ("--start 9999-12-01", "9999"),
        ("--days 0", "from 1 to"),
        ("--week easy,hard", "seven levels"),
        ("--week off,off,off,off,off,off,off", "is off"),
        ("--week off,off,off,off,off,off,hrad", "did you mean 'hard'"),
        ("--week easy --levels easy", "not both"),
        ("--format jpg", "pdf, png, svg"),
    ],
)
def test_bad_input_is_refused_and_writes_nothing(arguments, cause, tmp_path):
    result = call("dailies", "-o", tmp_path / "d", *arguments.split())
    assert (result.exit_code, cause in result.stderr, list(tmp_path.iterdir())) == (2, True, [])


def test_letters_are_printed_and_the_index_keeps_digits(tmp_path):
    call("assets", "-n", 1, "-m", 4, "--levels", "beginner", "--symbols", "letters", "-o", tmp_path)
    (row,) = index_of(tmp_path)
    assert pictured(tmp_path / row["puzzle_file"], 4) == row["puzzle"].translate(
        str.maketrans("1234", "ABCD")
    )
