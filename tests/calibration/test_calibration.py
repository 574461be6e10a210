import csv
import re
from collections import Counter
from random import Random

import correlation
import pytest

import sudokit
from sudokit.calibration.fit import agreement, cross_validate, fit, spearman
from sudokit.calibration.samples import read_source
from sudokit.grader.rating.difficulty import FEATURES
from sudokit.grader.rules import load_rules, with_overrides
from support import FIXTURES, SHARED, needs_shared
from support.commands import AMBIGUOUS, GIVENS, SOLUTION, call

RULES = load_rules()
CLOUD = FIXTURES / "cloud-sudoku-sample.csv"
with CLOUD.open(newline="") as file:
    ROWS = [(row["puzzle"], row["mean_seconds"]) for row in csv.DictReader(file)]
GOOD = "puzzle,seconds\n" + "".join(f"{puzzle},{seconds}\n" for puzzle, seconds in ROWS[:30])


def written(folder, rows, header="puzzle,minutes"):
    path = folder / "times.csv"
    path.write_text("\n".join([header, *(",".join(map(str, row)) for row in rows)]))
    return path


def test_the_shipped_model_follows_real_times():
    assert agreement(read_source(CLOUD, RULES)).overall > 0.6


@needs_shared
def test_the_figures_on_the_outside_sets():
    for figure in correlation.figures(SHARED / "human", RULES):
        assert min(figure.held_out, figure.in_use) >= figure.target - 0.001, figure


def test_the_apps_minutes_are_on_its_own_scale():
    assert 0.9 < correlation.scale(read_source(CLOUD, RULES.for_players("app"))) < 1.1
    assert correlation.scale(read_source(CLOUD, RULES.for_players("newspaper"))) > 1.8


REFERENCE = (FIXTURES / "times" / "times-reference.csv").read_text()


@pytest.mark.parametrize(
    "content",
    [
        (FIXTURES / "times" / "times-semicolons.csv").read_bytes(),
        (FIXTURES / "times" / "times-float-solvers.csv").read_bytes(),
        REFERENCE.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        b"sep=;\n" + re.sub(r"(?m)(?<=\d)$", ",0", REFERENCE.replace(",", ";")).encode() + b";;\n",
        "Café times\n\nQuizzes,Solvers,Mean Seconds\n".encode("cp1252")
        + REFERENCE.split("\n", 1)[1].encode(),
    ],
    ids=["semicolons", "floats", "tabs", "decimal commas", "titled"],
)
def test_a_spreadsheet_reads_the_same_however_it_was_saved(tmp_path, content):
    (path := tmp_path / "times.csv").write_bytes(content)
    assert (
        read_source(path, RULES).samples
        == read_source(FIXTURES / "times" / "times-reference.csv", RULES).samples
    )


def test_weights_that_do_worse_are_not_written(tmp_path):
    rated = [sample.rated.rating for sample in read_source(CLOUD, RULES).samples[:40]]
    times, out = written(tmp_path, [(r.puzzle, 5 * r.difficulty) for r in rated]), tmp_path / "fitted.yaml"
    assert "the present ones stay" in call("calibrate", times, "--fresh", "-o", out).stderr
    again = [sudokit.rate(rating.puzzle, rules=out) for rating in rated]
    assert [rating.difficulty for rating in again] == [rating.difficulty for rating in rated]
    assert [rating.minutes for rating in again] != [rating.minutes for rating in rated]


