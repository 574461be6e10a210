"""The walkthrough and the collection report, as text and in a real browser."""

import re
from dataclasses import replace
from functools import cache
from itertools import count, islice

import pytest

import sudokit
from sudokit.core.geometry import Candidate, geometry
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.model.results import Failure
from sudokit.core.model.step import Step
from sudokit.reports.collection import MOST_BARS, TABLE_PART, Tally, collection_html
from sudokit.reports.reading.outline import Outline
from sudokit.reports.terminal import walkthrough_text
from sudokit.reports.walkthrough import walkthrough_html
from sudokit.reports.wording import worded
from support.languages import shown as shown_text
from support.learner import PUZZLE, SOLUTION
from support.showcase import example

HOSTILE = "<i>&</i>"


@cache
def walkthrough():
    return sudokit.explain(PUZZLE)


def told_as(technique):
    """A walkthrough that has only this technique's example."""
    at, step = example(technique)
    return replace(walkthrough(), start=at, steps=(step,))


def key_number():
    return next(number for number, step in enumerate(walkthrough().steps, 1) if step.technique == "x-wing")


def ratings(difficulties):
    return (replace(walkthrough().rating, difficulty=difficulty) for difficulty in difficulties)


@pytest.fixture
def visit(browser, tmp_path):
    pages, errors = [], []

    def opened(html, fragment="", **options):
        (tmp_path / "page.html").write_text(html, encoding="utf-8")
        pages.append(page := browser.new_page(**options))
        page.on("pageerror", lambda error: errors.append(error))
        page.goto((tmp_path / "page.html").as_uri() + fragment)
        return page

    yield opened
    for page in pages:
        page.close()
    assert not errors


def shown(page):
    return page.locator(".slide:visible").evaluate_all("slides => slides.map(slide => slide.id)")


def test_the_page_stands_alone_and_links_every_step():
    html = walkthrough_html(walkthrough())
    ids = re.findall(r' id="(.*?)"', html)
    assert len(ids) == len(set(ids))
    assert [id for id in ids if id.startswith("step-")] == [
        f"step-{n + 1}" for n in range(len(walkthrough().steps))
    ]
    assert set(re.findall(r'(?:href|src)="(.*?)"', html)) <= {"data:,", *(f"#{id}" for id in ids)}
    assert len(html) < 400_000


def test_only_routine_singles_fold_and_marks_wait_for_the_x_wing():
    outline = Outline(walkthrough())
    runs = outline.runs()
    assert [moment for run in runs for moment in run] == outline.moments
    folded = [moment for run in runs if len(run) > 1 for moment in run]
    assert len(folded) > 40 and all(each.step.family == "singles" and not each.novel for each in folded)
    assert outline.key.number == key_number()
    assert all(outline.has_marks(each) == (each.number >= key_number()) for each in outline.moments)


def test_a_plug_ins_words_stay_text():
    first, *others = walkthrough().steps
    step = replace(first, technique="mine", name=HOSTILE, text=HOSTILE)
    html = walkthrough_html(
        replace(walkthrough(), steps=(step, *others), lessons={"mine": "Learn " + HOSTILE})
    )
    assert "<i>" not in html and "Learn &lt;i&gt;&amp;" in html


def test_a_full_grid_has_a_walkthrough():
    solved = sudokit.explain(Puzzle(PUZZLE.geometry, SOLUTION))
    assert "Solved in 0 steps" in walkthrough_html(solved)
    assert "| 1 5 7 | 9 4 2 | 8 6 3 |" in walkthrough_text(solved)


def test_the_terminal_folds_singles_and_loses_none():
    text = walkthrough_text(walkthrough())
    named = re.findall(r"^ +(\d+)\. (.*?):", text, re.MULTILINE)
    assert len(named) < 10 and all(walkthrough().steps[int(n) - 1].name == name for n, name in named)
    placed = [each for step in walkthrough().steps for each in step.placements]
    assert all(f"{each.digit} in {each.cell}" in text for each in placed)
    assert "Remove 3 from r6c6" in " ".join(text.split())
    assert max(map(len, text.splitlines())) <= 80


