"""`book -o` and `generate --pairs` replace what they made before, whole, and touch nothing else."""

import os
import signal
from hashlib import sha256

import pytest

from sudokit import SudokitError
from sudokit.output_folder import OutputFolder
from support.books import contents_of, small_book
from support.commands import call


def names_in(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("[!.]*"))


def pairs(folder, count, *options):
    return call("generate", "-n", count, "--size", 6, "-j", 1, "--pairs", folder, *options)


@pytest.mark.parametrize("name", ["puzzles.txt", "cover.pdf", "html/index.html", "html/2.html"])
@pytest.mark.parametrize("over_ours", [False, True])
def test_a_book_never_replaces_what_the_user_wrote(tmp_path, name, over_ours):
    settings = {"html": True, "ledger": tmp_path / "series.json"}
    if over_ours:
        small_book(tmp_path, **settings)
    (tmp_path / "html").mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    before = contents_of(tmp_path)
    with pytest.raises(SudokitError, match=f"won't replace {name} in"):
        small_book(tmp_path, **settings)
    assert contents_of(tmp_path) == before


def test_an_earlier_book_is_replaced_whole(tmp_path, caplog):
    small_book(tmp_path, n=4, html=True)
    for name in ("notes.txt", "html/4.html", "html/99.html"):
        (tmp_path / name).write_text("mine")
    small_book(tmp_path, n=1, html=True)
    assert names_in(tmp_path / "html") == ["1.html", "4.html", "99.html", "index.html"]
    assert f"Kept {tmp_path / 'html' / '4.html'}" in caplog.text
    for name in ("html/4.html", "html/99.html"):
        (tmp_path / name).unlink()
    small_book(tmp_path)
    assert names_in(tmp_path) == ["cover.pdf", "front-cover.jpg", "interior.pdf", "notes.txt", "puzzles.txt"]


@pytest.mark.parametrize("use", ["file", "ledger"])
def test_a_book_never_replaces_a_file_of_its_own_that_it_uses(tmp_path, use):
    if use == "file":
        small_book(tmp_path)
    before = contents_of(tmp_path)
    with pytest.raises(SudokitError, match="also uses that file"):
        small_book(tmp_path, **{use: tmp_path / "puzzles.txt"})
    assert contents_of(tmp_path) == before


def test_pairs_replace_earlier_pairs_and_nothing_else(tmp_path):
    (tmp_path / "puzzle-77.ss").write_text("mine")
    assert [pairs(tmp_path, count).exit_code for count in (12, 1)] == [0, 0]
    assert names_in(tmp_path) == ["puzzle-1-solution.ss", "puzzle-1.ss", "puzzle-77.ss"]
    (tmp_path / "puzzle-3.ss").write_text("x." * 18)
    before, refused = contents_of(tmp_path), pairs(tmp_path, 3)
    assert (refused.exit_code, "won't replace puzzle-3.ss" in refused.stderr) == (2, True)
    assert pairs(tmp_path, 2, "-o", tmp_path / "puzzle-2.ss").exit_code == 2
    assert "are the same file" in pairs(tmp_path, 3, "--pattern", tmp_path / "puzzle-3.ss").stderr
    assert contents_of(tmp_path) == before


def test_an_interrupt_among_the_drafts_waits_for_whole_pairs(tmp_path, monkeypatch):
    add = OutputFolder.add

    def interrupted(*arguments):
        signal.raise_signal(signal.SIGINT)
        add(*arguments)

    monkeypatch.setattr(OutputFolder, "add", interrupted)
    assert pairs(tmp_path, 1).exit_code != 0
    assert sorted(os.listdir(tmp_path)) == [".sudokit-pairs.sha256", "puzzle-1-solution.ss", "puzzle-1.ss"]


def test_a_record_cannot_claim_a_link_or_a_file_outside_the_set(tmp_path):
    folder, checksum = tmp_path / "out", sha256(b"mine").hexdigest()
    folder.mkdir()
    (tmp_path / "diary").write_text("mine")
    (folder / "a").symlink_to(tmp_path / "diary")
    (folder / ".sudokit-set.sha256").write_text(f"{checksum}  ../diary\n{checksum}  a\n")
    assert OutputFolder(folder, "set", "[ab]").commit() == [folder / "a"]
    assert (folder / "a").read_text() == "mine"
