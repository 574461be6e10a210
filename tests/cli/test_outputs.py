"""An output never takes an input's place, has the format that its name says, and follows every option."""

import csv
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import sudokit
from sudokit.cli import COMMANDS, cli
from support.commands import GIVENS, SOLUTION, STUCK, SUDOKIT, UNSOLVABLE, call, records, relabelled


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.txt").write_text("\n".join(relabelled(20)))
    Path("mine").write_text("uniqueness: false")
    Path("state").write_text(STUCK)
    Path("pattern").write_text("x." * 40 + "x")
    Path("map").write_text("AABBAABBCCDDCCDD")
    os.symlink("a.txt", "link")
    os.link("a.txt", "twin")


def contents():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


def refusal(arguments):
    before = contents()
    result = call(*arguments.split())
    assert (result.exit_code, contents()) == (2, before)
    return result.stderr


@pytest.mark.parametrize(
    "arguments",
    [
        "convert a.txt -n 5 -o a.txt",
        "solve -o ./a.txt -i a.txt",
        "solve a.txt -o link",
        "solve link -o twin",
        "rate a.txt --report a.txt",
        "rate a.txt -o new --report ./new",
        "rate a.txt --rules mine -o mine",
        "techniques -o mine --rules mine",
        f"hint {GIVENS} --state state -o state",
        "generate --pattern pattern -o pattern",
        "generate --regions map -o map",
        "calibrate a.txt -o twin",
        "calibrate a.txt --rules mine -o mine",
    ],
)
def test_an_output_is_no_input_and_no_other_output(arguments):
    assert "are the same file" in refusal(arguments)


def test_a_redirection_counts_as_its_file():
    before = contents()
    with open("a.txt") as source, open("a.txt", "a") as sink:
        assert subprocess.run([*SUDOKIT, "solve", "-o", "a.txt"], stdin=source).returncode == 2
        assert subprocess.run([*SUDOKIT, "convert", "a.txt", "-n", "20"], stdout=sink).returncode == 2
    assert contents() == before


def test_outputs_may_share_a_device():
    assert call("rate", GIVENS, "-o", os.devnull, "--report", os.devnull).exit_code == 0


@pytest.mark.parametrize("name", ["out.partial", "out.resume"])
def test_a_users_file_is_not_taken_for_a_batchs_own(name):
    Path(name).write_text("mine\n")
    assert "in the way" in refusal("solve a.txt -o out")


@pytest.mark.parametrize("name", COMMANDS)
def test_no_option_is_given_twice_unless_it_collects(name):
    for option in cli.get_command(None, name).params:
        if option.opts[0].startswith("-") and not option.multiple:
            value = "" if option.is_flag else "1"
            assert "more than once" in refusal(f"{name} {option.opts[0]} {value} {option.opts[-1]} {value}")


@pytest.mark.parametrize(
    "arguments",
    [
        "generate -o x.eps",
        "convert a.txt -o x.JPG",
        "solve a.txt -o x.html",
        "solve a.txt -o x.txt.gz",
        "solve a.txt --format rows -o x.csv",
        "rate a.txt --json -o x.csv",
        "rate a.txt -o x.xlsx",
        "rate a.txt --report x.csv",
        f"hint {GIVENS} -o x.html",
        f"steps {GIVENS} -o x.svg",
        f"explain {GIVENS} --format text -o x.html",
        "techniques -o x.yaml",
        "calibrate a.txt -o x.json",
    ],
)
def test_an_extension_is_not_given_another_format(arguments):
    assert "can't write x." in refusal(arguments)


@pytest.mark.parametrize(
    "arguments", ["rate a.txt", "rate a.txt --scale se", "hint a.txt -n 2", f"explain {GIVENS}", "techniques"]
)
def test_json_files_hold_the_records(arguments):
    expected = records(call(*arguments.split(), "--json"))
    for name in ("x.json", "x.jsonl"):
        call(*arguments.split(), "-o", name)
    assert json.loads(Path("x.json").read_bytes()) == expected
    assert list(map(json.loads, Path("x.jsonl").read_bytes().splitlines())) == expected


def table(*arguments):
    call(*arguments, "-o", "x.csv")
    return list(csv.DictReader(Path("x.csv").read_text("utf-8").splitlines()))


def test_ratings_make_a_table_that_reads_back():
    Path("two").write_text(f"{GIVENS}\n{UNSOLVABLE}\n")
    good, bad = table("rate", "two")
    assert (good["puzzle"], good["level"], bad["status"]) == (
        GIVENS,
        sudokit.rate(GIVENS).level,
        "unsolvable",
    )
    assert float(table("rate", "a.txt", "--scale", "se")[0]["er"]) == sudokit.rate(GIVENS, "se").er
    call("generate", "--variant", "jigsaw", "-m", 6, "--seed", 1, "-o", "jigsaw")
    table("rate", "jigsaw")
    assert sudokit.read("x.csv") == sudokit.read("jigsaw")


@pytest.mark.parametrize("scale", ["human", "se"])
@pytest.mark.parametrize("variant", ["jigsaw", "diagonal"])
def test_rated_lines_read_back(variant, scale):
    call("generate", "--variant", variant, "-m", 6, "-n", 20, "--seed", 1, "-o", "made")
    call("rate", "made", "--scale", scale, "-o", "rated")
    assert sudokit.read("rated") == sudokit.read("made")


def test_a_spreadsheet_does_not_round_a_solution():
    assert table("solve", GIVENS)[0]["puzzle"] == f"'{SOLUTION}"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse the name")
def test_a_report_takes_a_file_name_that_is_not_utf8():
    name = os.fsdecode(b"caf\xe9.txt")
    os.rename("a.txt", name)
    assert call("rate", name, "--report", "r.html").exit_code == 0
    assert "caf\ufffd.txt" in Path("r.html").read_text("utf-8")