def test_the_grid_before_an_advanced_step_reads_back():
    (grid,) = re.findall(r"^\*-+\*$.*?^\*-+\*$", walkthrough_text(walkthrough()), re.MULTILINE | re.DOTALL)
    before, _ = list(walkthrough().moments())[key_number() - 1]
    assert sudokit.steps(grid, technique="x-wing").position.masks == before.masks
    assert walkthrough_text(walkthrough(), candidates=True).count("*\n\n") == len(walkthrough().steps)


def test_eureka_is_never_broken():
    found = told_as("aic")
    (line,) = worded(found.start, found.steps[0]).eureka
    assert len(line) > 40 and line in walkthrough_text(found, width=40)


@pytest.mark.parametrize("hardest", ["x-wing", "als-xz"])
def test_the_summary_names_the_step_that_it_stars(hardest):
    first, *others = walkthrough().steps
    costly = replace(first, technique="mine", name="Mine", family="chains", level="hard", cost=9.0)
    rating = replace(walkthrough().rating, hardest=hardest)
    outline = Outline(replace(walkthrough(), rating=rating, steps=(costly, *others)))
    assert outline.key.name == {"x-wing": "X-Wing", "als-xz": "Mine"}[hardest]
    assert outline.reason.startswith(f"The bottleneck is {outline.key.name},")


def test_a_page_names_its_variant_and_its_rule():
    found = sudokit.explain(sudokit.generate(size=6, variant="diagonal", seed=1)[0])
    for text in (walkthrough_html(found), walkthrough_text(found)):
        assert "6×6 Diagonal Sudoku" in text and "Each marked diagonal" in text
    assert "6×6 Diagonal Sudoku" in collection_html([found.rating])


def test_a_books_page_can_keep_back_digits_minutes_and_our_name():
    html = shown_text(walkthrough_html(walkthrough(), index="index.html", times=False, credit=False))
    assert "All puzzles" in html and not re.search(r"minute|Sudokit|X-Wing \(", html)


def test_a_trial_within_a_trial_opens(visit):
    page = visit(walkthrough_html(told_as("nested-forcing-chain-4")), "#step-1")
    moves = page.locator(".moves li:visible")
    before = moves.count()
    page.locator(".trial > summary").first.click()
    assert moves.count() > before


def test_all_steps_keeps_the_readers_place(visit):
    page = visit(walkthrough_html(walkthrough()), "#step-1")
    page.click("#all")
    page.evaluate(f"document.getElementById('step-{key_number()}').scrollIntoView()")
    page.wait_for_url(f"**#step-{key_number()}")
    page.click("#all")
    assert shown(page) == [f"step-{key_number()}"]


def test_on_a_phone_the_board_stays_beside_a_long_chain(visit):
    page = visit(walkthrough_html(told_as("search")), "#step-1", viewport={"width": 360, "height": 640})
    page.locator(".current .result").scroll_into_view_if_needed()
    assert page.evaluate("scrollY") > 100
    assert page.locator(".current .board").bounding_box()["y"] >= 0


def test_a_large_board_fills_a_monitor_and_on_a_phone_shows_its_pattern(visit):
    empty = Position.of(Puzzle(geometry(16), bytes(256)))
    gone = Candidate(16, 16, 1)
    step = Step("mine", (), (gone,), (), name="Mine", text="It is so.", level="hard")
    html = walkthrough_html(
        replace(walkthrough(), puzzle=Puzzle(empty.geometry, empty.givens), start=empty, steps=(step,))
    )
    monitor = visit(html, "#step-1", viewport={"width": 1920, "height": 1080})
    assert monitor.locator(".current .sudokit-board").bounding_box()["width"] > 900
    phone = visit(html, "#step-1", viewport={"width": 360, "height": 640})
    phone.wait_for_selector(".current .near")
    cross = phone.locator(".current .sudokit-board .f-removed").bounding_box()
    assert cross["width"] > 10 and 0 < cross["x"] < 350 and 0 < cross["y"] < 630


