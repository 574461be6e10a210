"""The commands' options, output and exit status."""

import os
from xml.etree import ElementTree

import pytest

import sudokit
from sudokit.cli import COMMANDS
from sudokit.records import solution_record
from support.commands import (
    AMBIGUOUS,
    CLASHING,
    GIVENS,
    SOLUTION,
    STUCK,
    UNSOLVABLE,
    call,
    records,
    relabelled,
)

MIXED = [GIVENS, AMBIGUOUS, UNSOLVABLE, CLASHING, GIVENS[:79], GIVENS]
STATUSES = ["unique", "multiple", "unsolvable", "invalid", "invalid", "unique"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mixed.txt").write_text("\n".join(MIXED))
    return tmp_path


def rows(line, size=9):
    return "".join(" ".join(line[at : at + size]) + "\n" for at in range(0, size * size, size)).replace(
        ".", "0"
    )


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_help(name):
    assert f"{name} [OPTIONS]" in call(name, "--help").stdout
    assert name in call("--help").stdout


@pytest.mark.parametrize("command", ["solve", "rate", "rate --scale se", "explain", "hint"])
def test_a_batch_goes_on_after_bad_puzzles(command):
    result = call(*command.split(), "mixed.txt", "--json")
    found = records(result)
    assert result.exit_code == 1
    assert [each["status"] for each in found] == STATUSES
    assert [each["puzzle"] for each in found] == [*MIXED[:4], None, GIVENS]
    assert ["error" in each for each in found] == [False, command != "solve", True, True, True, False]
    assert "line 5" in result.stderr


@pytest.mark.parametrize("command", ["solve", "rate", "rate --scale se"])
def test_text_output_keeps_a_line_for_each_puzzle(command):
    assert len(call(*command.split(), "mixed.txt").stdout.splitlines()) == len(MIXED)


@pytest.mark.parametrize(
    "command", ["solve", "solve --json", "solve --json --count 2", "solve -f rows", "rate --scale se --json"]
)
def test_packed_blocks_give_what_single_puzzles_give(command, monkeypatch):
    text = "\n".join([*relabelled(60), AMBIGUOUS, UNSOLVABLE, CLASHING, *relabelled(60)])
    packed = call(*command.split(), "-", stdin=text)
    monkeypatch.setattr("sudokit.batch.puzzles.LEAST_BLOCK", 10**9)
    single = call(*command.split(), "-", stdin=text)
    assert (packed.stdout, packed.exit_code) == (single.stdout, 1)


def test_solve():
    assert call("solve", GIVENS).stdout == call("solve", GIVENS.replace(".", "-")).stdout == SOLUTION + "\n"
    several = call("solve", AMBIGUOUS)
    assert (several.exit_code, "one of several" in several.stderr) == (0, True)
    assert records(call("solve", GIVENS, "--json")) == [solution_record(sudokit.solve(GIVENS))]


@pytest.mark.parametrize(
    ("limit", "count", "words"), [(1, 1, "2 or more"), (10, 10, "10 or more"), (99, 73, "73")]
)
def test_solve_counts_up_to_a_limit(limit, count, words):
    [record] = records(call("solve", AMBIGUOUS, "--count", limit, "--json"))
    assert (record["status"], record["count"]) == ("multiple", count)
    assert call("solve", AMBIGUOUS, "--count", limit).stdout.endswith(f" {words} solutions\n")


def test_the_course_assignment_form(folder):
    (folder / "input.txt").write_text("\n".join(map(rows, [GIVENS, UNSOLVABLE, GIVENS])))
    result = call("solve", "-m", 9, "-n", 2, "-i", "input.txt", "-o", "output.txt")
    assert (result.exit_code, (folder / "output.txt").read_text()) == (1, rows(SOLUTION) + "\nUnsolvable!\n")


def test_the_course_form_settles_a_tie_as_four_rows_by_two_columns(folder):
    (folder / "input.txt").write_text(rows("1" + "." * 63, 8))
    call("solve", "-m", 8, "-n", 1, "-i", "input.txt", "-o", "output.txt")
    grid = (folder / "output.txt").read_text().split()
    for top in (0, 32):
        for left in (0, 2, 4, 6):
            assert len({grid[top + 8 * row + left + column] for row in range(4) for column in (0, 1)}) == 8


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("solve puzles.txt", "puzles.txt: no such file"),
        ("solve data/2024-01-02", "no such file"),
        ("solve -i 123456789", "no such file"),
        ("solve .", "can't read"),
        (f"solve {GIVENS[:80]}", "80 cells"),
        ("solve mixed.txt -n 7", "holds 6"),
        (f"solve {GIVENS} --box big", "rows x columns"),
        (f"solve {GIVENS} --rules none.yaml", "none.yaml"),
        (f"solve {GIVENS} --resume", "--resume needs"),
        (f"hint {GIVENS} --state stat.txt", "stat.txt: no such file"),
        (f"hint {GIVENS} --check middle", "r4c5"),
        (f"hint mixed.txt --state {STUCK}", "one puzzle"),
        (f"steps {GIVENS} --technique xwing", "x-wing"),
        ("explain mixed.txt --format html", "one puzzle"),
        ("generate --clues 16", "17"),
        ("generate --clues many", "range"),
        ("rat", "'rate'"),
    ],
)
def test_an_unusable_call_names_its_cause_and_keeps_the_old_output(arguments, cause, folder):
    (folder / "out.txt").write_text("old")
    result = call(*arguments.split(), "-o", "out.txt")
    assert (result.exit_code, cause in result.stderr) == (2, True), result.stderr
    assert (folder / "out.txt").read_text() == "old"
    assert sorted(os.listdir()) == ["mixed.txt", "out.txt"]


