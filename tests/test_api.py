"""The Python API."""

import dataclasses
import json
import pickle
import subprocess
import sys

import pytest

import sudokit
from sudokit import Failure, Puzzle, PuzzleError, SudokitError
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


def test_every_public_name_exists_and_is_no_module():
    assert not [name for name in sudokit.__all__ if type(getattr(sudokit, name)) is type(sys)]


def test_solving_loads_neither_the_grader_nor_any_large_library():
    script = f"import sudokit, sys; sudokit.solve({GIVENS!r}); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"yaml", "jinja2", "networkx", "rich", "click", "sudokit.grader"} & set(loaded)


def test_classic_puzzles_wait_for_no_search_for_plug_ins():
    calls = f"sudokit.hint({GIVENS!r}); sudokit.generate(level='easy', seed=1)"
    script = f"import sudokit, sys; {calls}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "sudokit.techniques.catalogue" in loaded and "importlib.metadata" not in loaded


def test_a_puzzle_comes_from_a_string_and_draws_itself():
    puzzle = Puzzle(GIVENS.replace(".", "0"))
    assert puzzle == eval(repr(puzzle)) == pickle.loads(pickle.dumps(puzzle)) == sudokit.read(GIVENS)[0]
    assert puzzle._repr_svg_().startswith("<svg")
    assert "&lt;svg" in sudokit.explain(puzzle)._repr_html_()


def test_only_read_opens_files(tmp_path):
    path = tmp_path / "puzzle.txt"
    path.write_text(GIVENS)
    assert sudokit.read(str(path)) == sudokit.read(path) == (Puzzle(GIVENS),)
    with pytest.raises(PuzzleError):
        sudokit.solve(str(path))


def test_solve_answers_whatever_the_status():
    assert sudokit.solve(GIVENS).solution == SOLUTION
    statuses = [sudokit.solve(each).status for each in (AMBIGUOUS, UNSOLVABLE, CLASHING)]
    assert statuses == ["multiple", "unsolvable", "invalid"]


@pytest.mark.parametrize("name", ["rate", "explain", "hint", "steps"])
def test_results_are_immutable_and_match_the_command(name):
    result = getattr(sudokit, name)(STUCK)
    assert [sudokit.to_record(result)] == records(call(name, STUCK, "--json"))
    assert json.loads(json.dumps(sudokit.to_record(result)))["status"] == "unique"
    with pytest.raises(dataclasses.FrozenInstanceError):
        result.puzzle = None


def test_errors_name_their_cause():
    with pytest.raises(PuzzleError, match="73 solutions") as caught:
        sudokit.rate(AMBIGUOUS)
    assert caught.value.status == "multiple"
    with pytest.raises(PuzzleError, match="r1c5"):
        sudokit.hint(GIVENS, GIVENS.replace("4", "7", 1))
    with pytest.raises(PuzzleError, match="several"):
        Puzzle(f"{GIVENS}\n{GIVENS}")
    with pytest.raises(SudokitError, match="scale"):
        sudokit.rate(GIVENS, "stars")
    with pytest.raises(TypeError, match="levle"):
        sudokit.generate(levle="easy")


def test_a_batch_reports_failures_in_place():
    results = list(sudokit.rate_many([GIVENS, "123", Puzzle(AMBIGUOUS), GIVENS], "se"))
    assert [isinstance(each, Failure) and each.status for each in results] == [
        False,
        "invalid",
        "multiple",
        False,
    ]
    assert results[0] == sudokit.rate(GIVENS, "se")


@pytest.mark.parametrize("jobs", [1, 2])
def test_batches_equal_single_calls(jobs, tmp_path, monkeypatch):
    monkeypatch.setattr("sudokit.batch.ordered.WORTH_WORKERS_SECONDS", -1)
    puzzles = [*relabelled(40), AMBIGUOUS, UNSOLVABLE, *relabelled(3)]
    path = tmp_path / "puzzles.txt"
    path.write_text("\n".join(puzzles))
    assert list(sudokit.solve_many(path, jobs=jobs)) == list(map(sudokit.solve, puzzles))
    lines = [each.solution if each.status == "unique" else None for each in map(sudokit.solve, puzzles)]
    assert list(sudokit.solve_lines(path, jobs=jobs)) == list(sudokit.solve_lines(puzzles)) == lines
    assert list(sudokit.rate_many(path, "se", jobs=jobs))[:40] == [
        sudokit.rate(p, "se") for p in puzzles[:40]
    ]
    assert list(sudokit.rate_many(puzzles[:9], jobs=jobs)) == list(map(sudokit.rate, puzzles[:9]))
    assert list(sudokit.explain_many(puzzles[:2], jobs=jobs)) == list(map(sudokit.explain, puzzles[:2]))
    assert tuple(sudokit.generate_many(30, seed=5, jobs=jobs)) == sudokit.generate(30, seed=5)


def test_generate_takes_shapes():
    [oblong] = sudokit.generate(box=(3, 2), seed=1)
    assert (oblong.size, oblong.geometry.box, sudokit.solve(oblong).status) == (6, (3, 2), "unique")
    [jigsaw] = sudokit.generate(regions="aaab cabb ccdb cddd", seed=1)
    assert (jigsaw.geometry.regions[:5], sudokit.solve(jigsaw).status) == ((0, 0, 0, 1, 2), "unique")


def test_a_small_tagged_puzzle_is_not_taken_for_a_file_name():
    [puzzle] = sudokit.read("4...3......4..3. variant=windoku")
    assert puzzle.geometry.variant == "windoku"