def test_the_keyboard_steps_through_a_walkthrough(visit):
    page = visit(walkthrough_html(walkthrough()))
    seen = shown(page)
    for _ in range(len(Outline(walkthrough()).runs()) + 1):
        page.keyboard.press("ArrowRight")
        seen += shown(page)
        assert page.url.endswith(f"#{seen[-1]}")
    assert seen[:2] == ["summary", "step-1"] and seen[-1] == "solution" and len(set(seen)) == len(seen)
    assert f"step-{key_number()}" in seen and page.is_disabled("#next")
    page.click("#previous")
    assert shown(page) == [seen[-2]]
    page.go_back()
    page.wait_for_selector("#solution:visible")


def test_a_link_opens_a_folded_step(visit):
    run = next(run for run in Outline(walkthrough()).runs() if len(run) > 1)
    page = visit(walkthrough_html(walkthrough()), f"#step-{run[1].number}")
    assert shown(page) == [f"step-{run[1].number}"]
    page.keyboard.press("ArrowRight")
    assert shown(page) == [f"step-{run[2].number}"]
    page.locator(".current .cell").first.hover()
    assert page.locator(".current svg .spot").count() == 1


def test_a_phone_never_scrolls_sideways(visit):
    narrow = {"viewport": {"width": 320, "height": 640}}
    page = visit(walkthrough_html(walkthrough()), f"#step-{key_number()}", **narrow)
    page.click("#all")
    assert len(shown(page)) > 5
    for each in (page, visit(collection_html(ratings([1, 5])), **narrow)):
        assert each.evaluate("document.documentElement.scrollWidth") == 320


def test_it_reads_without_javascript_and_prints_whole(visit):
    html = walkthrough_html(walkthrough())
    folded = next(run for run in Outline(walkthrough()).runs() if len(run) > 1)[1]
    plain, printed = visit(html, java_script_enabled=False), visit(html, f"#step-{folded.number}")
    printed.emulate_media(media="print")
    for page in (plain, printed):
        assert page.locator(".slide:visible").count() == len(Outline(walkthrough()).runs()) + 2
        assert not page.is_visible("nav")


def test_a_large_collection_is_counted_whole_and_listed_in_part():
    tally = Tally([*ratings(islice(count(1, 0.001), 5000)), Failure(None, "invalid", "no")])
    assert sum(bar.total for bar in tally.bars()) == tally.puzzles_using["x-wing"] == 5000
    assert len(tally.bars()) <= MOST_BARS and tally.failures == {"invalid": 1}
    assert [number for number, _ in tally.rows()] == [
        *range(1, TABLE_PART + 1),
        *range(5001 - TABLE_PART, 5001),
    ]


def test_an_empty_collection_and_a_hostile_title():
    html = collection_html([], HOSTILE)
    assert "0 puzzles" in html and "<i>" not in html


def test_the_report_identifies_failed_puzzles():
    html = collection_html([*ratings([1]), Failure(PUZZLE, "multiple", f"two {HOSTILE} solutions")])
    failed = shown_text(html[html.index('id="failed"') :])
    assert (
        re.search(rf"2 Several solutions\. +Two {HOSTILE} solutions", failed) and html.count(PUZZLE.line) == 2
    )


def test_the_table_sorts_techniques_by_hardness(visit):
    rated = [replace(walkthrough().rating, hardest=id) for id in ("aic", "x-wing", "hidden-single")]
    page = visit(collection_html(rated))
    page.get_by_role("button", name="Hardest").click()
    assert page.locator("#puzzles td:first-child").all_text_contents() == ["3", "2", "1"]


def test_the_table_sorts_by_number(visit):
    page = visit(collection_html(ratings([9.5, 10.25, 2.0])))
    for expected in (["3", "1", "2"], ["2", "1", "3"]):
        page.get_by_role("button", name="Difficulty").click()
        assert page.locator("#puzzles td:first-child").all_text_contents() == expected
