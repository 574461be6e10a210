"""What a book refuses, the publisher's own puzzles, and the ledger."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
from filelock import FileLock

import sudokit
from sudokit.publishing import ledger, run
from sudokit.reports.book.preflight import PreflightError
from support import ROOT
from support.books import contents_of, small_book
from support.commands import AMBIGUOUS, CLASHING, GIVENS, SOLUTION, SUDOKIT, call, relabelled


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("titel: x", "unknown key 'titel'; did you mean 'title'?"),
        ("price: 5", "unknown key 'price'; docs/publishing.md lists the keys"),
        ("largeprint: yes", "did you mean 'large-print'?"),
        ("hints: maybe", "hints must be true or false"),
        ("chapters: [{count: 1}, easy]", "chapter 2: expected keys and values"),
        ("chapters: []", "chapters must be a list of 1 to 150"),
        ("chapters: [{box: 2by3}]", "chapter 1: box must be rows x columns"),
        ("clues: many", "clues must be a number or a range"),
        (f"isbn: {'9' * 41}", "isbn may have at most 40 characters"),
        ("- easy", "expected keys and values"),
        ("replace-volume: 1", "needs a ledger"),
        ("chapters: [{levle: easy}]", "chapter 1: unknown key 'levle'; did you mean 'level'?"),
        ("levels: [eazy]", "did you mean 'easy'?"),
        ("techniques: [x-wnig]", "did you mean 'x-wing'?"),
        ("currency: de", "unknown key 'currency'; docs/publishing.md lists the keys"),
        ("techniques: [banana]", "unknown technique 'banana'\n"),
        ("trim: pocket", "choose from 5x8"),
        ("trim: 170x240", "4 to 12 in wide"),
        ("omit: [content]", "did you mean 'contents'?"),
        ("cover: fancy", "choose from tiles, classic"),
        ("front-pages: [{txet: a}]", "front page 1: unknown key 'txet'; did you mean 'text'?"),
        ("back-pages: [{pdf: a.pdf, text: a}]", "back page 1: a pdf is printed as it is"),
        ("back-pages: [{}]", "back page 1: needs a title, text, image or pdf"),
        ("first-date: 1 May", "first-date must be a date such as"),
        ("first-date: 9999-12-31", "past the year 9999"),
        ("every: week", "needs a first-date"),
        ("captions: [a, b]", "there are 2 captions, but the book has 100 puzzles"),
        (f"count: 1\nlevels: easy\ncaptions: [{'W' * 80}]", "the caption of puzzle 1 is too long"),
        ("size: 12\nsymbols: pictures", "pictures for grids up to 9x9"),
        ("per-page: 3", "choose from 1, 2, 4, 6"),
        ("count: 0", "count must be a whole number from 1"),
        ("count: 2", "too few puzzles"),
        ("count: 9\nchapters: [{count: 4}]", "come to 4"),
        ("levels: [easy]\nchapters: [{count: 4}]", "not both"),
        ("title: a\ntitle: b", "line 2 repeats the key 'title'"),
        ("title: !!python/object/apply:os.getcwd []", "title must be text"),
        ('title: "a\\0b"', "U+0000"),
        ("title: ''", "the title is empty"),
        ("title: [", "line 1"),
        ("[" * 600, "nested too deeply"),
        ("#" * 2**21, "at most 1,048,576 bytes"),
        (GIVENS, "For puzzles, use -i"),
        ("qr: example.com", "such as https://"),
        ("font: No Such Face", "'No Such Face' is not installed"),
        ("file: absent.txt", "absent.txt: no such file"),
        ("large-print: yes\ntrim: 6x9\nper-page: 4", "won't fit the trim 6x9 in large print"),
        ("large-print: yes\ntechniques: [pointing]\ncount: 1", "worked diagram for Pointing won't fit"),
        ("size: 16\nper-page: 6", "16x16 puzzles, 6 a page, won't fit"),
        ("count: 900\nper-page: 1", "at most 828"),
        ("clues: 16", "fewer than 17 clues"),
        (f"count: 4\nhints: no\ntitle: {'W' * 200}", "the title is too long"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_book_file_is_refused_with_the_cause_and_leaves_nothing(tmp_path, content, cause):
    (tmp_path / "book.yaml").write_text(content)
    result = call("book", tmp_path / "book.yaml", "-o", tmp_path / "new" / "out")
    assert result.exit_code == 2
    assert cause in result.stderr
    assert not (tmp_path / "new").exists()


def test_own_puzzles_are_sorted_into_chapters_and_bad_ones_named(tmp_path):
    easy, small = sudokit.generate(level="easy", seed=1)[0].line, sudokit.generate(size=4, seed=1)[0].line
    own, out = tmp_path / "own.txt", tmp_path / "out"
    own.write_text(
        "\n".join([GIVENS, AMBIGUOUS, easy, CLASHING, GIVENS[:70], relabelled(2)[1], SOLUTION, small])
    )
    refused = call("book", "-i", own, "-o", out)
    assert (refused.exit_code, out.exists()) == (2, False)
    built = call("book", "-i", own, "-o", out, "--skip-bad")
    assert built.exit_code == 1
    for result in (refused, built):
        assert [number for number in range(1, 9) if f"puzzle {number} of {own}:" in result.stderr] == [
            2,
            4,
            5,
            6,
            7,
        ]
        assert "the same as puzzle 1" in result.stderr
    assert (out / "puzzles.txt").read_text().split() == [small, easy, GIVENS]


def test_a_book_never_replaces_its_own_input(tmp_path):
    (tmp_path / "puzzles.txt").write_text(f"{GIVENS} with a note")
    assert call("book", "-i", tmp_path / "puzzles.txt", "-o", tmp_path).exit_code == 2
    assert (tmp_path / "puzzles.txt").read_text() == f"{GIVENS} with a note"


def test_no_puzzle_comes_back_even_in_disguise(tmp_path):
    series = tmp_path / "series.json"
    first, second = (small_book(tmp_path / name, ledger=series).puzzles.read_text().split() for name in "ab")
    assert not set(first) & set(second)
    turned = "".join(first[0][column::9] for column in range(9))
    (tmp_path / "own.txt").write_text(f"{relabelled(2, turned)[1]}\n{GIVENS}")
    third = small_book(tmp_path / "c", ledger=series, file=tmp_path / "own.txt", levels=None)
    assert third.puzzles.read_text().split() == [GIVENS]
    saved = json.loads(series.read_text())
    assert (saved["version"], [len(volume["puzzles"]) for volume in saved["volumes"]]) == (1, [2, 2, 1])


def test_the_last_volume_can_be_made_again(tmp_path):
    series = tmp_path / "out" / "series.json"
    puzzles = small_book(series.parent, ledger=series, title="Tpyo").puzzles.read_text()
    assert (
        small_book(series.parent, ledger=series, title="Typo", replace_last=True).puzzles.read_text()
        == puzzles
    )
    assert [volume["title"] for volume in json.loads(series.read_text())["volumes"]] == ["Typo"]


@pytest.fixture
def series(tmp_path):
    """As Sudokit 0.1.0 wrote it: two easy puzzles each in One, of seed 1, and Two, of seed 2."""
    return Path(shutil.copy(ROOT / "tests" / "fixtures" / "ledger-0.1.0.json", tmp_path / "series.json"))


def into_the_series(series, *options):
    easy = ("-n", 2, "--levels", "easy", "--no-hints", "-j", 1)
    result = call("book", *easy, "--ledger", series, "-o", series.parent / "out", *options)
    return result, json.loads(series.read_text())["volumes"]


@pytest.mark.parametrize(
    "options",
    [
        ("--title", "One", "--seed", 1, "--replace-last"),
        ("--title", "Uno", "--seed", 1, "--replace-last"),
        ("--title", "Two", "--seed", 1, "--replace-volume", 1),
    ],
)
def test_remaking_the_first_volume_keeps_the_second(series, options):
    one, two = json.loads(series.read_text())["volumes"]
    result, (first, second) = into_the_series(series, *options)
    assert "Replaced volume 1 of the ledger, 'One'." in result.stderr
    assert (first["title"], first["puzzles"], second) == (options[1], one["puzzles"], two)
    assert into_the_series(series, *options)[1] == [first, second]


def test_a_new_volume_goes_after_the_others(series):
    before = json.loads(series.read_text())["volumes"]
    result, (*earlier, third) = into_the_series(series, "--seed", 1)
    assert "Added volume 3 to the ledger." in result.stderr
    assert earlier == before
    assert not set(third["puzzles"]) & set(before[0]["puzzles"])


@pytest.mark.parametrize(
    "options",
    [
        ("--seed", 3, "--replace-last"),
        ("--title", "One", "--seed", 2, "--replace-last"),
        ("--replace-volume", 3),
    ],
)
def test_no_volume_is_replaced_on_a_guess(series, options):
    before = json.loads(series.read_text())["volumes"]
    result, after = into_the_series(series, *options)
    assert (result.exit_code, after) == (2, before)
    assert "volume 2: 'Two', seed 2" in result.stderr


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "damaged"),
        ('{"format": "sudokit-ledger", "version": 1, "volu', "damaged"),
        ('{"format": "sudokit-ledger", "version": 1, "volumes": [{"puzzles": [7]}]}', "damaged"),
        ('{"name": "some other file"}', "not a ledger"),
        ('{"format": "sudokit-ledger", "version": 2}', "version 2.*upgrade"),
    ],
)
def test_a_damaged_or_newer_ledger_is_refused_and_kept(tmp_path, content, cause):
    (tmp_path / "series.json").write_text(content)
    with pytest.raises(sudokit.SudokitError, match=cause):
        small_book(tmp_path / "out", ledger=tmp_path / "series.json")
    assert contents_of(tmp_path) == {tmp_path / "series.json": content.encode()}


def test_a_failed_preflight_changes_no_file(tmp_path, monkeypatch):
    settings = {"ledger": tmp_path / "series.json", "html": True}
    small_book(tmp_path, **settings)
    before, typeset = contents_of(tmp_path), run.typeset

    def with_the_wrong_cover(book, threads):
        printed = typeset(book, threads)
        return printed._replace(cover=printed.interior)

    monkeypatch.setattr(run, "typeset", with_the_wrong_cover)
    with pytest.raises(PreflightError):
        small_book(tmp_path, n=3, **settings)
    assert contents_of(tmp_path) == before


def test_two_runs_at_once_share_no_puzzle_and_both_are_recorded(tmp_path):
    command = [*SUDOKIT, "book", "-n", "4", "--seed", "1", "--no-hints", "--ledger", "series.json", "-o"]
    with FileLock(tmp_path / ".series.json.lock"):
        runs = [subprocess.Popen([*command, name], cwd=tmp_path, stderr=subprocess.PIPE) for name in "ab"]
        assert all(b"Waiting" in each.stderr.readline() for each in runs)
    assert [(each.communicate(), each.returncode)[1] for each in runs] == [0, 0]
    with ledger.held(tmp_path / "series.json", print) as saved:
        assert (len(saved.volumes), len(saved.forms)) == (2, 8)
