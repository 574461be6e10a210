"""Which puzzles a book gets, and in which order."""

import re
from statistics import median

import pytest

import sudokit
from sudokit.grader.rules import load_rules
from sudokit.messages.technique_names import NAMES
from sudokit.publishing import choose, clue_counts
from sudokit.publishing.settings import settings_from
from sudokit.reports.book.teaching import BASICS
from sudokit.reports.book.wording.spotting import how_to_spot
from support.books import small_book, texts


def chosen(**keys):
    rules = load_rules()
    chooser = choose.Chooser(rules, 1, (), 1, print)
    return [chapter for chapter, _ in chooser.chapters(settings_from(None, keys, rules).parts, False)]


def clues(chapter):
    return [sum(map(bool, entry.puzzle.givens)) for entry in chapter.entries]


@pytest.mark.parametrize("size", [8, 9])
def test_clues_fall_with_the_level(size):
    counts = [clues(chapter) for chapter in chosen(count=50, levels=sudokit.LEVELS[:5], size=size)]
    medians = list(map(median, counts))
    assert medians == sorted(set(medians), reverse=True)
    assert min(counts[1]) >= 0.4 * size**2


def test_the_publishers_clue_count_stands_and_an_impossible_default_gives_way(monkeypatch):
    assert set(clues(*chosen(count=3, levels="easy", clues=28))) == {28}
    assert min(clues(*chosen(count=5, levels="easy", clues="any"))) < 34
    monkeypatch.setitem(clue_counts._USUAL, 4, {"easy": (15, 15)})
    assert max(clues(*chosen(count=1, levels="easy", size=4))) < 15


def test_a_teaching_puzzle_needs_only_what_has_been_taught():
    taught = set(BASICS)
    for chapter in chosen(count=12, techniques="naked-pair,x-wing,xy-wing"):
        taught.add(chapter.example.step.technique)
        for entry in chapter.entries:
            rating = sudokit.rate(entry.puzzle)
            assert rating.hardest == chapter.example.step.technique
            assert rating.techniques.keys() <= taught
        assert chapter.also == ()


def test_where_no_such_puzzle_is_found_the_chapter_teaches_the_rest(tmp_path, monkeypatch):
    monkeypatch.setattr(choose, "LESSON_BUDGET", 1)
    made = small_book(tmp_path, levels=None, techniques="aic", n=3)
    needed = {id for each in sudokit.read(made.puzzles) for id in sudokit.rate(each).techniques}
    (lessons,) = re.findall("You will also need (.*?) Answer p", " ".join(texts(made.interior)))[:1]
    assert len(needed) > len(BASICS) + 1
    assert [id for id in needed - {"aic", *BASICS} if f"{NAMES[id]}." not in lessons] == []


def test_every_technique_has_advice_on_spotting_it():
    fallback = how_to_spot("a-plug-in", "")
    assert [
        each.id for each in sudokit.list_techniques() if how_to_spot(each.id, each.family) == fallback
    ] == ["search"]


def test_a_file_keeps_its_order_if_asked_or_if_it_has_captions(tmp_path):
    lines = [sudokit.generate(level=level, seed=1)[0].line for level in ("hard", "easy", "medium")]
    (tmp_path / "own.txt").write_text("\n".join(lines))

    def order(**keys):
        chapters = chosen(file=tmp_path / "own.txt", **keys)
        return [[lines.index(entry.puzzle.line) for entry in chapter.entries] for chapter in chapters]

    assert order() == [[1], [2], [0]]
    assert order(order="given") == order(captions=["a", "b", "c"]) == [[0, 1, 2]]