def test_a_refit_gives_rules_with_the_new_players_minutes(tmp_path):
    mine, out = tmp_path / "mine.yaml", tmp_path / "fitted.yaml"
    mine.write_text("uniqueness: false\ndifficulty: {levels: {easy: {effort: 100}}}")
    result = call("calibrate", CLOUD, "--players", "app users", "--rules", mine, "-o", out)
    assert result.exit_code == 0
    assert "148 puzzles, cross-validated Spearman 0." in result.stderr
    fitted = load_rules(out)
    assert fitted.settings["uniqueness"] is False
    assert fitted.settings["difficulty"]["levels"]["easy"]["effort"] == 100
    ratings = [sudokit.rate(puzzle, rules=fitted) for puzzle, _ in ROWS]
    ratios = sorted(rating.minutes * 60 / int(s) for rating, (_, s) in zip(ratings, ROWS, strict=True))
    assert 0.9 < ratios[len(ratios) // 2] < 1.1
    assert "minutes are for app users" in ratings[0].reason


def test_a_refit_keeps_the_levels_meaning():
    source = read_source(CLOUD, RULES)
    fitted = with_overrides({"difficulty": fit([source], RULES, fresh=True)})
    before = Counter(sample.rated.rating.level for sample in source.samples)
    after = Counter(sudokit.rate(puzzle, rules=fitted).level for puzzle, _ in ROWS)
    assert (after - before).total() < len(ROWS) / 6


def test_a_refit_learns_what_slows_these_players(tmp_path):
    scans, even = FEATURES.index("scans"), FEATURES.index("even-cells")
    rated = [sample.rated for sample in read_source(CLOUD, RULES).samples]
    rows = [(r.rating.puzzle, 3 + r.features[even] / 200 + r.features[scans] / 200) for r in rated]
    source = read_source(written(tmp_path, rows), RULES)
    assert cross_validate([source], RULES)[0].overall > max(0.95, agreement(source).overall + 0.02)


def test_cross_validation_finds_nothing_in_noise(tmp_path):
    random = Random(0)
    source = read_source(written(tmp_path, [(p, random.randint(3, 30)) for p, _ in ROWS]), RULES)
    assert abs(cross_validate([source], RULES, fresh=True)[0].overall) < 0.2


def test_rows_of_one_puzzle_are_pooled_even_in_disguise(tmp_path):
    rows = [(GIVENS, "10:30", 1), (GIVENS[::-1], "1:00:30", 4), *((p, "5:00", 1) for p, _ in ROWS[:20])]
    samples = read_source(written(tmp_path, rows, "\ufeffPuzzle, Time, Solvers"), RULES).samples
    assert (len(samples), samples[0].solvers, samples[0].minutes) == (21, 5, 50.5)


def test_spearman_shares_ranks_among_ties():
    assert spearman([1, 2, 3, 4], [0, 0, 1, 1]) == pytest.approx(0.8**0.5)
    assert spearman([1, 2], [5, 5]) == 0


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "a header must name"),
        (GOOD + f"{GIVENS},7,5", "more fields than the header"),
        (GOOD + f'{GIVENS},"1,250"', "may be a decimal point"),
        ("puzzle,minutes,seconds\n", "exactly one of"),
        (GOOD[:900], "line "),
        ("\n".join(GOOD.splitlines()[:6]), "20 different puzzles; found 5"),
        (GOOD + f"{GIVENS},soon", "line 32: `seconds` must be a time"),
        (GOOD + f"{GIVENS},0", "line 32: `seconds` must be a time"),
        (GOOD + GIVENS, "line 32: `seconds` must be a time"),
        (GOOD + f"{AMBIGUOUS},60", "line 32: the puzzle has 73 solutions"),
        (GOOD + f"{SOLUTION},60", "classic 9x9"),
        (GOOD + "1...3.....4....2,60", "classic 9x9"),
        (GOOD.replace("seconds", "time"), "line 2: `time` must be"),
        (f"puzzle,seconds,solvers\n{GIVENS},60,0", "`solvers` must be"),
        (GOOD.replace("seconds", "seconds,fold"), "`fold` must have"),
        ("puzzle,seconds\n" + "".join(f"{p},60\n" for p, _ in ROWS[:30]), "the same time"),
        ("puzzle,seconds\n" + "".join(f"{p},{10**5 // int(s)}\n" for p, s in ROWS), "don't rise"),
    ],
    ids=lambda value: value[:20].encode("ascii", "ignore").decode(),
)
def test_a_bad_file_is_refused_and_the_old_rules_stay(tmp_path, content, cause):
    path, out = tmp_path / "times.csv", tmp_path / "rules.yaml"
    path.write_bytes(content.encode(errors="surrogateescape"))
    out.write_text("old")
    result = call("calibrate", path, "-o", out)
    assert (result.exit_code, out.read_text()) == (2, "old")
    assert cause in result.stderr


def test_the_times_are_not_overwritten_and_a_missing_file_is_named(tmp_path):
    path = written(tmp_path, ROWS, "puzzle,seconds")
    assert call("calibrate", path, "-o", path).exit_code == 2
    assert path.read_text().startswith("puzzle,seconds")
    assert "nothing.csv: no such file" in call("calibrate", tmp_path / "nothing.csv").stderr