def test_a_puzzle_with_no_answer_keeps_the_old_page(folder):
    (folder / "out.html").write_text("old")
    assert call("explain", AMBIGUOUS, "-o", "out.html").exit_code == 1
    assert (folder / "out.html").read_text() == "old"
    assert call("explain", GIVENS, "-o", "out.html").exit_code == 0
    assert "<svg" in (folder / "out.html").read_text(encoding="utf-8")


def test_rate_and_its_report(folder):
    [record] = records(call("rate", GIVENS, "--json", "--report", "report.html"))
    assert record.keys() >= {"level", "difficulty", "minutes", "hardest", "techniques", "searched", "rules"}
    assert record["hardest"] in record["techniques"]
    assert record["level"] in (folder / "report.html").read_text(encoding="utf-8")
    assert record["level"] in call("rate", GIVENS).stdout


def test_rules_change_a_rating(folder):
    (folder / "mine.yaml").write_text("techniques: {x-wing: {enabled: false}}")
    assert "x-wing" not in records(call("rate", GIVENS, "--json", "--rules", "mine.yaml"))[0]["techniques"]
    listed = {each["id"]: each for each in records(call("techniques", "--json", "--rules", "mine.yaml"))}
    assert (listed["x-wing"]["enabled"], listed["x-wing"]["hodoku"]) == (False, ["0300"])


def test_hint_gives_no_more_than_its_detail(folder):
    (folder / "state.txt").write_text(rows(STUCK))
    [full] = records(call("hint", GIVENS, "--state", "state.txt", "--json"))
    assert (full["kind"], full["steps"][-1]["placements"]) == ("step", [[6, 6, 1]])
    for detail in (1, 2, 3):
        [some] = records(call("hint", GIVENS, "--state", STUCK, "--json", "--detail", detail))
        assert not any(step["placements"] or step["text"] for step in some["steps"])
        assert ("x-wing" in str(some).lower()) == (detail > 1)


def test_hint_names_a_mistake_and_checks_one_cell():
    wrong = STUCK[:31] + "8" + STUCK[32:]
    [record] = records(call("hint", GIVENS, "--state", wrong, "--json"))
    assert (record["kind"], record["cells"]) == ("mistake", [[4, 5]])
    assert call("hint", GIVENS, "--state", wrong, "--check", "r4c5").stdout.startswith("No")
    assert call("hint", GIVENS, "--state", wrong, "--check", "r1c3").stdout.startswith("Yes")


def test_explain_and_steps_start_from_a_position():
    [walk] = records(call("explain", GIVENS, "--state", STUCK, "--json"))
    assert sum(len(step["placements"]) for step in walk["steps"]) == STUCK.count(".")
    assert all(step["text"] for step in walk["steps"])
    [open_] = records(call("steps", GIVENS, "--state", STUCK, "--technique", "x-wing", "--json"))
    assert [6, 6, 3] in open_["steps"][0]["eliminations"]
    assert "X-Wing" in call("explain", GIVENS, "--state", STUCK).stdout


def test_convert(folder):
    disguised = "\n".join(relabelled(20))
    assert len(set(call("convert", "-", "-f", "canonical", stdin=disguised).stdout.split())) == 1
    assert call("convert", GIVENS, "-f", "rows").stdout == rows(GIVENS)
    call("convert", "-", "-n", 5, "-o", "sheet.svg", stdin=disguised)
    places = {(each.get("x"), each.get("y")) for each in ElementTree.parse("sheet.svg").getroot()}
    assert len(places) == 5


def test_generate_follows_its_seed_and_saves_pairs(folder):
    made = records(call("generate", "-n", 3, "--seed", 1, "--level", "easy", "--json", "--pairs", "pairs"))
    assert [each["level"] for each in made] == ["easy"] * 3
    assert [each["puzzle"] for each in made] == [
        each.line for each in sudokit.generate(3, level="easy", seed=1)
    ]
    for name, key in (("puzzle-2.ss", "puzzle"), ("puzzle-2-solution.ss", "solution")):
        assert sudokit.read(folder / "pairs" / name)[0].line == made[1][key]
    assert call("generate").stdout != call("generate").stdout


def test_a_practice_position_reads_back_with_its_move_open():
    position = call("generate", "--technique", "x-wing", "--practice", "--seed", 1).stdout
    assert records(call("steps", "-", "--json", stdin=position))[0]["steps"][0]["technique"] == "x-wing"


def test_generate_full_grids():
    grids = call("generate", "--full", "-n", 500, "--first-digit", 4, "--seed", 1).stdout.split()
    assert (len(set(grids)), {grid[0] for grid in grids}) == (500, {"4"})


def test_generate_gives_what_it_found_when_the_budget_ends():
    result = call("generate", "-m", 4, "-n", 5000, "--budget", 200, "--seed", 1)
    assert result.exit_code == 1
    assert f"found {len(result.stdout.split()):,} of 5,000" in result.stderr


def test_writing_a_walkthrough_also_tells_the_grade():
    result = call("explain", GIVENS, "-o", "out.html")
    assert f"Level: {sudokit.rate(GIVENS).level}" in result.stderr


def test_a_failure_among_grids_is_not_blamed_on_a_wrong_line():
    grids = [GIVENS] * 40 + [CLASHING] + [GIVENS] * 40
    text = "\n".join("".join(f"{' '.join(grid[at : at + 9])}\n" for at in range(0, 81, 9)) for grid in grids)
    assert call("solve", "-", stdin=text.replace(".", "0")).stderr.startswith("Puzzle 41: ")


def test_any_form_of_puzzle_on_the_command_line_is_not_taken_for_a_file():
    played = "".join(now if now == given else f"+{now}" for given, now in zip(GIVENS, STUCK, strict=True))
    by_rows = "/".join(GIVENS[at : at + 9] for at in range(0, 81, 9))
    for text in (f":0300:3:{played}::366 376 396::", by_rows, GIVENS.replace(".", "?")):
        assert records(call("solve", text, "--json"))[0]["solution"] == SOLUTION
    [large] = sudokit.generate(size=12, clues=(100, 110), seed=1)
    lettered = large.line.translate(str.maketrans("123456789ABC", "ABCDEFGHIJKL"))
    assert records(call("solve", lettered, "--box", "3x4", "--json"))[0]["puzzle"] == large.line
